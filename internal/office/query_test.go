package office_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"groundrules/internal/formula"
	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
	"groundrules/internal/rules"
)

// written makes formulas into parts of a rule file.
func written(t *testing.T, formulas []string) []*rules.Node {
	t.Helper()
	list, err := json.Marshal(formulas)
	if err != nil {
		t.Fatal(err)
	}
	charter, err := (&officetest.Shelf{}).Rules(raceUnder("examples: " + string(list)))
	if err != nil {
		t.Fatal(err)
	}
	clauses := charter.Game.Book.Clauses
	return clauses[len(clauses)-1].OfficeExamples
}

// answers holds formulas to their values, for the first team, against the second, about a player.
func (h house) answers(p *office.Player, wants map[string]any) {
	h.T.Helper()
	formulas := slices.Sorted(maps.Keys(wants))
	for i, n := range written(h.T.(*testing.T), formulas) {
		if got, err := h.Ask(n, h.Now, h.a, h.b, p); err != nil || got != fmt.Sprint(wants[formulas[i]]) {
			h.T.Errorf("%s is %s (%v), want %v", formulas[i], got, err, wants[formulas[i]])
		}
	}
}

func newHouse(t *testing.T, section string, divisions ...int) house {
	l := officetest.New(t, raceUnder(section), divisions...)
	return house{dealing{l, l.Teams[0], l.Teams[1]}, race{l}, "R-1"}
}

func TestQueriesAnswerFromGamesAndLines(t *testing.T) {
	h := newHouse(t, `schedule: {games: 12}, define: {road_wins: "count(g in team.games, g.won && !g.at_home)", worked: "sum(l in player.lines, l.outs_recorded)"}`, 3)
	h.race.open("AB AB BA AC AC CA BC AB")
	p, c := h.ups(h.a, isPitcher)[0], h.Teams[2]
	h.typeIn(h.a, started(p, 15))
	h.race.wins("B")
	h.typeIn(h.a, relieved(p, 3))
	h.typeIn(h.a, relieved(p, 6))
	h.typeIn(h.a, started(p, 20))
	h.answers(p, map[string]any{
		"count(g in team.games)": 5, "count(g in team.schedule, !g.played)": 2, "count(g in league.schedule)": 8,
		"count(g in team.games, g.other == other && g.won)": 2, "count(g in other.games, g.lost)": 2, "road_wins": 3, "other.road_wins": 0,
		"streak(g in team.games, g.won)": 3, "longest(g in team.games, g.won, g.other == other)": 1, "distinct(g in team.games, g.other)": 2,
		"last(g in team.games, g.other)": c.Name, "first(g in team.games, g.source)": "typed", "first(g in team.games, g.source, g.lost)": "forfeit",
		"first(g in team.games, g.other, g.margin > 5)": "nobody", "sum(g in team.games, g.runs_for)": 4, "all(g in team.games, g.won, g.at_home)": true,
		"player.team == team": true, "player.team.wins": 4, "count(g in player.team.games)": 5, "last(g in team.games, g.other).number": 3,
		"sum(l in player.lines, count(o in l.game.lines))": 4, "sum(l in player.lines, count(o in l.game.other_lines))": 0,
		"first(l in player.lines, l.game.host.number)": 2, "first(l in player.lines, count(g in l.series.games))": 2,
		"sum(g in team.games, g.starter.outs_recorded)": 35, "sum(g in other.games, g.other_starter.team.number)": 1,
		"last(g in team.games, g.starter) == player": true, "most(k in other.picks, k.first_team.number)": 2, "last(l in player.lines, l.game.other.losses)": 2,
		"worked": 44, "most(l in player.lines, l.outs_recorded)": 20, "least(l in player.lines, l.outs_recorded, l.started)": 15,
		"median(l in player.lines, l.outs_recorded)": 10, "median(l in last(3, player.lines), l.outs_recorded)": 6, "median(l in player.lines, l.saves, l.saves > 0)": 0,
		"statistic(l in player.lines, 'outs_recorded', l.started)": 35, "statistic(l in team.lines, 'games')": 4,
		"average(l in player.lines, l.outs_recorded)": 11, "sum(l in last(2, player.lines, l.relieved), l.outs_recorded)": 9,
		"sum(l in first(2, player.lines), l.outs_recorded)": 18, "least(l in top(2, player.lines, l.outs_recorded), l.outs_recorded)": 15,
		"sum(l in player.lines, l.outs_recorded, l.days_ago <= 2)": 26, "first(l in player.lines, l.games_ago)": 5,
		"first(q in top(1, players, q.worked), q)": p.Name, "roster(count(l in player.lines) > 0 && player == mover)": 1,
		"count(g in team.games, any(l in g.lines, l.player == player && l.started))": 2, "count(g in other.games, any(l in g.other_lines))": 2,
		"count(g in team.games, any(q in g.used, q.outs_recorded > 5))": 3, "sum(l in league.lines, l.outs_recorded)": 44,
		"count(t in teams, t.road_wins < road_wins)": 2, "sum(g in team.games, count(k in g.other.games, k.won))": 3,
		"count(s in team.series, s.won)": 2, "count(s in team.series, s.over)": 3, "most(s in team.series, count(g in s.games))": 2,
		"count(d in 1..6, any(l in player.lines, l.day == d))": 4, "team == '" + string(h.a.ID) + "' && other != ''": true,
	})
}

