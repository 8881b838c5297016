package office

import (
	"fmt"
	"time"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
	"groundrules/internal/one"
	"groundrules/internal/prose"
)

// FixtureID numbers a league's games from 1, across all its years.
type FixtureID int

// Stage is what a game counts toward.
type Stage uint8

// A Tiebreak is played after the season, under the season's rules.
const (
	Regular Stage = iota
	Tiebreak
	Playoff
)

// Fixture is one game on the schedule, played or not.
type Fixture struct {
	ID    FixtureID
	Year  *Year
	Teams [2]*Team // by Side
	Stage Stage
	// Series is the series that it belongs to, and Number its place there, from 1.
	Series *Series
	Number int
	// Day is its day on the schedule, from 0. Days is each side's own count, which is what rest and injuries follow.
	// They differ only where the rules count days on each team's own sequence of games.
	Day  int
	Days [2]int
	// Date is the day on the game's own calendar, which has nothing to do with when people play it.
	Date       time.Time
	Phase      string // the rulebook's name for this stretch of the schedule, if any
	Night      bool
	TimeOfYear game.TimeOfYear
	// Result is nil until it is played, and again if it is voided.
	Result *Result
	// Cancelled is set once it has been taken off the schedule.
	Cancelled bool
	offAfter  [2]bool
	order     int     // among its day's games, lowest first
	upFor     []*Team // whose next game it has been, under rules that care

	fixtureBooks
	fixtureTable
}

// Series is games that two teams play together. In the playoffs it grows a game at a time.
type Series struct {
	ID       int // that of the first game that it was given
	Fixtures []*Fixture
	Round    int // of the playoffs, from 1; otherwise 0

	// The rest is for the playoffs and tiebreaks.
	Teams        [2]*Team // with home field, and without
	Name         string   // its own or its pool's, if it has one
	Side         bool     // it has no bearing on the title
	Group        Group
	BestOf       int
	HeadStart    int     // wins, for the team with home field
	SecondChance bool    // its loser stays in
	Spared       [2]bool // the same, for each of the Teams that has a life to spare
	Dates        []GameDate
	winner       *Team
	closed       *Entry
	rule         *roundRule // nil outside a round
	league       *League
	upFor        []*Team
}

// Wins counts a team's.
func (s *Series) Wins(t *Team) int {
	wins := s.HeadStart * one.If(t == s.Teams[0])
	for _, f := range s.Fixtures {
		wins += one.If(f.Winner() == t)
	}
	return wins
}

// Runs counts a team's.
func (s *Series) Runs(t *Team) (runs int) {
	for _, f := range s.Fixtures {
		if f.Result != nil {
			runs += f.Result.Sheets[f.Side(t)].Runs
		}
	}
	return runs
}

func (s *Series) opponent(t *Team) *Team { return s.Teams[one.If(t == s.Teams[0])] }

// OwnTerms reports whether the rulebook has it won by something other than most of BestOf.
func (s *Series) OwnTerms() bool { return s.rule != nil && s.rule.wonWhen != nil }

// Length is how long a playoff or tiebreak series is, as in "best of 5".
func (s *Series) Length() string {
	if s.OwnTerms() {
		return "series of " + prose.Count(s.BestOf, "game")
	}
	return fmt.Sprint("best of ", s.BestOf)
}

// RunsNote gives the runs of a series on its OwnTerms, with a team's first, to follow its score in games.
func (s *Series) RunsNote(t *Team) string {
	if !s.OwnTerms() {
		return ""
	}
	return fmt.Sprintf(" (runs %d–%d)", s.Runs(t), s.Runs(s.opponent(t)))
}

// Winner is the team that a playoff series has sent on or that has won a tiebreak series, or nil.
func (s *Series) Winner() *Team {
	if s.Round == 0 && s.BestOf > 0 {
		return s.clincher()
	}
	return s.winner
}

// Over reports whether it has no more games to come.
func (s *Series) Over() bool {
	return s.Winner() != nil || (s.BestOf == 0 && firstUnplayed(s.Fixtures) == nil)
}

// clincher is the first team to have won most of BestOf, with no earlier game still to be played.
func (s *Series) clincher() *Team {
	if s.OwnTerms() {
		return s.wonOnTerms()
	}
	wins := [2]int{s.HeadStart}
	for _, f := range s.Fixtures {
		if f.Result == nil {
			break
		}
		for i, t := range s.Teams {
			if wins[i] += one.If(f.Winner() == t); wins[i] > s.BestOf/2 {
				return t
			}
		}
	}
	return nil
}

// wonOnTerms puts the series to its rule as it stood after each game. If that never tells, most wins and then home field do.
func (s *Series) wonOnTerms() *Team {
	for n, f := range s.Fixtures {
		if f.Result == nil {
			break
		}
		then, last := *s, *f
		then.Fixtures, last.Series = s.Fixtures[:n+1], &then
		won := func(t *Team) bool { return s.rule.wonWhen(new(s.league.raceScene(t).in(&last))) }
		if high := won(s.Teams[0]); high != won(s.Teams[1]) {
			return s.Teams[one.If(!high)]
		} else if n+1 == 2*maxSeriesGames {
			return s.Teams[one.If(then.Wins(s.Teams[1]) > then.Wins(s.Teams[0]))]
		}
	}
	return nil
}

// Fixture finds a game of any year.
func (l *League) Fixture(id FixtureID) (*Fixture, error) {
	switch f := l.fixtures[id]; {
	case f == nil:
		return nil, fmt.Errorf("the league has no game %d", id)
	case f.Cancelled:
		return nil, fmt.Errorf("%s has been taken off the schedule", f)
	default:
		return f, nil
	}
}

// fixture is for an ID that has been checked.
func (l *League) fixture(id FixtureID) *Fixture { return l.fixtures[id] }

// Side is where one of its teams plays.
func (f *Fixture) Side(t *Team) baseball.Side {
	if f.Teams[baseball.Home] == t {
		return baseball.Home
	}
	return baseball.Away
}

// Opponent is the other of its teams.
func (f *Fixture) Opponent(t *Team) *Team { return f.Teams[f.Side(t).Other()] }

// DayFor is its day on one of its teams' own count.
func (f *Fixture) DayFor(t *Team) int { return f.Days[f.Side(t)] }

func (f *Fixture) String() string {
	return fmt.Sprintf("%s at %s, %s", f.Teams[baseball.Away].ID, f.Teams[baseball.Home].ID, f.Date.Format("January 2"))
}

// Next is the earliest game of the year that is still to be played, or nil.
func (y *Year) Next() *Fixture { return firstUnplayed(y.Fixtures) }

// Next is the team's earliest game that is still to be played, or nil.
func (t *Team) Next() *Fixture { return firstUnplayed(t.Fixtures) }

func firstUnplayed(fixtures []*Fixture) *Fixture {
	for _, f := range fixtures {
		if f.Result == nil {
			return f
		}
	}
	return nil
}
