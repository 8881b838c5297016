package rules

import (
	"cmp"
	"slices"

	"groundrules/internal/dice"
	"groundrules/internal/formula"
)

// Branches reads the keys of a fork's then, in the order written, for values of a type. If dice alone make the value,
// keys that they can't throw are mistakes. The branches have no Tree.
func (r Reader) Branches(then *Node, t *formula.Type, thrown dice.Dice) []Branch {
	var branches []Branch
	var covered []keyed
	d := domain{t, thrown}
	for _, entry := range r.Entries(then, "then") {
		spans, err := d.spans(entry.KeyNode)
		r.b.add(err)
		for _, span := range spans {
			covered = append(covered, keyed{span, entry.KeyNode})
		}
		branches = append(branches, Branch{Key: entry.Key, Spans: spans})
	}
	slices.SortStableFunc(covered, func(a, b keyed) int { return cmp.Compare(a.Low, b.Low) })
	r.b.add(d.checkOverlaps(covered))
	return branches
}
