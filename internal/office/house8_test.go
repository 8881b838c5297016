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

func (h house) setCounter(p *office.Player, counter string, to int) {
	h.T.Helper()
	h.Must(&office.Count{Counter: counter, Player: p.ID, To: &to})
}

func declaring(action string, t *office.Team, p *office.Player) *office.Declare {
	return &office.Declare{Action: action, Team: t.ID, Player: p.ID}
}

// listing declares an action whose ask is a list of players.
func listing(action string, t *office.Team, ask string, men ...*office.Player) *office.Declare {
	with := office.Answers{}
	for i, p := range men {
		with[fmt.Sprint(ask, "_", i+1)] = string(p.ID)
	}
	return &office.Declare{Action: action, Team: t.ID, With: with}
}

func fielding(p *office.Player, at baseball.Position, outs uint8) office.Line {
	line := startingAt(p, at)
	*line.FieldOuts.At(at) = outs
	return line
}

func (h house) allows(act office.Act) bool { return h.As(office.Host, act) == nil }

func TestAnEighthSetOfHouseRulesOnPositions(t *testing.T) {
	underHouseRule(t, "B8-01", noPlayoffs, []int{2}, func(h house) {
		h.daily(24)
		men := h.ups(h.a, isHitter)
		webb, mate, carded := men[0], men[1], men[2]
		rate := func() {
			for _, p := range playersWho(h.a.Roster, isHitter) {
				at := []string{"1b", "2b", "ss"}
				switch p {
				case webb, mate:
					at = []string{"2b"}
				case carded, men[3]:
					at = []string{"3b"}
				}
				h.Edit(p, func(c *card.Card) { c.RateAt(at) })
			}
		}
		rate()
		for range 10 {
			h.typeIn(h.a, fielding(webb, baseball.ThirdBaseman, 24), fielding(mate, baseball.Catcher, 27))
		}
		h.typeIn(h.a, fielding(webb, baseball.ThirdBaseman, 27))
		h.is("why, at 89 innings", h.Refuses(h.clause, sendDown(carded)), h.a.Name+" need two third basemen")
		h.typeIn(h.a, fielding(webb, baseball.ThirdBaseman, 3))
		h.Must(sendDown(carded))
		for range 10 {
			h.typeIn(h.a, fielding(mate, baseball.FirstBaseman, 27))
		}
		h.answers(mate, map[string]any{"through_1b": 0})
		for _, qualified := range []bool{true, false} {
			h.skipToNextYear()
			rate()
			h.daily(2)
			h.Force(&office.NameSquad{Team: h.a.ID, Players: playerIDs(slices.Concat(men, h.ups(h.a, isPitcher))...)})
			h.is("he counts at third", h.allows(sendDown(carded)), qualified)
		}
	})
}

func TestAnEighthSetOfHouseRulesOnTravel(t *testing.T) {
	// A are the Clippers. B play in Boston, C in Seattle and D in Chicago.
	for second, barred := range map[string]bool{"AC 39": true, "AD 39": false, "AC 40": false} {
		for _, zones := range [][]string{{"east", "west"}, {"west", "east"}} {
			underHouseRule(t, "B8-02", noPlayoffs, []int{4}, func(h house) {
				for i, zone := range append(zones, "central") {
					h.Must(&office.Declare{Action: "assign_zone", Team: h.Teams[i+1].ID, With: office.Answers{"coast": zone}})
				}
				h.book("AB 38", second)
				h.is("the second game waits for the first", h.stopped(h.a.Fixtures[1], h.clause) != "", barred)
				men, arm := h.ups(h.a, isHitter), h.ups(h.a, isPitcher)[0]
				lines := []office.Line{started(arm, 27), startingAt(men[8], baseball.DesignatedHitter)}
				for i, p := range men[:8] {
					lines = append(lines, fielding(p, baseball.Catcher+baseball.Position(i), 27))
				}
				h.typeIn(h.a, lines...)
				exempt := func(n int) *office.Declare {
					d := listing("exempt", h.a, "men", men[:n]...)
					d.With["for_game"] = fmt.Sprint(h.a.Next().ID)
					return d
				}
				h.is("seven may be exempted", h.allows(exempt(7)), false)
				h.Must(exempt(6))
				live, _ := staff{h.race, h.a}.atTheTable(men[0])
				h.is("what stops the table", live.Run(), nil)
				for i, p := range men[:9] {
					_, man := staff{h.race, h.a}.atTheTable(p)
					h.is(fmt.Sprint("whether man ", i, " may start"), live.View().MayStart(man, baseball.DesignatedHitter), !barred || i < 6 || i == 8)
				}
				for _, c := range []struct {
					line office.Line
					want bool
				}{
					{startingAt(men[7], baseball.RightFielder), barred},
					{office.Line{Player: men[7].ID, Position: baseball.PinchHitter}, false},
					{started(arm, 3), false},
				} {
					f := h.a.Next()
					h.is("a flag", h.typeIn(h.a, c.line), c.want)
					h.Must(&office.Void{Fixture: f.ID})
				}
			})
		}
	}
}

