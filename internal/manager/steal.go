package manager

import (
	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

// stealScale turns a runner's steals for each time on first into steals for each chance, once blocked bases, lopsided
// scores and poor odds are counted out. Third is stolen far less often than second.
var stealScale = [...]float32{baseball.First: 1.38, baseball.Second: 0.25}

// steal sends the lead runner often enough to make his real number of steals, if the odds are near his era's.
func (d *dugout) steal() bool {
	base := baseball.Second
	if d.On[base] == baseball.Nobody {
		base = baseball.First
	}
	runner, lead := d.On[base], d.lead()
	if runner == baseball.Nobody || d.On[base+1] != baseball.Nobody || !within(lead, -4, 5) {
		return false
	}
	if lead < -1 && d.inningsLeft() == 0 { // one base is no use to them
		return false
	}
	wanted := stealScale[base] * d.scout(d.view.Card(runner), new(report)).steals
	if base == baseball.Second && d.Outs != 1 {
		wanted /= 2
	}
	move := game.Move{Kind: game.Lead, Base: base}
	if wanted > 0 && !d.TriedLead.Has(runner) && d.mayRepeat(move) {
		odds := d.view.Odds(move)
		made := safe(odds) * float32(odds.Lead) / 36
		return safe(odds) >= d.poorestOdds() && odds.Lead > odds.PickedOff && d.luck(toSteal)*made < wanted && d.call(move)
	}
	move.Kind = game.Steal
	return d.goesAsHeIs(move, wanted) && d.call(move)
}

func safe(odds game.Odds) float32 { return float32(odds.Safe) / 20 }

func (d *dugout) poorestOdds() float32 { return min(d.era.stealsMade-0.2, 0.5) }

// goesAsHeIs decides on a steal with no roll for a lead. Odds are slow to work out, so luck is asked first.
func (d *dugout) goesAsHeIs(move game.Move, wanted float32) bool {
	luck := d.luck(toSteal)
	switch {
	case d.TriedLead.Has(d.On[move.Base]):
		return luck < wanted && d.mayRepeat(move) && safe(d.view.Odds(move)) >= d.era.stealsMade
	case d.view.Rationed(game.Steal):
		eager := luck < 4*wanted || d.inningsLeft() < lateInnings
		return d.mayRepeat(move) && d.stealGain(move.Base, d.view.Odds(move)) > -nearlyEven*one(eager)
	case luck*d.poorestOdds() >= wanted || !d.mayRepeat(move):
		return false
	}
	chance := safe(d.view.Odds(move))
	return chance >= d.poorestOdds() && luck*chance < wanted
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
