package office_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/office"
)

// skipToNextYear concedes what is left of the year, and goes through the next one's draft with no picks made.
func (h house) skipToNextYear() {
	h.T.Helper()
	h.newYear()
	h.startDraft()
	h.Force(&office.EndDraft{})
}

// book opens a season of series such as "AB 9 10 11", for A at B on those days after April 1.
func (h house) book(series ...string) {
	open := &office.OpenSeason{}
	for _, text := range series {
		days := strings.Fields(text)[1:]
		for i, day := range days {
			b := office.Booking{Teams: [2]office.TeamID{h.race.club(text[0]).ID, h.race.club(text[1]).ID}, EndsSeries: i == len(days)-1}
			_, err := fmt.Sscan(day, &b.Day)
			h.is("the fault in a day", err, nil)
			open.Games = append(open.Games, b)
		}
	}
	h.Force(open)
}

func (h house) record(t *office.Team, wins, losses int) {
	h.T.Helper()
	now := h.Year().Record(t)
	h.Must(&office.AdjustRecord{Team: t.ID, Wins: wins - now.Wins, Losses: losses - now.Losses})
}

func sendDown(p *office.Player) *office.Move {
	return &office.Move{Team: p.Team.ID, Down: playerIDs(p)}
}

func TestASeventhSetOfHouseRulesOnPlayers(t *testing.T) {
	underHouseRule(t, "B7-01", noPlayoffs, []int{2}, func(h house) {
		reyes := h.ups(h.a, isHitter)[0]
		callUp := func() {
			if !slices.Contains(h.ups(reyes.Team, isHitter), reyes) {
				h.Force(&office.Move{Team: reyes.Team.ID, Up: playerIDs(reyes)})
			}
		}
		for year, times := range []int{2, 0, 1, 2} {
			if h.daily(2); year == 3 {
				h.trade(reyes, h.ups(h.b, isHitter)[0])
			}
			for callUp(); times > 0; times-- {
				h.Must(sendDown(reyes))
				callUp()
			}
			h.skipToNextYear()
		}
		callUp()
		h.Refuses(h.clause, sendDown(reyes))
		h.daily(2)
		h.is("why, in 2031", h.Refuses(h.clause, sendDown(reyes)), reyes.Name+" is out of options")
		h.trade(h.ups(h.a, isHitter)[0], reyes)
		h.is("his new team must call him up", h.stopped(h.a.Next(), h.clause) != "", true)
		h.letGo(reyes)
		h.is("what stops it once he is released", h.stopped(h.a.Next(), h.clause), "")
	})
	underHouseRule(t, "B7-02", "office: {playoffs: {qualify: [{top: 2}]}}", []int{2}, func(h house) {
		h.daily(19)
		kemp := h.field(h.ups(h.a, isHitter)[0], "pa_vs_left", 58)
		against := func(hand card.Hand, line office.Line) bool {
			f := h.a.Next()
			other := f.Opponent(kemp.Team)
			starter := h.ups(other, isPitcher)[hand]
			h.Edit(starter, func(c *card.Card) { c.Throws = hand })
			report := &office.Report{Fixture: f.ID}
			report.Result.Sheets[f.Side(kemp.Team)] = office.Sheet{Runs: 1, Lines: []office.Line{line}}
			report.Result.Sheets[f.Side(other)].Lines = []office.Line{started(starter, 3)}
			h.Must(report)
			return slices.ContainsFunc(f.Flags(), func(flag office.Flag) bool { return flag.Clause == h.clause })
		}
		startsAtTheTable := func(hand card.Hand) bool {
			day, err := h.Prepare(h.a.Next(), h.Now)
			h.is("what stops the game", err, nil)
			_, starts := atTheTable(t, day, kemp, hand)
			return starts
		}
		start, pinch := startingAt(kemp, baseball.DesignatedHitter), office.Line{Player: kemp.ID, Position: baseball.PinchHitter}
		h.is("a flag off the bench, or against a right-hander", against(card.Left, pinch) || against(card.Right, start), false)
		for range 14 {
			h.is("a flag on the first 14", against(card.Left, start), false)
		}
		h.is("he starts against a left-hander and a right-hander", []bool{startsAtTheTable(card.Left), startsAtTheTable(card.Right)}, "[false true]")
		h.is("a flag for pinch-hitting now", against(card.Left, pinch), false)
		h.trade(kemp, h.downs(h.b, isHitter)[0])
		h.Must(swapOf(kemp, h.ups(h.b, isHitter)[0]))
		h.is("a flag on the 15th, for his new team", against(card.Left, start), true)
		h.untilPeriod(office.Playoffs)
		h.is("a flag in the playoffs", against(card.Left, start), false)
	})
	underHouseRule(t, "B7-07", noPlayoffs, []int{2}, func(h house) {
		h.daily(12)
		h.games(h.a, 1)
		tate := h.ups(h.a, isHitter)[0]
		eject := func() int {
			h.Must(&office.Declare{Action: "ejection", Team: h.a.ID, Player: tate.ID})
			return h.Suspension(tate, nil).Left
		}
		h.is("the first two cost", []int{eject(), eject()}, "[0 1]")
		h.games(h.a, 1)
		h.hurt(tate, 3)
		h.is("the third costs", eject(), 2)
		h.is("the game that he is back for", h.Suspension(tate, nil).Back == h.a.Fixtures[7], true)
		h.games(h.a, 3)
		h.is("what is left after three games hurt", h.Suspension(tate, nil).Left, 2)
		h.games(h.a, 1)
		h.is("what is left after one more, fit", h.Suspension(tate, nil).Left, 1)
		h.games(h.a, 4)
		h.is("the fourth costs", eject(), 4)
		h.Refuses(h.clause, sendDown(tate))
		h.Refuses(h.clause, &office.Release{Team: h.a.ID, Players: playerIDs(tate)})
		h.is("an extra man may come up", h.As(office.Host, &office.Move{Team: h.a.ID, Up: playerIDs(h.downs(h.a, isHitter)[0])}) == nil, false)
		h.skipToNextYear()
		h.daily(4)
		h.is("what is left next season", h.Suspension(tate, nil).Left, 2)
		h.Refuses(h.clause, sendDown(tate))
		h.games(h.a, 2)
		h.is("the new season's first costs", eject(), 0)
	})
	underHouseRule(t, "B7-07", "office: {playoffs: {qualify: [{top: 2}]}}", []int{2}, func(h house) {
		h.daily(1)
		tate := h.ups(h.a, isHitter)[0]
		for range 3 {
			h.Must(&office.Declare{Action: "ejection", Team: h.a.ID, Player: tate.ID})
		}
		h.games(h.a, 2)
		h.is("what is left after one playoff game", h.Suspension(tate, nil).Left, 1)
		h.is("a flag if he plays", h.typeIn(h.a, startingAt(tate, baseball.DesignatedHitter)), true)
	})
}

