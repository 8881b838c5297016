package office_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/report"
	"groundrules/internal/scoring"
)

// daily opens a season in which the first two teams meet every day.
func (h house) daily(days int) {
	open := &office.OpenSeason{}
	for day := range days {
		open.Games = append(open.Games, office.Booking{Teams: [2]office.TeamID{h.a.ID, h.b.ID}, Day: day, EndsSeries: day%3 == 2})
	}
	h.Force(open)
}

func relieving(p *office.Player, batters int16) office.Line {
	return office.Line{Player: p.ID, Position: baseball.Pitcher, Pitching: scoring.Pitching{G: 1, BF: batters, Outs: 3}}
}

func TestMoreHouseRulesOnPlayingTime(t *testing.T) {
	underHouseRule(t, "B2-01", twelveGames, []int{2}, func(h house) {
		h.daily(20)
		p := h.ups(h.a, isHitter)[0]
		p.Share.Games[baseball.Shortstop], p.Share.Games[baseball.SecondBaseman] = 12, 100
		for start := 1; start <= 18; start++ {
			h.is("a flag at short", h.typeIn(h.a, startingAt(p, baseball.Shortstop)), start == 18)
		}
		h.is("a flag at second", h.typeIn(h.a, startingAt(p, baseball.SecondBaseman)), false)
	})
	underHouseRule(t, "B2-02", twelveGames, []int{2}, func(h house) {
		h.daily(8)
		p := h.ups(h.a, func(p *office.Player) bool { return p.Card.Role == card.Reliever })[0]
		for range 2 {
			h.typeIn(h.a, relieving(p, 9))
			h.games(h.a, 1)
		}
		fifth := h.Availability(p, nil).Relieve
		h.is("the fifth day", []any{fifth.Barred, fifth.Clause}, []any{true, h.clause})
		h.games(h.a, 1)
		h.is("barred on the sixth", h.Availability(p, nil).Relieve.Barred, false)
	})
	underHouseRule(t, "B2-10", twelveGames, []int{2}, func(h house) {
		h.daily(40)
		h.games(h.a, 19)
		men := h.ups(h.a, isHitter)
		list := func(p *office.Player, games int) *office.Declare {
			h.hurt(p, games)
			return &office.Declare{Action: "injured_list", Team: h.a.ID, Player: p.ID}
		}
		h.Refuses(h.clause, list(men[4], 7))
		for _, p := range men[:3] {
			h.Must(list(p, 8))
		}
		h.Refuses(h.clause, list(men[3], 8))
		back := &office.Move{Team: h.a.ID, Up: playerIDs(men[0])}
		h.games(h.a, 14)
		h.is("why, on day 34", h.Refuses(h.clause, back), men[0].Name+" is on the injured list until day 35")
		h.games(h.a, 1)
		h.Must(back)
		h.Must(&office.Sign{Team: h.a.ID, Players: playerIDs(h.FreeAgents()[:42-len(h.a.Roster)]...)})
		h.Refuses(h.clause, &office.Sign{Team: h.a.ID, Players: playerIDs(h.FreeAgents()[0])})
	})
}

