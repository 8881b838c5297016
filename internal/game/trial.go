package game

import (
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/formula"
	"groundrules/internal/one"
	"groundrules/internal/rules"
	"groundrules/internal/scoring"
)

// Trial asks a rulebook about one man with no game around him: before it is played, or from a box score.
// It knows only the limits that rest on his card, his past and the length of his outing, and at start, on the other starter's card.
type Trial struct {
	g                          Game
	setup                      Setup
	starting, relieving, mound []*limit
	facing                     []*limit
}

// Objection is a limit that holds.
type Objection struct {
	Then   rules.Consequence
	Reason string
	Clause *rules.Clause
}

// Showing is what a man did in a game.
type Showing struct {
	Batting  scoring.Batting
	Pitching scoring.Pitching
	Tired    bool
}

var onTrial, opponent = baseball.PlayerAt(baseball.Home, 0), baseball.PlayerAt(baseball.Away, 0)

// NewTrial readies a rulebook for such questions.
func NewTrial(r *Rules) *Trial {
	t := &Trial{setup: Setup{Rules: r}}
	g := &t.g
	g.setup, g.rules, g.settings, g.looking = &t.setup, r, r.settings, true
	for p := range g.entrants {
		g.entrants[p], g.cards[p] = &nobody, nobody.Card
	}
	g.Lineups[baseball.Home].Fielders[baseball.Pitcher] = onTrial
	personal := func(m Moment) []*limit {
		return slices.DeleteFunc(slices.Clone(r.moments[m].limits), func(l *limit) bool { return l.maxUses != nil || !r.personal(l.If, false) })
	}
	t.starting, t.relieving, t.mound = personal(onStarting), personal(Moment(Relieve)), personal(whilePitching)
	t.facing = slices.DeleteFunc(slices.Clone(r.moments[onStarting].limits), func(l *limit) bool { return !l.facing || !r.personal(l.If, true) })
	return t
}

var personalFacts = []string{"phase", "position", "rated", "positions", "infielder", "outfielder", "outs_recorded", "batters_faced"}

// personal reports whether a formula needs only the man on trial, and if he is facing one, the other starter.
func (r *Rules) personal(e *formula.Expr, facing bool) bool {
	switch {
	case e.Op == formula.Count:
		return false
	case e.Op != formula.Fact:
		return !slices.ContainsFunc(e.Args, func(arg *formula.Expr) bool { return !r.personal(arg, facing) })
	case e.Subject != "" && e.Subject != formula.Player && (!facing || e.Subject != "pitcher" && e.Subject != "batter"):
		return false
	case facing && (e.Name == "stands" || e.Name == "same_side"), slices.ContainsFunc(r.Book.Fields, func(f rules.Field) bool { return f.Name == e.Name }):
		return true
	case facing && r.counterNamed(e.Name) >= 0:
		return !r.Book.Counters[r.counterNamed(e.Name)].OfTeam
	}
	family, _, _ := strings.Cut(e.Name, "_")
	return slices.Contains(personalFacts, e.Name) || slices.Contains([]string{"season", "series", "plays"}, family) ||
		e.Name != "entered_in" && r.System.lexicon.facts[e.Name].deafTo == allButNewMan
}

func (t *Trial) seat(e *Entrant, phase Phase, at baseball.Position, did *Showing) *Game {
	g := &t.g
	t.setup.Phase, g.entrants[onTrial], g.cards[onTrial], g.counters[onTrial] = phase, e, e.Card, e.Counters
	*g.Scorer.Batting(onTrial), *g.Scorer.Pitching(onTrial) = did.Batting, did.Pitching
	g.Played.Put(onTrial, did.Pitching.G > 0)
	g.PitchedTired.Put(onTrial, did.Tired)
	g.Focus = Focus{Player: onTrial, Position: at}
	return g
}

func objections(g *Game, limits []*limit, then ...rules.Consequence) []Objection {
	var found []Objection
	for _, l := range limits {
		if slices.Contains(then, l.Then) && l.holds.Failing(g) < 0 {
			found = append(found, Objection{l.Then, l.reason(g), l.Clause})
		}
	}
	return found
}

// RestNeeded is what an outing costs.
func (t *Trial) RestNeeded(e *Entrant, phase Phase, did Showing) int {
	return t.seat(e, phase, baseball.Pitcher, &did).Number(restNeeded)
}

// Starting lists what forbids a man to start at a position.
func (t *Trial) Starting(e *Entrant, phase Phase, at baseball.Position) []Objection {
	return objections(t.seat(e, phase, at, &Showing{}), t.starting, rules.Forbid)
}

// Facing lists what forbids a man to start at a position against the other side's starter.
func (t *Trial) Facing(e, starter *Entrant, phase Phase, at baseball.Position) []Objection {
	g := t.seat(e, phase, at, &Showing{})
	g.named[baseball.Away], g.entrants[opponent], g.cards[opponent], g.counters[opponent] = opponent, starter, starter.Card, starter.Counters
	defer g.face(onTrial)()
	return objections(g, t.facing, rules.Forbid)
}

// Faces reports whether Facing could find anything.
func (t *Trial) Faces() bool { return len(t.facing) > 0 }

// Pitching lists what forbids a man to take the mound, and then what would have him tired from his first batter.
func (t *Trial) Pitching(e *Entrant, phase Phase, starts bool) []Objection {
	limits := t.relieving
	if starts {
		limits = t.starting
	}
	found := objections(t.seat(e, phase, baseball.Pitcher, &Showing{}), limits, rules.Forbid)
	entered := Showing{Pitching: scoring.Pitching{G: 1, GS: int16(one.If(starts))}}
	return append(found, objections(t.seat(e, phase, baseball.Pitcher, &entered), t.mound, rules.Tire, rules.TireWhile)...)
}

// Staying lists what would have ended an outing by a point in it.
func (t *Trial) Staying(e *Entrant, phase Phase, sofar scoring.Pitching) []Objection {
	return objections(t.seat(e, phase, baseball.Pitcher, &Showing{Pitching: sofar}), t.mound, rules.MustLeave)
}
