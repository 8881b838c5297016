package baseball

import (
	"math/bits"

	"groundrules/internal/one"
)

// Spot is one place in the batting order.
type Spot struct {
	Player Player
	// Position is the last one played from this spot. A pinch hitter leaves it as it was, and open.
	Position Position
}

// Lineup is one side's batting order and fielders.
type Lineup struct {
	Order [9]Spot
	// Fielders is indexed by Position, up to the designated hitter. A two-way player is in it twice.
	Fielders [DesignatedHitter + 1]Player
	Up       uint8 // the slot that bats next
	// Present is everybody in Order or Fielders.
	Present Players
	manned  uint16 // a bit for each position with somebody at it
}

// SlotOf is where a player bats, or NoSlot.
func (l *Lineup) SlotOf(p Player) uint8 {
	for slot := range l.Order {
		if l.Order[slot].Player == p && p != Nobody {
			return uint8(slot)
		}
	}
	return NoSlot
}

// PositionOf is where a player is now, the mound first, or NoPosition.
func (l *Lineup) PositionOf(p Player) Position {
	for position := Pitcher; position <= DesignatedHitter && p != Nobody; position++ {
		if l.Fielders[position] == p {
			return position
		}
	}
	return NoPosition
}

// Idle is the men in the order who have no position, such as a pinch hitter.
func (l *Lineup) Idle() (idle Players) {
	for _, spot := range l.Order {
		idle.Put(spot.Player, true)
	}
	for _, p := range l.Fielders {
		idle.Put(p, false)
	}
	return idle
}

// Has reports whether a player is batting or fielding.
func (l *Lineup) Has(p Player) bool { return l.Present.Has(p) }

// HasDH reports whether somebody bats for the pitcher.
func (l *Lineup) HasDH() bool { return l.Fielders[DesignatedHitter] != Nobody }

// Open is the first position with nobody at it, or NoPosition.
func (l *Lineup) Open() Position {
	if open := Position(bits.TrailingZeros16(^(l.manned | 1))); open <= RightFielder {
		return open
	}
	return NoPosition
}

// muster works out again who is present, and where.
func (l *Lineup) muster(side Side) {
	present, manned := uint64(1)<<(l.Fielders[Pitcher]&MaxRoster), uint16(0)
	for slot := range l.Order {
		present |= 1 << (l.Order[slot].Player & MaxRoster)
	}
	for position := RightFielder; position >= Pitcher; position-- {
		manned = (manned | uint16(one.If(l.Fielders[position] != Nobody))) << 1
	}
	l.Present[side], l.manned = present&^(1<<Nobody), manned
}

// start seats a man in the starting lineup, where he displaces nobody.
func (l *Lineup) start(p Player, slot uint8, position Position) {
	l.seat(p, slot, position)
	l.Present.Put(p, true)
	if position.Fields() {
		l.manned |= 1 << position
	}
}

// seat puts a player at a slot and position, and returns whoever had the slot before.
func (l *Lineup) seat(p Player, slot uint8, position Position) Player {
	if slot == NoSlot {
		if slot = l.SlotOf(p); slot == NoSlot || p == l.Fielders[DesignatedHitter] {
			l.Fielders[Pitcher] = p
			return Nobody
		}
	}
	spot := &l.Order[slot]
	before, pitching := *spot, l.Fielders[Pitcher] == p
	inPlace := l.Fielders[before.Position] == before.Player
	if inPlace {
		l.Fielders[before.Position] = Nobody
	}
	spot.Player = p
	if position == PinchHitter || position == PinchRunner {
		switch {
		case pitching:
			position = Pitcher // he bats for himself from now on (5.11a10)
		case inPlace && before.Position == DesignatedHitter:
			position = DesignatedHitter // whoever bats or runs for the DH is the DH (5.11a4, 5.11a6)
		default:
			return before.Player
		}
	}
	if position == Pitcher || pitching && position != DesignatedHitter {
		// A pitcher who joins the order, or leaves the mound for the field, ends the DH (5.11a8, 5.11a14).
		l.Fielders[Pitcher], l.Fielders[DesignatedHitter] = Nobody, Nobody
	}
	spot.Position, l.Fielders[position] = position, p
	return before.Player
}
