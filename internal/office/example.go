package office

import (
	"reflect"
	"slices"
	"strings"

	"groundrules/internal/formula"
	"groundrules/internal/game"
	"groundrules/internal/rules"
)

// example is a case put to a clause with no league behind it: facts are as given, and 0 or false otherwise.
type example struct {
	rules.Reader
	facts  []*formula.Expr
	values []int
}

// TryExample works through one of a clause's office examples, and says how it differs from what it expects.
func TryExample(table *game.Rules, clause *rules.Clause, n *rules.Node) error {
	x := &example{Reader: table.Book.Office.Reader()}
	form := x.Form(n, "an example", "given", "expect", "at", "then", "name")
	if (form["at"] == nil) != (form["then"] == nil) || (form["at"] == nil && form["expect"] == nil) {
		x.Fail(n, "an example in the office needs expect, or both at and then")
	}
	for _, entry := range x.Entries(form["given"], "given") {
		x.give(entry)
	}
	charter, err := compile(table, x.given)
	if err != nil {
		return err
	}
	r, s := &reading{x.Reader, charter, x.given}, scene{League: &League{Charter: charter}}
	if x.Err() == nil && form["at"] != nil {
		x.expectLimit(s, clause, form["at"], form["then"])
	}
	for _, entry := range x.Entries(form["expect"], "expect") {
		x.expectValue(r, s, entry)
	}
	return x.Err()
}

func (x *example) give(entry rules.Entry) {
	fact := x.Any(entry.KeyNode)
	if fact.Op != formula.Fact && fact.Op != formula.Count && fact.Op < formula.Query {
		x.Fail(entry.KeyNode, "only a fact, a group's count or a query can be given")
		return
	}
	x.facts, x.values = append(x.facts, fact), append(x.values, x.literal(entry.Value, fact.Type))
}

func (x *example) literal(n *rules.Node, t *formula.Type) int {
	if t == formula.Text {
		return formula.TextValue(strings.Trim(n.Text(), "'"))
	}
	value, isConstant := x.Formula(n, t, 0).Constant()
	if !isConstant {
		x.Fail(n, "a plain value is needed here")
	}
	return value
}

func (x *example) given(e *formula.Expr) int {
	if e.Op == formula.Count {
		whole := *e
		whole.Value = 0 // a count that may stop early is still the one that was given
		e = &whole
	}
	if i := slices.IndexFunc(x.facts, func(fact *formula.Expr) bool { return reflect.DeepEqual(fact, e) }); i >= 0 {
		return x.values[i]
	}
	return 0
}

// expectLimit holds the clause's own limits at a moment to a consequence, or to "allow".
func (x *example) expectLimit(s scene, clause *rules.Clause, at, then *rules.Node) {
	outcomes := append([]string{"allow"}, consequences...)
	want, got := outcomes[x.Choice(then, "what can follow", outcomes, 0)], "allow"
	for _, b := range s.breaches(moment(x.Choice(at, "a moment in the office", momentNames(), 0))) {
		if b.Clause == clause.ID && (got == "allow" || string(b.Then) == want) {
			got = string(b.Then)
		}
	}
	if got != want {
		x.Fail(then, "expected %s, but the clause gives %s", want, got)
	}
}

// expectValue holds a setting or a formula to a value.
func (x *example) expectValue(r *reading, s scene, entry rules.Entry) {
	var got int
	var t *formula.Type
	if i := slices.IndexFunc(lexicon.Settings, func(s rules.Setting) bool { return s.Name == entry.Key }); i >= 0 {
		got, t = s.value(setting(i)), lexicon.Settings[i].Type
	} else {
		e := x.Any(entry.KeyNode)
		got, t = r.compile(e)(&s), e.Type
	}
	if want := x.literal(entry.Value, t); got != want {
		x.Fail(entry.Value, "expected %s to be %s, but it is %s", entry.Key, t.Format(want), t.Format(got))
	}
}
