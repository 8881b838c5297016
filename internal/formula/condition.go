package formula

import (
	"math"
	"slices"
)

// Condition is a formula that is true or false, compiled as the tests that must all pass. Most tests compare one fact
// with a constant, and those cost one call.
type Condition[E any] []Test[E]

// Test passes when a value is within a span, which wraps round for "anything but".
type Test[E any] struct {
	value      func(E) int
	low, width uint
	// Expr is the part of the formula that it stands for.
	Expr *Expr
}

// CompileCondition is Compile for a formula that is true or false.
func CompileCondition[E any](e *Expr, leaf func(*Expr) func(E) int) Condition[E] {
	return tests(chain(e, And), leaf)
}

// Failing is the index of the first test that fails, or -1 if the condition holds.
func (c Condition[E]) Failing(g E) int {
	for i := range c {
		if t := &c[i]; uint(t.value(g))-t.low > t.width {
			return i
		}
	}
	return -1
}

func tests[E any](parts []*Expr, leaf func(*Expr) func(E) int) []Test[E] {
	compiled := make([]Test[E], len(parts))
	for i, part := range parts {
		value, low, high := span(part)
		compiled[i] = Test[E]{Compile(value, leaf), uint(low), uint(high - low), part}
	}
	return compiled
}

// span restates a formula that is true or false as a value that must be from low to high.
func span(e *Expr) (value *Expr, low, high int) {
	if e.Op == Not {
		value, low, high = span(e.Args[0])
		if high+1 != low { // the opposite of everything is no span at all
			return value, high + 1, low - 1
		}
		return &Expr{Op: Const, Type: Flag}, 1, 1
	}
	if e.Op == In {
		return run(e)
	}
	if e.Op < Eq || e.Op > Ge || e.Args[1].Op != Const {
		return e, 1, 1
	}
	limit := e.Args[1].Value
	switch value := capped(e.Args[0], limit+1); {
	case e.Op == Eq:
		return value, limit, limit
	case e.Op == Ne:
		return value, limit + 1, limit - 1
	case e.Op == Le:
		return value, math.MinInt, limit
	case e.Op == Ge:
		return value, limit, math.MaxInt
	case e.Op == Lt && limit > math.MinInt:
		return value, math.MinInt, limit - 1
	case e.Op == Gt && limit < math.MaxInt:
		return value, limit + 1, math.MaxInt
	}
	return &Expr{Op: Const, Type: Flag}, 1, 1
}

// run is span for a list, which is one if its items are constants that follow on from each other.
func run(e *Expr) (value *Expr, low, high int) {
	var items []int
	for _, item := range e.Args[1:] {
		if item.Op != Const {
			return e, 1, 1
		}
		items = append(items, item.Value)
	}
	slices.Sort(items)
	if items = slices.Compact(items); len(items) == 0 || items[len(items)-1]-items[0] != len(items)-1 {
		return e, 1, 1
	}
	return e.Args[0], items[0], items[len(items)-1]
}

// capped lets a count of men stop once it is high enough to settle a comparison.
func capped(e *Expr, enough int) *Expr {
	if e.Op != Count || e.Args[0].Type != Flag || enough < 1 {
		return e
	}
	count := *e
	count.Value = enough
	return &count
}
