package office_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/manager"
	"groundrules/internal/office"
)

const noPlayoffs = "office: {playoffs: {qualify: none}, drafts: {annual: {rounds: 2}}}"

func (h house) pass(d time.Duration) { h.PassTo(h.Now.Add(d)) }

func (h house) letGo(players ...*office.Player) {
	h.T.Helper()
	h.Must(&office.Release{Team: players[0].Team.ID, Players: playerIDs(players...)})
}

// startDraft has every team keep all its players, and opens the draft.
func (h house) startDraft() {
	h.T.Helper()
	if h.NextBusiness().Name != "annual" {
		for _, t := range h.Teams {
			h.Must(&office.DeclareCuts{Team: t.ID})
		}
	}
	h.Must(&office.StartDraft{})
}

func TestASixthSetOfHouseRulesOnRealClubs(t *testing.T) {
	underHouseRule(t, "B6-01", noPlayoffs, []int{2}, func(h house) {
		// Next year's cards have a hitter of Miami and then Atlanta, one who went the other way, and one who came back.
		travellers, set := playersWho(h.FreeAgents(), isHitter)[:3], *h.Year().Cards
		club := func(id string, shares ...card.Share) *card.Club {
			c := &card.Club{ID: id}
			for i, share := range shares {
				c.Roster = append(c.Roster, card.Copy{Card: travellers[i].Card, Share: share})
			}
			return c
		}
		set.Clubs = []*card.Club{
			club("ATL", card.Share{Stint: 2}, card.Share{Stint: 1, PA: 500}, card.Share{Stint: 1, LastStint: 3}),
			club("MIA", card.Share{Stint: 1, PA: 500}, card.Share{Stint: 2}, card.Share{Stint: 2}),
		}
		for i, p := range slices.Concat(h.a.Roster, h.b.Roster) {
			set.Clubs = append(set.Clubs, &card.Club{ID: fmt.Sprint("C", i), Roster: []card.Copy{{Card: p.Card}}})
		}
		h.Shelf.Sets = map[string]*card.Set{"travelled": &set}
		h.race.season("AB")
		h.Must(&office.NewYear{Cards: "travelled"})
		h.startDraft()
		h.Force(&office.EndDraft{})
		h.daily(6)
		h.games(h.a, 1)
		hitters, pitchers, spareHitters, sparePitchers := h.ups(h.a, isHitter), h.ups(h.a, isPitcher), h.downs(h.a, isHitter), h.downs(h.a, isPitcher)
		h.Must(&office.Sign{Team: h.a.ID, Players: playerIDs(travellers...)})
		for i, clubs := range [][2]string{{"MIA", "ATL"}, {"ATL", "MIA"}, {"ATL", "ATL"}} {
			h.answers(travellers[i], map[string]any{fmt.Sprintf("real_clubs == 2 && first_real_club == '%s' && last_real_club == '%s' ? 1 : 0", clubs[0], clubs[1]): 1})
		}
		for _, p := range []*office.Player{hitters[0], hitters[1], pitchers[0], spareHitters[0], sparePitchers[0], sparePitchers[1]} {
			p.EndYearWith("ATL")
		}
		h.Must(swapOf(spareHitters[0], hitters[2]))
		h.Must(swapOf(sparePitchers[0], pitchers[1]))
		h.is("a third pitcher", h.Refuses(h.clause, swapOf(sparePitchers[1], hitters[0])), h.a.Name+" may have two pitchers from one club")
		h.is("a sixth", h.Refuses(h.clause, swapOf(travellers[0], hitters[3])), h.a.Name+" may have five from one club")
		h.Must(swapOf(travellers[1], hitters[3]))
	})
}

