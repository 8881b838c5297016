package manager

import (
	"math/bits"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// plannedLineup is the plan's lineup against a hand, as far as it can be had today. own is the computer's.
func (d *dugout) plannedLineup(own game.Lineup, hand card.Hand) game.Lineup {
	p := d.plan()
	if p == nil {
		return own
	}
	order := p.Lineups[hand]
	if len(order) == 0 {
		order = p.Lineups[1-hand]
	}
	if len(order) == 0 {
		return own
	}
	if lineup, sound := d.plannedField(own, order, hand); sound && d.view.LineupRefusal(d.side, lineup) == nil {
		return inOrder(lineup, order)
	}
	return inOrder(own, order)
}

// plannedField puts the plan's men at their positions, and fills the holes. It is not sound if that would leave a
// stand-in out of position.
func (d *dugout) plannedField(lineup game.Lineup, order []Batter, hand card.Hand) (_ game.Lineup, sound bool) {
	var holes positions
	var placed baseball.Players
	for slot, spot := range lineup.Order {
		i := slices.IndexFunc(order, func(b Batter) bool { return b.Position == spot.Position })
		switch {
		case spot.Position == baseball.Pitcher:
		case i >= 0 && d.canFill(order[i], lineup.Pitcher):
			lineup.Order[slot].Player = baseball.PlayerAt(d.side, order[i].Man)
			placed.Put(lineup.Order[slot].Player, true)
		case spot.Player != lineup.Pitcher:
			holes |= 1 << spot.Position
		}
	}
	var chart depthChart
	d.rankHitters(&chart, lineup.Pitcher, hand)
	spare := slices.DeleteFunc(chart.ranked(), func(man place) bool { return placed.Has(d.player(man)) })
	if len(spare) < bits.OnesCount16(uint16(holes)) {
		return lineup, false
	}
	f := d.takeTheField(holes, spare)
	for slot, spot := range lineup.Order {
		if holes&(1<<spot.Position) != 0 {
			standIn := d.player(spare[f.at[spot.Position]])
			if lineup.Order[slot].Player = standIn; !d.view.Card(standIn).Plays(spot.Position) {
				return lineup, false
			}
		}
	}
	return lineup, true
}

func (d *dugout) canFill(b Batter, pitcher baseball.Player) bool {
	if b.Man < 0 || b.Man >= len(d.team().Roster) {
		return false
	}
	p := baseball.PlayerAt(d.side, b.Man)
	if left, _ := d.view.Entrant(p).Room(game.StartingAt(b.Position)); left < turnsToStart {
		return false
	}
	return (p != pitcher || b.Position == baseball.DesignatedHitter && d.view.TwoWay(p)) && d.view.MayStart(p, b.Position)
}

// inOrder bats each man where the plan has him, and a stand-in where it has his position. The rest follow, and so
// does a pitcher who has to bat in an order written for a DH.
func inOrder(lineup game.Lineup, order []Batter) game.Lineup {
	slotOf := func(spot baseball.Spot) int {
		if i := slices.IndexFunc(order, func(b Batter) bool { return b.Man == spot.Player.Index() }); i >= 0 && spot.Position != baseball.Pitcher {
			return i
		}
		if i := slices.IndexFunc(order, func(b Batter) bool { return b.Position == spot.Position }); i >= 0 {
			return i
		}
		return len(order) + int(one(spot.Position == baseball.Pitcher))
	}
	slices.SortStableFunc(lineup.Order[:], func(a, b baseball.Spot) int { return slotOf(a) - slotOf(b) })
	return lineup
}
