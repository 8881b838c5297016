package office

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"groundrules/internal/formula"
	"groundrules/internal/rules"
)

// yearDeadlines is what a year's real dates have left behind.
type yearDeadlines struct {
	Misses     []*Miss
	Extensions []*Extend

	turns  []turn
	claims map[*Series]*SeriesPlayed
}

// Deadline is something that each team must have done by a real date.
type Deadline struct {
	Name, Title string
	Written string // its date, as the rulebook has it
	Grace       int // in days
	Clause      *rules.Clause

	due          *realDate
	periods      []Period
	every, times int
	who          func(*scene) bool
	short        reckoner
	owes         func(*scene) string
	then         *hook
}

var deadlines = newArticles(rules.ArticleKind{
	Name: "deadlines", Many: rules.Named,
	Doc: "Something that each team must have done by a real date. It is judged once, as the league stands when the date and its grace run out.",
	Keys: keys(
		"title", "What people see.",
		"due", "A real date. With `a series ends` in it, it falls once for each of a team's series.",
		"grace", "Days after it before any penalty.",
		"during", "The periods in which it must fall to count. Unless given, a date that passes before the season opens doesn't.",
		"who", "A condition on the team, for the deadline to apply to it.",
		"met", "A condition that meets it.",
		"count", "A number that meets it if it is at least `min` and at most `max`. `deadline.short` is how far off it is.",
		"min", "The least that `count` may be.",
		"max", "The most.",
		"owes", "A sentence that says what is missing.",
		"then", "The penalty, as under a hook's `then`.",
		"every", "Days after which it is judged again, for as long as it is still missed.",
		"times", "With `every`: how often it can be missed in all. 52 unless given.",
	),
}, func(r *reading, all []*rules.Article) (read []*Deadline) {
	for _, a := range all {
		read = append(read, r.deadline(a))
	}
	return read
})

func (r *reading) deadline(a *rules.Article) *Deadline {
	r.onlyWith(a.Get, []string{"times"}, "every")
	r.onlyWith(a.Get, []string{"min", "max"}, "count")
	r.onlyWith(a.Get, []string{"count"}, "min", "max")
	if a.Get("due") == nil || (a.Get("met") == nil) == (a.Get("count") == nil) {
		r.Fail(a.Node, "a deadline needs due, and either met or count")
	}
	d := &Deadline{
		Name: a.Name, Title: r.title(a), Written: a.Get("due").Text(), Clause: a.Clause, Grace: r.Int(a.Get("grace"), 0, 366, 0), due: r.date(a.Get("due")),
		every: r.Int(a.Get("every"), 1, 366, 0), times: r.Int(a.Get("times"), 1, 366, 1+51*truth(a.Get("every") != nil)),
		who: r.condition(a.Get("who"), true), then: &hook{r.step(a.Get("then"), a.Clause), a.Clause},
	}
	for _, item := range a.Get("during").Items() {
		d.periods = append(d.periods, Period(r.Choice(item, "a period of the year", PeriodNames, 0)))
	}
	if d.periods == nil {
		d.periods = []Period{Season, Playoffs, Winter}
	}
	met, count := r.condition(a.Get("met"), true), r.number(a.Get("count"), 0)
	least, most := r.number(a.Get("min"), -Unlimited), r.number(a.Get("max"), Unlimited)
	d.short = func(s *scene) int { return max(truth(!met(s)), least(s)-count(s), count(s)-most(s)) }
	switch {
	case a.Get("owes") != nil:
		d.owes = r.sentence(a.Get("owes"), a.Clause)
	case a.Get("count") != nil:
		d.owes = func(s *scene) string {
			return fmt.Sprintf("%d %s", d.short(s), []string{"over", "short"}[truth(count(s) < least(s))])
		}
	default:
		d.owes = func(*scene) string { return "not done" }
	}
	return d
}

// Deadlines lists the rulebook's.
func (c *Charter) Deadlines() []*Deadline { return deadlines.in(c) }

func (c *Charter) deadline(name string) (*Deadline, error) {
	var names []string
	for _, d := range c.Deadlines() {
		if d.Name == name {
			return d, nil
		}
		names = append(names, d.Name)
	}
	return nil, fmt.Errorf("the rulebook has no deadline %.40q%s", name, formula.Advice(name, names))
}

// OfSeries reports whether it falls once for each series.
func (d *Deadline) OfSeries() bool { return d.due.ofSeries }

// fallsDue is its time, if that is known, and whether it counts this year.
func (d *Deadline) fallsDue(s *scene) (time.Time, bool) {
	due, known := d.due.end(s)
	if !known {
		return time.Time{}, false
	}
	period, begun := s.Year().periodAt(due)
	return due, begun && (due.After(s.now) || slices.Contains(d.periods, period))
}

