package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/card"
	"groundrules/internal/office"
)

// The reports on who holds whom.
var (
	Roster     = newReport("roster", "Roster", "A team's players: those on the squad for its next game, and those in the minors.", ATeam, roster)
	Rosters    = newReport("rosters", "Rosters", "Every player who has a team, in the form that an import of rosters reads.", Nothing, rosters)
	FreeAgents = newReport("free-agents", "Free agents", "The players with a card whom no team holds, and those on waivers.", Nothing, freeAgents)
)

func roster(q Query) []Table {
	l, t := q.League, q.Team
	depth := l.Depth(t, l.SquadFor(t, t.Next()), q.Now)
	var active, minors []*office.Player
	for _, p := range InDepthOrder(t.Roster) {
		if slices.Contains(depth.Active, p) {
			active = append(active, p)
		} else {
			minors = append(minors, p)
		}
	}
	tables := []Table{
		held(q, fmt.Sprintf("Active: %d of %d", len(active), depth.Size), "Nobody yet. Players come by the draft, by signing free agents, or by an import of rosters.", active),
		held(q, fmt.Sprintf("Minors: %d", len(minors)), "", minors),
	}
	if len(minors) == 0 {
		tables = tables[:1]
	}
	var wanting []string
	for _, s := range l.Shortfalls(t, t.Roster, q.Now) {
		wanting = append(wanting, s.String()+".")
	}
	tables[0].Note = strings.Join(wanting, " ")
	return tables
}

func held(q Query, title, empty string, players []*office.Player) Table {
	table := PlayerTable(q.League, title, empty, players)
	table.Columns = append(table.Columns, Column{"acquired", "Acquired"}, Column{"status", "Status"})
	for i, p := range players {
		table.Rows[i] = append(table.Rows[i], text(acquisition(p.Stint())), Status(q.League, p))
	}
	return table
}

func acquisition(s *office.Stint) string {
	if s.How == office.AtStart {
		return ""
	}
	return fmt.Sprintf("%s, %d", s.How, s.Joined.Year)
}

// Status is what a manager should know of a player before moving him.
func Status(l *office.League, p *office.Player) Cell {
	switch {
	case p.Promise != nil && p.Promise.YearEnd:
		return text("To " + string(p.Promise.To.ID) + " at the end of the year").toned(Caution)
	case p.Promise != nil:
		return text("To " + string(p.Promise.To.ID) + " when the rules allow").toned(Caution)
	case p.Card == nil:
		return text("No card").toned(Faint)
	case p.Team == nil || p.Team.Next() == nil:
		return Cell{}
	case l.Injury(p, p.Team.Next()).Left > 0:
		return text("Hurt").toned(Bad)
	case l.Spent(p, p.Team.Next()):
		return text("Usage spent").toned(Bad)
	}
	return Cell{}
}

// InDepthOrder sorts hitters by position, then starters, then relievers, with those who played most first.
func InDepthOrder(players []*office.Player) []*office.Player {
	rank := func(c *card.Card) (group, time int) {
		const unrated, pitchers, uncarded = 10, 20, 30
		switch {
		case c == nil:
			return uncarded, 0
		case !c.Hits:
			return pitchers + min(int(c.Role), int(card.Reliever)), c.Real.Pitching.Outs
		case len(c.Positions) == 0:
			return unrated, c.Real.Batting.PA
		}
		return int(c.Positions[0]), c.Real.Batting.PA
	}
	return slices.SortedStableFunc(slices.Values(players), func(a, b *office.Player) int {
		aGroup, aTime := rank(a.Card)
		bGroup, bTime := rank(b.Card)
		return cmp.Or(aGroup-bGroup, bTime-aTime)
	})
}

// PlayerTable has a row for each player, with what his card says.
func PlayerTable(l *office.League, title, empty string, players []*office.Player) Table {
	table := newTable(title, empty, "Player", "Plays", "hands:B/T", "Card")
	priced := l.Year().Cards.System == card.D20
	if priced {
		table.Columns = append(table.Columns, Column{"points", "Points"})
	}
	for _, p := range players {
		hands := ""
		if p.Card != nil {
			hands = card.HandNames[p.Card.Bats] + "/" + card.HandNames[p.Card.Throws]
		}
		row := []Cell{player(p), text(Plays(p)), text(hands), text(CardLine(l, p))}
		if priced {
			row = append(row, count(Points(p)))
		}
		table.add(row...)
	}
	return table
}

func rosters(q Query) []Table {
	table := newTable("Rosters", "No team has any players yet. Hold the draft, or import rosters.", "Team", "Player", "ID", "Plays", "Squad")
	for _, t := range q.League.Teams {
		if q.Team != nil && t != q.Team {
			continue
		}
		active := q.League.Depth(t, q.League.Squads()[0], q.Now).Active
		for _, p := range InDepthOrder(t.Roster) {
			squad := "minors"
			if slices.Contains(active, p) {
				squad = "active"
			}
			table.add(teamID(t), player(p), text(string(p.ID)), text(Plays(p)), text(squad))
		}
	}
	return []Table{table}
}

func freeAgents(q Query) []Table {
	l := q.League
	free := slices.DeleteFunc(l.Signable(nil, q.Now), func(p *office.Player) bool { return p.Team != nil })
	tables := []Table{PlayerTable(l, "Free agents", "Every player has a team. Anyone who is released will be listed here.", InDepthOrder(free))}
	if len(l.Waived()) == 0 {
		return tables
	}
	waivers := PlayerTable(l, "On waivers", "", l.Waived())
	waivers.Columns = append(waivers.Columns, Column{"from", "From"}, Column{"until", "Until"})
	for i, p := range l.Waived() {
		waivers.Rows[i] = append(waivers.Rows[i], teamID(p.Waiver.From), date(p.Waiver.Until))
	}
	return append(tables, waivers)
}
