package report

import (
	"time"

	"groundrules/internal/office"
)

// Ask is a request for a report, as a script makes it. Only Report is needed.
type Ask struct {
	Report       string
	Year         int
	Team, Player string
}

// Of runs the report on a league.
func (a Ask) Of(l *office.League, now time.Time, viewer office.Person) ([]Table, error) {
	r, err := Named(a.Report)
	q := Query{League: l, Now: now, Viewer: viewer}
	if err == nil && a.Year != 0 {
		q.Year, err = l.YearNumbered(a.Year)
	}
	if err == nil && a.Team != "" {
		q.Team, err = l.Team(office.TeamID(a.Team))
	}
	if err == nil && a.Player != "" {
		q.Player, err = l.Player(office.PlayerID(a.Player))
	}
	if err != nil {
		return nil, err
	}
	return r.Run(q)
}

// TableData is a table as JSON.
type TableData struct {
	Title   string           `json:"title"`
	Note    string           `json:"note,omitempty"`
	Columns []Column         `json:"columns"`
	Rows    []map[string]any `json:"rows"`
}

// Data is some tables for a program.
func Data(tables []Table) []TableData {
	data := make([]TableData, len(tables))
	for i, t := range tables {
		data[i] = TableData{t.Title, t.Note, t.Columns, t.Records()}
	}
	return data
}
