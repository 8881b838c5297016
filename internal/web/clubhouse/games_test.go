package clubhouse_test

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"testing"

	"groundrules/internal/app"
	"groundrules/internal/boxscore"
	"groundrules/internal/card"
	"groundrules/internal/office"
)

// firstGame opens a season in which game 1 is the first two teams'.
func firstGame(c *club) {
	c.force(&office.OpenSeason{Games: []office.Booking{{Teams: [2]office.TeamID(c.teams)}, {Teams: [2]office.TeamID(c.teams[2:])}}})
}

func firstGamePlayed(c *club) {
	firstGame(c)
	c.in(func(o *app.Office) { must(0, o.Desk.Play(o.League.Year().Fixtures[0])) })
}

func firstGameProtested(c *club) {
	firstGamePlayed(c)
	c.force(&office.Protest{Fixture: 1, Team: c.teams[1]})
}

// firstGameAtTable has the first team's manager sit down against the second's.
func firstGameAtTable(c *club) (at app.Started) {
	firstGame(c)
	c.in(func(o *app.Office) {
		at = must(o.SitDown(app.NewLeagueGame{Fixture: 1, By: o.League.Teams[0].Manager, Dugouts: [2]app.Dugout{app.Myself, app.ItsManager}}))
	})
	return at
}

func gameSample(path string, before func(*club), fields ...string) sample {
	return newSample(sample{route: "/games/{game}" + path, prepare: func(c *club) (string, []string) {
		before(c)
		return "/games/1" + path, fields
	}})
}

func rulingSample(what string, by sender, before func(*club), fields ...string) sample {
	return routeSample("/rulings/"+what, "", by, func(c *club) []string {
		before(c)
		return append([]string{"game", "1", "club", string(c.teams[0]), "why", "for the test"}, fields...)
	})
}

// spareCard is the ID of the card that withSpareCard makes a second one of the first club's first player.
const spareCard = "spare"

func withSpareCard(c *club, n *app.NewLeague) {
	var text bytes.Buffer
	must(0, card.Write(&text, must(c.App.Cards(c.t.Context(), app.InventedRef(must(c.App.Rules(c.t.Context(), n.Rules)).Book.System)))))
	set := must(card.Read(&text, "cards"))
	set.Name = "With a spare"
	spare := set.Clubs[len(set.Clubs)-1].Roster[0].Card
	spare.ID, spare.Person = spareCard, set.Clubs[0].Roster[0].Card.Person
	n.Cards = must(c.App.SaveCards(c.t.Context(), set))
}

func splitSample(route string, fields func(c *club, who string) []string) sample {
	return newSample(sample{route: route, rulebook: officeSetting("cards.split: true"), change: withSpareCard, prepare: func(c *club) (string, []string) {
		var who office.PlayerID
		c.in(func(o *app.Office) {
			roster := o.League.Teams[0].Roster
			who = roster[slices.IndexFunc(roster, func(p *office.Player) bool { return len(o.League.OtherCards(p)) > 0 })].ID
		})
		return route, append(fields(c, string(who)), "who", string(who))
	}})
}

