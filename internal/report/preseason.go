package report

import (
	"fmt"
	"strings"

	"groundrules/internal/office"
)

// The reports on a preseason.
var (
	Preseason = newReport("preseason", "Preseason", "The year's meetings, cuts and drafts, in order, and how far each has come.", Nothing, preseason)
	Cuts      = newReport("cuts", "Cuts", "Whom each team kept and cut, and what it cost them.", Nothing, cuts)
	NewCards  = newReport("new-cards", "New cards", "The players that teams got by right, lost, or hold without a card as the year began.", Nothing, newCards)
)

func preseason(q Query) []Table {
	l := q.League
	t := newTable(fmt.Sprintf("Before the %d season", l.Year().Number), "Nothing stands before opening day.", "Business", "Date", "State", "Clause")
	next := l.NextBusiness()
	for _, b := range l.Agenda() {
		day, state := Cell{}, text("to come").toned(Faint)
		if !b.Date.IsZero() {
			day = date(b.Date)
		}
		if b.Done {
			state = text("done").toned(Good)
		} else if next != nil && next.Name == b.Name {
			state = text("next").toned(Caution)
		}
		t.add(text(b.Heading()), day, state, clause(b.Clause))
	}
	return []Table{t}
}

func cuts(q Query) (tables []Table) {
	const empty = "No team has had to declare its cuts this year."
	l, headings := q.League, []string{"Team", "Limit", "Kept", "Cut", "Picks lost"}
	for _, name := range l.CutsOf(q.Year) {
		t := newTable(office.Business{Title: l.CutsTitle(name)}.Heading(), empty, headings...)
		for _, a := range q.Year.Declarations(name) {
			if own, _ := l.Team(a.Team); q.Team == nil || q.Team == own {
				t.add(team(own), keeperLimit(a.Limit), count(a.Kept), text(namesOfCut(l, a)), text(roundsOf(a.Forfeits)))
			}
		}
		if next := l.NextBusiness(); q.Year == l.Year() && next != nil && next.Name == name {
			for _, own := range l.YetToCut(name) {
				if q.Team == nil || q.Team == own {
					t.add(team(own), keeperLimit(l.Keepers(own, name).Limit), Cell{}, text(fmt.Sprintf("still to declare, with %d players", len(own.Roster))).toned(Caution), Cell{})
				}
			}
		}
		if len(t.Rows) > 0 {
			tables = append(tables, t)
		}
	}
	if tables == nil {
		return []Table{newTable("Cuts", empty, headings...)}
	}
	return tables
}

func keeperLimit(limit int) Cell {
	if limit == office.Unlimited {
		return text("none")
	}
	return count(limit)
}

func namesOfCut(l *office.League, a *office.DeclareCuts) string {
	var names []string
	for _, id := range a.Cut {
		if p, err := l.Player(id); err == nil {
			names = append(names, p.Name)
		}
	}
	return strings.Join(names, ", ")
}

func newCards(q Query) []Table {
	l := q.League
	rights := newTable("By right", "No team got a player by right this year.", "Player", "Team", "Plays", "Card")
	released := newTable("Released", "No team lost a player as this year began.", "Player", "Team")
	uncarded := newTable("Held without a card", "Every team's players have cards.", "Player", "Team", "years:Years without")
	for _, deal := range q.Year.Dealt {
		switch c := l.CardIn(q.Year, deal.Player); {
		case q.Team != nil && q.Team != deal.Team:
		case deal.Released:
			released.add(player(deal.Player), team(deal.Team))
		default:
			rights.add(player(deal.Player), team(deal.Team), text(PlaysAs(c)), text(RealLine(c)))
		}
	}
	if q.Year != l.Year() {
		return []Table{rights, released}
	}
	for _, p := range l.Players {
		if p.Card == nil && p.Team != nil && (q.Team == nil || q.Team == p.Team) {
			uncarded.add(player(p), team(p.Team), count(p.YearsUncarded()))
		}
	}
	return []Table{rights, released, uncarded}
}
