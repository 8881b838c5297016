package report

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// stat is one column of statistics.
type stat struct {
	heading string
	of      func(*totals) Cell
}

// craft is batting, pitching or fielding.
type craft struct {
	name  string
	work  func(*totals) int64 // how much of it he did
	stats []stat
}

var (
	batting = craft{"Batting", func(t *totals) int64 { return t.batting.PA + t.batting.R + t.batting.SB }, []stat{
		{"G", func(t *totals) Cell { return count(t.games) }},
		{"PA", func(t *totals) Cell { return count(t.batting.PA) }},
		{"AB", func(t *totals) Cell { return count(t.batting.AB) }},
		{"R", func(t *totals) Cell { return count(t.batting.R) }},
		{"H", func(t *totals) Cell { return count(t.batting.H) }},
		{"2B", func(t *totals) Cell { return count(t.batting.Doubles) }},
		{"3B", func(t *totals) Cell { return count(t.batting.Triples) }},
		{"HR", func(t *totals) Cell { return count(t.batting.HR) }},
		{"RBI", func(t *totals) Cell { return count(t.batting.RBI) }},
		{"BB", func(t *totals) Cell { return count(t.batting.BB) }},
		{"SO", func(t *totals) Cell { return count(t.batting.SO) }},
		{"SB", func(t *totals) Cell { return count(t.batting.SB) }},
		{"CS", func(t *totals) Cell { return count(t.batting.CS) }},
		{"HBP", func(t *totals) Cell { return count(t.batting.HBP) }},
		{"SH", func(t *totals) Cell { return count(t.batting.SH) }},
		{"SF", func(t *totals) Cell { return count(t.batting.SF) }},
		{"GIDP", func(t *totals) Cell { return count(t.batting.GIDP) }},
		{"AVG", func(t *totals) Cell { return figure(t.batting.AVG(), ratio(t.batting.H, t.batting.AB)) }},
		{"OBP", func(t *totals) Cell { return figure(t.batting.OBP(), t.onBase()) }},
		{"SLG", func(t *totals) Cell { return figure(t.batting.SLG(), t.slugging()) }},
		{"OPS", func(t *totals) Cell { return decimal(t.onBase()+t.slugging(), 3) }},
	}}
	pitching = craft{"Pitching", func(t *totals) int64 { return t.pitching.G + t.pitching.Outs }, []stat{
		{"W", func(t *totals) Cell { return count(t.pitching.W) }},
		{"L", func(t *totals) Cell { return count(t.pitching.L) }},
		{"SV", func(t *totals) Cell { return count(t.pitching.SV) }},
		{"G", func(t *totals) Cell { return count(t.pitching.G) }},
		{"GS", func(t *totals) Cell { return count(t.pitching.GS) }},
		{"CG", func(t *totals) Cell { return count(t.pitching.CG) }},
		{"IP", func(t *totals) Cell { return innings(t.pitching.Outs) }},
		{"H", func(t *totals) Cell { return count(t.pitching.H) }},
		{"R", func(t *totals) Cell { return count(t.pitching.R) }},
		{"ER", func(t *totals) Cell { return count(t.pitching.ER) }},
		{"HR", func(t *totals) Cell { return count(t.pitching.HR) }},
		{"BB", func(t *totals) Cell { return count(t.pitching.BB) }},
		{"SO", func(t *totals) Cell { return count(t.pitching.SO) }},
		{"ERA", func(t *totals) Cell { return figure(t.pitching.ERA(), ratio(27*t.pitching.ER, t.pitching.Outs)) }},
		{"WHIP", func(t *totals) Cell { return decimal(ratio(3*(t.pitching.BB+t.pitching.H), t.pitching.Outs), 2) }},
	}}
	fielding = craft{"Fielding", func(t *totals) int64 { return t.fielding.PO + t.fielding.A + t.fielding.E }, []stat{
		{"G", func(t *totals) Cell { return count(t.games) }},
		{"PO", func(t *totals) Cell { return count(t.fielding.PO) }},
		{"A", func(t *totals) Cell { return count(t.fielding.A) }},
		{"E", func(t *totals) Cell { return count(t.fielding.E) }},
		{"DP", func(t *totals) Cell { return count(t.fielding.DP) }},
		{"PB", func(t *totals) Cell { return count(t.fielding.PB) }},
		{"PCT", func(t *totals) Cell {
			clean := t.fielding.PO + t.fielding.A
			return decimal(ratio(clean, clean+t.fielding.E), 3)
		}},
	}}
)

func (t *totals) onBase() float64 {
	b := &t.batting
	return ratio(b.H+b.BB+b.HBP, b.AB+b.BB+b.HBP+b.SF)
}

func (t *totals) slugging() float64 { return ratio(t.batting.TotalBases(), t.batting.AB) }

// decimal drops the leading zero of three places, as baseball does.
func decimal(value float64, places int) Cell {
	scale := math.Pow10(places)
	shown := fmt.Sprintf("%.*f", places, math.Round(value*scale)/scale) // a half goes up, so that 9–7 is .563
	if math.IsNaN(value) {
		shown = "---"
	} else if places == 3 {
		shown = strings.TrimPrefix(shown, "0")
	}
	return figure(shown, value)
}

// table starts a table of the craft's statistics, after some headings of its own.
func (c craft) table(title, empty string, headings ...string) Table {
	for _, s := range c.stats {
		headings = append(headings, s.heading)
	}
	return newTable(title, empty, headings...)
}

// row is the craft's statistics, after some cells.
func (c craft) row(t *totals, cells ...Cell) []Cell {
	cells = slices.Grow(cells, len(c.stats))
	for _, s := range c.stats {
		cells = append(cells, s.of(t))
	}
	return cells
}

func (c craft) stat(heading string) stat {
	return c.stats[slices.IndexFunc(c.stats, func(s stat) bool { return s.heading == heading })]
}

// without is the craft with fewer columns.
func (c craft) without(headings ...string) craft {
	c.stats = slices.DeleteFunc(slices.Clone(c.stats), func(s stat) bool { return slices.Contains(headings, s.heading) })
	return c
}
