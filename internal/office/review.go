package office

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"groundrules/internal/baseball"
)

// Review goes over the games played after one that has changed. It flags those that the change makes illegal, and lifts
// the flags that it has made groundless. It alters no score.
type Review struct {
	byOffice
	Fixture FixtureID `json:"game"`
	Raised  []Finding `json:"raised,omitempty"`
	Lifted  []Finding `json:"lifted,omitempty"`
	// Rests are the later outings that now cost more or less rest.
	Rests []RestCost `json:"rests,omitempty"`

	games  []*Fixture
	before []Finding
	costs  []RestCost
}

// Finding is a flag on a game.
type Finding struct {
	Fixture FixtureID `json:"game"`
	Flag
}

var _ = newKind("review", &Review{}, "Go over the games played after one that was voided or corrected.")

// reviewAfter notes how the later games of all concerned stand before a game's result changes, to nil or to another.
func (h *hearing) reviewAfter(f *Fixture, next *Result) *Review {
	teams := slices.Clone(f.Teams[:])
	for _, r := range []*Result{f.Result, cmp.Or(next, &Result{})} {
		for _, line := range slices.Concat(r.Sheets[baseball.Away].Lines, r.Sheets[baseball.Home].Lines) {
			for _, a := range f.Year.logOf(h.League.player(line.Player)).appearances {
				teams = appendNew(teams, a.team)
			}
		}
	}
	r := &Review{Fixture: f.ID}
	for _, later := range f.Year.Fixtures {
		concerned := slices.Contains(teams, later.Teams[0]) || slices.Contains(teams, later.Teams[1])
		if concerned && f.Year == h.Year() && later.Result != nil && later.Result.order > f.Result.order {
			r.games = append(r.games, later)
		}
	}
	r.before, r.costs = h.findings(h.entry.At, r.games), h.restCosts(h.entry.At, r.games)
	return r
}

func (l *League) findings(now time.Time, games []*Fixture) []Finding {
	var found []Finding
	for _, f := range games {
		if f.Result == nil {
			continue
		}
		q := &inquiry{result: f.Result}
		for side, t := range f.Teams {
			q.sheet(l.scene(now, t).in(f).with(&lookout{before: f.Result.order}), &f.Result.Sheets[side])
		}
		for _, flag := range q.flags {
			found = append(found, Finding{f.ID, flag})
		}
	}
	return found
}

func recurs(all []Finding, one Finding) bool {
	return slices.ContainsFunc(all, func(other Finding) bool { return other.Fixture == one.Fixture && other.same(one.Flag) })
}

func (a *Review) check(h *hearing) error {
	after, flagged := a.rework(h), []FixtureID{}
	a.Raised, a.Lifted = nil, nil
	for _, found := range after {
		if !recurs(a.before, found) {
			if found.Late = true; found.Then == Forfeit || h.fixture(found.Fixture).Result.Source != Typed {
				found.Then = Dispute
			}
			a.Raised, flagged = append(a.Raised, found), appendNew(flagged, found.Fixture)
			h.entry.Warnings = appendNew(h.entry.Warnings, Breach{found.Then, fmt.Sprintf("%s: %s", h.fixture(found.Fixture), found.Reason), found.Clause})
		}
	}
	for _, found := range a.before {
		if !recurs(after, found) && slices.ContainsFunc(h.fixture(found.Fixture).flags, found.same) {
			a.Lifted = append(a.Lifted, found)
		}
	}
	f := h.fixture(a.Fixture)
	h.minute("The games played after %s are checked again: %d flagged, and %d flags lifted.", f, len(flagged), len(a.Lifted))
	h.involves(f.Teams[:]...)
	return nil
}

func (a *Review) apply(l *League, e *Entry) {
	for _, cost := range a.Rests {
		l.charge(cost)
	}
	for _, found := range a.Lifted {
		flags := l.fixture(found.Fixture).flags
		for i := range flags {
			if flags[i].same(found.Flag) && flags[i].Closed == nil {
				flags[i].Closed = e
			}
		}
	}
	for _, found := range a.Raised {
		f := l.fixture(found.Fixture)
		f.flags = append(f.flags, found.Flag)
	}
}

// RestCost is what an outing costs.
type RestCost struct {
	Fixture FixtureID `json:"game"`
	Player  PlayerID  `json:"player"`
	Due     int       `json:"due"`
	Clock   Clock     `json:"clock,omitempty"`
}

// restCosts reckons each outing of some games as the books stand, in the order played.
func (l *League) restCosts(now time.Time, games []*Fixture) (costs []RestCost) {
	for _, f := range slices.SortedFunc(slices.Values(games), func(a, b *Fixture) int { return a.Result.order - b.Result.order }) {
		for _, line := range slices.Concat(f.Result.Sheets[baseball.Away].Lines, f.Result.Sheets[baseball.Home].Lines) {
			if line.pitched() && l.player(line.Player).Card != nil {
				costs = append(costs, l.reckoned(now, RestCost{Fixture: f.ID, Player: line.Player}))
			}
		}
	}
	return costs
}

func (l *League) reckoned(now time.Time, cost RestCost) RestCost {
	a := l.outing(cost)
	s, line := l.scene(now, a.team).in(a.game).with(&lookout{before: a.order}).about(l.player(cost.Player)), *a.Line
	e := s.entrant()
	s.reckonRest(&e, &line)
	cost.Due, cost.Clock = line.RestDue, line.RestClock
	return cost
}

func (l *League) outing(cost RestCost) *appearance {
	f := l.fixture(cost.Fixture)
	outings := f.Year.logOf(l.player(cost.Player)).outings
	return &outings[slices.IndexFunc(outings, func(a appearance) bool { return a.game == f })]
}

// charge puts an outing's new cost in the books, leaving the game's own result as it was. It gives the old cost.
func (l *League) charge(cost RestCost) RestCost {
	a := l.outing(cost)
	line := *a.Line
	line.RestDue, line.RestClock, cost.Due, cost.Clock = cost.Due, cost.Clock, line.RestDue, line.RestClock
	a.Line = &line
	return cost
}

// rework finds the outings whose cost has changed, and the findings with those costs. Each cost can depend on the one
// before, so they are put in the books for as long as it takes.
func (a *Review) rework(h *hearing) []Finding {
	a.Rests = nil
	for _, was := range a.costs {
		if cost := h.reckoned(h.entry.At, was); cost.Due != was.Due {
			// Only the difference is charged, since the table may have known more than a box score tells.
			old := h.outing(cost)
			cost.Due, cost.Clock = max(old.RestDue+cost.Due-was.Due, 0), cmp.Or(cost.Clock, old.RestClock)
			a.Rests = append(a.Rests, cost)
			undo := h.charge(cost)
			defer h.charge(undo)
		}
	}
	return h.findings(h.entry.At, a.games)
}
