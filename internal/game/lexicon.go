package game

import (
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/formula"
	"groundrules/internal/rules"
)

// Lexicon collects what rule files may name. As with the flag package, each setting and moment is declared beside the
// code that uses it, and the declaration returns the handle that the code reads it by.
type Lexicon struct {
	vocabulary rules.Vocabulary
	facts      map[string]Fact
	printed    []Table
}

// Handles on settings, by what they yield, and on moments.
type (
	// Flag is true or false.
	Flag int
	// Number is a whole number or a word, worked out without dice.
	Number int
	// Table may take rolls.
	Table int
	// Moment is a point where limits and hooks step in.
	Moment int
)

// common is what both dice systems share. Its first moments are the moves, so that a MoveKind is its own Moment.
var common = &Lexicon{vocabulary: rules.Vocabulary{Moments: moveMoments()}}

// NewLexicon starts a dice system's lexicon from the common one.
func NewLexicon(system card.System) *Lexicon {
	v := common.vocabulary
	v.System, v.Settings, v.Moments = system, slices.Clone(v.Settings), slices.Clone(v.Moments)
	v.Subjects, v.Groups, v.Runners, v.Fielders = words(subjects()), words(groups()), words(runnerGroups()), words(culprits())
	l := &Lexicon{vocabulary: v, facts: map[string]Fact{}, printed: slices.Clone(common.printed)}
	l.learn(slices.Concat(situationFacts(), playFacts(), parkFacts(), cardFacts(), playerFacts(), lineFacts(), outingFacts(), historyFacts()))
	return l
}

func (l *Lexicon) declare(s rules.Setting) int {
	l.vocabulary.Settings = append(l.vocabulary.Settings, s)
	return len(l.vocabulary.Settings) - 1
}

// Flag declares a setting that is true or false.
func (l *Lexicon) Flag(name, byDefault, doc string) Flag {
	return Flag(l.declare(rules.Setting{Name: name, Doc: doc, Type: formula.Flag, Default: byDefault}))
}

// AnyOf declares a setting that is true when any of its named terms is.
func (l *Lexicon) AnyOf(name, doc string) Flag {
	return Flag(l.declare(rules.Setting{Name: name, Doc: doc, Type: formula.Flag, Shape: rules.AnyOf}))
}

// Number declares a setting that is a whole number.
func (l *Lexicon) Number(name, byDefault, doc string) Number {
	return l.Word(name, formula.Number, byDefault, doc)
}

// Word declares a setting of any type.
func (l *Lexicon) Word(name string, t *formula.Type, byDefault, doc string) Number {
	return Number(l.declare(rules.Setting{Name: name, Doc: doc, Type: t, Default: byDefault}))
}

// Sum declares a setting that adds up its named terms.
func (l *Lexicon) Sum(name, doc string) Number {
	return Number(l.declare(rules.Setting{Name: name, Doc: doc, Type: formula.Number, Shape: rules.Sum}))
}

// Most declares a setting that is the largest of its named terms.
func (l *Lexicon) Most(name, doc string) Number {
	return Number(l.declare(rules.Setting{Name: name, Doc: doc, Type: formula.Number, Shape: rules.Most}))
}

// Least declares a setting that is the smallest of its named terms.
func (l *Lexicon) Least(name, doc string) Number {
	return Number(l.declare(rules.Setting{Name: name, Doc: doc, Type: formula.Number, Shape: rules.Least}))
}

// Table declares a chart, with the title that its rolls go by. With no default, the root rulebook must give it.
func (l *Lexicon) Table(name, title string, t *formula.Type, byDefault, doc string) Table {
	return Table(l.declare(rules.Setting{Name: name, Title: title, Doc: doc, Type: t, Shape: rules.Table, Default: byDefault}))
}

// Printed declares a table that the printed games have a chart for, so that people who own one can read theirs.
func (l *Lexicon) Printed(name, title string, t *formula.Type, byDefault, doc string) Table {
	table := l.Table(name, title, t, byDefault, doc)
	l.printed = append(l.printed, table)
	return table
}

// Moment declares a point where hooks run, with the effects that have something to act on there.
func (l *Lexicon) Moment(name, doc string, effects ...rules.EffectKind) Moment {
	return l.moment(rules.Moment{Name: name, Doc: doc, Hooks: true, Effects: effects})
}

// ResultMoment declares a point where hooks may replace the result. What they do to runners waits until it is run out.
func (l *Lexicon) ResultMoment(name, doc string) Moment {
	return l.Moment(name, doc, rules.Replace, rules.Charge, rules.Advance, rules.Retire)
}

func (l *Lexicon) moment(m rules.Moment) Moment {
	l.vocabulary.Moments = append(l.vocabulary.Moments, m)
	return Moment(len(l.vocabulary.Moments) - 1)
}

func (l *Lexicon) learn(facts []Fact) {
	for _, f := range facts {
		l.facts[f.Name] = f
		l.vocabulary.Facts = append(l.vocabulary.Facts, f.Fact)
	}
}

// named is an entry in one of the vocabulary's lists, with the function that finds it in a game.
type named[F any] struct {
	name, doc string
	find      F
}

func words[F any](entries []named[F]) []rules.Word {
	list := make([]rules.Word, len(entries))
	for i, e := range entries {
		list[i] = rules.Word{Name: e.name, Doc: e.doc}
	}
	return list
}

// lookUp never misses, since the rule file was checked against the same list.
func lookUp[F any](entries []named[F], name string) F {
	return entries[slices.IndexFunc(entries, func(e named[F]) bool { return e.name == name })].find
}

// Procedures are a dice system's part of the game.
type Procedures interface {
	// Play runs one of the offence's plays: Swing, Bunt, Squeeze, HitAndRun, or a runner's Lead or Steal.
	Play(g *Game, kind MoveKind, runner baseball.Base)
	// Lacks says why the system has no such play or declaration just now, or is empty.
	Lacks(g *Game, m Move) string
	// Odds works out a play's chances without rolling.
	Odds(g *Game, m Move) Odds
	// Resolve runs out a result, if it is one that the system has its own procedure for.
	Resolve(g *Game, r card.Result) bool
}

// System is a dice system: its procedures, and the words that rule files steer them by.
type System struct {
	lexicon    *Lexicon
	procedures Procedures
}

// NewSystem completes a lexicon with the system's own facts.
func NewSystem(l *Lexicon, p Procedures, facts []Fact) *System {
	l.learn(facts)
	return &System{l, p}
}

// Vocabulary is what the system's rule files are checked against.
func (s *System) Vocabulary() *rules.Vocabulary { return &s.lexicon.vocabulary }

// RatingNamed finds the number on a card that a fact reads, for a man at a position.
func (s *System) RatingNamed(name string, at baseball.Position) (card.Rating, *formula.Type, bool) {
	f := s.lexicon.facts[name]
	if f.rating == nil {
		return 0, nil, false
	}
	return f.rating(at), f.Type, true
}

// ratingName is the fact that reads a rating.
func (s *System) ratingName(r card.Rating) string {
	for _, f := range s.lexicon.vocabulary.Facts {
		for at := baseball.Pitcher; at <= baseball.RightFielder; at++ {
			if found, _, ok := s.RatingNamed(f.Name, at); ok && found == r {
				return f.Name
			}
		}
	}
	return "rating"
}