func TestAnEighthSetOfHouseRulesOnComingBack(t *testing.T) {
	underHouseRule(t, "B8-03", noPlayoffs, []int{2}, func(h house) {
		h.daily(45)
		soto, brief, arm := h.ups(h.a, isHitter)[0], h.ups(h.a, isHitter)[1], h.ups(h.a, isPitcher)[0]
		early := func(p *office.Player) *office.Declare { return declaring("activate_early", h.a, p) }
		plays := func(rolls ...int) {
			h.Dice.Totals = rolls
			before := len(entriesOfKind(h.League, "hook_roll"))
			h.typeIn(h.a, startingAt(soto, baseball.DesignatedHitter))
			h.is("the rolls", len(entriesOfKind(h.League, "hook_roll"))-before, len(rolls))
		}
		h.hurt(soto, 12)
		h.hurt(arm, 12)
		h.hurt(brief, 9)
		h.games(h.a, 8)
		h.Refuses(h.clause, early(soto))
		h.Refuses(h.clause, early(brief))
		h.games(h.a, 2)
		h.Refuses(h.clause, early(arm))
		h.Must(early(soto))
		plays(11)
		h.answers(soto, map[string]any{"injured": false})
		plays(2)
		h.answers(soto, map[string]any{"injury_left": 12})
		h.games(h.a, 10)
		h.Refuses(h.clause, early(soto))
		h.games(h.a, 2)
		plays()

		h.hurt(soto, 10)
		h.games(h.a, 7)
		h.Must(early(soto))
		h.games(h.a, 1) // a forfeit
		h.typeIn(h.a)   // and a game that he sits out
		plays(4)
		plays()
		h.answers(soto, map[string]any{"injured": false})
		h.race.survives()
	})
}