func TestASuspensionIsServedWithWhicheverTeamHasHim(t *testing.T) {
	underHouseRule(t, "B7-07", noPlayoffs, []int{4}, func(h house) {
		h.book("AC 1", "BD 1 2 3 4 5 6", "AC 7")
		tate := h.ups(h.a, isHitter)[0]
		h.Must(&office.Suspend{Layoff: office.Layoff{Player: tate.ID, Length: 4}})
		h.games(h.a, 1)
		h.games(h.b, 3)
		h.Force(&office.Transfer{Player: tate.ID, To: h.b.ID})
		h.is("what is left after one game with his old team", h.Suspension(tate, nil).Left, 3)
	})
}

func TestASeventhSetOfHouseRulesOnRain(t *testing.T) {
	// calendar is B's games in order, each as its number in the draw and its date.
	calendar := func(h house) string {
		var games []string
		for _, f := range h.b.Fixtures {
			games = append(games, fmt.Sprint(f.ID, "@", f.Date.Format("1/2")))
		}
		return strings.Join(games, " ")
	}
	for _, c := range []struct {
		open  bool
		rolls []int
		want  string
	}{
		{true, []int{14, 7, 1}, "1@4/10 2@4/11 4@7/3 3@7/3 5@7/4 6@7/5"},
		{true, []int{1, 9}, "2@4/11 1@4/11 3@4/12 4@7/3 5@7/4 6@7/5"},
		{false, nil, "1@4/10 2@4/11 3@4/12 4@7/3 5@7/4 6@7/5"},
	} {
		underHouseRule(t, "B7-03", twelveGames, []int{2}, func(h house) {
			if !c.open {
				h.Force(&office.SetPark{Team: h.b.ID, Weather: new(false)})
			}
			h.Dice.Totals = c.rolls
			h.book("AB 9 10 11", "AB 93 94 95")
			h.is("April 12 must wait for its roll", h.stopped(h.b.Fixtures[2], h.clause) != "", c.open)
			h.games(h.b, 5)
			h.is("the calendar", calendar(h), c.want)
			h.is("the rolls", len(entriesOfKind(h.League, "hook_roll")), len(c.rolls))
		})
	}
	for roll, owed := range map[int]int{2: 1, 1: 0} {
		underHouseRule(t, "B7-03", "set: {rest.needed: 1}", []int{2}, func(h house) {
			h.Dice.Totals = []int{2, roll}
			h.book("AB 9 10 11")
			p := h.ups(h.a, isPitcher)[8]
			h.typeIn(h.a, relieved(p, 3))
			h.is("the rest owed at the next game", h.Availability(p, nil).Rest.Owed, owed)
		})
	}
	// C, D and E are well in, and F are 80-80. A are far out, and B on either side of the line.
	for wins, played := range map[int]bool{78: false, 79: true, 81: true, 82: false} {
		underHouseRule(t, "B7-03", twelveGames, []int{6}, func(h house) {
			h.Dice.Totals = []int{1}
			h.book("AB 9", "BA 70", "CD 71", "EF 72")
			makeUp := h.b.Fixtures[1]
			h.is("the calendar", calendar(h), "2@6/10 1@6/13")
			h.is("it must wait", h.stopped(makeUp, h.clause) != "", true)
			h.race.wins("A C")
			for i, won := range []int{50, wins, 100, 100, 100, 80} {
				h.record(h.Teams[i], won, 160-won-map[int]int{5: 1}[i])
			}
			h.race.wins("E")
			h.is("it is to be played", !makeUp.Cancelled && h.stopped(makeUp, h.clause) == "", played)
			h.is("the season goes on", h.Year().Period == office.Season, played)
			h.race.survives()
		})
	}
}

