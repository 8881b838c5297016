package game

import (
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

type limit struct {
	*rules.Limit
	holds   reckoner
	maxUses reckoner
	reason  func(*Game) string
	warning uint8 // its bit among those that warn
}

func (r *Rules) addLimit(l *rules.Limit) {
	if always, ok := l.If.Constant(); ok && always == 0 {
		return
	}
	compiled := &limit{Limit: l, holds: r.Formula(l.If), reason: r.compileSentence(l.Reason)}
	if l.MaxUses != nil {
		compiled.maxUses = r.Formula(l.MaxUses)
	}
	if l.Then == rules.Warn {
		compiled.warning = uint8(r.warnings)
		r.warnings++
	}
	for _, at := range l.At {
		r.moments[at].limits = append(r.moments[at].limits, compiled)
	}
}

// reached finds the first limit with a consequence that holds at a moment, for a side's player in focus.
func (g *Game) reached(side baseball.Side, m Moment, then rules.Consequence) *limit {
	for _, l := range g.rules.moments[m].limits {
		if l.Then == then && g.reaches(side, l) {
			return l
		}
	}
	return nil
}

func (g *Game) reaches(side baseball.Side, l *limit) bool {
	if l.holds(g) == 0 {
		return false
	}
	if l.maxUses == nil {
		return true
	}
	uses, total := &g.uses[side], 0
	if l.Per == rules.PerInning {
		uses = &g.inningUses[side]
	}
	for _, at := range l.At {
		total += int(uses[at])
	}
	return total >= l.maxUses(g)
}

// heed passes on every warning that a side sets off at a moment. One about an opponent, such as a held runner, goes to
// the dugout.
func (g *Game) heed(side baseball.Side, m Moment) {
	p := g.Focus.Player
	if p.Side() != side {
		p = baseball.Dugout(side)
	}
	for _, l := range g.rules.moments[m].limits {
		if l.Then == rules.Warn && g.reaches(side, l) {
			g.explainLimit(l, p)
			g.warn(l, p)
		}
	}
}

// watch applies the limits on a player's standing. It is the one place where anybody tires or runs out of allowance.
func (g *Game) watch(m Moment, p baseball.Player, at baseball.Position) {
	limits := g.rules.moments[m].limits
	if len(limits) == 0 || p == baseball.Nobody {
		return
	}
	g.Focus.Player, g.Focus.Position = p, at
	mayRecover, stillTired := false, false
	for _, l := range limits {
		mayRecover = mayRecover || l.Then == rules.TireWhile
		if g.settled(l, p, at) || l.holds(g) == 0 {
			continue
		}
		g.explainLimit(l, p)
		switch l.Then {
		case rules.Tire:
			g.tire(p, baseball.ForGood, l.Clause)
		case rules.TireWhile:
			g.tire(p, baseball.ForNow, l.Clause)
			stillTired = true
		case rules.MustLeave:
			g.sendOff(p, at, l.Clause)
		default:
			g.warn(l, p)
		}
	}
	if mayRecover && !stillTired && g.Tired.Has(p) && !g.TiredForGood.Has(p) {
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

func (g *Game) explainLimit(l *limit, p baseball.Player) {
	if g.notes != nil && (l.Then != rules.TireWhile || !g.Tired.Has(p)) {
		g.note(Note{Kind: Ruling, Text: l.reason(g), Clause: l.Clause})
	}
}

func (g *Game) warn(l *limit, p baseball.Player) {
	g.Record(baseball.Event{Kind: baseball.Warned, Player: p, Subject: l.warning, Clause: l.Clause.Number})
}

func (g *Game) tire(p baseball.Player, how int16, clause *rules.Clause) {
	if !g.TiredForGood.Has(p) && (how == baseball.ForGood || !g.Tired.Has(p)) {
		g.Record(baseball.Event{Kind: baseball.Tired, Player: p, Value: how, Clause: numberOf(clause)})
	}
}

func (g *Game) sendOff(p baseball.Player, from baseball.Position, clause *rules.Clause) {
	if !g.mustLeave(p, from) {
		g.Record(baseball.Event{Kind: baseball.SentOff, Player: p, Position: from, Clause: numberOf(clause)})
	}
}

// mustLeave reports whether a player may not go on at a position.
func (g *Game) mustLeave(p baseball.Player, at baseball.Position) bool {
	return g.Hurt.Has(p) || g.SentOff.Has(p) || (at == baseball.Pitcher && g.OffTheMound.Has(p))
}