var _ = []sample{
	gameSample("/table", firstGame, "away", "me", "home", "manager"),
	gameSample("/seat", func(c *club) { firstGameAtTable(c) }),
	gameSample("/abandon", func(c *club) { firstGameAtTable(c) }),
	gameSample("/computer", firstGame),
	gameSample("/sheet/check", firstGame, "games", "1"),
	newSample(sample{route: "/games/{game}/sheet", prepare: func(c *club) (string, []string) {
		firstGame(c)
		fields := []string{"games", "1"}
		for name, text := range c.oneToNothing(1) {
			fields = append(fields, name, text)
		}
		return "/games/1/sheet", fields
	}}),
	teamSample("/plan", "", func(*club) []string { return []string{"stealing", "1"} }),

	rulingSample("void", theCommissioner, firstGamePlayed),
	rulingSample("waive", theCommissioner, firstGame),
	rulingSample("forfeit", theCommissioner, firstGame),
	rulingSample("forfeit", firstManager, firstGameProtested),
	rulingSample("protest", firstManager, firstGamePlayed),
	rulingSample("settle", firstManager, firstGameProtested, "outcome", string(office.Stand)),
	routeSample("/opening-balances", "", theCommissioner, func(c *club) []string {
		firstGame(c)
		return []string{"@scores", fmt.Sprintf("Away,Home,Away runs,Home runs\n%s,%s,3,2\n", c.teams[0], c.teams[1])}
	}),

	layoffSample("hurt"), layoffSample("suspended"), layoffSample("resting"),
	routeSample("/injuries/end", "", theCommissioner, func(c *club) []string {
		firstGame(c)
		c.force(&office.Injure{Layoff: office.Layoff{Player: c.leadoffMan(), Length: 3}})
		return []string{"who", string(c.leadoffMan())}
	}),
	routeSample("/injuries/end", "", theCommissioner, func(c *club) []string {
		firstGame(c)
		c.force(&office.Suspend{Layoff: office.Layoff{Player: c.leadoffMan(), Length: 3}})
		return []string{"who", string(c.leadoffMan()), "cause", "suspended"}
	}),
	routeSample("/cards/recast", "", firstManager, func(c *club) []string { return []string{"who", c.firstOf(0)} }),
	splitSample("/cards/split", func(*club, string) []string { return []string{"first", spareCard} }),
	splitSample("/cards/change", func(c *club, who string) []string {
		c.force(&office.SplitCards{Player: office.PlayerID(who), Cards: []string{who, spareCard}})
		return []string{"card", spareCard}
	}),
}

func layoffSample(cause string) sample {
	return routeSample("/injuries/add", "", theCommissioner, func(c *club) []string {
		firstGame(c)
		return []string{"who", c.firstOf(0), "cause", cause, "length", "3", "why", "for the test"}
	})
}

// oneToNothing is a game's grid, on which the visitors' first batter hits a home run and nobody else reaches base.
func (c *club) oneToNothing(id office.FixtureID) boxscore.Cells {
	cells := boxscore.Cells{}
	c.in(func(o *app.Office) {
		f := must(o.League.Fixture(id))
		boxscore.New(o.League, f).Write(&o.Desk.Likely([]*office.Fixture{f})[0], cells)
	})
	set := func(row string, figures ...string) {
		for pair := range slices.Chunk(figures, 2) {
			cells[fmt.Sprint(id, ".", row, ".", pair[0])] = pair[1]
		}
	}
	for slot := range boxscore.Starters {
		set(fmt.Sprint("0.b", slot), "ab", "3")
		set(fmt.Sprint("1.b", slot), "ab", "3")
	}
	set("0.b0", "ab", "4", "r", "1", "h", "1", "bi", "1", "hr", "1")
	set("0.p0", "ip", "9", "dec", "w")
	set("1.p0", "ip", "9", "h", "1", "r", "1", "er", "1", "hr", "1", "dec", "l")
	return cells
}

func TestACorrectedGameKeepsItsPlaysAndAReplayedOneDoesNot(t *testing.T) {
	c := newClub(t, "advanced", []int{2, 2})
	firstGamePlayed(c)
	typed := office.Result{Source: office.Typed}
	c.in(func(o *app.Office) { typed.Sheets = must(o.League.Fixture(1)).Result.Sheets })
	for range 2 {
		c.force(&office.Correct{Fixture: 1, Result: typed})
		c.stranger().get("/games/1").is(http.StatusOK, "Played by the computer.", "corrected since", "Play by play")
	}
	c.force(&office.Void{Fixture: 1})
	c.force(&office.Report{Fixture: 1, Result: typed})
	c.stranger().get("/games/1").is(http.StatusOK, "Typed in from").lacks("Play by play")
}
