package rules

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

// TestMain seeds the property tests; -rapid.seed on the command line overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// expectMistake loads text in which ¦ marks the place of its only mistake.
func expectMistake(t *testing.T, marked, cause string) {
	t.Helper()
	before, after, _ := strings.Cut(marked, "¦")
	line, column := strings.Count(before, "\n")+1, utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:])+1
	place := fmt.Sprintf("my.yaml:%d:%d: ", line, column)
	_, err := loadText(before + after)
	if got := fmt.Sprint(err); !strings.HasPrefix(got, place) || !strings.Contains(got, cause) || strings.Contains(got, "\n") {
		t.Errorf("%s\n got %s\nwant %s…%s", marked, got, place, cause)
	}
}

func TestMistakesInAFileHaveAPlaceAndAFix(t *testing.T) {
	for marked, cause := range map[string]string{
		"¦# only a comment":                            "the file is empty",
		"¦- a":                                         "a rulebook must be a map",
		"¦name: x":                                     "needs extends",
		"¦extend: base":                                "did you mean extends?",
		"extends: ¦bsae":                               "did you mean base?",
		"extends: ¦[base, full]":                       "one rulebook",
		"extends: base\n¦system: 3d6":                  "remove system",
		"system: ¦d8":                                  "use one of: 3d6, d20",
		"¦system: d20":                                 "no clause sets injury.chart",
		"novel: 1\nversion: ¦2":                        "get a newer Groundrules",
		"version: ¦1.5":                                "a whole number",
		"extends: base\n¦extends: full":                "given twice, first on line 1",
		"extends: base\nclauses:\n¦\t- id: M":          "tabs",
		"extends: base\nname: Caf¦\xe9":                "save the file as UTF-8",
		"¦```yaml\nextends: base\n```":                 "remove the lines of ```",
		"extends: base\nname: a¦\x1b[2J":               "control character",
		"extends: base\nname: ¦\"\\e[2J\"":             "control character",
		"extends: base\nname: ¦*nowhere":               "no anchor",
		"extends: base\nborrow: ¦L-1":                  "RULEBOOK/CLAUSE",
		"extends: base\nborrow: [¦lender/l-1]":         "did you mean L-1?",
		"extends: base\nclauses:\n  - ¦title: x":       "needs an id",
		"extends: base\nclauses: {id: ¦B-1}":           "already used at base.yaml:4",
		"extends: base\n---\nname¦: x":                 "one YAML document",
		"extends: base\nclauses: {id: M, needs: ¦B-1}": "is inherited",
		"extends: base\nborrow: lender/L-2\nclauses: {id: M, set: {¦running.safe.held: 1}}":             "M and L-2 (lender.yaml:5) both set running.safe.held, differently; to overrule",
		"extends: base\nclauses: [{id: M, define: {a: 1}}, {id: N, define: {¦a: 2}}]":                   "N and M (my.yaml:2) both define a",
		"extends: base\nclauses: [{id: M, set: {running.safe.a: 1}}, {id: N, set: {¦running.safe: 2}}]": "both set running.safe",
	} {
		expectMistake(t, marked, cause)
	}
}