func TestASixthSetOfHouseRulesOnRosters(t *testing.T) {
	underHouseRule(t, "B6-02", noPlayoffs, []int{2}, func(h house) {
		h.daily(24)
		hitters, pitchers := h.ups(h.a, isHitter), h.ups(h.a, isPitcher)
		for _, p := range slices.Concat(h.a.Roster, h.b.Roster) {
			h.Edit(p, func(c *card.Card) { c.Real.Batting.PA, c.Real.Pitching.Outs = 399, 359 })
		}
		ortega, enough, hurt, hurtLate, traded := hitters[0], hitters[1], hitters[2], hitters[3], h.b.Roster[0]
		for _, p := range []*office.Player{ortega, enough, hurt, hurtLate, traded} {
			h.realBatting(p, card.BattingTotals{PA: 525})
		}
		for _, p := range pitchers[:2] {
			h.Edit(p, func(c *card.Card) { c.Real.Pitching.Outs = 361 })
		}
		came := func(p *office.Player, times int16) (line office.Line) {
			line.Player, line.Batting.PA = p.ID, times
			return line
		}
		h.typeIn(h.a, came(ortega, 255), came(enough, 263), started(pitchers[0], 180), relieved(pitchers[1], 181))
		h.trade(h.downs(h.a, isHitter)[0], traded)
		h.hurt(ortega, 12)
		h.hurt(hurt, 20)
		h.games(h.a, 4)
		h.hurt(hurtLate, 30) // with 19 to play
		h.games(h.a, 18)
		held := slices.Clone(h.a.Roster)
		h.games(h.a, 1)
		gone := playersWho(held, func(p *office.Player) bool { return p.Team == nil })
		h.is("those released", gone, playersWho(held, func(p *office.Player) bool { return p == ortega || p == hurtLate || p == pitchers[0] }))
		h.newYear()
		h.startDraft()
		h.Must(&office.MakePick{Team: h.b.ID, Player: hurtLate.ID})
		h.Refuses(h.clause, &office.MakePick{Team: h.a.ID, Player: ortega.ID})
	})
	underHouseRule(t, "B6-04", twelveGames, []int{2}, func(h house) {
		for _, team := range h.Teams {
			h.letGo(team.Roster[35:]...)
		}
		h.daily(45)
		h.games(h.a, 1)
		ups := h.ups(h.a, isPitcher)
		lund, slow, third, brief, late := ups[0], ups[1], ups[2], ups[3], ups[4]
		list := func(p *office.Player) *office.Declare {
			return &office.Declare{Action: "list", Team: h.a.ID, Player: p.ID}
		}
		reinstate := func(p *office.Player, with office.Answers) *office.Declare {
			return &office.Declare{Action: "reinstate", Team: h.a.ID, Player: p.ID, With: with}
		}
		sign := func() *office.Sign { return &office.Sign{Team: h.a.ID, Players: playerIDs(h.FreeAgents()[0])} }
		cutting := office.Answers{"cut": string(brief.ID)}
		h.hurt(late, 20)
		h.games(h.a, 1)
		for p, games := range map[*office.Player]int{lund: 18, slow: 35, third: 15, brief: 14} {
			h.hurt(p, games)
		}
		h.Refuses(h.clause, list(late))
		h.Refuses(h.clause, list(brief))
		h.Refuses(h.clause, sign())
		h.Must(list(lund))
		h.Must(sign())
		h.Refuses(h.clause, sign())
		h.Must(list(slow))
		h.Must(sign())
		h.Refuses(h.clause, list(third))
		h.games(h.a, 29)
		h.Refuses(h.clause, reinstate(lund, cutting))
		h.Refuses(h.clause, &office.Move{Team: h.a.ID, Up: playerIDs(lund)})
		h.games(h.a, 3)
		h.is("his team after 32 games", lund.Team, h.a)
		h.Refuses(h.clause, reinstate(slow, cutting))
		h.games(h.a, 1)
		h.is("he is free after 33", lund.Team == nil, true)
		h.games(h.a, 4)
		h.Refuses(h.clause, reinstate(slow, nil))
		h.Must(reinstate(slow, cutting))
		h.games(h.a, 2)
		h.Must(&office.Move{Team: h.a.ID, Up: playerIDs(slow)})
		h.is("the man who was cut is free", brief.Team == nil, true)
		h.race.survives()
	})
	underHouseRule(t, "B6-04", twelveGames, []int{2}, func(h house) {
		for _, team := range h.Teams {
			h.letGo(team.Roster[35:]...)
		}
		h.daily(33)
		lund := h.ups(h.a, isPitcher)[8]
		h.hurt(lund, 18)
		h.Must(&office.Declare{Action: "list", Team: h.a.ID, Player: lund.ID})
		for range 29 {
			h.typeIn(h.a)
		}
		h.is("a flag in the thirtieth game", h.typeIn(h.a, relieved(lund, 3)), true)
		h.Must(&office.Declare{Action: "reinstate", Team: h.a.ID, Player: lund.ID})
		h.Must(&office.Move{Team: h.a.ID, Up: playerIDs(lund)})
		h.is("a flag in the next", h.typeIn(h.a, relieved(lund, 3)), false)
	})
	underHouseRule(t, "B6-06", noPlayoffs, []int{4}, func(h house) {
		h.race.ladder("DCBA").turnYear()
		h.startDraft()
		h.Force(&office.EndDraft{})
		h.race.open("AB CD")
		claim := func(p *office.Player, letter byte) *office.Claim {
			return &office.Claim{Team: h.race.club(letter).ID, Player: p.ID}
		}
		waive := func(from byte, claimants string) *office.Player {
			p := h.race.club(from).Roster[0]
			h.letGo(p)
			h.fails(claim(p, from), "can't claim him")
			h.Refuses(h.clause, &office.Sign{Team: h.b.ID, Players: playerIDs(p)})
			for _, letter := range []byte(claimants) {
				h.is("the claim is secret", h.Must(claim(p, letter)).Minute.Private, true)
			}
			h.pass(72*time.Hour - time.Minute)
			h.is("he is unowned with a minute to go", p.Team == nil, true)
			h.pass(time.Minute)
			return p
		}
		h.pass(8 * time.Hour)
		h.is("who gets Pike", h.race.letters(waive('A', "DB").Team), "B")
		h.Must(&office.Sign{Team: h.race.club('C').ID, Players: playerIDs(waive('A', ""))})
		h.is("who is first of the rest", h.race.letters(waive('A', "BDC").Team), "C")
		h.is("who is next", h.race.letters(waive('A', "BCD").Team), "D")
		h.is("who has kept the top", h.race.letters(waive('D', "BCA").Team), "A")
		h.race.wins("B D")
		h.newYear()
		for _, team := range h.Teams {
			h.is("a turn in the next year", teamCount(h.League, "waiver_turn", team) <= 4, true)
		}
	})
}

