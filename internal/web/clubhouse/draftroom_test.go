package clubhouse_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/app"
	"groundrules/internal/card"
	"groundrules/internal/office"
)

const shortYears = `
extends: advanced
clauses:
  - id: T-1
    office:
      schedule: {games: 6}
      playoffs: {qualify: none}
      meetings: {winter_meeting: {}}
      cuts: {cuts: {keep: 37, extras: 2}}
      drafts:
        annual: {rounds: 3, lottery: {dice: d6, numbers: [1-3, 4-5, 6]}}
`

func undrafted(_ *club, n *app.NewLeague) { n.RealRosters = false }

// openDraft starts the founding draft with the teams in their own order, and gives a free agent.
func (c *club) openDraft() (player string) {
	c.force(&office.DrawOrder{Draft: "founding", Teams: c.teams})
	c.force(&office.StartDraft{})
	c.in(func(o *app.Office) { player = string(o.League.FreeAgents()[0].ID) })
	return player
}

func (c *club) secondYear(acts ...office.Act) {
	c.playTo("winter")
	var cards string
	c.in(func(o *app.Office) { cards = must(o.NextCards()) })
	c.force(&office.NewYear{Cards: cards})
	for _, act := range acts {
		c.force(act)
	}
}

func draftSample(route string, by sender, fields func(c *club, player string) []string) sample {
	return newSample(sample{route: route, by: by, change: undrafted, prepare: func(c *club) (string, []string) {
		return route, append(fields(c, c.openDraft()), "team", string(c.teams[0]))
	}})
}

func yearSample(route string, by sender, prepare func(c *club) []string) sample {
	return newSample(sample{route: route, by: by, rulebook: shortYears, prepare: func(c *club) (string, []string) { return route, prepare(c) }})
}

func noFields(*club, string) []string { return nil }

var _ = []sample{
	newSample(sample{route: "/draft/start", by: theCommissioner, change: undrafted, prepare: func(*club) (string, []string) { return "/draft/start", []string{"seconds", "60"} }}),
	draftSample("/draft/pause", theCommissioner, noFields),
	draftSample("/draft/resume", theCommissioner, noFields),
	draftSample("/draft/end", theCommissioner, func(*club, string) []string { return []string{"_overrule", "yes", "why", "enough"} }),
	draftSample("/draft/undo", theCommissioner, func(c *club, p string) []string {
		c.force(&office.MakePick{Team: c.teams[0], Player: office.PlayerID(p)})
		return nil
	}),
	draftSample("/draft/pick", firstManager, func(_ *club, p string) []string { return []string{"player", p} }),
	draftSample("/draft/queue", firstManager, func(_ *club, p string) []string { return []string{"add", p} }),
	draftSample("/draft/pass", firstManager, noFields),
	draftSample("/draft/computer", firstManager, noFields),
	yearSample("/draft/order", theCommissioner, func(*club) []string { return []string{"teams", "dun, cap brk;ald"} }),
	yearSample("/draft/lottery", theCommissioner, func(*club) []string { return []string{"rolls", "6, 1"} }),
	yearSample("/draft/picks", theCommissioner, func(c *club) []string { return []string{"team", string(c.teams[0]), "year", "0", "round", "1"} }),
	yearSample("/offseason/new-year", theCommissioner, func(c *club) []string { c.playTo("winter"); return nil }),
	yearSample("/offseason/meeting", theCommissioner, func(c *club) []string { c.secondYear(); return nil }),
	yearSample("/cuts/computer", theCommissioner, func(c *club) []string { c.secondYear(&office.HoldMeeting{}); return nil }),
	yearSample("/cuts", firstManager, func(c *club) []string {
		c.secondYear(&office.HoldMeeting{})
		return []string{"team", string(c.teams[0])}
	}),
}