func TestQueriesAnswerFromDealsAndTheLedger(t *testing.T) {
	h := newHouse(t, "schedule: {games: 12}, actions: {taunt: {of: rival, amount: Volume}}", 3)
	h.daily(6)
	voter := h.Hire(h.a)
	h.Hire(h.b)
	up, down, sold, cut := h.downs(h.a, isHitter)[0], h.ups(h.a, isHitter)[0], h.downs(h.a, isHitter)[1], h.downs(h.a, isHitter)[2]
	h.games(h.a, 1)
	h.Must(swapOf(up, down))
	h.hurt(up, 4)
	h.games(h.a, 2)
	offer := offerOf(sold, h.downs(h.b, isHitter)[0])
	offer.Gets.Picks = []office.Pick{{Year: 2028, Round: 2, Team: h.b.ID}}
	h.agree(offer)
	h.Must(&office.Release{Team: h.a.ID, Players: playerIDs(cut)})
	h.Must(&office.Declare{Action: "taunt", Team: h.a.ID, Rival: h.b.ID, Amount: 7})
	h.Must(&office.Motion{Question: "Lunch?"})
	h.is("the ballot", h.As(voter, &office.Ballot{Motion: 1, Choice: office.Yes}), nil)
	h.PassTo(h.Now.Add(24 * time.Hour))
	h.answers(up, map[string]any{
		"last(m in team.moves, m.day)": 2, "last(m in team.moves, m.days_ago)": 2, "count(m in team.moves)": 2, "first(m in team.moves, m.player, m.down)": down.Name, "last(m in player.moves, m.games_ago, m.up)": 2,
		"sum(i in team.injuries, i.length)": 4, "count(i in player.injuries)": 1, "count(i in player.suspensions)": 0,
		"count(t in team.trades, t.other == other)": 1, "first(t in team.trades, first(p in t.leaving, p))": sold.Name,
		"sum(t in team.trades, sum(k in t.picks_in, k.round))": 2, "sum(t in other.trades, count(k in t.picks_out))": 1,
		"first(k in team.picks, k.year, k.first_team == other)": 2028, "count(k in other.picks, k.round == 2 && k.year == 2028)": 0,
		"first(d in team.departures, d.player, d.released)": cut.Name, "first(d in team.departures, d.other, d.how == 'trade')": h.b.Name,
		"last(d in team.departures, d.real_days_ago)": 1, "last(d in team.departures, d.hours_ago)": 24, "last(a in other.arrivals, a.player)": sold.Name,
		"sum(d in team.declarations, d.amount, d.name == 'taunt' && d.other == other)": 7, "sum(e in team.entries, e.amount, e.kind == 'declare')": 7,
		"first(e in other.entries, e.players_count, e.kind == 'release')": 0, "last(e in league.entries, e.by, e.kind == 'ballot')": h.a.Name,
		"first(v in league.votes, v.yes)": 1, "first(b in other.ballots, b.choice)": "none", "first(v in league.votes, count(b in v.ballots))": 2,
	})
}

// intoSecondSeason is a league that the computer has run into its second season.
func intoSecondSeason(t *testing.T) house {
	h := newHouse(t, "schedule: {games: 12}, actions: {taunt: {of: rival_player}}", 4)
	h.Must(&office.PastYear{Year: 2026, Teams: []office.PastRecord{{Team: h.a.ID, Wins: 9, Losses: 3, Ending: office.WonTitle}}})
	h.PlayTo(office.Winter)
	h.PlayTo(office.Season)
	h.PlayUntil(func(*office.League) bool { return h.a.GamesPlayed() == 6 })
	return h
}

