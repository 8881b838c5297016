package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/office"
)

// The reports on drafts.
var (
	DraftOrder = newReport("draft-order", "Draft order", "Who picks when and why, and how the lottery fell.", Nothing, draftOrder)
	DraftBoard = newReport("draft-board", "Draft board", "Every pick that has been made in the year's drafts.", Nothing, draftBoard)
	DraftPool  = newReport("draft-pool", "Draft pool", "The players who can be taken in the draft that is under way, or in the next.", Nothing, draftPool)
	Picks      = newReport("picks", "Draft picks", "The picks that each team holds in the coming drafts.", Nothing, picksHeld)
)

func draftHeading(l *office.League, d *office.Draft) string {
	return fmt.Sprintf("The %d %s", d.Year, l.DraftTitle(d.Name))
}

func draftOrder(q Query) (tables []Table) {
	l, year := q.League, q.Year.Number
	if q.Year == l.Year() && len(l.Drafts(year+1)) > 0 {
		year++
	}
	for _, name := range l.DraftNames() {
		d := l.Draft(year, name)
		if d.Order != nil {
			tables = append(tables, orderTable(l, d))
		}
		if d.Lottery != nil {
			tables = append(tables, lotteryTable(l, d))
		}
	}
	if tables == nil {
		return []Table{newTable("Draft order", "The order is settled when the year's last game has been played. A league's first draft draws lots as it opens.", "Place", "Team")}
	}
	return tables
}

func orderTable(l *office.League, d *office.Draft) Table {
	t := newTable(draftHeading(l, d), "", "Place", "Team", "Record", "why:Why after the last", "round_1:Round 1", "round_2:Round 2")
	t.Note = "The last two columns are who makes the pick at that place, after any lottery and trades."
	played, _ := l.YearNumbered(d.Year - 1) // nil in the league's first year
	first, second := l.Round(d, 1), l.Round(d, 2)
	for i, place := range l.Places(d) {
		own, _ := l.Team(place.Team)
		record := Cell{}
		if played != nil && slices.Contains(played.Teams, own) {
			r := played.Record(own)
			record = figure(fmt.Sprintf("%d-%d", r.Wins, r.Losses), float64(r.Wins))
		}
		t.add(count(i+1), team(own), record, text(place.Why), pickHolder(l, first[i]), pickHolder(l, second[i]))
	}
	return t
}

func pickHolder(l *office.League, p office.Pick) Cell {
	owner := l.PickOwner(p)
	if owner == nil {
		return text("lost by " + string(p.Team)).toned(Faint)
	}
	c := teamID(owner)
	if owner.ID != p.Team {
		c.Text += ", from " + string(p.Team)
	}
	return c
}

func lotteryTable(l *office.League, d *office.Draft) Table {
	t := newTable(draftHeading(l, d)+"'s lottery", "No team was in it.", "Pick", "Team", "seed:Stood", "Roll", "held:Chances held")
	for i, draw := range d.Lottery.Draws {
		own, _ := l.Team(draw.Team)
		roll := Cell{}
		if draw.Roll > 0 {
			roll = count(draw.Roll)
		}
		t.add(count(i+1), team(own), count(draw.Seed), roll, text(draw.Held))
	}
	return t
}

func draftBoard(q Query) (tables []Table) {
	const empty = "Nobody has been drafted this year."
	l, headings := q.League, []string{"Pick", "Round", "Team", "Player", "Plays", "Card", "Note"}
	for _, d := range l.Drafts(q.Year.Number) {
		t, overall := newTable(draftHeading(l, d), empty, headings...), 0
		for _, s := range d.Selections {
			if s.Player == nil {
				continue
			}
			if overall++; q.Team != nil && q.Team != s.Owner || q.Player != nil && q.Player != s.Player {
				continue
			}
			c := l.CardIn(q.Year, s.Player)
			t.add(count(overall), count(s.Pick.Round), team(s.Owner), player(s.Player), text(PlaysAs(c)), text(RealLine(c)), text(selectionNote(s)))
		}
		if len(t.Rows) > 0 {
			tables = append(tables, t)
		}
	}
	if tables == nil {
		return []Table{newTable("Draft board", empty, headings...)}
	}
	return tables
}

