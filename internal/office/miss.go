package office

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"groundrules/internal/formula"
	"groundrules/internal/one"
	"groundrules/internal/prose"
)

// A deadline that is met leaves no entry. The office sweeps forward through time and judges each as it passes, and the
// ledger's last entry says how far it had got.
var _ = newDuty(deadlineDuty, func(l *League, now time.Time) Act {
	if now = now.Truncate(time.Minute); !now.After(l.swept) {
		return nil
	}
	var first *Miss
	for _, o := range l.obligations(now) {
		if miss := l.missOf(o, now); miss != nil && (first == nil || miss.Judged.Before(first.Judged)) {
			first = miss
		}
	}
	if first == nil {
		l.swept = now
		return nil
	}
	return first
})

// missOf is the next round of an obligation, if that has run out since the last sweep and is not met.
func (l *League) missOf(o Obligation, now time.Time) *Miss {
	miss := Miss{Deadline: o.Name, Team: o.Team.ID, Due: o.Due.UTC(), Round: 1}
	if o.Series != nil {
		miss.Game = o.Series.Fixtures[0].ID
	}
	for _, old := range l.Year().Misses {
		miss.Round += one.If(old.Deadline == miss.Deadline && old.Team == miss.Team && old.Game == miss.Game && old.Due.Equal(miss.Due))
	}
	miss.Judged = o.Due.AddDate(0, 0, o.Grace+(miss.Round-1)*o.every).UTC()
	if miss.Round > o.times || !miss.Judged.After(l.swept) || miss.Judged.After(now) || !o.judge(l, miss.Judged) || o.Short == 0 {
		return nil
	}
	return &miss
}

// Miss records that a team has missed a deadline. Its penalties follow from it.
type Miss struct {
	byOffice
	Deadline string    `json:"deadline"`
	Team     TeamID    `json:"team"`
	Game     FixtureID `json:"game,omitempty"` // the first of the series
	Due      time.Time `json:"due"`
	Judged   time.Time `json:"judged"` // after any grace
	Round    int       `json:"round"`  // from 1, for a deadline that is judged again
	Short    int       `json:"short"`

	Entry *Entry `json:"-"`
}

var _ = newKind("miss", &Miss{}, "Record that a team has missed a deadline.")

var atMiss = newMoment("deadline_missed", "A team misses a deadline.")

func (a *Miss) check(h *hearing) error {
	d, err := h.Charter.deadline(a.Deadline)
	if err != nil {
		return err
	}
	o := Obligation{Deadline: d, Team: h.team(a.Team), Due: a.Due, round: a.Round}
	if a.Game != 0 {
		o.Series = h.fixture(a.Game).Series
	}
	o.judge(h.League, a.Judged)
	a.Short = o.Short
	h.happen(atMiss, o.scene(h.League, a.Judged))
	h.minute("%s %s the deadline of %s. %s: %s.", o.Team, []string{"miss", "still miss"}[one.If(a.Round > 1)], h.Spell(a.Due), d.Title, o.Owes)
	return nil
}

func (a *Miss) apply(l *League, e *Entry) { a.Entry, l.Year().Misses = e, append(l.Year().Misses, a) }

// undo leaves it among the year's misses, marked by its entry, so that it isn't judged twice.
func (*Miss) undo(*League, *Entry) {}

// Pardon takes back a missed deadline or a declared action, and whatever followed from it.
type Pardon struct {
	byCommissioner
	Entry int `json:"entry"`
}

var _ = newKind("pardon", &Pardon{}, "Take back a missed deadline, a declared action or something that a rule put off, by its entry, with whatever followed from it.")

func (a *Pardon) check(h *hearing) error {
	e, err := h.Entry(a.Entry)
	switch {
	case err != nil:
		return err
	case !slices.Contains([]string{"miss", "declare", "defer"}, e.Kind()):
		return fmt.Errorf("entry %d is not a missed deadline, a declared action or something that a rule put off", e.No)
	case e.Struck:
		return fmt.Errorf("entry %d has already been taken back", e.No)
	case h.entry.Why == "" && h.entry.Cause == 0:
		return errors.New("give a reason; everyone will see it")
	}
	if e.Minute.Private {
		h.minute("Taken back: entry %d, which is secret.", e.No)
		return nil
	}
	h.minute("Taken back: %s", e.Minute.Text)
	h.entry.Minute.Teams = e.Minute.Teams
	return nil
}

func (a *Pardon) apply(l *League, _ *Entry) { l.strike(must(l.Entry(a.Entry))) }

// Extend gives more time for one of this year's deadlines.
type Extend struct {
	byCommissioner
	Deadline string `json:"deadline"`
	Team     TeamID `json:"team,omitempty"` // all unless given
	Days     int    `json:"days"`
}

var _ = newKind("extend", &Extend{}, "Give a team, or all, more days for one of this year's deadlines.")

func (a *Extend) check(h *hearing) error {
	d, err := h.Charter.deadline(a.Deadline)
	if err != nil {
		return err
	}
	if a.Days < 1 || a.Days > 366 {
		return errors.New("give from 1 to 366 days")
	}
	var who any = "All teams"
	if a.Team != "" {
		t, err := h.Team(a.Team)
		if err != nil {
			return err
		}
		a.Team, who = t.ID, t
	}
	h.minute("%s get more time. %s: %s later.", who, d.Title, prose.Count(a.Days, "day"))
	return nil
}

func (a *Extend) apply(l *League, _ *Entry) { l.Year().Extensions = append(l.Year().Extensions, a) }

func (a *Extend) undo(l *League, _ *Entry) {
	l.Year().Extensions = slices.DeleteFunc(l.Year().Extensions, func(other *Extend) bool { return other == a })
}

func (y *Year) extension(d *Deadline, t *Team) (days int) {
	for _, e := range y.Extensions {
		days += e.Days * one.If(e.Deadline == d.Name && (e.Team == "" || e.Team == t.ID))
	}
	return days
}

func (y *Year) misses(t *Team, counts func(*Miss) bool) (n int) {
	for _, m := range y.Misses {
		n += one.If(m.Team == t.ID && !m.Entry.Struck && counts(m))
	}
	return n
}

var _ = []declared{
	detailFact("deadline.name", formula.Text, "For a deadline: its name.", func(o Obligation) int { return formula.TextValue(o.Name) }),
	detailFact("deadline.short", formula.Number, "How far its count is from being met.", func(o Obligation) int { return o.Short }),
	detailFact("deadline.days_late", formula.Number, "Real days since it was due.", func(o Obligation) int { return o.daysLate }),
	detailFact("deadline.round", formula.Number, "Which time this is that it has been judged and missed, from 1.", func(o Obligation) int { return o.round }),
	leagueFact("deadline.offences", formula.Number, "How often the team has missed it this year, this time included.", func(s *scene) int {
		if o, judging := s.detail.(Obligation); judging {
			return s.Year().misses(o.Team, func(m *Miss) bool { return m.Deadline == o.Name })
		}
		return 0
	}),
	teamFact("deadlines_missed", formula.Number, "How many deadlines it has missed this year.", func(s *scene, t *Team) int {
		return s.Year().misses(t, func(m *Miss) bool { return m.Round == 1 })
	}),
}
