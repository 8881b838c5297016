package rules

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"groundrules/internal/formula"
)

// Error is a mistake in a rule file. Loading joins several with errors.Join, one to a line.
type Error struct {
	File         string
	Line, Column int
	Cause        string
}

func (e *Error) Error() string {
	return strings.Map(func(r rune) rune {
		if unprintable(r) || r == '\n' {
			return ' '
		}
		return r
	}, fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Cause))
}

const maxMistakes = 20

// mistakes collects errors, so that one run reports several. Its readers give a harmless value for a bad node.
type mistakes struct {
	found   []*Error
	count   int    // repeats included
	context string // added to each cause
	stopped bool
}

// add takes nil, or an error that came from a Node.
func (m *mistakes) add(err error) {
	var mistake *Error
	if !errors.As(err, &mistake) {
		return
	}
	m.count++
	mistake.Cause += m.context
	if !m.full() && !slices.ContainsFunc(m.found, func(old *Error) bool { return *old == *mistake }) {
		m.found = append(m.found, mistake)
	}
}

func (m *mistakes) fail(n *Node, format string, args ...any) { m.add(n.Errorf(format, args...)) }

// stop adds a mistake after which nothing more is worth saying.
func (m *mistakes) stop(err error) {
	m.add(err)
	m.stopped = true
}

// full reports whether it is time to give up looking.
func (m *mistakes) full() bool {
	return m.stopped || len(m.found) >= maxMistakes || m.count > 10*maxMistakes
}

func (m *mistakes) sort() {
	slices.SortStableFunc(m.found, func(a, b *Error) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
}

func (m *mistakes) err() error {
	m.sort()
	var all []error
	for _, mistake := range m.found {
		all = append(all, mistake)
	}
	return errors.Join(all...)
}

// form is a map whose keys have been checked. An absent key gives a nil Node.
type form struct {
	node   *Node
	values map[string]*Node
	keys   map[string]*Node
	// faulty is set once the map has had a complaint, which probably explains anything missing from it.
	faulty bool
}

func (f form) has(key string) bool { return f.values[key] != nil }

// among lists those of the keys that the map has.
func (f form) among(keys ...string) []string {
	return slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return !f.has(key) })
}

// form reads a map that may have only the known keys. what names it in messages.
func (m *mistakes) form(n *Node, what string, known []string) form {
	f := form{node: n, values: map[string]*Node{}, keys: map[string]*Node{}}
	if !n.IsMap() {
		m.fail(n, "%s must be a map with keys such as %s, not %s", what, strings.Join(known[:2], " and "), n.describe())
		f.faulty = true
	}
	for _, entry := range n.Entries() {
		if slices.Contains(known, entry.Key) {
			f.values[entry.Key], f.keys[entry.Key] = entry.Value, entry.KeyNode
		} else if f.faulty = true; !m.full() {
			m.fail(entry.KeyNode, "%s has no key %q%s", what, entry.Key, formula.Advice(entry.Key, known))
		}
	}
	return f
}

// lacks reports that a map is missing something.
func (m *mistakes) lacks(f form, format string, args ...any) {
	if !f.faulty {
		m.fail(f.node, format, args...)
	}
}

// onlyWith refuses a key that means nothing without one of its owners.
func (m *mistakes) onlyWith(f form, key string, owners ...string) {
	if f.has(key) && len(f.among(owners...)) == 0 && !f.faulty {
		m.fail(f.keys[key], "%s goes only with %s", key, strings.Join(owners, " or "))
	}
}

// entries reads an optional map whose keys are the writer's own.
func (m *mistakes) entries(n *Node, what string) []Entry {
	if !n.isEmpty() && !n.IsMap() {
		m.fail(n, "%s must be a map of name: value, not %s", what, n.describe())
	}
	return n.Entries()
}

// text reads optional text.
func (m *mistakes) text(n *Node) string {
	if n.IsMap() || n.IsList() {
		m.fail(n, "text is needed here, not %s; if it starts with { or [ or holds a colon, put it in double quotes", n.describe())
	}
	return strings.TrimSpace(n.Text())
}

// words reads one word or a list of them.
func (m *mistakes) words(n *Node) []*Node {
	var words []*Node
	for _, item := range n.Items() {
		if item.Text() == "" {
			m.fail(item, "a name is needed here, not %s", item.describe())
			continue
		}
		words = append(words, item)
	}
	return words
}

// choice reads one of the known words, in any letter case, and gives its index, or -1.
func (m *mistakes) choice(n *Node, what string, known []string) int {
	i, ok := formula.WordsOf(what, known...).Value(n.Text())
	if ok {
		return i
	}
	if !m.full() {
		m.fail(n, "%s is not %s%s", n.describe(), what, formula.Advice(n.Text(), known))
	}
	return -1
}

// choiceOr is choice for an optional key.
func (m *mistakes) choiceOr(n *Node, what string, known []string, otherwise int) int {
	if n != nil {
		if i := m.choice(n, what, known); i >= 0 {
			return i
		}
	}
	return otherwise
}

var plainName = regexp.MustCompile(`^[A-Za-z_]\w*$`)

// name reads a word that the writer has made up.
func (m *mistakes) name(n *Node) string {
	if !plainName.MatchString(n.Text()) {
		m.fail(n, "%s will not do as a name; use letters, digits and _, starting with a letter", n.describe())
	}
	return n.Text()
}

func namesOf(words []Word) []string {
	names := make([]string, len(words))
	for i, word := range words {
		names[i] = word.Name
	}
	return names
}