func TestMistakesInAClauseHaveAPlaceAndAFix(t *testing.T) {
	for marked, cause := range map[string]string{
		"¦limit: []":                                                    "did you mean limits?",
		"replaces: ¦B-9":                                                "no inherited or borrowed clause",
		"restates: ¦maybe":                                              "not true or false",
		"text: ¦{a: b}":                                                 "text is needed",
		"fields: {pay: ¦2.7}":                                           "a whole number is needed",
		"fields: {¦jams: 0}":                                            "already a counter of B-3",
		"define: {¦speed: 1}":                                           "already a fact",
		"define: {¦batter: 1}":                                          "already has a meaning",
		"define: {¦two words: 1}":                                       "will not do as a name",
		"define: {a: 1 + ¦a}":                                           "defined by itself",
		"define: {a: b, b: 1 + ¦sped}":                                  "did you mean speed?",
		"define: {a: \"min(1, 2) ¦= 1\"}":                               "write ==",
		"counters: {n: {per: ¦gaem}}":                                   "did you mean game?",
		"set: {¦running.block_plat: true}":                              "did you mean running.block_plate?",
		"set: {¦runing.safe.held: 1}":                                   "did you mean running.safe.held?",
		"set: {¦running: {block_plate: true}}":                          "in full, as in running.block_plate",
		"set: {¦opener.x: starter}":                                     "no terms",
		"set: {running.block_plate: ¦no}":                               "write true or false",
		"set: {running.block_plate: ¦!held}":                            "double quotes",
		"set: {running.safe.a: ¦2.7}":                                   "whole number",
		"set: {running.safe.a: max(1, ¦2)}":                             "double quotes around anything that holds a comma",
		"set: {opener: ¦startr}":                                        "did you mean starter?",
		"set: {opener: 'held ? ''closer'' : ¦x'}":                       `unknown name "x"`,
		"set:\n      running.safe.a: 1 + ¦sped   ":                      "did you mean speed?",
		"set:\n      running.safe.a: >\n        1 +\n        2 * ¦sped": "did you mean speed?",
		"set:\n      running.safe.a: ¦held ? 1 : 0":                     "put double quotes around any formula",
		"set: {running.safe.a: {¦chance: 3, then: 1, else: 0}}":         "without dice",
		"set: {chart: ¦singel}":                                         "singel",
		"set: {chart: ¦{when: held, then: gbA}}":                        "needs an else",
		"set: {chart: {¦when: held, chance: 2, then: gbA, else: gbB}}":  "no value when this is false",
		"set: {chart: {roll: ¦twenty, then: {1: gbA}}}":                 "write d20 or 2d6",
		"set: {chart: {roll: d6, ¦then: {1: gbA, 4-5: gbB}}}":           "nothing for 2-3, 6",
		"set: {chart: {roll: d6, then: {1-3: gbA, ¦3-6: gbB}}}":         "1-3 and 3-6 both cover 3",
		"set: {chart: {roll: 2d6, then: {¦1-12: gbA}}}":                 "cannot make 1-12",
		"set: {chart: {roll: d6, then: {¦6-1: gbA}}}":                   "write 1-6",
		"set: {chart: {roll: d6, then: {1: gbA, ¦else: gbB}}}":          "beside then",
		"set: {chart: {by: role, ¦then: {closer: gbA}}}":                "nothing for starter, reliever",
		"set: {chart: {by: held, ¦then: {true: gbA}}}":                  "nothing for false",
		"set: {chart: {by: outs, ¦then: {0: gbA, 2+: gbB}}}":            "nothing for 1;",
		"set: {chart: {by: park.name, ¦then: {Elm: gbA}}}":              "needs an else",
		"set: {chart: {by: steal, then: {¦AA: gbA}}}":                   "did you mean A?",
		"set: {chart: {by: outs, ¦roll: d6, then: {1: gbA}}}":           "cannot share a map",
		"limits: ¦{if: held}":                                           "needs then",
		"limits: ¦{then: forbid}":                                       "needs at, one of: steal, bunt",
		"limits: {at: ¦steal, then: tired}":                             "those are: pitching",
		"limits: {during: ¦playoff, then: warn}":                        "did you mean playoffs?",
		"limits: ¦{count: faced, then: warn}":                           "needs max",
		"limits: {¦max: 2, then: warn}":                                 "pitching is not a move",
		"limits: {at: bunt, max: 2, per: ¦season, then: warn}":          "per inning or per game",
		"limits: {count: ¦speed, per: series, max: 2, then: warn}":      "what can: faced",
		"limits: {count: ¦faced, per: inning, max: 2, then: warn}":      "what can: jams",
		"limits: {count: jams, per: ¦game, max: 2, then: warn}":         "kept per inning",
		"limits: {then: warn, reason: \"é {pitcher.¦fased}\"}":          "did you mean faced?",
		"limits: {then: warn, reason: \"see ¦{pitcher\"}":               "never closed",
		"hooks: ¦{say: hi}":                                             "needs at",
		"hooks: ¦{at: throw, when: held}":                               "needs then",
		"hooks: {at: ¦steal, say: hi}":                                  "those are: grounder, throw",
		"hooks: {at: ¦throw, offer: go, say: hi}":                       "those are: offence",
		"hooks: {at: [grounder, throw], ¦result: gbB}":                  "nothing to act on at throw; it works at: grounder",
		"hooks: {at: throw, ¦wehn: held, call: out}":                    "did you mean when?",
		"hooks: {at: grounder, then: ¦gbB}":                             "such as {result: gbB}",
		"hooks: {at: throw, then: {say: a}, ¦call: out}":                "beside then",
		"hooks: {at: throw, call: out, ¦else: {call: safe}}":            "else goes only with",
		"hooks: {at: throw, ask: offence, then: ¦{go: nothing}}":        "2 to 4 answers",
		"hooks: {at: throw, adjust: batter.¦faced, add: 1}":             "use one of: speed",
		"hooks: ¦{at: throw, adjust: speed}":                            "needs add",
		"hooks: {at: throw, count: ¦jam}":                               "did you mean jams?",
		"hooks: {at: throw, count: jams, add: 1, ¦to: 0}":               "not both",
		"hooks: {at: throw, call: out, ¦bases: 2}":                      "only with advance",
		"hooks: {at: grounder, retire: ¦leed}":                          "did you mean lead?",
		"hooks: {at: throw, roll: d6, then: {¦2,4-6: {call: out}}}":     "holds a comma",
	} {
		expectMistake(t, "extends: base\nclauses:\n  - id: M\n    "+marked+"\n", cause)
	}
}

