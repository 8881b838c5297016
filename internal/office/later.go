package office

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"groundrules/internal/formula"
	"groundrules/internal/one"
	"groundrules/internal/prose"
	"groundrules/internal/rules"
)

// The most things that may be waiting at once, and the longest wait on any clock.
const (
	maxDeferred = 5000
	maxWait     = 100_000
)

// sequel is the part of a hook that is done later.
type sequel struct {
	hook
	until func(*scene) bool
}

// waitClock is one way to count a wait. elapsed is how much has gone by since an entry.
type waitClock struct {
	key, unit string
	elapsed   func(s *scene, a *Defer) int
}

var waitClocks = []waitClock{
	{"games", "game", func(s *scene, a *Defer) int { return a.playedSince(s, func(*Fixture) bool { return true }) }},
	{"series", "series", func(s *scene, a *Defer) int {
		return a.playedSince(s, func(f *Fixture) bool { return f.Number == len(f.Series.Fixtures) && f.Series.Over() })
	}},
	{"days", "schedule day", func(s *scene, a *Defer) int {
		switch y := s.Year(); {
		case y.Coming() > a.year:
			return Unlimited
		case y.Period == Preseason || y.Period == Winter:
			return 0
		}
		return s.gameAtHand().Day - a.Day
	}},
	{"real_days", "real day", func(s *scene, a *Defer) int { return s.DaysBetween(a.Entry.At, s.now) }},
	{"hours", "hour", func(s *scene, a *Defer) int { return int(s.now.Sub(a.Entry.At) / time.Hour) }},
	{"years", "new year", func(s *scene, a *Defer) int { return s.Year().Number - a.Entry.Year }},
}

// playedSince counts the games of its team, or else of the league, that were entered after it.
func (a *Defer) playedSince(s *scene, counts func(*Fixture) bool) (n int) {
	for _, y := range s.Years[a.Entry.Year-s.Years[0].Number:] {
		fixtures := y.Fixtures
		if s.team != nil {
			fixtures = y.FixturesOf(s.team)
		}
		for _, f := range fixtures {
			n += one.If(f.Result != nil && f.Result.Entry.No > a.Entry.No && counts(f))
		}
	}
	return n
}

// sequel files a step to be done later, and gives the name that the ledger knows it by, which follows from its text.
func (r *reading) sequel(n *rules.Node, clause *rules.Clause, until func(*scene) bool, do step) string {
	if r.sequels == nil {
		r.sequels = map[string]*sequel{}
	}
	name := clause.ID + "/" + strconv.FormatInt(int64(formula.TextValue(n.String())), 36)
	for r.sequels[name] != nil {
		name += "+"
	}
	r.sequels[name] = &sequel{hook{do, clause}, until}
	return name
}

// waiting puts off the rest of a step, which is n, if it has a wait.
func (r *reading) waiting(n, wait *rules.Node, clause *rules.Clause, rest step) step {
	if wait == nil {
		return rest
	}
	known, lengths := []string{"until", "after", "again", "remember"}, map[string]reckoner{}
	for _, c := range waitClocks {
		known = append(known, c.key)
	}
	if !wait.IsMap() {
		r.Fail(wait, "say what to wait for, such as {games: 10} or {until: season_over}")
		return rest
	}
	form := r.Form(wait, "a wait", known...)
	for _, c := range waitClocks {
		lengths[c.key] = r.number(form[c.key], 0)
	}
	if form["again"] != nil && !slices.ContainsFunc(waitClocks, func(c waitClock) bool { return form[c.key] != nil }) {
		r.Fail(form["again"], "a wait that starts again needs a length, such as real_days: 1")
	}
	until, dated := r.condition(form["until"], true), r.window(form["after"], nil)
	again, remember := r.condition(form["again"], false), r.number(form["remember"], 0)
	var begin step
	name := r.sequel(n, clause, func(s *scene) bool { return dated(s) && until(s) }, func(e *errand, s scene) {
		if rest(e, s); again(&s) {
			begin(e, s)
		}
	})
	begin = func(e *errand, s scene) {
		later := s.deferring(name)
		later.Remembered, later.Waits = remember(&s), map[string]int{}
		for key, length := range lengths {
			if n := length(&s); n > 0 {
				later.Waits[key] = min(n, maxWait)
			}
		}
		e.enter(later)
	}
	return begin
}

