package rehearsal

import (
	"slices"
	"testing"

	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/sim"
	"groundrules/internal/systems"
)

func TestMeetingsAddUpToWhatWasPlayedHoweverManyWorkersPlayedIt(t *testing.T) {
	rules, err := systems.Load(systems.Default)
	if err != nil {
		t.Fatal(err)
	}
	set := *cardmaker.Invented(card.ThreeD6)
	set.Games = 12
	watch := func(workers int) ([]cardmaker.Meeting, *sim.Result) {
		met := newMeetings(&set)
		played, err := sim.Run(t.Context(), sim.Options{Rules: rules, Set: &set, Seasons: 3, Workers: workers, Watch: met.watch})
		if err != nil {
			t.Fatal(err)
		}
		return met.list(), played
	}
	list, played := watch(1)
	if other, _ := watch(3); !slices.Equal(list, other) {
		t.Error("three workers saw other meetings than one")
	}
	var rolls, tired, freePasses int64
	for _, m := range list {
		rolls, tired, freePasses = rolls+int64(m.Rolls), tired+int64(m.Tired), freePasses+int64(m.FreePasses)
		if !slices.ContainsFunc(set.Clubs[m.Defence].Roster, func(c card.Copy) bool { return c.Card == set.Cards[m.Pitcher] }) {
			t.Fatalf("%+v: the pitcher is not with the club in the field", m)
		}
	}
	l := played.League
	if bunts := l.PA - l.IBB - rolls; freePasses != l.IBB || bunts < l.SH || bunts > 2*l.SH || tired == 0 || tired > rolls/5 {
		t.Errorf("%d rolls, %d of them tired, and %d intentional walks, for %+v", rolls, tired, freePasses, l)
	}
}
