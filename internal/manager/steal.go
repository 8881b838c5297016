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
	if !d.canSteal(base) || !within(d.lead, -4, 5) || d.plan().toSteal() == 0 || d.lastChance() {
		return false
	}
	runner, luck := d.On[base], d.luck(toSteal)
	report := d.on(runner)
	wanted := stealScale[base] * report.steals * d.plan().toSteal()
	if base == baseball.Second && d.Outs != 1 {
		wanted /= 2
	}
	// Odds are slow to work out, so luck is asked first whether he would go on the poorest.
	if luck*d.era.poorestOdds*report.leads >= wanted && !d.view.Rationed(game.Steal) {
		return false
	}
	move := game.Move{Kind: game.Lead, Base: base}
	if wanted > 0 && !d.TriedLead.Has(runner) && d.mayRepeat(move) {
		odds := d.view.Odds(move)
		made := safe(odds.Safe) * float32(odds.Lead) / 36
		return safe(odds.Safe) >= d.era.poorestOdds && odds.Lead > odds.PickedOff && luck*made < wanted && d.call(move)
	}
	move.Kind = game.Steal
	return d.goesAsHeIs(move, wanted, luck) && d.call(move)
}

// lastChance reports whether the side is behind in its last inning, with a stolen base no help to the tying run.
func (d *dugout) lastChance() bool {
	return d.inningsLeft == 0 && (d.lead < -1 || d.lead == -1 && d.Bases().Has(baseball.Third))
}

// canSteal reports whether there is a runner on a base, with the next one open.
func (d *dugout) canSteal(base baseball.Base) bool {
	return d.Bases().Has(base) && !d.Bases().Has(base+1)
}

func safe(faces int) float32 { return float32(faces) / 20 }

// goesAsHeIs decides on a steal with no roll for a lead.
func (d *dugout) goesAsHeIs(move game.Move, wanted, luck float32) bool {
	switch {
	case d.TriedLead.Has(d.On[move.Base]):
		return luck < wanted && d.mayRepeat(move) && safe(d.view.Odds(move).Safe) >= d.era.stealsMade
	case d.view.Rationed(game.Steal):
		eager := luck < 4*wanted || d.inningsLeft < lateInnings
		return d.stealGain(move.Base, d.view.Odds(move)) > -nearlyEven*one(eager) && d.mayRepeat(move)
	case luck*d.era.poorestOdds >= wanted || !d.mayRepeat(move):
		return false
	}
	chance := safe(d.view.Odds(move).Safe)
	return chance >= d.era.poorestOdds && luck*chance < wanted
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
