package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/jedib0t/go-pretty/v6/text"

	"groundrules/internal/api"
	"groundrules/internal/app"
	"groundrules/internal/office"
	"groundrules/internal/prose"
	"groundrules/internal/report"
)

type leagueReportsCmd struct{}

func (leagueReportsCmd) Run(c *console) error {
	var entries [][2]string
	for _, r := range api.Reports() {
		if r.Needs != "" {
			r.Doc += " Needs --" + r.Needs + "."
		}
		entries = append(entries, [2]string{r.Name, r.Doc})
	}
	return c.print(glossary(entries))
}

// glossary sets meanings in a column beside their names.
func glossary(entries [][2]string) string {
	longest := 0
	for _, e := range entries {
		longest = max(longest, len(e[0]))
	}
	var lines []string
	for _, e := range entries {
		lines = append(lines, hang(text.Pad(e[0], longest+2, ' '), e[1]))
	}
	return strings.Join(lines, "\n")
}

type leagueShowCmd struct {
	atLeague
	Report string `arg:"" optional:"" help:"Such as standings. See league reports."`
	Year   int    `placeholder:"Y" help:"The default is the current one."`
	Team   string `placeholder:"ID" help:"Only this team."`
	Player string `placeholder:"ID" help:"His ID, or his name."`
	JSON   bool   `xor:"format" help:"Print JSON."`
	CSV    bool   `xor:"format" help:"Print CSV."`
	Output string `short:"o" placeholder:"FILE" help:"Write to a file. One that ends in .csv, .xlsx or .json has that format."`
}

func (cmd *leagueShowCmd) Run(c *console) error {
	return cmd.writing(cmd.Output, func(ctx context.Context, a *app.App) error {
		if cmd.Report == "" {
			return cmd.summarise(ctx, c, a)
		}
		write, err := cmd.writer()
		if err != nil {
			return err
		}
		var tables []report.Table
		err = a.InLeague(ctx, cmd.League, func(o *app.Office) (err error) {
			tables, err = report.Ask{Report: cmd.Report, Year: cmd.Year, Team: cmd.Team, Player: cmd.Player}.Of(o.League, o.Now, office.Host)
			return err
		})
		if err != nil {
			return err
		}
		return destination{cmd.Output}.write(c, func(w io.Writer) error { return write(w, tables) })
	})
}

// writer chooses a format by the flags, or else by the file's name.
func (cmd *leagueShowCmd) writer() (func(io.Writer, []report.Table) error, error) {
	switch extension := strings.ToLower(filepath.Ext(cmd.Output)); {
	case cmd.JSON || (extension == ".json" && !cmd.CSV):
		return func(w io.Writer, tables []report.Table) error { return writeJSON(w, report.Data(tables)) }, nil
	case cmd.CSV || extension == ".csv":
		return report.WriteCSV, nil
	case extension == ".xlsx":
		return report.WriteXLSX, nil
	case extension == ".txt" || extension == "":
		return writeTables, nil
	default:
		return nil, fmt.Errorf("a report is written as .txt, .csv, .xlsx or .json, not %s", extension)
	}
}

func writeTables(w io.Writer, tables []report.Table) error {
	var blocks []string
	for _, t := range tables {
		blocks = append(blocks, tableText(t))
	}
	return (&console{out: w}).print(blocks...)
}

func (cmd *leagueShowCmd) summarise(ctx context.Context, c *console, a *app.App) error {
	l, err := a.Summary(ctx, cmd.League)
	switch {
	case err != nil:
		return err
	case cmd.CSV || cmd.Output != "" || cmd.Year != 0 || cmd.Team+cmd.Player != "":
		return errors.New("name a report, such as standings; groundrules league reports lists them")
	case cmd.JSON:
		return writeJSON(c.out, l)
	}
	rows := [][]string{{"ID", "Team", "Division", "Manager"}}
	for _, t := range l.Teams {
		rows = append(rows, []string{string(t.ID), t.Name, t.Conference + " " + t.Division, t.Manager})
	}
	return c.print(hang("", l.Name+", under "+l.Rules+": "+standing(l)+"."), grid(rows), strings.Join(l.Snags, "\n"))
}

// tableText sets a column to the right if it has figures.
func tableText(t report.Table) string {
	if len(t.Rows) == 0 {
		return t.Title + "\n" + hang("", t.Empty)
	}
	rows := make([][]string, len(t.Rows)+1)
	for i, column := range t.Columns {
		cells, widest, align := []string{column.Label}, text.StringWidth(column.Label), text.AlignLeft
		for _, row := range t.Rows {
			var cell report.Cell
			if i < len(row) {
				cell = row[i]
			}
			shown := prose.OneLine(cell.Text)
			if cells, widest = append(cells, shown), max(widest, text.StringWidth(shown)); cell.Numeric {
				align = text.AlignRight
			}
		}
		for n, cell := range cells {
			rows[n] = append(rows[n], align.Apply(cell, widest))
		}
	}
	lines := []string{t.Title}
	for _, row := range rows {
		lines = append(lines, strings.TrimRight(strings.Join(row, "  "), " "))
	}
	return strings.Join(append(lines, hang("", t.Note)), "\n")
}
