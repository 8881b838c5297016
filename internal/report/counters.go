package report

import (
	"slices"
	"strings"

	"groundrules/internal/office"
	"groundrules/internal/rules"
)

// The reports on what a rulebook invents.
var (
	Counters     = newReport("counters", "Counters", "The numbers that the rulebook keeps, such as fines and salaries.", Nothing, counters)
	Declarations = newReport("declarations", "Declarations", "Each use of an action that the rulebook invents.", Nothing, declarations)
)

func counters(q Query) []Table {
	kept := map[string][]rules.Counter{}
	for _, c := range q.League.Charter.Counters() {
		kept[c.Owner()] = append(kept[c.Owner()], c)
	}
	ofLeague, ofTeams, ofPlayers := kept["league"], kept["team"], kept["player"]
	var tables []Table
	if ofLeague != nil && q.Team == nil && q.Player == nil {
		t := counterTable("The league's counters", ofLeague)
		cells, _ := q.counted(ofLeague, nil, nil)
		t.add(cells...)
		tables = append(tables, t)
	}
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
	if waiting := deferred(q); len(waiting.Rows) > 0 {
		tables = append(tables, waiting)
	}
	if tables == nil {
		return []Table{newTable("Counters", "The rulebook keeps no counters. A clause can add one, for fines, budgets or contracts.", "Team")}
	}
	return tables
}

// deferred lists what the rules have put off, and are still to do.
func deferred(q Query) Table {
	t := newTable("Still to come", "Nothing is waiting.", "Entry", "Since", "What")
	for _, a := range q.League.Held() {
		m := a.Entry.Minute
		if q.League.Shows(q.Viewer, a.Entry) && (q.Team == nil || slices.Contains(m.Teams, q.Team.ID)) && (q.Player == nil || slices.Contains(m.Players, q.Player.ID)) {
			t.add(count(a.Entry.No), text(q.League.Spell(a.Entry.At)), text(m.Text))
		}
	}
	for _, a := range q.League.Deferred() {
		if q.League.Shows(q.Viewer, a.Entry) && (q.Team == nil || q.Team.ID == a.Team) && (q.Player == nil || q.Player.ID == a.Player) {
			t.add(count(a.Entry.No), text(q.League.Spell(a.Entry.At)), text(a.Entry.Minute.Text))
		}
	}
	return t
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
		if d.Entry.Year == q.Year.Number && q.League.Shows(q.Viewer, d.Entry) && (q.Team == nil || q.Team == by) && (q.Player == nil || q.Player == p) {
			t.add(count(d.Entry.No), date(d.Entry.At.In(q.League.Zone())), team(by), player(p), text(d.Entry.Minute.Text))
		}
	}
	return []Table{t}
}
