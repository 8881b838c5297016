package office_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"groundrules/internal/office"
	"groundrules/internal/report"
)

// balances lists the rulebook's first counter for each team.
func (h house) balances() (all []int) {
	for _, t := range h.Teams {
		all = append(all, h.Counted(h.Charter.Counters()[0], h.Year(), t, nil))
	}
	return all
}

// reads counts the entries since one that someone may read.
func (h house) reads(p office.Person, since int) int {
	return len(slices.DeleteFunc(slices.Clone(h.Ledger[since:]), func(e *office.Entry) bool { return !h.Shows(p, e) }))
}

func TestHouseRulesThatUseARollOrAPlace(t *testing.T) {
	underHouseRule(t, "Br-01", twelveGames, []int{2}, func(h house) {
		h.daily(8)
		p := h.ups(h.a, isPitcher)[0]
		line := relieved(p, 1)
		line.Pitching.HBP, h.Dice.Totals = 3, []int{4}
		h.typeIn(h.a, line)
		h.is("his suspension", h.Suspension(p, nil).Left, 5)
	})
	underHouseRule(t, "Br-02", twelveGames, []int{4}, func(h house) {
		h.race.ladder("CADB").favourites()
		h.is("the prizes", h.balances(), []int{20, 0, 30, 10})
	})
}

func TestHouseRulesOnTheCalendar(t *testing.T) {
	underHouseRule(t, "Br-03", twelveGames, []int{2}, func(h house) {
		h.PassTo(noonOn(time.June, 6)) // a Sunday
		h.race.open("AB")
		for day := 7; day <= 21; day++ {
			h.PassTo(noonOn(time.June, day))
		}
		h.is("three Mondays' allowance", h.balances(), []int{15, 15})
		h.race.survives()
		h.race.wins("A")
		h.PassTo(noonOn(time.June, 28))
		h.is("the allowance, and the waits, after the season", []any{h.balances(), len(h.Deferred())}, []any{[]int{15, 15}, 0})
	})
	underHouseRule(t, "Br-04", twelveGames, []int{2}, func(h house) {
		h.race.open("AB AB")
		h.race.wins("A")
		h.PassTo(noonOn(time.August, 1))
		h.is("picks on the day", len(entriesOfKind(h.League, "grant_pick")), 0)
		h.PassTo(noonOn(time.August, 2))
		h.is("the last team's extra picks", len(h.PicksOf(h.b, 2028))-len(h.PicksOf(h.a, 2028)), 1)
	})
	underHouseRule(t, "Br-08", twelveGames, []int{2}, func(h house) {
		h.daily(13)
		h.race.wins(strings.Repeat("A", 12))
		h.is("those named", len(entriesOfKind(h.League, "announce")), 4)
		h.Must(&office.Void{Fixture: 12})
		h.race.wins("A")
		h.is("those named once a game is played again", len(entriesOfKind(h.League, "announce")), 4)
	})
}

func TestHouseRulesThatKeepASecret(t *testing.T) {
	underHouseRule(t, "Br-05", twelveGames, []int{3}, func(h house) {
		managers, p := hireAll(h.League), h.FreeAgents()[0]
		since := len(h.Ledger)
		for i, bid := range []int{12, 30} {
			mustAs(h.League, managers[i], &office.Declare{Action: "sealed_bid", Team: h.Teams[i].ID, Player: p.ID, Amount: bid})
		}
		h.is("what a bidder and an onlooker read", []int{h.reads(managers[0], since), h.reads(managers[2], since)}, []int{2, 0})
		for viewer, want := range map[office.Person]int{managers[0]: 2, managers[2]: 0, {}: 0} {
			q, rows := report.Query{League: h.League.League, Now: h.Now, Viewer: viewer, Year: h.Year()}, 0
			declared, _ := report.Declarations.Run(q)
			waiting, _ := report.Counters.Run(q)
			for _, table := range slices.Concat(declared, waiting) {
				rows += len(table.Rows) * map[string]int{"Declared": 1, "Still to come": 1}[table.Title]
			}
			h.is("the rows of bids and waits", rows, want)
		}
		h.PassTo(h.Now.Add(48 * time.Hour))
		h.is("who has him, and what each paid", []any{h.race.letters(p.Team), h.balances()}, []any{"B", []int{0, 12, 0}})
		h.is("the amount in a bid's pardon", strings.Contains(h.Must(&office.Pardon{Entry: since + 1}).Minute.Text, "Bid"), false)
	})
	underHouseRule(t, "Br-06", twelveGames, []int{2}, func(h house) {
		managers, star := hireAll(h.League), h.b.Roster[3]
		for i, p := range []*office.Player{star, star, h.a.Roster[0]} {
			mustAs(h.League, managers[i%2], &office.Declare{Action: "mvp_ballot", Team: h.Teams[i%2].ID, Player: p.ID})
		}
		h.Refuses(h.clause, &office.Declare{Action: "mvp_ballot", Team: h.a.ID, Player: star.ID})
		h.race.ladder("AB").favourites().minuted(star.Name + " is the most valuable")
	})
	underHouseRule(t, "Br-07", twelveGames, []int{3}, func(h house) {
		managers := hireAll(h.League)
		h.Must(&office.Motion{Vote: "expulsion", Question: "Out?"})
		since := len(h.Ledger)
		for _, p := range managers[:2] {
			mustAs(h.League, p, &office.Ballot{Motion: 1, Choice: office.Yes})
		}
		h.is("the ballots read, and the count", []any{h.reads(managers[0], since), h.reads(managers[2], since), h.Motions[0].Sealed()}, []any{1, 0, true})
		h.PassTo(h.Motions[0].Closes)
		h.race.minuted("passes, 2 to 0")
	})
}