// deferring notes whom the scene concerns.
func (s *scene) deferring(step string) *Defer {
	a := &Defer{Step: step, Team: s.teamID(), Other: idOfTeam(s.other), Player: s.playerID(), Pick: s.pick(), Memory: s.memory, Picks: s.rememberedPicks()}
	if f := s.gameAtHand(); f != nil && s.Year().Period != Winter {
		a.Day = f.Day
	}
	if s.fixture != nil {
		a.Game = s.fixture.ID
	}
	if t := s.tradeAtHand(); t != nil && t.Offered != nil {
		a.Offer = t.Offered.No
	}
	d := s.declared()
	a.Action, a.Amount, a.With = d.Action, d.Amount, d.With
	return a
}

// Defer records that a rule has something to do later, and whom it concerns.
type Defer struct {
	byOffice
	Step  string         `json:"step"`
	Waits map[string]int `json:"waits,omitempty"`  // by clock
	Vote  int            `json:"motion,omitempty"` // whose result it waits for
	Day   int            `json:"day,omitempty"`    // of the schedule, that it counts from

	Team       TeamID         `json:"team,omitempty"`
	Other      TeamID         `json:"other,omitempty"`
	Player     PlayerID       `json:"player,omitempty"`
	Game       FixtureID      `json:"game,omitempty"`
	Pick       Pick           `json:"pick,omitzero"`
	Offer      int            `json:"offer,omitempty"`
	Action     string         `json:"action,omitempty"`
	Amount     int            `json:"amount,omitempty"`
	With       Answers        `json:"with,omitempty"`
	Remembered int            `json:"remembered,omitempty"`
	Memory     map[string]int `json:"memory,omitempty"`
	Picks      []Pick         `json:"picks,omitempty"` // that values in Memory stand for

	Entry   *Entry `json:"-"`
	done    *Entry
	year    int      // whose season was coming
	charter *Charter // that it was set under, and is done under
}

var _ = newKind("defer", &Defer{}, "Record that a rule has something to do later.")

// Deferred lists what the rules have still to do, oldest first.
func (l *League) Deferred() []*Defer { return l.deferred }

// rulesOf finds the rules that have its step. A game may be under earlier ones than the league's.
func (a *Defer) rulesOf(l *League) *Charter {
	if l.Charter.sequels[a.Step] == nil && a.Game != 0 {
		return l.CharterFor(l.fixture(a.Game))
	}
	return l.Charter
}

func (a *Defer) check(h *hearing) error {
	next := a.rulesOf(h.League).sequels[a.Step]
	if next == nil {
		return fmt.Errorf("the rules no longer have the step %s", a.Step)
	} else if len(h.deferred) >= maxDeferred {
		return fmt.Errorf("at most %d things may be waiting at once", maxDeferred)
	}
	var waits []string
	for _, c := range waitClocks {
		if n := a.Waits[c.key]; n > 0 && c.key == c.unit {
			waits = append(waits, fmt.Sprint(n, " ", c.unit))
		} else if n > 0 {
			waits = append(waits, prose.Count(n, c.unit))
		}
	}
	when := "when its time comes"
	if a.Vote > 0 {
		when = fmt.Sprint("after vote ", a.Vote)
	} else if waits != nil {
		when = "after " + inProse(waits)
	}
	h.minute("%s: more follows for %s %s.", cmp.Or(next.clause.Title, next.clause.ID), a.subject(h.League), when)
	if h.entry.Cause > 0 {
		h.confideLike(h.Ledger[h.entry.Cause-1])
	}
	return nil
}

