package game

import (
	"math/bits"

	"groundrules/internal/baseball"
	"groundrules/internal/rules"
)

var (
	whilePitching = common.moment(rules.Moment{
		Name: "pitching", Watch: true,
		Doc: "The pitcher, as he comes in, as each inning starts and after every play. A limit with no `at` is checked here.",
	})
	afterBatting = common.moment(rules.Moment{Name: "batting", Watch: true, Doc: "The batter, after his turn."})
)

// watchPitcher applies the limits on the pitcher's standing. It is the one place where he tires or runs out of allowance.
func (g *Game) watchPitcher() {
	if g.allowances || g.fieldersWatched {
		g.watchField()
	}
	v := &g.vigils[g.Fielding()]
	if due, p := v.due(g), g.Pitcher(); (due != 0 || g.Tired.Has(p)) && p != baseball.Nobody {
		g.checkPitcher(p, v, due)
	}
}

// checkPitcher applies the limits that are due, and notes what could change each one's verdict.
func (g *Game) checkPitcher(p baseball.Player, v *vigil, due uint64) {
	g.Focus.Player, g.Focus.Position = p, baseball.Pitcher
	v.forget(due)
	stillTired := false
	for ; due != 0; due &= due - 1 {
		l := g.rules.moments[whilePitching].limits[bits.TrailingZeros64(due)]
		if g.settled(l, p, baseball.Pitcher) || !v.holds(g, l, due&-due) {
			continue
		}
		v.forAnything |= due & -due
		g.enforce(l, p, baseball.Pitcher)
		stillTired = stillTired || l.Then == rules.TireWhile
	}
	if !stillTired && g.Tired.Has(p) {
		g.refresh(whilePitching, p)
	}
}

// watch applies a moment's limits to a fielder, or to the man who has just batted.
func (g *Game) watch(m Moment, p baseball.Player, at baseball.Position) {
	g.Focus.Player, g.Focus.Position = p, at
	stillTired := false
	for _, l := range g.rules.moments[m].limits {
		if !g.settled(l, p, at) && l.holds.Failing(g) < 0 {
			g.enforce(l, p, at)
			stillTired = stillTired || l.Then == rules.TireWhile
		}
	}
	if !stillTired && g.Tired.Has(p) {
		g.refresh(m, p)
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
