package clubhouse

import (
	"fmt"

	"github.com/a-h/templ"

	"groundrules/internal/app"
	"groundrules/internal/gm"
	"groundrules/internal/office"
	"groundrules/internal/report"
	"groundrules/internal/table"
)

var (
	_ = newErrand("/replay/next", commissioner, playMyNextGame)
	_ = newForm("/replay/lineups", func(v *visit) (office.Act, error) {
		return &office.FollowSeason{Lineups: v.Form.Get("real") == "yes"}, nil
	})

	_ = newSection(onFront, 4, func(v *visit) templ.Component {
		if !v.replaying(v.Team) {
			return nil
		}
		return v.replayPanel(v.Team)
	})
	_ = newLink(statsTab, 45, "Beside the real", reportPath(report.BesideReal)).when(func(v *visit) bool { return v.Year.Replay })
	_ = newSection(onTeam, 69, besideReal)
	_ = newSection(onPlayer, 69, besideReal)
)

func besideReal(v *visit) templ.Component {
	if !v.Year.Replay {
		return nil
	}
	return reportIfAny(report.BesideReal)(v)
}

// replaying reports whether the visitor is replaying a season with a team, and is free to go on to its next game.
func (v *visit) replaying(t *office.Team) bool {
	y := v.League.Year()
	return y.Replay && y.Period != office.Winter && t != nil && t.Live() == nil && v.presides() && v.League.Runs(v.Person, t.ID)
}

// playMyNextGame has the computer play the games that come before a team's next, and opens the table for that one.
func playMyNextGame(c *call) error {
	if err := c.app.PlayLeague(c.ctx(), c.leagueID, app.Autoplay{By: c.Person, Reached: gm.ManagerIsUp}); err != nil {
		return err
	}
	var at app.Started
	err := c.turn(func(v *visit) error {
		t, err := v.League.Team(v.teamID("team"))
		if f := v.League.Year().Next(); err == nil && f != nil {
			at, err = v.sitAgainstComputer(t, f)
		}
		return err
	})
	if err != nil || at.ID == "" {
		c.next = "/"
		return err
	}
	return c.openTable(at)
}

func (v *visit) sitAgainstComputer(t *office.Team, f *office.Fixture) (app.Started, error) {
	switch {
	case f != t.Next():
		return app.Started{}, fmt.Errorf("%s comes first, and is another manager's to play", f)
	case f.Sitting() != nil:
		return v.TakeSeat(f, v.Person)
	}
	n := app.NewLeagueGame{Fixture: f.ID, By: v.Person, Mode: table.Mode{RealDice: v.Form.Has("real-dice")}}
	n.Dugouts[f.Side(t)], n.Dugouts[f.Side(t).Other()] = app.Myself, app.Computer
	if !v.League.ComputerRuns(f.Opponent(t)) {
		n.Dugouts[f.Side(t).Other()] = app.ItsManager
	}
	return v.SitDown(n)
}

// replayStanding is a team's record beside its real one.
func (v *visit) replayStanding(t *office.Team) string {
	record := v.Year.Record(t)
	line := fmt.Sprintf("You are %d–%d.", record.Wins, record.Losses)
	if club := v.Year.RealClub(t); club != nil {
		line += fmt.Sprintf(" The real club finished %d–%d.", club.Wins, club.Losses)
	}
	return line
}