func selectionNote(s *office.Selection) string {
	switch {
	case s.From != nil:
		return "taken from " + string(s.From.ID)
	case s.MadeUp:
		return "made up"
	case s.Pick.Team != s.Owner.ID:
		return "pick from " + string(s.Pick.Team)
	case s.Pick.Extra > 0:
		return "extra pick"
	}
	return ""
}

func draftPool(q Query) []Table {
	l := q.League
	t := newTable("Draft pool", "No draft is coming until the next year's cards are in.", "Player", "ID", "Plays", "Card", "Club", "Rookie")
	d := l.ComingDraft()
	if d == nil {
		return []Table{t}
	}
	t.Title, t.Empty = draftHeading(l, d), "Nobody is eligible."
	for _, p := range l.Draftable(d, q.Team) {
		rookie := Cell{}
		if l.Rookie(p) {
			rookie = text("yes")
		}
		t.add(player(p), text(string(p.ID)), text(PlaysAs(p.Card)), text(RealLine(p.Card)), text(p.Club), rookie)
	}
	return []Table{t}
}

func picksHeld(q Query) (tables []Table) {
	l := q.League
	for _, year := range l.PickYears() {
		all := l.Picks(year)
		for _, name := range l.DraftNames() {
			if picks := slices.DeleteFunc(slices.Clone(all), func(p office.Pick) bool { return p.Draft != name }); len(picks) > 0 {
				tables = append(tables, holdings(q, l.Draft(year, name), picks))
			}
		}
	}
	if tables == nil {
		return []Table{newTable("Draft picks", "The rulebook's drafts have no picks to hold.", "Team", "Picks")}
	}
	return tables
}

func holdings(q Query, d *office.Draft, picks []office.Pick) Table {
	l := q.League
	t := newTable(draftHeading(l, d), "", "Team", "Picks", "own:Own rounds", "Acquired", "Gone")
	for _, holder := range l.Teams {
		if q.Team != nil && q.Team != holder {
			continue
		}
		var own, acquired []office.Pick
		var gone []string
		for _, p := range picks {
			switch owner := l.PickOwner(p); {
			case owner == holder && p.Team == holder.ID && p.Extra == 0:
				own = append(own, p)
			case owner == holder:
				acquired = append(acquired, p)
			case p.Team == holder.ID && owner == nil:
				gone = append(gone, fmt.Sprintf("round %d lost", p.Round))
			case p.Team == holder.ID:
				gone = append(gone, fmt.Sprintf("round %d to %s", p.Round, owner.ID))
			}
		}
		t.add(team(holder), count(len(own)+len(acquired)), text(roundSpans(own)), text(roundsOf(acquired)), text(strings.Join(gone, ", ")))
	}
	return t
}

// roundSpans writes picks in rounds 1, 2, 3 and 5 as "1 to 3, 5".
func roundSpans(picks []office.Pick) string {
	var spans []string
	for i, first := 0, 0; i < len(picks); i++ {
		if i+1 < len(picks) && picks[i+1].Round == picks[i].Round+1 {
			continue
		}
		span := strconv.Itoa(picks[first].Round)
		if i > first {
			span += " to " + strconv.Itoa(picks[i].Round)
		}
		spans, first = append(spans, span), i+1
	}
	return strings.Join(spans, ", ")
}

func roundsOf(picks []office.Pick) string {
	var rounds []string
	for _, p := range picks {
		whose := string(p.Team)
		if p.Extra > 0 {
			whose += " extra"
		}
		rounds = append(rounds, fmt.Sprintf("%s round %d", whose, p.Round))
	}
	return strings.Join(rounds, ", ")
}
