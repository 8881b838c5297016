package office_test

import (
	"testing"

	"groundrules/internal/office"
)

func TestASentenceShowsTextSoThatTeamsCanChangePlaces(t *testing.T) {
	r := newRace(t, raceUnder(`playoffs: {qualify: none}, hooks: [{at: year_ends, when: team.number == 1,
      remember: {mine: team.division, partner: "last(t in rivals, t)"},
      do: {realign: {division: "{remembered.partner.division}"}},
      then: {do: {realign: {team: remembered.partner, division: "{remembered.mine}"}}, say: "{team.wins > 0 ? 'Winners' : 'Losers'} of {team.division}"}}]`), 2, 2)
	r.ladder("ABCD")
	r.is("the divisions", []string{r.club('A').Division, r.club('D').Division}, []string{"B", "A"})
	r.is("what is said", entriesOfKind(r.League, "announce")[0].Minute.Text, "Winners of B")
}

func TestAQueryFindsTheFreeAgentsOnWaivers(t *testing.T) {
	d := newDealing(t, raceUnder("set: {waivers.days: 2}"), 3)
	h, gone := house{d, race{d.League}, ""}, d.a.Roster[0]
	d.Must(&office.Release{Team: d.a.ID, Players: playerIDs(gone)})
	h.answers(nil, map[string]any{"first(p in free_agents, p, p.on_waivers)": gone.Name, "count(p in players, p.on_waivers)": 1, "count(t in rivals)": 2})
	d.PassTo(d.Now.AddDate(0, 0, 3))
	h.answers(gone, map[string]any{"on_waivers": false, "any(p in free_agents, p == player)": true})
}