func (a *Defer) subject(l *League) any {
	if a.Player != "" {
		return l.player(a.Player)
	} else if a.Team != "" {
		return l.team(a.Team)
	}
	return "the league"
}

func (a *Defer) apply(l *League, e *Entry) {
	a.Entry, a.year, a.charter, l.deferred = e, l.Year().Coming(), a.rulesOf(l), append(l.deferred, a)
	for _, p := range a.Picks {
		l.pickIdentity(p)
	}
}

func (a *Defer) undo(l *League, _ *Entry) {
	if a.drop(l); a.done != nil {
		l.strike(a.done)
	}
}

func (a *Defer) drop(l *League) {
	l.deferred = slices.DeleteFunc(slices.Clone(l.deferred), func(other *Defer) bool { return other == a })
}

// scene has those whom it concerned, as they are now. The game at hand is the team's next.
func (a *Defer) scene(l *League, now time.Time) scene {
	s := l.scene(now, nil).about(l.players[a.Player])
	s.remembered, s.memory = a.Remembered, a.Memory
	if s.act = (&FallDue{Entry: a.Entry.No}); a.Team != "" {
		s.team = l.team(a.Team)
	}
	if a.Other != "" {
		s.other = l.team(a.Other)
	}
	if a.Offer != 0 {
		s.supposed = dealt(must(l.Trade(a.Offer)))
	}
	if a.Action != "" {
		s.declaring = &Declare{Action: a.Action, Team: a.Team, Player: a.Player, Amount: a.Amount, With: a.With}
	}
	return s.with(a.Pick)
}

func (a *Defer) due(l *League, now time.Time) bool {
	s, next := a.scene(l, now), a.charter.sequels[a.Step]
	if next == nil || a.Vote > 0 && slices.Contains(l.openMotions, l.Motions[a.Vote-1]) {
		return false
	}
	early := func(c waitClock) bool { return a.Waits[c.key] > 0 && c.elapsed(&s, a) < a.Waits[c.key] }
	return !slices.ContainsFunc(waitClocks, early) && next.until(&s) && !s.atTheTable()
}

// atTheTable reports whether either team has a game under way.
func (s *scene) atTheTable() bool {
	return s.team != nil && s.team.Live() != nil || s.other != nil && s.other.Live() != nil
}

var _ = newDuty(tradeDuty, func(l *League, now time.Time) Act {
	for _, a := range l.deferred {
		if a.due(l, now) {
			return &FallDue{Entry: a.Entry.No}
		}
	}
	return nil
})

// FallDue has a rule do what it put off.
type FallDue struct {
	byOffice
	Entry int `json:"entry"`
}

var _ = newKind("fall_due", &FallDue{}, "Do what a rule put off.")

func (a *FallDue) deferred(l *League) *Defer { return l.Ledger[a.Entry-1].Act.(*Defer) }

func (a *FallDue) check(h *hearing) error {
	d := a.deferred(h.League)
	clause := d.charter.sequels[d.Step].clause
	h.minute("%s: the time has come for %s.", cmp.Or(clause.Title, clause.ID), d.subject(h.League))
	h.confideLike(d.Entry)
	return nil
}

func (a *FallDue) apply(l *League, e *Entry) {
	a.deferred(l).done = e
	a.deferred(l).drop(l)
}

func (*FallDue) undo(*League, *Entry) {}

// resume runs the rest of a hook that has fallen due.
func (h *hearing) resume() {
	if a, due := h.entry.Act.(*FallDue); due {
		d := a.deferred(h.League)
		h.runHook(&d.charter.sequels[d.Step].hook, d.scene(h.League, h.entry.At))
	}
}

// awaited is what the scene has waited for, which is empty if nothing.
func (s *scene) awaited() *Defer {
	if a, due := s.act.(*FallDue); due {
		return a.deferred(s.League)
	}
	return &Defer{}
}
