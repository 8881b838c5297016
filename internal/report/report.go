// Package report turns a league into tables, which the pages, the terminal, the API and spreadsheets all show.
package report

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"groundrules/internal/formula"
	"groundrules/internal/office"
)

// Query is what a report is asked about. Team and Player narrow it, and may be nil unless it Needs them.
type Query struct {
	League *office.League
	Now    time.Time
	Viewer office.Person
	Year   *office.Year // the current one unless given
	Team   *office.Team
	Player *office.Player
}

// Need is what a report can't do without.
type Need uint8

// The needs.
const (
	Nothing Need = iota
	ATeam
	APlayer
)

// Report is one thing that can be asked of a league. Its name is part of the command line and the API.
type Report struct {
	Name, Title, Doc string
	Needs            Need
	build            func(Query) []Table
}

var reports []*Report

func newReport(name, title, doc string, needs Need, build func(Query) []Table) *Report {
	r := &Report{name, title, doc, needs, build}
	reports = append(reports, r)
	slices.SortFunc(reports, func(a, b *Report) int { return cmp.Compare(a.Name, b.Name) })
	return r
}

// All lists the reports, by name.
func All() []*Report { return reports }

// Named finds a report.
func Named(name string) (*Report, error) {
	var names []string
	for _, r := range reports {
		if r.Name == name {
			return r, nil
		}
		names = append(names, r.Name)
	}
	return nil, fmt.Errorf("there is no report %.40q%s", name, formula.Advice(name, names))
}

// Check says what the report needs and a query lacks.
func (r *Report) Check(q Query) error {
	switch {
	case r.Needs == ATeam && q.Team == nil:
		return fmt.Errorf("the %s report needs a team", r.Name)
	case r.Needs == APlayer && q.Player == nil:
		return fmt.Errorf("the %s report needs a player", r.Name)
	}
	return nil
}

// Run makes the report's tables.
func (r *Report) Run(q Query) ([]Table, error) {
	if err := r.Check(q); err != nil {
		return nil, err
	}
	q.Year = cmp.Or(q.Year, q.League.Year())
	return r.build(q), nil
}
