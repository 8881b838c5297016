// Package formula is the small language of rule files: whole numbers, true and false, and words, over named facts.
// It has no input or output, and no loop but a query's, so a formula from a stranger is safe to run.
package formula

import "slices"

// Type is what a formula or a fact yields. Every value is held as an int. Types are compared by pointer.
type Type struct {
	Name string
	// Words lists the values of a type made by WordsOf. The first has the value Low.
	Words []string
	Low   int
	// Identity is set for a type, such as a team, whose values are each the TextValue of an ID, or 0 for none.
	Identity bool
}

// The types that need no list of words.
var (
	Number = &Type{Name: "number"}        // a whole number
	Flag   = &Type{Name: "true or false"} // 1 or 0
	Text   = &Type{Name: "text"}          // held as its TextValue, so it can only be compared
)

// WordsOf makes a type whose values are written as quoted words, such as 'starter'.
func WordsOf(name string, words ...string) *Type { return &Type{Name: name, Words: words} }

// Op is what an Expr does with its Args.
type Op uint8

// The operations. Division rounds down, and gives 0 for a divisor of 0.
const (
	Const Op = iota // Value
	Fact            // the fact Name, of the player Subject if it is a player's
	Count           // how many of the group Name, on Subject's team, make Args[0] true; or their sum of it. It may stop at a Value above 0
	Not
	Neg
	And
	Or
	Add
	Sub
	Mul
	Div
	Mod
	Eq
	Ne
	Lt
	Le
	Gt
	Ge
	In // Args[0] is one of the rest
	If // Args[0] ? Args[1] : Args[2]
	Min
	Max
	Abs
	Clamp // Args[0] kept within Args[1] and Args[2]

	Query   // the Function Name of the value Args[1], over those of the records Args[0] that make Args[2] true
	Narrow  // as records: the first, last or top Args[3] of such a query's
	Records // Subject's collection, which is the one at Value in the Names
	Range   // as records: the numbers from Args[0] to Args[1]
	Index   // the number that such a record is
	Within  // Args[0], asked of the record of the query that is Value out; or with 0, of the team Subject
	Via     // Args[1], asked of what Args[0] comes to, which is the sort of record that Name is the Self of
)

// Expr is a checked formula. Its constant parts are already worked out, and named formulas are written into it.
type Expr struct {
	Op    Op
	Type  *Type
	Value int
	Name  string
	Word  string // a quoted word, as it was written
	// Subject is whose fact this is, such as "batter". It is "player" for a bare name, and empty for a fact of the game.
	Subject string
	Args    []*Expr
}

// Reads reports whether a formula, which may be nil, depends on a fact that passes a test.
func (e *Expr) Reads(wanted func(fact string) bool) bool {
	return e != nil && (e.Op == Fact && wanted(e.Name) || slices.ContainsFunc(e.Args, func(arg *Expr) bool { return arg.Reads(wanted) }))
}
