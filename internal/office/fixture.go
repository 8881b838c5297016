package office

import (
	"fmt"
	"time"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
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

	fixtureBooks
	fixtureTable
}

// Series is games that two teams play together. In the playoffs it grows a game at a time.
type Series struct {
	ID       int // from 1, across all years
	Fixtures []*Fixture
	Round    int // of the playoffs, from 1; otherwise 0
	BestOf   int // in the playoffs
}

// Fixture finds a game of any year.
func (l *League) Fixture(id FixtureID) (*Fixture, error) {
	if f := l.fixtures[id]; f != nil {
		return f, nil
	}
	return nil, fmt.Errorf("the league has no game %d", id)
}

// fixture is for an ID that has been checked.
func (l *League) fixture(id FixtureID) *Fixture { return must(l.Fixture(id)) }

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
