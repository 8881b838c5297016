package rules

import (
	"slices"
	"strings"

	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/formula"
)

var (
	tableKeys = []string{"roll", "then", "else", "when", "chance", "by", "plus"}
	stepKeys  = slices.Concat(tableKeys, []string{"ask", "text"}, effectKeys)
	sideNames = []string{"offence", "defence", "offense", "defense"}
)

// The number of answers that an ask may have.
const (
	minAnswers = 2
	maxAnswers = 4
)

// grower reads one tree: a setting's table, or what a hook does at a moment.
type grower struct {
	*builder
	setting Setting
	moment  *Moment // nil in a table
	clause  *Clause
}

func (b *builder) table(n *Node, setting Setting) *Tree {
	return grower{builder: b, setting: setting}.tree(n)
}

func (g grower) inTable() bool { return g.moment == nil }

func (g grower) tree(n *Node) *Tree {
	switch {
	case g.full():
		return nil
	case g.inTable() && n.IsMap():
		return g.guarded(g.form(n, "a table", tableKeys))
	case g.inTable():
		return &Tree{Fork: Leaf, Formula: g.value(n, g.setting.Type)}
	case n.isEmpty(), strings.EqualFold(n.text, "nothing"), n.IsMap() && len(n.entries) == 0:
		return nil
	case n.IsList():
		return g.all(n)
	case n.isScalar():
		g.fail(n, "a hook's branch holds effects, such as {result: %s} or {say: ...}, or the word nothing", n)
		return nil
	}
	return g.guarded(g.form(n, "a hook's branch", stepKeys))
}

// value reads a table's leaf.
func (b *builder) value(n *Node, t *formula.Type) *formula.Expr {
	_, isWord := t.Value(n.text)
	switch {
	case !n.isScalar():
		b.fail(n, "a value (%s) is needed here, not %s", t.Name, n.describe())
	case t == Result:
		result, err := card.ParseResult(n.text)
		if err == nil {
			return formula.Literal(Result, result.Code())
		}
		b.fail(n, "%v", err)
	case len(t.Words) > 0 && !isWord && plainName.MatchString(n.text) && !b.means(n.text):
		b.choice(n, "one of the words for "+t.Name, t.Words)
	default:
		return b.formula(n, t)
	}
	return nil
}

// means reports whether a formula could be this one name.
func (b *builder) means(name string) bool {
	_, err := b.names.Check(name, nil)
	return err == nil
}

func (g grower) all(n *Node) *Tree {
	all := &Tree{Fork: All}
	for _, item := range n.items {
		if step := g.tree(item); step != nil {
			all.Branches = append(all.Branches, Branch{Tree: step})
		}
	}
	return all
}

func (f form) forks() []string { return f.among("chance", "by", "roll", "ask") }

// guarded reads a map that may have a when, alone or around another fork.
func (g grower) guarded(f form) *Tree {
	switch {
	case !f.has("when"):
		return g.fork(f)
	case len(f.forks()) == 0:
		return decided(g.twoWay(f, When, "when", formula.Flag))
	case g.inTable():
		g.fail(f.keys["when"], "this table has no value when this is false; put the %s under then, and give when an else", f.forks()[0])
		return nil
	}
	return decided(&Tree{Fork: When, Formula: g.formula(f.values["when"], formula.Flag), Branches: []Branch{{Tree: g.fork(f)}}})
}

// decided drops a When that can go only one way.
func decided(t *Tree) *Tree {
	switch {
	case t.Formula == nil || t.Formula.Op != formula.Const:
		return t
	case t.Formula.Value != 0:
		return t.Branches[0].Tree
	}
	return t.Else
}

