package clubhouse

import (
	"slices"
	"strings"

	"github.com/a-h/templ"

	"groundrules/internal/office"
	"groundrules/internal/report"
)

const entriesOnAPage = 8

var (
	_ = newLink(teamsTab, 10, "Teams", "/teams")
	_ = newPage("/teams", anyone, func(v *visit) (templ.Component, error) { return v.teamsPage(), nil })
	_ = newPage("/teams/{team}", anyone, func(v *visit) (templ.Component, error) { return v.teamPage(), nil })
	_ = newSection(onTeam, 70, reportIfAny(report.Batting))
	_ = newSection(onTeam, 71, reportIfAny(report.Pitching))
	_ = newSection(onTeam, 80, reportIfAny(report.History))
	_ = newSection(onTeam, 90, func(v *visit) templ.Component { return v.excerpt(report.Ledger, entriesOnAPage) })

	_ = newPage("/players/{player}", anyone, func(v *visit) (templ.Component, error) { return v.playerPage(), nil })
	_ = newSection(onPlayer, 70, reportIfAny(report.Career))
	_ = newSection(onPlayer, 75, func(v *visit) templ.Component { return v.playersCard() })
	_ = newSection(onPlayer, 90, func(v *visit) templ.Component { return v.excerpt(report.Ledger, entriesOnAPage) })
)

// reportIfAny is a section with those of a report's tables that have rows.
func reportIfAny(r *report.Report) func(*visit) templ.Component {
	return func(v *visit) templ.Component {
		tables := slices.DeleteFunc(v.run(r), func(t report.Table) bool { return len(t.Rows) == 0 })
		if len(tables) == 0 {
			return nil
		}
		return templ.Join(v.tables(tables), v.downloads(r))
	}
}

func divisionOf(t *office.Team) string { return strings.TrimSpace(t.Conference + " " + t.Division) }

// inDivisions groups teams in the order that their divisions first appear.
func inDivisions(teams []*office.Team) (divisions [][]*office.Team) {
	for _, t := range teams {
		i := slices.IndexFunc(divisions, func(d []*office.Team) bool { return divisionOf(d[0]) == divisionOf(t) })
		if i < 0 {
			i, divisions = len(divisions), append(divisions, nil)
		}
		divisions[i] = append(divisions[i], t)
	}
	return divisions
}

// billing is where a player is rated.
func billing(p *office.Player) string {
	if p.Card == nil {
		return "No card this year"
	}
	var parts []string
	if p.Card.Pitches() {
		parts = append(parts, "P")
	}
	for _, at := range p.Card.Positions {
		parts = append(parts, strings.ToUpper(at.String()))
	}
	if parts == nil {
		return "DH"
	}
	return strings.Join(parts, ", ")
}
