package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/rules"
)

// The reports on how a league governs itself.
var (
	Votes        = newReport("votes", "Votes", "Every motion, with its count and its result.", Nothing, votes)
	Committee    = newReport("committee", "Committee and stand-ins", "Who helps the commissioner, and who runs a team for its manager.", Nothing, committee)
	Amendments   = newReport("amendments", "Amendments", "Each change of rulebook, and what it changed in play.", Nothing, amendments)
	Parks        = newReport("parks", "Parks", "Each team's park, and the real parks that are free.", Nothing, parks)
	Counters     = newReport("counters", "Counters", "The numbers that the rulebook keeps, such as fines and salaries.", Nothing, counters)
	Declarations = newReport("declarations", "Declarations", "Each use of an action that the rulebook invents.", Nothing, declarations)
)

func votes(q Query) []Table {
	t := newTable("Votes", "No vote was called this year. Any manager can call one.", "no:No.", "Called", "Kind", "Question", "Yes", "against:No", "Abstained", "Voters", "Result")
	for _, m := range slices.Backward(q.League.Motions) {
		if m.Entry.Year != q.Year.Number {
			continue
		}
		tally := q.League.Tally(m)
		t.add(count(m.No), date(m.Entry.At.In(q.League.Zone())), text(m.Procedure().Title), text(m.Question),
			count(tally.Yes), count(tally.No), count(tally.Abstained), count(tally.Voters), verdictOf(q.League, m))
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

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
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

func parks(q Query) []Table {
	l := q.League
	numbers := []string{"Park", "homers_left:HR left", "homers_right:HR right", "singles_left:1B left", "singles_right:1B right", "Weather", "Field"}
	held := newTable("Parks", "", slices.Concat([]string{"Team"}, numbers, []string{"Seasons"})...)
	held.Note = "Each number is a range on a d20, by the batter's hand. 10 is neutral."
	for _, t := range l.Teams {
		if q.Team == nil || q.Team == t {
			held.add(slices.Concat([]Cell{team(t)}, parkCells(t.Park), []Cell{count(l.ParkSeasons(t))})...)
		}
	}
	free := newTable("Free parks", "Every park of the card set is taken.", slices.Concat([]string{"Club"}, numbers)...)
	for _, club := range l.FreeParks() {
		free.add(slices.Concat([]Cell{text(club.Name)}, parkCells(club.Park))...)
	}
	return []Table{held, free}
}

func parkCells(p card.Park) []Cell {
	return []Cell{
		text(p.Name), count(p.Homers[0]), count(p.Homers[1]), count(p.Singles[0]), count(p.Singles[1]),
		text(either(p.Roofed, "no", "yes")), text(either(p.Turf, "turf", "grass")),
	}
}

func counters(q Query) []Table {
	var ofTeams, ofPlayers []rules.Counter
	for _, c := range q.League.Charter.Counters() {
		if c.OfTeam {
			ofTeams = append(ofTeams, c)
		} else {
			ofPlayers = append(ofPlayers, c)
		}
	}
	var tables []Table
	if ofTeams != nil && q.Player == nil {
		t := counterTable("Teams' counters", ofTeams, "Team")
		for _, each := range q.League.Teams {
			if cells, _ := q.counted(ofTeams, each, nil); q.Team == nil || q.Team == each {
				t.add(append([]Cell{team(each)}, cells...)...)
			}
		}
		tables = append(tables, t)
	}
	if ofPlayers != nil {
		t := counterTable("Players' counters", ofPlayers, "Player", "Team")
		for _, p := range q.League.Players {
			if cells, counts := q.counted(ofPlayers, nil, p); counts && (q.Team == nil || q.Team == p.Team) && (q.Player == nil || q.Player == p) {
				t.add(append([]Cell{player(p), teamID(p.Team)}, cells...)...)
			}
		}
		tables = append(tables, t)
	}
	if tables == nil {
		return []Table{newTable("Counters", "The rulebook keeps no counters. A clause can add one, for fines, budgets or contracts.", "Team")}
	}
	return tables
}

func counterTable(title string, counters []rules.Counter, headings ...string) Table {
	for _, c := range counters {
		headings = append(headings, c.Name+":"+strings.ToUpper(c.Name[:1])+office.InWords(c.Name[1:]))
	}
	return newTable(title, "Every one is at 0.", headings...)
}

// counted gives someone's counters, and reports whether any is not 0.
func (q Query) counted(counters []rules.Counter, t *office.Team, p *office.Player) (cells []Cell, counts bool) {
	for _, c := range counters {
		n := q.League.Counted(c, q.Year, t, p)
		cells, counts = append(cells, count(n)), counts || n != 0
	}
	return cells, counts
}

func declarations(q Query) []Table {
	t := newTable("Declared", "Nothing has been declared this year.", "Entry", "Date", "Team", "Player", "What")
	for _, d := range slices.Backward(q.League.Declarations) {
		by, _ := q.League.Team(d.Team)
		p, _ := q.League.Player(d.Player) // nil for an action that has none
		if d.Entry.Year == q.Year.Number && (q.Team == nil || q.Team == by) && (q.Player == nil || q.Player == p) {
			t.add(count(d.Entry.No), date(d.Entry.At.In(q.League.Zone())), team(by), player(p), text(d.Entry.Minute.Text))
		}
	}
	return []Table{t}
}
