package office

import (
	"slices"

	"groundrules/internal/scoring"
)

// Total is a player's games for one team in a year's season, or in its playoffs, added up.
type Total struct {
	Team     *Team
	Playoffs bool
	Games    int
	Batting  scoring.BattingTotals
	Pitching scoring.PitchingTotals
	Fielding scoring.FieldingTotals
}

// TotalsOf are a player's. They are kept as games are posted, since adding up ten years' lines is too slow for a page.
func (y *Year) TotalsOf(p *Player) []Total { return y.logOf(p).totals }

// GamesOf lists those that a player was in, in the order played.
func (y *Year) GamesOf(p *Player) (games []*Fixture) {
	for _, a := range y.logOf(p).appearances {
		if !a.carried {
			games = append(games, a.game)
		}
	}
	return games
}

func (log *gameLog) count(a appearance) {
	playoffs := a.game.Stage == Playoff
	i := slices.IndexFunc(log.totals, func(t Total) bool { return t.Team == a.team && t.Playoffs == playoffs })
	if i < 0 {
		i, log.totals = len(log.totals), append(log.totals, Total{Team: a.team, Playoffs: playoffs})
	}
	t := &log.totals[i]
	t.Games += max(a.games, int(a.Pitching.G))
	t.Batting.Add(&a.Batting)
	t.Fielding.Add(&a.Fielding)
	if a.pitched() || a.carried {
		t.Pitching.Add(&a.Pitching)
	}
}

func (log *gameLog) recount() {
	log.totals = nil
	for _, a := range log.appearances {
		log.count(a)
	}
}
