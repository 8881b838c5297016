package accuracy

import (
	"slices"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"
)

const proseWidth = 100

// Text is the report for a terminal. The long tables come first, which leaves the summary on the screen.
func (r *Report) Text() string {
	blocks := []string{r.Name + "\n" + r.Heading()}
	for _, t := range slices.Concat(r.PlayerTables(), r.ReachTables(), []Table{r.LeagueTable(), r.MissTable()}) {
		if len(t.Rows) > 0 {
			blocks = append(blocks, strings.TrimSpace(t.Title+"\n"+wrap(t.About)), t.text())
		}
	}
	return strings.TrimSpace(strings.Join(append(blocks, wrap(r.Credit)), "\n\n")) + "\n"
}

func wrap(words string) string {
	var lines []string
	for line := range strings.Lines(text.WrapSoft(words, proseWidth)) {
		lines = append(lines, strings.TrimSpace(line))
	}
	return strings.Join(lines, "\n")
}

func (t Table) text() string {
	w := table.NewWriter()
	for _, row := range append([]Row{{Cells: t.Head}}, t.Rows...) {
		cells := make(table.Row, len(row.Cells))
		for i, cell := range row.Cells {
			cells[i] = cell
		}
		w.AppendRow(cells)
	}
	var figures []table.ColumnConfig
	for column := 2; column <= len(t.Head); column++ {
		figures = append(figures, table.ColumnConfig{Number: column, Align: text.AlignRight})
	}
	w.SetColumnConfigs(figures)
	w.SuppressTrailingSpaces()
	style := w.Style()
	style.Options, style.Box.PaddingLeft, style.Box.PaddingRight = table.OptionsNoBordersAndSeparators, "", "   "
	return w.Render()
}
