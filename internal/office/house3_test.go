package office_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

func TestFurtherHouseRulesOnRosters(t *testing.T) {
	underHouseRule(t, "B3-01", twelveGames, []int{2}, func(h house) {
		h.daily(4)
		men := h.ups(h.a, isHitter)
		for game, lines := range [][]office.Line{{relieving(men[0], 3)}, {relieving(men[1], 3)}, {relieving(men[2], 3), relieving(men[3], 3)}, {relieving(men[4], 3)}} {
			h.is("a flag", h.typeIn(h.a, lines...), game == 3)
		}
		h.is("a flag in the playoffs", h.typeIn(h.b, relieving(h.ups(h.b, isHitter)[0], 3)), true)
	})
	underHouseRule(t, "B3-02", twelveGames, []int{2}, func(h house) {
		h.daily(2)
		arm := func(p *office.Player, innings int, hand card.Hand) *office.Player {
			h.Edit(p, func(c *card.Card) { c.Real.Pitching.Outs, c.Throws = 3*innings, hand })
			return p
		}
		staff, spare := h.ups(h.a, func(p *office.Player) bool { return p.Card.Pitches() }), h.downs(h.a, isPitcher)[0]
		for _, p := range staff {
			arm(p, 0, card.Right)
		}
		arm(staff[0], 1150, card.Left)
		leaving := arm(staff[1], 80, card.Left)
		h.Refuses(h.clause, swapOf(arm(spare, 49, card.Left), leaving))
		h.Refuses(h.clause, swapOf(arm(spare, 50, card.Right), leaving))
		h.Must(swapOf(arm(spare, 50, card.Left), leaving))
	})
	underHouseRule(t, "B3-03", twelveGames, []int{3}, func(h house) {
		h.daily(2)
		h.Must(&office.AdjustRecord{Team: h.a.ID, Wins: 20, Losses: 10})
		h.Must(&office.AdjustRecord{Team: h.b.ID, Wins: 12, Losses: 18})
		p, next := h.FreeAgents()[0], h.FreeAgents()[1]
		h.PassTo(noonOn(time.June, 1)) // a Tuesday
		h.Refuses(h.clause, &office.Sign{Team: h.a.ID, Players: playerIDs(p)})
		h.is("sealed", h.Must(&office.Claim{Team: h.a.ID, Player: p.ID, Bid: 30}).Minute.Private, true)
		h.Must(&office.Claim{Team: h.b.ID, Player: p.ID, Bid: 30})
		h.Must(&office.Claim{Team: h.a.ID, Player: next.ID, Bid: 2})
		h.Must(&office.Claim{Team: h.b.ID, Player: next.ID, Bid: 1})
		h.PassTo(noonOn(time.June, 6))
		h.is("still to be had on Sunday", len(h.Waived()), 2)
		h.PassTo(noonOn(time.June, 7))
		h.is("their teams", []*office.Team{p.Team, next.Team}, []*office.Team{h.b, h.a})
		h.Refuses(h.clause, &office.Claim{Team: h.b.ID, Player: h.FreeAgents()[0].ID, Bid: 71})
		h.Must(&office.Claim{Team: h.b.ID, Player: h.FreeAgents()[0].ID, Bid: 70})
		h.holdsAfterReopening()
	})
	underHouseRule(t, "B3-04", twelveGames, []int{2}, func(h house) {
		newcomer := h.b.Roster[0]
		for year := range 3 {
			if h.daily(1); year == 2 {
				h.trade(h.a.Roster[0], newcomer)
			}
			h.newYear()
		}
		veterans := playersWho(h.a.Roster, func(p *office.Player) bool { return p != newcomer })
		h.Refuses(h.clause, &office.DeclareCuts{Team: h.a.ID, Cut: playerIDs(veterans[5:]...)})
		h.Must(&office.DeclareCuts{Team: h.a.ID, Cut: playerIDs(veterans[4:]...)})
		h.is("those kept", len(h.a.Roster), 5)
	})
}