func TestAManagerDraftsInTheRoomWhileAnotherPageFollows(t *testing.T) {
	c := newClub(t, "advanced", []int{3, 3}, undrafted)
	first, last, boss := c.manager(0), c.manager(5), c.commissioner()
	c.force(&office.DrawOrder{Draft: "founding", Teams: c.teams})
	b := last.browser()
	b.Go(c.path("/draft"))
	b.WaitText("#draft-clock", "not yet open")
	b.Click("#draft-pool li:nth-child(15) button")
	b.WaitText("#news", "queue")
	var queued *office.Player
	c.in(func(o *app.Office) { queued = o.League.Teams[5].Queue()[0] })
	first.get("/draft").is(http.StatusOK, "Your queue").lacks("queue-" + string(queued.ID))

	boss.post("/draft/start", "seconds", "120", "_page", "/draft").is(http.StatusOK, "The founding draft begins", "Pause")
	b.WaitText("#draft-clock", "Alder Bay Whalers")
	b.WaitText("#draft-clock", "You pick after 5 more.")
	last.get("/").is(http.StatusOK, "Under way: the founding draft")
	first.post("/draft/computer", "team", "ALD").is(http.StatusOK, "Alder Bay Whalers take")
	b.WaitText("#draft-clock", "Your pick")
	b.Fits("draft-room")
	b.ClickText("button", "Pass for good…")
	b.ClickText("#last-pass button", "Keep picking")
	b.Click("#draft-queue button.go")
	b.WaitText("#news", "take "+queued.Name)

	first.post("/draft/pick", "team", "ALD", "player", string(queued.ID), "_page", "/draft").is(http.StatusUnprocessableEntity, "It is the turn of Falls Junction")
	boss.post("/draft/undo", "_page", "/draft").is(http.StatusOK, "is taken back", "Paused")
	b.WaitText("#draft-clock", "Paused")
	c.stranger().get("/draft?find="+strings.ToUpper(strings.Fields(card.Fold(queued.Name))[1])).is(http.StatusOK, "pool-"+string(queued.ID)).lacks(">Draft</button>")
	if testing.Verbose() {
		b = boss.browser()
		b.Go(c.path("/draft"))
		b.Fits("draft-room-commissioner")
	}
}

func TestASkippedManagerCanPickOutOfTurn(t *testing.T) {
	c := newClub(t, "advanced", []int{2}, undrafted)
	late := c.manager(0)
	c.manager(1)
	player := c.openDraft()
	c.force(&office.PassPick{Team: c.teams[0], Skip: true})
	late.get("/draft").is(http.StatusOK, "You were skipped in round 1", ">Draft</button>")
	late.post("/draft/pick", "team", string(c.teams[0]), "player", player, "_page", "/draft").is(http.StatusOK, "in round 1").lacks(">Draft</button>")
}

func TestALeagueGoesFromWinterToTheDraftByItsPages(t *testing.T) {
	c := newClub(t, shortYears, []int{2, 2})
	manager, boss := c.manager(0), c.commissioner()
	c.playTo("winter")
	b := boss.browser()
	b.Go(c.path("/offseason"))
	b.Fits("offseason-winter")
	b.Click("#offseason button.primary")
	b.WaitText("#news", "begins, with the cards of The invented league, year 2")
	b.Fits("offseason-agenda")
	boss.post("/draft/start", "_page", "/draft").is(http.StatusUnprocessableEntity, "The winter meeting must come before the annual draft", "T-1")
	b.Click(".agenda button.primary")
	b.WaitText(".agenda", "Waiting for ALD.")
	b.Go(c.path("/cuts?suggest=yes"))
	b.Fits("cuts")

	var roster []office.PlayerID
	c.in(func(o *app.Office) { roster = office.IDs(o.League.Teams[0].Roster) })
	manager.get("/cuts").is(http.StatusOK, "may keep 37", "Each one more costs a draft pick")
	manager.post("/cuts", "team", "ALD", "cut", "nobody", "_page", "/cuts").is(http.StatusUnprocessableEntity, "no player")
	manager.post("/cuts", "team", "ALD", "cut", string(roster[0]), "_page", "/cuts").is(http.StatusOK, "Alder Bay Whalers keep")
	c.in(func(o *app.Office) {
		if slices.Contains(office.IDs(o.League.Teams[0].Roster), roster[0]) {
			t.Error("he was not cut")
		}
	})
	boss.post("/draft/picks", "team", "BRK", "ruling", "grant", "round", "2", "year", "0", "_page", "/draft/picks").is(http.StatusOK, "BRK extra round 2")
	for _, page := range []string{"/draft/picks", "/draft/order"} {
		b.Go(c.path(page))
		b.Fits(strings.ReplaceAll(page[1:], "/", "-"))
	}
}