func TestQueriesAgreeWithTheFactsThatTheOfficeKeeps(t *testing.T) {
	h := intoSecondSeason(t)
	wants := map[string]any{"count(y in team.seasons)": 3, "first(y in team.seasons, y.wins)": 9}
	for _, claim := range []string{
		"all(t in teams, t.wins == count(g in t.games, g.won) && t.runs_against == sum(g in t.games, g.runs_against))",
		"all(t in teams, t.last_year_wins == count(g in t.all_games, g.won && g.regular && g.year == year - 1))",
		"all(t in teams, t.last_year_wins == sum(y in t.seasons, count(g in y.games, g.won && g.regular), y.year == year - 1))",
		"all(t in teams, t.streak == streak(g in t.games, g.won) - streak(g in t.games, g.lost))",
		"all(t in teams, t.titles == count(y in t.seasons, y.champion))",
		"all(g in league.games, g.runs_for == sum(i in g.innings, i.runs_for) && g.runs_against == sum(l in g.other_lines, l.runs_scored))",
		"all(p in players, p.season_home_runs == sum(l in p.lines, l.home_runs))",
		"all(p in players, p.career_at_bats == sum(l in p.all_lines, l.at_bats, l.period == 'season'))",
		"all(p in players, p.career_at_bats == sum(y in p.seasons, y.season_at_bats))",
		"all(p in players, p.former_real_at_bats == sum(y in p.seasons, y.real_at_bats, y.year < year))",
		"all(p in players, p.drafted_round == last(k in p.all_picks, k.round)) && any(p in players, p.drafted_round > 0)",
	} {
		wants[claim] = true
	}
	h.answers(nil, wants)
}

func TestEveryFactCanBeAskedOfEveryRecord(t *testing.T) {
	h := intoSecondSeason(t)
	p := h.ups(h.a, isHitter)[0]
	h.Hire(h.a)
	h.Must(&office.Motion{Question: "Lunch?"})
	h.Must(&office.Declare{Action: "taunt", Team: h.b.ID, Player: p.ID})
	h.Force(swapOf(h.downs(h.a, isHitter)[0], h.ups(h.a, isHitter)[1]))
	h.trade(h.downs(h.a, isHitter)[0], h.downs(h.b, isHitter)[0])
	h.hurt(p, 2)
	var seen, formulas []string
	for _, c := range office.Vocabulary().Collections {
		if slices.Contains(seen, c.Of.Name+c.Owners[len(c.Owners)-1]) || slices.ContainsFunc(office.Vocabulary().Collections, func(all formula.Collection) bool { return all.Name == "all_"+c.Name }) {
			continue
		}
		seen = append(seen, c.Of.Name+c.Owners[len(c.Owners)-1])
		whole := strings.TrimPrefix(c.Owners[len(c.Owners)-1]+"."+c.Name, ".")
		for _, fact := range office.Vocabulary().Facts {
			formulas = append(formulas, fmt.Sprintf("distinct(x in first(3, %s), x.%s)", whole, fact.Name[strings.Index(fact.Name, ".")+1:]))
			if strings.HasPrefix(fact.Name, "other.") {
				formulas = append(formulas, fmt.Sprintf("distinct(x in first(3, %s), x.%s)", whole, fact.Name))
			}
		}
	}
	answered := 0
	for some := range slices.Chunk(formulas, 5000) {
		for _, n := range written(t, some) {
			if _, err := h.Ask(n, h.Now, h.a, h.b, p); err == nil {
				answered++
			}
		}
	}
	if answered < 5000 || len(h.Snags) > 0 {
		t.Errorf("%d were answered; snags: %v", answered, h.Snags)
	}
}

func TestAMistakeInAQueryHasAPlaceAndAFix(t *testing.T) {
	for source, want := range map[string]string{
		"any(g in team.gmaes)":            `:2:69: there is no collection "gmaes"; did you mean games?`,
		"any(g in games)":                 "write team.games or series.games or league.games",
		"any(g in team.games, g.wno)":     `:2:78: a game has no fact "wno"; did you mean won?`,
		"any(p in roster, pitches)":       "this never mentions p",
		"any(team in teams, team.wins)":   "team already stands for something",
		"any(team.games, won)":            "write any(x in collection, condition)",
		"sum(g in team.games) > 0":        "write sum(x in collection, value, condition)",
		"any(g in team.games, g.margin)":  "compare it with something",
		"any(l in player.lines, l)":       "l is a line; name one of its facts",
		"any(g in last(team.games))":      "last(n, collection, condition)",
		"any(t in teams, t > team)":       "has no order",
		"any(t in teams, t == player)":    "is a player, but a team is needed",
		"cuont(t in teams) > 0":           "did you mean count?",
		"entry.kind == 'sing'":            "did you mean sign?",
		"any(t in teams, t.roster(hits))": "write this as a query",
		"any(a in 1..2, any(b in 1..a, any(c in 1..b, any(d in 1..c, any(e in 1..d)))))": "nested 4 deep",
	} {
		if _, err := (&officetest.Shelf{}).Rules(raceUnder(`limits: [{at: play, if: "` + source + `"}]`)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %s", source, err, want)
		}
	}
}

func TestAQueryThatWouldGoOnTooLongIsStopped(t *testing.T) {
	h := newHouse(t, "schedule: {games: 12}", 2)
	h.answers(nil, map[string]any{"any(a in players, any(b in players, any(c in players, a == b && b != c && c == a)))": false})
	h.is("the snags", strings.Contains(fmt.Sprint(h.Snags), "stopped after"), true)
}
