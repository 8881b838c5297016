// Package rules reads rule files: it layers them, checks them against a game's vocabulary, and explains their mistakes.
package rules

import (
	"groundrules/internal/card"
	"groundrules/internal/formula"
)

// Vocabulary is everything that rule files for one dice system may name. The game declares each entry once, beside the
// code that uses it; the checker, the JSON Schema and the reference page all read it from here.
type Vocabulary struct {
	System   card.System
	Settings []Setting
	Facts    []Fact
	Moments  []Moment
	Subjects []Word // the players that a formula can name, such as batter
	Groups   []Word // the players that a formula can count, as in bench(rated)
	Runners  []Word // whom an effect can advance or retire
	Fielders []Word // whom an effect can charge with an error
	Teams    []Word // the teams that a formula can name, each with facts that begin with its name and a dot
	Articles []ArticleKind
	// Acts lists the kinds of act that a hook can do, as rows of a name, its keys and its meaning.
	Acts func() [][]string
	// Sums lets a group add up a number, as in roster(points).
	Sums bool
	// Collections are what a query can go through.
	Collections []formula.Collection
	Links       map[string]*formula.Record // see formula.Names
}

// Word is a name, and what it means.
type Word struct{ Name, Doc string }

// Shape is how a setting's value is put together.
type Shape uint8

// Sum, AnyOf, Most and Least are made of named terms, which a child rulebook can change one at a time.
const (
	Single Shape = iota // one value, worked out without dice
	Table               // one value, which may take rolls
	Sum
	AnyOf
	Most
	Least
)

// Setting is something that a clause can set.
type Setting struct {
	Name, Doc string
	Title     string // what a Table's rolls are called at the table
	Shape     Shape
	Type      *formula.Type
	// Default is written as in a rule file. A Single or Table with none must be set by the root rulebook.
	// Terms have no defaults: with none, the value is 0 or false, and a Least has no bound.
	Default string
}

// Fact is something that a formula can ask.
type Fact struct {
	Name, Doc string
	Type      *formula.Type
	OfPlayer  bool
	// Rating is set for a fact that the adjust effect can change.
	Rating bool
}

// Moment is a point in the game where a clause can step in.
type Moment struct {
	Name, Doc string
	Move      bool // a manager's move, which a limit can forbid or warn of
	Watch     bool // a player's standing after each play, where a limit can tire him, send him off or warn
	Hooks     bool // hooks run here
	Offers    bool // a side's list of tactics, which a hook's offer adds to
	// Effects lists the effects that need something to act on and have it here: result, call, advance, retire, error.
	Effects []EffectKind
}

// Result is the type of card and chart results. In a table or an effect it is written in card notation, fielder and
// all, and held as a card.Result's Code. In a formula it is the bare outcome, such as 'gbA'.
var Result = formula.WordsOf("result", card.OutcomeNames...)

// Phase is the type of the fact "phase", which a limit's "during" tests.
var Phase = formula.WordsOf("phase", "exhibition", "season", "playoffs")
