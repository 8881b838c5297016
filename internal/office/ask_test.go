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
