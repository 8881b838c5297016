package sheet

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

type header struct {
	record
	places map[string][]int // by Column.Name
}

// findHeader is the first line that has every column needed, or else the one that has the most.
func findHeader(records []record, columns []Column) header {
	var best header
	for _, r := range records[:min(len(records), maxTitleRows)] {
		h := header{r, map[string][]int{}}
		for _, c := range columns {
			if places := c.find(r.cells); places != nil {
				h.places[c.Name] = places
			}
		}
		if h.lacks(columns) == nil {
			return h
		}
		if len(h.places) > len(best.places) {
			best = h
		}
	}
	return best
}

// find lists the cells that hold the column's most preferred heading.
func (c Column) find(cells []string) []int {
	for _, name := range append([]string{c.Name}, c.Also...) {
		var places []int
		for i, cell := range cells {
			if cell != "" && bare(cell) == bare(name) {
				places = append(places, i)
			}
		}
		if places != nil {
			return places
		}
	}
	return nil
}

func bare(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

func (h header) lacks(columns []Column) []string {
	var missing []string
	for _, c := range columns {
		if h.places[c.Name] == nil && !c.Optional {
			missing = append(missing, c.Name)
		}
	}
	return missing
}

func (h header) rows(records []record, columns []Column) ([]Row, error) {
	for _, c := range columns {
		if len(h.places[c.Name]) > 1 {
			return nil, fmt.Errorf("line %d: the header has two columns called %s; remove or rename one", h.line, c.Name)
		}
	}
	var rows []Row
	for _, r := range records {
		if r.line <= h.line || slices.Equal(r.cells, h.cells) { // a printout repeats its header
			continue
		}
		row := Row{r.line, map[string]string{}}
		for name, places := range h.places {
			if places[0] < len(r.cells) && r.cells[places[0]] != "" {
				row.cells[name] = r.cells[places[0]]
			}
		}
		if len(row.cells) > 0 {
			rows = append(rows, row)
		}
	}
	return rows, nil
}
