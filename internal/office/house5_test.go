package office_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/manager"
	"groundrules/internal/office"
)

func (h house) field(p *office.Player, name string, value int) *office.Player {
	h.Edit(p, func(c *card.Card) { c.Fields = map[string]int{name: value} })
	return p
}

// atTheTable has the visitors try to start a man against a hand, and the computer hand in every other lineup.
func atTheTable(t *testing.T, day *office.Gameday, p *office.Player, hand card.Hand) (lineups int, starts bool) {
	for i, e := range day.Setup.Teams[baseball.Home].Roster {
		c := *e.Card
		c.Throws, day.Setup.Teams[baseball.Home].Roster[i].Card = hand, &c
	}
	live, err := game.NewLive(&day.Setup)
	if err != nil {
		t.Fatal(err)
	}
	live.Dice = dice.NewSeeded(1, 1)
	man := baseball.PlayerAt(baseball.Away, slices.Index(day.Players[baseball.Away], p))
	for ; live.Run() == nil && live.Question().Kind == game.SetLineup; lineups++ {
		lineup := manager.New(nil).Lineup(live.View(), live.Question().Side)
		if at := slices.IndexFunc(lineup.Order[:], func(s baseball.Spot) bool { return s.Player == man }); at < 0 && lineups == 0 {
			lineup.Order[slices.IndexFunc(lineup.Order[:], func(s baseball.Spot) bool { return s.Position == baseball.DesignatedHitter })].Player = man
		}
		if err := live.Answer(game.Answer{Lineup: lineup}); err != nil {
			t.Fatal(err)
		}
	}
	return lineups, live.View().State().Played.Has(man)
}

func TestAFifthSetOfHouseRulesOnPlayingTime(t *testing.T) {
	underHouseRule(t, "B5-01", "office: {playoffs: {qualify: [{top: 2}]}}", []int{2}, func(h house) {
		h.daily(16)
		ortega, regular := h.field(h.ups(h.a, isHitter)[0], "pa_vs_left", 48), h.field(h.ups(h.a, isHitter)[1], "pa_vs_left", 60)
		against := func(hand card.Hand, line office.Line) bool {
			f, starter := h.a.Next(), h.ups(h.b, isPitcher)[hand]
			h.Edit(starter, func(c *card.Card) { c.Throws = hand })
			report := &office.Report{Fixture: f.ID}
			report.Result.Sheets[f.Side(h.a)] = office.Sheet{Runs: 1, Lines: []office.Line{line, startingAt(regular, baseball.FirstBaseman)}}
			report.Result.Sheets[f.Side(h.b)].Lines = []office.Line{started(starter, 3)}
			h.Must(report)
			return slices.ContainsFunc(f.Flags(), func(flag office.Flag) bool { return flag.Clause == h.clause })
		}
		start, pinch := startingAt(ortega, baseball.DesignatedHitter), office.Line{Player: ortega.ID, Position: baseball.PinchHitter}
		h.is("a flag off the bench", against(card.Left, pinch), false)
		for range 12 {
			h.is("a flag on the first twelve", against(card.Left, start), false)
		}
		for hand, asked := range []int{3, 2} {
			f := h.a.Next()
			day, err := h.Prepare(f, h.Now)
			h.is("what stops the game", err, nil)
			lineups, starts := atTheTable(t, day, ortega, card.Hand(hand))
			h.is("the lineups asked for, and whether he starts", []any{lineups, starts}, []any{asked, hand == int(card.Right)})
		}
		h.is("a flag on the thirteenth", against(card.Left, start), true)
		h.is("a flag for pinch-hitting", against(card.Left, pinch), false)
		h.is("a flag against a right-hander", against(card.Right, start), false)
		h.is("flags in the playoffs", []any{h.Year().Period, against(card.Left, start), against(card.Left, start)}, []any{office.Playoffs, false, true})
	})
	underHouseRule(t, "B5-02", twelveGames, []int{2}, func(h house) {
		h.daily(12)
		boyd := h.ups(h.a, isPitcher)[8]
		for range 3 {
			h.is("a flag within the 18", h.typeIn(h.a, relieved(boyd, 6)), false)
			h.games(h.a, 1)
		}
		h.is("what bars him on the seventh day", h.Availability(boyd, nil).Relieve.Clause, h.clause)
		h.games(h.a, 1)
		day, err := h.Prepare(h.a.Next(), h.Now)
		h.is("what stops the game", err, nil)
		left, _ := day.Setup.Teams[0].Roster[slices.Index(day.Players[0], boyd)].Room(game.Relieving)
		h.is("the outs that the table gives him on the eighth", left, 6)
		doubledUp := relieved(boyd, 7)
		doubledUp.LastPlayOuts = 2
		h.is("a flag for a double play", h.typeIn(h.a, doubledUp), false)
		h.games(h.a, 1)
		h.is("a flag for 6 + 7 + 6", h.typeIn(h.a, relieved(boyd, 6)), true)
	})
	underHouseRule(t, "B5-02", twelveGames, []int{2}, func(h house) {
		h.daily(8)
		boyd, s := h.ups(h.a, isPitcher)[8], staff{h.race, h.a}
		s.enter(s.game(7), relieved(boyd, 16))
		h.is("a flag a week before a game already played", h.typeIn(h.a, relieved(boyd, 3)), false)
		h.is("a flag six days before it", h.typeIn(h.a, relieved(boyd, 3)), true)
	})
}

