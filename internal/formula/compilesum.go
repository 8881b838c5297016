package formula

import "slices"

// Plus is the sum of two formulas.
func Plus(a, b *Expr) *Expr { return simplify(&Expr{Op: Add, Type: Number, Args: []*Expr{a, b}}) }

// Minus is their difference.
func Minus(a, b *Expr) *Expr { return simplify(&Expr{Op: Sub, Type: Number, Args: []*Expr{a, b}}) }

// addends is a sum with its like terms gathered, so that each is worked out once.
type addends struct {
	constant int
	terms    []*Expr
	weights  []int
}

func addendsOf(e *Expr) *addends {
	a := new(addends)
	a.add(e, 1)
	return a
}

// weighted reports whether e is a constant times something.
func weighted(e *Expr) bool { return e.Op == Mul && (e.Args[0].Op == Const || e.Args[1].Op == Const) }

func (a *addends) add(e *Expr, weight int) {
	switch {
	case e.Op == Const:
		a.constant += weight * e.Value
	case e.Op == Neg:
		a.add(e.Args[0], -weight)
	case e.Op == Add:
		a.add(e.Args[0], weight)
		a.add(e.Args[1], weight)
	case e.Op == Sub:
		a.add(e.Args[0], weight)
		a.add(e.Args[1], -weight)
	case weighted(e) && e.Args[0].Op == Const:
		a.add(e.Args[1], weight*e.Args[0].Value)
	case weighted(e):
		a.add(e.Args[0], weight*e.Args[1].Value)
	case slices.ContainsFunc(a.terms, e.equal):
		a.weights[slices.IndexFunc(a.terms, e.equal)] += weight
	default:
		a.terms, a.weights = append(a.terms, e), append(a.weights, weight)
	}
}

func (e *Expr) equal(other *Expr) bool {
	return e.Op == other.Op && e.Value == other.Value && e.Name == other.Name && e.Subject == other.Subject &&
		slices.EqualFunc(e.Args, other.Args, (*Expr).equal)
}

// Either is one formula if a test holds, and otherwise another.
func Either(test, yes, no *Expr) *Expr {
	return simplify(&Expr{Op: If, Type: yes.Type, Args: []*Expr{test, yes, no}})
}
