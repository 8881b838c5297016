// Package scenario runs the examples in a rulebook: it sets a situation up, dictates the dice and the managers'
// answers, and checks what came of them. It plays the real game, through the same door as everybody else.
package scenario

import (
	"errors"
	"fmt"
	"slices"

	"groundrules/internal/formula"
	"groundrules/internal/game"
	"groundrules/internal/rules"
)

// example is one example, or one of its further cases, which starts from the example's own parts.
type example struct {
	node             *rules.Node
	given            []*rules.Node
	reading, answers *rules.Node
	expect           *rules.Node
	also             []*rules.Node
}

var exampleKeys = []string{"name", "given", "reading", "answers", "expect", "also"}

// Run plays an example and its further cases, and returns the first thing that was not as it says.
func Run(r *game.Rules, node *rules.Node) error {
	first, err := readExample(node, example{})
	if err != nil {
		return err
	}
	if err := first.run(r); err != nil {
		return err
	}
	for _, node := range first.also {
		further, err := readExample(node, first)
		if err != nil {
			return err
		}
		if err := further.run(r); err != nil {
			return err
		}
	}
	return nil
}

func readExample(node *rules.Node, like example) (example, error) {
	e := example{node: node, given: slices.Clone(like.given), reading: like.reading, answers: like.answers}
	err := eachEntry(node, func(entry rules.Entry) error {
		switch entry.Key {
		case "name":

		case "given":
			e.given = append(e.given, entry.Value)
		case "reading":
			e.reading = entry.Value
		case "answers":
			e.answers = entry.Value
		case "expect":
			e.expect = entry.Value
		case "also":
			if like.node != nil {
				return entry.KeyNode.Errorf("a further case cannot have further cases of its own")
			}
			e.also = entry.Value.Items()
		default:
			return unknown(entry, "an example", exampleKeys)
		}
		return nil
	})
	if err == nil && (e.expect == nil || len(e.expect.Entries()) == 0) {
		err = node.Errorf("this example checks nothing: add expect, such as expect: {outs: 1}")
	}
	return e, err
}

func (e example) run(r *game.Rules) error {
	s := newSituation(r)
	for _, given := range e.given {
		if err := s.read(given); err != nil {
			return err
		}
	}
	t, err := s.stage()
	if err != nil {
		return located(e.node, err)
	}
	for _, part := range []*rules.Node{e.reading, e.answers} {
		if err := t.script.add(part, part == e.reading); err != nil {
			return err
		}
	}
	return located(e.node, t.play(e.expect))
}

// located gives an error that has no place of its own the example's.
func located(node *rules.Node, err error) error {
	if _, placed := errors.AsType[*rules.Error](err); placed || err == nil {
		return err
	}
	return node.Errorf("%v", err)
}

func eachEntry(node *rules.Node, read func(rules.Entry) error) error {
	if !node.IsMap() {
		return node.Errorf("this should be keys and values, such as {outs: 1}")
	}
	for _, entry := range node.Entries() {
		if err := read(entry); err != nil {
			return err
		}
	}
	return nil
}

func unknown(entry rules.Entry, where string, known []string) error {
	return entry.KeyNode.Errorf("%s has no %q%s", where, entry.Key, formula.Advice(entry.Key, known))
}

// valueOf reads a number, true or false, or a word.
func valueOf(node *rules.Node, t *formula.Type) (int, error) {
	switch text := node.Text(); {
	case t == formula.Number:
		return node.Int()
	case t == formula.Flag && (text == "true" || text == "false"):
		return slices.Index([]string{"false", "true"}, text), nil
	case t == formula.Flag:
		return 0, node.Errorf("%q should be true or false", text)
	case t == formula.Text:
		return formula.TextValue(text), nil
	default:
		if value, ok := t.Value(text); ok {
			return value, nil
		}
		return 0, node.Errorf("%q is not a %s%s", text, t.Name, formula.Advice(text, t.Words))
	}
}

// setter reads a node into wherever it belongs.
type setter = func(*rules.Node) error

func number[N ~int | ~int16 | ~uint8](into *N, low, high int) setter {
	return func(node *rules.Node) error {
		n, err := node.Int()
		if err == nil && (n < low || n > high) {
			return node.Errorf("%d should be from %d to %d", n, low, high)
		}
		*into = N(n)
		return err
	}
}

func text(into *string) setter {
	return func(node *rules.Node) error {
		if *into = node.Text(); *into == "" {
			return node.Errorf("this should be a word")
		}
		return nil
	}
}

func flag(into *bool) setter {
	return func(node *rules.Node) error {
		value, err := valueOf(node, formula.Flag)
		*into = value != 0
		return err
	}
}

func word[N ~uint8](into *N, name string, words ...string) setter {
	return func(node *rules.Node) error {
		value, err := valueOf(node, formula.WordsOf(name, words...))
		*into = N(value)
		return err
	}
}

func notation(parse func(string) error) setter {
	return func(node *rules.Node) error {
		if err := parse(node.Text()); err != nil {
			return node.Errorf("%v", err)
		}
		return nil
	}
}

func readInto(node *rules.Node, where string, setters map[string]setter) error {
	return eachEntry(node, func(entry rules.Entry) error {
		if set, ok := setters[entry.Key]; ok {
			return set(entry.Value)
		}
		known := make([]string, 0, len(setters))
		for key := range setters {
			known = append(known, key)
		}
		slices.Sort(known)
		return unknown(entry, where, known)
	})
}

func nameOf(node *rules.Node, index int) string {
	for _, entry := range node.Entries() {
		if entry.Key == "name" {
			return entry.Value.Text()
		}
	}
	return fmt.Sprintf("example %d", index+1)
}