func TestAFifthSetOfHouseRulesOnRosters(t *testing.T) {
	underHouseRule(t, "B5-03", twelveGames, []int{2}, func(h house) {
		for _, team := range h.Teams {
			h.Force(&office.Release{Team: team.ID, Players: playerIDs(team.Roster[20:]...)})
			for i, set := range "00000000111111122233" {
				h.field(team.Roster[i], "year", 2000+int(set-'0'))
			}
		}
		h.daily(6)
		h.is("what stops 8, 7, 3 and 2", h.stopped(h.a.Next(), h.clause), "")
		held, spare := slices.Clone(h.a.Roster), h.FreeAgents()[0]
		swap := func(place, set int) *office.Sign {
			return &office.Sign{Team: h.a.ID, Players: playerIDs(h.field(spare, "year", set)), Release: playerIDs(held[place])}
		}
		h.is("one of 2003", h.Refuses(h.clause, swap(19, 2002)), h.a.Name+" need two cards from each set")
		h.is("nine of 2000", h.Refuses(h.clause, swap(15, 2000)), h.a.Name+" may have eight cards from a set")
		spare.Person = held[0].Person
		h.is("a man twice", h.Refuses(h.clause, swap(15, 2002)), h.a.Name+" may have one card of a player")
		spare.Person = h.b.Roster[0].Person
		h.Must(swap(15, 2002))
		h.field(held[19], "year", 2002)
		h.is("a roster that fails can't play", h.stopped(h.a.Next(), h.clause) != "", true)
	})
	const full = "office: {playoffs: {qualify: [{top: 2}]}}"
	catches := func(p *office.Player) bool { return p.Card.Plays(baseball.Catcher) }
	borrow := func(h house, onBase int) *office.Declare {
		p := playersWho(h.FreeAgents(), catches)[0]
		h.realBatting(p, card.BattingTotals{PA: 1000, AB: 1000, H: onBase})
		return &office.Declare{Action: "borrow_a_catcher", Team: h.a.ID, Player: p.ID}
	}
	underHouseRule(t, "B5-04", full, []int{2}, func(h house) {
		h.daily(8)
		h.games(h.a, 1)
		h.Refuses(h.clause, borrow(h, 288))
		for i, p := range playersWho(h.a.Roster, catches) {
			h.hurt(p, 4+i)
		}
		h.Refuses(h.clause, borrow(h, 315))
		p := playersWho(h.FreeAgents(), catches)[0]
		h.Must(borrow(h, 288))
		h.is("the squad", len(h.Active(h.a, h.a.Next())), 27)
		h.Refuses(h.clause, borrow(h, 288))
		h.Refuses(h.clause, offerOf(p, h.b.Roster[0]))
		for range 4 {
			f := h.a.Next()
			h.typeIn(h.a, startingAt(p, baseball.Catcher))
			h.is("the flags while he is needed", flagsOf(f), "")
		}
		h.is("he is unowned again", p.Team == nil, true)
		h.is("his games", []any{h.Year().TotalsOf(p)[0].Team, h.Year().TotalsOf(p)[0].Games}, []any{h.a, 4})
	})
	underHouseRule(t, "B5-04", full, []int{2}, func(h house) {
		h.daily(2)
		atShort := func(p *office.Player) bool { return p.Card.Plays(baseball.Shortstop) }
		for _, p := range playersWho(h.a.Roster, atShort) {
			h.hurt(p, 30)
		}
		p := playersWho(h.FreeAgents(), atShort)[0]
		h.realBatting(p, card.BattingTotals{PA: 100, AB: 100, H: 30})
		h.Must(&office.Declare{Action: "borrow_a_shortstop", Team: h.a.ID, Player: p.ID})
		h.untilPeriod(office.Playoffs)
		h.is("what bars him from the playoffs", h.Availability(p, nil).Bat.Clause, h.clause)
		h.untilPeriod(office.Winter)
		h.is("he is unowned by winter", p.Team == nil, true)
	})
	underHouseRule(t, "B5-05", "office: {drafts: {annual: {rounds: 1}}}", []int{2}, func(h house) {
		h.Hire(h.a)
		h.daily(2)
		ames, bell, cruz, veteran := h.a.Roster[0], h.a.Roster[1], h.a.Roster[2], h.a.Roster[3]
		shelter := func(p *office.Player, age int) *office.Declare {
			return &office.Declare{Action: "shelter", Team: h.a.ID, Player: h.field(p, "age", age).ID}
		}
		keep := func(n int) *office.DeclareCuts {
			return &office.DeclareCuts{Team: h.a.ID, Cut: playerIDs(h.a.Roster[n:]...)}
		}
		h.typeIn(h.a, office.Line{Player: ames.ID, Position: baseball.PinchRunner})
		for range 2 {
			h.newYear()
			h.Must(shelter(bell, 21))
			h.Must(keep(31))
			h.Must(&office.DeclareCuts{Team: h.b.ID, Cut: playerIDs(h.b.Roster[30:]...)})
			h.Must(&office.StartDraft{})
			h.Force(&office.EndDraft{})
			h.daily(2)
		}
		h.Must(&office.Sign{Team: h.a.ID, Players: playerIDs(h.FreeAgents()[:2]...)})
		h.newYear()
		h.Refuses(h.clause, shelter(ames, 22))
		h.Refuses(h.clause, shelter(bell, 23))
		h.Refuses(h.clause, shelter(veteran, 25))
		h.Must(shelter(cruz, 24))
		h.is("those who count, of 33", len(h.Keepers(h.a, "keepers").Counted), 32)
		h.Refuses(h.clause, keep(32))
		h.Must(shelter(h.a.Roster[4], 20))
		h.Must(shelter(h.a.Roster[5], 20))
		h.Refuses(h.clause, shelter(h.a.Roster[6], 20))
		h.Must(keep(33))
	})
}

