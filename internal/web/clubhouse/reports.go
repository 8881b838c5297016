package clubhouse

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"groundrules/internal/app"
	"groundrules/internal/game"
	"groundrules/internal/report"
	"groundrules/internal/web/ui"
)

const (
	csvType  = "text/csv; charset=utf-8"
	xlsxType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
)

var (
	_ = newPage("/reports", anyone, func(v *visit) (templ.Component, error) { return v.reportList(), nil })
	_ = newPage("/reports/{report}", anyone, func(v *visit) (templ.Component, error) {
		r, err := report.Named(v.r.PathValue("report"))
		return v.reportPage(r), err
	})
	_ = newFeed("/reports/{report}/csv", anyone, downloadReport("csv", csvType, report.WriteCSV))
	_ = newFeed("/reports/{report}/xlsx", anyone, downloadReport("xlsx", xlsxType, report.WriteXLSX))

	_ = newReportLink(statsTab, 10, report.Leaders)
	_ = newReportLink(statsTab, 20, report.Batting)
	_ = newReportLink(statsTab, 30, report.Pitching)
	_ = newReportLink(statsTab, 40, report.Fielding)
	_ = newLink(statsTab, 50, "Teams", reportPath(report.TeamStatistics))
	_ = newLink(statsTab, 60, "Careers", reportPath(report.CareerLeaders))
	_ = newReportLink(statsTab, 70, report.Splits)
	_ = newLink(statsTab, 80, "Game logs", reportPath(report.GameLog))
	_ = newReportLink(seasonTab, 60, report.History)
	_ = newReportLink(leagueTab, 50, report.Ledger)
	_ = newReportLink(leagueTab, 60, report.Rulings)
	_ = newLink(leagueTab, 90, "All reports", "/reports")
)

// newReportLink puts the page that every report has in the menu.
func newReportLink(t tab, order int, r *report.Report) *link { //nolint:unparam // a var declaration needs a result
	return newLink(t, order, r.Title, reportPath(r))
}

func reportPath(r *report.Report) string { return "/reports/" + r.Name }

func (v *visit) reportURL(r *report.Report, suffix string) string {
	return v.url(reportPath(r)+suffix, "year", v.pastYear(), "team", v.teamInView(), "player", v.playerInView())
}

func (v *visit) reportTitle(r *report.Report) string {
	if v.Player == nil {
		return r.Title
	}
	return v.Player.Name + ": " + strings.ToLower(r.Title)
}

func (v *visit) playerInView() string {
	if v.Player == nil {
		return ""
	}
	return string(v.Player.ID)
}

func (v *visit) teamInView() string {
	if v.Team == nil {
		return ""
	}
	return string(v.Team.ID)
}

// query is what the visit asks of a report. Change it to ask about something else.
func (v *visit) query() report.Query {
	return report.Query{League: v.League, Now: v.Now, Viewer: v.Person, Year: v.Year, Team: v.Team, Player: v.Player}
}

func (v *visit) run(r *report.Report) []report.Table { return runReport(r, v.query()) }

// runReport gives an empty table that says what is missing, if the query lacks what the report needs.
func runReport(r *report.Report, q report.Query) []report.Table {
	tables, err := r.Run(q)
	if err != nil {
		return []report.Table{{Empty: ui.Sentence(err.Error()) + " Choose one above."}}
	}
	return tables
}

// firstRows drops the empty tables too.
func firstRows(tables []report.Table, rows int) (kept []report.Table) {
	for _, t := range tables {
		if t.Rows = t.Rows[:min(rows, len(t.Rows))]; len(t.Rows) > 0 {
			kept = append(kept, t)
		}
	}
	return kept
}

// withoutTitle keeps a lone table from repeating its page's heading.
func withoutTitle(title string, tables []report.Table) []report.Table {
	if len(tables) == 1 && tables[0].Title == title {
		tables[0].Title = ""
	}
	return tables
}

// matching keeps the rows in which some words appear.
func matching(tables []report.Table, words string) []report.Table {
	if words = strings.ToLower(strings.TrimSpace(words)); words == "" {
		return tables
	}
	has := func(c report.Cell) bool { return strings.Contains(strings.ToLower(c.Text), words) }
	for i := range tables {
		tables[i].Rows = slices.DeleteFunc(tables[i].Rows, func(row []report.Cell) bool { return !slices.ContainsFunc(row, has) })
		tables[i].Empty = "Nothing here matches."
	}
	return tables
}

func downloadReport(extension, mediaType string, write func(io.Writer, []report.Table) error) func(*call) error {
	return func(c *call) error {
		r, err := report.Named(c.r.PathValue("report"))
		if err != nil {
			return app.ErrNotFound
		}
		var tables []report.Table
		var name string
		err = c.turn(func(v *visit) (err error) {
			if err = v.address(); err == nil {
				name = fmt.Sprintf("%s-%d-%s.%s", v.ID, v.Year.Number, r.Name, extension)
				tables, err = r.Run(v.query())
			}
			return err
		})
		if isForVisitor(err) {
			return &game.Refusal{Reason: err.Error()}
		} else if err != nil {
			return err
		}
		var file bytes.Buffer
		if err := write(&file, tables); err != nil {
			return err
		}
		c.sendFile(name, mediaType, &file)
		return nil
	}
}

func (c *call) sendFile(name, mediaType string, file *bytes.Buffer) {
	c.attach(name, mediaType)
	_, _ = file.WriteTo(c.w) // it fails only when the visitor has gone
}

// attach has the browser save the answer as a file.
func (c *call) attach(name, mediaType string) { ui.Attach(c.w, name, mediaType) }
