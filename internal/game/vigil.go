package game

import (
	"math"

	"groundrules/internal/baseball"
	"groundrules/internal/formula"
	"groundrules/internal/one"
	"groundrules/internal/rules"
	"groundrules/internal/scoring"
)

// news is what may have happened since a pitcher was last checked. A limit that failed on a test which none of it can
// affect is not checked again.
type news uint8

const (
	anything   news = 1 << iota // always set
	newTraffic                  // his Outing or the inning has changed
	newCount                    // a counter has been set
	newMan                      // he, or a rating of his, is not the same; nothing is deaf to this

	allButNewMan = anything | newTraffic | newCount
)

// maxWatched is the most limits that a rulebook may put on the pitcher's standing.
const maxWatched = 64

// vigil is what was found when a side's pitcher was last checked. It only saves work: the zero value checks everything.
type vigil struct {
	// Each has a bit for every limit that is waiting for that news.
	forAnything, forTraffic, forCounts uint64
	// forGauge is the limits that cannot be reached before a gauge of his line reads its alarm.
	forGauge [gaugeCount]uint64
	alarm    [gaugeCount]int16

	pitcher baseball.Player
	news    news
	changes uint16 // of his Outing
}

// gauge is a total in a pitcher's line, which only ever rises.
type gauge uint8

const (
	outsGauge gauge = iota
	runnersGauge
	runsGauge
	gaugeCount
)

func (k gauge) read(line *scoring.Pitching) int16 {
	switch k {
	case outsGauge:
		return line.Outs
	case runnersGauge:
		return line.H + line.BB
	default:
		return line.R
	}
}

// gauges lists the sums of his facts that rise no faster than a gauge does.
var gauges = map[string]gauge{
	"outs_recorded": outsGauge,
	"hits_allowed":  runnersGauge, "runners_this_inning": runnersGauge, "runners_this_inning+runners_last_inning": runnersGauge,
	"runs_allowed": runsGauge, "runs_this_inning": runsGauge, "runs_this_inning+runs_last_inning": runsGauge,
}

// wait is what must happen before a failing test can pass.
type wait struct {
	deafTo news
	// A test such as runs_allowed >= 5 has a shortfall, which its gauge must rise by first.
	gauge     gauge
	shortfall reckoner
	// least is what the gauge must read at the very least, if the test's bound is a constant.
	least int16
}

func (r *Rules) waitFor(test *formula.Expr) wait {
	w := wait{deafTo: r.deafness(test)}
	if test.Op != formula.Ge && test.Op != formula.Gt || r.deafness(test.Args[1]) != allButNewMan {
		return w
	}
	if f := r.System.lexicon.facts[spell(test.Args[0])]; f.falls {
		w.deafTo = r.deafnessOfSettings(f.restsOn)
	}
	if k, gauged := gauges[spell(test.Args[0])]; gauged {
		bound := formula.Plus(test.Args[1], formula.Literal(formula.Number, one.If(test.Op == formula.Gt)))
		w.gauge, w.shortfall = k, r.Formula(formula.Minus(bound, test.Args[0]))
		if least, constant := bound.Constant(); constant {
			w.least = narrow(least)
		}
	}
	return w
}

// dormant reports whether a pitcher has not yet done enough for a limit's first test to pass.
func (l *limit) dormant(line *scoring.Pitching) bool {
	return l.waits[0].gauge.read(line) < l.waits[0].least
}

// learnOpening sets the alarms that are the same for every pitcher. The other limits are checked as he comes in.
func (r *Rules) learnOpening() {
	v := vigil{alarm: [gaugeCount]int16{math.MaxInt16, math.MaxInt16, math.MaxInt16}}
	for i, l := range r.moments[whilePitching].limits {
		if w := &l.waits[0]; w.least > 0 {
			v.setAlarm(1<<i, w.gauge, int(w.least))
		} else {
			v.forAnything |= 1 << i
		}
	}
	r.opening = v
}

// spell writes out a sum of the pitcher's facts, with a question mark for any other part.
func spell(e *formula.Expr) string {
	switch {
	case e.Op == formula.Add:
		return spell(e.Args[0]) + "+" + spell(e.Args[1])
	case e.Op == formula.Fact && (e.Subject == "player" || e.Subject == "pitcher"):
		return e.Name
	}
	return "?"
}