func TestAFifthSetOfHouseRulesOnTheRace(t *testing.T) {
	underHouseRule(t, "B5-06", twelveGames, []int{2}, func(h house) {
		h.Must(&office.SetPark{Team: h.a.ID, Weather: new(false)})
		open := &office.OpenSeason{}
		for i, day := range []int{10, 11, 12, 14, 15, 17, 18, 70, 71} {
			open.Games = append(open.Games, office.Booking{Teams: [2]office.TeamID{h.a.ID, h.b.ID}, Day: day, EndsSeries: i > 0 && i%2 == 0})
		}
		slices.Reverse(open.Games[5].Teams[:])
		slices.Reverse(open.Games[6].Teams[:])
		open.Games[8].EndsSeries, h.Dice.Totals = true, []int{1, 2}
		h.Force(open)
		var days []int
		for _, f := range h.a.Fixtures {
			days = append(days, f.Date.Day())
		}
		h.is("the dates", days, []int{12, 13, 13, 15, 16, 18, 19, 10, 11})
		h.is("the rolls, with none under a roof or in June", len(entriesOfKind(h.League, "hook_roll")), 2)
		used, fresh := h.ups(h.a, isPitcher)[8], h.ups(h.a, isPitcher)[9]
		h.typeIn(h.a, relieved(fresh, 1))
		h.is("a flag in the first game", h.typeIn(h.a, relieved(used, 1)), false)
		h.is("what bars him from the second", h.Availability(used, nil).Relieve.Clause, h.clause)
		h.is("a flag for yesterday's man", h.typeIn(h.a, relieved(fresh, 1)), false)
		h.race.survives()
	})
	// A visits C and then hosts it, and B does the same with D. A margin of 0 is a loss by 9 that the opponent then forfeits.
	for want, margins := range map[string][8]int{
		"B (capped runs) A": {14, 1, -2, -3, 4, 3, -1, -4},
		"A (capped runs) B": {2, 0, -1, -1, 1, 1, -1, -2},
		"A (road wins) B":   {9, 1, -1, -1, -1, 5, 1, -1},
	} {
		underHouseRule(t, "B5-07", twelveGames, []int{4}, func(h house) {
			h.race.open("AC AC CA CA BD BD DB DB AB")
			for i, margin := range margins {
				team := h.Teams[i/4]
				f, score := team.Next(), cmp.Or(margin, -9)
				report := &office.Report{Fixture: f.ID}
				report.Result.Sheets[f.Side(team)].Runs, report.Result.Sheets[1-f.Side(team)].Runs = max(score, 0), max(-score, 0)
				if h.Must(report); margin == 0 {
					h.race.give(f, team)
				}
			}
			places := h.Rank("standings", h.Year(), h.Teams[:2]).Places
			h.is("the order", h.race.letters(places[0].Team)+" ("+places[0].By+") "+h.race.letters(places[1].Team), want)
		})
	}
	underHouseRule(t, "B5-07", twelveGames, []int{2}, func(h house) {
		h.race.season("AB BA")
		h.answers(nil, map[string]any{"capped_runs": -5})
		h.is("the tosses", len(entriesOfKind(h.League, "toss")) > 0, true)
	})
	// The divisions are AB, CD and EF, so the seeds are A, C, E, B and D.
	for wins, want := range map[string]string{"DD AAAA DDDD": "BD | AE CD | AD", "DB EEEE BBBB": "BD | AE CB | BE", "B": "BD | AE CB"} {
		underHouseRule(t, "B5-08", twelveGames, []int{2, 2, 2}, func(h house) {
			h.race.ladder("ACBDEF").wins(wins)
			h.is("the bracket", h.race.bracket(), want)
			if wins != "B" {
				h.is("the wild-card games", h.race.calendar('D')[:7], "2Bn 3Bn")
			}
		})
	}
}

