package office

import (
	"cmp"
	"fmt"
	"strings"
	"time"
	_ "time/tzdata" // the binary needs nothing from the machine that it runs on

	"groundrules/internal/formula"
	"groundrules/internal/rules"
)

// turn is the real time at which a year entered a period.
type turn struct {
	period Period
	at     time.Time
}

// mark notes what an entry did to the calendar.
func (l *League) mark(e *Entry) {
	y := l.Year()
	if len(y.turns) == 0 {
		l.refreshParks()
	}
	if len(y.turns) == 0 || y.turns[len(y.turns)-1].period != y.Period {
		y.turns = append(y.turns, turn{y.Period, e.At})
	}
	l.noteNewManager(e)
	l.bringInAmendments()
}

// reached is when the year first came to a period or went past it. It is zero until then.
func (y *Year) reached(p Period) time.Time {
	for _, t := range y.turns {
		if t.period >= p {
			return t.at
		}
	}
	return time.Time{}
}

// periodAt is the period that the year was in just before a time, if it had begun.
func (y *Year) periodAt(at time.Time) (p Period, begun bool) {
	for _, t := range y.turns {
		if t.at.Before(at) {
			p, begun = t.period, true
		}
	}
	return p, begun
}

// Zone is where the league's real days begin and end.
func (l *League) Zone() *time.Location { return cmp.Or(l.zone, realDates.in(l.Charter), time.UTC) }

// dayOf is a time's day on the league's calendar, as midnight in UTC. The zero time has none.
func (l *League) dayOf(at time.Time) (time.Time, bool) {
	return midnight(at.In(l.Zone()).Date()), !at.IsZero()
}

// dayNumber puts a time on the scale of the fact called today.
func (l *League) dayNumber(at time.Time) int {
	y := l.Year()
	if at.IsZero() || y.reached(Preseason).In(l.Zone()).Year() > y.Number {
		return 0
	}
	return numberOfDay(at.In(l.Zone()), y.Number)
}

func numberOfDay(day time.Time, year int) int {
	return ((day.Year()-year)*12+int(day.Month()))*100 + day.Day()
}

// DaysBetween counts the league's midnights from one time to another.
func (l *League) DaysBetween(from, to time.Time) int {
	first, _ := l.dayOf(from)
	last, _ := l.dayOf(to)
	return int((last.Unix() - first.Unix()) / (24 * 60 * 60))
}

// minutesAt counts minutes from 1970 on the league's wall clock.
func (l *League) minutesAt(at time.Time) int {
	_, offset := at.In(l.Zone()).Zone()
	return int((at.Unix() + int64(offset)) / 60)
}

// Spell writes the time by which something is due. A midnight is written as the day that it ends.
func (l *League) Spell(due time.Time) string {
	if due = due.In(l.Zone()); due.Hour() == 0 && due.Minute() == 0 {
		return due.Add(-time.Minute).Format("January 2")
	}
	return due.Format("January 2 at 3:04 pm")
}

var realDates = newArticles(rules.ArticleKind{
	Name: "real_dates", Many: rules.One,
	Doc: "How dates on the wall calendar are read. For a date, " + dateSpellings + ".",
	Keys: keys(
		"zone", "The time zone, such as America/Chicago, until the commissioner sets another. UTC unless given.",
		"note", "Anything that readers should know. It has no effect.",
	),
}, func(r *reading, all []*rules.Article) *time.Location {
	n := only(all).Get("zone")
	if n == nil {
		return nil
	}
	zone, err := loadZone(r.Text(n))
	if err != nil {
		r.Fail(n, "%v", err)
	}
	return zone
})

func loadZone(name string) (*time.Location, error) {
	name = strings.ReplaceAll(strings.TrimSpace(name), " ", "_")
	zone, err := time.LoadLocation(name)
	if err != nil || name == "" || name == "Local" {
		return nil, fmt.Errorf("there is no time zone %.40q; name one like America/New_York, Europe/London or UTC", name)
	}
	return zone, nil
}

// SetTimeZone says where the league's real days begin and end.
type SetTimeZone struct {
	byCommissioner
	Zone string `json:"zone"`

	zone *time.Location
}

var _ = newKind("set_time_zone", &SetTimeZone{}, "Say in which time zone deadlines fall, such as America/Chicago.")

func (a *SetTimeZone) fetch(Shelf) (err error) {
	a.zone, err = loadZone(a.Zone)
	return err
}

func (a *SetTimeZone) check(h *hearing) error {
	a.Zone = a.zone.String()
	h.minute("The league's clock is now that of %s.", a.Zone)
	return nil
}

func (a *SetTimeZone) apply(l *League, _ *Entry) { l.zone = a.zone }

func todayFact(name string, t *formula.Type, doc string, of func(time.Time) int) declared {
	return leagueFact("today."+name, t, doc, func(s *scene) int { return of(s.now.In(s.Zone())) })
}

var _ = []declared{
	leagueFact("today", formula.Number, "The real date as a number: 801 is August 1 of the league's year, and 1315 is January 15 of the next. "+
		"It is 0 in a league that is replaying a past year.", func(s *scene) int { return s.dayNumber(s.now) }),
	todayFact("year", formula.Number, "The real year.", time.Time.Year),
	todayFact("month", formula.Number, "The real month, from 1.", func(t time.Time) int { return int(t.Month()) }),
	todayFact("day", formula.Number, "The real day of the month.", time.Time.Day),
	todayFact("hour", formula.Number, "The real hour, from 0 to 23.", time.Time.Hour),
	todayFact("weekday", formula.WordsOf("weekday", weekdayNames...), "The real day of the week.", func(t time.Time) int { return int(t.Weekday()) }),
	leagueFact("today.serial", formula.Number, "Real days since 1970, to keep in a counter and compare with later.", func(s *scene) int {
		return s.DaysBetween(time.Date(1970, time.January, 1, 12, 0, 0, 0, s.Zone()), s.now)
	}),
	leagueFact("today.minutes", formula.Number, "Real minutes since 1970, likewise. `today.minutes % 1440` is the time of day.", func(s *scene) int { return s.minutesAt(s.now) }),
	leagueFact("today.in_period", formula.Number, "Real days since this period of the year began.", func(s *scene) int {
		return s.DaysBetween(s.Year().reached(s.Year().Period), s.now)
	}),
}