func TestMoreHouseRulesOnRosters(t *testing.T) {
	underHouseRule(t, "B2-03", twelveGames, []int{4}, func(h house) {
		h.race.ladder("BCDA")
		h.newYear()
		h.race.open("AB AB")
		paid := func(p *office.Player, salary int) *office.Sign {
			h.Edit(p, func(c *card.Card) { c.Fields = map[string]int{"salary": salary} })
			return &office.Sign{Team: h.a.ID, Players: playerIDs(p)}
		}
		paid(h.ups(h.a, isHitter)[0], 100)
		h.Refuses(h.clause, paid(h.FreeAgents()[0], 14))
		h.Must(paid(h.FreeAgents()[0], 12))
	})
	underHouseRule(t, "B2-04", twelveGames, []int{2}, func(h house) {
		sendDownThrice := func(p *office.Player) {
			for range 3 {
				h.Must(&office.Move{Team: h.a.ID, Down: playerIDs(p)})
				h.Must(&office.Move{Team: h.a.ID, Up: playerIDs(p)})
			}
			h.Refuses(h.clause, &office.Move{Team: h.a.ID, Down: playerIDs(p)})
		}
		h.daily(3)
		h.games(h.a, 1)
		men := h.ups(h.a, isHitter)
		sendDownThrice(men[0])
		sendDownThrice(men[1])
		h.Must(&office.Release{Team: h.a.ID, Players: playerIDs(men[1])})
		h.newYear()
		h.daily(3)
		h.games(h.a, 1)
		sendDownThrice(men[0])
	})
	underHouseRule(t, "B2-07", twelveGames, []int{2}, func(h house) {
		h.race.season("AB")
		h.newYear()
		h.PlayTo(office.Season)
		taken := map[int]*office.Player{}
		for _, made := range h.Draft(2028, "draft").Selections {
			if made.Owner == h.a {
				taken[made.Pick.Round] = made.Player
			}
		}
		h.newYear()
		keeping := func(kept ...*office.Player) *office.DeclareCuts {
			return &office.DeclareCuts{Team: h.a.ID, Cut: playerIDs(playersWho(h.a.Roster, func(p *office.Player) bool { return !slices.Contains(kept, p) })...)}
		}
		h.Refuses(h.clause, keeping(taken[2]))
		h.Refuses(h.clause, keeping(taken[7], taken[8], taken[9], taken[10], taken[11], taken[12]))
		cuts := keeping(taken[7])
		h.Must(cuts)
		h.is("the cost", cuts.Forfeits, []office.Pick{{Year: 2029, Draft: "draft", Round: 5, Team: h.a.ID}})
	})
	underHouseRule(t, "B2-08", twelveGames, []int{6}, func(h house) {
		managers := hireAll(h.League)
		h.race.open("AB AC AD AE AF BC BD BE BF CD CE CF DE DF EF")
		late := h.Teams[3].ID
		for month := time.April; month <= time.June; month++ {
			h.PassTo(noonOn(month, 20))
			for i, team := range h.Teams {
				if team.ID != late {
					mustAs(h.League, managers[i], &office.SetPlan{Team: team.ID, Plan: office.Plan{Stealing: 1}})
				}
			}
		}
		h.PassTo(noonOn(time.July, 2))
		h.is("misses and warnings", []int{len(h.Year().Misses), len(entriesOfKind(h.League, "announce"))}, []int{3, 1})
		h.untilPeriod(office.Winter)
		for _, l := range []*office.League{h.League.League, h.Reopen()} {
			place := func(round int) int {
				return 1 + slices.IndexFunc(l.Round(l.Draft(2028, "annual"), round), func(p office.Pick) bool { return p.Team == late })
			}
			h.is("its places in three rounds", []int{place(1), place(2), place(3)}, []int{3, 5, 3})
		}
	})
	underHouseRule(t, "B2-09", twelveGames, []int{12}, func(h house) {
		hireAll(h.League)
		for objections, stands := range map[int]bool{3: true, 4: false} {
			p := h.a.Roster[0]
			h.trade(p, h.b.Roster[0])
			m := h.OpenMotions()[0]
			for i, voter := range m.Voters[:10] {
				mustAs(h.League, voter, &office.Ballot{Motion: m.No, Choice: map[bool]office.Choice{true: office.No, false: office.Yes}[i < objections]})
			}
			h.PassTo(h.Now.Add(47 * time.Hour))
			h.is("his team after 47 hours", p.Team, h.a)
			h.PassTo(h.Now.Add(time.Hour))
			h.is("voters, and whether he moved", []any{len(m.Voters), p.Team == h.b}, []any{10, stands})
		}
	})
}

func TestMoreHouseRulesOnTheRace(t *testing.T) {
	for second, final := range map[string]string{"BA BA BA CA CA CD AC": "AB", "AB AB BD BD CD DC": "AC"} {
		underHouseRule(t, "B2-05", twelveGames, []int{4}, func(h house) {
			open := &office.OpenSeason{}
			for i, half := range []string{"AB CB CB CD CD DC", second} {
				for _, game := range strings.Fields(half) {
					teams := [2]office.TeamID{h.race.club(game[0]).ID, h.race.club(game[1]).ID}
					open.Games = append(open.Games, office.Booking{Teams: teams, Day: len(open.Games), Phase: []string{"first half", "second half"}[i]})
				}
			}
			h.Force(open)
			for _, f := range slices.Clone(h.Year().Fixtures) {
				h.race.give(f, f.Teams[0])
			}
			h.is("the final", h.race.bracket(), final)
			tables, _ := report.Standings.Run(report.Query{League: h.League.League, Year: h.Year()})
			h.is("the first half's table", []string{tables[1].Title, tables[1].Rows[0][0].Text, tables[1].Rows[0][1].Text}, []string{"First half", h.a.Name, "1"})
		})
	}
	for wins, bracket := range map[string]string{"B": "BC | AB", "C": "BC", "CC": "BC | AC", "CB": "BC | AB"} {
		underHouseRule(t, "B2-06", twelveGames, []int{4}, func(h house) {
			h.race.ladder("ABCD").wins(wins)
			h.is("the bracket after "+wins, h.race.bracket(), bracket)
			for _, f := range h.Year().Rounds[0].Series[0].Fixtures {
				h.is("the host", f.Teams[1], h.b)
			}
		})
	}
}
