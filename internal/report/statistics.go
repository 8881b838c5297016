package report

import (
	"cmp"
	"slices"

	"groundrules/internal/office"
)

const noGamesYet = "Statistics appear here once a game has been played."

// The year's statistics.
var (
	Batting  = newReport("batting", "Batting", "Each player's batting, in the league or for one team.", Nothing, batting.byPlayer)
	Pitching = newReport("pitching", "Pitching", "Each player's pitching, in the league or for one team.", Nothing, pitching.byPlayer)
	Fielding = newReport("fielding", "Fielding", "Each player's fielding, in the league or for one team.", Nothing, fielding.byPlayer)
	// TeamStatistics has a row for each team.
	TeamStatistics = newReport("team-statistics", "Team statistics", "Each team's batting, pitching and fielding.", Nothing, teamStatistics)
)

func (c craft) byPlayer(q Query) []Table {
	var tables []Table
	for _, stage := range stages {
		all := byPlayer(q.League, []*office.Year{q.Year}, stage.playoffs, q.Team)
		slices.SortStableFunc(all, func(a, b playerTotals) int { return cmp.Compare(c.work(b.totals), c.work(a.totals)) })
		t := c.table(c.name+stage.suffix, noGamesYet, "Player", "Team")
		for _, p := range all {
			if c.work(p.totals) > 0 {
				t.add(c.row(p.totals, player(p.player), p.playedFor())...)
			}
		}
		if len(t.Rows) > 0 || !stage.playoffs {
			tables = append(tables, t)
		}
	}
	return tables
}

func teamStatistics(q Query) []Table {
	sums := map[*office.Team]*totals{}
	for _, p := range q.League.Players {
		for _, part := range q.Year.TotalsOf(p) {
			if !part.Playoffs {
				sums[part.Team] = cmp.Or(sums[part.Team], new(totals))
				sums[part.Team].merge(&part)
			}
		}
	}
	var tables []Table
	for _, c := range []craft{batting.without("G"), pitching.without("G"), fielding.without("G", "DP")} {
		t := c.table(c.name, noGamesYet, "Team")
		for _, club := range q.League.Teams {
			if sums[club] != nil {
				t.add(c.row(sums[club], team(club))...)
			}
		}
		tables = append(tables, t)
	}
	return tables
}
