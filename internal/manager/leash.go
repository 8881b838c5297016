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

// The shape of a leash, fitted to seasons from the 1920s to the 2020s together.
const (
	// exitSpread is how widely the lengths of unfinished starts vary, in outs.
	exitSpread = 2.6
	// formSpread is how widely the square root of a start's trouble varies, for each unit of log odds.
	formSpread = 0.48
	// Slack makes up for judging a man again and again, when any one judgement ends his day.
	slackAtFirst, slackPerOut = -0.22, 0.025
)

// fit takes his average start in outs, the share that he finished, and his trouble for each out.
func (l *leash) fit(outs, finishes, trouble float32) {
	const finishedOuts = 26.3 // the losing visitors' complete game is eight innings
	finished := min(max(float64(finishes), 0.001), 0.97)
	exit := min(max((float64(outs)-finished*finishedOuts)/(1-finished), min(float64(outs), 14)), 22)
	for inning := range l {
		at := float64(3 * inning)
		unfinished := 1 / (1 + math.Exp((at+2.1-exit)/exitSpread)) * min(max(fullGame-3-at, 0)/6, 1)
		lasts := min(finished+(1-finished)*unfinished, 0.995)
		root := math.Sqrt(float64(trouble)*max(at, 1)) + formSpread*math.Log(lasts/(1-lasts)) + slackAtFirst + slackPerOut*at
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
	line, r := d.Scorer.Pitching(p), d.on(p)
	outs := int(line.Outs) + moreOuts
	trouble := troubleOf(int(line.R), int(line.H+line.BB-line.IBB))
	tired := one(d.Tired.Has(p) && (d.TiredForGood.Has(p) || d.view.Cold(p) == 0))
	if line.GS > 0 {
		return r.leash.after(outs) - trouble - tired + d.plan().patience()
	}
	stint := d.stint(p, r)
	if betweenInnings := moreOuts > 0 || d.InningBatters == 0; betweenInnings && outs > 0 && float32(outs)+1.5 > stint {
		return -1
	}
	return 1.8 + stint/2 - trouble - 2*tired
}

// stint is the outs that a reliever is meant to get today. It is more than his average, which counts the outings cut
// short by the end of the game, and more again when he comes in early.
func (d *dugout) stint(p baseball.Player, r *note) float32 {
	const cutShort = 0.12
	early := one(int(d.Outings[p].Entered)+3 < d.view.Innings())
	return r.reliefOuts*(1+cutShort*atLeast(0, r.reliefOuts-2.5))*(0.55+d.luckOf(p, toRelieve)) + 2*early
}