func TestAnEighthSetOfHouseRulesOnSalaries(t *testing.T) {
	underHouseRule(t, "B8-04", "office: {playoffs: {qualify: [{top: 2}]}}", []int{2}, func(h house) {
		sent, reserve, rest, star := h.a.Roster[0], h.a.Roster[1], h.a.Roster[2], h.b.Roster[0]
		for p, pay := range map[*office.Player]int{sent: 6_000_000, reserve: 400_000, rest: 83_600_000, star: 8_500_000} {
			h.setCounter(p, "salary", pay)
		}
		h.Must(offerOf(sent, star))
		h.daily(1)
		h.is("why", h.Refuses(h.clause, offerOf(sent, star)), h.a.Name+" may take back only $8000000")
		h.Refuses(h.clause, offerOf(star, sent))
		offer := offerOf(sent, star)
		offer.Gives.Picks = []office.Pick{{Year: 2028, Draft: "annual", Round: 1, Team: h.a.ID}}
		h.Refuses(h.clause, offer)
		h.setCounter(rest, "salary", 51_100_000)
		h.Refuses(h.clause, offerOf(sent, star))
		h.setCounter(rest, "salary", 51_099_999)
		h.Must(offerOf(sent, star))
		h.setCounter(rest, "salary", 83_600_000)
		h.untilPeriod(office.Playoffs)
		h.Refuses(h.clause, offerOf(sent, star))
		offer = offerOf(sent, star)
		offer.Gives.Players = playerIDs(sent, reserve)
		h.is("the trade with the reserve", h.agree(offer).State, office.Completed)
		h.Refuses(h.clause, offerOf(h.a.Roster[5], sent))
		h.untilPeriod(office.Winter)
		h.Must(offerOf(h.a.Roster[5], sent))
	})
	underHouseRule(t, "B8-08", noPlayoffs, []int{2}, func(h house) {
		contract := func(p *office.Player, pay, years int) *office.Declare {
			d := declaring("contract", p.Team, p)
			d.With = office.Answers{"pay": fmt.Sprint(pay), "years": fmt.Sprint(years)}
			return d
		}
		dead := func() int { return teamCount(h.League, "dead_money", h.a) }
		grant, cheap, traded := h.a.Roster[0], h.a.Roster[1], h.a.Roster[2]
		h.is("six years may be signed", h.allows(contract(grant, 4_500_000, 6)), false)
		h.Must(contract(grant, 4_500_000, 3))
		h.Refuses(h.clause, contract(grant, 1, 1))
		h.daily(2)
		h.letGo(grant)
		h.is("the charge in 2027", dead(), 4_500_000)
		h.Refuses(h.clause, contract(traded, 95_500_001, 1))
		h.Must(contract(traded, 95_500_000, 1))
		h.trade(traded, h.b.Roster[0])
		h.is("the charges after a trade", []int{dead(), teamCount(h.League, "dead_money", h.b)}, "[4500000 0]")
		h.skipToNextYear()
		h.is("the charge in 2028", dead(), 2_300_000)
		h.Must(&office.Sign{Team: h.b.ID, Players: playerIDs(grant)})
		h.Must(contract(grant, 1_000_000, 1))
		h.is("that once he has signed", dead(), 1_300_000)
		h.daily(2)
		h.skipToNextYear()
		h.is("the charge in 2029", dead(), 2_300_000)

		h.Must(contract(cheap, 1_000_000, 2))
		h.letGo(cheap)
		h.Must(&office.Sign{Team: h.b.ID, Players: playerIDs(cheap)})
		h.Must(contract(cheap, 2_000_000, 2))
		h.is("that with a man who signed again in the same season", dead(), 3_300_000)
		h.daily(2)
		h.skipToNextYear()
		h.is("the charge in 2030", dead(), 0)
		h.Must(contract(h.a.Roster[0], 700_000, 1))
		h.daily(2)
		h.Hire(h.a)
		h.is("a manager's unsigned men stop his game", h.stopped(h.a.Next(), h.clause) != "", true)
		h.race.survives()
	})
	underHouseRule(t, "B8-08", "office: {playoffs: {qualify: none}}", []int{2}, func(h house) {
		cut := h.a.Roster[0]
		h.Must(&office.Declare{Action: "contract", Team: h.a.ID, Player: cut.ID, With: office.Answers{"pay": "700000", "years": "2"}})
		h.daily(1)
		h.newYear()
		h.Must(&office.DeclareCuts{Team: h.a.ID, Cut: playerIDs(cut)})
		h.is("the charge for a man cut in the spring", teamCount(h.League, "dead_money", h.a), 700_000)
	})
}

