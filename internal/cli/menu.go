package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jedib0t/go-pretty/v6/text"

	"groundrules/internal/game"
)

// menu is a question with numbered answers.
type menu struct {
	title string
	// heads, if there are any, make the menu a table of its items' cells.
	heads []string
	items []item
	// usual is what Enter does. Without it, Enter goes back to the game's own question.
	usual *item
}

// item is one answer on a menu.
type item struct {
	label string
	word  string // may be typed in place of the number
	cells []string
	// odds is a line of chances and arithmetic, then a line for each house rule in them.
	odds   []string
	barred *game.Refusal
	do     func() error
}

func (m *menu) add(label string, do func() error) {
	m.items = append(m.items, item{label: label, do: do})
}

// open is the items that can be picked, in the order that they are numbered.
func (m *menu) open() []item {
	return slices.DeleteFunc(slices.Clone(m.items), func(it item) bool { return it.barred != nil })
}

// find reads a typed answer: a number, or a word that only one item has. It may be a barred one.
func (m *menu) find(typed string) (item, bool) {
	if n, err := strconv.Atoi(typed); err == nil && n >= 1 && n <= len(m.open()) {
		return m.open()[n-1], true
	}
	typed = strings.ReplaceAll(typed, " ", "_")
	named := slices.DeleteFunc(slices.Clone(m.items), func(it item) bool { return !strings.EqualFold(it.word, typed) })
	if len(named) != 1 {
		return item{}, false
	}
	return named[0], true
}

func (m *menu) lines() []string {
	var lines []string
	if m.title != "" {
		lines = append(lines, hang("", m.title))
	}
	if m.usual != nil && len(m.usual.odds) > 0 {
		lines = append(lines, m.usual.withOdds("Enter ")...)
	}
	if m.heads != nil {
		return slices.Concat(lines, m.table(), m.bars())
	}
	return slices.Concat(lines, m.list(), m.bars())
}

func number(index int) string { return fmt.Sprintf("%3d  ", index+1) }

// list gives an item with odds its own lines, and sets the others two to a line where they fit.
func (m *menu) list() []string {
	const half = width / 2
	var lines []string
	roomBeside := false
	for i, it := range m.open() {
		line := hang(number(i), it.label)
		switch short := text.StringWidth(line) < half; {
		case len(it.odds) > 0:
			lines, roomBeside = append(lines, it.withOdds(number(i))...), false
		case short && roomBeside:
			lines[len(lines)-1], roomBeside = text.Pad(lines[len(lines)-1], half, ' ')+line, false
		default:
			lines, roomBeside = append(lines, line), short
		}
	}
	return lines
}

func (it *item) withOdds(lead string) []string {
	lines := []string{hang(lead, it.label+". "+it.odds[0])}
	for _, line := range it.odds[1:] {
		lines = append(lines, hang("       ", line))
	}
	return lines
}

// table sets out the items that have cells under the heads, and any others by their labels.
func (m *menu) table() []string {
	rows := [][]string{m.heads}
	for _, it := range m.open() {
		if it.cells != nil {
			rows = append(rows, it.cells)
		}
	}
	var lines []string
	aligned := columns(rows)
	if len(aligned) > 1 {
		lines = append(lines, "     "+aligned[0])
	}
	for i, it := range m.open() {
		if it.cells != nil {
			aligned = aligned[1:]
			it.label = aligned[0]
		}
		lines = append(lines, number(i)+it.label)
	}
	return lines
}

// bars lists what the rules forbid, giving each reason once.
func (m *menu) bars() []string {
	var reasons, lines []string
	labels := make(map[string][]string)
	for _, it := range m.items {
		if it.barred == nil {
			continue
		}
		reason := it.barred.Error()
		if labels[reason] == nil {
			reasons = append(reasons, reason)
		}
		labels[reason] = append(labels[reason], it.label)
	}
	for _, reason := range reasons {
		if what := strings.Join(labels[reason], ", "); !strings.HasPrefix(reason, what+" ") {
			reason = what + ": " + reason
		}
		lines = append(lines, hang("  ✗  ", reason))
	}
	return lines
}
