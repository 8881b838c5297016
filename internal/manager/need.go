package manager

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

func (d *dugout) meetsNeed() bool {
	if d.view.Intact(d.side) {
		return false
	}
	need, pressing := d.view.Need(d.side)
	return pressing && d.call(d.meet(need))
}

// meet picks the man for a substitution that must be made.
func (d *dugout) meet(need game.Move) game.Move {
	switch need.Kind {
	case game.Relieve:
		return d.newPitcher(need)
	case game.PinchHit:
		return d.standIn(need, d.placeOf(d.Batter()))
	case game.PinchRun:
		return d.standIn(need, d.placeOf(d.On[need.Base]))
	default:
		return d.newFielder(need)
	}
}

// standIn prefers a man who is rated at the position, then any hitter, and among those the best bat.
func (d *dugout) standIn(need game.Move, at baseball.Position) game.Move {
	var chart depthChart
	for p := range d.spareMen().Of(d.side) {
		if c := d.view.Card(p); c.Hits {
			rated := one(at == baseball.Pitcher || c.Plays(at))
			chart.add(p.Index(), barred*rated+one(d.Played.Has(p))+d.bat(p, card.Right)+d.overdue(p))
		}
	}
	for _, man := range chart.ranked() {
		if need.Player = d.player(man); d.allows(need) {
			return need
		}
	}
	return d.view.WayOn(d.side, need)
}

// spareMen are the bench, and those in the order who have no position.
func (d *dugout) spareMen() baseball.Players { return d.view.Bench().With(d.Lineups[d.side].Idle()) }

// newFielder fills a position. With no spare man rated there, it moves a fielder over if one can be found for his place.
func (d *dugout) newFielder(need game.Move) game.Move {
	if move, placed := d.placeIdleMan(); placed {
		return move
	}
	move := d.standIn(need, need.Position)
	if d.view.Card(move.Player).Plays(need.Position) {
		return move
	}
	var covered positions
	for p := range d.spareMen().Of(d.side) {
		if e := d.view.Entrant(p); e.CannotBat == "" && !d.Hurt.Has(p) && !d.SentOff.Has(p) {
			covered |= rated(e)
		}
	}
	for covered &= theEight; covered != 0; covered &= covered - 1 {
		need.Player = d.Fielder(covered.first())
		if d.view.Card(need.Player).Plays(need.Position) && d.mayRepeat(need) {
			return need
		}
	}
	return move
}
