package game

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/formula"
	"groundrules/internal/one"
	"groundrules/internal/rules"
	"groundrules/internal/scoring"
)

// The state keeps one bit for each offered tactic, and one for each limit that warns.
const maxOffers, maxWarnings = 64, 64

// Rules is a rulebook compiled for play. Any number of games may share it.
type Rules struct {
	Book   *rules.Book
	System *System

	settings   []setting
	moments    []moment
	offers     []*hook
	warnings   int
	earnedRuns scoring.Policy
	// innings is the length of a game, and shortest the first inning in which it can end. Each is 0 if it takes a formula.
	innings, shortest int
	// inventive is set when the book adds choices of its own, which the computer must imagine its way through.
	inventive bool
	// plain is set when it offers no tactics and never has warm-ups.
	plain bool
	// readsThePlay is set when a setting depends on how far the play has been run.
	readsThePlay bool
	// facing is set when a limit or a hook at start depends on the other side's starter.
	facing bool
	// opening is the vigil on a pitcher who has just come in.
	opening vigil
	hooksAt [maxMoment + 1]uint64 // the cues of each moment's hooks
	cues    cues
}

// reckoner works a formula or a table out for a game.
type reckoner = func(*Game) int

type condition = formula.Condition[*Game]

type operand = formula.Operand[*Game]

type setting struct {
	reckon   reckoner // nil for a constant
	constant int
	terms    []term
	clause   *rules.Clause // of its first term
}

type term struct {
	name   string
	clause *rules.Clause
	value  operand
}

type moment struct {
	limits      []*limit
	hooks       []*hook
	tiresForNow bool // one of its limits is a tired_while
	bans        bans
}

// Compile readies a checked rulebook for play.
func Compile(book *rules.Book, system *System) (*Rules, error) {
	v := system.Vocabulary()
	r := &Rules{Book: book, System: system, moments: make([]moment, len(v.Moments))}
	for i, terms := range book.Settings {
		r.settings = append(r.settings, r.compileSetting(Table(i), v.Settings[i].Shape, terms))
	}
	for i := range book.Limits {
		r.addLimit(&book.Limits[i])
	}
	for i := range book.Hooks {
		r.addHook(&book.Hooks[i])
	}
	if err := r.audit(); err != nil {
		return nil, err
	}
	if err := r.boundInnings(); err != nil {
		return nil, err
	}
	if len(r.moments[whilePitching].limits) > maxWatched {
		return nil, r.errorf(nil, "a rulebook may put %d limits on the pitcher", maxWatched)
	}
	if len(r.offers) > maxOffers || r.warnings > maxWarnings {
		return nil, r.errorf(nil, "a rulebook may offer %d tactics and warn of %d limits", maxOffers, maxWarnings)
	}
	for _, n := range []Number{earnedRunPolicy, restClock, injuryClock, activeRoster} {
		if s := r.settings[n]; s.reckon != nil {
			return nil, r.errorf(s.clause, "%s cannot change from play to play: set it to one value", r.settingName(n))
		}
	}
	r.learnCues()
	r.learnBans()
	r.learnOpening()
	r.learnFacing()
	r.plain = len(r.offers) == 0 && r.never(warmUps)
	r.earnedRuns = scoring.Policy(r.settings[earnedRunPolicy].constant)
	return r, nil
}

// never reports whether a flag is false in every game.
func (r *Rules) never(f Flag) bool { return r.settings[f].reckon == nil && r.settings[f].constant == 0 }

func (r *Rules) settingName(n Number) string { return r.System.Vocabulary().Settings[n].Name }

func (r *Rules) errorf(clause *rules.Clause, format string, args ...any) error {
	return fmt.Errorf("%s: %s", r.Book.Ref, cite(fmt.Sprintf(format, args...), clause))
}

func (r *Rules) compileSetting(id Table, shape rules.Shape, terms []rules.Term) setting {
	var s setting
	var parts []operand
	sum := formula.Literal(formula.Number, 0) // one formula, so that its terms can share their work
	for _, t := range terms {
		r.readsThePlay = r.readsThePlay || shape != rules.Table && reads(t.Value, r.ofThePlay)
		part := r.compileTable(t.Value, source{table: id, clause: t.Clause})
		s.terms, s.clause = append(s.terms, term{t.Name, t.Clause, part}), terms[0].Clause
		if shape == rules.Sum && t.Value.Fork == rules.Leaf {
			sum = formula.Plus(sum, t.Value.Formula)
		} else {
			parts = append(parts, part)
		}
	}
	if shape == rules.Sum {
		parts = append(parts, r.operand(sum))
	}
	whole := joined(shape, parts)
	s.reckon, s.constant = whole.Reckon, whole.Constant
	return s
}

func (r *Rules) ofThePlay(fact string) bool { return r.System.lexicon.facts[fact].ofThePlay }

// joined puts a setting's parts together.
func joined(shape rules.Shape, parts []operand) operand {
	if len(parts) == 1 && shape != rules.Most {
		return parts[0]
	}
	join, empty := joiner(shape)
	reckon := func(g *Game) int {
		total := empty
		for i := range parts {
			total = join(total, parts[i].Value(g))
		}
		return total
	}
	if slices.ContainsFunc(parts, func(part operand) bool { return part.Reckon != nil }) {
		return operand{Reckon: reckon}
	}
	return operand{Constant: reckon(nil)}
}

