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
	countedDial // which counters have been set in this game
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

// cues has, for each reading of each dial, a bit for each hook that could fire. Every 64th hook shares one.
type cues [dialCount][math.MaxUint8 + 1]uint64

// countedBit is a counter's in the reading of the countedDial. Every eighth counter shares one.
func countedBit(counter int) uint8 { return 1 << (uint(counter) % 8) }

// glance is the hooks that could fire as the dials stand.
func (g *Game) glance() uint64 {
	c := &g.rules.cues
	return g.awake & c[resultDial][g.Focus.Result] & c[tacticDial][g.Pitch.Tactic] & c[playDial][g.latestPlay().Type] &
		c[MarksDial][g.Pitch.Cell.Marks] & c[RowDial][g.Pitch.Where.Row]
}

// rouse reads the two dials that seldom move. It is called whenever either may have.
func (g *Game) rouse() {
	g.awake = g.rules.cues[inningDial][uint8(min(g.Inning, math.MaxUint8))] & g.rules.cues[countedDial][g.counted]
}

// turnDials sets every dial to one reading.
func (g *Game) turnDials(to uint8) {
	g.Focus.Result, g.Pitch.Tactic, g.Inning = card.Outcome(to), MoveKind(to), int16(to)
	g.LastPlay.Type, g.Pitch.Cell.Marks, g.Pitch.Where.Row = baseball.PlayType(to), card.Marks(to), to
}

func (r *Rules) learnCues() {
	model, number := &Game{rules: r, settings: r.settings}, 0
	for at, m := range r.moments {
		for _, h := range m.hooks {
			h.cue, number = 1<<(number%64), number+1
			r.hooksAt[at] |= h.cue
			r.cues.learn(model, h.when, h.cue)
		}
	}
}

// learn tries a hook's first few tests at every reading. The last reading stands for any higher one, so it rules nothing out.
func (c *cues) learn(model *Game, when condition, cue uint64) {
	when = firstFew(when)
	var tests [dialCount]condition
	for _, test := range when {
		if d := model.rules.dialOf(test.Expr); d != 0 {
			tests[d] = append(tests[d], test)
		}
	}
	needs := model.countersNeeded(when)
	for reading := range math.MaxUint8 + 1 {
		model.turnDials(uint8(reading))
		for d := range dialCount {
			if reading == math.MaxUint8 || tests[d].Failing(model) < 0 && (d != countedDial || needs&^uint8(reading) == 0) {
				c[d][reading] |= cue
			}
		}
	}
}

// firstFew is as many of a condition's tests as are tried ahead of time, so that a long one is still quick to compile.
func firstFew(when condition) condition { return when[:min(len(when), 4)] }

// countersNeeded is the counters that must have been set for a condition to hold, going by a game in which none has.
func (g *Game) countersNeeded(when condition) (needs uint8) {
	for i, test := range when {
		if fact := loneFact(test.Expr); fact != nil {
			if counter := g.rules.counterNamed(fact.Name); counter >= 0 && when[i:i+1].Failing(g) == 0 {
				needs |= countedBit(counter)
			}
		}
	}
	return needs
}

// loneFact is the one fact that a short test compares with constants, or nil.
func loneFact(e *formula.Expr) *formula.Expr {
	const longest = 16
	varies := func(e *formula.Expr) bool { return e.Op != formula.Const }
	if e.Op != formula.Count && len(e.Args) > 0 && len(e.Args) <= longest && !slices.ContainsFunc(e.Args[1:], varies) {
		e = e.Args[0]
	}
	if e.Op != formula.Fact {
		return nil
	}
	return e
}

// dialOf is the dial that settles a test, or 0.
func (r *Rules) dialOf(test *formula.Expr) Dial {
	fact := loneFact(test)
	if fact == nil {
		return 0
	}
	f := r.System.lexicon.facts[fact.Name]
	if slices.ContainsFunc(f.restsOn, func(n Number) bool { return r.settings[n].reckon != nil }) {
		return 0
	}
	return f.dial
}
