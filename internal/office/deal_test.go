package office_test

import (
	"fmt"
	"testing"

	"groundrules/internal/office"
)

// roundTheTable has each of three teams send its first player to the next.
func roundTheTable(h house) (offer *office.Offer, teams func() string) {
	men, c := []*office.Player{h.a.Roster[0], h.b.Roster[0], h.Teams[2].Roster[0]}, h.Teams[2]
	gives := func(i int) office.Bundle { return office.Bundle{Players: playerIDs(men[i])} }
	offer = &office.Offer{From: h.a.ID, To: h.b.ID, Gives: gives(0), Also: []office.Leg{{From: h.b.ID, To: c.ID, Gives: gives(1)}, {From: h.a.ID, To: c.ID, Gets: gives(2)}}}
	return offer, func() string { return h.race.letters(men[0].Team, men[1].Team, men[2].Team) }
}

func TestADealAmongThreeTeamsIsMadeWholeOrNotAtAll(t *testing.T) {
	// No team may grow, so no trade of the deal would pass alone.
	const section = `set: {trade.most_teams: 3, trade.approval: "%s"}, counters: {dealt: {}, size: {of: team, starts_at: 99}},
    limits: [{at: join, count: roster(true), max: team.size}], hooks: [{at: trade_player, count: dealt, add: trade.teams}]`
	for approval, ratified := range map[string]bool{"false": false, "team.number == 2 && other.number == 1": true} {
		h := newHouse(t, fmt.Sprintf(section, approval), 3)
		for _, team := range h.Teams {
			h.Must(&office.Count{Counter: "size", Team: team.ID, To: new(len(team.Roster))})
		}
		offer, teams := roundTheTable(h)
		h.Refuses("R-1", &office.Offer{From: offer.From, To: offer.To, Gives: offer.Gives})
		no := h.Must(offer).No
		h.Must(&office.Accept{Offer: no})
		h.Must(&office.Decline{Offer: no + 2})
		h.is("the trades once one is declined", []office.TradeState{h.Trades[0].State, h.Trades[1].State}, "[rejected rejected]")

		offer, _ = roundTheTable(h)
		no = h.Must(offer).No
		for leg := range 3 {
			h.is("their teams until all have agreed", teams(), "ABC")
			h.Must(&office.Accept{Offer: no + leg})
		}
		if ratified {
			h.is("their teams until it is approved", teams(), "ABC")
			h.Must(&office.Ratify{Offer: no})
		}
		h.is("their teams after it", teams(), "BCA")
		h.answers(nil, map[string]any{"sum(p in players, p.dealt)": 9})
		h.race.survives()
		h.Must(&office.Reverse{Offer: no + 1})
		h.is("their teams once one trade is reversed", teams(), "ABC")
		h.answers(nil, map[string]any{"sum(p in players, p.dealt)": 0})
		h.is("the snags", len(h.Snags), 0)
	}
}

func TestADealNeedsTheRulesAndEveryTeamsSay(t *testing.T) {
	h := newHouse(t, `schedule: {games: 12}`, 3)
	offer, _ := roundTheTable(h)
	h.fails(offer, "at most 2 teams")
	offer.Also[1].Gives = offer.Gives
	h.fails(offer, "only one trade of a deal")
	offer.Also = []office.Leg{{From: h.Teams[2].ID, To: h.a.ID, Gives: offer.Also[1].Gets}}
	h.fails(offer, "must have a say")
	offer.Also[0].Gives.Players[0] = "nobody at all"
	h.fails(offer, "nobody at all")
	offer.Also = make([]office.Leg, 11)
	h.fails(offer, "at most 10 further trades")
}
