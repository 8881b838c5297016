package clubhouse

import (
	"github.com/a-h/templ"

	"groundrules/internal/report"
)

var (
	_ = newLink(todayTab, 0, "Today", "/")
	_ = newPage("/", anyone, func(v *visit) (templ.Component, error) {
		if own := v.ownTeams(); v.Team == nil && len(own) > 0 {
			v.Team = own[0]
		}
		return v.frontPage(), nil
	})

	_ = newLink(teamsTab, 10, "Teams", "/teams")
	_ = newPage("/teams/{team}", anyone, func(v *visit) (templ.Component, error) { return v.teamPage(), nil })
	_ = newSection(onTeam, 70, func(v *visit) templ.Component { return v.report(report.Batting) })
	_ = newSection(onTeam, 71, func(v *visit) templ.Component { return v.report(report.Pitching) })

	_ = newPage("/players/{player}", anyone, func(v *visit) (templ.Component, error) { return v.playerPage(), nil })
)
