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
	pitcher  baseball.Player
	changes  uint16 // of his Outing
	news     news
	adjusted uint8
	// Each has a bit for every limit that is deaf to that news.
	deafToAnything, deafToTraffic, deafToCounts uint64
}

// deaf is the limits that some news can't affect.
func (v *vigil) deaf(n news) uint64 {
	deaf := v.deafToAnything
	if n&newTraffic != 0 {
		deaf &= v.deafToTraffic
	}
	if n&newCount != 0 {
		deaf &= v.deafToCounts
	}
	if n&newMan != 0 {
		return 0
	}
	return deaf
}

func (v *vigil) remember(limit int, deafTo news) {
	limit &= maxWatched - 1
	v.deafToAnything = v.deafToAnything&^(1<<limit) | uint64(deafTo&anything/anything)<<limit
	v.deafToTraffic = v.deafToTraffic&^(1<<limit) | uint64(deafTo&newTraffic/newTraffic)<<limit
	v.deafToCounts = v.deafToCounts&^(1<<limit) | uint64(deafTo&newCount/newCount)<<limit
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
	latest := v.news | anything
	if p != v.pitcher || g.adjusted+v.adjusted > 0 { // a change of rating can expire with no event of its own
		latest |= newMan
	}
	if changes := g.Outings[p].Changes; changes != v.changes {
		latest, v.changes = latest|newTraffic, changes
	}
	v.pitcher, v.news, v.adjusted = p, 0, g.adjusted
	limits := g.rules.moments[whilePitching].limits
	due := (1<<len(limits) - 1) &^ v.deaf(latest)
	if due == 0 && !g.Tired.Has(p) {
		return
	}

	g.Focus.Player, g.Focus.Position = p, baseball.Pitcher
	stillTired := false
	for ; due != 0; due &= due - 1 {
		i := bits.TrailingZeros64(due)
		l := limits[i]
		if g.settled(l, p, baseball.Pitcher) {
			v.remember(i, anything|newTraffic|newCount)
		} else if failing := l.holds.Failing(g); failing >= 0 {
			v.remember(i, l.deafTo[failing])
		} else {
			v.remember(i, 0)
			g.enforce(l, p, baseball.Pitcher)
			stillTired = stillTired || l.Then == rules.TireWhile
		}
	}
	g.recoverUnless(stillTired, whilePitching, p)
}

// watchBatter applies the limits on the man who has just batted.
func (g *Game) watchBatter(p baseball.Player) {
	if len(g.rules.moments[afterBatting].limits) == 0 {
		return
	}
	g.Focus.Player, g.Focus.Position = p, baseball.NoPosition
	stillTired := false
	for _, l := range g.rules.moments[afterBatting].limits {
		if !g.settled(l, p, baseball.NoPosition) && l.holds.Failing(g) < 0 {
			g.enforce(l, p, baseball.NoPosition)
			stillTired = stillTired || l.Then == rules.TireWhile
		}
	}
	g.recoverUnless(stillTired, afterBatting, p)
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

// recoverUnless ends a tiredness that lasts only while one of a moment's limits holds.
func (g *Game) recoverUnless(stillTired bool, m Moment, p baseball.Player) {
	if g.rules.moments[m].tiresForNow && !stillTired && g.Tired.Has(p) && !g.TiredForGood.Has(p) {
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
