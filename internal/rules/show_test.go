package rules

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
)

func expectText(t *testing.T, text string, present []string, absent ...string) {
	t.Helper()
	for _, want := range present {
		if strings.Count(text, want) != 1 {
			t.Errorf("want %q once in:\n%s", want, text)
		}
	}
	for _, unwanted := range absent {
		if strings.Contains(text, unwanted) {
			t.Errorf("want no %q in:\n%s", unwanted, text)
		}
	}
}

func TestARulebookShowsItsOwnAndBorrowedClauses(t *testing.T) {
	book := must(library.Load("full"))(t)
	var own, all strings.Builder
	expect(t, "error", WriteText(&own, book, false), nil)
	expectText(t, own.String(), []string{
		"Thursday Night\nA 3d6 game, played as base except as follows.\n",
		"L-1: Contact\n  Borrowed from lender. Replaces B-3.\n    hook: {at: offence, offer: contact, count: tries}\n",
		"T-1: Slow out of the box\n  Holding a runner costs him 3.\n  Reading: Only at first.\n",
		`running.safe.held: "held ? -3 : 0"`, "counter tries: for each team per series", "at: [grounder, throw]",
	}, "B-1")
	expect(t, "error", WriteMarkdown(&all, book, true), nil)
	expectText(t, all.String(), []string{
		"## B-1: Running\n\nInherited from base.\n\n```yaml\nformula pace: speed + 1\nrunning.safe.speed: pace\n```\n",
		`A league of \<b>friends\</b>.`,
	}, "Tiring")
}

func TestADiffNamesEachChangeWithItsClause(t *testing.T) {
	mine := must(loadText(`extends: base
clauses:
  - id: M
    replaces: B-3
    define: {pace: speed}
    set: {running.safe.held: "held?-1:0", running.safe.arm: 2}
    limits: {count: faced, max: 27, then: tired}
    hooks: {at: throw, call: out}`))(t)
	var out strings.Builder
	expect(t, "error", Diff(must(library.Load("base"))(t), mine).WriteText(&out), nil)
	expect(t, "diff", out.String(), `- base
+ my.yaml

setting running.block_plate
  - B-3: false
  + default: true

term running.safe.arm
  + M: 2

formula pace
  - B-1: speed + 1
  + M: speed

hook
  - B-3: {at: throw, count: pitcher.jams}

hook
  + M: {at: throw, call: out}
`)
}

func TestTheReferenceListsSharedEntriesOnce(t *testing.T) {
	var out strings.Builder
	expect(t, "error", library.WriteReference(&out), nil)
	expectText(t, out.String(), []string{
		"| `running.safe` | number: sum of terms |  | The safe range. |", "| `steal` (3d6) | grade |",
		"| `speed` | number, a rating | How fast \\| he is. |", "| `steal` | `forbid`, `warn` |",
		"| `throw` | hooks | `call` |", "| `say` | any hook |", "`gbA+`", "| `bench` |", "(also the numbers 1 to 3)",
	})
}

func TestTheSchemaTakesGoodFilesAndRefusesUnknownNames(t *testing.T) {
	resolved := must(library.Schema().Resolve(nil))(t)
	for text, valid := range map[string]bool{
		baseBook: true, lenderBook: true, fullBook: true, "name: x": false,
		strings.Replace(baseBook, "block_plate", "block", 1):  false,
		strings.Replace(baseBook, "at: throw", "at: thro", 1): false,
		strings.Replace(baseBook, "max:", "most:", 1):         false,
	} {
		var value any
		expect(t, "error", json.Unmarshal(must(yaml.YAMLToJSON([]byte(text)))(t), &value), nil)
		if err := resolved.Validate(value); (err == nil) != valid {
			t.Errorf("got %v for:\n%s", err, text)
		}
	}
}

func TestTheSchemaHasTheLoadersKeysAndTheSettingsDocs(t *testing.T) {
	v := library.Vocabularies[0]
	for i, c := range []struct {
		got  properties
		want []string
	}{
		{library.Schema().Properties, fileKeys}, {clauseSchema(v, v).Properties, clauseKeys}, {limitSchema(v).Properties, limitKeys},
		{hookSchema(v).Properties, hookKeys}, {stepProperties(), stepKeys}, {forkProperties("table"), tableKeys},
	} {
		if got := slices.Sorted(maps.Keys(c.got)); !slices.Equal(got, slices.Sorted(slices.Values(c.want))) {
			t.Errorf("%d: got %v, want %v", i, got, c.want)
		}
	}
	if text := must(json.Marshal(library.Schema()))(t); !strings.Contains(string(text), "Catchers may block the plate.") {
		t.Error("the schema lacks a setting's doc")
	}
}