// catcherChanger brings one man in to catch whenever it may. When he must give that up, it moves him to first base or has him replaced.
type catcherChanger struct {
	game.Manager
	man   baseball.Player
	moves bool
}

func (m catcherChanger) Defend(v game.View) game.Move {
	side, move := v.State().Fielding(), game.Move{Kind: game.TakeField, Player: m.man, Position: baseball.Catcher}
	need, needed := v.Need(side)
	switch {
	case needed && m.moves && v.State().Fielder(need.Position) == m.man:
		move.Position = baseball.FirstBaseman
	case needed:
		return v.WayOn(side, need)
	case !v.Allows(side, move):
		return game.Move{Kind: game.Ready}
	}
	return move
}

func TestASixthSetOfHouseRulesOnCatchers(t *testing.T) {
	catches := func(p *office.Player) bool { return p.Card.Plays(baseball.Catcher) }
	catching := func(p *office.Player, outs int) office.Line {
		line := startingAt(p, baseball.Catcher)
		*line.FieldOuts.At(baseball.Catcher) = uint8(outs)
		return line
	}
	underHouseRule(t, "B6-03", twelveGames, []int{2}, func(h house) {
		h.daily(12)
		boone := h.ups(h.a, catches)[0]
		for _, outs := range []int{27, 27, 27, 27, 27, 24} {
			h.is("a flag to June 6", h.typeIn(h.a, catching(boone, outs)), false)
		}
		h.is("he may start at the table on June 7", mayCatch(h, boone), false)
		h.is("a flag as the DH", h.typeIn(h.a, startingAt(boone, baseball.DesignatedHitter)), false)
		h.is("he may start at the table on June 8", mayCatch(h, boone), true)
		h.is("a flag for a long game on June 8", h.typeIn(h.a, catching(boone, 45)), false)
		h.is("a flag on June 9", h.typeIn(h.a, catching(boone, 3)), true)
		for i, outs := range []int{36, 28} { // to make 162, and then 163
			substitute := catching(boone, outs)
			substitute.Started = false
			h.is("a flag for coming in", h.typeIn(h.a, substitute), i == 1)
		}
	})
	// At the table, a starter finishes the game and a substitute stops at 162.
	for _, c := range []struct {
		before, outs int
		moves        bool
	}{
		{before: 135, outs: 27},
		{before: 162, outs: 0},
		{before: 150, outs: 12},
		{before: 150, outs: 12, moves: true},
	} {
		underHouseRule(t, "B6-03", twelveGames, []int{2}, func(h house) {
			h.daily(3)
			boone := h.ups(h.a, catches)[0]
			h.typeIn(h.a, catching(boone, c.before))
			f := h.a.Next()
			day, err := h.Prepare(f, h.Now)
			h.is("what stops the game", err, nil)
			man := baseball.PlayerAt(baseball.Away, slices.Index(day.Players[baseball.Away], boone))
			computer := catcherChanger{manager.New(nil), man, c.moves}
			var g game.Game
			h.is("what stops the table", g.Start(&day.Setup, &game.Autopilot{Dice: h.Dice, Managers: [2]game.Manager{computer, computer}}), nil)
			h.is("what stops play", g.Play(), nil)
			h.Must(day.Report(&g, office.AtTable))
			h.answers(boone, map[string]any{"last(l in player.lines, l.outs_at_c, l.source == 'table')": c.outs})
			h.is("a flag", strings.Contains(fmt.Sprint(f.Flags()), h.clause), false)
			h.is("he ends at first base", g.Lineups[baseball.Away].Fielders[baseball.FirstBaseman] == man, c.moves)
		})
	}
}