// fork reads all of a map but its when.
func (g grower) fork(f form) *Tree {
	forks := f.forks()
	g.onlyWith(f, "else", "when", "chance", "by", "roll")
	if len(forks) == 0 {
		if g.inTable() {
			g.lacks(f, "a table needs when, chance, by or roll")
			return nil
		}
		return g.body(f)
	}
	if len(forks) > 1 {
		g.fail(f.keys[forks[1]], "%s and %s cannot share a map; put one under the other's then", forks[0], forks[1])
		return nil
	}
	if g.inTable() && g.setting.Shape != Table && forks[0] != "by" {
		g.fail(f.keys[forks[0]], "%s is worked out without dice, so it cannot use %s; use when or by", g.setting.Name, forks[0])
		return nil
	}
	if forks[0] == "chance" {
		return g.twoWay(f, Chance, "chance", formula.Number)
	}
	g.checkCompanions(f)
	if effects := f.among(effectKeys...); len(effects) > 0 {
		g.fail(f.keys[effects[0]], "%s cannot stand beside %s; put it in a branch under then", effects[0], forks[0])
	}
	if len(f.values["then"].Entries()) == 0 {
		g.lacks(f, "%s needs then, with a map of branches such as {1-3: ..., 4-6: ...} or {word: ...}", forks[0])
		return nil
	}
	switch forks[0] {
	case "by":
		return g.by(f)
	case "roll":
		return g.roll(f)
	}
	return g.ask(f)
}

func (g grower) checkCompanions(f form) {
	g.onlyWith(f, "plus", "roll")
	g.onlyWith(f, "text", "ask", "offer")
}

// body reads what follows a condition: then, or effects in its place.
func (g grower) body(f form) *Tree {
	g.checkCompanions(f)
	effects := f.among(effectKeys...)
	switch {
	case f.has("then") && len(effects) > 0:
		g.fail(f.keys[effects[0]], "%s cannot stand beside then; put it under then", effects[0])
	case f.has("then"):
		return g.tree(f.values["then"])
	case len(effects) > 0:
		return &Tree{Fork: Act, Effects: g.effects(f)}
	default:
		g.lacks(f, "this needs then, to say what follows")
	}
	return nil
}

func (g grower) twoWay(f form, fork Fork, key string, t *formula.Type) *Tree {
	if g.inTable() && !f.has("else") {
		g.lacks(f, "a table's %s needs an else, so that there is always a value", key)
	}
	return &Tree{Fork: fork, Formula: g.formula(f.values[key], t), Branches: []Branch{{Tree: g.body(f)}}, Else: g.otherwise(f)}
}

func (g grower) otherwise(f form) *Tree {
	if !f.has("else") {
		return nil
	}
	return g.tree(f.values["else"])
}

func (g grower) by(f form) *Tree {
	t := &Tree{Fork: By, Formula: g.formula(f.values["by"], nil), Else: g.otherwise(f)}
	if t.Formula != nil {
		t.Branches = g.branches(f, domain{t: t.Formula.Type})
	}
	return t
}

func (g grower) roll(f form) *Tree {
	thrown, err := dice.Parse(f.values["roll"].text)
	if err != nil {
		g.fail(f.values["roll"], "%v", err)
		return nil
	}
	t := &Tree{Fork: Roll, Dice: thrown, Else: g.otherwise(f)}
	totals := domain{t: formula.Number, dice: thrown}
	if f.has("plus") {
		t.Formula, totals = g.formula(f.values["plus"], formula.Number), domain{t: formula.Number}
	}
	t.Branches = g.branches(f, totals)
	return t
}

func (g grower) ask(f form) *Tree {
	side := g.choice(f.values["ask"], "a side to ask", sideNames)
	t := &Tree{Fork: Ask, Defence: side%2 == 1, Question: g.sentence(f.values["text"], g.clause)}
	if f.has("else") {
		g.fail(f.keys["else"], "ask has no else; list each answer under then")
	}
	answers := f.values["then"].Entries()
	if len(answers) < minAnswers || len(answers) > maxAnswers {
		g.fail(f.values["then"], "ask needs %d to %d answers, not %d; an answer may lead to nothing", minAnswers, maxAnswers, len(answers))
	}
	for _, answer := range answers {
		t.Branches = append(t.Branches, Branch{Key: g.name(answer.KeyNode), Tree: g.tree(answer.Value)})
	}
	return t
}
