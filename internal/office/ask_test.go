package office_test

import (
	"strings"
	"testing"

	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

func TestTheManualsOfferSheetsAndBallotsRun(t *testing.T) {
	d := newDealing(t, "extends: advanced\nclauses:\n- {id: H-1, office: {schedule: {games: 4}, playoffs: {best_of: 1, qualify: [{top: 2}]}}}\n"+
		manualClauses(t, "hooks.md", "HL-38", "HL-39"), 3)
	h := house{d, race{d.League}, "HL-38"}
	pick := func(round int) office.Pick {
		return office.Pick{Year: 2028, Draft: "annual", Round: round, Team: d.a.ID}
	}
	sheet := func(p *office.Player, salary string, round int) *office.Declare {
		return &office.Declare{Action: "offer_sheet", Team: d.a.ID, Player: p.ID, With: office.Answers{"salary": salary, "price": pick(round).Key()}}
	}
	lost, kept := d.b.Roster[0], d.b.Roster[1]
	h.is("a salary of 0", d.Refuses(h.clause, sheet(lost, "0", 1)), "Salary must be at least 1")
	d.Refuses(h.clause, sheet(lost, "50", 4))
	h.is("the minute", strings.HasSuffix(d.Must(sheet(lost, "50", 2)).Minute.Text, "(Salary: 50; Pick to give: "+pick(2).String()+")."), true)
	d.Must(sheet(kept, "30", 3))
	d.Must(&office.Declare{Action: "match", Team: d.b.ID, Player: kept.ID})
	h.race.survives()
	d.PassTo(d.Now.AddDate(0, 0, 3))
	h.is("who has what", []any{lost.Team, kept.Team, d.PickOwner(pick(2)), d.PickOwner(pick(3))}, []any{d.a, d.b, d.b, d.a})
	h.answers(kept, map[string]any{"pay": 30, "pot": 8, "last(x in team.declarations, x.price)": pick(3), "first(x in team.declarations, x.price.team)": d.b.Name})

	d.Hire(d.a)
	d.Hire(d.b)
	h.untilPeriod(office.Playoffs)
	d.Must(&office.Declare{Action: "ballot", Team: d.a.ID, With: office.Answers{"first": kept.Name, "second": string(lost.ID)}})
	d.Must(&office.Declare{Action: "ballot", Team: d.b.ID, With: office.Answers{"first": string(lost.ID)}})
	h.untilPeriod(office.Winter)
	h.is("the award", entriesOfKind(d.League, "announce")[0].Minute.Text, lost.Name+" is the most valuable, with 8 points")
	h.answers(nil, map[string]any{"pot": 0, "sum(t in teams, t.bank)": 8, "last(x in league.declarations, x.first.team.number, x.team.computer)": 3})
	h.race.survives()
}

func TestAnAnswerMustBeOneThatWasAskedFor(t *testing.T) {
	d := newDealing(t, raceUnder(`actions: {plan: {asks: {sort: {options: [club, mutual]}, n: {optional: true}, day: {of: game, optional: true}, foe: {of: rival, optional: true}},
      then: {each: action.day, say: "{action.sort == 'mutual'} {game == action.day} {action.foe} {action.day.played}"}}}`), 3)
	plan := func(with office.Answers) *office.Declare {
		return &office.Declare{Action: "plan", Team: d.a.ID, With: with}
	}
	for want, with := range map[string]office.Answers{
		"Sort is missing":          nil,
		"not one of the choices":   {"sort": "player"},
		"N is a whole number":      {"sort": "club", "n": "2.5"},
		`doesn't ask for "salary"`: {"sort": "club", "salary": "2"},
		"choices for Foe":          {"sort": "club", "foe": string(d.a.ID)},
	} {
		if err := d.As(office.Host, plan(with)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gave %v, want %q", with, err, want)
		}
	}
	games := d.Charter.Actions()[0].Asks[2].Options(d.League.League, d.a, nil)
	d.Must(plan(office.Answers{"sort": "Mutual", "day": games[1].Value, "foe": string(d.b.ID)}))
	race{d.League}.is("what the hook read", entriesOfKind(d.League, "announce")[0].Minute.Text, "true true "+d.b.Name+" false")
}

func TestAMistakeInWhatIsAskedForOrCountedIsNamed(t *testing.T) {
	for keys, want := range map[string]string{
		"office: {actions: {a: {asks: {amount: {}}}}}":                                                  "action.amount is already a fact",
		"office: {actions: {a: {asks: {player: {of: player}}}}}":                                        "has its own player",
		"office: {actions: {a: {asks: {x: {of: pick}}}, b: {asks: {x: {}}}}}":                           "is a pick elsewhere",
		"office: {actions: {a: {asks: {x: {of: pik}}}}}":                                                "did you mean pick",
		"office: {actions: {a: {asks: {x: {of: pick, max: 3}}}}}":                                       "are for a number",
		"office: {actions: {a: {asks: {x: {of: pick, list: 61}}}}}":                                     "from 1 to 60",
		"office: {actions: {a: {asks: {x: {}}}}, hooks: [{at: new_year, declare: a, with: {y: 1}}]}":    "that a asks for",
		"office: {actions: {a: {asks: {x: {}}}}, hooks: [{at: new_year, declare: a, with: {x: team}}]}": "number",
		"office: {counters: {pot: {of: league}}, hooks: [{at: new_year, count: team.pot}]}":             "is the league's",
		"counters: {pot: {of: league}}":                                                                 "someone to count for",
	} {
		if _, err := (&officetest.Shelf{}).Rules("extends: advanced\nclauses: [{id: T-1, " + keys + "}]"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", keys, err, want)
		}
	}
}

func TestAnAskCanBeAList(t *testing.T) {
	h := newHouse(t, `counters: {votes: {}}, actions: {
      ballot: {asks: {best: {of: any_player, list: 3}}, if: "all(i in action.listed, i.player.hits)", then: {each: action.listed, count: votes, add: 4 - item.place}},
      rank: {asks: {foe: {of: rival, list: 2}}}, shield: {asks: {kept: {of: pick, list: 2}}}}`, 3)
	hitters, pitcher := playersWho(h.b.Roster, isHitter), playersWho(h.b.Roster, isPitcher)[0]
	declare := func(action string, with office.Answers) *office.Declare {
		return &office.Declare{Action: action, Team: h.a.ID, With: with}
	}
	ballot := func(first, third *office.Player) *office.Declare {
		return declare("ballot", office.Answers{"best_1": string(first.ID), "best_3": string(third.ID)})
	}
	h.fails(declare("ballot", nil), "Best 1 is missing")
	h.fails(ballot(hitters[0], hitters[0]), "is listed twice")
	h.Refuses(h.clause, ballot(hitters[0], pitcher))
	h.Must(ballot(hitters[0], hitters[1]))
	h.Must(declare("rank", office.Answers{"foe_1": string(h.Teams[2].ID), "foe_2": string(h.b.ID)}))
	pick := h.PicksOf(h.a, h.NextDraftYear())[1]
	h.Must(declare("shield", office.Answers{"kept_1": pick.Key()}))
	h.answers(hitters[1], map[string]any{
		"votes": 2, "sum(d in league.declarations, sum(i in d.listed, i.place, i.player == player))": 2,
		"sum(d in team.declarations, first(i in d.listed, i.team.number), d.name == 'rank')": 3,
		"last(d in team.declarations, first(i in d.listed, i.pick))":                         pick,
	})
	h.race.survives()
}

func TestARateCanBeAskedForByName(t *testing.T) {
	h := newHouse(t, `schedule: {games: 12}, actions: {bet: {of: player, asks: {figure: {of: statistic}}, then: {wait: {games: 2}, say: "{action.figure} {statistic(l in player.lines, action.figure)}"}}}`, 2)
	h.daily(4)
	p := h.ups(h.a, isHitter)[0]
	h.Must(&office.Declare{Action: "bet", Team: h.a.ID, Player: p.ID, With: office.Answers{"figure": "average"}})
	for _, atBats := range []int16{1, 5} {
		h.answers(p, map[string]any{"last(d in team.declarations, d.settled)": false})
		line := office.Line{Player: p.ID}
		line.Batting.PA, line.Batting.AB, line.Batting.H = atBats, atBats, 1
		h.typeIn(h.a, line)
	}
	h.answers(p, map[string]any{"last(d in team.declarations, d.settled)": true})
	h.is("what is said", entriesOfKind(h.League, "announce")[0].Minute.Text, "average 333")
	for formula, want := range map[string]string{"statistic(l in player.lines, 'savs')": "no statistic", "statistic(t in teams, 'saves')": "from lines"} {
		_, err := h.Ask(written(t, []string{formula})[0], h.Now, h.a, h.b, p)
		h.is(formula+" is refused", err != nil && strings.Contains(err.Error(), want), true)
	}
}

func TestAHookThatTriesToSignHeedsTheLimits(t *testing.T) {
	h := newHouse(t, `limits: [{at: sign, who: pitches}], actions: {court: {of: free_agent, then: {try: sign}}}`, 2)
	hitter, pitcher := playersWho(h.FreeAgents(), isHitter)[0], playersWho(h.FreeAgents(), isPitcher)[0]
	for _, p := range []*office.Player{hitter, pitcher} {
		h.Must(&office.Declare{Action: "court", Team: h.a.ID, Player: p.ID})
	}
	h.is("who is signed", []bool{hitter.Team == h.a, pitcher.Team == h.a}, []bool{true, false})
}

func TestGamesMissedHurtFollowAManThroughForfeitsAndTrades(t *testing.T) {
	h := newHouse(t, `schedule: {games: 12}, counters: {sat: {}}, hooks: [{at: game_start, each: roster, who: injured, count: sat}]`, 2)
	h.daily(8)
	p := h.downs(h.a, isHitter)[0]
	h.games(h.a, 1)
	h.hurt(p, 4)
	h.typeIn(h.a)
	h.Force(&office.ForfeitGame{Fixture: h.a.Next().ID, Team: h.b.ID})
	h.answers(p, map[string]any{"games_missed_hurt": 2, "sat": 2})
	h.trade(p, h.downs(h.b, isHitter)[0])
	h.games(h.a, 4)
	h.answers(p, map[string]any{"games_missed_hurt": 4, "sat": 4})
}
