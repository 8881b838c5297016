package office_test

import (
	"testing"
	"time"

	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

func TestAFourthSetOfHouseRulesOnPitchers(t *testing.T) {
	underHouseRule(t, "B4-01", twelveGames, []int{3}, func(h house) {
		h.race.open("AB BA AB AC AB")
		p := h.ups(h.a, isPitcher)[0]
		for game, flagged := range []bool{false, false, true, false} {
			h.is("a flag", []any{game, h.typeIn(h.a, started(p, 3))}, []any{game, flagged})
		}
		h.is("a flag in relief", h.typeIn(h.a, relieved(p, 3)), false)
	})
	underHouseRule(t, "B4-02", twelveGames, []int{2}, func(h house) {
		h.daily(6)
		p := h.ups(h.a, isPitcher)[0]
		h.typeIn(h.a, started(p, 15))
		h.games(h.a, 2)
		fourth := h.a.Next()
		h.is("a flag on day 4", h.typeIn(h.a, relieved(p, 1)), true)
		h.race.is("why", fourth.Flags()[0].Reason, p.Name+" has a fatigue of 7")
		h.Must(&office.Void{Fixture: fourth.ID})
		h.games(h.a, 1)
		h.is("a flag on day 5", h.typeIn(h.a, relieved(p, 4)), false)
		h.is("a flag on day 6, at 3 + 4", h.typeIn(h.a, relieved(p, 1)), true)
	})
}

func TestAFourthSetOfHouseRulesOnRosters(t *testing.T) {
	homers := func(h house, p *office.Player, n int) *office.Player {
		h.realBatting(p, card.BattingTotals{HR: n})
		return p
	}
	underHouseRule(t, "B4-03", twelveGames, []int{2}, func(h house) {
		h.daily(8)
		for _, p := range h.b.Roster {
			homers(h, p, 0)
		}
		homers(h, h.ups(h.b, isHitter)[0], 180)
		move := swapOf(homers(h, h.downs(h.b, isHitter)[0], 25), h.ups(h.b, isHitter)[1])
		h.games(h.b, 4)
		h.Refuses(h.clause, move)
		h.games(h.b, 1)
		h.Must(move)
		h.race.wins("B")
		h.is("what stops a game at 1-5", h.stopped(h.b.Next(), h.clause), "")
	})
	underHouseRule(t, "B4-04", twelveGames, []int{2}, func(h house) {
		h.daily(2)
		men := h.downs(h.a, isHitter)
		back, away, traded := playerIDs(men[0]), playerIDs(men[1]), playerIDs(men[2])
		h.PassTo(noonOn(time.June, 1).Add(6 * time.Hour))
		h.Must(&office.Release{Team: h.a.ID, Players: append(playerIDs(men[0]), away...)})
		h.trade(men[2], h.downs(h.b, isHitter)[0])
		h.Must(&office.Release{Team: h.b.ID, Players: traded})
		h.PassTo(noonOn(time.June, 2))
		h.Must(&office.Sign{Team: h.b.ID, Players: away})
		h.Must(&office.Sign{Team: h.a.ID, Players: traded})
		h.PassTo(noonOn(time.June, 30))
		h.Refuses(h.clause, &office.Sign{Team: h.a.ID, Players: back})
		h.PassTo(noonOn(time.July, 1))
		h.Must(&office.Sign{Team: h.a.ID, Players: back})
	})
	underHouseRule(t, "B4-05", twelveGames, []int{2}, func(h house) {
		h.daily(2)
		offer := offerOf(homers(h, h.downs(h.a, isHitter)[0], 30), homers(h, h.downs(h.b, isHitter)[0], 29))
		h.Refuses(h.clause, offer)
		offer.Gets.Picks = []office.Pick{{Year: 2028, Round: 2, Team: h.b.ID}}
		h.Refuses(h.clause, offer)
		offer.Gets.Picks = append(offer.Gets.Picks, office.Pick{Year: 2028, Round: 1, Team: h.b.ID})
		h.is("with a first", h.agree(offer).State, office.Completed)
		h.is("for a star", h.trade(homers(h, h.a.Roster[0], 30), homers(h, h.b.Roster[0], 30)).State, office.Completed)
	})
	underHouseRule(t, "B4-09", twelveGames, []int{2, 2}, func(h house) {
		h.race.open("CA CA CA CA BD BD BD BD")
		c, d := h.Teams[2], h.Teams[3]
		offer := func(from, to *office.Team) *office.Offer {
			return offerOf(h.downs(from, isHitter)[0], h.downs(to, isHitter)[0])
		}
		h.agree(offer(h.a, h.b))
		h.agree(offer(h.b, h.a))
		h.Refuses(h.clause, offer(h.a, h.b))
		h.agree(offer(h.a, c))
		h.games(c, 2)
		h.Refuses(h.clause, offer(d, c))
		h.agree(offer(h.b, c))
	})
	underHouseRule(t, "B4-10", twelveGames, []int{2}, func(h house) {
		manager := h.Hire(h.a)
		h.Must(&office.Declare{Action: "record_dues", Team: h.b.ID})
		h.Hire(h.b)
		h.PassTo(noonOn(time.March, 1))
		h.trade(h.a.Roster[0], h.b.Roster[0])
		h.PassTo(noonOn(time.March, 2))
		offer, pay := offerOf(h.a.Roster[0], h.b.Roster[0]), &office.Declare{Action: "record_dues", Team: h.a.ID}
		h.Refuses(h.clause, offer)
		h.daily(2)
		h.Refuses(h.clause, &office.Sign{Team: h.a.ID, Players: playerIDs(h.FreeAgents()[0])})
		h.is("what stops its game", h.stopped(h.a.Next(), h.clause), "")
		h.is("a manager records it", h.As(manager, pay) == nil, false)
		h.Must(pay)
		h.is("once it has paid", h.agree(offer).State, office.Completed)
	})
}

func TestAFourthSetOfHouseRulesOnTheRace(t *testing.T) {
	underHouseRule(t, "B4-06", twelveGames, []int{4}, func(h house) {
		h.race.open("AB BA CD DC AC BD")
		h.race.wins("A")
		h.is("what stops the second series", h.stopped(h.a.Next(), h.clause), "")
		h.race.wins("A")
		third, slow := h.a.Next(), h.Teams[2].Next()
		h.is("the third waits", h.stopped(third, h.clause) != "", true)
		h.race.wins("C")
		h.is("what stops it once all have played one", h.stopped(third, h.clause), "")
		h.Must(&office.Void{Fixture: slow.ID})
		h.is("it waits after a void", h.stopped(third, h.clause) != "", true)
	})
	// Each game is A's runs, B's runs and the innings. A visits in the first two.
	for want, games := range map[string][][3]int{
		"A B":             {{1, 0, 9}, {0, 1, 10}, {0, 1, 11}},
		"B (road runs) A": {{1, 0, 9}, {0, 1, 10}, {0, 2, 9}, {1, 0, 10}},
	} {
		underHouseRule(t, "B4-07", twelveGames, []int{2}, func(h house) {
			h.race.open("AB AB BA BA AB")
			for _, game := range games {
				f := h.a.Next()
				report := &office.Report{Fixture: f.ID}
				for i, team := range h.Teams {
					report.Result.Sheets[f.Side(team)] = office.Sheet{Runs: game[i], Innings: append(make([]int, game[2]-1), game[i])}
				}
				h.Must(report)
			}
			h.is("the order", h.race.order("standings"), want)
		})
	}
	underHouseRule(t, "B4-08", twelveGames, []int{8}, func(h house) {
		h.race.ladder("ABCDEFGH")
		e, first := h.race.club('E'), h.race.club('E').Next()
		h.is("the openers, visitors first", h.race.letters(first.Teams[:]...)+h.race.letters(h.race.club('F').Next().Teams[:]...), "HEGF")
		h.race.wins("H G")
		h.Must(&office.Void{Fixture: first.ID})
		h.race.wins("E")
		h.is("the final, after a replay", h.race.letters(e.Next().Teams[:]...), "GE")
		h.race.wins("AAAA BBBB AAAA")
		h.is("the year waits", h.Year().Period, office.Playoffs)
		h.race.wins("E")
		h.is("the bracket", h.race.bracket(), "AD BC | AB")
		h.is("its winner was in the playoffs", h.Year().Finish(e).Qualified, false)
		h.race.survives()
		h.newYear()
		h.is("the draft", h.race.letters(h.DraftOrder()[:4]...), "EHGF")
	})
	underHouseRule(t, "B4-08", twelveGames, []int{6}, func(h house) {
		h.race.ladder("ABCDEF")
		decisive := h.race.club('D').Fixtures[3] // against E
		h.Must(&office.Void{Fixture: decisive.ID})
		h.is("a consolation in a reopened season", h.Year().Consolation != nil, false)
		h.race.wins("E")
		h.is("the consolation", h.race.letters(h.race.club('F').Next().Teams[:]...), "FD")
		h.race.survives()
	})
}

func TestAQuotaReadsEachGamesOwnOpponent(t *testing.T) {
	l := officetest.New(t, `version: 1
name: Rivals
extends: advanced
clauses:
  - id: T-1
    title: Once against the rivals
    office:
      schedule: {games: 12}
      quotas:
        rivals: {count: "other.id == 'BRK' ? games_started : 0", max: 1}
`, 3)
	h := house{dealing{l, l.Teams[0], l.Teams[1]}, race{l}, "T-1"}
	h.race.open("AC AC AB AB")
	p := h.ups(h.a, isPitcher)[0]
	for game, flagged := range []bool{false, false, false, true} {
		h.is("a flag", []any{game, h.typeIn(h.a, started(p, 3))}, []any{game, flagged})
	}
}
