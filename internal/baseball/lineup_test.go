package baseball

import "testing"

// In these lineups a starter's number is his position, and the bench begins at 11.
// Without a DH, number n bats in slot n-1. With one, the DH takes the pitcher's slot, 0.
func man(number int) Player { return PlayerAt(Home, number-1) }

func startWithoutDH(s *State, side Side) {
	for i := range 9 {
		s.Apply(&Event{Kind: Started, Player: PlayerAt(side, i), Slot: uint8(i), Position: Position(i + 1)})
	}
}

func lineupWith(dh int) State {
	s := State{Batting: Home}
	if dh == 0 {
		startWithoutDH(&s, Home)
		return s
	}
	s.Apply(&Event{Kind: Started, Player: man(dh), Position: DesignatedHitter})
	for n := 2; n <= 9; n++ {
		s.Apply(&Event{Kind: Started, Player: man(n), Slot: uint8(n - 1), Position: Position(n)})
	}
	s.Apply(&Event{Kind: Started, Player: man(1), Slot: NoSlot, Position: Pitcher})
	return s
}

type move struct {
	number   int
	slot     uint8
	position Position
}

func TestEverySubstitutionLeavesTheRightLineup(t *testing.T) {
	const noDH, twoWay, withDH = 0, 1, 10
	type at = map[Position]int
	type batting = map[int]int
	for _, c := range []struct {
		name     string
		dh       int
		moves    []move
		fielders at      // those that change; 0 is nobody
		order    batting // likewise, by slot
	}{
		{"a pinch hitter leaves the position open", noDH, []move{{11, 5, PinchHitter}}, at{6: 0}, batting{5: 11}},
		{"a pinch hitter stays in", noDH, []move{{11, 5, PinchHitter}, {11, 5, 6}}, at{6: 11}, batting{5: 11}},
		{"the reliever takes the slot of the pitcher's pinch hitter", noDH,
			[]move{{11, 0, PinchHitter}, {12, 0, Pitcher}}, at{1: 12}, batting{0: 12}},
		{"a double switch", noDH, []move{{11, 6, Pitcher}, {12, 0, 7}}, at{1: 11, 7: 12}, batting{0: 12, 6: 11}},
		{"a double switch with the fielder first", noDH, []move{{12, 0, 7}, {11, 6, Pitcher}}, at{1: 11, 7: 12}, batting{0: 12, 6: 11}},
		{"two fielders swap", noDH, []move{{6, 5, 4}, {4, 3, 6}}, at{4: 6, 6: 4}, nil},
		{"the pitcher and a fielder swap", noDH, []move{{7, 6, Pitcher}, {1, 0, 7}}, at{1: 7, 7: 1}, nil},
		{"a reliever leaves the DH alone", withDH, []move{{11, NoSlot, Pitcher}}, at{1: 11}, nil},
		{"whoever hits or runs for the DH is the DH", withDH,
			[]move{{11, 0, PinchHitter}, {12, 0, PinchRunner}}, at{10: 12}, batting{0: 12}},
		{"the DH takes the field and the pitcher bats", withDH,
			[]move{{10, 0, 7}, {1, 6, Pitcher}}, at{7: 10, 10: 0}, batting{6: 1}},
		{"a fielder on the mound ends the DH", withDH, []move{{7, 6, Pitcher}}, at{1: 7, 7: 0, 10: 0}, nil},
		{"a fielder on the mound keeps his slot", withDH, []move{{7, NoSlot, Pitcher}}, at{1: 7, 7: 0, 10: 0}, nil},
		{"a pitcher in the field leaves the mound and ends the DH", withDH, []move{{1, 6, 7}}, at{1: 0, 7: 1, 10: 0}, batting{6: 1}},
		{"a pinch hitter does not bring a lost DH back", withDH,
			[]move{{1, 6, 7}, {11, 0, PinchHitter}}, at{1: 0, 7: 1, 10: 0}, batting{0: 11, 6: 1}},
		{"a pitcher who hits for the DH ends it", withDH, []move{{1, 0, PinchHitter}}, at{10: 0}, batting{0: 1}},
		{"a two-way starter bats on after he is relieved", twoWay, []move{{11, NoSlot, Pitcher}}, at{1: 11, 10: 1}, nil},
		{"a two-way starter pitches on after he is hit for", twoWay, []move{{11, 0, PinchHitter}}, at{1: 1, 10: 11}, batting{0: 11}},
		{"a two-way starter in the field is neither pitcher nor DH", twoWay, []move{{1, 0, 9}}, at{1: 0, 9: 1, 10: 0}, nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := lineupWith(c.dh)
			want, got := s.Lineups[Home], &s.Lineups[Home]
			for _, m := range c.moves {
				s.Apply(&Event{Kind: Substituted, Player: man(m.number), Slot: m.slot, Position: m.position})
			}
			for position, number := range c.fielders {
				if want.Fielders[position] = man(number); number == 0 {
					want.Fielders[position] = Nobody
				}
			}
			if got.Fielders != want.Fielders {
				t.Errorf("the fielders are %v; want %v", got.Fielders, want.Fielders)
			}
			for slot, number := range c.order {
				want.Order[slot].Player = man(number)
			}
			for slot, spot := range want.Order {
				if got.Order[slot].Player != spot.Player {
					t.Errorf("slot %d has %d; want %d", slot, got.Order[slot].Player, spot.Player)
				}
			}
		})
	}
}

func TestAPinchRunnerTakesTheBaseAndTheSlot(t *testing.T) {
	s := lineupWith(0)
	s.On[Second] = man(2)
	s.Apply(&Event{Kind: Substituted, Player: man(11), Slot: 1, Position: PinchRunner})
	l := &s.Lineups[Home]
	if s.BaseOf(man(11)) != Second || !l.Has(man(11)) || l.Has(man(2)) || l.Open() != Catcher || !s.Played.Has(man(2)) {
		t.Errorf("the state is %+v", s)
	}
}

func TestNobodyIsInNoLineup(t *testing.T) {
	var l Lineup
	if l.SlotOf(Nobody) != NoSlot || l.PositionOf(Nobody) != NoPosition || l.Has(Nobody) {
		t.Error("an empty place was taken for a player")
	}
}