func TestFurtherHouseRulesOnTheRace(t *testing.T) {
	underHouseRule(t, "B3-05", twelveGames, []int{4}, func(h house) {
		// A and B are 4-3. Against winning teams A is 4-2 and B 2-3, though B took their series.
		h.race.season("BA BA AB AC AC AC DA CB CB BD BD CD CD CD CD CD")
		h.is("the order", h.race.order("standings"), "C A (record against winners) B D")
	})
	for final, want := range map[string]string{"AA": "AD BC | AB CD | BD | AD", "DD DD": "AD BC | AB CD | BD | AD | AD", "DD AA": "AD BC | AB CD | BD | AD | AD"} {
		underHouseRule(t, "B3-06", twelveGames, []int{4}, func(h house) {
			h.race.ladder("ABCD").wins("AA BB AA DD DD " + final)
			h.is("the bracket", h.race.bracket(), want)
			h.is("the champion", h.race.letters(h.Year().Champion), final[len(final)-1:])
			for _, team := range h.Teams {
				h.is(team.Name+" are out", h.Year().Finish(team).Eliminated, team != h.Year().Champion)
			}
			h.race.survives()
		})
	}
	underHouseRule(t, "B3-07", "office: {playoffs: {qualify: [{top: 2}]}}", []int{5}, func(h house) {
		for _, want := range []string{"CDE", "DCE", "CDE"} {
			h.race.open("AB BC CD DE")
			for i, wins := range []int{700, 600, 490, 420, 340} {
				h.Must(&office.AdjustRecord{Team: h.Teams[i].ID, Wins: wins / 5, Losses: 200 - wins/5})
			}
			h.newYear()
			h.is("the order", h.race.letters(h.DraftOrder()[:3]...), want)
			h.Force(&office.StartDraft{Draft: "annual"})
		}
	})
	for ladder, moved := range map[string]int{"BCDAE": 2029, "BACDE": 2028} {
		underHouseRule(t, "B3-08", "office: {playoffs: {qualify: none}}", []int{5}, func(h house) {
			h.race.ladder(ladder)
			first := func(year int) office.Pick { return office.Pick{Year: year, Draft: "annual", Round: 1, Team: h.a.ID} }
			offer := pickOffer(h.a, h.b, first(2028))
			offer.Gives.Protected = []office.Protection{{Pick: first(2028), Through: 3}}
			h.agree(offer)
			h.fails(pickOffer(h.a, h.Teams[2], first(2029)), "pledged")
			h.newYear()
			h.Force(&office.StartDraft{Draft: "annual"})
			for _, l := range []*office.League{h.League.League, h.Reopen()} {
				for _, year := range []int{2028, 2029} {
					h.is("the pick has gone", l.PickOwner(first(year)).ID == h.b.ID, year == moved)
				}
			}
		})
	}
}

func TestFurtherHouseRulesOnTheCouncil(t *testing.T) {
	underHouseRule(t, "B3-09", twelveGames, []int{2}, func(h house) {
		hireAll(h.League)
		atB, atA := [2]office.TeamID{h.a.ID, h.b.ID}, [2]office.TeamID{h.b.ID, h.a.ID}
		h.Force(&office.OpenSeason{Games: []office.Booking{{Teams: atB, Day: 35}, {Teams: atB, Day: 36}, {Teams: atA, Day: 40}, {Teams: atB, Day: 70}}})
		h.PassTo(noonOn(time.June, 5))
		h.Must(&office.Declare{Action: "extension", Team: h.a.ID, Amount: 5})
		h.Refuses(h.clause, &office.Declare{Action: "extension", Team: h.a.ID, Amount: 6})
		for _, c := range []struct{ day, a, b int }{{5, 0, 0}, {6, 2, 0}, {12, 2, 0}, {13, 2, 1}} {
			h.PassTo(noonOn(time.June, c.day))
			h.is("the wins", []int{c.day, h.Year().Record(h.a).Wins, h.Year().Record(h.b).Wins}, []int{c.day, c.a, c.b})
		}
		h.is("the lines of a forfeit", len(h.Year().Fixtures[0].Result.Sheets[0].Lines), 0)
	})
	underHouseRule(t, "B3-10", twelveGames, []int{5}, func(h house) {
		steady, star := h.a.Roster[0], h.a.Roster[1]
		vote := func(voter int, p *office.Player, place int) *office.Declare {
			return &office.Declare{Action: "mvp_vote", Team: h.Teams[voter].ID, Player: p.ID, Amount: place}
		}
		h.fails(vote(0, star, 1), "another team's player")
		for _, v := range []*office.Declare{vote(1, star, 1), vote(2, star, 1), vote(1, steady, 2), vote(2, steady, 2), vote(3, steady, 2), vote(4, steady, 3)} {
			h.Must(v)
		}
		h.Refuses(h.clause, vote(2, star, 3))
		h.Refuses(h.clause, vote(1, h.a.Roster[2], 1))
		h.Must(&office.Declare{Action: "name_the_mvp", Team: h.a.ID})
		h.race.minuted(star.Name + " is the most valuable player, with 10 points")
	})
}

func TestTheComputerRunsTwoYearsUnderEachSetOfHouseRules(t *testing.T) {
	for _, set := range []string{"1", "2", "3", "4", "5", "6", "7", "8", "q", "r"} {
		t.Run(set, func(t *testing.T) {
			text, err := os.ReadFile("testdata/house-" + set + ".yaml")
			if err != nil {
				t.Fatal(err)
			}
			// Two of the second set's clauses are rival forms of the playoffs, and the invented cards are of none of B5-03's sets.
			const start = "\n  - id: "
			clauses := slices.DeleteFunc(strings.Split(string(text), start), func(c string) bool { return strings.HasPrefix(c, "B2-06") || strings.HasPrefix(c, "B5-03") })
			size := 3
			switch set {
			case "6": // B6-09 needs eight teams
				size = 4
			case "8": // and B8-07 sixteen
				size = 8
			}
			founding := officetest.Founding(t, strings.Join(clauses, start)+"\n  - {id: T-1, "+twelveGames+"}\n", size, size)
			founding.RealRosters = false
			if set == "8" {
				for i := range founding.Teams {
					founding.Teams[i].Division = []string{"Upper", "Lower"}[i/size]
				}
			}
			l := officetest.Found(t, founding)
			l.PlayUntil(func(l *office.League) bool { return len(l.Years) == 2 && l.Year().Champion != nil })
			if len(l.Snags) > 0 {
				t.Errorf("snags: %v", l.Snags)
			}
			race{l}.survives()
		})
	}
}
