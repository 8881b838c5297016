package clubhouse_test

import (
	"net/http"
	"testing"

	"groundrules/internal/app"
	"groundrules/internal/office"
)

func TestAnActionsFormAsksForAllThatItsRuleDoes(t *testing.T) {
	c := newClub(t, `{name: Asks, extends: advanced, clauses: [{id: T-1, office: {counters: {pot: {of: league}}, actions: {
      wager: {asks: {stake: {max: 9}, foe: {of: rival}}, then: {count: pot, add: action.stake}},
      option: {in_trade: true, asks: {owed: {of: rival_pick}}, then: {say: agreed}}}}}]}`, []int{2})
	m, own, other := c.manager(0), string(c.teams[0]), string(c.teams[1])
	c.manager(1)
	wager := func(stake string) []string {
		return []string{"action", "wager", "team", own, "with.stake", stake, "with.foe", other, "_page", "/declarations"}
	}
	m.get("/declarations").is(http.StatusOK, `name="with.stake"`, `name="with.foe"`)
	m.post("/declarations", wager("10")...).is(http.StatusUnprocessableEntity, "Stake may be at most 9")
	m.post("/declarations", wager("7")...).is(http.StatusOK, "Wager (Stake: 7; Foe: ")
	c.commissioner().post("/counters", "of", "league", "counter", "pot", "how", "add", "amount", "5", "_page", "/counters").is(http.StatusOK, "The league: pot from 7 to 12")

	var pick office.Pick
	c.in(func(o *app.Office) { pick = o.League.PicksOf(o.League.Teams[1], o.League.NextDraftYear())[1] })
	m.get("/trades/new?with="+other).is(http.StatusOK, `name="gives_term_option_with.owed"`, pick.Key())
	m.post("/trades/offer", "from", own, "to", other, "gives_term_option_with.owed", pick.Key(), "_page", "/trades").is(http.StatusOK, "Option (Owed: ", "round 2 pick")
}
