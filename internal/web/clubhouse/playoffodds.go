package clubhouse

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"groundrules/internal/app"
	"groundrules/internal/office"
	"groundrules/internal/prose"
	"groundrules/internal/report"
	"groundrules/internal/web/ui"
)

// hasOdds reports whether the regular season is being played.
func (v *visit) hasOdds() bool {
	return v.Year == v.League.Year() && v.Year.Period == office.Season && !v.Year.SeasonOver()
}

func (v *visit) playoffOdds() []report.Table {
	if !v.hasOdds() {
		return nil
	}
	f := v.Forecast()
	t := report.Table{Title: "Playoff odds", Empty: "The computer is playing out the rest of the schedule. The odds will appear here."}
	if f.Fault != nil {
		t.Empty = "The rest of the schedule could not be played out. " + ui.Sentence(f.Fault.Error())
	}
	if f.Runs == 0 {
		return []report.Table{t}
	}
	t.Note, t.Columns = oddsBasis(f), []report.Column{
		{Key: "team", Label: "Team"}, {Key: "playoffs", Label: "Playoffs"}, {Key: "first", Label: "First place"}, {Key: "record", Label: "Likely record"},
	}
	teams := slices.Clone(v.Year.Teams)
	slices.SortStableFunc(teams, func(a, b *office.Team) int {
		return cmp.Or(f.Teams[b.ID].Playoffs-f.Teams[a.ID].Playoffs, f.Teams[b.ID].Wins-f.Teams[a.ID].Wins)
	})
	for _, team := range teams {
		p, runs := f.Teams[team.ID], float64(f.Runs)
		wins, games := math.Round(float64(p.Wins)/runs), math.Round(float64(p.Wins+p.Losses)/runs)
		t.Rows = append(t.Rows, []report.Cell{
			{Text: team.Name, Link: report.Link{To: report.ToTeam, ID: string(team.ID)}},
			prospect(v.League.RaceForBerth(v.Year, team), p.Playoffs, f.Runs), prospect(v.League.RaceForFirst(v.Year, team), p.First, f.Runs),
			{Text: fmt.Sprintf("%.0f–%.0f", wins, games-wins), Numeric: true, Value: float64(p.Wins) / runs},
		})
	}
	if f.Teams[teams[0].ID].Playoffs == 0 { // the rules have none
		t.Title = "Pennant odds"
		return keepColumns([]report.Table{t}, func(key string, _ int) bool { return key != "playoffs" })
	}
	return []report.Table{t}
}

// prospect trusts the records only if every run agrees, since a rulebook may rank its teams by something else.
func prospect(byRecords office.Contention, times, runs int) report.Cell {
	switch {
	case byRecords == office.RuledOut && times == 0:
		return report.Cell{Text: "Out", Numeric: true, Value: -1, Tone: report.Faint}
	case byRecords == office.Clinched && times == runs:
		return report.Cell{Text: "Clinched", Numeric: true, Value: 101, Tone: report.Good}
	}
	return chance(times, runs)
}

// chance never says 0% or 100%, which no number of runs can show, nor anything finer than one run.
func chance(times, runs int) report.Cell {
	percent := 100 * float64(times) / float64(runs)
	c := report.Cell{Text: fmt.Sprintf("%.0f%%", percent), Numeric: true, Value: percent}
	if finest := math.Ceil(100 / float64(runs)); percent < finest {
		c.Text = fmt.Sprintf("<%.0f%%", finest)
	} else if percent > 100-finest {
		c.Text = fmt.Sprintf(">%.0f%%", 100-finest)
	}
	return c
}

func oddsBasis(f app.Forecast) string {
	basis := fmt.Sprintf("With %s left in all, the computer played out the season %d times, so each chance is good to about %.0f points either way.",
		prose.Count(f.GamesLeft, "game"), f.Runs, 98/math.Sqrt(float64(f.Runs)))
	switch {
	case f.Stale:
		basis += " The league has moved on since, and new odds are on their way."
	case f.Runs < f.Planned:
		basis += fmt.Sprintf(" It is going on to %d.", f.Planned)
	}
	return basis + " It manages today’s rosters, with today’s injuries, and without the teams’ plans or usage quotas."
}