func TestAnEighthSetOfHouseRulesOnTheMinorLeagueDraft(t *testing.T) {
	// C are the Wrens and A the Hawks.
	underHouseRule(t, "B8-05", noPlayoffs, []int{3}, func(h house) {
		wrens := h.Teams[2]
		cash := func() []int { return []int{teamCount(h.League, "cash", h.a), teamCount(h.League, "cash", wrens)} }
		pick := func(t *office.Team, p *office.Player) *office.MakePick {
			return &office.MakePick{Team: t.ID, Player: p.ID}
		}
		h.race.ladder("ABC")
		h.newYear()
		for _, team := range h.Teams {
			h.is("the draft may open", h.allows(&office.StartDraft{}), false)
			h.is("29 may be protected", h.allows(&office.DeclareCuts{Team: team.ID, Cut: playerIDs(team.Roster[29:]...)}), false)
			h.Refuses(h.clause, &office.DeclareCuts{Team: team.ID, Cut: playerIDs(team.Roster[27:]...)})
			h.Must(&office.DeclareCuts{Team: team.ID, Cut: playerIDs(team.Roster[28:]...)})
		}
		ivey, kept := h.a.Roster[28], h.b.Roster[28]
		h.Must(&office.StartDraft{})
		h.Refuses(h.clause, pick(wrens, h.a.Roster[0]))
		h.Refuses(h.clause, pick(wrens, h.FreeAgents()[0]))
		h.Must(pick(wrens, ivey))
		h.is("the cash", cash(), "[100000 -100000]")
		h.Refuses(h.clause, pick(h.b, h.a.Roster[28]))
		h.Must(&office.PassPick{Team: h.b.ID})
		h.Must(pick(h.a, kept))
		h.is("a second round", h.LiveDraft() != nil, false)
		h.Must(&office.StartDraft{})
		h.Force(&office.EndDraft{})
		h.race.open(strings.Repeat("AC ", 8) + "AB")
		h.games(wrens, 1)

		h.Refuses(h.clause, sendDown(ivey))
		h.Refuses(h.clause, &office.Release{Team: wrens.ID, Players: playerIDs(ivey)})
		h.Refuses(h.clause, offerOf(ivey, h.b.Roster[0]))
		h.hurt(ivey, 1)
		h.Must(sendDown(ivey))
		h.games(wrens, 1)
		h.is("he must come up once fit", h.stopped(wrens.Next(), h.clause) != "", true)
		h.Must(&office.Move{Team: wrens.ID, Up: playerIDs(ivey)})
		h.Refuses(h.clause, declaring("buy_back", h.a, ivey))
		h.Must(declaring("offer_back", wrens, ivey))
		h.pass(24 * time.Hour)
		h.Refuses(h.clause, sendDown(ivey))
		h.Refuses(h.clause, declaring("buy_back", h.b, ivey))
		h.Must(declaring("buy_back", h.a, ivey))
		h.is("the cash, after the Hawks' own pick", cash(), "[-50000 -50000]")
		h.answers(ivey, map[string]any{"with_team && in_minors": true})
		h.is("what stops the Hawks", h.stopped(h.a.Next(), h.clause), "")

		h.Must(declaring("offer_back", h.a, kept))
		h.pass(48*time.Hour - time.Minute)
		h.Refuses(h.clause, sendDown(kept))
		h.pass(time.Minute)
		h.Refuses(h.clause, declaring("buy_back", h.b, kept))
		h.Must(sendDown(kept))
		h.race.survives()
	})
}

func TestAnEighthSetOfHouseRulesOnTheClock(t *testing.T) {
	// A are the Colts, and pick first.
	underHouseRule(t, "B8-06", "office: {playoffs: {qualify: none}, real_dates: {zone: America/Chicago}}", []int{4}, func(h house) {
		at := func(day, hour, minute int) time.Time {
			return time.Date(2028, time.March, day, hour, minute, 0, 0, h.Zone())
		}
		pick := func(letters string) {
			for _, letter := range []byte(letters) {
				h.Must(&office.MakePick{Team: h.race.club(letter).ID, Player: h.FreeAgents()[0].ID})
			}
		}
		due := func(want time.Time) { h.T.Helper(); h.is("the end of the turn", h.PickDue().In(h.Zone()), want) }
		h.race.ladder("DCBA")
		h.newYear()
		for _, team := range h.Teams {
			h.Must(&office.Release{Team: team.ID, Players: playerIDs(team.Roster[20:]...)})
		}
		h.PassTo(at(1, 21, 30))
		h.startDraft()
		due(at(2, 10, 30))
		h.PassTo(at(2, 10, 30))
		h.is("the Colts' players once skipped", len(h.a.Roster), 20)
		due(at(2, 14, 30))
		pick("BCD")
		h.PassTo(at(2, 13, 0))
		pick("A")
		h.is("those once they make it up", len(h.a.Roster), 21)
		due(at(2, 14, 30))
		pick("ABCD" + "ABCD" + "ABC")
		free := h.FreeAgents()
		h.is("a list is private", h.Must(listing("draft_list", h.a, "choice", free[0], free[9], free[5])).Minute.Private, true)
		pick("D")
		h.PassTo(at(2, 17, 0))
		h.is("who has the first two on the list", h.race.letters(free[0].Team, free[9].Team), "DA")
		h.is("the Colts' players after round 5", len(h.a.Roster), 25)
		due(at(2, 21, 0))
		pick("BC")
		h.PassTo(at(2, 18, 0))
		pick("D")
		due(at(2, 18, 30))
		h.PassTo(at(2, 18, 30))
		pick("BCD")
		h.PassTo(at(2, 19, 0))
		_, owed := h.MakeUp(h.a)
		h.is("they are skipped once the list is used up", fmt.Sprint(len(h.a.Roster), owed), "26 true")

		// A list serves a team that still has a pick to make up, and the draft goes on.
		h.Must(listing("draft_list", h.a, "choice", free[40], free[41]))
		pick("BCD")
		h.PassTo(at(2, 19, 30))
		turn, _ := h.OnTheClock()
		_, owed = h.MakeUp(h.a)
		h.is("their players, debt, and who is next", fmt.Sprint(len(h.a.Roster), owed, turn.Owner == h.b), "27 true true")
		h.Force(&office.EndDraft{})
		h.is("it may be made up after the draft", h.allows(&office.MakePick{Team: h.a.ID, Player: free[41].ID}), false)
		h.race.survives()
	})
}

