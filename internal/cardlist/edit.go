package cardlist

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"groundrules/internal/card"
)

// Editable lists the columns that Edit reads, 3d6 cells apart: the name and the ratings, and a d20 chart's results.
func Editable(system card.System) (ratings, chart []Column) {
	for _, c := range columns[system] {
		switch {
		case c.entry || c.Key == "name" || c.Key == battingChart || c.Key == pitchingChart:
			ratings = append(ratings, c)
		case slices.Contains(keysOf(chartColumns()), c.Key):
			chart = append(chart, c)
		}
	}
	return ratings, chart
}

// Edit is a copy of a set in which one card is made anew from a row. A fault in one cell is a *card.EntryError.
func Edit(set *card.Set, id string, r Row) (*card.Set, error) {
	var text bytes.Buffer
	if err := card.Write(&text, set); err != nil {
		return nil, err
	}
	edited, err := card.Read(&text, set.Name)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(edited.Cards, func(c *card.Card) bool { return c.ID == id })
	if at < 0 {
		return nil, fmt.Errorf("there is no card %.40q", id)
	}
	rd := rowReader{system: set.System, row: maps.Clone(r), cells: map[string]card.Cell{}}
	for key, text := range r {
		rd.row[key] = strings.TrimSpace(text)
	}
	rd.row.tidy()
	c, err := rd.card(id)
	if err != nil {
		return nil, err
	}
	if err := edited.CheckCard(c); err != nil {
		return nil, err
	}
	*edited.Cards[at] = *c // in place, since the rosters point at it
	return edited, edited.Link()
}
