package rules

import (
	"cmp"

	"groundrules/internal/formula"
)

// Reader reads the values of a book's articles. It collects mistakes and gives a harmless value for each, so that one
// run reports several. A nil Node is an absent one, and gives the value called otherwise.
type Reader struct{ b *builder }

// Reader starts a reading.
func (b *Book) Reader() Reader {
	own := *b // checking formulas keeps count in the book's names
	return Reader{&builder{Book: &own}}
}

// Err is every mistake so far, or nil.
func (r Reader) Err() error { return r.b.err() }

// Fail notes a mistake at a node.
func (r Reader) Fail(n *Node, format string, args ...any) { r.b.fail(n, format, args...) }

// Formula reads a formula of a type.
func (r Reader) Formula(n *Node, want *formula.Type, otherwise int) *formula.Expr {
	return r.b.formulaOr(n, want, otherwise)
}

// Any reads a formula of any type.
func (r Reader) Any(n *Node) *formula.Expr {
	return cmp.Or(r.b.formula(n, nil), formula.Literal(formula.Number, 0))
}

// Collection reads what a query could go through. It gives nil after a mistake.
func (r Reader) Collection(n *Node) *formula.Expr {
	e, err := r.b.names.CheckCollection(r.Text(n))
	if err != nil {
		r.b.add(r.b.locate(err, n, 0))
	}
	return e
}

// Sentence reads text with {formulas} in it, which is the clause's title if absent.
func (r Reader) Sentence(n *Node, clause *Clause) Sentence { return r.b.sentence(n, clause) }

// Text reads plain text.
func (r Reader) Text(n *Node) string { return r.b.text(n) }

// Int reads a whole number within bounds.
func (r Reader) Int(n *Node, low, high, otherwise int) int {
	if n == nil {
		return otherwise
	}
	value, err := n.Int()
	if err == nil && (value < low || value > high) {
		err = n.Errorf("this must be from %d to %d, not %d", low, high, value)
	}
	if err != nil {
		r.b.add(err)
		return otherwise
	}
	return value
}

// Flag reads true or false.
func (r Reader) Flag(n *Node, otherwise bool) bool {
	if n == nil {
		return otherwise
	}
	return r.Choice(n, "true or false", []string{"false", "true"}, 0) == 1
}

// Choice reads one of the known words and gives its index. what completes "this is not …".
func (r Reader) Choice(n *Node, what string, known []string, otherwise int) int {
	return r.b.choiceOr(n, what, known, otherwise)
}

// Form reads a map that may have only the known keys, of which there must be two or more.
func (r Reader) Form(n *Node, what string, known ...string) map[string]*Node {
	if n == nil {
		return nil
	}
	return r.b.form(n, what, known).values
}

// Entries reads a map whose keys are the writer's own.
func (r Reader) Entries(n *Node, what string) []Entry { return r.b.entries(n, what) }
