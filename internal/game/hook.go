package game

import (
	"groundrules/internal/card"
	"groundrules/internal/rules"
)

// maxMoment lets a set of moments fit in a word.
const maxMoment = 63

type action = func(*Game)

type hook struct {
	*rules.Hook
	when condition
	do   action
	cue  uint64
}

func (r *Rules) addHook(h *rules.Hook) {
	if h.When.Never() {
		return
	}
	compiled := &hook{Hook: h, when: r.condition(h.When), do: r.compileAction(h.Do, source{noTable, h.Clause})}
	if h.Offer != "" {
		r.offers, r.inventive = append(r.offers, compiled), true
		return
	}
	r.moments[h.At].hooks = append(r.moments[h.At].hooks, compiled)
}

func (r *Rules) compileAction(t *rules.Tree, from source) action {
	if t == nil {
		return func(*Game) {}
	}
	var parts []action
	for i := range t.Effects {
		parts = append(parts, r.compileEffect(&t.Effects[i], from.clause))
	}
	for _, b := range t.Branches {
		parts = append(parts, r.compileAction(b.Tree, from))
	}
	if t.Fork == rules.Act || t.Fork == rules.All {
		return func(g *Game) {
			for _, part := range parts {
				part(g)
			}
		}
	}
	parts = append(parts, r.compileAction(t.Else, from))
	pick := r.compileFork(t, from, false)
	return func(g *Game) { parts[pick(g)](g) }
}

// Fire runs the hooks at a moment, in the rulebook's order.
func (g *Game) Fire(m Moment) {
	if g.awake&g.rules.hooksAt[m&maxMoment] != 0 { // hooked, written out so that Fire can be inlined
		g.run(m)
	}
}

func (g *Game) hooked(m Moment) bool { return g.awake&g.rules.hooksAt[m&maxMoment] != 0 }

func (m Moment) bit() uint64 { return 1 << (m & maxMoment) }

func (g *Game) run(m Moment) {
	if cued := g.glance(); cued&g.rules.hooksAt[m&maxMoment] != 0 {
		g.runCued(m, cued)
	}
}

func (g *Game) runCued(m Moment, cued uint64) {
	for _, h := range g.rules.moments[m].hooks {
		if cued&h.cue != 0 && h.when.Failing(g) < 0 {
			h.do(g)
			cued = g.glance()
		}
	}
}

// Amend shows a result to the hooks at a moment, and returns what they make of it.
// A moment comes once for each roll, so two rules that undo each other can't go round for ever.
func (g *Game) Amend(m Moment, r card.Result) card.Result {
	g.Focus.Result, g.Focus.Position = r.Outcome, g.Aim(r)
	first := g.Pitch.amended&m.bit() == 0
	g.Pitch.amended |= m.bit()
	if c := &g.rules.cues; g.rules.hooksAt[m&maxMoment]&c[resultDial][r.Outcome]&c[tacticDial][g.Pitch.Tactic] != 0 && first {
		g.run(m)
	}
	return card.Result{Outcome: g.Focus.Result, Fielder: g.Focus.Position}
}