func TestAFifthSetOfHouseRulesOnPicks(t *testing.T) {
	underHouseRule(t, "B5-09", "office: {real_dates: {zone: America/Chicago}}", []int{2}, func(h house) {
		h.race.ladder("BA").favourites().turnYear()
		at := func(day, hour, minute int) time.Time {
			return time.Date(2028, time.March, day, hour, minute, 0, 0, h.Zone())
		}
		due := func(want time.Time) {
			h.T.Helper()
			h.is("the end of the turn", h.PickDue().In(h.Zone()), want)
		}
		pool := h.FreeAgents()
		take := func(t *office.Team, i int) *office.MakePick { return &office.MakePick{Team: t.ID, Player: pool[i].ID} }
		h.PassTo(at(20, 18, 0))
		h.Must(&office.StartDraft{})
		due(at(21, 14, 0))
		h.PassTo(at(21, 14, 0))
		h.PassTo(at(21, 14, 10))
		h.Must(take(h.a, 1))
		h.is("the round that is made up", pool[1].Drafted().Pick.Round, 1)
		due(at(22, 10, 0))
		h.is("a second pick out of turn", h.As(office.Host, take(h.a, 2)) == nil, false)
		h.PassTo(at(21, 14, 30))
		h.Must(take(h.b, 0))
		due(at(22, 10, 30))
		h.PassTo(at(22, 10, 30))
		due(at(22, 22, 30))
		h.PassTo(at(22, 22, 15))
		h.Must(take(h.b, 2))
		due(at(23, 8, 15))
		h.PassTo(at(23, 1, 20))
		h.Must(take(h.a, 3))
		due(at(23, 8, 15))
		h.Must(take(h.a, 4))
		h.is("the rounds of two picks running", []int{pool[3].Drafted().Pick.Round, pool[4].Drafted().Pick.Round}, []int{2, 3})
		due(at(23, 19, 0))
		h.PassTo(at(23, 19, 0))
		h.race.survives()
		h.Force(&office.EndDraft{})
		h.is("a make-up after the draft", h.As(office.Host, take(h.b, 5)) == nil, false)
	})
	for order, due := range map[string]int{"ABC": 2, "BCA": 4} {
		underHouseRule(t, "B5-10", "office: {playoffs: {qualify: [{top: 2}]}}", []int{3}, func(h house) {
			games := []string{order[:2], order[1:], order[:1] + order[2:]}
			h.race.open(strings.Join(games, " "))
			pick := func(round int) office.Pick {
				return office.Pick{Year: 2028, Draft: "annual", Round: round, Team: h.a.ID}
			}
			promise := func(in, out int) *office.Offer {
				term := office.Term{Action: "pick_with_strings", With: office.Answers{"if_in": pick(in).Key(), "if_out": pick(out).Key()}}
				return &office.Offer{From: h.a.ID, To: h.b.ID, Gives: office.Bundle{Terms: []office.Term{term}}, Gets: office.Bundle{Players: playerIDs(h.downs(h.b, isPitcher)[0])}}
			}
			joliet := h.Teams[2]
			h.agree(pickOffer(h.a, joliet, pick(3)))
			h.is("a promise of a pick that has gone", h.As(office.Host, promise(2, 3)) == nil, false)
			h.Must(&office.Reverse{Offer: h.agree(promise(2, 5)).Offered.No})
			h.agree(promise(2, 4))
			h.Refuses(h.clause, promise(4, 5))
			h.Refuses(h.clause, pickOffer(h.a, joliet, pick(2)))
			h.Refuses(h.clause, pickOffer(h.a, joliet, pick(4)))
			h.agree(pickOffer(h.a, joliet, pick(5)))
			for _, f := range slices.Clone(h.Year().Fixtures) {
				h.is("the holder while it is open", h.PickOwner(pick(due)), h.a)
				h.race.give(f, f.Teams[0])
			}
			h.is("the holder of the pick that is due", h.PickOwner(pick(due)), h.b)
			h.is("a trade of the other", h.agree(pickOffer(h.a, joliet, pick(6-due))).State, office.Completed)
			h.race.survives()
		})
	}
}
