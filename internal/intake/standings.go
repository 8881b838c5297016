package intake

import (
	"errors"
	"slices"
	"strconv"

	"groundrules/internal/office"
	"groundrules/internal/sheet"
)

var standings = &Topic{
	Name:    "Earlier seasons",
	About:   "Each team's record in each earlier year, under the name that it has now. Finish is champion, runner-up, playoffs or empty.",
	columns: []sheet.Column{needed("Year", "season"), required(teamColumn), needed("W", "wins", "won"), needed("L", "losses", "lost"), optional("Finish", "playoffs", "result")},
	known: func(l *office.League) (rows []cells) {
		for _, y := range l.Earlier {
			for _, t := range y.Teams {
				r := y.Record(t)
				rows = append(rows, cells{
					"Year": strconv.Itoa(y.Number), "Team": string(t.ID), "W": strconv.Itoa(r.Wins), "L": strconv.Itoa(r.Losses), "Finish": string(y.Ending(t)),
				})
			}
		}
		if rows == nil {
			for _, t := range l.Teams {
				rows = append(rows, cells{"Year": strconv.Itoa(l.Years[0].Number - 1), "Team": string(t.ID)})
			}
		}
		return rows
	},
}

func (c *clerk) enterStandings() {
	var years []*office.PastYear
	c.each(standings, func(r row) error {
		if r.Get("W")+r.Get("L")+r.Get("Finish") == "" {
			return nil
		}
		year, yearErr := r.given("Year")
		t, teamErr := c.team(r, "Team")
		wins, winsErr := r.given("W")
		losses, lossesErr := r.given("L")
		ending, endingErr := r.word("Finish", "champion,champions,champ,won", "runner up,finalist", "playoffs,playoff,yes", ",no,none,missed")
		if err := errors.Join(yearErr, teamErr, winsErr, lossesErr, endingErr); err != nil {
			return err
		}
		record := office.PastRecord{Team: t.ID, Wins: wins, Losses: losses, Ending: []office.Ending{office.WonTitle, office.RunnerUp, office.MadePlayoffs, ""}[ending]}
		i := slices.IndexFunc(years, func(y *office.PastYear) bool { return y.Year == year })
		if i < 0 {
			i, years = len(years), append(years, &office.PastYear{Year: year})
		}
		with := &office.PastYear{Year: year, Teams: append(slices.Clip(years[i].Teams), record)}
		err := c.check(with)
		if err == nil {
			years[i] = with
		}
		return err
	})
	known := entered[*office.PastYear](c.League)
	slices.Reverse(known)
	for _, y := range years {
		i := slices.IndexFunc(known, func(old *office.PastYear) bool { return old.Year == y.Year })
		if y.Teams != nil && (i < 0 || !slices.Equal(known[i].Teams, y.Teams)) {
			c.fault(c.whole(standings), c.enter(y))
		}
	}
}