// deafness is the news that cannot change a formula about the pitcher.
func (r *Rules) deafness(e *formula.Expr) news {
	deaf := allButNewMan
	switch counter := r.counterNamed(e.Name); {
	case e.Op == formula.Count || (e.Op == formula.Fact && e.Subject != "" && e.Subject != "player" && e.Subject != "pitcher"):
		return 0
	case e.Op == formula.Fact && counter >= 0 && r.Book.Counters[counter].Per >= rules.PerGame:
		return anything | newTraffic
	case e.Op == formula.Fact:
		return r.System.lexicon.facts[e.Name].deafTo
	}
	for _, arg := range e.Args {
		deaf &= r.deafness(arg)
	}
	return deaf
}

func (r *Rules) deafnessOfSettings(settings []Number) news {
	deaf := allButNewMan
	for _, n := range settings {
		for _, t := range r.Book.Settings[n] {
			e := asFormula(t.Value)
			if e == nil {
				return 0
			}
			deaf &= r.deafness(e)
		}
	}
	return deaf
}

// hear passes the news of an event on to both vigils.
func (g *Game) hear(n news) {
	g.vigils[baseball.Away].news |= n
	g.vigils[baseball.Home].news |= n
}

// newInning brings forward the limits that wait for traffic, since those that wait for the inning are among them.
func (v *vigil) newInning() { v.forAnything |= v.forTraffic }

// due is the limits that what has happened since the last check could have set off.
func (v *vigil) due(g *Game) uint64 {
	p, due := g.Pitcher(), v.forAnything
	if changes := g.outing(p).Changes; changes != v.changes {
		due, v.changes = due|v.forTraffic, changes
	}
	line := g.Scorer.Pitching(p)
	if outsGauge.read(line) >= v.alarm[outsGauge] || runnersGauge.read(line) >= v.alarm[runnersGauge] ||
		runsGauge.read(line) >= v.alarm[runsGauge] || p != v.pitcher || v.news != 0 || g.adjusted != 0 {
		due |= v.wake(g)
	}
	return due
}

// wake is due, for the rarer causes.
func (v *vigil) wake(g *Game) (due uint64) {
	p := g.Pitcher()
	if p != v.pitcher || v.news&newMan != 0 || g.adjusted != 0 {
		*v = g.rules.opening
		v.pitcher, v.changes, due = p, g.outing(p).Changes, v.forAnything
	}
	if v.news&newCount != 0 {
		due |= v.forCounts
	}
	for k := range gaugeCount {
		if k.read(g.Scorer.Pitching(p)) >= v.alarm[k] {
			due, v.forGauge[k], v.alarm[k] = due|v.forGauge[k], 0, math.MaxInt16
		}
	}
	v.news = newMan * news(one.If(g.adjusted != 0)) // a change of rating can expire with no event of its own
	return due
}

// forget takes some limits off the lists, as they are about to be checked.
func (v *vigil) forget(limits uint64) {
	v.forAnything, v.forTraffic, v.forCounts = v.forAnything&^limits, v.forTraffic&^limits, v.forCounts&^limits
}

// holds reports whether a limit does, and if not puts its bit on the lists of what it is waiting for.
func (v *vigil) holds(g *Game, l *limit, bit uint64) bool {
	for i := range l.waits {
		w := &l.waits[i]
		if w.shortfall == nil {
			if l.holds[i:i+1].Failing(g) == 0 {
				v.listen(bit, w.deafTo)
				return false
			}
		} else if short := w.shortfall(g); short > 0 {
			v.setAlarm(bit, w.gauge, int(w.gauge.read(g.Scorer.Pitching(v.pitcher)))+min(short, math.MaxInt16))
			return false
		}
	}
	return true
}

func (v *vigil) setAlarm(limit uint64, k gauge, reading int) {
	v.forGauge[k] |= limit
	v.alarm[k] = min(v.alarm[k], narrow(reading))
}

func (v *vigil) listen(limit uint64, deafTo news) {
	if deafTo&anything == 0 {
		v.forAnything |= limit
	}
	if deafTo&newTraffic == 0 {
		v.forTraffic |= limit
	}
	if deafTo&newCount == 0 {
		v.forCounts |= limit
	}
}