func TestAnEighthSetOfHouseRulesOnRelegation(t *testing.T) {
	// The teams finish in the order of their letters. D are the Yaks, G the Tars, H the Vipers, I the Quails and J the Robins.
	for _, c := range []struct{ resign, series, upper string }{
		{"", "JGJGJ", "ABCDEFIJ"},
		{"", "GGG", "ABCDEFGI"},
		{"D", "HJHH", "ABCEFGHI"},
		{"D", "JJJ", "ABCEFGIJ"},
		{"HK", "GGG", "ABCDEFGI"},
	} {
		underHouseRule(t, "B8-07", twelveGames, []int{8, 8}, func(h house) {
			h.Refuses(h.clause, &office.OpenSeason{})
			for i, team := range h.Teams {
				h.Must(&office.Realign{Team: team.ID, Division: &[]string{"Upper", "Lower"}[i/8]})
			}
			h.race.open("AB CD EF GH IJ KL MN OP")
			for _, letter := range []byte(c.resign) {
				team := h.race.club(letter)
				mustAs(h.League, h.Hire(team), &office.Declare{Action: "resign", Team: team.ID})
			}
			for i, team := range h.Teams {
				h.record(team, 90-5*(i%8)+i/8, 10+5*(i%8))
			}
			h.race.wins("ACEGIKMO")
			robins := slices.Clone(h.race.club('J').Roster)
			h.race.wins(c.series + "AAAA")
			h.is("the champion", h.Year().Champion, h.a)
			h.newYear()
			upper := slices.DeleteFunc(slices.Clone(h.Teams), func(t *office.Team) bool { return t.Division != "Upper" })
			h.is("the Upper", h.race.letters(upper...), c.upper)
			h.is("the Robins' players", h.race.club('J').Roster, robins)
			h.race.survives()
		})
	}
}

