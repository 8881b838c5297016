package rules

import (
	"fmt"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/formula"
)

func spansOf(t *Tree) string {
	var spans [][]Span
	for _, branch := range t.Branches {
		spans = append(spans, branch.Spans)
	}
	return fmt.Sprint(spans)
}

func TestTablesHoldTheirKeysAndValues(t *testing.T) {
	b := must(library.Load("full"))(t)
	opener, chart := b.Settings[2][0].Value, b.Settings[4][0].Value
	expect(t, "word keys", spansOf(opener), "[[{0 0} {2 2}] [{1 1}]]")
	expect(t, "a bare word", role.Format(opener.Branches[0].Tree.Formula.Value), "reliever")
	expect(t, "a formula", opener.Branches[1].Tree.Formula.Name, "role")
	expect(t, "number keys", spansOf(chart), fmt.Sprintf("[[{-1 0}] [{1 %d}]]", NoEnd))

	rolled, merged := chart.Branches[0].Tree, chart.Branches[1].Tree.Else
	expect(t, "dice", rolled.Dice, dice.TwoD6)
	expect(t, "rolls", spansOf(rolled), "[[{2 2} {4 6}] [{3 3}] [{7 12}]]")
	expect(t, "result", card.ResultOf(rolled.Branches[0].Tree.Formula.Value), card.Result{Outcome: card.GrounderA, Fielder: baseball.Position(6)})
	expect(t, "plus", merged.Formula.Name, "speed")
	expect(t, "an open key with plus", merged.Branches[2].Spans[0], Span{7, NoEnd})
}

func TestDefaultsAreReadAsInARuleFile(t *testing.T) {
	b := must(library.Load("twenty"))(t)
	expect(t, "flag", b.Settings[0][0].Value.Formula.Value, 1)
	expect(t, "terms", len(b.Settings[1]), 0)
	expect(t, "formula", role.Format(eval(b.Settings[2][0].Value.Formula, map[string]int{"outs": 1})), "closer")
	expect(t, "table", b.Settings[4][0].Value.Fork, Chance)
}

func TestALimitIsOneCondition(t *testing.T) {
	b := must(library.Load("full"))(t)
	leash, moves := b.Limits[0], b.Limits[1]
	for _, c := range []struct{ phase, role, faced, want int }{{2, 1, 12, 1}, {2, 1, 11, 0}, {1, 1, 12, 0}, {2, 0, 12, 0}} {
		facts := map[string]int{"phase": c.phase, "player.role": c.role, "player.series_faced": c.faced}
		expect(t, fmt.Sprint(c), eval(leash.If, facts), c.want)
	}
	expect(t, "leash", fmt.Sprint(leash.At, leash.Then == MustLeave, leash.MaxUses == nil, leash.Reason), "[0] true true [{Short leash  <nil>}]")
	expect(t, "moves", fmt.Sprint(moves.At, moves.If.Value, moves.MaxUses.Value, moves.Per == PerInning), "[1 2] 1 2 true")
	expect(t, "reason", moves.Reason[0].Subject+moves.Reason[1].Text+moves.Reason[2].Value.Name, "pitcher has faced faced")
}

func TestAHooksWhenIsHoistedUnlessItHasAnElse(t *testing.T) {
	hooks := must(library.Load("full"))(t).Hooks
	hop, either := hooks[1], hooks[2]
	expect(t, "hoisted", eval(hop.When, map[string]int{"result": int(card.GrounderA), "park.grass": 1})+eval(hop.When, nil), 1)
	expect(t, "the roll keeps its else", hop.Do.Fork == Roll && hop.Do.Else.Effects[0].Kind == Say, true)
	expect(t, "nothing", hop.Do.Branches[1].Tree, nil)
	expect(t, "kept", either.When.Op == formula.Const && either.When.Value == 1 && either.Do.Fork == When, true)
	expect(t, "moments", fmt.Sprint(either.At, hooks[3].At), "3 4")
}

func TestEffectsComeInTheirFixedOrder(t *testing.T) {
	hooks := must(library.Load("full"))(t).Hooks
	steps := hooks[2].Do.Branches[0].Tree.Branches
	adjust, count := steps[0].Tree.Effects[0], steps[1].Tree.Effects[0]
	expect(t, "adjust", fmt.Sprintln(adjust.Target, adjust.Name, adjust.Amount.Value, ScopeNames[adjust.Until]), "pitcher speed -1 inning\n")
	expect(t, "count", fmt.Sprintln(count.Target, count.Name, count.Amount.Value, count.Reset), "player warm_ups 0 true\n")

	ask := hooks[4].Do
	expect(t, "ask", fmt.Sprintln(ask.Defence, ask.Question[1].Subject, ask.Branches[1].Key), "true batter hold\n")
	wild := ask.Branches[0].Tree.Branches[0].Tree.Effects
	expect(t, "error first", wild[0].Kind == Charge && wild[0].Target == "ss", true)
	expect(t, "advance", fmt.Sprintln(wild[1].Target, wild[1].Amount.Value, wild[1].OnError), "all 2 true\n")
}

func TestExamplesKeepTheirPlacesAndCanUseTheBooksNames(t *testing.T) {
	b := must(library.Load("full"))(t)
	example := b.Clauses[4].Examples[0].Entries()
	answers := example[1].Value.Items()
	expect(t, "roll", must(answers[1].Int())(t), 11)
	_, err := answers[0].Int()
	expectError(t, err, `full.yaml:23:38: a whole number is needed here, not "send"`)

	rich := must(b.Formula(example[2].Value, nil))(t)
	expect(t, "named formula", eval(rich, map[string]int{"pitcher.salary": 10}), 1)
	_, err = b.Formula(example[2].Value, formula.Number)
	expectError(t, err, "full.yaml:23:57: this is true or false, but a number is needed")
}
