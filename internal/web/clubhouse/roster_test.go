package clubhouse_test

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"testing"

	"groundrules/internal/app"
	"groundrules/internal/browsertest"
	"groundrules/internal/office"
)

// depthOf is the team's players who are up and down for its next game.
func (c *club) depthOf(team int) (up, down []office.PlayerID) {
	c.in(func(o *app.Office) {
		t := o.League.Teams[team]
		up = office.IDs(o.League.Active(t, nil))
		down = slices.DeleteFunc(office.IDs(t.Roster), func(id office.PlayerID) bool { return slices.Contains(up, id) })
	})
	return up, down
}

func (c *club) firstOf(team int) string {
	up, _ := c.depthOf(team)
	return string(up[0])
}

func (c *club) firstTeams(path string) string { return "/teams/" + string(c.teams[0]) + path }

// offered has one team offer another a player, and gives the form's fields for that offer.
func (c *club) offered(from, to int) []string {
	no := c.force(&office.Offer{From: c.teams[from], To: c.teams[to], Gives: office.Bundle{Players: []office.PlayerID{office.PlayerID(c.firstOf(from))}}})
	return []string{"offer", strconv.Itoa(no)}
}

func (c *club) accepted() []string {
	fields := c.offered(0, 1)
	c.force(&office.Accept{Offer: must(strconv.Atoi(fields[1]))})
	return append(fields, "why", "for the test")
}

func (c *club) freed(team int) string {
	id := c.firstOf(team)
	c.force(&office.Release{Team: c.teams[team], Players: []office.PlayerID{office.PlayerID(id)}})
	return id
}

func officeSetting(setting string) string {
	return "extends: advanced\nclauses: [{id: H-1, office: {set: {" + setting + "}}}]"
}

func teamSample(path, rulebook string, fields func(*club) []string) sample {
	return newSample(sample{route: "/teams/{team}" + path, rulebook: rulebook, prepare: func(c *club) (string, []string) { return c.firstTeams(path), fields(c) }})
}

func routeSample(route, rulebook string, by sender, fields func(*club) []string) sample {
	return newSample(sample{route: route, rulebook: rulebook, by: by, prepare: func(c *club) (string, []string) { return route, fields(c) }})
}

var _ = []sample{
	teamSample("/move", "", func(c *club) []string { return []string{"down", c.firstOf(0)} }),
	teamSample("/squad", "", func(c *club) []string { return []string{"named", c.firstOf(0)} }),
	teamSample("/release", "", func(c *club) []string { return []string{"release", c.firstOf(0)} }),
	teamSample("/sign", "", func(c *club) []string { return []string{"sign", c.freed(1)} }),
	teamSample("/claim", officeSetting("waivers.days: 3"), func(c *club) []string { return []string{"claim", c.freed(1)} }),
	teamSample("/fill", "japes", func(*club) []string { return []string{"has", "-"} }),
	teamSample("/build", "japes", func(c *club) []string { return []string{"has", c.firstOf(0)} }),
	routeSample("/rosters/import", "", theCommissioner, func(c *club) []string {
		return []string{"@file", fmt.Sprintf("team,player\n%s,%s\n", c.teams[0], c.firstOf(1))}
	}),
	routeSample("/trades/offer", "", firstManager, func(c *club) []string {
		return []string{"from", string(c.teams[0]), "to", string(c.teams[1]), "gives", c.firstOf(0)}
	}),
	routeSample("/trades/accept", "", firstManager, func(c *club) []string { return c.offered(1, 0) }),
	routeSample("/trades/decline", "", firstManager, func(c *club) []string { return c.offered(1, 0) }),
	routeSample("/trades/withdraw", "", firstManager, func(c *club) []string { return c.offered(0, 1) }),
	routeSample("/trades/ratify", officeSetting("trade.approval: true"), theCommissioner, (*club).accepted),
	routeSample("/trades/reject", officeSetting("trade.approval: true"), theCommissioner, (*club).accepted),
	routeSample("/trades/reverse", "", theCommissioner, (*club).accepted),
	routeSample("/trades/deliver", officeSetting("trade.held: true"), theCommissioner, func(c *club) []string {
		id := c.firstOf(0)
		return append(c.accepted(), "promised", id, "_overrule", "yes")
	}),
}

func tickOf(name string, id office.PlayerID) string {
	return fmt.Sprintf("[name=%s][value=%q]", name, id)
}