func TestTheComputerKeepsAQuotaOnOutsAtAPosition(t *testing.T) {
	for _, then := range []string{"forbid", "forfeit"} {
		h := newHouse(t, `schedule: {games: 12}, quotas: {knees: {count: outs_at_c, per: game, max: 20, then: `+then+`}}`, 2)
		h.daily(2)
		f := h.a.Next()
		day, err := h.Prepare(f, h.Now)
		h.is("what stops the game", err, nil)
		var g game.Game
		computer := manager.New(nil)
		h.is("what stops the table", g.Start(&day.Setup, &game.Autopilot{Dice: h.Dice, Managers: [2]game.Manager{computer, computer}}), nil)
		h.is("what stops play", g.Play(), nil)
		h.Must(day.Report(&g, office.ByComputer))
		h.is("the flags", len(f.Flags()), 0)
		const lines = "l in team.lines"
		h.answers(nil, map[string]any{
			"most(" + lines + ", l.outs_at_c) in [18, 19, 20] ? 1 : 0":  1,
			"sum(" + lines + ", l.outs_at_c - l.outs_recorded)":         0,
			"sum(" + lines + ", l.outs_in_field - 8 * l.outs_recorded)": 0,
		})
		// A typed starter has the outs that nobody else is given.
		starter, sub := h.ups(h.a, isHitter)[0], office.Line{Player: h.ups(h.a, isHitter)[1].ID}
		*sub.FieldOuts.At(baseball.Catcher) = 7
		h.typeIn(h.a, startingAt(starter, baseball.Catcher), sub, started(h.ups(h.a, isPitcher)[4], 27))
		h.answers(starter, map[string]any{"last(l in player.lines, l.outs_at_c)": 20})
	}
}

func mayCatch(h house, p *office.Player) bool {
	live, man := staff{h.race, h.a}.atTheTable(p)
	h.is("what stops the table", live.Run(), nil)
	return live.View().MayStart(man, baseball.Catcher)
}

