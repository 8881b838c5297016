package office_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

func TestPromotionAndRelegationAreTakenBackWithTheYear(t *testing.T) {
	r := newRace(t, raceUnder(`playoffs: {qualify: none}, hooks: [
    {at: year_ends, when: "team.division == 'A' && team.division_place == 2", do: {realign: {division: B}}},
    {at: year_ends, when: "team.division == 'B' && team.division_place == 1", do: {realign: {division: A}}}]`), 2, 2).ladder("ABCD")
	divisions := func() (all string) {
		for _, team := range r.Teams {
			all += team.Division
		}
		return all
	}
	r.is("the divisions", divisions(), "ABAB")
	r.Must(&office.Void{Fixture: r.Year().Fixtures[5].ID})
	r.is("the divisions once the year is reopened", divisions(), "AABB")
	r.wins("D")
	r.is("the divisions", divisions(), "ABBA")
	r.survives()
}

func TestWhatAHookDoesGoesWithItsGame(t *testing.T) {
	r := newRace(t, raceUnder(`hooks: {at: forfeit, when: team.losses == 1, do: {
      transfer: {player: {most: real_home_runs}, to: other},
      assign_pick: {pick: {round: 2}, to: other},
      move_game: {game: next, swap: true, days: 9},
      cancel_games: {games: {who: "other.number == 3"}},
      add_game: {home: other, away: {who: team.number == 3}, games: 2}}}`), 3)
	r.open("AB BA BC AC")
	a, b := r.club('A'), r.club('B')
	state := func() string {
		text := fmt.Sprint(len(a.Roster)-len(b.Roster), " ", r.letters(r.PickOwner(office.Pick{Year: 2028, Draft: "annual", Round: 2, Team: b.ID})))
		for _, f := range r.Year().Fixtures {
			text += fmt.Sprint(" ", r.letters(f.Teams[:]...), f.Day)
		}
		return text
	}
	before, gap := state(), len(a.Roster)-len(b.Roster)
	r.wins("A")
	r.is("the league", state(), fmt.Sprint(gap+2, " A AB0 AC3 AB10 CA11 CA12"))
	r.Must(&office.Void{Fixture: 1})
	r.is("the league after a void", state(), before)
	r.survives()
}

func TestAWaitEndsOnItsOwnClock(t *testing.T) {
	for wait, games := range map[string]int{"games: 2": 3, "series: 2": 4, "days: 4": 4, "until: team.wins == 5": 5, "games: 1, until: team.wins > 2": 3} {
		r := newRace(t, raceUnder(`counters: {fines: {of: team}}, hooks: {at: forfeit, when: team.losses == 1, each: other,
      wait: {`+wait+`, remember: 10 * team.wins}, count: other.fines, add: remembered + team.wins}`), 2)
		r.Force(&office.OpenSeason{Games: alternatingPairs(r, 8)})
		r.wins(strings.Repeat("A", games-1))
		r.is(wait+": the fine a game early", teamCount(r.League, "fines", r.club('B')), 0)
		r.is(wait+": what waits when the league is reopened", len(r.Reopen().Deferred()), 1)
		r.wins("A")
		r.is(wait+": the fine", teamCount(r.League, "fines", r.club('B')), 10+games)
		r.Must(&office.Void{Fixture: 1})
		r.is(wait+": the fine after a void", teamCount(r.League, "fines", r.club('B')), 0)
		r.survives()
	}
}

// alternatingPairs is two-game series of the first two teams, a game a day.
func alternatingPairs(r race, games int) (all []office.Booking) {
	for day := range games {
		all = append(all, office.Booking{Teams: [2]office.TeamID{r.Teams[day/2%2].ID, r.Teams[1-day/2%2].ID}, Day: day, EndsSeries: day%2 == 1})
	}
	return all
}

func TestAPenaltyWaitsForNextSeason(t *testing.T) {
	r := newRace(t, raceUnder(`hooks: {at: year_ends, when: team.champion, wait: {years: 1, until: period == 'season'}, losses: 2}`), 2).ladder("AB").favourites().turnYear()
	r.open("AB")
	r.is("the champion's losses", r.Year().Record(r.club('A')).Losses, 2)
	r.survives()
}

func TestAnOpenAuctionEndsADayAfterItsLastBid(t *testing.T) {
	l := officetest.New(t, houseRule("advanced", `counters: {price: {}}, actions: {bid: {of: free_agent, amount: Bid, min: price + 1,
    then: [{count: price, to: action.amount}, {wait: {hours: 24}, then: {when: price == action.amount, sign: player}}]}}`), 2)
	p := l.FreeAgents()[0]
	l.Must(&office.Declare{Action: "bid", Team: l.Teams[0].ID, Player: p.ID, Amount: 5})
	l.PassTo(l.Now.Add(20 * time.Hour))
	l.Must(&office.Declare{Action: "bid", Team: l.Teams[1].ID, Player: p.ID, Amount: 6})
	l.PassTo(l.Now.Add(23 * time.Hour))
	race{l}.is("being signed early", p.Team != nil, false)
	l.PassTo(l.Now.Add(time.Hour))
	race{l}.is("his team", p.Team, l.Teams[1])
}

