package clubhouse_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"groundrules/internal/app"
	"groundrules/internal/office"
)

// oneGameEach opens a season whose two winners will be tied.
func oneGameEach(c *club) {
	c.force(&office.OpenSeason{Games: []office.Booking{{Teams: [2]office.TeamID(c.teams[:2])}, {Teams: [2]office.TeamID(c.teams[2:4])}}})
}

func afterOneGameEach(c *club) (winners, losers []string) {
	oneGameEach(c)
	c.playTo("playoffs")
	c.in(func(o *app.Office) {
		for _, f := range o.League.Year().Fixtures[:2] {
			winners, losers = append(winners, string(f.Winner().ID)), append(losers, string(f.Opponent(f.Winner()).ID))
		}
	})
	return winners, losers
}

func seasonSample(route string, fields func(*club) []string) sample { //nolint:unparam // a var declaration needs a result
	return newSample(sample{route: route, by: theCommissioner, prepare: func(c *club) (string, []string) { return route, fields(c) }})
}

var (
	_ = seasonSample("/schedule/open", func(*club) []string { return nil })
	_ = seasonSample("/schedule/import", func(c *club) []string {
		return []string{"@file", fmt.Sprintf("Date,Away,Home\nApril 5,%s,%s\n", c.teams[0], c.teams[1])}
	})
	_ = seasonSample("/schedule/move", func(c *club) []string {
		oneGameEach(c)
		return []string{"game", "1", "date", c.seasonDate("04-09")}
	})
	_ = seasonSample("/schedule/add", func(c *club) []string {
		oneGameEach(c)
		return []string{"away", string(c.teams[0]), "home", string(c.teams[3]), "date", c.seasonDate("04-09")}
	})
	_ = seasonSample("/schedule/cancel", func(c *club) []string {
		oneGameEach(c)
		return []string{"game", "1"}
	})
	_ = seasonSample("/standings/adjust", func(c *club) []string {
		oneGameEach(c)
		return []string{"club", string(c.teams[0]), "wins", "2"}
	})
	_ = seasonSample("/playoffs/tiebreak", func(c *club) []string {
		winners, _ := afterOneGameEach(c)
		return []string{"tied", winners[0], "tied", winners[1]}
	})
	_ = seasonSample("/playoffs/seed", func(c *club) []string {
		_, losers := afterOneGameEach(c)
		return []string{"seed1", losers[0], "seed2", losers[1], "_overrule", "yes", "why", "for the test"}
	})
)

func (c *club) seasonDate(monthAndDay string) (date string) {
	c.in(func(o *app.Office) { date = fmt.Sprint(o.League.Year().Number, "-", monthAndDay) })
	return date
}

const shortSeason = `
name: Short
extends: advanced
clauses:
  - id: S-1
    office:
      schedule: {games: 12}
      playoffs: {qualify: [{name: division winner, top: 1, of: division}, {name: wild card, top: 3}], best_of: 5}
`

func TestADownloadedScheduleImportsAndAWrongOneIsRefusedByItsClause(t *testing.T) {
	c := newClub(t, shortSeason, []int{4})
	host := c.host()
	file := host.get("/reports/schedule/csv").is(http.StatusOK).text
	short := file[:strings.LastIndex(strings.TrimSpace(file), "\n")]
	host.post("/schedule/import", "_page", "/schedule/open", "@file", short).
		is(http.StatusUnprocessableEntity, "11 games, where the rulebook calls for 12", "S-1", "Overrule")
	host.post("/schedule/import", "@file", file).is(http.StatusOK, "The season opens, with 24 games", "Type in")
	c.stranger().get("/schedule").is(http.StatusOK, "To play").lacks("Type in")
}

func TestTheSeasonsPagesFromOpeningDayToTheChampion(t *testing.T) {
	c := newClub(t, shortSeason, []int{4, 3, 3})
	b := c.host().browser()
	look := func(name, path, selector, phrase string) {
		t.Helper()
		b.Go(c.path(path))
		b.WaitText(selector, phrase)
		b.Fits(name)
	}
	look("season-open", "/schedule/open", "#league", "60 games")
	b.Click("#league button.primary")
	b.WaitText("#news", "The season opens")
	c.playTo("halfway")
	look("season-standings", "/standings", "#standings", "so far")
	look("season-schedule", "/schedule?team="+string(c.teams[0]), "#schedule", "Type in")
	look("season-change", "/schedule/change", "#league", "Move a game")
	c.playTo("playoffs")
	look("season-seeded", "/playoffs", "#playoffs", "Seed by hand")
	look("season-front", "/", "#today .series-cards", "Best of")
	c.playTo("winter")
	look("season-bracket", "/playoffs", ".pennant", "")
	c.stranger().get("/standings").is(http.StatusOK, "Champion", "Lost: Final")
}

func TestPoolsAndNamedSeriesAreShown(t *testing.T) {
	c := newClub(t, `{name: Pools, extends: advanced, clauses: [{id: P-1, office: {schedule: {games: 6}, playoffs: {qualify: [{top: 6}], best_of: 1, rounds: [
      {name: Pools, round_robin: 1, pools: [East, West], leave: 2},
      {best_of: 2, won_when: "series_game >= 2 && team.series_runs > other.series_runs", series: [{name: One, teams: [1st of East, 2nd of West]}, {name: Two, teams: [1st of West, 2nd of East]}]},
      {series: [{name: Cup, teams: [winner of One, winner of Two]}, {name: Third place, side: true, teams: [loser of One, loser of Two]}]}]}}}]}`, []int{6})
	b := c.host().browser()
	for _, stop := range [][2]string{{"halfway", "To be decided"}, {"playoffs", "The top 2 of 3 go on"}, {"winter", "Third place"}} {
		c.playTo(stop[0])
		b.Go(c.path("/playoffs"))
		b.WaitText("#playoffs", stop[1])
		b.Fits("season-pools-" + stop[0])
	}
	c.stranger().get("/standings").is(http.StatusOK, "Champion", "Lost: Pools")
}