func TestASeventhSetOfHouseRulesOnDeals(t *testing.T) {
	// A are the Pilots, B the Tides and C the Comets.
	underHouseRule(t, "B7-04", "office: {playoffs: {qualify: none}, drafts: {annual: {rounds: 3}}}", []int{3}, func(h house) {
		comets := h.Teams[2]
		marsh, second, third, early, late := h.a.Roster[0], h.a.Roster[1], h.a.Roster[2], h.a.Roster[3], h.b.Roster[0]
		deal := func(to *office.Team, rolls []int, men ...*office.Player) *office.Trade {
			h.Dice.Totals = rolls
			before := len(entriesOfKind(h.League, "hook_roll"))
			trade := h.agree(&office.Offer{From: h.a.ID, To: to.ID, Gives: office.Bundle{Players: playerIDs(men...)}})
			h.is("the rolls", len(entriesOfKind(h.League, "hook_roll"))-before, len(rolls))
			return trade
		}
		for year := range 5 {
			h.race.open("AB CB AC")
			if h.race.wins("A C"); year == 0 {
				h.trade(h.a.Roster[9], late)
			} else if year == 4 {
				h.is("a trade in the fifth season", deal(h.b, nil, early).State, office.Completed)
			}
			h.skipToNextYear()
		}
		h.is("a trade of one whose first season was not full", deal(h.b, nil, late).State, office.Completed)
		h.is("a 4, by last year's losing record", deal(h.b, []int{4}, marsh).State, office.Rejected)
		h.race.open("AB CB AC")
		h.record(h.b, 31, 40)
		h.record(comets, 42, 29)
		pick := office.Pick{Year: 2033, Draft: "annual", Round: 3, Team: h.a.ID}
		pitchers := playersWho(h.b.Roster, func(p *office.Player) bool { return isPitcher(p) && p != late && p != early })[:2]
		offer := &office.Offer{From: h.a.ID, To: h.b.ID, Gives: office.Bundle{Players: playerIDs(marsh), Picks: []office.Pick{pick}}, Gets: office.Bundle{Players: playerIDs(pitchers...)}}
		h.Dice.Totals = []int{3, 3, 3} // the pitchers are veterans too, but would join a winner
		h.is("a 3, for the Tides", h.agree(offer).State, office.Rejected)
		h.is("who has what", h.race.letters(marsh.Team, h.PickOwner(pick), pitchers[0].Team), "AAB")
		h.Refuses(h.clause, offerOf(marsh, pitchers[0]))
		h.is("a 3, for the Comets", deal(comets, []int{3}, marsh).State, office.Completed)
		h.is("his team", marsh.Team, comets)
		h.is("one refusal in two", deal(comets, []int{1, 2}, second, third).State, office.Rejected)
		h.is("two 5s, for the Tides", deal(h.b, []int{5, 5}, second, third).State, office.Completed)
		holdout := h.a.Roster[0]
		h.is("a 1, for the Comets", deal(comets, []int{1}, holdout).State, office.Rejected)
		h.skipToNextYear()
		h.Refuses(h.clause, offerOf(holdout, marsh))
		h.race.open("AB CB AC")
		h.is("the same trade once the season opens", deal(comets, []int{6}, holdout).State, office.Completed)
		h.race.survives()
	})
	// A are the Jets, B the Mules and C the Stags.
	underHouseRule(t, "B7-05", noPlayoffs, []int{3}, func(h house) {
		h.race.open("AB AC BC")
		h.race.wins("A A")
		men := h.FreeAgents()[:5]
		bid := func(letter byte, man, credits int) *office.Declare {
			return &office.Declare{Action: "bid", Team: h.race.club(letter).ID, Player: men[man].ID, Amount: credits}
		}
		credits := func() (all []int) {
			for _, team := range h.Teams {
				all = append(all, teamCount(h.League, "credits", team))
			}
			return all
		}
		h.Refuses(h.clause, &office.Sign{Team: h.a.ID, Players: playerIDs(men[0])})
		h.Must(&office.Count{Counter: "credits", Team: h.a.ID, To: new(65)})
		h.Must(bid('B', 0, 22))
		h.is("a bid is sealed", h.Must(bid('A', 0, 40)).Minute.Private, true)
		h.Must(bid('C', 0, 50))
		h.Must(bid('C', 0, 9))
		h.Refuses(h.clause, bid('A', 1, 30))
		sunday := noonOn(time.February, 7).Add(9 * time.Hour)
		h.PassTo(sunday.Add(-time.Minute))
		h.is("Novak is free at 20:59", men[0].Team == nil, true)
		h.PassTo(sunday)
		h.is("his team", men[0].Team, h.a)
		h.is("the credits", credits(), "[42 100 100]")
		for _, b := range []*office.Declare{bid('A', 1, 30), bid('A', 2, 12), bid('B', 2, 12), bid('C', 3, 7), bid('B', 3, 7)} {
			h.Must(b)
		}
		h.pass(7*24*time.Hour - time.Minute)
		h.is("the next are free until the next Sunday", men[1].Team == nil, true)
		h.pass(time.Minute)
		h.is("who wins unopposed, by record, and by bidding first", h.race.letters(men[1].Team, men[2].Team, men[3].Team), "ABC")
		h.is("the credits after those", credits(), "[41 88 93]")
		h.newYear()
		h.is("the next year's", credits(), "[100 100 100]")
		h.race.survives()
	})
	underHouseRule(t, "B7-06", "office: {playoffs: {qualify: none}}", []int{2}, func(h house) {
		keep := func(team *office.Team, men ...*office.Player) *office.DeclareCuts {
			return &office.DeclareCuts{Team: team.ID, Cut: playerIDs(playersWho(team.Roster, func(p *office.Player) bool { return !slices.Contains(men, p) })...)}
		}
		pick := func(round int) office.Pick {
			return office.Pick{Year: h.Year().Number, Draft: "annual", Round: round, Team: h.a.ID}
		}
		spent := func() (rounds []int) {
			for round := 1; round <= 15; round++ {
				if h.PickOwner(pick(round)) == nil {
					rounds = append(rounds, round)
				}
			}
			return rounds
		}
		nextYear := func() {
			h.Force(&office.EndDraft{})
			h.race.season("BA")
			h.newYear()
		}
		h.race.season("BA")
		h.newYear()
		h.is("seven may be kept", h.As(office.Host, keep(h.a, h.a.Roster[:7]...)) == nil, false)
		dunn := h.a.Roster[0]
		h.Must(keep(h.a, dunn))
		h.Must(keep(h.b))
		h.is("what an undrafted man costs", spent(), "[15]")
		h.agree(pickOffer(h.b, h.a, office.Pick{Year: 2028, Draft: "annual", Round: 9, Team: h.b.ID}))
		h.Must(&office.StartDraft{})
		var taken []*office.Player
		for turn := range 18 {
			team, p := h.Teams[turn%2], h.FreeAgents()[0]
			if turn == 17 {
				team = h.a
			}
			h.Must(&office.MakePick{Team: team.ID, Player: p.ID})
			taken = append(taken, p)
		}
		cole, third, abel, baca := taken[2], taken[4], taken[16], taken[17]
		nextYear()
		h.Must(keep(h.b))
		h.is("why not Cole", h.Refuses(h.clause, keep(h.a, cole)), cole.Name+" would cost more than a first-round pick")
		h.agree(pickOffer(h.a, h.b, pick(1), pick(13)))
		h.Refuses(h.clause, keep(h.a, third))
		h.Must(keep(h.a, abel, baca, dunn))
		h.is("the picks spent", spent(), "[6 7 12]")
		h.Must(&office.StartDraft{})
		nextYear()
		h.Must(keep(h.a, abel, baca, dunn))
		h.is("those spent a year later", spent(), "[4 5 10]")
		h.race.survives()
	})
}

