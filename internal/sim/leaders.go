package sim

import (
	"cmp"
	"slices"

	"github.com/jedib0t/go-pretty/v6/table"
)

const (
	leadersShown = 5
	boardsAcross = 3
	// To lead in a rate, a man needs so much work for each of a club's games (9.22).
	qualifyingPA, qualifyingOuts = 3.1, 3
)

// board is the leaders in one statistic.
type board struct {
	title   string
	leaders []leader
}

type leader struct {
	name, figure string
	merit        float64 // more is better
}

// rank fills a board from the players who qualify for it.
func rank[P any](title string, players []P, enter func(*P) (l leader, qualifies bool)) board {
	var leaders []leader
	for i := range players {
		if l, qualifies := enter(&players[i]); qualifies {
			leaders = append(leaders, l)
		}
	}
	slices.SortStableFunc(leaders, func(a, b leader) int { return cmp.Compare(b.merit, a.merit) })
	return board{title, leaders[:min(len(leaders), leadersShown)]}
}

func (r *Result) boards() []board {
	clubGames := float64(2*r.Games) / float64(r.clubsPlaying())
	regular := func(b *Batter) bool { return b.AB > 0 && float64(b.PA) >= qualifyingPA*clubGames }
	share := func(part, whole int64) float64 { return float64(part) / float64(whole) }
	count := func(name string, total int64) (leader, bool) {
		return leader{name, r.perSeason(total), float64(total)}, total > 0
	}
	return []board{
		rank("Batting average", r.Batters, func(b *Batter) (leader, bool) { return leader{b.Name, b.AVG(), share(b.H, b.AB)}, regular(b) }),
		rank("On-base percentage", r.Batters, func(b *Batter) (leader, bool) {
			return leader{b.Name, b.OBP(), share(b.H+b.BB+b.HBP, b.AB+b.BB+b.HBP+b.SF)}, regular(b)
		}),
		rank("Slugging percentage", r.Batters, func(b *Batter) (leader, bool) {
			return leader{b.Name, b.SLG(), share(b.TotalBases(), b.AB)}, regular(b)
		}),
		rank("Home runs", r.Batters, func(b *Batter) (leader, bool) { return count(b.Name, b.HR) }),
		rank("Runs batted in", r.Batters, func(b *Batter) (leader, bool) { return count(b.Name, b.RBI) }),
		rank("Stolen bases", r.Batters, func(b *Batter) (leader, bool) { return count(b.Name, b.SB) }),
		rank("Earned run average", r.Pitchers, func(p *Pitcher) (leader, bool) {
			return leader{p.Name, p.ERA(), -share(p.ER, p.Outs)}, float64(p.Outs) >= qualifyingOuts*clubGames
		}),
		rank("Wins", r.Pitchers, func(p *Pitcher) (leader, bool) { return count(p.Name, p.W) }),
		rank("Strikeouts", r.Pitchers, func(p *Pitcher) (leader, bool) { return count(p.Name, p.SO) }),
		rank("Innings", r.Pitchers, func(p *Pitcher) (leader, bool) { return count(p.Name, p.Outs/3) }),
		rank("Games pitched", r.Pitchers, func(p *Pitcher) (leader, bool) { return count(p.Name, p.G) }),
		rank("Saves", r.Pitchers, func(p *Pitcher) (leader, bool) { return count(p.Name, p.SV) }),
	}
}

func (r *Result) clubsPlaying() int {
	clubs := 0
	for _, team := range r.Teams {
		if team.Wins+team.Losses > 0 {
			clubs++
		}
	}
	return clubs
}

func (r *Result) leadersText() string {
	var rows []table.Row
	boards := slices.DeleteFunc(r.boards(), func(b board) bool { return len(b.leaders) == 0 })
	for across := range slices.Chunk(boards, boardsAcross) {
		rows = append(rows, table.Row{""})
		depth := len(slices.MaxFunc(across, func(a, b board) int { return len(a.leaders) - len(b.leaders) }).leaders)
		for line := range depth + 1 {
			var row table.Row
			for _, b := range across {
				row = append(row, b.cells(line)...)
			}
			rows = append(rows, row)
		}
	}
	return tabulate(rows[1:], 3, 6)
}

// cells is a line of the board, from its title down: a name, a figure and a gap.
func (b board) cells(line int) table.Row {
	switch {
	case line == 0:
		return table.Row{b.title, "", ""}
	case line > len(b.leaders):
		return table.Row{"", "", ""}
	}
	return table.Row{"  " + b.leaders[line-1].name, b.leaders[line-1].figure, ""}
}
