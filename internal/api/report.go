package api

import (
	"bytes"
	"context"

	"groundrules/internal/app"
	"groundrules/internal/report"
)

// ReportInfo is a report's line in a list.
type ReportInfo struct {
	Name  string `json:"name"`
	Doc   string `json:"doc"`
	Needs string `json:"needs,omitempty" enum:"team,player"`
}

// Reports lists what can be asked of a league.
func Reports() []ReportInfo {
	var all []ReportInfo
	for _, r := range report.All() {
		all = append(all, ReportInfo{r.Name, r.Doc, map[report.Need]string{report.ATeam: "team", report.APlayer: "player"}[r.Needs]})
	}
	return all
}

func (server) reports(context.Context, *struct{}) ([]ReportInfo, error) { return Reports(), nil }

// AtReport is the report that a request is about.
type AtReport struct {
	AtLeague
	Report string `path:"report"`
	Year   int    `query:"year" doc:"The default is the current one."`
	Team   string `query:"team"`
	Player string `query:"player" doc:"His ID, or his name."`
}

func (s server) tables(ctx context.Context, in *AtReport) (tables []report.Table, err error) {
	p := s.person(ctx, in.League)
	err = s.app.InLeague(ctx, in.League, func(o *app.Office) (err error) {
		tables, err = report.Ask{Report: in.Report, Year: in.Year, Team: in.Team, Player: in.Player}.Of(o.League, o.Now, p)
		return refused(err)
	})
	return tables, err
}

func (s server) report(ctx context.Context, in *AtReport) ([]report.TableData, error) {
	tables, err := s.tables(ctx, in)
	return report.Data(tables), err
}

func (s server) reportFile(ctx context.Context, in *struct {
	AtReport
	Format string `path:"format" enum:"csv,xlsx"`
}) (file, error) {
	tables, err := s.tables(ctx, &in.AtReport)
	if err != nil {
		return file{}, err
	}
	kind, write := "text/csv; charset=utf-8", report.WriteCSV
	if in.Format == "xlsx" {
		kind, write = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", report.WriteXLSX
	}
	var out bytes.Buffer
	err = write(&out, tables)
	return file{kind, out.Bytes()}, err
}
