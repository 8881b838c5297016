package game

import (
	"groundrules/internal/baseball"
	"groundrules/internal/dice"
	"groundrules/internal/formula"
	"groundrules/internal/rules"
)

var (
	lowestRange  = common.Number("throw.lowest", "0", "The lowest that a safe range can be.")
	highestRange = common.Number("throw.highest", "20", "The highest that a safe range can be.")

	beforeThrow = common.Moment("before_throw", "A fielder is about to throw. A call made here stands, with no roll.", rules.Call)
	onThrow     = common.Moment("throw", "The d20 for a throw has been rolled, and the call can still be changed.", rules.Call, rules.Charge, rules.Advance, rules.Retire)
	afterThrow  = common.Moment("after_throw", "The call on a throw has been made.", rules.Charge, rules.Advance, rules.Retire)
)

// ThrowKind is what a runner is trying.
type ThrowKind uint8

// The kinds of throw.
const (
	NoThrow ThrowKind = iota
	Stealing
	Stretching // for an extra base on a hit
	TaggingUp
	OnGrounder
	TurningTwo // the relay to first
)

var throwType = formula.WordsOf("throw", "none", "steal", "extra_base", "tag_up", "grounder", "double_play")

// Attempt is a runner trying for his next base against a throw. Both dice systems settle it the same way: he is safe
// on a d20 within his range.
type Attempt struct {
	Kind    ThrowKind
	From    baseball.Base // where he started the play
	To      baseball.Base
	Thrower baseball.Position
	// Safe is the sum that gives his range.
	Safe Number
	// OutFrom, if it isn't 0, is the lowest roll that puts him out. On any other miss he gets back.
	OutFrom                             int
	Trailing, BehindThrowHome, GoodLead bool
}

// Try is the man from a base going one further than he has reached.
func (g *Game) Try(kind ThrowKind, from baseball.Base, thrower baseball.Position, safe Number) Attempt {
	return Attempt{Kind: kind, From: from, To: g.Ball.Reached(from) + 1, Thrower: thrower, Safe: safe}
}

// Regard turns the formulas to an attempt.
func (g *Game) Regard(a Attempt) { g.regard(&a) }

func (g *Game) regard(a *Attempt) {
	f, result := &g.Focus, g.Focus.Result
	*f = Focus{}
	f.Player, f.Position, f.Result, f.Throw, f.From, f.To = g.Runner(a.From), a.Thrower, result, a.Kind, a.From, a.To
	f.Trailing, f.BehindThrowHome, f.GoodLead = a.Trailing, a.BehindThrowHome, a.GoodLead
}

// Odds is the chances of an attempt. Its arithmetic is there only when somebody is reading.
type Odds struct {
	// Safe and Out are faces of the d20. On any that are left over, the runner gets back.
	Safe, Out int
	// Lead and PickedOff are in 36, for a runner who must first roll for his lead.
	Lead, PickedOff int
	// Grade is the batter's letter for a bunt or a hit and run, after modifiers; A is 1.
	Grade int
	Terms []Term
}

// Term is one named part of a sum, with the clause that it comes from.
type Term struct {
	Name   string
	Value  int
	Clause *rules.Clause
}

// OddsOn works out an attempt's chances.
func (g *Game) OddsOn(a Attempt) Odds {
	g.regard(&a)
	safe := g.safeRange(&a)
	out := 20 - safe
	if a.OutFrom > 0 {
		safe, out = min(safe, a.OutFrom-1), max(21-a.OutFrom, 0)
	}
	return Odds{Safe: safe, Out: out, Terms: g.Terms(a.Safe)}
}

// reckoning is the last safe range that was worked out in this step. Each side weighs an attempt before the throw
// settles it, and with no event in between, nothing changes but the play being run.
type reckoning struct {
	attempt Attempt
	events  int // how many there had been
	safe    int
}

// safeRange is that of the attempt in focus.
func (g *Game) safeRange(a *Attempt) int {
	last := &g.reckoned
	if !g.looking && last.events == len(g.events) && last.attempt == *a {
		return last.safe
	}
	safe := max(min(max(g.Number(a.Safe), g.Number(lowestRange)), g.Number(highestRange), 20), 0)
	if !g.looking && !g.rules.readsThePlay {
		last.attempt, last.events, last.safe = *a, len(g.events), safe
	}
	return safe
}

// Terms is a sum's arithmetic for the present focus, or nil if nobody is reading.
func (g *Game) Terms(n Number) []Term {
	if g.notes == nil {
		return nil
	}
	var terms []Term
	for _, t := range g.rules.settings[n].terms {
		if value := t.value.Value(g); value != 0 {
			terms = append(terms, Term{t.name, value, t.clause})
		}
	}
	return terms
}

// Take gives a runner the base that he was going for, with no play made on him.
func (g *Game) Take(a Attempt) {
	g.Ball.Runners[a.From].To = a.To
	g.Ball.Runners[a.From].Stealing = a.Kind == Stealing
}

// Throw settles an attempt, and reports whether the runner made it.
func (g *Game) Throw(a Attempt) bool {
	g.Pitch.live = true
	g.Regard(a)
	g.Fire(beforeThrow)
	if g.Focus.overruled {
		safe := g.Focus.Safe
		g.call(a, safe, false)
		return safe
	}
	odds := g.OddsOn(a)
	if g.notes != nil {
		g.note(Note{Kind: Reckoned, Text: g.describeAttempt(a), Odds: odds})
	}
	g.Focus.Range, g.Focus.Needed = int16(odds.Safe), int16(odds.Safe)
	roll := g.Roll(dice.D20, ForThrow).Total()
	g.Focus.Needed = 0
	if roll > odds.Safe && roll <= 20-odds.Out {
		return false
	}
	g.Focus.Roll, g.Focus.Safe = int16(roll), roll <= odds.Safe
	g.Take(a)
	g.Fire(onThrow)
	safe := g.Focus.Safe
	g.call(a, safe, safe && roll > odds.Safe)
	g.Fire(afterThrow)
	return safe
}

// call writes the verdict into the play. A man who beat the roll only through an error was spared by it.
func (g *Game) call(a Attempt, safe, reprieved bool) {
	runner := &g.Ball.Runners[a.From]
	relay := baseball.RelayOf(a.Thrower, baseball.Cover(a.To, a.Thrower))
	runner.Stealing = a.Kind == Stealing
	switch {
	case !safe:
		g.Ball.Tag(a.From, a.To, relay)
		runner.Force = runner.Out && a.Kind >= OnGrounder && g.Bases().Forced(a.From)
	case reprieved && g.Ball.Errors[0] != baseball.NoPosition:
		runner.Spared, runner.Relay = true, relay
	default:
		runner.To = max(runner.To, a.To)
	}
}
