package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"groundrules/internal/office"
)

// Table is rows under headings.
type Table struct {
	Title   string
	Note    string // shown under it
	Empty   string // what to do next, shown when it has no rows
	Columns []Column
	Rows    [][]Cell
}

// Column is a heading. Its Key is what the API and the JSON call it, and must stay the same.
type Column struct {
	Key   string `json:"key"`
	Label string `json:"label"`
}

// Cell is one value, and how to show it.
type Cell struct {
	Text string
	// Numeric cells are set to the right, and sorted and exported by their Value.
	Numeric bool
	Value   float64
	// Order, if given, is what a cell that isn't Numeric is sorted and exported by, such as a date in full.
	Order string
	Link  Link
	Tone  Tone
}

// Link is what a cell names.
type Link struct {
	To Target
	ID string
}

// Target is a kind of page.
type Target string

// The targets.
const (
	ToTeam   Target = "team"
	ToPlayer Target = "player"
	ToGame   Target = "game"
	ToClause Target = "clause"
)

// Tone marks a cell out. Its text must say the same, since a spreadsheet has no tones.
type Tone string

// The tones.
const (
	Good    Tone = "good"
	Caution Tone = "caution"
	Bad     Tone = "bad"
	Faint   Tone = "faint"
)

// newTable starts a table. A heading is "key:Label", or just a label, whose key is then the same in lower case.
func newTable(title, empty string, headings ...string) Table {
	t := Table{Title: title, Empty: empty}
	for _, heading := range headings {
		key, label, keyed := strings.Cut(heading, ":")
		if !keyed {
			key, label = strings.ReplaceAll(strings.ToLower(heading), " ", "_"), heading
		}
		t.Columns = append(t.Columns, Column{key, label})
	}
	return t
}

func (t *Table) add(cells ...Cell) { t.Rows = append(t.Rows, cells) }

func (c Cell) toned(tone Tone) Cell {
	c.Tone = tone
	return c
}

func text(words string) Cell { return Cell{Text: words} }

func count[N ~int | ~int16 | ~int64](n N) Cell { return figure(strconv.Itoa(int(n)), float64(n)) }

// figure is a number with its own spelling, such as ".300".
func figure(shown string, value float64) Cell { return Cell{Text: shown, Numeric: true, Value: value} }

// innings shows outs as innings and thirds.
func innings[N ~int | ~int16 | ~int64](outs N) Cell {
	sign := ""
	if outs < 0 {
		sign = "-"
	}
	whole := int(max(outs, -outs))
	return figure(sign+strconv.Itoa(whole/3)+"."+strconv.Itoa(whole%3), float64(outs)/3)
}

func date(day time.Time) Cell {
	return Cell{Text: day.Format("Jan 2"), Order: day.Format(time.DateOnly)}
}

func team(t *office.Team) Cell {
	if t == nil {
		return Cell{}
	}
	return Cell{Text: t.Name, Link: Link{ToTeam, string(t.ID)}}
}

// teamID is a team's short name, for a narrow column.
func teamID(t *office.Team) Cell {
	c := team(t)
	c.Text = c.Link.ID
	return c
}

func player(p *office.Player) Cell {
	if p == nil {
		return Cell{}
	}
	return Cell{Text: p.Name, Link: Link{ToPlayer, string(p.ID)}}
}

func fixture(shown string, f *office.Fixture) Cell {
	return Cell{Text: shown, Link: Link{ToGame, strconv.Itoa(int(f.ID))}}
}

func clause(id string) Cell {
	if id == "" {
		return Cell{}
	}
	return Cell{Text: id, Link: Link{ToClause, id}}
}

// sortBy puts the highest of a column first.
func (t *Table) sortBy(key string) {
	i := slices.IndexFunc(t.Columns, func(c Column) bool { return c.Key == key })
	slices.SortStableFunc(t.Rows, func(a, b []Cell) int { return cmp.Compare(b[i].Value, a[i].Value) })
}

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}
