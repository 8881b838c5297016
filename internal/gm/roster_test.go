package gm_test

import (
	"cmp"
	"slices"
	"testing"

	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

func byWorth(l *officetest.League, t *office.Team) []*office.Player {
	return slices.SortedFunc(slices.Values(t.Roster), func(a, b *office.Player) int { return cmp.Compare(l.Desk.Worth(b), l.Desk.Worth(a)) })
}

func TestOffersAreAnsweredByValue(t *testing.T) {
	l := officetest.New(t, "advanced", 2)
	l.PlayTo(office.Season)
	l.Hire(l.Teams[0])
	mine, theirs := byWorth(l, l.Teams[0]), byWorth(l, l.Teams[1])
	for _, c := range []struct {
		give, get []*office.Player
		want      office.TradeState
	}{
		{mine[len(mine)-12:], theirs[:1], office.Declined},
		{mine[:1], theirs[len(theirs)-1:], office.Completed},
	} {
		l.Must(&office.Offer{From: l.Teams[0].ID, To: l.Teams[1].ID, Gives: office.Bundle{Players: office.IDs(c.give)}, Gets: office.Bundle{Players: office.IDs(c.get)}})
		if _, err := l.Desk.DoChore(); err != nil || l.Trades[len(l.Trades)-1].State != c.want {
			t.Errorf("%v for %v is %s: %v", c.give, c.get, l.Trades[len(l.Trades)-1].State, err)
		}
	}
}

func TestTermsAreWeighedByTheirWorth(t *testing.T) {
	l := officetest.New(t, `
extends: advanced
clauses:
  - {id: T-1, office: {actions: {cash: {in_trade: true, amount: Dollars, worth: action.amount / 10}, favour: {in_trade: true, amount: Size}}}}
`, 2)
	l.PlayTo(office.Season)
	l.Hire(l.Teams[0])
	pick := l.PicksOf(l.Teams[1], l.NextDraftYear())[0]
	for _, c := range []struct {
		term office.Term
		want office.TradeState
	}{
		{office.Term{Action: "favour", Amount: 5000}, office.Declined},
		{office.Term{Action: "cash", Amount: 1000}, office.Declined},
		{office.Term{Action: "cash", Amount: 1200}, office.Completed},
	} {
		l.Must(&office.Offer{From: l.Teams[0].ID, To: l.Teams[1].ID, Gives: office.Bundle{Terms: []office.Term{c.term}}, Gets: office.Bundle{Picks: []office.Pick{pick}}})
		if _, err := l.Desk.DoChore(); err != nil || l.Trades[len(l.Trades)-1].State != c.want {
			t.Errorf("%+v for a first-round pick is %s: %v", c.term, l.Trades[len(l.Trades)-1].State, err)
		}
	}
}

func TestTheHurtAreReplacedAndAManagersOtherChoicesStand(t *testing.T) {
	l := officetest.New(t, "advanced", 2)
	l.PlayTo(office.Season)
	team := l.Teams[0]
	l.Hire(team)
	l.Force(&office.ForfeitGame{Fixture: team.Next().ID, Team: team.ID})
	before, star := l.Active(team, nil), byWorth(l, team)[0]
	l.Must(&office.Injure{Layoff: office.Layoff{Player: star.ID, Length: 10}})
	if err := l.Desk.SetRoster(team, team.Next()); err != nil {
		t.Fatal(err)
	}
	after := l.Active(team, nil)
	if gone := slices.DeleteFunc(before, func(p *office.Player) bool { return slices.Contains(after, p) }); len(after) != 26 || !slices.Equal(gone, []*office.Player{star}) {
		t.Errorf("%v went down, and %d are active", gone, len(after))
	}
}

func TestRostersAndSquadsMeetLimitsNeverSeenBefore(t *testing.T) {
	l := officetest.New(t, `
extends: d20
clauses:
  - id: H-1
    office:
      schedule: {games: 24}
      squads: {regular: {size: "team.games_played < 12 ? 22 : 20"}}
      limits:
        - {at: [join, roster], count: "roster(points) - roster(relieves ? points : 0) / 2", max: 4200}
        - {at: roster, count: roster(true), min: 24, max: 24}
        - {at: roster, count: roster(bats == 'S'), min: 3}
        - {at: join, if: "points > 500"}
        - {at: squad, count: active(pitches), max: 8}
        - {at: promote, if: "games_down < 3"}
`, 4)
	l.PlayTo(office.Playoffs)
	for _, team := range l.Teams {
		if left := l.Shortfalls(team, team.Roster, l.Now); len(left) > 0 {
			t.Error(team, left)
		}
	}
	for _, e := range l.Ledger {
		if e.Overrule || e.Kind() == "waive" {
			t.Errorf("the rules were set aside: %s %s %v", e.Minute.Text, e.Why, e.Overruled)
		}
	}
}
