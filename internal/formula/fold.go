package formula

import "slices"

// Literal is a constant formula.
func Literal(t *Type, value int) *Expr { return &Expr{Op: Const, Type: t, Value: value} }

// Constant is the formula's value, if that depends on no fact.
func (e *Expr) Constant() (int, bool) { return e.Value, e.Op == Const }

// Never reports whether a condition is false whatever the facts.
func (e *Expr) Never() bool { return e.is(0) }

// AllOf is the condition that all of these hold. With none, it is true.
func AllOf(conditions ...*Expr) *Expr {
	all := Literal(Flag, 1)
	for _, condition := range conditions {
		all = simplify(&Expr{Op: And, Type: Flag, Args: []*Expr{all, condition}})
	}
	return all
}

// Compare is the condition that op, from Eq to In, holds between these values.
func Compare(op Op, args ...*Expr) *Expr { return simplify(&Expr{Op: op, Type: Flag, Args: args}) }

// fold works out the constant parts of a freshly checked formula.
func fold(e *Expr) *Expr {
	for i, arg := range e.Args {
		e.Args[i] = fold(arg)
	}
	return simplify(e)
}

func (e *Expr) is(value int) bool { return e.Op == Const && e.Value == value }

// simplify works out what it can of one operation, whose arguments are already simple.
func simplify(e *Expr) *Expr {
	switch e.Op {
	case Const, Fact, Query, Narrow, Records, Range, Index, Within, Via:
		return e
	case Count:
		if e.Args[0].is(0) {
			return Literal(Number, 0)
		}
		return e
	case And:
		return shortCircuit(e, 0)
	case Or:
		return shortCircuit(e, 1)
	case If:
		return choose(e)
	default:
		if !slices.ContainsFunc(e.Args, func(arg *Expr) bool { return arg.Op != Const }) {
			return Literal(e.Type, Compile[struct{}](e, nil)(struct{}{}))
		}
		return dropIdentity(e)
	}
}

// shortCircuit simplifies && or ||, where one side with the deciding value settles it.
func shortCircuit(e *Expr, deciding int) *Expr {
	a, b := e.Args[0], e.Args[1]
	switch {
	case a.is(deciding) || b.is(deciding):
		return Literal(Flag, deciding)
	case a.Op == Const:
		return b
	case b.Op == Const:
		return a
	}
	return e
}

func choose(e *Expr) *Expr {
	test, yes, no := e.Args[0], e.Args[1], e.Args[2]
	switch {
	case test.is(0):
		return no
	case test.Op == Const, yes.Op == Const && no.is(yes.Value):
		return yes
	}
	return e
}

// dropIdentity takes out arithmetic that changes nothing, or that always gives 0.
func dropIdentity(e *Expr) *Expr {
	if e.Op < Add || e.Op > Mod {
		return e
	}
	a, b := e.Args[0], e.Args[1]
	switch {
	case e.Op >= Mul && (a.is(0) || b.is(0)):
		return Literal(Number, 0)
	case a.Type == Number && (b.is(0) || (b.is(1) && (e.Op == Mul || e.Op == Div))):
		return a
	case b.Type == Number && ((e.Op == Add && a.is(0)) || (e.Op == Mul && a.is(1))):
		return b
	}
	return e
}
