package rules

import (
	"math"

	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/formula"
)

// Book is a rulebook with everything that it extends and borrows laid in, and checked.
type Book struct {
	Ref     string // a shipped rulebook's name, or the file's path
	Name    string
	About   string
	Extends string
	System  card.System
	// Clauses are those in force: inherited first, then borrowed, then its own.
	Clauses []*Clause
	// Settings has an entry for each of the vocabulary's, in the same order. A Single or Table has exactly one term.
	Settings [][]Term
	Limits   []Limit
	Hooks    []Hook
	Counters []Counter
	Fields   []Field
	// Office is the same clauses' office sections, as a book with a vocabulary of its own. It alone has Articles, by kind.
	Office   *Book
	Articles map[string][]*Article
	// Doubts are what its own file says that is allowed but probably not meant, in the order written.
	Doubts []Error
	// Sources is the text of every file that was read, so that a game can keep the rules that it began under.
	Sources []Source
	// Vocabulary is the one that the book was checked against.
	Vocabulary *Vocabulary

	names       formula.Names
	definitions []definition
	without     string      // the clause that LoadWithout left out
	across      *Vocabulary // the office's for the table's book, and the table's for the office's
}

// Source is one rule file's text.
type Source struct {
	Ref  string
	Text []byte
}

// Clause is one rule: its words, and the examples that prove it.
type Clause struct {
	ID, Title, Text string
	Reading         string // which way it takes an unclear passage, or what it fills in by default
	Restates        bool   // it says again what its base already does
	From            string // the Ref of the rulebook that wrote it
	Borrowed        bool
	Number          uint16 // its place in Book.Clauses, from 1; 0 for a replaced clause whose counters live on
	Replaces        []string
	Examples        []*Node
	InOffice        bool // it has an office section
	OfficeExamples  []*Node
}

// Term is one named part of a setting. Clause is nil for a default.
type Term struct {
	Name   string
	Value  *Tree
	Clause *Clause

	written *Node
}

// Scope is how long a count or a change lasts.
type Scope uint8

// A situation lasts until there is an out or a runner moves, and an inning is one side's turn at bat.
const (
	PerBatter Scope = iota
	PerSituation
	PerInning
	PerGame
	PerSeries
	PerSeason
	Forever // only in the office
)

// ScopeNames are indexed by Scope.
var ScopeNames = []string{"batter", "situation", "inning", "game", "series", "season"}

// MaxCounters is the most counters that a rulebook may keep.
const MaxCounters = 24

// Counter is a number that a rulebook keeps for each player or team. Formulas read it as a player's fact.
type Counter struct {
	Name   string
	OfTeam bool
	// OfLeague is set for one that the office keeps just once. Formulas read it as a fact of the league.
	OfLeague bool
	Per      Scope
	Clause   *Clause
	// StartsAt is the office's formula for its value until it is changed, or nil. The table's is read at a league game's first pitch.
	StartsAt *Node
}

// Owner is whom it is kept for, in a rule file's word.
func (c Counter) Owner() string {
	switch {
	case c.OfLeague:
		return "league"
	case c.OfTeam:
		return "team"
	}
	return "player"
}

// Field is a number that a league adds to its cards. Formulas read it as a player's fact.
type Field struct {
	Name    string
	Default int
	Clause  *Clause
}

// Consequence is what follows when a limit is reached.
type Consequence uint8

// Tire lasts the game; TireWhile lasts only while the limit holds.
const (
	Forbid Consequence = iota
	Warn
	Tire
	TireWhile
	MustLeave
)

// ConsequenceNames are indexed by Consequence.
var ConsequenceNames = []string{"forbid", "warn", "tired", "tired_while", "must_leave"}

// Limit says: at these moments, if this holds, this follows.
type Limit struct {
	At []int // indexes into the vocabulary's moments
	// If is the limit's who, during and if, with its count against its max, as one condition.
	If *formula.Expr
	// MaxUses is set when the limit has a max and no count: it also needs the team to have made these moves so often.
	MaxUses *formula.Expr
	Per     Scope // of MaxUses: PerInning or PerGame
	Then    Consequence
	Reason  Sentence // the clause's title, if the limit gives none
	Clause  *Clause

	written *Node
}

// Hook adds to the game at a moment.
type Hook struct {
	At   int           // an index into the vocabulary's moments
	When *formula.Expr // never nil
	// Offer names a tactic that the hook adds to a side's list, with Text to show for it. Do runs when it is called.
	Offer, Text string
	Do          *Tree
	Clause      *Clause

	written *Node
}

// Sentence is text with {batter} and {pitcher.outs_recorded} worked into it.
type Sentence []Phrase

// Phrase is exactly one of: plain text, a subject whose name is shown, or a formula whose value is.
type Phrase struct {
	Text, Subject string
	Value         *formula.Expr
}

// Fork is how a Tree picks its way.
type Fork uint8

// The forks.
const (
	Leaf   Fork = iota // Formula is a setting's value
	Act                // Effects happen
	All                // every branch happens, in order
	When               // Formula picks the one branch, or Else
	Chance             // a d20 at or under Formula picks the one branch, or Else
	By                 // Formula's value picks a branch, or Else
	Roll               // Dice, plus Formula if there is one, pick a branch, or Else
	Ask                // a manager picks a branch
)

// Tree is a table, with values at its leaves, or a hook, with effects. A nil Tree in a hook does nothing.
// In a table every way ends in a value: a By number with no Else takes the nearest branch for one off either end.
type Tree struct {
	Fork     Fork
	Formula  *formula.Expr
	Dice     dice.Dice
	Defence  bool     // whom an Ask asks
	Question Sentence // what an Ask asks
	Branches []Branch
	Else     *Tree
	Effects  []Effect
}

// Branch is one way on from a fork.
type Branch struct {
	Key   string // as written: "1-4", "gbA" or an answer's word
	Spans []Span // the values that Key covers, for By and Roll
	Tree  *Tree
}

// Span is the numbers from Low to High.
type Span struct{ Low, High int }

// NoEnd is the High of a key such as "20+", unless the dice end it.
const NoEnd = math.MaxInt

// EffectKind is one of the closed list of things that a hook can do.
type EffectKind uint8

// The effects. Within one map they happen in this order.
const (
	Replace EffectKind = iota // result: Amount is a card.Result's Code
	Call                      // call: Amount is 1 for safe and 0 for out
	Charge                    // error: Target is one of the vocabulary's Fielders
	Advance                   // advance: Target is one of its Runners, Amount the bases; OnError if the map has an error
	Retire                    // retire: Target is one of its Runners
	Adjust                    // adjust: Target's rating Name changes by Amount, Until the scope ends
	Count                     // count: Amount is added to Target's counter Name, or replaces it if Reset
	Tires                     // tire: Target
	Injure                    // injure: Target
	Remove                    // remove: Target
	Say                       // say: Text
)

// EffectNames are the keys that rule files use, indexed by EffectKind.
var EffectNames = []string{"result", "call", "error", "advance", "retire", "adjust", "count", "tire", "injure", "remove", "say"}

// Effect is one thing that a hook does. Unless its kind says otherwise, Target is one of the vocabulary's Subjects.
type Effect struct {
	Kind    EffectKind
	Target  string
	Name    string
	Amount  *formula.Expr
	Until   Scope
	Reset   bool
	OnError bool
	Text    Sentence
}