func TestASixthSetOfHouseRulesOnPicksAndMoney(t *testing.T) {
	for saves, due := range map[int]int{14: 4, 15: 2} {
		underHouseRule(t, "B6-05", twelveGames, []int{3}, func(h house) {
			h.race.open(strings.Repeat("AB ", 27))
			diaz, third := h.ups(h.b, isPitcher)[8], h.Teams[2]
			save := func(games int) {
				line := relieved(diaz, 3)
				line.Pitching.SV = 1
				for range games {
					h.typeIn(diaz.Team, line)
				}
			}
			pick := func(round int) office.Pick {
				return office.Pick{Year: 2028, Draft: "annual", Round: round, Team: h.a.ID}
			}
			promise := func(p *office.Player, reached, not int) *office.Offer {
				with := office.Answers{"statistic": "saves", "threshold": "15", "if_reached": pick(reached).Key(), "if_not": pick(not).Key()}
				terms := []office.Term{{Action: "pick_on_player_got", Player: p.ID, With: with}}
				return &office.Offer{From: h.a.ID, To: h.b.ID, Gives: office.Bundle{Terms: terms}, Gets: office.Bundle{Players: playerIDs(p)}}
			}
			save(11)
			h.agree(pickOffer(h.a, third, pick(3)))
			h.is("a promise of a pick that has gone", h.As(office.Host, promise(diaz, 2, 3)) == nil, false)
			both := promise(diaz, 2, 4)
			both.Gives.Picks = []office.Pick{pick(2)}
			h.Refuses(h.clause, both)
			h.agree(promise(diaz, 2, 4))
			h.Refuses(h.clause, promise(h.b.Roster[0], 4, 5))
			save(saves - 1)
			h.Refuses(h.clause, pickOffer(h.a, third, pick(2)))
			h.Refuses(h.clause, pickOffer(h.a, third, pick(4)))
			if save(1); saves < 15 {
				h.is("the holder while it is open", h.PickOwner(pick(due)), h.a)
				h.games(h.a, 2)
			}
			h.is("the holder of the pick that is due", h.PickOwner(pick(due)), h.b)
			h.is("a trade of the other", h.agree(pickOffer(h.a, third, pick(6-due))).State, office.Completed)
			h.race.survives()
		})
	}
	// A winter's trade is about the next season, and the player may be one that the team gives.
	underHouseRule(t, "B6-05", noPlayoffs, []int{3}, func(h house) {
		h.race.ladder("ABC")
		diaz, pick := playersWho(h.a.Roster, isPitcher)[0], func(round int) office.Pick {
			return office.Pick{Year: 2029, Draft: "annual", Round: round, Team: h.a.ID}
		}
		with := office.Answers{"statistic": "outs_recorded", "threshold": "3", "if_reached": pick(2).Key(), "if_not": pick(1).Key()}
		terms := []office.Term{{Action: "pick_on_player_given", Player: diaz.ID, With: with}}
		h.agree(&office.Offer{From: h.a.ID, To: h.b.ID, Gives: office.Bundle{Players: playerIDs(diaz), Terms: terms}})
		h.Refuses(h.clause, pickOffer(h.a, h.Teams[2], pick(1)))
		h.newYear()
		h.startDraft()
		h.Force(&office.EndDraft{})
		h.daily(3)
		h.Refuses(h.clause, pickOffer(h.a, h.Teams[2], pick(1)))
		h.typeIn(h.b, relieved(diaz, 3))
		h.is("the holders", h.race.letters(h.PickOwner(pick(1)), h.PickOwner(pick(2))), "AB")
	})
	// A are the Foxes and B the Owls. C lose a man at the Owls' price, and have a worse record.
	underHouseRule(t, "B6-07", noPlayoffs, []int{5}, func(h house) {
		h.race.open("AB BC CD DE AC AD BD")
		h.race.wins("A")
		newcomer := h.Teams[4].Roster[0]
		h.trade(h.b.Roster[9], newcomer)
		h.race.wins("B C D A A B")
		h.newYear()
		moves := func(p *office.Player, to byte, salary int) {
			h.letGo(p)
			h.Must(&office.Declare{Action: "contract", Team: h.race.club(to).ID, Player: p.ID, Amount: salary})
			h.is("his new team", p.Team, h.race.club(to))
		}
		moves(h.b.Roster[0], 'E', 10_000)
		moves(h.a.Roster[0], 'E', 8_000)
		moves(h.a.Roster[0], 'E', 12_000)
		moves(h.Teams[4].Roster[1], 'A', 9_000)
		moves(h.Teams[2].Roster[0], 'E', 10_000)
		moves(h.b.Roster[0], 'E', 7_999)
		moves(h.b.Roster[0], 'B', 20_000)
		moves(newcomer, 'E', 20_000)
		h.startDraft()
		h.is("the picks after the first five", h.race.picking(1)[5:], "ACB")
		h.is("the second round", len(h.race.picking(2)), 5)
		h.race.survives()
	})
	underHouseRule(t, "B6-10", "office: {playoffs: {qualify: [{top: 2}], best_of: 1}, drafts: {annual: {rounds: 1}}}", []int{9}, func(h house) {
		// A are the Kings, who make the playoffs with C, and B the Dukes.
		year := func(kings, dukes int) (gains []int) {
			for i, payroll := range []int{kings, dukes} {
				h.Must(&office.Count{Counter: "salary", Player: h.Teams[i].Roster[0].ID, To: &payroll})
			}
			for _, team := range h.Teams {
				h.Must(&office.Count{Counter: "bank", Team: team.ID, To: new(0)})
			}
			h.race.season("AB CD AE CF AG CH AI").favourites()
			for _, team := range h.Teams {
				gains = append(gains, teamCount(h.League, "bank", team))
			}
			h.newYear()
			h.startDraft()
			h.Force(&office.EndDraft{})
			return gains
		}
		h.is("the first year", year(110_000, 100_000), "[-2000 200 0 200 200 200 200 200 200]")
		h.is("the second", year(112_000, 105_000), "[-4200 -1000 0 800 800 800 800 800 800]")
		h.answers(nil, map[string]any{"league_bank": 600 + 400})
		h.is("the third", year(110_000, 100_000)[:2], "[-5000 700]")
		h.is("the fourth", year(110_000, 110_000)[:2], "[-5000 -2000]")
	})
}

