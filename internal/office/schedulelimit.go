package office

import (
	"slices"

	"groundrules/internal/formula"
	"groundrules/internal/schedule"
)

var atSchedule = newMoment("schedule", "A season's schedule is drawn or brought in, once for each team in each game. "+
	"The office rearranges a drawn one to meet the limits, and warns if it can't.", Forbid, Warn)

// The most draws that are tried for a schedule that meets its limits, and the games that are laid out in mending each.
const maxDraws, mendingEffort = 3, 800_000

// mend rearranges a draw to meet the limits on it, and gives the breaches that are left.
func (a *OpenSeason) mend(h *hearing, rule *scheduleRule, visits []schedule.Visit, seed uint64) int {
	if len(limits.in(h.Charter)[atSchedule]) == 0 {
		return 0
	}
	trial, field := *a, a.field(h.League)
	trial.Games, _ = rule.bookings(field, visits)
	tries := min(mendingEffort/max(len(trial.Games), 1), 1500)
	return schedule.Mend(visits, len(field), tries, seed, func(visits []schedule.Visit, teams []int) map[int][]int {
		var of []int
		trial.Games, of = rule.bookings(field, visits)
		faults := map[int][]int{}
		h.judgeSchedule(h.sketch(&trial), teams, func(team int, f *Fixture, _ Breach) {
			faults[team] = append(faults[team], of[int(f.ID)-len(h.fixtures)-1])
		})
		return faults
	})
}

// judgeSchedule puts some teams' games in a sketch to the limits. Meanwhile it stands as the league's year, for formulas to read.
func (h *hearing) judgeSchedule(y *Year, teams []int, breached func(team int, f *Fixture, b Breach)) {
	show := func(y *Year) {
		h.Years[len(h.Years)-1] = y
		for _, t := range h.Teams {
			t.Fixtures = y.FixturesOf(t)
		}
	}
	defer show(h.Year())
	show(y)
	for _, i := range teams {
		for _, f := range y.Teams[i].Fixtures {
			s := h.scene(y.Teams[i]).in(f)
			for _, b := range s.breaches(atSchedule) {
				breached(i, f, b)
			}
		}
	}
}

// holdToLimits objects to the first breach of each clause, or for a schedule that was drawn, warns of it.
func (a *OpenSeason) holdToLimits(h *hearing, y *Year) {
	var teams []int
	var said []string
	for i := range y.Teams {
		teams = append(teams, i)
	}
	h.judgeSchedule(y, teams, func(_ int, f *Fixture, b Breach) {
		if slices.Contains(said, b.Clause+string(b.Then)) {
			return
		}
		said, b.Reason = append(said, b.Clause+string(b.Then)), f.String()+": "+b.Reason
		if b.Then == Forbid && !a.Drawn {
			h.objections = append(h.objections, b)
		} else {
			b.Then = Warn
			h.entry.Warnings = append(h.entry.Warnings, b)
		}
	})
}

// running counts a team's games in a row, up to and including one, that pass a test.
func running(f *Fixture, t *Team, counts func(*Fixture) bool) (n int) {
	games := f.Year.FixturesOf(t)
	for i := slices.Index(games, f); i >= 0 && counts(games[i]); i-- {
		n++
	}
	return n
}

var _ = []declared{
	sideFact("home_stand", formula.Number, "Its home games in a row on the schedule, up to and including that one.", func(f *Fixture, t *Team) int {
		return running(f, t, func(g *Fixture) bool { return g.Teams[1] == t })
	}),
	sideFact("road_trip", formula.Number, "The same, for its road games.", func(f *Fixture, t *Team) int {
		return running(f, t, func(g *Fixture) bool { return g.Teams[0] == t })
	}),
	sideFact("same_opponent", formula.Number, "The same, for its games against that opponent.", func(f *Fixture, t *Team) int {
		return running(f, t, func(g *Fixture) bool { return g.Opponent(t) == f.Opponent(t) })
	}),
}
