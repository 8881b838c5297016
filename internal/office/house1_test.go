package office_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/scenario"
)

func TestHouseRulesOnPlayingTime(t *testing.T) {
	underHouseRule(t, "B1-01", twelveGames, []int{2}, func(h house) {
		h.PlayTo(office.Season)
		men := h.ups(h.a, isHitter)[:2]
		for _, p := range h.a.Roster {
			h.realBatting(p, card.BattingTotals{})
		}
		for i, p := range men {
			h.realBatting(p, card.BattingTotals{PA: 501})
			line := startingAt(p, baseball.DesignatedHitter)
			line.Batting.PA = int16(301 - i)
			h.typeIn(h.a, line)
		}
		h.newYear()
		h.is("why", h.Refuses(h.clause, &office.DeclareCuts{Team: h.a.ID}), men[1].Name+" fell 1 short of his plate appearances")
		h.Must(&office.DeclareCuts{Team: h.a.ID, Cut: playerIDs(men[1])})
		h.is("the other's team", men[0].Team, h.a)
	})
	underHouseRule(t, "B1-02", twelveGames, []int{2}, func(h house) {
		open := &office.OpenSeason{}
		for _, day := range []int{0, 1, 2, 3, 4, 5, 6, 7, 7, 9} {
			open.Games = append(open.Games, office.Booking{Teams: [2]office.TeamID{h.a.ID, h.b.ID}, Day: day})
		}
		h.Force(open)
		p := h.ups(h.a, func(p *office.Player) bool { return p.Card.Plays(baseball.Catcher) })[0]
		for range 6 {
			h.is("a flag in the first six days", h.typeIn(h.a, startingAt(p, baseball.Catcher)), false)
		}
		seventh := h.a.Next()
		h.is("a flag on the seventh", h.typeIn(h.a, startingAt(p, baseball.Catcher)), true)
		h.Must(&office.Void{Fixture: seventh.ID})
		h.is("a flag at DH", h.typeIn(h.a, startingAt(p, baseball.DesignatedHitter)), false)
		h.is("a flag on the eighth", h.typeIn(h.a, startingAt(p, baseball.Catcher)), false)
		h.is("a flag in its second game", h.typeIn(h.a, startingAt(p, baseball.Catcher)), true)
	})
	underHouseRule(t, "B1-05", twelveGames, []int{2}, func(h house) {
		h.PlayTo(office.Season)
		p := h.ups(h.a, isHitter)[0]
		for atBats, flagged := range map[int]bool{120: true, 150: false} {
			h.realBatting(p, card.BattingTotals{AB: atBats, H: atBats * 4 / 10, Doubles: atBats * 15 / 100})
			h.is("a flag for starting", h.typeIn(h.a, startingAt(p, baseball.DesignatedHitter)), flagged)
		}
		for _, clause := range scenario.Own(h.Charter.Game.Book) {
			for _, example := range clause.Examples {
				h.is("the fault in an example", scenario.Run(h.Charter.Game, example), nil)
			}
		}
	})
	const everyLeadOffManIsHurt = "set: {injury.chart: 10}, hooks: [{at: after_play, when: 'inning == 1 && batter.slot == 1', injure: batter}], "
	for appearances, games := range map[int]int{610: 0, 500: 3, 449: 10} {
		underHouseRule(t, "B1-10", everyLeadOffManIsHurt+twelveGames, []int{2}, func(h house) {
			h.PlayTo(office.Season)
			for _, p := range h.a.Roster {
				h.realBatting(p, card.BattingTotals{PA: appearances})
			}
			f := h.a.Next()
			playGames(h.League, h.a, 1)
			p, _ := h.Player(f.Result.Sheets[f.Side(h.a)].Lines[0].Player)
			h.is("the games that he misses", h.Injury(p, nil).Length, games)
		})
	}
}