func TestASixthSetOfHouseRulesOnTheRace(t *testing.T) {
	// Each word is a series against C, in which x is a loss in extra innings.
	underHouseRule(t, "B6-08", twelveGames, []int{3}, func(h house) {
		open, results := &office.OpenSeason{}, ""
		for i, season := range []string{"www www wwx wxl wxl lll", "wwl wwl wwl wwl ww wwll"} {
			for series := range strings.FieldsSeq(season) {
				for n := range series {
					open.Games = append(open.Games, office.Booking{Teams: [2]office.TeamID{h.Teams[i].ID, h.Teams[2].ID}, Day: len(open.Games), EndsSeries: n == len(series)-1})
				}
				results += series
			}
		}
		h.Force(open)
		for _, result := range results {
			report, innings := &office.Report{Fixture: h.Year().Next().ID}, map[rune]int{'w': 10, 'x': 10, 'l': 9}[result]
			sheets := &report.Result.Sheets
			sheets[0].Innings, sheets[1].Innings = make([]int, innings), make([]int, innings)
			winner := &sheets[map[rune]int{'x': 1, 'l': 1}[result]]
			winner.Runs, winner.Innings[innings-1] = 1, 1
			h.Must(report)
		}
		h.is("the points", []int{teamCount(h.League, "standing_points", h.a), teamCount(h.League, "standing_points", h.b)}, []int{25, 24})
		h.answers(nil, map[string]any{"team.wins": 10, "other.wins": 12, "other.place - team.place": 1})
	})
	choose := func(h house, action, pair string) *office.Declare {
		return &office.Declare{Action: action + "_opponent", Team: h.race.club(pair[0]).ID, Rival: h.race.club(pair[1]).ID}
	}
	const oneGame = "office: {playoffs: {best_of: 1}}"
	underHouseRule(t, "B6-09", oneGame, []int{9}, func(h house) {
		hireAll(h.League)
		h.race.ladder("ABCDEFGHI")
		h.pass(47 * time.Hour)
		for _, pair := range []string{"BE", "AD", "AI"} {
			h.Refuses(h.clause, choose(h, "first", pair))
		}
		h.Must(choose(h, "first", "AF"))
		h.Refuses(h.clause, choose(h, "first", "BF"))
		h.pass(24*time.Hour - time.Minute)
		h.Refuses(h.clause, choose(h, "first", "CG"))
		h.pass(time.Minute)
		h.Refuses(h.clause, choose(h, "first", "BE"))
		h.Must(choose(h, "first", "CG"))
		h.is("the first round", h.race.bracket(), "AF BH CG DE")
		h.race.wins("A H C E")
		h.pass(47 * time.Hour)
		h.Refuses(h.clause, choose(h, "second", "AC"))
		h.Refuses(h.clause, choose(h, "second", "CH"))
		h.Must(choose(h, "second", "AE"))
		h.pass(time.Hour)
		h.is("the bracket", h.race.bracket(), "AF BH CG DE | AE CH")
		h.race.favourites().survives()
	})
	underHouseRule(t, "B6-09", oneGame, []int{8}, func(h house) {
		hireAll(h.League)
		h.race.ladder("ABCDEFGH")
		for _, hours := range []time.Duration{48, 24, 23} {
			h.pass(hours * time.Hour)
		}
		h.is("the bracket with an hour to go", h.race.bracket(), "")
		h.pass(time.Hour)
		h.race.wins("H B C D")
		h.pass(47 * time.Hour)
		h.is("the first round", h.race.bracket(), "AH BG CF DE")
		h.pass(time.Hour)
		h.is("the bracket", h.race.bracket(), "AH BG CF DE | BH CD")
	})
}
