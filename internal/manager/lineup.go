package manager

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// Lineup picks the starting pitcher, the men behind him and their order.
func (m *Manager) Lineup(v game.View, side baseball.Side) game.Lineup {
	d := m.dugout(v, side, v.InningsLeft(), m.notesOn(v)).inStyle()
	return d.lineup(d.starter(), d.handToFace())
}

func (d *dugout) lineup(pitcher baseball.Player, hand card.Hand) game.Lineup {
	v, side := d.view, d.side
	wanted, count := theEight, 8
	var order [9]hitter
	switch {
	case !v.DH():
		order[8].Spot = baseball.Spot{Player: pitcher, Position: baseball.Pitcher}
	case v.Card(pitcher).Hits && v.TwoWay(pitcher) && v.MayStart(pitcher, baseball.DesignatedHitter):
		order[8], count = d.hitter(pitcher, baseball.DesignatedHitter, hand), 9
	default:
		wanted, count = theEight|theDH, 9
	}

	var chart depthChart
	d.rankHitters(&chart, pitcher, hand)
	f := d.takeTheField(wanted, chart.ranked())
	for slot := 0; wanted != 0; slot, wanted = slot+1, wanted&(wanted-1) {
		at := wanted.first()
		order[slot] = d.hitter(baseball.PlayerAt(side, int(chart.places[f.at[at]].index)), at, hand)
	}
	if d.study != nil {
		arrange(order[:count], &orderToWin)
	} else {
		arrange(order[:count], &traditionalOrder)
	}

	lineup := game.Lineup{Pitcher: pitcher}
	for slot := range order {
		lineup.Order[slot] = order[slot].Spot
	}
	return d.plannedLineup(lineup, hand)
}

func (d *dugout) rota() rota {
	r := d.rotaAt(d.view.Setup(), d.side)
	r.toWin = d.study != nil
	return r
}

// starter is the pitcher whose turn it is, among those whom the rules let start if there are any.
func (d *dugout) starter() baseball.Player {
	if named := d.view.Starter(d.side); named != baseball.Nobody {
		return named
	}
	var refused baseball.Players
	first := d.nextToStart(refused)
	for p := first; p != baseball.Nobody; p = d.nextToStart(refused) {
		if left, _ := d.view.Entrant(p).Room(game.Starting); left > 0 && d.view.MayStart(p, baseball.Pitcher) {
			return p
		}
		refused.Put(p, true)
	}
	return first
}

// nextToStart is the man with the best claim among those who can pitch today and have not been refused, or Nobody.
func (d *dugout) nextToStart(refused baseball.Players) baseball.Player {
	best, most := baseball.Nobody, float32(0)
	for p := range d.view.Pitchers().Without(refused).Of(d.side) {
		e, claim := d.view.Entrant(p), d.on(p).start
		if d.study != nil {
			claim = d.rota().toStart(e)
		}
		if claim = d.plan().toStart(p.Index(), e, claim); best == baseball.Nobody || claim > most {
			best, most = p, claim
		}
	}
	if best != baseball.Nobody {
		return best
	}
	for i, e := range d.team().Roster { // a hitter, then
		if p := baseball.PlayerAt(d.side, i); e.CannotPitch == "" && !refused.Has(p) {
			return p
		}
	}
	return baseball.Nobody
}

// handToFace is the other starter's. The visitors hand in their card first, and go by whose turn it is.
func (d *dugout) handToFace() card.Hand {
	p := d.view.Starter(d.side.Other())
	if p == baseball.Nobody {
		other := d.dugout(d.view, d.side.Other(), d.inningsLeft, d.notes).inStyle()
		p = other.starter()
	}
	return d.view.Card(p).Throws
}

func (d *dugout) rankHitters(chart *depthChart, pitcher baseball.Player, hand card.Hand) {
	r, roster := d.rota(), d.team().Roster
	for i := range roster {
		switch e := &roster[i]; {
		case e.CannotBat != "" || i == pitcher.Index():
		case e.Card.Hits:
			bat := d.on(baseball.PlayerAt(d.side, i)).bat
			chart.add(i, r.toBat(e, bat[hand]-overall(bat)))
		default:
			chart.add(i, -100*barred)
		}
	}
}

// takeTheField asks less and less of a man until every position is filled. It breaks a limit only where no
// arrangement keeps it, as the rules require.
func (d *dugout) takeTheField(wanted positions, men []place) field {
	r, roster, f := d.rota(), d.team().Roster, field{open: wanted}
	legal := func(index int, among positions) (set positions) {
		if !d.view.LimitsStarters() {
			return among & wanted
		}
		for among &= wanted; among != 0; among &= among - 1 {
			if d.view.MayStart(baseball.PlayerAt(d.side, index), among.first()) {
				set |= 1 << among.first()
			}
		}
		return set
	}
	f.fill(men, func(i int) positions { return legal(i, affordable(&roster[i], r.usual(&roster[i]))) })
	f.fill(men, func(i int) positions { return legal(i, affordable(&roster[i], rated(&roster[i]))) })
	f.fill(men, func(i int) positions { return legal(i, affordable(&roster[i], wanted)) })
	if r.toWin {
		f.settle(wanted&^f.open, men, roster, byGlove)
	} else {
		f.settle(wanted&^f.open, men, roster, atHome)
	}
	for _, thrifty := range [...]bool{true, false} {
		for rank := 0; rank < len(men) && f.open != 0; rank++ {
			if !f.has(rank) && (!thrifty || affordable(&roster[men[rank].index], f.open) == f.open) {
				f.can[rank] = f.open
				f.place(uint8(rank), new(positions))
			}
		}
	}
	return f
}

// hitter is a man waiting for his place in the order.
type hitter struct {
	baseball.Spot
	bat, table float32
}

func (d *dugout) hitter(p baseball.Player, at baseball.Position, hand card.Hand) hitter {
	r := d.on(p)
	return hitter{baseball.Spot{Player: p, Position: at}, r.bat[hand], r.table}
}

// wants are the slots of a batting order as they are filled, each with how much it cares for a bat and for table-setting.
type wants [9]struct {
	slot       int
	bat, table float32
}

var (
	// traditionalOrder has the best bat third, the best slugger fourth, and two table-setters ahead of them.
	traditionalOrder = wants{{2, 1, 0}, {0, 0.2, 1}, {3, 1, -0.3}, {1, 0.4, 1}, {4, 1, 0}, {5, 1, 0}, {6, 1, 0}, {7, 1, 0}, {8, 1, 0}}
	// orderToWin has the three best second, fourth and first, since the third man so often comes up with two out and none on.
	orderToWin = wants{{1, 1, 0}, {3, 1, -0.4}, {0, 1, 0.6}, {2, 1, -0.2}, {4, 1, 0}, {5, 1, 0}, {6, 1, 0}, {7, 1, 0}, {8, 1, 0}}
)

func arrange(order []hitter, wants *wants) {
	var waiting [9]hitter
	left := waiting[:copy(waiting[:], order)]
	for _, want := range wants[:len(order)] {
		best, most := 0, float32(-barred)
		for i := range left {
			if fit := want.bat*left[i].bat + want.table*left[i].table; fit > most {
				best, most = i, fit
			}
		}
		order[want.slot], left[best] = left[best], left[len(left)-1]
		left = left[:len(left)-1]
	}
}
