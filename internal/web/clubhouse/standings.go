package clubhouse

import (
	"slices"

	"github.com/a-h/templ"

	"groundrules/internal/office"
	"groundrules/internal/report"
)

var (
	_ = newLink(seasonTab, 10, "Standings", "/standings")
	_ = newPage("/standings", anyone, func(v *visit) (templ.Component, error) { return v.standingsPage(), nil })
	_ = newReportLink(seasonTab, 40, report.HeadToHead)

	_ = newSection(onFrontSide, 10, func(v *visit) templ.Component {
		if v.Year.Period == office.Preseason {
			return nil
		}
		return v.standingsInBrief()
	})
)

// keepColumns narrows tables to the columns that pass a test.
func keepColumns(tables []report.Table, keep func(key string, column int) bool) []report.Table {
	for i, t := range tables {
		tables[i].Columns, tables[i].Rows = nil, make([][]report.Cell, len(t.Rows))
		for at, c := range t.Columns {
			if !keep(c.Key, at) {
				continue
			}
			tables[i].Columns = append(tables[i].Columns, c)
			for n, row := range t.Rows {
				tables[i].Rows[n] = append(tables[i].Rows[n], row[at])
			}
		}
	}
	return tables
}

// standingsTables leaves out the columns that are empty in every table.
func (v *visit) standingsTables(r *report.Report) []report.Table {
	tables, used := v.run(r), map[int]bool{}
	for _, t := range tables {
		for _, row := range t.Rows {
			for column, c := range row {
				used[column] = used[column] || c.Text != ""
			}
		}
	}
	return keepColumns(tables, func(_ string, column int) bool { return used[column] })
}

func (v *visit) briefStandings() []report.Table {
	return keepColumns(v.run(report.Standings), func(key string, _ int) bool {
		return slices.Contains([]string{"team", "w", "l", "gb", "real_record"}, key)
	})
}
