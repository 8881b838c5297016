package report

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"groundrules/internal/office"
	"groundrules/internal/prose"
)

// The reports on what is due.
var (
	Digest    = newReport("digest", "Who owes what", "Games, statistics, votes, answers, picks and cuts that the league is waiting for.", Nothing, digest)
	Deadlines = newReport("deadlines", "Deadlines", "This year's real dates, who has yet to meet them, and who missed.", Nothing, deadlines)
)

func digest(q Query) []Table {
	t := newTable("Who owes what", "Nobody owes anything.", "Team", "Manager", "Owes", "Due", "Status", "Clause")
	for _, d := range q.League.Debts(q.Now, q.Viewer) {
		if q.Team != nil && q.Team != d.Team {
			continue
		}
		what := text(d.What)
		if d.Game != nil {
			what = fixture(d.What, d.Game)
		}
		t.add(team(d.Team), text(d.Who.Name), what, dueDate(q.League, d.Due), Urgency(q.League, d.Due, q.Now), clause(d.Clause))
	}
	return []Table{t}
}

func dueDate(l *office.League, due time.Time) Cell {
	if due.IsZero() {
		return Cell{}
	}
	return Cell{Text: l.Spell(due), Order: due.Add(-time.Minute).In(l.Zone()).Format(time.DateOnly)}
}

// Urgency says how long is left until something is due, or how late it is.
func Urgency(l *office.League, due, now time.Time) Cell {
	left := l.DaysBetween(now, due.Add(-time.Minute))
	switch {
	case due.IsZero():
		return Cell{}
	case !now.Before(due) && left == 0:
		return text("overdue").toned(Bad)
	case !now.Before(due):
		return text(prose.Count(-left, "day") + " overdue").toned(Bad)
	case left == 0:
		return text("due today").toned(Caution)
	case left <= 2:
		return text(prose.Count(left, "day") + " left").toned(Caution)
	}
	return text(prose.Count(left, "day") + " left")
}

// DigestText is the digest as plain text, to paste into mail or chat.
func DigestText(q Query) string {
	l := q.League
	var out strings.Builder
	fmt.Fprintf(&out, "%s: who owes what, %s\n", l.Name, q.Now.In(l.Zone()).Format("January 2"))
	debts := l.Debts(q.Now, q.Viewer)
	if len(debts) == 0 {
		out.WriteString("\nNobody owes anything.\n")
	}
	for len(debts) > 0 {
		first := debts[0]
		same := func(d office.Debt) bool { return d.Team == first.Team && d.Who == first.Who }
		if first.Team == nil {
			fmt.Fprintf(&out, "\n%s\n", first.Who.Name)
		} else {
			fmt.Fprintf(&out, "\n%s (%s)\n", first.Team, first.Who.Name)
		}
		for _, d := range debts {
			if what := prose.OneLine(d.What); same(d) && d.Due.IsZero() {
				fmt.Fprintf(&out, "- %s\n", what)
			} else if same(d) {
				fmt.Fprintf(&out, "- %s (%s, %s)\n", what, l.Spell(d.Due), Urgency(l, d.Due, q.Now).Text)
			}
		}
		debts = slices.DeleteFunc(debts, same)
	}
	return out.String()
}

func deadlines(q Query) []Table {
	l := q.League
	dates := newTable("Deadlines", "The rulebook sets no deadlines. A clause can add some.", "Deadline", "Due", "Status", "unmet:Yet to meet it", "Clause")
	dates.Note = "Days end at midnight, " + l.Zone().String() + " time."
	all := l.Obligations(q.Now)
	for _, d := range l.Charter.Deadlines() {
		var unmet []string
		for _, o := range all {
			if o.Deadline == d && o.Short > 0 && !slices.Contains(unmet, string(o.Team.ID)) && (q.Team == nil || q.Team == o.Team) {
				unmet = append(unmet, string(o.Team.ID))
			}
		}
		due, status := text(d.Written), Cell{}
		if at, counts := l.DueDate(d, q.Now); !counts && !at.IsZero() {
			status = text("doesn't count this year").toned(Faint)
		} else if counts && !q.Now.Before(at) {
			due, status = dueDate(l, at), text("passed").toned(Faint)
		} else if counts {
			due, status = dueDate(l, at), Urgency(l, at, q.Now)
		}
		dates.add(text(d.Title), due, status, text(strings.Join(unmet, ", ")), clause(d.Clause.ID))
	}
	return []Table{dates, misses(q)}
}

func misses(q Query) Table {
	t := newTable("Missed", "Nobody has missed a deadline.", "Entry", "Team", "missed:What was missed", "Penalty")
	for _, m := range slices.Backward(q.Year.Misses) {
		who, _ := q.League.Team(m.Team) // it was checked
		if q.Team != nil && q.Team != who {
			continue
		}
		var penalties []string
		for _, e := range q.League.Ledger[m.Entry.No:] {
			if e.Cause < m.Entry.No {
				break
			}
			penalties = append(penalties, e.Minute.Text)
		}
		penalty := text(strings.Join(penalties, " "))
		if m.Entry.Struck {
			penalty = text("Pardoned").toned(Faint)
		}
		t.add(count(m.Entry.No), team(who), text(m.Entry.Minute.Text), penalty)
	}
	return t
}
