package manager

import (
	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

// doubt is what a tactic must gain, in runs at the usual leverage, to be more than the error in its figures.
const doubt = 0.015

func (d *dugout) attackToWin() game.Move {
	plain := d.view.Plain(d.side)
	switch {
	case !plain && d.meetsNeed():
	case d.view.Imaginary():
		return game.Move{Kind: game.Swing}
	case !plain && d.workBullpen():
	case !d.PlayOn && d.goToBench():
	case d.Bases() != 0 && (d.stealToWin() || d.putPlayOn()):
	case !plain && d.callOffer(game.Swing):
	default:
		return game.Move{Kind: game.Swing}
	}
	return d.move
}

func (d *dugout) defendToWin() game.Move {
	plain := d.view.Plain(d.side)
	switch {
	case !d.PlayOn && (d.relieveToWin() || d.goToBench()):
	case !plain && d.workBullpen():
	case d.inScoringPosition() && d.walkToWin():
	case (d.Bases() != 0 || d.Depth != baseball.Back || d.OutfieldIn) && d.position():
	case !plain && d.callOffer(game.Ready):
	default:
		return readyToPitch
	}
	return d.move
}

// enough is what a tactic must gain here, for a manager whose plan makes him so eager for it.
func (d *dugout) enough(eagerness float32) float32 {
	const least = 0.001
	return least + doubt*(2-eagerness)*d.stakes().leverage(d.now())
}

// stealToWin rolls for a lead first where it can, since a runner who misses one may still go.
func (d *dugout) stealToWin() bool {
	eagerness := d.plan().toSteal()
	for base := baseball.Third; base >= baseball.First && eagerness > 0; base-- {
		if !d.canSteal(base) {
			continue
		}
		a, cost := d.attempt(base), d.enough(eagerness)/2
		for kind := game.Lead; kind <= game.Steal; kind++ {
			if move := (game.Move{Kind: kind, Base: base}); a.gain(kind, d.view.Odds(move), cost) > 0 && d.mayRepeat(move) {
				return d.call(move)
			}
		}
	}
	return false
}

// attempt is what the side at bat gains by each way that a steal can end.
type attempt struct{ stolen, caught float32 }

func (d *dugout) attempt(from baseball.Base) attempt {
	o, now := d.outlookWith(d.Batter()), d.now()
	gone := now.Bases &^ baseball.Bases(0).With(from)
	stolen := game.Prospect{Bases: gone, Outs: now.Outs, Runs: 1}
	if from < baseball.Third {
		stolen.Bases, stolen.Runs = gone.With(from+1), 0
	}
	stays := o.of(now)
	return attempt{o.of(stolen) - stays, o.of(game.Prospect{Bases: gone, Outs: now.Outs + 1}) - stays}
}

// gain is what a Lead or a Steal is worth, less a cost for each time that he goes.
func (a attempt) gain(kind game.MoveKind, odds game.Odds, cost float32) float32 {
	gain := safe(odds.Safe)*a.stolen + safe(odds.Out)*a.caught - cost
	if kind == game.Lead {
		return (float32(odds.Lead)*gain + float32(odds.PickedOff)*a.caught) / 36
	}
	return gain
}

// putPlayOn bunts, squeezes or hits and runs, if the drills show one to be better than this batter's swing.
func (d *dugout) putPlayOn() bool {
	var o outlook
	var swing, most float32
	for kind := game.Bunt; kind <= game.HitAndRun; kind++ {
		move, eagerness := game.Move{Kind: kind}, float32(1)
		if kind != game.HitAndRun {
			eagerness = d.plan().toBunt()
		}
		if eagerness == 0 || !d.mayRepeat(move) {
			continue
		}
		if dr := d.study.drillOf(d.now(), kind, d.view.Odds(move).Grade); dr.trials >= fewestTrials {
			if o.half == nil {
				o = d.outlookWith(d.due(d.side, 1))
				swing = d.swing(&o)
			}
			if gain := dr.worth(&o) - swing - 2*d.enough(eagerness); gain > most {
				d.move, most = move, gain
			}
		}
	}
	return most > 0
}

func (d *dugout) walkToWin() bool {
	move := game.Move{Kind: game.IntentionalWalk}
	return d.Pitcher() != baseball.Nobody && (!d.Bases().Has(baseball.First) || d.inningsLeft == 0) && d.walkGain() > d.enough(1) && d.allows(move) && d.call(move)
}

// walkGain is what an intentional walk is worth to the defence.
func (d *dugout) walkGain() float32 {
	o, now := d.outlookWith(d.due(d.Batting, 1)), d.now()
	return d.swing(&o) - o.of(onward[now.Outs][now.Bases][walk][0])
}

func (d *dugout) depthToWin() baseball.Depth {
	if d.infieldInGain() > d.enough(1)/2 {
		return baseball.InfieldIn
	}
	return baseball.Back
}

// infieldInGain is what it is worth to the defence to be in rather than back.
func (d *dugout) infieldInGain() float32 {
	o, now := d.outlookWith(d.due(d.Batting, 1)), d.now()
	pair := &d.study.drills[now.Outs][now.Bases]
	return pair.back.worth(&o) - pair.in.worth(&o)
}

// holdGain is what it is worth to the defence to hold a runner: the steal that it spoils, less the hole that it opens.
func (d *dugout) holdGain(base baseball.Base) float32 {
	const atTheHole, runsThrough = 0.4, 0.9
	a := d.attempt(base)
	threat := func(held baseball.Bases) (most float32) {
		for kind := game.Lead; kind <= game.Steal && d.canSteal(base); kind++ {
			most = atLeast(most, a.gain(kind, d.view.OddsIf(held, game.Move{Kind: kind, Base: base}), 0))
		}
		return most
	}
	bat, arm, _ := d.facing(d.Batter(), d.Pitcher())
	gain := -atTheHole * runsThrough * (bat.plus + arm.plus) / 2 * d.stakes().leverage(d.now())
	if free := threat(0); free > 0 {
		gain += free - threat(baseball.Bases(0).With(base))
	}
	return gain
}
