package baseball

import (
	"slices"
	"testing"
)

func TestAPlayMovesRunnersAndBringsUpTheNextBatter(t *testing.T) {
	s := homeUp(0, Loaded, 0)
	batter, second := s.Batter(), s.On[Second]
	s.Apply(&Event{Kind: Played, Play: Play{Type: FieldersChoice, Runners: runners{safe(First), forceOut(Second, 6, 4), {}, safe(Plate)}}})
	if s.On != [4]Player{First: batter, Second: second} || s.Outs != 1 || s.Lead(Home) != 1 || s.Batter() != man(2) {
		t.Errorf("the state is %+v", s)
	}
}

func TestAStealKeepsTheBatterAndEndsOnlyThatRunnersHold(t *testing.T) {
	s := homeUp(0, onFirst|onSecond, 0)
	s.Apply(&Event{Kind: HoldSet, Base: First, Value: 1})
	s.Apply(&Event{Kind: HoldSet, Base: Second, Value: 1})
	s.Apply(&Event{Kind: Played, Play: Play{Type: Steal, Runners: runners{Second: safe(Third)}}})
	if s.Bases() != onFirst|onThird || s.Held != onFirst || s.Batter() != man(1) {
		t.Errorf("the state is %+v", s)
	}
}

func TestEachHalfInningStartsClean(t *testing.T) {
	var s State
	for half := range 4 {
		s.Outs, s.On[First], s.Held, s.Depth, s.OutfieldIn = 3, man(1), onFirst, InfieldIn, true
		s.Apply(&Event{Kind: HalfInning})
		if want := (State{Inning: int16(half/2 + 1), Batting: Side(half % 2)}); s != want {
			t.Fatalf("half %d began as %+v", half, s)
		}
	}
}

func TestARunnerIsForcedOnlyWithEveryBaseBehindHimFull(t *testing.T) {
	for bases, want := range map[Bases][]Base{
		0: {AtBat}, onSecond: {AtBat}, onFirst | onThird: {AtBat, First}, Loaded: {AtBat, First, Second, Third},
	} {
		got := slices.DeleteFunc([]Base{AtBat, First, Second, Third}, func(b Base) bool { return !bases.Forced(b) })
		if !slices.Equal(got, want) {
			t.Errorf("with %s, %v are forced; want %v", BasesNames[bases], got, want)
		}
	}
}

func TestASetOfPlayersKeepsTheSidesApart(t *testing.T) {
	var set Players
	last := PlayerAt(Home, MaxRoster-1)
	for _, p := range []Player{last, PlayerAt(Away, 0), man(1), man(2)} {
		set.Put(p, true)
	}
	set.Put(man(2), false)
	if got := slices.Collect(set.Of(Home)); !slices.Equal(got, []Player{man(1), last}) || set.Count(Away) != 1 {
		t.Errorf("the home side is %v in %v", got, set)
	}
	if last.Side() != Home || last.Index() != MaxRoster-1 {
		t.Errorf("the last home player is %s number %d", last.Side(), last.Index())
	}
}

func TestARelaySkipsAThrowToOneself(t *testing.T) {
	if r := RelayOf(6, 6, 3); r.String() != "6-3" || r.Putout() != FirstBaseman {
		t.Errorf("the relay is %s", r)
	}
}
