package scenario_test

import (
	"errors"
	"strings"
	"testing"

	"groundrules/internal/rules"
	"groundrules/internal/scenario"
)

// verdictOn tests a clause with one example, which starts at line 5, column 9.
func verdictOn(t *testing.T, clause, example string) scenario.Verdict {
	t.Helper()
	r := loadText(t, "extends: advanced\nclauses:\n  - {id: H-1, "+clause+",\n     examples: [\n        "+example+"]}\n")
	return scenario.Test(r, scenario.Own(r.Book)[0])[0]
}

func TestAMistakeInAnExampleGivesItsLineColumnAndCause(t *testing.T) {
	for _, c := range []struct{ marked, cause string }{ // ‸ stands before the place
		{"‸{given: {outs: 1}}", "checks nothing"},
		{"{‸givn: {outs: 1}, expect: {outs: 1}}", "did you mean given?"},
		{"{given: ‸3, expect: {outs: 1}}", "should be keys and values"},
		{"{given: {‸inings: 2}, expect: {outs: 0}}", "did you mean inning?"},
		{"{given: {outs: ‸3}, expect: {outs: 3}}", "3 should be from 0 to 2"},
		{"{given: {depth: ‸deep}, expect: {outs: 0}}", `"deep" is not a depth`},
		{"{given: {night: ‸yes}, expect: {outs: 0}}", "should be true or false"},
		{"{given: {first: {‸runing: 9}}, expect: {outs: 0}}", "did you mean running?"},
		{"{given: {first: {running: ‸fast}}, expect: {outs: 0}}", "a whole number is needed"},
		{"{given: {ss: {plays: ‸short}}, expect: {outs: 0}}", "short"},
		{"{given: {park: {homers: ‸[1, 2, 3]}}, expect: {outs: 0}}", "[left, right]"},
		{"{given: {bench: {‸ss: {}}}, expect: {outs: 0}}", "already in the field"},
		{"‸{given: {defence_runs: 1}, expect: {outs: 0}}", "has not batted yet"},
		{"{reading: ‸[WALK, WALK], expect: {outs: 0}}", "one card result"},
		{"{reading: ‸SNIGLE, expect: {outs: 0}}", "SNIGLE"},
		{"‸{reading: GB(ss)X, expect: {outs: 1}}", "add the roll to answers"},
		{"{reading: GB(ss)X, answers: [‸21], expect: {outs: 1}}", "asks for d20"},
		{"{reading: GB(ss)X, answers: [‸send], expect: {outs: 1}}", `the next answer is "send"`},
		{"{answers: [‸steal first], expect: {outs: 0}}", "there is no runner there"},
		{"{answers: [‸relieve nobody], expect: {outs: 0}}", `"nobody" is not a base`},
		{"{given: {inning: 9, half: bottom}, answers: [HOMERUN, ‸WALK], expect: {runs: 1}}", "never used"},
		{"{reading: strikeout, expect: {outs: ‸2}}", "outs is 1, not 2"},
		{"{answers: [WALK, {bases: ‸second}, WALK], expect: {outs: 0}}", "bases is first, not second"},
		{"{expect: {batter.‸runing: 14}}", "did you mean"},
		{"{expect: {allowed: ‸bunt}}", "ADV-11"},
		{"{expect: {refused: ‸intentional_walk}}", "is allowed"},
		{"{expect: {refused: ‸dance}}", "is not a move"},
		{"{reading: WALK, expect: {says: ‸balk}}", "never says"},
		{"{expect: {outs: 0}, also: [{given: {outs: 1}, expect: {outs: ‸0}}]}", "outs is 1, not 0"},
		{"{expect: {outs: 0}, also: [{‸also: []}]}", "cannot have further cases"},
	} {
		t.Run(c.marked, func(t *testing.T) {
			before, after, _ := strings.Cut(c.marked, "‸")
			failure, column := verdictOn(t, "restates: true", before+after).Failure, 9+len(before)
			got, placed := errors.AsType[*rules.Error](failure)
			if !placed || !strings.HasSuffix(got.File, "house.yaml") || got.Line != 5 || got.Column != column || !strings.Contains(got.Cause, c.cause) {
				t.Errorf("got %v\nwant house.yaml:5:%d, with: %s", failure, column, c.cause)
			}
		})
	}
}

func TestAnExampleIsIdleWhenItHoldsWithoutAClauseThatDoesNotRestate(t *testing.T) {
	const (
		changes  = "set: {steal.safe.mud: -2}"
		repeats  = "set: {throw.highest: 19}"
		slower   = "{given: {first: {}}, expect: {odds: {steal first: 9}}}"
		anywhere = "{reading: strikeout, expect: {outs: 1}}"
	)
	for _, c := range []struct {
		name, clause, example string
		idle, fails           bool
	}{
		{name: "it shows the change", clause: changes, example: slower},
		{name: "it misses the change", clause: changes, example: anywhere, idle: true},
		{name: "a further case shows it", clause: changes, example: "{expect: {outs: 0}, also: [" + slower + "]}"},
		{name: "the clause changes nothing", clause: repeats, example: anywhere, idle: true},
		{name: "the clause says that it restates", clause: "restates: true, " + repeats, example: anywhere},
		{name: "a restating clause is still run", clause: "restates: true, " + repeats, example: slower, fails: true},
		{name: "it says that it restates, and doesn't", clause: "restates: true, " + changes, example: slower, fails: true},
	} {
		if v := verdictOn(t, c.clause, c.example); v.Idle != c.idle || (v.Failure != nil) != c.fails {
			t.Errorf("%s: got %+v, want idle %t and failing %t", c.name, v, c.idle, c.fails)
		}
	}
}
