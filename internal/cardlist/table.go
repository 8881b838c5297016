package cardlist

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/card"
	"groundrules/internal/sheet"
)

const (
	maxTitleRows = 50
	maxColumns   = 500
	// fewestHeadings is how many known ones make a line in the middle of a list a new header.
	fewestHeadings = 5
)

// ErrHeader begins the faults that a mapping may mend.
var ErrHeader = errors.New("the header")

// table is a header and the lines under it.
type table struct {
	file   string // with the worksheet, if the workbook has several
	header sheet.Line
	keys   []string // what each heading is read as
	lines  []sheet.Line
	fault  error // why it can't be read
}

// findHeader is the line with the most known headings. With hardly any it is the first of the widest, for the user to map.
func (m matcher) findHeader(grid sheet.Grid) (at, score int) {
	for i, line := range grid.Lines[:min(len(grid.Lines), maxTitleRows)] {
		filled := len(slices.DeleteFunc(slices.Clone(line.Cells), func(cell string) bool { return cell == "" }))
		n := min(filled, maxColumns)
		if known := m.known(line.Cells[:min(len(line.Cells), maxColumns)]); len(known) >= fewestHeadings || named(known) && len(known) > 1 {
			n += maxColumns * len(known)
		}
		if n > score {
			at, score = i, n
		}
	}
	return at, score
}

func named(keys map[string]bool) bool { return keys["name"] || keys["last"] || keys["surname"] }

func (m matcher) bestGrid(grids []sheet.Grid) (best sheet.Grid, score int) {
	for _, grid := range grids {
		if _, n := m.findHeader(grid); n > score {
			best, score = grid, n
		}
	}
	return best, score
}

// tables are a file's lists: one for each worksheet, and another wherever a new header begins.
func (m matcher) tables(file string, grids []sheet.Grid) ([]table, error) {
	best, score := m.bestGrid(grids)
	if score == 0 {
		return nil, fmt.Errorf("%s: the file is empty", file)
	}
	if best.Worksheet == "" {
		grids = []sheet.Grid{best}
	}
	var tables []table
	for _, grid := range grids {
		name := file
		if len(grids) > 1 {
			name = fmt.Sprintf("%s (%s)", file, grid.Worksheet)
		}
		if grid.Err != nil {
			return nil, fmt.Errorf("%s: %w", name, grid.Err)
		}
		first, _ := m.findHeader(grid)
		for i, line := range grid.Lines[first:] {
			if len(line.Cells) > maxColumns {
				return nil, fmt.Errorf("%s:%d: the row has more than the limit of %d columns", name, line.Number, maxColumns)
			}
			if known := m.known(line.Cells); i == 0 || named(known) && len(known) >= fewestHeadings {
				tables = append(tables, m.newTable(name, line))
			} else {
				last := &tables[len(tables)-1]
				last.lines = append(last.lines, line)
			}
		}
	}
	return tables, nil
}

func (m matcher) newTable(file string, header sheet.Line) table {
	t := table{file: file, header: header}
	best := map[string]int{}
	for _, heading := range header.Cells {
		found := m.match(heading)
		if rank, seen := best[found.key]; !seen || found.rank < rank {
			best[found.key] = found.rank
		}
	}
	for _, heading := range header.Cells {
		found := m.match(heading)
		if found.key == "" || found.key != Ignore && found.rank > best[found.key] {
			found.key = asField(heading)
		}
		if i := slices.Index(t.keys, found.key); i >= 0 && found.key != Ignore {
			t.fault = cmp.Or(t.fault, fmt.Errorf("%w has both %.40q and %.40q for %s; rename or ignore one", ErrHeader, header.Cells[i], heading, found.key))
		}
		t.keys = append(t.keys, found.key)
	}
	t.fault = cmp.Or(t.lacks(m.system), t.fault, t.lacksCell(FirstBattingColumn), t.lacksCell(FirstPitchingColumn))
	return t
}

func (t table) has(keys ...string) bool {
	return slices.ContainsFunc(t.keys, func(key string) bool { return slices.Contains(keys, key) })
}

// lacks names the columns that no list can do without.
func (t table) lacks(system card.System) error {
	var missing []string
	if !t.has("name", "last", "surname") {
		missing = append(missing, "the name")
	}
	switch {
	case system == card.D20 && !t.has("on-base", "control", "on-base-or-control"):
		missing = append(missing, "on-base or control")
	case system == card.ThreeD6 && !t.has("fielding"):
		missing = append(missing, "fielding")
	}
	switch {
	case system == card.D20 && !t.has(keysOf(chartColumns())...):
		missing = append(missing, "the chart (SO, GB, FB, BB, 1B and so on)")
	case system == card.ThreeD6 && !slices.ContainsFunc(t.keys, IsCell):
		missing = append(missing, "the cells (vL 1-2 to vR 6-12), which totals of chances can't stand in for")
	}
	if missing == nil {
		return nil
	}
	return fmt.Errorf("%w of a %s list needs a column for %s", ErrHeader, system, strings.Join(missing, ", and for "))
}

// lacksCell finds fault with a 3d6 face that has columns for only some of its cells.
func (t table) lacksCell(first int) error {
	var lacked []string
	for against := range card.Switch {
		for die := first; die < first+3; die++ {
			for row := 2; row <= 12; row++ {
				if !t.has(columnKey(against, die), CellKey(against, die, row)) {
					lacked = append(lacked, fmt.Sprintf("v%s %d-%d", card.HandNames[against], die, row))
				}
			}
		}
	}
	if len(lacked) == 0 || len(lacked) == 2*3*rowsInColumn {
		return nil
	}
	return fmt.Errorf("%w has no column for %d of the cells, such as %s", ErrHeader, len(lacked), lacked[0])
}

func keysOf(columns []Column) []string {
	var keys []string
	for _, c := range columns {
		keys = append(keys, c.Key)
	}
	return keys
}

// row is a line's cells by what they are read as. What lies under no heading is the stray text.
func (t table) row(line sheet.Line) (r Row, stray string) {
	r = Row{}
	for i, cell := range line.Cells {
		switch {
		case cell == "":
		case i >= len(t.keys):
			stray = cell
		case t.keys[i] != Ignore:
			r[t.keys[i]] = cell
		}
	}
	return r, stray
}
