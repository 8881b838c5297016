// Package series is a best-of-N between two teams that belong to no league: its terms, the building of a team under
// them, and what each game carries into the next. It is pure.
package series

import (
	"fmt"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/league"
)

// Terms are what two friends agree on, besides a rulebook.
type Terms struct {
	BestOf int  `json:"best_of"`
	Cap    int  `json:"cap"` // in points, or 0 for none
	DH     bool `json:"dh"`
}

// HighestCap is the most that a cap can be.
const HighestCap = 1_000_000

// hosts says whose park each game is in, by the length of the series.
var hosts = map[int][]int{1: {0}, 3: {0, 1, 0}, 5: {0, 0, 1, 1, 0}, 7: {0, 0, 1, 1, 1, 0, 0}}

// Check refuses terms that can't be played.
func (t Terms) Check() error {
	switch {
	case hosts[t.BestOf] == nil:
		return fmt.Errorf("a series is the best of 1, 3, 5 or 7 games, not %d", t.BestOf)
	case t.Cap < 0 || t.Cap > HighestCap:
		return fmt.Errorf("a cap is from 0 to %d points", HighestCap)
	}
	return nil
}

// Rotation is how many games go by from one of a man's starts to his next, and so how many starters a team needs.
func (t Terms) Rotation() int { return min(t.BestOf, 4) }

// Fixture is a game of the series, counted from 0. There is a day off after the second and the fifth.
func (t Terms) Fixture(n int) league.Fixture {
	home := hosts[t.BestOf][n]
	return league.Fixture{Day: n + (n+1)/3, Clubs: [2]int{baseball.Away: 1 - home, baseball.Home: home}}
}

// Series is what the games so far add up to. A team is its place among the set's two clubs.
type Series struct {
	Terms
	Wins [2]int
	// Starters has, for each game played, the place on its roster of each team's starter.
	Starters [][2]int
	season   *league.Season
}

// New is a series that has not begun, between the two clubs of a Matchup.
func New(terms Terms, rules *game.Rules, matchup *card.Set) *Series {
	return &Series{Terms: terms, season: league.NewSeason(rules, matchup, nil)}
}

// Over reports whether a team has won it.
func (s *Series) Over() bool {
	return 2*max(s.Wins[0], s.Wins[1]) > s.BestOf || len(s.Starters) == s.BestOf
}

// Add counts the next game, once it is finished.
func (s *Series) Add(g *game.Game) {
	day := s.Next()
	var summary league.Summary
	summary.Read(day, g)
	s.season.Apply(&summary)
	var starters [2]int
	for side, team := range day.Clubs {
		if summary.Sheets[side].Runs > summary.Sheets[1-side].Runs {
			s.Wins[team]++
		}
		for _, outing := range summary.Sheets[side].Outings {
			if outing.Pitching.GS > 0 {
				starters[team] = outing.Copy
			}
		}
	}
	s.Starters = append(s.Starters, starters)
}

// Next sets up the next game of a series that is not over, with everyone's rest, health and turn.
func (s *Series) Next() *league.Gameday {
	day := new(league.Gameday)
	s.season.Prepare(day, s.Fixture(len(s.Starters)), everyone{})
	for n := max(len(s.Starters)-s.Rotation()+1, 0); n < len(s.Starters); n++ {
		for side, team := range day.Clubs {
			e := &day.Setup.Teams[side].Roster[s.Starters[n][team]]
			why := fmt.Sprintf("%s started game %d, and can't start again", e.Card.Name, n+1)
			if turn := n + 1 + s.Rotation(); turn <= s.BestOf {
				why += fmt.Sprintf(" until game %d", turn)
			}
			e.Allowances = append(slices.Clip(e.Allowances), game.Allowance{For: game.Starting, Firm: true, Why: why})
		}
	}
	return day
}

// everyone brings the whole team, which was built to fit.
type everyone struct{}

func (everyone) Activate(team *game.Team, _ int, into []int) []int {
	for i := range team.Roster {
		into = append(into, i)
	}
	return into
}
