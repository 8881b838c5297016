package game

import (
	"errors"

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

func refused(err error) bool {
	_, is := errors.AsType[*Refusal](err)
	return is
}

// refusal must follow straight on from finding the bar, while the focus is still on the man concerned.
func (g *Game) refusal(b bar) *Refusal {
	if b.limit == nil {
		return &Refusal{Reason: b.why}
	}
	if g.rules.facing && g.Inning == 0 {
		defer g.face(g.Focus.Player)()
	}
	return &Refusal{Reason: b.limit.reason(g), Clause: b.limit.Clause}
}

func (g *Game) bar(side baseball.Side, m *Move) bar {
	if why := g.whyNotNow(side, m); why != "" {
		return bar{why: why}
	}
	if m.Kind.substitutes() {
		return g.barOnSubstituting(side, m)
	}
	if why := g.whyNot(side, m); why != "" || m.Kind.routine() {
		return bar{why: why}
	}
	return bar{limit: g.forbidding(side, m)}
}

func (g *Game) barOnSubstituting(side baseball.Side, m *Move) bar {
	changes, why := g.plan(side, m)
	if why != "" {
		return bar{why: why}
	}
	l := g.forbiddingChanges(side, &changes)
	if l != nil {
		focus := g.Focus
		if g.onlyWayOn(side, *m) {
			return bar{}
		}
		g.Focus = focus
	}
	return bar{limit: l}
}

// whyNotNow says why a move is not one for this side at this point, or is empty.
func (g *Game) whyNotNow(side baseball.Side, m *Move) string {
	switch {
	case !g.wellFormed(m):
		return noSuchMove
	case g.Inning == 0 || g.Over:
		return "the game is not being played"
	case side == g.Batting:
		return unless(m.Kind.ForOffence(), "that is a move for the side in the field")
	}
	return unless(m.Kind.ForDefence(), "that is a move for the side at bat")
}

// whyNot says what makes a play or a declaration impossible under any rulebook, or is empty.
func (g *Game) whyNot(side baseball.Side, m *Move) string {
	switch {
	case m.Kind <= Steal:
		return g.whyNotPlay(m)
	case m.Kind == Ready || m.Kind == IntentionalWalk:
		return g.whyNotReady(side)
	}
	if why := g.rules.System.procedures.Lacks(g, *m); why != "" {
		return why
	}
	return g.whyNotDeclare(side, m)
}

const noSuchMove = "there is no such move"

// wellFormed reports whether everything that a move names exists.
func (g *Game) wellFormed(m *Move) bool {
	return m.Kind < moveKindCount && m.Base <= baseball.Third && m.Position <= baseball.DesignatedHitter &&
		m.Player < baseball.PlayerCount && m.Partner < baseball.PlayerCount &&
		(m.Kind != Call || int(m.Subject) < len(g.rules.offers)) && (m.Kind != Modify || m.Subject < uint8(rollKindCount))
}

func (g *Game) whyNotPlay(m *Move) string {
	switch why, runs := g.whyNotReady(g.Batting), m.Kind == Lead || m.Kind == Steal; {
	case why != "" || m.Kind == Swing:
		return why
	case runs && g.On[m.Base] == baseball.Nobody:
		return "there is no runner there"
	case runs && m.Base < baseball.Third && g.On[m.Base+1] != baseball.Nobody:
		return "the next base is taken"
	}
	g.focusOn(g.Batting, m)
	return g.rules.System.procedures.Lacks(g, *m)
}

func (g *Game) whyNotReady(side baseball.Side) string {
	if g.intact(side) {
		return ""
	}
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

// forbidding finds the first limit that forbids a possible play or declaration.
func (g *Game) forbidding(side baseball.Side, m *Move) *limit {
	g.focusOn(side, m)
	return g.forbiddenBy(side, Moment(m.Kind))
}

// forbiddingChanges is the same for a substitution.
func (g *Game) forbiddingChanges(side baseball.Side, changes *changes) (l *limit) {
	g.momentsOf(changes, func(at Moment) bool {
		if l = g.forbiddenBy(side, at); l == nil && g.fieldersWatched && at == Moment(TakeField) {
			l = g.keptFrom(side)
		}
		return l == nil
	})
	return l
}