func TestAManagerMakesMovesAndTradesInTheBrowser(t *testing.T) {
	c := newClub(t, "rubl", []int{2, 2})
	c.playTo("30 games")
	first, second := c.manager(0), c.manager(1)
	up, down := c.depthOf(0)
	b := first.browser()
	b.Go(c.path(c.firstTeams("/plan")))
	b.Fits("roster-plan")
	b.Go(c.path(c.firstTeams("")))
	b.Fits("roster-team")
	b.ClickText("a", "Make moves")
	b.Click(tickOf("up", down[len(down)-1]))
	b.ClickText("button", "Make the move")
	b.WaitText("#refusal", "RUBL-47")
	b.Wait(tickOf("up", down[len(down)-1]) + ":checked")
	b.Click(tickOf("down", up[len(up)-1]))
	b.Fits("roster-moves")
	b.Click(tickOf("up", down[len(down)-1]))
	b.ClickText("button", "Make the move")
	b.WaitText("#news", "send down")

	theirs, _ := c.depthOf(1)
	b.Go(c.path("/trades/new"))
	b.Choose("[name=with]", string(c.teams[1]))
	b.Click(tickOf("gives_later", up[0]))
	b.Click(tickOf("gets", theirs[0]))
	b.Click("details.picks summary")
	b.Click("[name=gives_pick]")
	b.Type("[name=note]", "Between ourselves")
	b.Fits("roster-offer")
	b.ClickText("button", "Send the offer")
	b.WaitText(".trade", "round 1 pick")
	for _, path := range []string{"/trades", "/reports/trades", "/reports/trades/csv", "/reports/transactions"} {
		c.stranger().get(path).is(http.StatusOK).lacks("round 1 pick")
	}
	var no string
	c.in(func(o *app.Office) { no = strconv.Itoa(o.League.Trades[0].Offered.No) })
	second.post("/trades/accept", "offer", no, "_page", "/trades").is(http.StatusOK, "make a trade", "Between ourselves")
	b.WaitText("#trades", "Still to move")
	c.stranger().get("/trades").is(http.StatusOK, "round 1 pick").lacks("Between ourselves")

	stars, _ := c.depthOf(2)
	first.post("/trades/offer", "from", string(c.teams[0]), "to", string(c.teams[2]), "gets", string(stars[0])).is(http.StatusOK)
	c.offered(3, 0)
	b.WaitText("#trades", "declined")
	b.Go(c.path("/trades"))
	b.Fits("roster-trades")
	b.Go(c.path("/free-agents?plays=SS"))
	b.Fits("roster-free-agents")
}

func TestAManagerBidsAndProtectsAPickInTheBrowser(t *testing.T) {
	c := newClub(t, officeSetting("claims.days: 3, waivers.priority: -claim.bid, trade.protection: 3"), []int{2, 2})
	c.playTo("3 games")
	b := c.manager(0).browser()
	b.Go(c.path("/free-agents?plays=SS"))
	b.Click("[name=sign]")
	b.Type("[name=bid]", "37")
	b.Fits("roster-bid")
	b.ClickText("button", "Claim for")
	b.WaitText("#news", "on a bid of 37")
	c.manager(1).get("/free-agents").is(http.StatusOK, "Claims close on").lacks("bid of 37")

	b.Go(c.path("/trades/new"))
	b.Choose("[name=with]", string(c.teams[1]))
	b.Click("details.picks summary")
	b.Click("[name=gives_pick]")
	b.Type("[name=gives_protected]", "3")
	b.Fits("roster-protect")
	b.ClickText("button", "Send the offer")
	b.WaitText(".trade", "top 3 protected")
}

func TestAnOfferCarriesTheRulebooksTermsInTheBrowser(t *testing.T) {
	c := newClub(t, `{name: Terms, extends: advanced, clauses: [{id: T-1, office: {actions: {
      cash: {in_trade: true, amount: Dollars, then: {say: paid}}, pick_swap: {in_trade: true, then: {say: swapped}},
      loan: {in_trade: true, of: player, amount: Games, then: {wait: {games: action.amount}, do: {transfer: {to: team}}}}}}}]}`, []int{2})
	c.manager(1)
	up, _ := c.depthOf(0)
	b := c.manager(0).browser()
	b.Go(c.path("/trades/new?with=" + string(c.teams[1])))
	b.Click(tickOf("gives", up[0]))
	b.Choose("[name=gives_term_loan_player]", string(up[0]))
	b.Type("[name=gives_term_loan_amount]", "12")
	b.Type("[name=gets_term_cash_amount]", "40")
	b.Fits("roster-terms")
	b.ClickText("button", "Send the offer")
	b.WaitText(".trade", "Loan (Games: 12) for")
	b.WaitText(".trade", "Cash (Dollars: 40)")
}

func TestATeamIsBuiltUnderItsCapInTheBrowser(t *testing.T) {
	c := newClub(t, "japes", []int{2})
	b := c.manager(0).browser()
	b.Go(c.path("/builder?plays=starters&order=dearest"))
	b.WaitText(".needs", "may have 20 cards")
	b.ClickText(".built a", "Clear")
	b.WaitText(".needs", "need 4 starters, and have 0")
	b.ClickText(".players a.button", "Add")
	b.WaitText(".needs", "need 4 starters, and have 1")
	ace := b.Text(".built .who a")
	b.Fits("roster-builder")
	b.ClickText("button", "Fill the rest")
	b.WaitText(".totals", "Within the rules")
	if points := browsertest.Eval[int](b, `Number(document.querySelector(".totals b").textContent)`); points > 5000 || points < 4800 {
		t.Errorf("the team costs %d", points)
	}
	b.Fits("roster-built")
	b.ClickText("button", "Save")
	b.WaitText("#news", ace)
	c.in(func(o *app.Office) {
		if team := o.League.Teams[0]; len(team.Roster) != 20 || len(o.League.Shortfalls(team, team.Roster, o.Now)) > 0 {
			t.Errorf("the roster is %v", team.Roster)
		}
	})
}

func TestDownloadedRostersImportAgain(t *testing.T) {
	c := newClub(t, "advanced", []int{2})
	host := c.host()
	file := host.get("/reports/rosters/csv").text
	c.freed(0)
	host.post("/rosters/import", "_page", "/import", "_form", c.path("/import"), "rows", "team,player\nZZ,Nobody").is(http.StatusUnprocessableEntity, "ine 2", "ZZ,Nobody")
	host.post("/rosters/import", "@file", file).is(http.StatusOK, "sheets are imported")
	if again := host.get("/reports/rosters/csv").text; len(again) != len(file) {
		t.Errorf("the rosters were\n%s\nand are\n%s", file, again)
	}
}
