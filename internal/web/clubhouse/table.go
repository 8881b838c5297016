package clubhouse

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/report"
)

const (
	rowsToAPage = 100
	// A table of so few columns can share its row with others.
	slimColumns = 4
	// A cell of so many characters is prose, and may wrap.
	proseLength = 32
	// A table of more columns is one of figures, whatever else it holds.
	wordyColumns = 7
)

// tableView is a table as the address asks for it: ?sort=t2.-hr&page=t2.3 is the second table's third page, most first.
type tableView struct {
	report.Table
	id         string
	sortedBy   string
	descending bool
	page       int // from 1
	total      int // rows
}

func (v *visit) view(t report.Table) tableView {
	v.tabled++
	view := tableView{Table: t, id: fmt.Sprint("t", v.tabled), total: len(t.Rows)}
	if key, isOurs := strings.CutPrefix(v.Form.Get("sort"), view.id+"."); isOurs {
		view.sortedBy, view.descending = strings.CutPrefix(key, "-")
		view.sort()
	}
	if page, isOurs := strings.CutPrefix(v.Form.Get("page"), view.id+"."); isOurs {
		view.page, _ = strconv.Atoi(page) // anything else is the first
	}
	view.page = max(min(view.page, view.pages()), 1)
	view.Rows = view.Rows[view.skipped():min(view.page*rowsToAPage, view.total)]
	return view
}

func (t tableView) pages() int { return (t.total + rowsToAPage - 1) / rowsToAPage }

func (t tableView) skipped() int { return (t.page - 1) * rowsToAPage }

// sort leaves empty cells last, and then words among numbers, whichever way it goes.
func (t *tableView) sort() {
	column := slices.IndexFunc(t.Columns, func(c report.Column) bool { return c.Key == t.sortedBy })
	if column < 0 {
		return
	}
	sign := 1
	if t.descending {
		sign = -1
	}
	t.Rows = slices.Clone(t.Rows)
	slices.SortStableFunc(t.Rows, func(x, y []report.Cell) int {
		a, b := cellAt(x, column), cellAt(y, column)
		return cmp.Or(cmp.Compare(sortRank(a), sortRank(b)), sign*cmp.Compare(a.Value, b.Value),
			sign*cmp.Compare(cmp.Or(a.Order, a.Text), cmp.Or(b.Order, b.Text))*sortRank(a))
	})
}

func sortRank(c report.Cell) int {
	switch {
	case c.Numeric:
		return 0
	case c.Text != "":
		return 1
	}
	return 2
}

func cellAt(row []report.Cell, column int) report.Cell {
	if column < len(row) {
		return row[column]
	}
	return report.Cell{}
}

func (t tableView) numeric(column int) bool {
	return slices.ContainsFunc(t.Rows, func(row []report.Cell) bool { return cellAt(row, column).Numeric })
}

// wordy reports whether a table is more sentences than figures, so that a phone had better fold it than scroll it.
func (t tableView) wordy() bool {
	sentences := 0
	for _, row := range t.Rows {
		if slices.ContainsFunc(row, func(c report.Cell) bool { return len(c.Text) > proseLength }) {
			sentences++
		}
	}
	return len(t.Columns) <= wordyColumns && 2*sentences >= len(t.Rows)
}

// nextSort is what a click on a heading asks for: the most first among numbers, and then the other way.
func (t tableView) nextSort(column int) string {
	key, descending := t.Columns[column].Key, t.numeric(column)
	if key == t.sortedBy {
		descending = !t.descending
	}
	if descending {
		key = "-" + key
	}
	return t.id + "." + key
}

func (t tableView) ariaSort(c report.Column) string {
	switch {
	case c.Key != t.sortedBy:
		return "none"
	case t.descending:
		return "descending"
	}
	return "ascending"
}

func cellClass(c report.Cell) string {
	class := ""
	if c.Numeric {
		class = "number"
	} else if len(c.Text) > proseLength {
		class = "prose"
	}
	if c.Tone != "" {
		class += " tone-" + string(c.Tone)
	}
	return class
}

// target is where a cell leads. A team's or a player's page opens at the year in view.
func (v *visit) target(l report.Link) string {
	switch id := url.PathEscape(l.ID); l.To {
	case report.ToClause:
		return v.url(clausePath(l.ID))
	case report.ToGame:
		return v.url("/games/" + id)
	default:
		return v.url("/"+string(l.To)+"s/"+id, "year", v.pastYear())
	}
}

// pastYear is the year in view, unless that is the current one.
func (v *visit) pastYear() string {
	if v.Year == v.League.Year() {
		return ""
	}
	return strconv.Itoa(v.Year.Number)
}
