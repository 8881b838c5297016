package game

import (
	"groundrules/internal/baseball"
	"groundrules/internal/rules"
)

type limit struct {
	*rules.Limit
	holds   condition
	waits   []wait // for each of its tests, as a limit on the pitcher
	maxUses reckoner
	reason  func(*Game) string
	warning uint8 // its bit among those that warn
	facing  bool  // it reads the pitcher, who at start is the other side's
}

func (r *Rules) addLimit(l *rules.Limit) {
	if l.If.Never() {
		return
	}
	compiled := &limit{Limit: l, holds: r.condition(l.If), reason: r.compileSentence(l.Reason), facing: readsPitcher(l.If)}
	for _, test := range compiled.holds {
		compiled.waits = append(compiled.waits, r.waitFor(test.Expr))
	}
	if l.MaxUses != nil {
		compiled.maxUses = r.Formula(l.MaxUses)
	}
	if l.Then == rules.Warn {
		compiled.warning = uint8(r.warnings)
		r.warnings++
	}
	for _, at := range l.At {
		r.moments[at].limits = append(r.moments[at].limits, compiled)
		r.moments[at].tiresForNow = r.moments[at].tiresForNow || l.Then == rules.TireWhile
	}
}

func (g *Game) reaches(side baseball.Side, l *limit) bool {
	return l.holds.Failing(g) < 0 && (l.maxUses == nil || g.usedUp(side, l))
}

func (g *Game) usedUp(side baseball.Side, l *limit) bool {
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
	return g.Hurt.Has(p) || g.SentOff.Has(p) || g.MustGiveUp(p, at)
}
