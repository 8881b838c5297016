package office_test

import (
	"errors"
	"slices"
	"testing"

	"groundrules/internal/office"
)

func offerOf(give, get *office.Player) *office.Offer {
	return &office.Offer{From: give.Owner().ID, To: get.Owner().ID, Gives: office.Bundle{Players: playerIDs(give)}, Gets: office.Bundle{Players: playerIDs(get)}}
}

func (d dealing) agree(offer *office.Offer) *office.Trade {
	d.T.Helper()
	d.Must(&office.Accept{Offer: d.Must(offer).No})
	return d.Trades[len(d.Trades)-1]
}

func (d dealing) trade(give, get *office.Player) *office.Trade {
	d.T.Helper()
	return d.agree(offerOf(give, get))
}

func (d dealing) untilPeriod(p office.Period) {
	d.T.Helper()
	d.until(func() bool { return d.Year().Period == p })
}

// voteOnTrade has every manager vote the same way.
func (d dealing) voteOnTrade(choice office.Choice) {
	d.T.Helper()
	m := d.OpenMotions()[0]
	for _, voter := range m.Voters {
		if m.Outcome == nil {
			if err := d.As(voter, &office.Ballot{Motion: m.No, Choice: choice}); err != nil {
				d.T.Fatal(err)
			}
		}
	}
}

func TestClauseTrades(t *testing.T) {
	t.Run("RUBL-53", func(t *testing.T) {
		d := newDealing(t, shortRUBL, 2)
		pick := func(year int) *office.Offer {
			return &office.Offer{From: d.a.ID, To: d.b.ID, Gives: office.Bundle{Picks: []office.Pick{{Year: year, Round: 1, Team: d.a.ID}}}}
		}
		d.Refuses("RUBL-53", pick(2029))
		traded := d.agree(pick(2028)).Bundles[0].Picks[0]
		d.untilPeriod(office.Winter)
		d.agree(pick(2029))
		d.Refuses("RUBL-53", pick(2030))
		d.PlayTo(office.Season)
		if !slices.ContainsFunc(d.Draft(2028, traded.Draft).Selections, func(s *office.Selection) bool { return s.Pick == traded && s.Owner == d.b }) {
			t.Errorf("%s did not use %s", d.b, traded)
		}
	})
	t.Run("RUBL-60", func(t *testing.T) {
		d := newDealing(t, "rubl", 6)
		out := d.Teams[5]
		arrive := func(from *office.Team) *office.Player {
			p := playersWho(from.Roster, isHitter)[0]
			d.trade(playersWho(d.a.Roster, isPitcher)[0], p)
			return p
		}
		d.games(d.b, 129)
		onTime := arrive(d.b)
		d.games(d.b, 1)
		late := arrive(d.b)
		d.games(out, 161-out.GamesPlayed())
		d.until(func() bool { return d.a.GamesPlayed() >= 160 })
		fromEliminated := arrive(out)
		d.untilPeriod(office.Playoffs)
		afterwards := arrive(d.b)
		d.until(func() bool { return d.a.Next() != nil })
		for p, barred := range map[*office.Player]bool{onTime: false, late: true, fromEliminated: false, afterwards: false} {
			if verdict := d.Availability(p, nil).Bat; (verdict.Clause == "RUBL-60") != barred {
				t.Errorf("%s, from trade %d: %+v", p, p.Stint().Trade.Offered.No, verdict)
			}
		}
	})
	t.Run("RUBL-61", func(t *testing.T) {
		d := newDealing(t, shortRUBL, 2)
		star, prospect := d.ups(d.a, isHitter)[0], d.downs(d.b, isHitter)[0]
		d.agree(&office.Offer{From: d.a.ID, To: d.b.ID, Gives: office.Bundle{YearEnd: playerIDs(star)}, Gets: office.Bundle{Players: playerIDs(prospect)}})
		d.Refuses("RUBL-61", &office.Deliver{Player: prospect.ID})
		for d.a.Next().Phase == "first half" {
			if prospect.Team != d.b {
				t.Fatal("he moved before the break")
			}
			d.games(d.a, 1)
		}
		if prospect.Team != d.a {
			t.Error("he didn't move at the break")
		}
		d.holdsAfterReopening()
		for d.Year().Period != office.Winter {
			if !slices.Contains(d.Active(d.a, d.a.Next()), star) {
				t.Fatal("he doesn't play on for his old team")
			}
			d.games(d.a, 1)
		}
		if star.Team != d.b || star.Promise != nil {
			t.Errorf("he ended the year with %s", star.Team)
		}
	})
}