func TestAVoteHasWhatFollowsEitherWay(t *testing.T) {
	for choice, left := range map[office.Choice]int{office.Yes: 0, office.No: 7} {
		d := newDealing(t, houseRule("advanced", `schedule: {games: 12}, actions: {appeal: {of: player, if: suspended,
      then: {vote: "Reinstate {player}?", passed: {do: reinstate}, failed: {suspend: 2}}}}`), 2)
		d.Hire(d.a)
		p := d.a.Roster[0]
		d.Must(&office.Suspend{Layoff: office.Layoff{Player: p.ID, Length: 5}})
		d.Must(&office.Declare{Action: "appeal", Team: d.a.ID, Player: p.ID})
		race{d.League}.is("his suspension during the vote", d.Suspension(p, nil).Left, 5)
		d.voteOnTrade(choice)
		race{d.League}.is("his suspension", d.Suspension(p, nil).Left, left)
		race{d.League}.survives()
	}
}

func TestTheTermsOfATrade(t *testing.T) {
	d := newDealing(t, houseRule("advanced", `schedule: {games: 12}, counters: {spent: {of: team}}, actions: {
    cash: {in_trade: true, amount: Dollars, max: 50, per_year: 1, then: [{count: spent, add: action.amount}, {count: other.spent, add: -action.amount}]},
    loan: {in_trade: true, of: player, amount: Games, then: {wait: {games: action.amount}, do: {transfer: {to: team}}}},
    pick_if_in_playoffs: {in_trade: true, amount: Round, then: {wait: {until: period == 'winter'},
      then: {when: team.in_playoffs, do: {assign_pick: {pick: {round: action.amount}, to: other}}}}}}`), 2)
	r, p := race{d.League}, d.a.Roster[0]
	offer := func(terms ...office.Term) *office.Offer {
		return &office.Offer{From: d.a.ID, To: d.b.ID, Gives: office.Bundle{Players: playerIDs(p), Terms: terms}}
	}
	d.Refuses("H-1", offer(office.Term{Action: "cash", Amount: 51}))
	d.fails(offer(office.Term{Action: "loan", Player: d.a.Roster[1].ID, Amount: 2}), "give in the trade")
	d.fails(&office.Declare{Action: "cash", Team: d.a.ID, Amount: 1}, "put it in an offer")
	terms := []office.Term{{Action: "cash", Amount: 20}, {Action: "loan", Player: p.ID, Amount: 2}, {Action: "pick_if_in_playoffs", Amount: 3}}
	d.Must(&office.Reverse{Offer: d.agree(offer(terms...)).Offered.No})
	r.is("what a reversed trade leaves", []int{teamCount(d.League, "spent", d.b), len(d.Deferred())}, []int{0, 0})

	d.agree(offer(terms...))
	r.minuted("Loan (Games: 2) for " + p.Name)
	d.games(d.a, 1)
	r.is("the money, and his team", []any{teamCount(d.League, "spent", d.b), p.Team}, []any{-20, d.b})
	d.games(d.a, 1)
	r.is("his team after the loan", p.Team, d.a)
	d.Refuses("H-1", offer(office.Term{Action: "cash", Amount: 1}))
	d.untilPeriod(office.Winter)
	r.is("the pick's holder", d.PickOwner(office.Pick{Year: 2028, Draft: "annual", Round: 3, Team: d.a.ID}), d.b)
	d.holdsAfterReopening()
	r.survives()
}

func TestAPickMovesEitherWay(t *testing.T) {
	for move, want := range map[string]string{"slot: 1": "ADCB", "places: -2": "DACB", "places: 3": "DCBA"} {
		r := secondYear(t, raceUnder(`hooks: {at: year_ends, when: team.champion, do: {move_pick: {`+move+`}}}`))
		r.is(move, r.picking(1), want)
	}
}

// A rule may do any act at any moment. The office may refuse it, but must go on, and add up the same again.
func TestAnyActCanBeDoneAtAnyMoment(t *testing.T) {
	for _, kind := range office.DoableKinds() {
		r := newRace(t, raceUnder(`playoffs: {best_of: 1}, counters: {done: {of: team, per: ever}}, hooks: {
      at: [season_opens, after_game, forfeit, series_ends, season_ends, round_starts, eliminated, year_ends, new_year, trade_player, draft_starts],
      then: {when: done < 40, count: done, then: [{each: roster, take: 1, try: `+kind.Name+`}, {wait: {games: 1}, try: `+kind.Name+`}]}}`), 3)
		r.open("AB BC CA AB")
		d := dealing{r.League, r.Teams[0], r.Teams[1]}
		_ = r.As(office.Host, &office.Accept{Offer: r.Force(offerOf(d.a.Roster[0], d.b.Roster[0])).No}) // the rule may have answered it
		for tries := 0; r.Year().Next() != nil && tries < 20; tries++ {                                 // a rule that voids every game never gets there
			d.concede(r.Year().Next())
		}
		if r.Year().Period == office.Winter {
			r.turnYear()
		}
		d.holdsAfterReopening()
		r.survives()
	}
}

func TestMistakesInEffectsAreExplained(t *testing.T) {
	for effect, want := range map[string]string{
		"do: transfr":                       "transfer",
		"do: amend":                         "not a kind of act that a rule can do",
		"do: {move_game: {swop: true}}":     "swap",
		"do: {transfer: {to: others}}":      "other",
		"do: {extend: {deadline: dues}}":    "deadlines",
		"do: {set_park: {homers: [1]}}":     "a list of 2",
		"do: {end_draft: {team: team}}":     "takes no keys",
		"wait: 3, say: now":                 "{games: 10}",
		"wait: {game: 3}, say: now":         "games",
		"passed: {say: carried}, say: vote": "only with vote",
	} {
		if _, err := (&officetest.Shelf{}).Rules(raceUnder("hooks: {at: forfeit, " + effect + "}")); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), ":2:") {
			t.Errorf("%s gave %v, want its line and %q", effect, err, want)
		}
	}
}