func TestAnEighthSetOfHouseRulesOnTanking(t *testing.T) {
	// season gives A, the Mavens, so many wins in some early games and then in 40, and the fourth pick.
	season := func(h house, earlyWins, earlyGames, lateWins int) {
		h.race.open(strings.Repeat("AB ", earlyGames+40) + "CD EF GH")
		h.race.wins(strings.Repeat("A", earlyWins) + strings.Repeat("B", earlyGames-earlyWins) + strings.Repeat("A", lateWins) + strings.Repeat("B", 40-lateWins))
		for i, team := range h.Teams[1:] {
			wins := []int{5, 10, 15, 120, 130, 140, 150}[i]
			h.record(team, wins, 162-wins)
		}
		h.race.wins("CEG")
	}
	order := func(h house, round int) (letters string) {
		for _, pick := range h.Round(h.Draft(h.NextDraftYear(), "annual"), round) {
			letters += string(rune('A' + slices.IndexFunc(h.Teams, func(t *office.Team) bool { return t.ID == pick.Team })))
		}
		return letters
	}
	const setting = "office: {playoffs: {qualify: none}, drafts: {annual: {rounds: 2, until: none}}}"
	for _, c := range []struct {
		earlyWins, earlyGames, lateWins int
		want                            string
	}{{61, 122, 12, "BCDEFGAH"}, {62, 122, 14, "BCDAEFGH"}, {9, 20, 12, "BCDAEFGH"}} {
		underHouseRule(t, "B8-09", setting, []int{8}, func(h house) {
			season(h, c.earlyWins, c.earlyGames, c.lateWins)
			h.is("the first two rounds", order(h, 1)+" "+order(h, 2), c.want+" BCDAEFGH")
		})
	}
	underHouseRule(t, "B8-09", setting, []int{8}, func(h house) {
		for _, want := range []string{"BCDEFGAH", "BCDEFGHA"} {
			season(h, 1, 2, 12)
			h.is("the first round", order(h, 1), want)
			h.skipToNextYear()
		}
		h.race.survives()
	})
	for _, regained := range []bool{false, true} {
		underHouseRule(t, "B8-09", setting, []int{8}, func(h house) {
			first := office.Pick{Year: 2028, Draft: "annual", Round: 1, Team: h.a.ID}
			h.agree(pickOffer(h.a, h.b, first))
			season(h, 1, 2, 12)
			h.is("the first round, with the pick traded", order(h, 1), "BCDAEFGH")
			next := "BCDEFGAH"
			if regained {
				h.agree(pickOffer(h.b, h.a, first))
				h.is("that once they have it back", order(h, 1), next)
				next = "BCDAEFGH"
			}
			h.skipToNextYear()
			season(h, 1, 2, 20)
			h.is("the next year's", order(h, 1), next)
		})
	}
}

func TestAnEighthSetOfHouseRulesOnTheBallot(t *testing.T) {
	const tenDays = 240 * time.Hour
	// Each ballot is five of the last team's players: a is Ames and b is Brill.
	for ballots, salaries := range map[string][]int{
		"abcde abfgh abijk ablmn boapq rbast uvbwx": {6_000_000, 5_000_000},
		"abcde bacde": {6_000_000, 6_000_000},
	} {
		underHouseRule(t, "B8-10", noPlayoffs, []int{8}, func(h house) {
			men := h.Teams[7].Roster
			ballot := func(team *office.Team, names string) *office.Declare {
				var named []*office.Player
				for _, letter := range names {
					named = append(named, men[letter-'a'])
				}
				return listing("mvp_ballot", team, "vote", named...)
			}
			for _, p := range men[:2] {
				h.setCounter(p, "salary", 5_000_000)
				h.setCounter(p, "signed_through", 2029)
			}
			rival := h.Hire(h.Teams[7])
			h.race.open("AB")
			h.Refuses(h.clause, ballot(h.a, "abcde"))
			h.race.wins("A")
			h.Refuses(h.clause, ballot(h.a, "abcd"))
			h.Refuses(h.clause, ballot(h.Teams[7], "abcde"))
			h.is("a name may come twice", h.allows(ballot(h.a, "abcda")), false)
			h.pass(tenDays - time.Minute)
			since := len(h.Ledger)
			for i, names := range strings.Fields(ballots) {
				h.Must(ballot(h.Teams[i], names))
			}
			h.Refuses(h.clause, ballot(h.a, "edcba"))
			h.is("what a rival may read", h.reads(rival, since), 0)
			h.pass(time.Minute)
			h.race.minuted(fmt.Sprintf("%s rank %s number 2", h.a.Name, men[1].Name))
			h.race.minuted(fmt.Sprintf("%s is the Most Valuable Player, with %d points", men[0].Name, map[bool]int{true: 50, false: 17}[len(ballots) > 11]))
			h.is("a late ballot", h.allows(listing("mvp_ballot", h.Teams[7], "vote", h.a.Roster[:5]...)), false)
			h.newYear()
			for i, want := range salaries {
				h.answers(men[i], map[string]any{"salary": want})
			}
			h.race.survives()
		})
	}
}