func TestClauseBarsOnTrades(t *testing.T) {
	t.Run("RUBL-63", func(t *testing.T) {
		d := newDealing(t, shortRUBL, 4)
		star, third := d.a.Roster[0], d.Teams[2]
		later := office.Bundle{YearEnd: playerIDs(star)}
		d.agree(&office.Offer{From: d.a.ID, To: d.b.ID, Gives: later})
		d.fails(&office.Offer{From: d.a.ID, To: third.ID, Gives: later}, "is promised to")
		d.fails(&office.Release{Team: d.a.ID, Players: playerIDs(star)}, "is promised to")
		d.Refuses("RUBL-63", offerOf(star, third.Roster[0]))
		d.agree(&office.Offer{From: d.b.ID, To: third.ID, Gives: later})
		if d.untilPeriod(office.Winter); star.Team != third {
			t.Errorf("he went to %s", star.Team)
		}
	})
	t.Run("RUBL-64", func(t *testing.T) {
		d := newDealing(t, shortRUBL, 4)
		p, third, left := d.a.Roster[0], d.Teams[2], d.Now
		d.trade(p, d.b.Roster[0])
		d.trade(p, third.Roster[0])
		d.PassTo(left.AddDate(0, 0, 364))
		d.Refuses("RUBL-64", offerOf(p, d.a.Roster[0]))
		d.PassTo(left.AddDate(0, 0, 365))
		d.trade(p, d.a.Roster[0])
	})
	t.Run("RUBL-65", func(t *testing.T) {
		d := newDealing(t, shortRUBL, 4)
		for _, team := range d.Teams {
			d.Hire(team)
		}
		if made := d.trade(d.a.Roster[0], d.b.Roster[0]); made.State != office.Completed {
			t.Fatalf("a trade between founders is %s", made.State)
		}
		d.Must(&office.Appoint{Team: d.a.ID, Manager: office.Person{ID: "new", Name: "The new manager"}})
		give, get := d.a.Roster[0], d.b.Roster[0]
		first := d.trade(give, get)
		if first.State != office.AwaitingVote || give.Team != d.a {
			t.Fatalf("it is %s", first.State)
		}
		d.fails(offerOf(give, d.Teams[2].Roster[0]), "awaiting a vote")
		d.voteOnTrade(office.No)
		second := d.trade(give, get)
		if d.voteOnTrade(office.Yes); first.State != office.Rejected || second.State != office.Completed || give.Team != d.b {
			t.Fatalf("the first is %s and the second %s", first.State, second.State)
		}
		d.games(d.a, 14)
		third := d.trade(d.a.Roster[0], d.b.Roster[0])
		d.Refuses("", &office.Ratify{Offer: third.Offered.No})
		if d.Force(&office.Ratify{Offer: third.Offered.No}); len(d.OpenMotions()) > 0 {
			t.Error("the vote outlived its trade")
		}
		d.untilPeriod(office.Playoffs)
		if made := d.trade(d.a.Roster[0], d.b.Roster[0]); made.State != office.Completed {
			t.Errorf("after the season it is %s", made.State)
		}
		d.holdsAfterReopening()
	})
}

func TestATradeNeedsBothSidesAndIsPrivateUntilThen(t *testing.T) {
	d := newDealing(t, "advanced", 3)
	maker, taker, outsider := d.Hire(d.a), d.Hire(d.b), d.Hire(d.Teams[2])
	give, get := d.a.Roster[0], d.b.Roster[0]
	if err := d.As(taker, offerOf(give, get)); !errors.Is(err, office.ErrNotYours) {
		t.Fatal(err)
	}
	offer, rival := d.Must(offerOf(give, get)), d.Must(offerOf(give, d.Teams[2].Roster[0]))
	if trade := d.Trades[0]; d.Shows(outsider, offer) || d.ShowsTrade(outsider, trade) || !d.ShowsTrade(taker, trade) {
		t.Error("the wrong people see the offer")
	}
	for who, act := range map[office.Person]office.Act{maker: &office.Accept{Offer: offer.No}, outsider: &office.Decline{Offer: offer.No}, taker: &office.Withdraw{Offer: offer.No}} {
		if err := d.As(who, act); !errors.Is(err, office.ErrNotYours) {
			t.Errorf("%s may %T: %v", who.Name, act, err)
		}
	}
	if err := d.As(taker, &office.Accept{Offer: offer.No}); err != nil || give.Team != d.b || get.Team != d.a || !d.ShowsTrade(office.Person{}, d.Trades[0]) {
		t.Fatal(err)
	}
	d.fails(&office.Accept{Offer: offer.No}, "is completed")
	d.fails(&office.Accept{Offer: rival.No}, "is not with")
	d.Must(&office.Withdraw{Offer: rival.No})
	d.fails(&office.Decline{Offer: rival.No}, "is withdrawn")
}

func TestATradeIsCheckedAgainOnAcceptanceAndCanWaitForTheCommissioner(t *testing.T) {
	d := newDealing(t, houseRules("advanced", "set: {trade.approval: true}\nlimits: [{at: trade, if: team.games_played >= 3}]"), 2)
	give := d.a.Roster[0]
	slow := d.Must(offerOf(d.a.Roster[1], d.b.Roster[1]))
	waiting := d.trade(give, d.b.Roster[0])
	d.games(d.a, 3)
	d.Refuses("H-1", &office.Accept{Offer: slow.No})
	if waiting.State != office.AwaitingSeal || give.Team != d.a {
		t.Fatalf("it is %s", waiting.State)
	}
	if d.Must(&office.Ratify{Offer: waiting.Offered.No}); give.Team != d.b {
		t.Error("a trade agreed in time was not made")
	}
	d.holdsAfterReopening()
}

func TestReversingATradePutsEverythingBack(t *testing.T) {
	d := newDealing(t, houseRules("advanced", "limits: [{at: trade_player, if: former_player}]"), 3)
	give, get, later := d.ups(d.a, isHitter)[0], d.b.Roster[0], d.b.Roster[1]
	offer := offerOf(give, get)
	offer.Gives.Picks, offer.Gets.YearEnd = []office.Pick{{Round: 1, Team: d.a.ID}}, playerIDs(later)
	first := d.agree(offer)
	second := d.trade(give, d.Teams[2].Roster[0])
	d.fails(&office.Reverse{Offer: first.Offered.No}, "has moved on")
	d.Must(&office.Reverse{Offer: second.Offered.No})
	d.Must(&office.Reverse{Offer: first.Offered.No})
	if !slices.Contains(d.Active(d.a, nil), give) || get.Team != d.b || later.Promise != nil || d.PickOwner(offer.Gives.Picks[0]) != d.a || give.Stint().How != office.AtStart {
		t.Error("something was not put back")
	}
	d.trade(give, get)
	d.holdsAfterReopening()
}
