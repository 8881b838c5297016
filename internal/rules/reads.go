package rules

import (
	"slices"

	"groundrules/internal/formula"
)

// Reads reports whether any of the book's settings, limits or hooks depends on a fact that passes a test.
func (b *Book) Reads(wanted func(fact string) bool) bool {
	reads := func(e *formula.Expr) bool { return e.Reads(wanted) }
	return slices.ContainsFunc(b.Limits, func(l Limit) bool { return reads(l.If) || reads(l.MaxUses) }) ||
		slices.ContainsFunc(b.Hooks, func(h Hook) bool { return reads(h.When) }) ||
		b.anyTree(func(t *Tree) bool {
			return reads(t.Formula) || slices.ContainsFunc(t.Effects, func(e Effect) bool { return reads(e.Amount) })
		})
}

// Sets reports whether a clause has given a setting a value.
func (b *Book) Sets(setting string) bool {
	i := slices.IndexFunc(b.Vocabulary.Settings, func(s Setting) bool { return s.Name == setting })
	return i >= 0 && slices.ContainsFunc(b.Settings[i], func(term Term) bool { return term.Clause != nil })
}

func (b *Book) anyTree(holds func(*Tree) bool) bool {
	var within func(t *Tree) bool
	within = func(t *Tree) bool {
		return t != nil && (holds(t) || within(t.Else) || slices.ContainsFunc(t.Branches, func(b Branch) bool { return within(b.Tree) }))
	}
	return slices.ContainsFunc(slices.Concat(b.Settings...), func(term Term) bool { return within(term.Value) }) ||
		slices.ContainsFunc(b.Hooks, func(h Hook) bool { return within(h.Do) })
}
