package formula

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/builtin"
	"github.com/expr-lang/expr/conf"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
)

// The limits on a formula. All but its length are measured with its named formulas written in.
const (
	MaxLength = 2000
	MaxDepth  = 100
	MaxSize   = 5000
	maxSpent  = 1_000_000 // over all the formulas checked against one Names
)

// Player is the Subject of a player's fact that names nobody.
const Player = "player"

// Error is a mistake in a formula.
type Error struct {
	In     string // the named formula that holds the mistake, or "" for the formula being checked
	Offset int    // in characters, from 0
	Cause  string
}

func (e *Error) Error() string { return e.Cause }

// Names is everything that formulas may mention. It keeps count of the work done, so each goroutine needs a copy.
type Names struct {
	Game, Player     map[string]*Type // the facts
	Subjects, Groups []string
	// Teams are those Subjects that aren't players. Of a player's facts they have only the TeamCounters.
	Teams, TeamCounters []string
	Sums                bool // a group may add up a number, as well as count
	// Collections are what queries can go through. With none, there are no queries.
	Collections []Collection
	// Links are the records that a value can stand for, by the name of its type or else of its fact.
	Links map[string]*Record
	// Foreign are names that belong somewhere else, and Hint says where.
	Foreign []string
	Hint    string

	formulas map[string]ast.Node
	spent    int
}

// Defined lists the named formulas, in no order.
func (n *Names) Defined() []string { return slices.Collect(maps.Keys(n.formulas)) }

// Define adds a named formula. Its names are looked up only when it is used, so the order of definitions is free.
func (n *Names) Define(name, source string) error {
	tree, err := parse(source)
	if err != nil {
		return err
	}
	if n.formulas == nil {
		n.formulas = map[string]ast.Node{}
	}
	n.formulas[name] = tree
	return nil
}

// Check reads a formula that should yield the wanted type, or any type if that is nil. Its error is an *Error.
func (n *Names) Check(source string, want *Type) (*Expr, error) {
	tree, err := parse(source)
	if err != nil {
		return nil, err
	}
	c := checker{names: n, subject: Player, places: map[*Expr]place{}}
	e := c.check(tree)
	if want != nil {
		c.expect(e, want)
	} else {
		c.settle(e, Text)
	}
	if c.err != nil {
		return nil, c.err
	}
	e = fold(e)
	if e.Op == Const && want != nil {
		e.Type = want
	}
	return e, nil
}

// CheckCollection reads what could follow in, in a query, or a value that stands for one record. That is a Via with no second part.
// Its error is an *Error.
func (n *Names) CheckCollection(source string) (*Expr, error) {
	tree, err := parse(source)
	if err != nil {
		return nil, err
	}
	c := checker{names: n, subject: Player, places: map[*Expr]place{}}
	e := c.source(tree, &variable{name: "x"})
	if c.err == nil {
		return fold(e), nil
	}
	if link, err := n.Check(source, nil); err == nil && n.Linked(link) != nil {
		return &Expr{Op: Via, Type: link.Type, Name: n.Linked(link).Self, Args: []*Expr{link}}, nil
	}
	return nil, c.err
}

// ofPlayer lists what may follow a subject and a dot.
func (n *Names) ofPlayer() []string {
	return slices.AppendSeq(slices.Collect(maps.Keys(n.Player)), maps.Keys(n.formulas))
}

// ofTeam lists what may follow a team and a dot.
func (n *Names) ofTeam(team string) []string {
	names := slices.Clone(n.TeamCounters)
	for fact := range n.Game {
		if name, found := strings.CutPrefix(fact, team+"."); found {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// bare lists what may stand alone.
func (n *Names) bare() []string { return slices.AppendSeq(n.ofPlayer(), maps.Keys(n.Game)) }

// grammar keeps the parser from reading a query's functions as its own, which take other arguments.
var grammar = func() *conf.Config {
	config := conf.CreateNew()
	for _, f := range Functions {
		config.Functions[f.Name] = &builtin.Function{Name: f.Name}
	}
	return config
}()

func parse(source string) (ast.Node, error) {
	if strings.TrimSpace(source) == "" {
		return nil, &Error{Cause: "the formula is empty"}
	}
	if utf8.RuneCountInString(source) > MaxLength {
		return nil, &Error{Cause: fmt.Sprintf("the formula is over %d characters long; split it into named formulas", MaxLength)}
	}
	// The parser would take the rest of "outs // 3" for a comment.
	if before, _, found := strings.Cut(source, "//"); found {
		return nil, &Error{Offset: utf8.RuneCountInString(before), Cause: "write / to divide; it rounds down"}
	}
	tree, err := parser.ParseWithConfig(source, grammar)
	if err == nil {
		return tree.Node, nil
	}
	var syntax *file.Error
	if !errors.As(err, &syntax) {
		return nil, &Error{Cause: err.Error()}
	}
	offset := min(max(syntax.From, 0), utf8.RuneCountInString(source))
	return nil, &Error{Offset: offset, Cause: plainly(syntax.Message)}
}

// plainly puts the parser's complaint in a rule writer's terms.
func plainly(message string) string {
	token, unexpected := strings.CutPrefix(message, "unexpected token ")
	_, quoted, _ := strings.Cut(strings.TrimSuffix(token, ")"), "(")
	switch {
	case strings.Contains(message, "literal not terminated"):
		return "a quoted word has no closing quote"
	case !unexpected:
		return "the formula cannot be read: " + message
	case token == "EOF":
		return "the formula stops short: a value or a closing bracket is missing"
	case quoted == `"="`:
		return "write == to compare"
	case quoted == `"&"`:
		return "write && for and"
	}
	return "the formula has an unexpected " + quoted
}
