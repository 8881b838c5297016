package sim

import (
	"maps"
	"slices"
	"strings"

	"groundrules/internal/card"
	"groundrules/internal/league"
	"groundrules/internal/scoring"
)

// Result is the sum of everything played. Teams are in the set's order. A player has one row, whatever clubs he played
// for, and rows are in order of ID.
type Result struct {
	Games    int                    `json:"games"`
	Rules    string                 `json:"rules"`
	Seed     uint64                 `json:"seed"`
	League   League                 `json:"league"`
	Pitching scoring.PitchingTotals `json:"league_pitching"`
	Teams    []Team                 `json:"teams"`
	Batters  []Batter               `json:"batters"`
	Pitchers []Pitcher              `json:"pitchers"`
	Credit   string                 `json:"credit,omitempty"`

	set         *card.Set
	seasonGames int
}

// League is everybody's batting, and everybody's errors.
type League struct {
	scoring.BattingTotals
	Errors int64 `json:"e"`
}

// Team is a club's record.
type Team struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	league.Record
}

// Batter is a man who batted or ran.
type Batter struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	scoring.BattingTotals
}

// Pitcher is a man who pitched.
type Pitcher struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	scoring.PitchingTotals
}

func (r *run) result(t *totals) *Result {
	result := &Result{
		Games: r.total, Rules: r.Rules.Book.Name, Seed: r.Seed, League: League{Errors: t.errors}, Credit: r.Set.Credit,
		set: r.Set, seasonGames: len(r.schedule),
	}
	players := map[*card.Card]*lines{}
	for i, club := range r.Set.Clubs {
		result.Teams = append(result.Teams, Team{club.ID, club.Name, t.records[i]})
		for j, member := range club.Roster {
			if players[member.Card] == nil {
				players[member.Card] = new(lines)
			}
			players[member.Card].merge(&t.lines[i][j])
		}
	}
	for _, c := range slices.SortedFunc(maps.Keys(players), func(a, b *card.Card) int { return strings.Compare(a.ID, b.ID) }) {
		result.addPlayer(c, players[c])
	}
	return result
}

func (r *Result) addPlayer(c *card.Card, l *lines) {
	if l.batting != (scoring.BattingTotals{}) {
		r.Batters = append(r.Batters, Batter{c.ID, c.Name, l.batting})
		r.League.Merge(&l.batting)
	}
	if l.pitching.G > 0 {
		r.Pitchers = append(r.Pitchers, Pitcher{c.ID, c.Name, l.pitching})
		r.Pitching.Merge(&l.pitching)
	}
}
