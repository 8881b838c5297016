package office_test

import (
	"testing"
	"time"

	"groundrules/internal/office"
)

func TestClaimsCloseAtTheHourThatTheRulesSay(t *testing.T) {
	h := newHouse(t, `set: {claims.days: 1, claims.hour: 21, waivers.days: 1}, hooks: [{at: release, do: {set_waivers: {days: 2, hour: 13}}}]`, 2)
	first, late, waived := h.FreeAgents()[0], h.FreeAgents()[1], h.a.Roster[0]
	h.PassTo(noonOn(time.March, 1))
	h.Force(&office.Release{Team: h.a.ID, Players: playerIDs(waived)})
	h.Must(&office.Claim{Team: h.b.ID, Player: first.ID})
	h.answers(first, map[string]any{"open_claims": 1, "claimed_by_team": false})
	h.pass(9 * time.Hour)
	h.is("his team at 21:00", first.Team, h.b)
	h.Must(&office.Claim{Team: h.b.ID, Player: late.ID})
	h.is("when a later claim closes", late.Waiver.Until.UTC(), noonOn(time.March, 2).Add(9*time.Hour))
	h.is("when waivers close", waived.Waiver.Until.UTC(), noonOn(time.March, 3).Add(time.Hour))
	h.fails(&office.SetWaivers{Player: first.ID}, "is with")
	h.fails(&office.SetWaivers{Player: late.ID, Hour: new(25)}, "from 0 to 24")
	h.Must(&office.SetWaivers{Player: late.ID})
	h.is("his team once claims are closed early", late.Team, h.b)
	h.race.survives()
}
