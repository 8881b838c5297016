package manager

import (
	"math/bits"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

// positions is a set of them.
type positions uint16

const (
	theEight positions = 1<<baseball.DesignatedHitter - 1<<baseball.Catcher
	theDH    positions = 1 << baseball.DesignatedHitter
)

func (s positions) first() baseball.Position {
	return baseball.Position(bits.TrailingZeros16(uint16(s)))
}

// field places men at positions. Taking them in order of their claims, and moving those already placed whenever that
// makes room, gives the field with the best claims that can be made.
type field struct {
	open positions
	// at holds each position's man, and can is where each man may go. Both know him by his rank on the depth chart.
	at  [baseball.DesignatedHitter + 1]uint8
	can [len(depthChart{}.places)]positions
	// placed has a bit for each rank.
	placed uint64
}

// fill places whom it can, letting each man also play the positions that more gives him.
func (f *field) fill(men []place, more func(index int) positions) {
	if f.open == 0 {
		return
	}
	for rank, man := range men {
		if f.has(rank) {
			f.can[rank] |= more(int(man.index))
		}
	}
	for rank := 0; rank < len(men) && f.open != 0; rank++ {
		if !f.has(rank) {
			f.can[rank] |= more(int(men[rank].index))
			f.place(uint8(rank), new(positions))
		}
	}
}

func (f *field) has(rank int) bool { return f.placed>>rank&1 != 0 }

func (f *field) place(rank uint8, tried *positions) bool {
	if free := f.can[rank] & f.open; free != 0 {
		f.at[free.first()] = rank
		f.open &^= 1 << free.first()
		f.placed |= 1 << rank
		return true
	}
	for f.can[rank]&^*tried != 0 {
		at := (f.can[rank] &^ *tried).first()
		if *tried |= 1 << at; f.place(f.at[at], tried) {
			f.at[at] = rank
			f.placed |= 1 << rank
			return true
		}
	}
	return false
}

// settle swaps pairs of men wherever that makes them belong better.
func (f *field) settle(filled positions, men []place, roster []game.Entrant, belongs func(*game.Entrant, baseball.Position) int) {
	for rest := filled; rest != 0; rest &= rest - 1 {
		a := rest.first()
		for others := f.can[f.at[a]] & filled &^ (1 << a); others != 0; others &= others - 1 {
			b := others.first()
			if f.can[f.at[b]]>>a&1 == 0 || f.can[f.at[a]]>>b&1 == 0 {
				continue
			}
			his, other := &roster[men[f.at[a]].index], &roster[men[f.at[b]].index]
			if belongs(his, b)+belongs(other, a) > belongs(his, a)+belongs(other, b) {
				f.at[a], f.at[b] = f.at[b], f.at[a]
			}
		}
	}
}

// atHome says how much a man belongs at a position: his real games there, and then his card.
func atHome(e *game.Entrant, at baseball.Position) int {
	switch {
	case !e.Card.Plays(at):
		return -barred
	case len(e.Card.Positions) > 0 && e.Card.Positions[0] == at:
		return e.Share.Games[at] + 1
	}
	return e.Share.Games[at]
}

// rated is where a man's card lets him play.
func rated(e *game.Entrant) positions {
	if !e.Card.Hits {
		return 0
	}
	set := theDH
	for _, at := range e.Card.Positions {
		set |= 1 << at
	}
	return set
}

// usual is where a man would be seen today: his main position, and any other on some days, the more the more he
// really played there. Every hitter is a usual DH.
func (r rota) usual(e *game.Entrant) positions {
	if len(e.Card.Positions) < 2 {
		return rated(e)
	}
	main := e.Card.Positions[0]
	set, enough := theDH|1<<main, float32(e.Share.Games[main])/2
	if r.season {
		enough *= fraction(uint64(r.day)<<16 | uint64(e.Share.PA))
	}
	for _, at := range e.Card.Positions[1:] {
		if float32(e.Share.Games[at]) >= enough {
			set |= 1 << at
		}
	}
	return set
}
