package table_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
	"groundrules/internal/scorebook"
	"groundrules/internal/scoring"
	"groundrules/internal/systems"
	"groundrules/internal/table"
)

func TestAnyGameInAnyModeEndsAndSurvivesRestarts(t *testing.T) {
	for i, ref := range systems.Library.Names() {
		for j, computer := range [][2]bool{twoPeople, computerAway, twoPeople} {
			box := boxOf(t, ref)
			plan := clubs(box)
			if j == 2 {
				plan = bareNames(t)
			}
			plan.DH = (i+j)%2 == 0
			v := visitor{sitAt(t, box, plan, computer, realDice), rand.New(rand.NewPCG(uint64(i), uint64(j)))}
			v.playOut()
			_, events, _ := v.Book()
			if err := scoring.Balance(events); err != nil {
				t.Errorf("%s: %v", ref, err)
			}
		}
	}
}

// visitor does whatever a screen would offer him, and now and then something that it wouldn't.
type visitor struct {
	*sitting
	*rand.Rand
}

func pick[T any](v visitor, among ...T) T { return among[v.IntN(len(among))] }

func (v visitor) playOut() {
	for n := 0; !v.Over(); n++ {
		a := v.answer()
		if v.IntN(12) == 0 {
			a = v.meddle()
		}
		err := v.try(both, a)
		if _, refused := errors.AsType[*game.Refusal](err); err != nil && !refused && !errors.Is(err, table.ErrNotYours) {
			v.t.Fatalf("%s: %v", v.encode(a), err)
		}
		if n > 3000 {
			v.t.Fatalf("under %s the game did not end: inning %d, %s: %v", v.Box().Rules.Book.Ref, v.state().Inning, v.encode(a), err)
		}
		if n%100 == 50 {
			v.restart()
		}
	}
	v.restart()
}

func (v visitor) meddle() table.Action {
	mode := pick(v, realDice, ownCards, scorebookMode, table.Mode{Cards: table.OwnCards, RealDice: true, OwnCharts: true})
	return pick(v, undo, undo, table.Action{Do: table.SetMode, Mode: &mode}, table.Action{Do: table.CallTime},
		table.Action{Do: table.EnterHurt, Player: baseball.Player(v.IntN(256))},
		table.Action{Do: table.GiveRating, Player: baseball.Player(v.IntN(256)), Rating: "running", Text: "12"},
		table.Action{Do: table.MakeMove, Move: &table.Move{Kind: "relieve", Player: baseball.Player(v.IntN(256))}},
		table.Action{Do: table.PrePitch, Faces: []int{2}}, table.Action{Do: table.MakeChoice, Text: "send"})
}

func (v visitor) answer() table.Action {
	switch q, asked, _ := v.Open(); q.Kind {
	case game.RollDice:
		a := table.Action{Do: table.RollDice}
		for range q.Dice.Count {
			a.Faces = append(a.Faces, 1+v.IntN(int(q.Dice.Sides)))
		}
		return a
	case game.Choose:
		return table.Action{Do: table.MakeChoice, Text: pick(v, v.View().Prompt(q).Entries...).Word}
	case game.SetLineup:
		return table.Action{Do: table.SetLineup}
	case game.ReadCard:
		return reading(pick(v, "K", "K", "popout(2b)", "gb(ss)A", "fly(cf)B?", "SINGLE(rf)", "GB(ss)X", "WALK", "HOMERUN 1-5 flyB 6-20"))
	case game.ReadChart:
		return table.Action{Do: table.ReadChart, Text: pick(v, "gbB", "none", "E1", "1", "double_play")}
	case game.GiveRating:
		pad := table.PadFor(q.Rating)
		return table.Action{Do: table.GiveRating, Text: pick(v, append(pad.Keys, pad.Example, "-")...)}
	default:
		return v.tactic(asked)
	}
}

func (v visitor) tactic(asked baseball.Side) table.Action {
	prompt, _ := v.Tactics(both, asked)
	entry := prompt.Entries[0]
	if need, pressing := v.View().Need(asked); pressing {
		entry.Answer.Move = v.View().WayOn(asked, need)
	} else if v.IntN(6) == 0 {
		entry = pick(v, prompt.Entries...)
	} else if v.Mode().Cards == table.Scorebook {
		return table.Action{Do: table.EnterPlay, Text: pick(v, pick(v, scorebook.Pad(&v.state().State)...).Keys...).Text}
	}
	return table.Action{Do: table.MakeMove, Move: new(table.MoveOf(v.Box().Rules, entry.Answer.Move))}
}
