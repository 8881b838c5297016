package cardlist

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"groundrules/internal/card"
	"groundrules/internal/sheet"
)

// RatingColumns are the columns that hold what a card prints beside its results.
func RatingColumns(system card.System) []Column {
	keys := card.RatingKeys(system)
	return slices.DeleteFunc(slices.Clone(columns[system]), func(c Column) bool { return !slices.Contains(keys, c.Key) })
}

// Optional is the column for a reader of plain tables, named by its Label.
func (c Column) Optional() sheet.Column {
	return sheet.Column{Name: c.Label, Also: strings.FieldsFunc(c.Key+","+c.also, func(r rune) bool { return r == ',' }), Optional: true}
}

// ReadPrinted reads a player's RatingColumns as a list would have them, and assumes nothing of those left empty.
func ReadPrinted(c *card.Card, system card.System, cells Row) (card.Printed, error) {
	r := maps.Clone(cells)
	r.tidy()
	rd := rowReader{system: system, row: r}
	if err := rd.spell3d6(c.Pitches()); err != nil {
		return card.Printed{}, err
	}
	if steal := stealLabel.ReplaceAllString(r["stealing"], ""); steal != "" && !gradedSteal.MatchString(steal) {
		r["stealing"] = "(?) " + steal
	} else {
		r["stealing"] = steal
	}
	entries := card.Entries{}
	for key, text := range r {
		entries[key] = wholeNumber(text)
	}
	printed, err := c.ReadPrinted(system, entries)
	return printed, cmp.Or(err, printed.Check(c, system))
}
