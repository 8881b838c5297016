package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/office"
	"groundrules/internal/rules"
)

// The reports on how a league governs itself.
var (
	Votes      = newReport("votes", "Votes", "Every motion, with its count and its result.", Nothing, votes)
	Committee  = newReport("committee", "Committee and stand-ins", "Who helps the commissioner, and who runs a team for its manager.", Nothing, committee)
	Amendments = newReport("amendments", "Amendments", "Each change of rulebook, and what it changed in play.", Nothing, amendments)
)

func votes(q Query) []Table {
	t := newTable("Votes", "No vote was called this year. Any manager can call one.", "no:No.", "Called", "Kind", "Question", "Yes", "against:No", "Abstained", "Voters", "Result")
	for _, m := range slices.Backward(q.League.Motions) {
		if m.Entry.Year != q.Year.Number {
			continue
		}
		tally := q.League.Tally(m)
		yes, no, abstained := count(tally.Yes), count(tally.No), count(tally.Abstained)
		if m.Sealed() {
			yes, no, abstained = text(""), text(""), text("")
		}
		t.add(count(m.No), date(m.Entry.At.In(q.League.Zone())), text(m.Procedure().Title), text(m.Question),
			yes, no, abstained, count(tally.Voters), verdictOf(q.League, m))
	}
	return []Table{t}
}

func verdictOf(l *office.League, m *office.Motion) Cell {
	switch {
	case m.Dropped:
		return text("Withdrawn").toned(Faint)
	case m.Outcome == nil:
		return text("Open until " + l.Spell(m.Closes)).toned(Caution)
	case m.Outcome.Obstacle != "":
		return text("Passed, but could not be done: " + m.Outcome.Obstacle).toned(Caution)
	case m.Outcome.Passed:
		return text("Passed").toned(Good)
	}
	return text("Failed").toned(Bad)
}

func committee(q Query) []Table {
	l := q.League
	members := newTable("Committee", "There is no committee. The commissioner can appoint one.", "Member", "Team")
	for _, p := range l.Committee() {
		members.add(text(p.Name), team(append(l.TeamsOf(p), nil)[0]))
	}
	standIns := newTable("Stand-ins", "Nobody has a stand-in. A manager who will be away can name one.", "Team", "stand_in:Stand-in", "Since", "why:Manager is")
	for _, t := range l.Teams {
		if in := l.StandInFor(t); in != nil {
			standIns.add(team(t), text(cmp.Or(in.Person.Name, "The computer")), date(in.Entry.At.In(l.Zone())), text(either(in.Late, "late", "away")))
		}
	}
	return []Table{members, standIns}
}

func amendments(q Query) []Table {
	var tables []Table
	for _, a := range slices.Backward(q.League.Amendments) {
		t := RuleChanges(a.Before, a.Charter)
		t.Title = fmt.Sprintf("%s: %s, %s", a.Entry.At.In(q.League.Zone()).Format("January 2, 2006"), a.Charter.Game.Book.Name, a.Start(q.League))
		t.Note = either(a.InForce, "", "Not yet in force.")
		tables = append(tables, t)
	}
	if tables == nil {
		return []Table{newTable("Amendments", "The league has the rulebook that it was founded with.", "What", "Was", "Becomes", "Clause")}
	}
	return tables
}

// RuleChanges lists how two rulebooks differ in play.
func RuleChanges(before, after *office.Charter) Table {
	t := newTable("Changes", "Only the wording changes.", "What", "Was", "Becomes", "Clause")
	says := func(p *rules.Provision) Cell {
		if p == nil {
			return text("nothing").toned(Faint)
		}
		return text(p.Value.String())
	}
	for _, c := range rules.Diff(before.Game.Book, after.Game.Book).Changes {
		by := Cell{}
		if p := cmp.Or(c.B, c.A); p.Clause != nil {
			by = clause(p.Clause.ID)
		}
		t.add(text(strings.TrimSpace(c.Kind+" "+c.Name)), says(c.A), says(c.B), by)
	}
	return t
}
