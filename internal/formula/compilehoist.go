package formula

import (
	"slices"

	"groundrules/internal/one"
)

// Each question that is hoisted doubles a formula, so only a few are, and only in a small one.
const maxHoisted, maxHoistedParts = 3, 200

// Hoist is the same formula, but with each question that it would ask more than once asked first.
// (held ? a : b) + (held ? c : d) becomes held ? a + c : b + d.
func Hoist(e *Expr) *Expr {
	if e.parts() > maxHoistedParts {
		return e
	}
	return hoist(e, maxHoisted)
}

func (e *Expr) parts() int {
	parts := 1
	for _, arg := range e.Args {
		parts += arg.parts()
	}
	return parts
}

func hoist(e *Expr, most int) *Expr {
	questions := e.questions()
	i := slices.IndexFunc(questions, func(q *Expr) bool { return e.occurrences(q) > 1 })
	if i < 0 || most == 0 {
		return e
	}
	q := questions[i]
	return simplify(&Expr{Op: If, Type: e.Type, Args: []*Expr{q, hoist(e.given(q, 1), most-1), hoist(e.given(q, 0), most-1)}})
}

// questions are the tests of the choices that e is sure to make. Asking one early never wants a fact that e would not.
func (e *Expr) questions() []*Expr {
	switch e.Op {
	case If:
		return e.Args[:1]
	case And, Or, In:
		return e.Args[0].questions()
	case Count:
		return nil
	default:
		var all []*Expr
		for _, arg := range e.Args {
			all = append(all, arg.questions()...)
		}
		return all
	}
}

// occurrences counts the times that e has a question. Like given, it keeps out of a Count, whose facts are other men's.
func (e *Expr) occurrences(question *Expr) int {
	count := one.If(e.equal(question))
	for i := 0; i < len(e.Args) && e.Op != Count; i++ {
		count += e.Args[i].occurrences(question)
	}
	return count
}

// given is e with a question answered.
func (e *Expr) given(question *Expr, answer int) *Expr {
	switch {
	case e.equal(question):
		return Literal(Flag, answer)
	case e.Op == Count || len(e.Args) == 0:
		return e
	}
	answered := &Expr{Op: e.Op, Type: e.Type}
	for _, arg := range e.Args {
		answered.Args = append(answered.Args, arg.given(question, answer))
	}
	return simplify(answered)
}
