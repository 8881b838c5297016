package league

import (
	"groundrules/internal/baseball"
	"groundrules/internal/game"
	"groundrules/internal/rules"
	"groundrules/internal/scoring"
)

// Summary is all that a league needs to know of a game. It names a player by his Copy, which is his place on his club's
// roster, so two clubs may hold the same card.
type Summary struct {
	Fixture
	Sheets [2]Sheet // by Side
}

// Sheet is one club's half of a Summary.
type Sheet struct {
	Runs, Errors int
	Appearances  []Appearance
	Outings      []Outing
	Injuries     []Injury
	Counts       []Count
}

// Appearance is a man's having been in the game, whether or not he batted.
type Appearance struct {
	Copy    int
	Batting scoring.Batting
}

// Outing is a man's work on the mound.
type Outing struct {
	Copy     int
	Pitching scoring.Pitching
	Tired    bool // he faced a batter while tired
	RestDue  int  // on the rules' RestClock
}

// Injury is the time that a man misses after this game, on the rules' InjuryClock.
type Injury struct {
	Copy              int
	Batting, Pitching int
	Clause            string // its ID, or empty for none
}

// Count is how far the game moved a counter that outlasts it. Unlike a total, it stays true if an earlier game is voided.
type Count struct {
	Copy    int // or WholeTeam
	Counter int // its place in the rulebook
	Change  int16
}

// WholeTeam is the Copy of a team's own counter.
const WholeTeam = -1

// Read makes s the summary of a finished game, reusing its slices.
func (s *Summary) Read(day *Gameday, g *game.Game) {
	s.Fixture = day.Fixture
	for side := baseball.Away; side <= baseball.Home; side++ {
		sheet := &s.Sheets[side]
		*sheet = Sheet{
			Runs: int(g.Score[side]), Errors: int(g.Scorer.Team(side).E),
			Appearances: sheet.Appearances[:0], Outings: sheet.Outings[:0], Injuries: sheet.Injuries[:0], Counts: sheet.Counts[:0],
		}
		for p := range g.Played.Of(side) {
			sheet.Appearances = append(sheet.Appearances, Appearance{day.copyOf(p), *g.Scorer.Batting(p)})
		}
		sheet.readCounters(day, g, side)
	}
	events := aftermath(g)
	for i := range events {
		if e := &events[i]; e.Kind == baseball.RestDue || e.Kind == baseball.Hurt {
			s.Sheets[e.Player.Side()].readConsequence(day, g, e)
		}
	}
}

// aftermath is the events that can tell of rest and injuries. With nobody hurt, they all come after the last play.
func aftermath(g *game.Game) []baseball.Event {
	events := g.Events()
	for i := len(events) - 1; i >= 0 && g.Hurt == (baseball.Players{}); i-- {
		if events[i].Kind == baseball.Played {
			return events[i:]
		}
	}
	return events
}

func (s *Sheet) readConsequence(day *Gameday, g *game.Game, e *baseball.Event) {
	p := e.Player
	switch {
	case e.Kind == baseball.RestDue:
		s.Outings = append(s.Outings, Outing{day.copyOf(p), *g.Scorer.Pitching(p), g.PitchedTired.Has(p), int(e.Value)})
	case e.Value != baseball.StaysIn:
		injury := Injury{Copy: day.copyOf(p), Batting: int(e.Value), Pitching: int(e.Extra)}
		if e.Clause > 0 {
			injury.Clause = day.Setup.Rules.Book.Clauses[e.Clause-1].ID
		}
		s.Injuries = append(s.Injuries, injury)
	}
}

func (s *Sheet) readCounters(day *Gameday, g *game.Game, side baseball.Side) {
	team := &day.Setup.Teams[side]
	for i, counter := range day.Setup.Rules.Book.Counters {
		switch {
		case counter.Per < rules.PerSeries:
		case counter.OfTeam:
			s.count(WholeTeam, i, g.TeamCounters(side)[i]-team.Counters[i])
		default:
			for place, member := range day.Active[side] {
				s.count(member, i, g.Counters(baseball.PlayerAt(side, place))[i]-team.Roster[place].Counters[i])
			}
		}
	}
}

func (s *Sheet) count(member, counter int, change int16) {
	if change != 0 {
		s.Counts = append(s.Counts, Count{member, counter, change})
	}
}