func TestASeventhSetOfHouseRulesOnTheHeadStart(t *testing.T) {
	for _, c := range []struct {
		wins           int
		winners, hosts string
	}{{90, "ADADA", "AAAAD"}, {91, "DDDAAA", "AAAADD"}, {92, "ADADADA", "AADDDAA"}} {
		underHouseRule(t, "B7-08", twelveGames, []int{4}, func(h house) {
			h.race.open("AD BC")
			h.race.wins("A")
			for i, wins := range []int{101, 99, 95, c.wins} {
				h.record(h.Teams[i], wins, 162-wins)
			}
			h.race.wins("B")
			series, hosts := h.a.Next().Series, ""
			for _, winner := range c.winners {
				h.is("it is over early", series.Over(), false)
				hosts += h.race.letters(h.a.Next().Teams[baseball.Home])
				h.race.wins(string(winner))
			}
			h.is("the winner", series.Winner(), h.a)
			h.is("the hosts", hosts, c.hosts)
			h.answers(nil, map[string]any{"count(g in team.games, !g.regular)": len(c.winners), "team.wins": 101})
		})
	}
}

func TestASeventhSetOfHouseRulesOnTheCouncil(t *testing.T) {
	const day = 24 * time.Hour
	underHouseRule(t, "B7-09", twelveGames, []int{8, 8}, func(h house) {
		managers := hireAll(h.League)
		move := func() *office.Motion { return moved(h.League, managers[0], &office.Motion{Question: "Shall we?"}) }
		second := func(m *office.Motion, team *office.Team) *office.Declare {
			return &office.Declare{Action: "second", Team: team.ID, Amount: m.No}
		}
		// vote has a letter for each manager's ballot, from the first.
		vote := func(ballots string) *office.Motion {
			m := move()
			h.pass(2 * day)
			mustAs(h.League, managers[1], second(m, h.b))
			for i, letter := range ballots {
				mustAs(h.League, managers[i], &office.Ballot{Motion: m.No, Choice: map[rune]office.Choice{'y': office.Yes, 'n': office.No, 'a': office.Abstain}[letter]})
			}
			h.pass(7*day - time.Minute)
			h.is("it is open with a minute to go", m.Outcome == nil, true)
			h.pass(time.Minute)
			return m
		}
		unseconded := func() {
			m := move()
			h.Refuses(h.clause, second(m, h.a))
			h.Refuses(h.clause, &office.Ballot{Motion: m.No, Choice: office.Yes, Voter: managers[0].ID})
			h.pass(3 * day)
			h.is("it passes with no second", m.Outcome.Passed, false)
			h.Refuses(h.clause, second(m, h.b))
		}
		h.is("9 of 16 pass it", vote("yyyyyyyyy").Outcome.Passed, false)
		unseconded()
		h.is("a tie passes it", vote("yyyyyyynnnnnnna").Outcome.Passed, false)
		h.is("the voters on the third", len(vote("yyyyyyyyyyyyyyy").Voters), 16)
		unseconded()
		m := vote("yyyyynnna")
		h.is("the voters, and whether 5 to 3 with an abstention passes", fmt.Sprint(len(m.Voters), m.Outcome.Passed), "15 true")
		m = vote("yyyyyyyy")
		h.is("the voters, and whether 8 to 0 passes", fmt.Sprint(len(m.Voters), m.Outcome.Passed), "15 false")
		h.is("the voters once he has sat out two", len(move().Voters), 16)
		sameCouncil(h.League)
	})
	underHouseRule(t, "B7-10", twelveGames, []int{2}, func(h house) {
		h.Hire(h.a)
		h.book("AB 35", "AB 62 63", "AB 69 70")
		may, begun, later := h.a.Fixtures[0], h.a.Fixtures[1], h.a.Fixtures[3]
		extension := &office.Declare{Action: "extension", Team: h.a.ID}
		file := func(month int) {
			filing := &office.Declare{Action: "file_instructions", Team: h.a.ID, Amount: month}
			h.Refuses(h.clause, filing)
			h.Must(&office.SetPlan{Team: h.a.ID, Plan: office.Plan{Bunting: month - 4}})
			h.Must(filing)
		}
		left := func() []bool {
			return []bool{h.LeftToComputer(h.a, may), h.LeftToComputer(h.a, begun), h.LeftToComputer(h.a, later)}
		}
		h.PassTo(noonOn(time.March, 26))
		h.Refuses(h.clause, extension)
		h.PassTo(noonOn(time.April, 24))
		h.Must(extension)
		h.PassTo(noonOn(time.April, 29))
		file(5)
		h.typeIn(h.b)
		h.PassTo(noonOn(time.May, 25).Add(12*time.Hour - time.Minute))
		h.Refuses(h.clause, &office.Declare{Action: "extension", Team: h.a.ID})
		h.is("the series left to the hosts at 23:59", left(), "[false false false]")
		h.pass(time.Minute)
		h.is("those at midnight", left(), "[false true true]")
		h.PassTo(noonOn(time.June, 2))
		h.typeIn(h.b)
		h.PassTo(noonOn(time.June, 4))
		file(6)
		h.is("those after a late filing", left(), "[false true false]")
		h.Must(&office.SetPlan{Team: h.a.ID, Plan: office.Plan{Bunting: -1}}) // and never filed
		for f, want := range map[*office.Fixture]int{h.a.Next(): 1, later: 2} {
			day, err := h.Prepare(f, h.Now)
			h.is("what stops the game", err, nil)
			h.is("the month after April whose plan is followed", day.Plans[baseball.Away].Bunting, want)
		}
		h.typeIn(h.b)
		h.typeIn(h.b)
		h.Refuses(h.clause, &office.Protest{Fixture: begun.ID, Team: h.a.ID})
		h.Must(&office.Protest{Fixture: later.ID, Team: h.a.ID})
	})
}
