package conformance_test

import (
	"errors"
	"slices"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/game"
)

// playLive has people give a record's answers, and sometimes its rolls. Now and then they give a bad answer first,
// or the game is put away and taken up again.
func playLive(t *testing.T, m *match, record []game.Exchange) []baseball.Event {
	live := &game.Live{Computer: m.computer, OwnCards: m.oneIn(4), OwnCharts: m.oneIn(4)}
	if !m.oneIn(4) {
		live.Dice = dice.NewSeeded(m.seed, 0)
	}
	live = takeUp(t, m, live)
	for _, x := range record {
		if !forPeople(live, x.Question) {
			continue
		}
		if m.oneIn(50) {
			live = takeUp(t, m, live)
		}
		if live.Over() || live.Question() != x.Question {
			t.Fatalf("the live game asks %+v where the simulated one asked %+v", live.Question(), x.Question)
		}
		if m.oneIn(20) {
			checkRefusal(t, m.luck, live)
		}
		if err := errors.Join(live.Answer(x.Answer), run(live)); err != nil {
			t.Fatal(err)
		}
	}
	return live.Events()
}

// run plays on, declining to read any printed card or chart.
func run(live *game.Live) error {
	err := live.Run()
	for err == nil && !live.Over() && (live.Question().Kind == game.ReadCard || live.Question().Kind == game.ReadChart) {
		err = errors.Join(live.Answer(game.Answer{Roll: true}), live.Run())
	}
	return err
}

func forPeople(live *game.Live, q game.Question) bool {
	if q.Kind == game.RollDice {
		return live.Dice == nil
	}
	return q.Kind == game.GiveRating || live.Computer[q.Side] == nil
}

func takeUp(t *testing.T, m *match, old *game.Live) *game.Live {
	live, err := game.NewLive(&m.setup, old.Events()...)
	if err != nil {
		t.Fatal(err)
	}
	live.Dice, live.Computer, live.Pending = old.Dice, old.Computer, slices.Clone(old.Pending)
	live.OwnCards, live.OwnCharts = old.OwnCards, old.OwnCharts
	if err := run(live); err != nil {
		t.Fatal(err)
	}
	return live
}

func checkRefusal(t *testing.T, l luck, live *game.Live) {
	q, v := live.Question(), live.View()
	bad := game.Answer{Throw: dice.Throw{0, 1, 1, 1}, Choice: 200, Value: card.Unknown, Move: game.Move{Kind: game.Steal, Base: baseball.Plate}}
	// A move that looks barred may turn out not to be, once a rating that it hangs on has been asked for.
	if m := anyMove(l); !v.Allows(q.Side, m) && allKnown(v.Setup()) {
		bad.Move = m
	}
	state, pending, events, notes := *v.State(), slices.Clone(live.Pending), len(live.Events()), len(live.Notes())
	lookAround(v, l)
	v.Prompt(q)
	if _, refused := errors.AsType[*game.Refusal](live.Answer(bad)); !refused {
		t.Fatalf("%+v is not refused as an answer to %+v", bad, q)
	}
	if *v.State() != state || live.Question() != q || !slices.Equal(live.Pending, pending) || len(live.Events()) != events || len(live.Notes()) != notes {
		t.Fatalf("refusing %+v changed the game", bad)
	}
}

func allKnown(setup *game.Setup) bool {
	return !slices.ContainsFunc(slices.Concat(setup.Teams[0].Roster, setup.Teams[1].Roster), func(e game.Entrant) bool {
		return slices.Contains(e.Card.Ratings[:], card.Unknown)
	})
}
