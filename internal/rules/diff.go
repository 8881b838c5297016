package rules

import (
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
)

// Difference is how two rulebooks differ in play. Their wording and their clauses' ids play no part.
type Difference struct {
	A, B    *Book
	Changes []Change
}

// Change is one thing that differs. The side that lacks it is nil.
type Change struct {
	Kind string // system, setting, term, formula, counter, field, limit or hook
	Name string // a limit or a hook has none
	A, B *Provision
}

// Provision is what one book says of something. Clause is nil for a default.
type Provision struct {
	Value  *Node
	Clause *Clause
}

// Diff compares two books. A named formula that differs is listed once, and not wherever it is used.
func Diff(a, b *Book) Difference {
	d := Difference{A: a, B: b}
	if a.System != b.System {
		d.Changes = append(d.Changes, Change{"system", "", &Provision{Value: scalar(string(a.System))}, &Provision{Value: scalar(string(b.System))}})
	}
	inB := b.parts()
	unmatched := map[string][]*part{}
	for i := range inB {
		unmatched[inB[i].key()] = append(unmatched[inB[i].key()], &inB[i])
	}
	for _, p := range a.parts() {
		var other *part
		if found := unmatched[p.key()]; len(found) > 0 {
			other, unmatched[p.key()] = found[0], found[1:]
		}
		if other == nil || !p.same(other) {
			d.Changes = append(d.Changes, Change{p.kind, p.name, p.provision(), other.provision()})
		}
	}
	for i, p := range inB {
		if slices.Contains(unmatched[p.key()], &inB[i]) {
			d.Changes = append(d.Changes, Change{p.kind, p.name, nil, p.provision()})
		}
	}
	slices.SortStableFunc(d.Changes, func(x, y Change) int { return kindOrder[y.Kind] - kindOrder[x.Kind] })
	return d
}

// kindOrder is highest for what comes first, which leaves the office's kinds last.
var kindOrder = map[string]int{"system": 7, "setting": 6, "term": 6, "formula": 5, "counter": 4, "field": 3, "limit": 2, "hook": 1}

// key finds a part's counterpart in another book. Limits and hooks are known only by what they say.
func (p *part) key() string {
	if p.name == "" {
		return p.kind + " " + p.written.String()
	}
	return p.kind + " " + p.name
}

func (p *part) same(other *part) bool {
	return p.written.String() == other.written.String() || (p.tree != nil && reflect.DeepEqual(p.tree, other.tree))
}

func (p *part) provision() *Provision {
	if p == nil {
		return nil
	}
	return &Provision{p.written, p.clause}
}

// WriteText writes the changes for a terminal, marking the first book's side with - and the second's with +.
func (d Difference) WriteText(w io.Writer) error {
	var out strings.Builder
	if len(d.Changes) == 0 {
		fmt.Fprintf(&out, "%s and %s play the same.\n", d.A.Ref, d.B.Ref)
	} else {
		fmt.Fprintf(&out, "- %s\n+ %s\n", d.A.Ref, d.B.Ref)
	}
	for _, change := range d.Changes {
		fmt.Fprintf(&out, "\n%s\n", strings.TrimSpace(change.Kind+" "+change.Name))
		change.A.write(&out, "-")
		change.B.write(&out, "+")
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func (p *Provision) write(out *strings.Builder, mark string) {
	if p == nil {
		return
	}
	by := "default"
	if p.Clause != nil {
		by = p.Clause.ID
	}
	for _, line := range layOut("  "+mark+" ", by+":", p.Value) {
		fmt.Fprintln(out, line)
	}
}
