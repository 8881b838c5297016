package manager

import (
	"math"

	"groundrules/internal/baseball"
)

const fullGame = 27

// troubleOf weighs how badly an outing has gone, in runs.
func troubleOf(runs, baserunners int) float32 { return float32(runs) + 0.35*float32(baserunners) }

// leash is how much trouble a starter may be in and go on, as each inning begins. It is set so that he lasts as long,
// and finishes as often, as he really did, and so that it is his good days on which he does.
type leash [fullGame/3 + 1]float32

var (
	// exitSpread is how widely the lengths of unfinished starts vary, in outs.
	exitSpread = 2.6
	// formSpread is how widely the square root of a start's trouble varies, for each unit of log odds.
	formSpread = 0.43
	// slack makes up for judging him again and again, when any one judgement ends his day.
	slack     = 0.05
	lateSlack = 0.0
	exitShift = 0.0
)

// fit takes his average start in outs, the share that he finished, and his trouble for each out.
func (l *leash) fit(outs, finishes, trouble float32) {
	const finishedOuts = 26.3 // the losing visitors' complete game is eight innings
	finished := min(max(float64(finishes), 0.001), 0.97)
	exit := min(max((float64(outs)-finished*finishedOuts)/(1-finished), min(float64(outs), 14)), 22) + exitShift
	for inning := range l {
		at := float64(3 * inning)
		unfinished := 1 / (1 + math.Exp((at+1.5-exit)/exitSpread)) * min(max(fullGame-3-at, 0)/6, 1)
		lasts := min(finished+(1-finished)*unfinished, 0.995)
		root := math.Sqrt(float64(trouble)*max(at, 1)) + formSpread*math.Log(lasts/(1-lasts)) + slack + lateSlack*at/24
		l[inning] = float32(root * math.Abs(root))
	}
}

// after is the leash with so many outs made. Past a full game it shortens by a run an inning.
func (l *leash) after(outs int) float32 {
	if outs >= fullGame {
		return l[len(l)-1] - float32(outs-fullGame+3)/3
	}
	inning := outs / 3
	return l[inning] + (l[inning+1]-l[inning])*float32(outs%3)/3
}

// rope is how much more trouble a pitcher can stand once he has so many more outs. Below 0, he should come out.
func (d *dugout) rope(p baseball.Player, moreOuts int) float32 {
	line, r := d.Scorer.Pitching(p), d.scout(d.view.Card(p), new(report))
	outs := int(line.Outs) + moreOuts
	trouble := troubleOf(int(line.R), int(line.H+line.BB-line.IBB))
	tired := one(d.TiredForGood.Has(p))
	if line.GS > 0 {
		return r.leash.after(outs) - trouble - tired
	}
	// A reliever is good for his usual outing, give or take, and longer while a lost game has innings to be eaten.
	stint := r.reliefOuts * (0.65 + d.luckOf(p, toRelieve))
	if d.inningsLeft() > 3 {
		stint += 2
	}
	if outs%3 == 0 || d.Outs == 0 && d.InningBatters == 0 || moreOuts > 0 {
		if float32(outs)+1.5 > stint && outs > 0 {
			return -1
		}
	}
	return 2.2 + stint/4 - trouble - 2*tired
}