// joiner says how a setting's terms are put together, and what it is with none.
func joiner(shape rules.Shape) (join func(a, b int) int, empty int) {
	switch shape {
	case rules.Most, rules.AnyOf:
		return func(a, b int) int { return max(a, b) }, 0
	case rules.Least:
		return func(a, b int) int { return min(a, b) }, math.MaxInt16
	default:
		return func(a, b int) int { return a + b }, 0
	}
}

// Formula compiles a formula that was checked against this rulebook.
func (r *Rules) Formula(e *formula.Expr) func(*Game) int {
	return formula.Compile(formula.Hoist(e), r.bind)
}

func (r *Rules) operand(e *formula.Expr) operand { return formula.OperandOf(formula.Hoist(e), r.bind) }

func (r *Rules) condition(e *formula.Expr) condition { return formula.CompileCondition(e, r.bind) }

// bind connects a formula's fact to the game.
func (r *Rules) bind(e *formula.Expr) reckoner {
	if e.Subject == "" {
		return r.System.lexicon.facts[e.Name].ofGame
	}
	if direct := r.direct(e); direct != nil {
		return direct
	}
	of := r.playerFact(e)
	switch e.Subject { // the usual two skip a call
	case "player":
		return func(g *Game) int { return of(g, g.Focus.Player) }
	case "pitcher":
		return func(g *Game) int { return of(g, g.Pitcher()) }
	}
	who := lookUp(subjects(), e.Subject)
	return func(g *Game) int { return of(g, who(g)) }
}

// direct reads the commonest facts in one step: a flag or a rating of the man in question, a rating of the pitcher, and
// the skill of the fielder at a position.
func (r *Rules) direct(e *formula.Expr) reckoner {
	f := r.System.lexicon.facts[e.Name]
	if is := f.isOfPlayer; is != nil && e.Op == formula.Fact && e.Subject == "player" {
		return func(g *Game) int { return one.If(is(g, g.Focus.Player)) }
	}
	if e.Op != formula.Fact || !f.Rating {
		return nil
	}
	switch skill, rating, at := f.skill, f.rating(baseball.Catcher), fielderNamed(e.Subject); {
	case skill == nil && e.Subject == "player":
		return func(g *Game) int { return g.Rating(g.Focus.Player, rating) }
	case skill == nil && e.Subject == "pitcher":
		return func(g *Game) int { return g.Rating(g.Pitcher(), rating) }
	case skill != nil && at.BehindThePitcher():
		return func(g *Game) int { return g.skillOfFielder(at, skill) }
	case skill != nil && e.Subject == "fielder":
		return func(g *Game) int { return g.skillOfFielder(g.Focus.Position, skill) }
	}
	return nil
}

func (r *Rules) playerFact(e *formula.Expr) func(*Game, baseball.Player) int {
	if e.Op == formula.Count {
		group, counts, enough := lookUp(groups(), e.Name), r.Formula(e.Args[0]), cmp.Or(e.Value, math.MaxInt)
		return func(g *Game, p baseball.Player) int { return g.count(group(g, p), p.Side(), counts, enough) }
	}
	if i := r.counterNamed(e.Name); i >= 0 {
		if r.Book.Counters[i].OfTeam {
			return func(g *Game, p baseball.Player) int { return int(g.counters[baseball.Dugout(p.Side())][i]) }
		}
		return func(g *Game, p baseball.Player) int { return int(g.counters[p][i]) }
	}
	if i := slices.IndexFunc(r.Book.Fields, func(f rules.Field) bool { return f.Name == e.Name }); i >= 0 {
		field := r.Book.Fields[i]
		return func(g *Game, p baseball.Player) int {
			if value, ok := g.Card(p).Fields[field.Name]; ok {
				return value
			}
			return field.Default
		}
	}
	return r.System.lexicon.facts[e.Name].ofPlayer
}

func (r *Rules) counterNamed(name string) int {
	return slices.IndexFunc(r.Book.Counters, func(c rules.Counter) bool { return c.Name == name })
}

// Number reads a setting for the present focus.
func (g *Game) Number(n Number) int {
	s := &g.settings[n]
	if s.reckon == nil {
		return s.constant
	}
	return s.reckon(g)
}

// Flag reads a setting for the present focus.
func (g *Game) Flag(f Flag) bool { return g.Number(Number(f)) != 0 }

// About reads a setting about a player at a position, and leaves the focus as it was.
func (g *Game) About(p baseball.Player, at baseball.Position, n Number) int {
	player, position := g.Focus.Player, g.Focus.Position
	g.Focus.Player, g.Focus.Position = p, at
	value := g.Number(n)
	g.Focus.Player, g.Focus.Position = player, position
	return value
}

func (g *Game) count(group baseball.Players, side baseball.Side, counts reckoner, enough int) int {
	total, player := 0, g.Focus.Player
	for p := range group.Of(side) {
		g.Focus.Player = p
		if total += counts(g); total == enough {
			break
		}
	}
	g.Focus.Player = player
	return total
}
