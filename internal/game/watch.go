package game

import (
	"math/bits"

	"groundrules/internal/baseball"
	"groundrules/internal/formula"
	"groundrules/internal/rules"
)

var (
	whilePitching = common.moment(rules.Moment{
		Name: "pitching", Watch: true,
		Doc: "The pitcher, as he comes in, as each inning starts and after every play. A limit with no `at` is checked here.",
	})
	afterBatting = common.moment(rules.Moment{Name: "batting", Watch: true, Doc: "The batter, after his turn."})
)

// news is what may have happened since a pitcher was last checked. A limit that failed on a test which none of it can
// affect is not checked again.
type news uint8

const (
	anything   news = 1 << iota // always set
	newTraffic                  // his Outing has changed
	newCount                    // a counter has been set
	newMan                      // he, or a rating of his, is not the same; nothing is deaf to this
)

// maxWatched is the most limits that a rulebook may put on the pitcher's standing.
const maxWatched = 64

// vigil is what was found when a side's pitcher was last checked. It only saves work: the zero value checks everything.
type vigil struct {
	listening
	pitcher  baseball.Player
	adjusted uint8
	news     news
	changes  uint16 // of his Outing
}

// listening has a bit for every limit that each kind of news could set off.
type listening struct{ toAnything, toTraffic, toCounts uint64 }

// listenerOf is one limit's listening, while it fails on a test that is deaf to some news.
func listenerOf(limit int, deafTo news) listening {
	ear := func(n news) uint64 { return uint64(truth(deafTo&n == 0)) << limit }
	return listening{ear(anything), ear(newTraffic), ear(newCount)}
}

func (l *listening) add(more *listening) {
	l.toAnything |= more.toAnything
	l.toTraffic |= more.toTraffic
	l.toCounts |= more.toCounts
}

// deafness is the news that cannot change a formula about the pitcher.
func (r *Rules) deafness(e *formula.Expr) news {
	deaf := anything | newTraffic | newCount
	switch counter := r.counterNamed(e.Name); {
	case e.Op == formula.Count || (e.Op == formula.Fact && e.Subject != "player" && e.Subject != "pitcher"):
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

// hear passes the news of an event on to both vigils.
func (g *Game) hear(n news) {
	g.vigils[baseball.Away].news |= n
	g.vigils[baseball.Home].news |= n
}

// watchPitcher applies the limits on the pitcher's standing. It is the one place where he tires or runs out of allowance.
func (g *Game) watchPitcher() {
	p, v := g.Pitcher(), &g.vigils[g.Fielding()]
	if p == baseball.Nobody {
		return
	}
	due := v.toAnything
	if changes := g.Outings[p].Changes; changes != v.changes {
		due, v.changes = due|v.toTraffic, changes
	}
	if v.news&newCount != 0 {
		due |= v.toCounts
	}
	if p != v.pitcher || v.news&newMan != 0 || g.adjusted|v.adjusted != 0 { // a change of rating can expire with no event of its own
		due = 1<<len(g.rules.moments[whilePitching].limits) - 1
	}
	v.pitcher, v.news, v.adjusted = p, 0, g.adjusted
	if due != 0 || g.Tired.Has(p) {
		g.checkPitcher(p, v, due)
	}
}

// checkPitcher applies the limits that are due, and notes what could change each one's verdict.
func (g *Game) checkPitcher(p baseball.Player, v *vigil, due uint64) {
	g.Focus.Player, g.Focus.Position = p, baseball.Pitcher
	v.listening = listening{v.toAnything &^ due, v.toTraffic &^ due, v.toCounts &^ due}
	stillTired, marked := false, g.marked(p)
	for limits := g.rules.moments[whilePitching].limits; due != 0; due &= due - 1 {
		l := limits[bits.TrailingZeros64(due)]
		if marked && g.settled(l, p, baseball.Pitcher) {
			continue
		}
		failing := l.holds.Failing(g)
		v.add(&l.listening[failing+1])
		if failing < 0 {
			g.enforce(l, p, baseball.Pitcher)
			stillTired, marked = stillTired || l.Then == rules.TireWhile, true
		}
	}
	if !stillTired && g.Tired.Has(p) {
		g.refresh(whilePitching, p)
	}
}

// marked reports whether any limit could be settled for a player.
func (g *Game) marked(p baseball.Player) bool {
	side := p.Side()
	return (g.TiredForGood[side]|g.Hurt[side]|g.SentOff[side]|g.OffTheMound[side])>>(p&baseball.MaxRoster)&1|g.warned[p] != 0
}

// watchBatter applies the limits on the man who has just batted.
func (g *Game) watchBatter(p baseball.Player) {
	g.Focus.Player, g.Focus.Position = p, baseball.NoPosition
	stillTired := false
	for _, l := range g.rules.moments[afterBatting].limits {
		if !g.settled(l, p, baseball.NoPosition) && l.holds.Failing(g) < 0 {
			g.enforce(l, p, baseball.NoPosition)
			stillTired = stillTired || l.Then == rules.TireWhile
		}
	}
	if !stillTired && g.Tired.Has(p) {
		g.refresh(afterBatting, p)
	}
}

func (g *Game) enforce(l *limit, p baseball.Player, at baseball.Position) {
	g.explainLimit(l, p)
	switch l.Then {
	case rules.Tire:
		g.tire(p, baseball.ForGood, l.Clause)
	case rules.TireWhile:
		g.tire(p, baseball.ForNow, l.Clause)
	case rules.MustLeave:
		g.sendOff(p, at, l.Clause)
	default:
		g.warn(l, p)
	}
}

// refresh ends a tiredness that lasts only while one of a moment's limits holds.
func (g *Game) refresh(m Moment, p baseball.Player) {
	if g.rules.moments[m].tiresForNow && !g.TiredForGood.Has(p) {
		g.Record(baseball.Event{Kind: baseball.Recovered, Player: p})
	}
}

// settled reports whether a limit has nothing left to do to a player.
func (g *Game) settled(l *limit, p baseball.Player, at baseball.Position) bool {
	switch l.Then {
	case rules.Tire, rules.TireWhile:
		return g.TiredForGood.Has(p)
	case rules.MustLeave:
		return g.mustLeave(p, at)
	default:
		return g.warned[p]>>l.warning&1 != 0
	}
}
