package report

import (
	"iter"
	"math"
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/office"
	"groundrules/internal/scoring"
)

// showing is one player's part in one game.
type showing struct {
	*office.Line
	fixture *office.Fixture
	side    baseball.Side
}

func (s showing) team() *office.Team { return s.fixture.Teams[s.side] }

// showings walks the lines of some games, for one team or with nil for all.
func showings(fixtures []*office.Fixture, of *office.Team) iter.Seq[showing] {
	return func(yield func(showing) bool) {
		for _, f := range fixtures {
			for side := baseball.Away; side <= baseball.Home && f.Result != nil; side++ {
				if of != nil && f.Teams[side] != of {
					continue
				}
				lines := f.Result.Sheets[side].Lines
				for i := range lines {
					if !yield(showing{&lines[i], f, side}) {
						return
					}
				}
			}
		}
	}
}

// showingsOf lists a player's games.
func showingsOf(p *office.Player, fixtures []*office.Fixture) []showing {
	var his []showing
	for s := range showings(fixtures, nil) {
		if s.Player == p.ID {
			his = append(his, s)
		}
	}
	return his
}

// stages are the parts of a year whose statistics are kept apart. A tiebreak game counts with the season.
var stages = []struct {
	suffix   string
	playoffs bool
}{{"", false}, {", playoffs", true}}

func gamesOf(y *office.Year, playoffs bool) []*office.Fixture { return inStage(y.Fixtures, playoffs) }

func inStage(fixtures []*office.Fixture, playoffs bool) []*office.Fixture {
	return slices.DeleteFunc(slices.Clone(fixtures), func(f *office.Fixture) bool {
		return f.Result == nil || (f.Stage == office.Playoff) != playoffs
	})
}

// totals is some games added up.
type totals struct {
	games    int
	teams    []*office.Team // in the order first played for
	batting  scoring.BattingTotals
	pitching scoring.PitchingTotals
	fielding scoring.FieldingTotals
}

func (t *totals) add(s showing) {
	t.games++
	t.batting.Add(&s.Batting)
	t.fielding.Add(&s.Fielding)
	if s.Pitching.G > 0 {
		t.pitching.Add(&s.Pitching)
	}
	t.join(s.team())
}

func (t *totals) merge(part *office.Total) {
	t.games += part.Games
	t.batting.Merge(&part.Batting)
	t.pitching.Merge(&part.Pitching)
	t.fielding.Merge(&part.Fielding)
	t.join(part.Team)
}

func (t *totals) join(team *office.Team) {
	if !slices.Contains(t.teams, team) {
		t.teams = append(t.teams, team)
	}
}

func sum(some []showing) *totals {
	t := &totals{}
	for _, s := range some {
		t.add(s)
	}
	return t
}

// playedFor names the team, or all of them.
func (t *totals) playedFor() Cell {
	if len(t.teams) == 1 {
		return teamID(t.teams[0])
	}
	var ids []string
	for _, team := range t.teams {
		ids = append(ids, string(team.ID))
	}
	return text(strings.Join(ids, ", "))
}

// playerTotals is one player's totals.
type playerTotals struct {
	*totals
	player *office.Player
}

// byPlayer adds up a stage of some years for each player who was in it, for one team or with nil for all.
func byPlayer(l *office.League, years []*office.Year, playoffs bool, of *office.Team) []playerTotals {
	var all []playerTotals
	for _, p := range l.Players {
		his := &totals{}
		for _, y := range years {
			for _, part := range y.TotalsOf(p) {
				if part.Playoffs == playoffs && (of == nil || part.Team == of) {
					his.merge(&part)
				}
			}
		}
		if his.teams != nil {
			all = append(all, playerTotals{his, p})
		}
	}
	return all
}

// ratio is NaN where there is nothing to divide by.
func ratio(n, by int64) float64 {
	if by == 0 {
		return math.NaN()
	}
	return float64(n) / float64(by)
}
