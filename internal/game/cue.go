package game

import (
	"math"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/formula"
)

// Dial is a small number in a game that hooks often wait for. A glance at the dials passes most hooks by, without
// working out their conditions.
type Dial uint8

// The dials.
const (
	resultDial Dial = iota + 1
	tacticDial
	inningDial
	playDial
	MarksDial // the cell's
	RowDial
	dialCount
)

// Reading says that a fact depends on nothing but one dial, and any settings that it rests on.
func (f Fact) Reading(d Dial) Fact {
	f.dial = d
	return f
}

// cues has, for each reading of each dial, a bit for each of a moment's hooks that could fire. Every eighth hook shares one.
type cues [dialCount][math.MaxUint8 + 1]uint8

func cueOf(hook int) uint8 { return 1 << (uint(hook) % 8) }

// glance is the hooks that could fire as the dials stand.
func (c *cues) glance(g *Game) uint8 {
	return c[resultDial][g.Focus.Result] & c[tacticDial][g.Pitch.Tactic] & c[inningDial][uint8(min(g.Inning, math.MaxUint8))] &
		c[playDial][g.latestPlay().Type] & c[MarksDial][g.Pitch.Cell.Marks] & c[RowDial][g.Pitch.Where.Row]
}

// turnDials sets every dial to one reading.
func (g *Game) turnDials(to uint8) {
	g.Focus.Result, g.Pitch.Tactic, g.Inning = card.Outcome(to), MoveKind(to), int16(to)
	g.LastPlay.Type, g.Pitch.Cell.Marks, g.Pitch.Where.Row = baseball.PlayType(to), card.Marks(to), to
}

func (r *Rules) learnCues() {
	model := &Game{rules: r, settings: r.settings}
	for at, m := range r.moments {
		if len(m.hooks) > 0 {
			r.cues[at] = new(cues)
		}
		for i, h := range m.hooks {
			r.cues[at].learn(model, h.when, cueOf(i))
		}
	}
}

// learn tries a hook's first few tests at every reading. The last reading stands for any higher one, so it rules nothing out.
func (c *cues) learn(model *Game, when condition, cue uint8) {
	when = when[:min(len(when), 4)]
	var tests [dialCount]condition
	for _, test := range when {
		if d := model.rules.dialOf(test.Expr); d != 0 {
			tests[d] = append(tests[d], test)
		}
	}
	for reading := range math.MaxUint8 + 1 {
		model.turnDials(uint8(reading))
		for d := range c {
			if reading == math.MaxUint8 || tests[d].Failing(model) < 0 {
				c[d][reading] |= cue
			}
		}
	}
}

// dialOf is the dial that settles a short test of one fact against constants, or 0.
func (r *Rules) dialOf(e *formula.Expr) Dial {
	const longest = 16
	varies := func(e *formula.Expr) bool { return e.Op != formula.Const }
	if e.Op != formula.Count && len(e.Args) > 0 && len(e.Args) <= longest && !slices.ContainsFunc(e.Args[1:], varies) {
		e = e.Args[0]
	}
	f := r.System.lexicon.facts[e.Name]
	if e.Op != formula.Fact || slices.ContainsFunc(f.restsOn, func(n Number) bool { return r.settings[n].reckon != nil }) {
		return 0
	}
	return f.dial
}