// DueDate is when a deadline falls this year, before any extension, and whether it counts. It is zero if that is not
// known, or differs from series to series.
func (l *League) DueDate(d *Deadline, now time.Time) (time.Time, bool) { return d.fallsDue(new(l.scene(now, nil))) }

// Obligation is a deadline as it falls on one team.
type Obligation struct {
	*Deadline
	Team   *Team
	Series *Series // nil unless the deadline follows each
	Due    time.Time
	// Short is how far the team is from meeting it, and Owes the same in words. Met, it is 0.
	Short int
	Owes  string

	round, daysLate int
}

func (o Obligation) hookAt(m moment) *hook {
	if m == atMiss {
		return o.then
	}
	return nil
}

// obligations lists how this year's deadlines fall, without asking whether they are met.
func (l *League) obligations(now time.Time) []Obligation {
	var all []Obligation
	y := l.Year()
	for _, d := range l.Charter.Deadlines() {
		add := func(t *Team, series *Series) {
			o := Obligation{Deadline: d, Team: t, Series: series}
			s := o.scene(l, now)
			if due, counts := d.fallsDue(&s); counts {
				o.Due = due.AddDate(0, 0, y.extension(d, t))
				all = append(all, o)
			}
		}
		for _, t := range l.Teams {
			if !d.OfSeries() {
				add(t, nil)
				continue
			}
			for _, f := range t.Fixtures {
				if f == f.Series.Fixtures[0] && !l.seriesEnded(f.Series).IsZero() {
					add(t, f.Series)
				}
			}
		}
	}
	return all
}

func (o Obligation) scene(l *League, now time.Time) scene {
	s := l.scene(now, o.Team).with(o)
	if o.Series != nil {
		return s.in(o.Series.Fixtures[len(o.Series.Fixtures)-1])
	}
	return s
}

// judge fills in how far it is from being met, and reports whether it applies to the team at all.
func (o *Obligation) judge(l *League, now time.Time) bool {
	o.daysLate = max(l.DaysBetween(o.Due.Add(-time.Minute), now), 0)
	s := o.scene(l, now)
	if !o.who(&s) {
		return false
	}
	if o.Short = o.short(&s); o.Short > 0 {
		s.detail = *o
		o.Owes = o.owes(&s)
	}
	return true
}

// Obligations lists this year's deadlines, as they stand for each team that they apply to.
func (l *League) Obligations(now time.Time) []Obligation {
	var all []Obligation
	for _, o := range l.obligations(now) {
		if o.judge(l, now) {
			all = append(all, o)
		}
	}
	return all
}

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
		miss.Round += truth(old.Deadline == miss.Deadline && old.Team == miss.Team && old.Game == miss.Game && old.Due.Equal(miss.Due))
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
	h.minute("%s %s the deadline of %s. %s: %s.", o.Team, []string{"miss", "still miss"}[truth(a.Round > 1)], h.Spell(a.Due), d.Title, o.Owes)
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

var _ = newKind("pardon", &Pardon{}, "Take back a missed deadline or a declared action, by its entry, with whatever followed from it.")

func (a *Pardon) check(h *hearing) error {
	e, err := h.Entry(a.Entry)
	switch {
	case err != nil:
		return err
	case e.Kind() != "miss" && e.Kind() != "declare":
		return fmt.Errorf("entry %d is neither a missed deadline nor a declared action", e.No)
	case e.Struck:
		return fmt.Errorf("entry %d has already been taken back", e.No)
	case h.entry.Why == "" && h.entry.Cause == 0:
		return errors.New("give a reason; everyone will see it")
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
	h.minute("%s get more time. %s: %s later.", who, d.Title, Counting(a.Days, "day"))
	return nil
}

func (a *Extend) apply(l *League, _ *Entry) { l.Year().Extensions = append(l.Year().Extensions, a) }

func (y *Year) extension(d *Deadline, t *Team) (days int) {
	for _, e := range y.Extensions {
		days += e.Days * truth(e.Deadline == d.Name && (e.Team == "" || e.Team == t.ID))
	}
	return days
}

// Counting writes "1 day" or "2 days".
func Counting(n int, thing string) string {
	return fmt.Sprintf("%d %s%s", n, thing, []string{"s", ""}[truth(n == 1)])
}

func (y *Year) misses(t *Team, counts func(*Miss) bool) (n int) {
	for _, m := range y.Misses {
		n += truth(m.Team == t.ID && !m.Entry.Struck && counts(m))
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
