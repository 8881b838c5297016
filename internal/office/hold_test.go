package office_test

import (
	"errors"
	"testing"
	"time"

	"groundrules/internal/office"
)

func TestAnActWaitsWhileTheRulesHoldIt(t *testing.T) {
	h := newHouse(t, `set: {entry.held: "entry.kind == 'release' && entry.hours_ago < 24"}`, 2)
	own, rival := h.Hire(h.a), h.Hire(h.b)
	release := func(p *office.Player) int {
		mustAs(h.League, own, &office.Release{Team: h.a.ID, Players: playerIDs(p)})
		return len(h.Ledger)
	}
	goes, stays, traded, early := h.a.Roster[0], h.a.Roster[1], h.a.Roster[2], h.a.Roster[3]
	h.is("a rival's try", errors.Is(h.As(rival, &office.Release{Team: h.a.ID, Players: playerIDs(goes)}), office.ErrNotYours), true)
	release(goes)
	release(traded)
	h.Must(&office.EndHold{Entry: release(early)})
	h.is("the commissioner lets one through", early.Team == nil, true)

	no := release(stays)
	h.is("he hurries his own", h.As(own, &office.EndHold{Entry: no}), office.ErrNotYours)
	h.is("a rival drops it", h.As(rival, &office.EndHold{Entry: no, Drop: true}), office.ErrNotYours)
	mustAs(h.League, own, &office.EndHold{Entry: no, Drop: true})
	h.fails(&office.EndHold{Entry: no}, "not an act that is waiting")

	h.Force(&office.Transfer{Player: traded.ID, To: h.b.ID})
	h.pass(24*time.Hour - time.Minute)
	h.is("his team with a minute to go", goes.Team, h.a)
	h.is("what waits when the league is reopened", len(h.Reopen().Held()), 2)
	h.pass(time.Minute)
	h.is("he is released", goes.Team == nil, true)
	h.is("the others' teams", h.race.letters(stays.Team, traded.Team), "AB")
	h.race.minuted("lapses")
	h.answers(nil, map[string]any{"count(e in team.entries, e.kind == 'release' && e.by == team)": 2})
	h.is("what is left, and the snags", len(h.Held())+len(h.Snags), 0)
	h.race.survives()
}

func TestAMotionCanWaitForASecond(t *testing.T) {
	h := newHouse(t, `
    set: {entry.held: "entry.kind == 'motion' && !any(d in league.declarations, d.name == 'second' && d.amount == entry.number && d.team != entry.by)"},
    actions: {second: {amount: Entry}},
    hooks: [{at: entry, when: "entry.kind == 'hold' && act.of == 'motion'", remember: {motion: entry.number}, wait: {hours: 72},
      try: {end_hold: {entry: remembered.motion, drop: true}}}]`, 3)
	managers := hireAll(h.League)
	move := func() int {
		mustAs(h.League, managers[0], &office.Motion{Question: "Shall we?"})
		return h.Held()[0].Entry.No
	}
	move()
	h.pass(72 * time.Hour)
	h.is("the motions, open or waiting, with no second", len(h.Motions)+len(h.Held()), 0)
	no := move()
	mustAs(h.League, managers[0], &office.Declare{Action: "second", Team: h.a.ID, Amount: no})
	h.is("those open on his own second", len(h.Motions), 0)
	mustAs(h.League, managers[1], &office.Declare{Action: "second", Team: h.b.ID, Amount: no})
	h.is("who called the vote", h.OpenMotions()[0].Entry.By, managers[0])
}

func TestAPlanIsFollowedOnceTheRulesSay(t *testing.T) {
	for applies, want := range map[string]string{
		"!any(g in series.games, g.number < entry.number)": "[1 2 1]",
		"entry.real_days_ago >= 2":                         "[1 1 2]",
	} {
		h := newHouse(t, `set: {plan.applies: "`+applies+`"}`, 2)
		h.book("AB 1 2", "AB 4")
		h.Must(&office.SetPlan{Team: h.a.ID, Plan: office.Plan{Hook: 1}})
		h.pass(48 * time.Hour)
		h.typeIn(h.a)
		h.Must(&office.SetPlan{Team: h.a.ID, Plan: office.Plan{Hook: 2}})
		hook := func(game, days int) int { return h.PlanFor(h.a, h.a.Fixtures[game], h.Now.AddDate(0, 0, days)).Hook }
		h.is("the plan for this series, the next, and this one in two days", []int{hook(1, 0), hook(2, 0), hook(1, 2)}, want)
	}
}

func TestOnlySoManyOfOnePersonsActsWait(t *testing.T) {
	h := newHouse(t, `set: {entry.held: "entry.kind == 'release'"}`, 2)
	own := h.Hire(h.a)
	release := func() office.Act { return &office.Release{Team: h.a.ID, Players: playerIDs(h.a.Roster[0])} }
	for range 100 {
		mustAs(h.League, own, release())
	}
	h.is("one more", h.As(own, release()), "you have 100 acts waiting; withdraw one first")
}
