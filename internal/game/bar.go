package game

import (
	"cmp"

	"groundrules/internal/baseball"
	"groundrules/internal/rules"
)

// bar is what stands in a move's way: the sport itself, or a limit. Its words are made only if somebody asks.
type bar struct {
	why   string
	limit *limit
}

func (b bar) bars() bool { return b.why != "" || b.limit != nil }

// Refusal is why an answer is not allowed.
type Refusal struct {
	Reason string
	Clause *rules.Clause // nil when it is simply how baseball is played
}

func (r *Refusal) Error() string { return cite(r.Reason, r.Clause) }

// refusal must follow straight on from finding the bar, while the focus is still on the man concerned.
func (g *Game) refusal(b bar) *Refusal {
	if b.limit == nil {
		return &Refusal{Reason: b.why}
	}
	return &Refusal{Reason: b.limit.reason(g), Clause: b.limit.Clause}
}

func (g *Game) bar(side baseball.Side, m Move) bar {
	if why := g.whyNot(side, m); why != "" || m.Kind.routine() {
		return bar{why: why}
	}
	l := g.limitOn(side, m, rules.Forbid)
	if l != nil && m.Kind.substitutes() {
		focus := g.Focus
		if g.onlyWayOn(side, m) {
			return bar{}
		}
		g.Focus = focus
	}
	return bar{limit: l}
}

// whyNot says what makes a move impossible under any rulebook, or is empty.
func (g *Game) whyNot(side baseball.Side, m Move) string {
	switch {
	case m.Kind >= moveKindCount || m.Base > baseball.Third || m.Player >= baseball.PlayerCount || m.Partner >= baseball.PlayerCount:
		return "there is no such move"
	case side == g.Batting && !m.Kind.ForOffence():
		return "that is a move for the side in the field"
	case side != g.Batting && !m.Kind.ForDefence():
		return "that is a move for the side at bat"
	case m.Kind.substitutes():
		_, why := g.plan(side, m)
		return why
	case m.Kind <= Steal:
		return g.whyNotPlay(m)
	case m.Kind == Ready || m.Kind == IntentionalWalk:
		return g.whyNotReady(side)
	}
	return cmp.Or(g.rules.System.procedures.Lacks(g, m), g.whyNotDeclare(side, m))
}

func (g *Game) whyNotPlay(m Move) string {
	if why := g.whyNotReady(g.Batting); why != "" || m.Kind == Swing {
		return why
	}
	if (m.Kind == Lead || m.Kind == Steal) && !g.Bases().Has(m.Base) {
		return "there is no runner there"
	}
	if (m.Kind == Lead || m.Kind == Steal) && g.Bases().Has(m.Base+1) {
		return "the next base is taken"
	}
	g.focusOn(g.Batting, m)
	return g.rules.System.procedures.Lacks(g, m)
}

func (g *Game) whyNotReady(side baseball.Side) string {
	need, pressing := g.need(side)
	if !pressing {
		return ""
	}
	return needs[need.Kind]
}

var needs = [moveKindCount]string{
	PinchHit:  "the batter must be replaced first",
	PinchRun:  "a runner must be replaced first",
	Relieve:   "a new pitcher must come in first",
	TakeField: "a position must be filled first",
}

// limitOn finds the first limit with a consequence that a possible move runs into.
func (g *Game) limitOn(side baseball.Side, m Move, then rules.Consequence) *limit {
	if !m.Kind.substitutes() {
		g.focusOn(side, m)
		return g.reached(Moment(m.Kind), then)
	}
	changes, _ := g.plan(side, m)
	for _, c := range changes {
		if l := g.limitOnChange(c, then); l != nil {
			return l
		}
	}
	return nil
}
