package accuracy

import (
	"fmt"
	"slices"

	"groundrules/internal/prose"
)

// Table is a part of the report in words and figures, for a terminal or a page. Its first column holds names.
type Table struct {
	Title, About string
	Head         []string
	Rows         []Row
}

// Row is a line of a Table. ID is the card's, if it is about one.
type Row struct {
	ID    string
	Cells []string
}

// Heading says what was played.
func (r *Report) Heading() string {
	return fmt.Sprintf("%s under %s, with the computer managing every club. Seed %d.", prose.Count(r.Seasons, "replay"), r.Rules, r.Seed)
}

// LeagueTable compares the whole league.
func (r *Report) LeagueTable() Table {
	t := Table{Title: "The league", Head: []string{"For each club", "Real", "Replay", "Miss"}}
	for _, f := range r.League {
		t.Rows = append(t.Rows, Row{Cells: []string{
			prose.Capital(f.stat.name), f.stat.format(f.Real), f.stat.format(f.Replay), fmt.Sprintf("%+.1f%%", 100*(f.Replay/f.Real-1)),
		}})
	}
	return t
}

// MissTable sums up the regulars.
func (r *Report) MissTable() Table {
	t := Table{
		Title: "The regulars", Head: []string{"On average", "Miss", "Luck"},
		About: fmt.Sprintf("The %d batters with %d plate appearances, and the %d pitchers with %d innings. "+
			"Hits and walks are for each batter faced. Luck is how far perfect cards would miss in so few replays.",
			len(regulars(r.Batters)), r.RegularPA, len(regulars(r.Pitchers)), r.RegularOuts/3),
	}
	for _, m := range r.Misses {
		fine := stat{decimals: 4}
		miss, luck := fine.format(m.Mean), fine.format(m.Luck)
		if m.stat.isTime() {
			miss, luck = fmt.Sprintf("%.1f%%", 100*m.Mean), ""
		}
		t.Rows = append(t.Rows, Row{Cells: []string{prose.Capital(m.Of) + "' " + m.stat.name, miss, luck}})
	}
	return t
}

// ReachTables are the batters and the pitchers whom no card could match. One that would be empty is left out.
func (r *Report) ReachTables() []Table {
	return slices.DeleteFunc([]Table{
		batters.reachTable(r.Batters, "Their cards have none of these, but the pitchers' cards alone give them more than they really had."),
		pitchers.reachTable(r.Pitchers, "Their cards have none of these, but the batters' cards alone give them more than they really had. "+
			"Where the replay has fewer, the card has no room for more."),
	}, func(t Table) bool { return len(t.Rows) == 0 })
}

func (j job) reachTable(players []Player, about string) Table {
	t := Table{Title: prose.Capital(j.name) + " whom the dice can't reach", About: about, Head: []string{"In his real playing time", "Real", "Replay"}}
	for _, p := range players {
		for _, s := range j.stats {
			if time := j.stats[0]; slices.Contains(p.OutOfReach, s.key) {
				t.Rows = append(t.Rows, Row{p.ID, []string{
					p.Name + ", " + s.name, time.format(p.Real[s.key] * p.Real[time.key]), time.format(p.Replay[s.key] * p.Real[time.key]),
				}})
			}
		}
	}
	return t
}

// PlayerTables are every batter and every pitcher.
func (r *Report) PlayerTables() []Table {
	return []Table{
		batters.table(r.Batters, "HR, BB and SO are for each plate appearance."),
		pitchers.table(r.Pitchers, "H, HR, BB and SO are for each batter faced."),
	}
}

func (j job) table(players []Player, about string) Table {
	t := Table{
		Title: prose.Capital(j.name), Head: []string{"Name"},
		About: "Each pair is the real figure, then the replay's. " + about + " A * marks one that the dice can't reach.",
	}
	for _, s := range j.stats {
		t.Head = append(t.Head, s.head)
	}
	for _, p := range players {
		cells := []string{p.Name}
		for _, s := range j.stats {
			pair := s.format(p.Real[s.key]) + " " + s.format(p.Replay[s.key])
			if slices.Contains(p.OutOfReach, s.key) {
				pair = "*" + pair
			}
			cells = append(cells, pair)
		}
		t.Rows = append(t.Rows, Row{p.ID, cells})
	}
	return t
}
