package cardlist

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/card"
	"groundrules/internal/sheet"
)

// mostFieldColumns is how many fields get a column each. With more, they all share one.
const mostFieldColumns = 100

// Export is a linked set as a list that Import gives back unchanged: its cards, and then rows for the rest of it.
func Export(set *card.Set, format sheet.Format) ([]byte, error) {
	rows, fields := cardRows(set)
	rows = append(rows, setRows(set)...)
	if format != sheet.XLSX {
		closeRanges(rows)
	}
	list := slices.DeleteFunc(slices.Clone(columns[set.System]), func(c Column) bool {
		return !slices.ContainsFunc(rows, func(r Row) bool { return r[c.Key] != "" })
	})
	list = slices.Insert(list, slices.IndexFunc(list, func(c Column) bool { return c.Key == "row-kind" }), fields...)
	grid := make([][]string, len(rows)+1)
	for _, c := range list {
		grid[0] = append(grid[0], c.Label)
		for i, r := range rows {
			grid[i+1] = append(grid[i+1], r[c.Key])
		}
	}
	var out bytes.Buffer
	if err := sheet.Write(&out, format, grid); err != nil {
		return nil, err
	}
	if sheet.Fits(out.Bytes()) != nil || len(grid) > sheet.MaxRows {
		return nil, fmt.Errorf("as %s the list would be too large to import again", format)
	}
	return out.Bytes(), nil
}

// closeRanges writes 17+ as 17-20, which is the same chart, since a spreadsheet may open 17+ as 17.
func closeRanges(rows []Row) {
	for _, line := range chartLines {
		key := strings.ToLower(line.label)
		for _, r := range rows {
			if from, open := strings.CutSuffix(r[key], "+"); open && atoi(from) < d20Faces {
				r[key] = fmt.Sprintf("%s-%d", from, d20Faces)
			}
		}
	}
}

func cardRows(set *card.Set) (rows []Row, fields []Column) {
	names := map[string]bool{}
	for _, c := range set.Cards {
		rows = append(rows, RowOf(c, set.System))
		for name := range c.Fields {
			names[name] = true
		}
	}
	writeRosters(set, rows)
	sorted := slices.Sorted(maps.Keys(names))
	if len(sorted) > mostFieldColumns || slices.ContainsFunc(sorted, func(name string) bool { return asField(name) != fieldPrefix+name }) {
		return rows, nil
	}
	for _, name := range sorted {
		c := Column{Key: fieldPrefix + name, Label: name}
		if usual[set.System][bare(name)].key != "" {
			c.Label = c.Key
		}
		fields = append(fields, c)
	}
	for i, c := range set.Cards {
		delete(rows[i], "fields")
		for name, n := range c.Fields {
			rows[i][fieldPrefix+name] = strconv.Itoa(n)
		}
	}
	return rows, fields
}

// writeRosters gives places on a roster only where it isn't in the cards' order.
func writeRosters(set *card.Set, rows []Row) {
	for _, club := range set.Clubs {
		inOrder := slices.IsSortedFunc(club.Roster, func(a, b card.Copy) int { return int(a.Card.Serial - b.Card.Serial) })
		for i, member := range club.Roster {
			r := rows[member.Card.Serial]
			r["team"] += club.ID + clubSeparator + " "
			r["playing-time"] += card.FormatShare(member.Share) + clubSeparator + " "
			if !inOrder {
				r["roster-place"] += strconv.Itoa(i + 1)
			}
			r["roster-place"] += clubSeparator + " "
		}
	}
	for _, r := range rows {
		for _, key := range []string{"team", "playing-time", "roster-place"} {
			r[key] = strings.TrimRight(r[key], clubSeparator+" ")
		}
	}
}