func TestSeveralMistakesComeAtOnceInOrder(t *testing.T) {
	_, err := loadText("extends: base\nclauses:\n- id: M\n  hooks: {at: x, say: a}\n  set: {opener: y, z: 1}")
	got := regexp.MustCompile(`(?m)^my.yaml:\d+:\d+`).FindAllString(fmt.Sprint(err), -1)
	expect(t, "places", fmt.Sprint(got), "[my.yaml:4:15 my.yaml:5:17 my.yaml:5:20]")
}

func TestFilesPastTheLimitsAreRefused(t *testing.T) {
	var bomb, tower, wide strings.Builder
	bomb.WriteString("a0: &a0 [x, x]\n")
	tower.WriteString("a0: &a0 x\n")
	for i := 1; i <= maxKeys; i++ {
		if i < 60 {
			fmt.Fprintf(&bomb, "a%d: &a%[1]d [*a%d, *a%[2]d]\n", i, i-1)
			fmt.Fprintf(&tower, "a%d: &a%[1]d [*a%d]\n", i, i-1)
		}
		fmt.Fprintf(&wide, "a%d: 1\nb%[1]d: 1\n", i)
	}
	for text, want := range map[string]string{
		strings.Repeat("#", maxBytes+1):    "at most 1 MB",
		strings.Repeat("[", 50_000):        "more than 40 deep",
		strings.Repeat("- ", 50_000):       "more than 40 deep",
		tower.String():                     "more than 40 deep",
		bomb.String():                      "once its aliases are written out",
		strings.Repeat("-\n", maxTokens+1): "at most 100000 keys, values and marks",
		wide.String():                      "at most 1000 keys",
		strings.Repeat("? a\n", 5000):      "at most 1000 keys",
	} {
		_, err := loadText(text)
		expectError(t, err, want)
	}
}

func TestARulebookWithTooManyOfSomethingIsRefused(t *testing.T) {
	many := func(n int, format string) string {
		var items []string
		for i := range n {
			items = append(items, fmt.Sprintf(format, i))
		}
		return strings.Join(items, ", ")
	}
	for clauses, want := range map[string]string{
		many(maxClauses+1, "{id: C-%d}"):                                      "at most 1000 clauses",
		many(maxClauses, "{id: C-%d}"):                                        "counting those that it inherits",
		"{id: C, define: {" + many(maxNames+1, "n%d: 1") + "}}":               "at most 1000 names",
		"{id: C, counters: {" + many(MaxCounters+1, "n%d: {}") + "}}":         "at most 24 counters",
		"{id: C, hooks: {at: throw, say: " + strings.Repeat("x", 2001) + "}}": "at most 2000 characters",
		"{id: C, set: {" + many(maxTerms, "running.safe.t%d: 1") + "}}":       "at most 100 terms",
	} {
		_, err := loadText("extends: base\nclauses: [" + clauses + "]")
		expectError(t, err, want)
	}
}

// checkLoad requires that any text gives either a book that can be shown, or errors with places.
func checkLoad(t interface{ Fatalf(string, ...any) }, text string) {
	book, err := loadText(text)
	if err != nil {
		var placed *Error
		if !errors.As(err, &placed) || placed.Line < 1 || placed.Column < 1 || strings.ContainsFunc(err.Error(), unprintable) {
			t.Fatalf("the error %q has no place, or is not plain text", err)
		}
		return
	}
	if err := WriteMarkdown(io.Discard, book, true); err != nil || len(Diff(book, book).Changes) > 0 {
		t.Fatalf("the book cannot be shown (%v), or differs from itself", err)
	}
	for _, terms := range book.Settings {
		if slices.ContainsFunc(terms, func(term Term) bool { return !endsInValues(term.Value) }) {
			t.Fatalf("a setting has a way that ends in no value")
		}
	}
}

func endsInValues(t *Tree) bool {
	if t == nil || t.Fork == Leaf {
		return t != nil && t.Formula != nil
	}
	elseSound := endsInValues(t.Else) || (t.Else == nil && (t.Fork == By || t.Fork == Roll))
	return elseSound && !slices.ContainsFunc(t.Branches, func(b Branch) bool { return !endsInValues(b.Tree) })
}

func TestMangledFilesNeverPanic(t *testing.T) {
	pieces := regexp.MustCompile(`\w+|\s+|.`).FindAllString(fullBook, -1)
	spares := append([]string{"", "", "null", "{}", "[]", "? ", "&a ", "*a", "|", "!", "---\n", "\t", "'", "%", "<<", "\\", "é", "99999999999999999999"}, pieces...)
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			mangled := slices.Clone(pieces)
			for range rapid.IntRange(1, 3).Draw(t, "changes") {
				mangled[rapid.IntRange(0, len(pieces)-1).Draw(t, "at")] = rapid.SampledFrom(spares).Draw(t, "piece")
			}
			checkLoad(t, strings.Join(mangled, ""))
		}
	})
}

func FuzzLoad(f *testing.F) {
	for _, seed := range []string{baseBook, lenderBook, fullBook} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) { checkLoad(t, text) })
}
