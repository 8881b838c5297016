package formula

import (
	"slices"

	"groundrules/internal/one"
)

// Compile turns a formula into a function of a game, E, that never allocates and never panics.
// It calls leaf for each Fact, each Count and each part of a query; leaf compiles their Args itself.
func Compile[E any](e *Expr, leaf func(*Expr) func(E) int) func(E) int {
	if routed(e) {
		return router[E]{leaf}.sum(e, 1, route[E]{}).follow()
	}
	switch e.Op {
	case Fact, Count, Query, Index, Within, Via:
		return leaf(e)
	case Eq, Ne, Lt, Le, Gt, Ge:
		return compare(e.Op, Compile(e.Args[0], leaf), Compile(e.Args[1], leaf))
	case Mul, Div, Mod:
		return arithmetic(e.Op, Compile(e.Args[0], leaf), OperandOf(e.Args[1], leaf))
	case In:
		return among(e, leaf)
	case Clamp:
		return clamp(Compile(e.Args[0], leaf), OperandOf(e.Args[1], leaf), OperandOf(e.Args[2], leaf))
	case Abs:
		a := Compile(e.Args[0], leaf)
		return func(g E) int { value := a(g); return max(value, -value) }
	default:
		return extreme(e.Op, e.Args, leaf)
	}
}

// Operand is a compiled formula that takes no call if it is a constant.
type Operand[E any] struct {
	Reckon   func(E) int // nil for a constant
	Constant int
}

// OperandOf is Compile for an Operand.
func OperandOf[E any](e *Expr, leaf func(*Expr) func(E) int) Operand[E] {
	if e.Op == Const {
		return Operand[E]{Constant: e.Value}
	}
	return Operand[E]{Reckon: Compile(e, leaf)}
}

// Value works it out.
func (o *Operand[E]) Value(g E) int {
	if o.Reckon == nil {
		return o.Constant
	}
	return o.Reckon(g)
}

func compileEach[E any](args []*Expr, leaf func(*Expr) func(E) int) []func(E) int {
	compiled := make([]func(E) int, len(args))
	for i, arg := range args {
		compiled[i] = Compile(arg, leaf)
	}
	return compiled
}

// chain lists the operands of a run of one operator.
func chain(e *Expr, op Op) []*Expr {
	if e.Op != op {
		return []*Expr{e}
	}
	var operands []*Expr
	for _, arg := range e.Args {
		operands = append(operands, chain(arg, op)...)
	}
	return operands
}

func compare[E any](op Op, a, b func(E) int) func(E) int {
	switch op {
	case Eq:
		return func(g E) int { return one.If(a(g) == b(g)) }
	case Ne:
		return func(g E) int { return one.If(a(g) != b(g)) }
	case Lt:
		return func(g E) int { return one.If(a(g) < b(g)) }
	case Le:
		return func(g E) int { return one.If(a(g) <= b(g)) }
	case Gt:
		return compare(Lt, b, a)
	default:
		return compare(Le, b, a)
	}
}

// arithmetic, like extreme and clamp, is kept from being inlined, because the compiler inlines nothing into an inlined closure.
//
//go:noinline
func arithmetic[E any](op Op, a func(E) int, b Operand[E]) func(E) int {
	switch op {
	case Mul:
		return func(g E) int { return a(g) * b.Value(g) }
	case Div:
		return func(g E) int { quotient, _ := divide(a(g), b.Value(g)); return quotient }
	default:
		return func(g E) int { _, remainder := divide(a(g), b.Value(g)); return remainder }
	}
}

// divide rounds down, where Go would round toward zero.
func divide(a, b int) (quotient, remainder int) {
	if b == 0 {
		return 0, 0
	}
	quotient, remainder = a/b, a%b
	if remainder != 0 && (remainder < 0) != (b < 0) {
		return quotient - 1, remainder + b
	}
	return quotient, remainder
}

func among[E any](e *Expr, leaf func(*Expr) func(E) int) func(E) int {
	value, list := Compile(e.Args[0], leaf), e.Args[1:]
	if !slices.ContainsFunc(list, func(item *Expr) bool { return item.Op != Const || uint(item.Value) >= 64 }) {
		var mask uint64
		for _, item := range list {
			mask |= 1 << item.Value
		}
		return func(g E) int { return int(mask >> uint(value(g)) & 1) }
	}
	items := compileEach(list, leaf)
	return func(g E) int {
		sought := value(g)
		for _, item := range items {
			if item(g) == sought {
				return 1
			}
		}
		return 0
	}
}

//go:noinline
func clamp[E any](a func(E) int, low, high Operand[E]) func(E) int {
	return func(g E) int { return min(max(a(g), low.Value(g)), high.Value(g)) }
}

// extreme is Min or Max.
//
//go:noinline
func extreme[E any](op Op, args []*Expr, leaf func(*Expr) func(E) int) func(E) int {
	if len(args) == 1 {
		return Compile(args[0], leaf)
	}
	first, rest := OperandOf(args[0], leaf), extreme(op, args[1:], leaf)
	if op == Min {
		return func(g E) int { return min(first.Value(g), rest(g)) }
	}
	return func(g E) int { return max(first.Value(g), rest(g)) }
}
