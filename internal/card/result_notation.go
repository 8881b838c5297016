package card

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"groundrules/internal/baseball"
)

// printedAs holds the outcomes that a card prints otherwise than a rule file spells them.
// A "%" marks where the fielder goes, if not at the end.
var printedAs = map[Outcome]string{
	Walk: "WALK", HitByPitch: "HBP", Single: "SINGLE", SingleOne: "SINGLE*", SingleTwo: "SINGLE**",
	SinglePlus: "SINGLE+", Double: "DOUBLE", DoubleTwo: "DOUBLE**", DoubleThree: "DOUBLE***", Triple: "TRIPLE",
	HomeRun: "HOMERUN", HomeRunIfStrong: "N-HR",
	GrounderA: "gb%A", GrounderAPlus: "gb%A+", GrounderB: "gb%B", GrounderC: "gb%C", GrounderX: "GB%X",
	FlyA: "fly%A", FlyB: "fly%B", FlyBQuestion: "fly%B?", FlyC: "fly%C", FlyX: "FLY%X", CatcherX: "CATCH-X",
}

// shorthands are the other ways that cards, charts and scorers write an outcome, already squeezed.
var shorthands = map[string]Outcome{
	"k": Strikeout, "so": Strikeout, "bb": Walk, "w": Walk, "hitbypitch": HitByPitch,
	"1b": Single, "s": Single, "si": Single, "si1": SingleOne, "si*": SingleOne, "si2": SingleTwo, "si**": SingleTwo,
	"1b+": SinglePlus, "s+": SinglePlus,
	"2b": Double, "db": Double, "do": Double, "do2": DoubleTwo, "do**": DoubleTwo, "do3": DoubleThree,
	"do***": DoubleThree, "3b": Triple, "tr": Triple, "tr3": Triple, "hr": HomeRun, "homer": HomeRun,
	"pu": Popout, "po": Popout, "popup": Popout, "fo": Foulout, "lo": Lineout, "lineoutmax": LineoutMax,
	"g1": GrounderA, "g2": GrounderB, "g3": GrounderC, "gba++": GrounderAPlus, "++": GrounderAPlus,
	"f1": FlyA, "f2": FlyB, "f3": FlyC, "catcherx": CatcherX, "wp": WildPitch, "pb": PassedBall,
	"out(pu)": Popout, "out(so)": Strikeout, "out(gb)": Grounder, "out(fb)": Fly,
}

// squeezer drops what typists vary, and shortens the long words for a grounder and a fly.
var (
	squeezer  = strings.NewReplacer("-", "", "_", "")
	shortener = strings.NewReplacer("groundball", "gb", "grounder", "gb", "flyball", "fly", "fb", "fly")
	dashes    = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‑", "-")
)

// compact is text in lower case, with plain hyphens and no spaces.
func compact(text string) string {
	return dashes.Replace(strings.ToLower(strings.Join(strings.Fields(text), "")))
}

func squeeze(text string) string { return shortener.Replace(squeezer.Replace(compact(text))) }

var outcomesBySpelling = func() map[string]Outcome {
	all := map[string]Outcome{}
	for word, o := range shorthands {
		all[squeeze(word)] = o
	}
	for o, word := range OutcomeNames {
		all[squeeze(word)] = Outcome(o)
	}
	return all
}()

// ParseResult reads a result as a card prints it or a player types it, such as "gb(ss)A", "SINGLE**" or "K".
func ParseResult(text string) (Result, error) {
	word := squeeze(text)
	var r Result
	if before, rest, found := strings.Cut(word, "("); found && before != "out" {
		fielder, after, closed := strings.Cut(rest, ")")
		if !closed {
			return Result{}, fmt.Errorf("%s lacks a closing bracket, as in gb(ss)A", quote(text))
		}
		if r.Fielder = parseFielder(fielder); r.Fielder == baseball.NoPosition {
			return Result{}, fmt.Errorf("%s names no fielder: use p, c, 1b, 2b, 3b, ss, lf, cf, rf or pull", quote(text))
		}
		word = before + after
	}
	var known bool
	if r.Outcome, known = outcomesBySpelling[word]; !known {
		return Result{}, fmt.Errorf("%s is not a result: %s", quote(text), suggestResult(word, r.Fielder))
	}
	if r == (Result{Outcome: CatcherX}) {
		r.Fielder = baseball.Catcher
	}
	if fault := r.wrongFielder(); fault != "" {
		return Result{}, fmt.Errorf("%s names the wrong fielder: %s", quote(text), fault)
	}
	return r, nil
}

// parseFielder reads a position's name or its scorer's number.
func parseFielder(text string) baseball.Position {
	if text == "pull" {
		return Pull
	}
	if len(text) == 1 && text >= "1" && text <= "9" {
		return baseball.Position(text[0] - '0')
	}
	if p, _ := baseball.ParsePosition(text); p.Fields() {
		return p
	}
	return baseball.NoPosition
}

// wrongFielder says why the ball can't have gone to this fielder, or nothing if it can.
func (r Result) wrongFielder() string {
	outfield := r.Fielder.Outfield() || r.Fielder == Pull
	switch {
	case r.Fielder == baseball.NoPosition:
		return ""
	case outfield && (r.Outcome >= Grounder && r.Outcome <= GrounderC || r.Outcome == GrounderX):
		return "a ground ball goes to p, c, 1b, 2b, 3b or ss"
	case !outfield && r.Outcome == FlyX:
		return "FLY X goes to lf, cf or rf"
	case r.Outcome == CatcherX && r.Fielder != baseball.Catcher:
		return "CATCH-X is the catcher's"
	}
	return ""
}

func suggestResult(word string, fielder baseball.Position) string {
	if near, ok := nearest(word, slices.Sorted(maps.Keys(outcomesBySpelling))); ok {
		return fmt.Sprintf("did you mean %s?", Result{outcomesBySpelling[near], fielder})
	}
	return "results look like K, BB, SINGLE**, DOUBLE(lf), HR, gb(ss)A, fly(cf)B or GB(ss)X"
}

// nearest finds the choice that word is most likely a slip for.
func nearest(word string, choices []string) (string, bool) {
	const longest = 60
	if len(word) > longest {
		return "", false
	}
	best, least := "", min(len(word)/3, 3)+1
	for _, choice := range choices {
		if d := levenshtein.ComputeDistance(word, choice); d < least {
			best, least = choice, d
		}
	}
	return best, best != ""
}

// quote shows a user's text in a message, escaped and cut short.
func quote(text string) string { return fmt.Sprintf("%.60q", strings.TrimSpace(text)) }

// String prints the result as a card does: hits, walks and X chances in capitals, outs in lower case.
func (r Result) String() string {
	if r.Outcome >= outcomeCount {
		return "?"
	}
	word, printed := printedAs[r.Outcome]
	if !printed {
		word = OutcomeNames[r.Outcome]
	}
	stem, grade, _ := strings.Cut(word, "%")
	switch {
	case r.Fielder == Pull:
		stem += "(pull)"
	case r.Fielder.Fields() && r.Outcome != CatcherX:
		stem += "(" + r.Fielder.String() + ")"
	case grade == "X":
		stem += "-"
	}
	return stem + grade
}