func TestCountersThatStartFromAFormula(t *testing.T) {
	underHouseRule(t, "Br-19", twelveGames, []int{2}, func(h house) {
		h.daily(4)
		h.race.wins("A")
		h.is("the funds", h.balances(), []int{105, 100})
		h.Refuses(h.clause, &office.Declare{Action: "spend", Team: h.b.ID, Amount: 101})
		first := h.Must(&office.Declare{Action: "spend", Team: h.a.ID, Amount: 10})
		h.race.wins("AB")
		h.Must(&office.Declare{Action: "spend", Team: h.a.ID, Amount: 20})
		h.is("the funds after spending", h.balances(), []int{75, 105})
		h.Must(&office.Pardon{Entry: first.No})
		again := h.Reopen()
		h.is("the funds without the first", []int{h.balances()[0], again.Counted(h.Charter.Counters()[0], again.Year(), again.Teams[0], nil)}, []int{85, 85})
	})
	underHouseRule(t, "Br-20", twelveGames, []int{2}, func(h house) {
		h.race.ladder("AB").favourites().turnYear()
		p := h.a.Roster[0]
		h.is("his wage", h.Counted(h.Charter.Counters()[0], h.Year(), nil, p), 3+p.Card.Real.Batting.HR/5)
	})
}

func TestAnOfferLapsesInPrivate(t *testing.T) {
	underHouseRule(t, "Br-22", twelveGames, []int{3}, func(h house) {
		managers := hireAll(h.League)
		since := len(h.Ledger)
		mustAs(h.League, managers[0], offerOf(h.a.Roster[0], h.b.Roster[0]))
		h.PassTo(h.Now.Add(72 * time.Hour))
		h.is("withdrawals, and what a third team reads", []int{len(entriesOfKind(h.League, "withdraw")), h.reads(managers[2], since)}, []int{1, 0})
	})
}

func TestATeamSitsAYearOut(t *testing.T) {
	underHouseRule(t, "Br-26", "office: {schedule: {games: 12}, limits: {at: schedule, count: team.road_trip, max: 6}}", []int{3, 2}, func(h house) {
		h.race.ladder("BCDEA").favourites()
		var facts []string
		for _, fact := range office.Vocabulary().Facts {
			if strings.HasPrefix(fact.Name, "team.") {
				facts = append(facts, fact.Name)
			}
		}
		for _, period := range []office.Period{office.Preseason, office.Season, office.Playoffs, office.Winter} {
			if h.PlayTo(period); period == office.Season {
				h.race.mayNot(&office.AddGame{Away: h.a.ID, Home: h.b.ID})
			}
			for _, r := range report.All() {
				_, err := r.Run(report.Query{League: h.League.League, Now: h.Now, Team: h.a, Player: h.b.Roster[0]})
				h.is(r.Name, err, nil)
			}
			for _, fact := range written(t, facts) {
				_, err := h.Ask(fact, h.Now, h.a, h.b, nil)
				h.is(fact.Text(), err, nil)
			}
		}
		h.is("who played, and the idle team's players", []any{h.race.letters(h.Year().Teams...), countGames(h.Year().Fixtures, func(f *office.Fixture) bool { return f.Stage != office.Playoff }), len(h.a.Roster)}, []any{"BCDE", 24, 0})
		h.PlayTo(office.Season)
		h.is("its games once it is back", len(h.a.Fixtures), 12)
		h.PlayTo(office.Winter)
		h.race.survives()
	})
}
