package formula

import (
	"fmt"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
)

// expect requires a type, and gives it to any quoted words.
func (c *checker) expect(e *Expr, want *Type) {
	c.settle(e, want)
	if e.Type.fits(want) {
		return
	}
	what, fix := "this", ""
	if e.Op == Fact {
		what = e.Name
	}
	switch {
	case want == Flag && e.Type == Number:
		fix = "; compare it with something, as in x > 0"
	case want == Number && e.Type == Flag:
		fix = "; write x ? 1 : 0"
	case len(want.Words) > 0:
		fix = fmt.Sprintf(", such as '%s'", want.Words[0])
	}
	c.fail(c.places[e], "%s is %s, but %s is needed%s", what, e.Type.phrase(), want.phrase(), fix)
}

// settle gives a type to a quoted word, or to a choice among quoted words.
func (c *checker) settle(e *Expr, t *Type) {
	if e.Type != unsettled {
		return
	}
	e.Type = t
	if e.Op != Const {
		for _, arg := range e.Args {
			c.settle(arg, t)
		}
		return
	}
	value, known := t.Value(e.Name)
	switch {
	case t == Number || t == Flag:
		c.fail(c.places[e], "'%s' is a quoted word, but %s is needed", e.Name, t.phrase())
	case !known:
		c.fail(c.places[e], "'%s' is not %s%s", e.Name, t.phrase(), Advice(e.Name, t.Words))
	}
	e.Value, e.Name, e.Word = value, "", e.Name
}

// firstSettled is the type that quoted words among these values should take.
func firstSettled(args []*Expr) *Type {
	t := unsettled
	for _, arg := range args {
		if t == unsettled || (t == Number && arg.Type.Low != 0) {
			t = arg.Type
		}
	}
	return t
}

// common brings values to one type. Letter grades mixed with numbers are numbers.
func (c *checker) common(args []*Expr) *Type {
	t := firstSettled(args)
	if t == unsettled {
		return t
	}
	for _, arg := range args {
		c.expect(arg, t)
	}
	if slices.ContainsFunc(args, func(arg *Expr) bool { return arg.Type != t }) {
		return Number
	}
	return t
}

// alike checks values that are to be tested for equality.
func (c *checker) alike(nodes ...ast.Node) []*Expr {
	args := c.each(nodes...)
	if c.common(args) == unsettled {
		for _, arg := range args {
			c.settle(arg, Text)
		}
	}
	return args
}

// ordered checks values that are to be ranked.
func (c *checker) ordered(nodes ...ast.Node) ([]*Expr, *Type) {
	args := c.each(nodes...)
	t := c.common(args)
	if t == Flag || t == Text || t == unsettled || t.Identity {
		c.fail(c.places[args[0]], "this is %s, which has no order; use == or !=", t.phrase())
	}
	return args, t
}

// unknown explains a name that means nothing. It is what is left of whole once any subject is taken off.
func (n *Names) unknown(whole, name string) string {
	owner, fact, hasDot := strings.Cut(name, ".")
	switch {
	case whole == "":
		return "only a name can stand before and after a dot"
	case n.Game[name] != nil:
		return fmt.Sprintf("%s is a fact of the game, not of a player; write just %[1]s", name)
	case slices.Contains(n.Groups, name):
		return fmt.Sprintf("%s needs a condition; %[1]s(true) counts them all", name)
	case whole != name:
		return fmt.Sprintf("a player has no fact %q%s", name, Advice(name, n.ofPlayer()))
	case slices.Contains(n.Subjects, name):
		return fmt.Sprintf("%s is a player; name one of his facts after a dot", name)
	case hasDot && (n.Player[fact] != nil || n.formulas[fact] != nil):
		return fmt.Sprintf("there is no player %q%s", owner, Advice(owner, n.Subjects))
	case n.isWord(name):
		return fmt.Sprintf("unknown name %q; a word needs quotes, as in '%[1]s'", name)
	case slices.Contains(n.Foreign, name):
		return fmt.Sprintf("unknown name %q%s", name, n.Hint)
	}
	if nearest := Nearest(name, append(n.bare(), "true", "false")); nearest != "" {
		return fmt.Sprintf("unknown name %q; did you mean %s?", name, nearest)
	}
	return fmt.Sprintf("unknown name %q", name)
}

// isWord reports whether some fact can have this word as its value.
func (n *Names) isWord(word string) bool {
	for _, facts := range []map[string]*Type{n.Game, n.Player} {
		for _, t := range facts {
			if slices.Contains(t.Words, word) {
				return true
			}
		}
	}
	return false
}
