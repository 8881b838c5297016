package clubhouse_test

import (
	"net/http"
	"testing"
	"time"

	"groundrules/internal/app"
	"groundrules/internal/office"
)

var _ = newSample(sample{route: "/commissioner/catch-up", by: theCommissioner, prepare: func(c *club) (string, []string) {
	c.force(&office.StandIn{Team: c.teams[2]})
	fallBehind(c)
	return "/commissioner/catch-up", nil
}})

// fallBehind has the first two teams and the last two each meet on three days, and plays only the first two's second game.
func fallBehind(c *club) {
	season := &office.OpenSeason{}
	for day := range 3 {
		season.Games = append(season.Games, office.Booking{Day: day, Teams: [2]office.TeamID(c.teams[:2])}, office.Booking{Day: day, Teams: [2]office.TeamID(c.teams[2:])})
	}
	c.force(season)
	c.in(func(o *app.Office) { must(0, o.Desk.Play(o.League.Teams[0].Fixtures[1])) })
}

func TestTheComputersTeamsCatchUpAndLeaveManagersGamesAlone(t *testing.T) {
	c := newClub(t, "advanced", []int{4})
	manager, host := c.manager(0), c.host()
	fallBehind(c)
	manager.get("/").lacks("Let them catch up")
	host.get("/").is(http.StatusOK, "2 games to play among themselves")
	host.post("/commissioner/catch-up").is(http.StatusOK)
	for c.App.Playing(c.id).Running {
		time.Sleep(time.Millisecond)
	}
	c.in(func(o *app.Office) {
		for team, want := range map[int][3]bool{0: {false, true, false}, 2: {true, true, false}} {
			for i, f := range o.League.Teams[team].Fixtures {
				if played := f.Result != nil; played != want[i] {
					t.Errorf("%s: played is %t", f, played)
				}
			}
		}
	})
	host.get("/").lacks("Let them catch up")
}

func TestTheFrontPageSkipsTheComputersSquads(t *testing.T) {
	c := newClub(t, "cbml", []int{5, 4, 4})
	c.playTo("6 games")
	c.stranger().get("/reports/ledger").is(http.StatusOK, "name 25 to their")
	c.stranger().get("/").is(http.StatusOK).lacks("name 25 to their")
}