func TestHouseRulesOnRosters(t *testing.T) {
	underHouseRule(t, "B1-03", twelveGames, []int{2}, func(h house) {
		// Everyone but five is put on a second club's list, and so counts for none.
		set := *h.Year().Cards
		visitors := *set.Clubs[len(set.Clubs)-1]
		five, others := h.a.Roster[:5], h.a.Roster[5:]
		visitors.Roster = slices.DeleteFunc(slices.Concat(set.Clubs[0].Roster, set.Clubs[1].Roster), func(c card.Copy) bool {
			return slices.ContainsFunc(five, func(p *office.Player) bool { return p.Card == c.Card })
		})
		set.Clubs = append(slices.Clone(set.Clubs[:len(set.Clubs)-1]), &visitors)
		h.Shelf.Sets = map[string]*card.Set{"travelled": &set}
		h.race.open("AB")
		h.untilPeriod(office.Winter)
		h.Must(&office.NewYear{Cards: "travelled"})
		h.race.open("AB AB")
		active := h.Active(h.a, h.a.Next())
		squad := append(slices.Clone(five[:4]), others[:len(active)-4]...)
		h.Must(&office.Move{
			Team: h.a.ID,
			Up:   playerIDs(playersWho(squad, func(p *office.Player) bool { return !slices.Contains(active, p) })...),
			Down: playerIDs(playersWho(active, func(p *office.Player) bool { return !slices.Contains(squad, p) })...),
		})
		h.Refuses(h.clause, swapOf(five[4], others[0]))
		h.Must(swapOf(others[len(others)-1], others[0]))
	})
	underHouseRule(t, "B1-04", twelveGames, []int{3}, func(h house) {
		h.race.open("AB AB AB")
		good, poor := h.b, h.Teams[2]
		h.Must(&office.AdjustRecord{Team: good.ID, Wins: 11, Losses: 9})
		h.Must(&office.AdjustRecord{Team: poor.ID, Wins: 8, Losses: 12})
		men := slices.Clone(h.downs(h.a, isHitter)[:2])
		h.PassTo(noonOn(time.June, 1))
		h.Must(&office.Release{Team: h.a.ID, Players: playerIDs(men...)})
		for i, claimant := range []*office.Team{good, poor} {
			h.PassTo(noonOn(time.June, 2+i))
			h.Must(&office.Claim{Team: claimant.ID, Player: men[0].ID})
		}
		h.is("on waivers on June 3", len(h.Waived()), 2)
		h.PassTo(noonOn(time.June, 4))
		h.is("the claimed man's team", men[0].Team, poor)
		h.is("the other is free", men[1].Team == nil && men[1].Waiver == nil, true)
	})
	underHouseRule(t, "B1-09", twelveGames, []int{2}, func(h house) {
		h.PlayTo(office.Season)
		first := func(year int) office.Pick { return office.Pick{Year: year, Round: 1, Team: h.a.ID} }
		h.Refuses(h.clause, pickOffer(h.a, h.b, first(2028), first(2029)))
		h.agree(pickOffer(h.a, h.b, first(2028)))
		h.Refuses(h.clause, pickOffer(h.a, h.b, first(2029)))
		h.agree(pickOffer(h.b, h.a, first(2028)))
		h.agree(pickOffer(h.a, h.b, first(2029)))
		h.Refuses(h.clause, pickOffer(h.a, h.b, first(2028)))
	})
}

func TestHouseRulesOnTheRace(t *testing.T) {
	underHouseRule(t, "B1-06", "office: {schedule: {games: 24, opponents: {division: 12, league: 6}}}", []int{2, 2}, func(h house) {
		h.race.ladder("ACBD")
		h.newYear()
		h.PlayTo(office.Season)
		hosted := func(host, visitor byte) int {
			return countGames(h.Year().Fixtures, func(f *office.Fixture) bool {
				return f.Teams == [2]*office.Team{h.race.club(visitor), h.race.club(host)}
			})
		}
		h.is("the seconds' games in each park", []int{hosted('D', 'B'), hosted('B', 'D')}, []int{6, 3})
		h.is("a first's and a second's", []int{hosted('D', 'A'), hosted('A', 'D'), len(h.a.Fixtures)}, []int{3, 3, 27})
	})
	underHouseRule(t, "B1-07", twelveGames, []int{4}, func(h house) {
		h.race.open("AC AC AC AD AD AD CA CA CA BC BC BC BD BD BD CB CB CB")
		for i, letter := range []byte("AAC" + "AAD" + "CCC" + "BBB" + "BDD" + "CCC") {
			h.race.give(h.Year().Fixtures[i], h.race.club(letter))
		}
		h.is("the order", h.race.order("standings"), "C A B D")
		year := h.Year()
		h.newYear()
		h.is("the order, a year on", h.race.letters(h.Rank("", year, h.Teams).Teams()...), "CABD")
		h.is("a tie, a year on", h.Rank("", year, h.Teams).Places[1].Tiebreak, false)
	})
	underHouseRule(t, "B1-08", twelveGames, []int{5}, func(h house) {
		manager := h.Hire(h.a)
		h.race.ladder("ABCDE")
		h.is("the bracket before the choice", h.race.bracket(), "")
		h.is("the manager is told", slices.ContainsFunc(h.Debts(h.Now, manager), func(d office.Debt) bool { return strings.HasPrefix(d.What, "Semifinals") }), true)
		h.Refuses(h.clause, &office.Declare{Action: "opponent", Team: h.a.ID, Rival: h.b.ID})
		mustAs(h.League, manager, &office.Declare{Action: "opponent", Team: h.a.ID, Rival: h.Teams[2].ID})
		h.is("the bracket", h.race.favourites().bracket(), "AC BD | AB")
		h.race.survives()
	})
}
