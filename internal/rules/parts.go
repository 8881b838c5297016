package rules

import (
	"fmt"
	"slices"
	"strconv"
)

// part is one thing that is in force in a book, as its rule file put it.
type part struct {
	kind    string // setting, term, formula, counter, field, limit or hook
	name    string // a limit or a hook has none
	written *Node
	clause  *Clause // nil for a default
	tree    *Tree   // of a setting or a term
}

func scalar(text string) *Node { return &Node{kind: scalarNode, text: text} }

// parts lists everything in force.
func (b *Book) parts() []part {
	var parts []part
	for _, d := range b.definitions {
		parts = append(parts, part{kind: "formula", name: d.name, written: d.written, clause: d.clause})
	}
	for _, c := range b.Counters {
		kept := scalar(fmt.Sprintf("for each %s per %s", c.Owner(), c.Per))
		parts = append(parts, part{kind: "counter", name: c.Name, written: kept, clause: c.Clause})
	}
	for _, f := range b.Fields {
		parts = append(parts, part{kind: "field", name: f.Name, written: scalar(strconv.Itoa(f.Default)), clause: f.Clause})
	}
	for i, setting := range b.Vocabulary.Settings {
		for _, term := range b.Settings[i] {
			p := part{kind: "setting", name: setting.Name, written: term.written, clause: term.Clause, tree: term.Value}
			if term.Name != wholeTerm {
				p.kind, p.name = "term", setting.Name+"."+term.Name
			}
			parts = append(parts, p)
		}
	}
	for _, limit := range b.Limits {
		parts = append(parts, part{kind: "limit", written: limit.written, clause: limit.Clause})
	}
	// A hook written for several moments is in the book once for each.
	hooks := slices.CompactFunc(slices.Clone(b.Hooks), func(x, y Hook) bool {
		return x.written == y.written && x.Clause == y.Clause
	})
	for _, hook := range hooks {
		parts = append(parts, part{kind: "hook", written: hook.written, clause: hook.Clause})
	}
	return slices.Concat(parts, b.articleParts(), b.officeParts())
}

func (b *Book) officeParts() []part {
	if b.Office == nil {
		return nil
	}
	parts := slices.DeleteFunc(b.Office.parts(), func(p part) bool { return p.kind == "field" }) // the table has the same
	for i := range parts {
		parts[i].kind = "office " + parts[i].kind
	}
	return parts
}

const pageWidth = 100

// layOut writes "label value" as YAML: on one line if that fits, and otherwise with a line for each thing in it.
func layOut(indent, label string, n *Node) []string {
	line := indent + label + " " + n.String()
	if len(line) <= pageWidth || len(n.entries)+len(n.items) == 0 {
		return []string{line}
	}
	lines := []string{indent + label}
	for _, entry := range n.entries {
		lines = append(lines, layOut(indent+"  ", entry.KeyNode.String()+":", entry.Value)...)
	}
	for _, item := range n.items {
		lines = append(lines, layOut(indent+"  ", "-", item)...)
	}
	return lines
}
