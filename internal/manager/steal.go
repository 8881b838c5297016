package manager

import (
	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

// stealScale turns a runner's steals for each time on first into steals for each chance, once blocked bases, lopsided
// scores and poor odds are counted out. Third is stolen far less often than second.
var stealScale = [...]float32{baseball.First: 1.38, baseball.Second: 0.25}

// steal sends the lead runner often enough to make his real number of steals, if the odds are near his era's.
func (d *dugout) steal() (game.Move, bool) {
	base := baseball.Second
	if d.On[base] == baseball.Nobody {
		base = baseball.First
	}
	runner, lead := d.On[base], d.lead()
	if runner == baseball.Nobody || d.On[base+1] != baseball.Nobody || !within(lead, -4, 5) {
		return game.Move{}, false
	}
	rationed := d.view.Rationed(game.Steal)
	wanted := stealScale[base] * d.scout(d.view.Card(runner), new(report)).steals
	if base == baseball.Second && d.Outs != 1 {
		wanted /= 2
	}
	if lead < -1 && d.inningsLeft() == 0 || wanted == 0 && !rationed {
		return game.Move{}, false
	}

	luck := d.luck(toSteal)
	move, poorest := game.Move{Kind: game.Lead, Base: base}, min(d.era.stealsMade-0.2, 0.5)
	if !d.TriedLead.Has(runner) && d.mayRepeat(move) {
		odds := d.view.Odds(move)
		safe := float32(odds.Safe) / 20
		return move, safe >= poorest && odds.Lead > odds.PickedOff && luck*safe*float32(odds.Lead)/36 < wanted
	}
	if move.Kind = game.Steal; !d.mayRepeat(move) {
		return move, false
	}
	odds := d.view.Odds(move)
	safe := float32(odds.Safe) / 20
	switch {
	case d.TriedLead.Has(runner):
		return move, safe >= d.era.stealsMade && luck < wanted
	case rationed:
		return move, d.stealGain(base, odds) > -nearlyEven*one(luck < 4*wanted || d.inningsLeft() < lateInnings)
	}
	return move, safe >= poorest && luck*safe < wanted
}

// nearlyEven is what a steal may seem to lose, in runs, and still be worth one of a few uses that would go to waste.
const nearlyEven = 0.04

// stealGain is what a try is worth.
func (d *dugout) stealGain(base baseball.Base, odds game.Odds) float32 {
	s, stays := d.stakes(), game.Prospect{Bases: d.Bases(), Outs: d.Outs}
	gone := d.Bases() &^ baseball.Bases(0).With(base)
	return s.worthOfThrow(&game.Option{
		Odds: odds, IfBack: stays,
		IfSafe: game.Prospect{Bases: gone.With(base + 1), Outs: d.Outs}, IfOut: game.Prospect{Bases: gone, Outs: d.Outs + 1},
	}) - s.worth(stays)
}
