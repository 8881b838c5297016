// Package season is a year's statistics, whatever their source. Readers fill one in, and cards are made from it.
package season

import (
	"cmp"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
)

// Season is one year of one or more leagues.
type Season struct {
	Name            string
	Year            int    // 0 for an invented league
	Credit          string // the source's notice
	Games           int    // the length of a club's schedule
	AutomaticRunner bool
	Clubs           []Club
	Players         []Player
	Schedule        card.Schedule // empty unless the source has every game
}

// Club is a team's year.
type Club struct {
	ID, Name, League, Division string
	DH                         bool
	Wins, Losses               int
	DoublePlays                int // turned in the field
	// Park describes the ballpark. Its singles and home run numbers are left for the card maker.
	Park card.Park
	// RunFactor is the park's effect on a whole season's runs, road games included. 100 is neutral, and 0 unknown.
	RunFactor int
	// Home and Road are both sides' batting in its park and in its road games, by where the batter stood.
	Home, Road [2]Split
	// RetroID is its ID in Retrosheet's files, if the source gives one.
	RetroID string
}

// Player is a person's year, with one Stint for each club.
type Player struct {
	ID, Name, Surname string
	Bats, Throws      card.Hand
	Age               int // on June 30; 0 if the source doesn't say
	Stints            []Stint
	RetroID           string // as a Club's
}

// Outfield indexes a Stint's fielding in all three fields together.
const Outfield = baseball.LeftFielder

// Stint is all that a player did for one club.
type Stint struct {
	Club string
	// First and Last number his spells with a club from 1, through the year. They differ if he came back, and are 0 if unknown.
	First, Last int
	Batting     card.BattingTotals
	Pitching    Pitching
	Catching    Catching
	Fielding    [Outfield + 1]Fielding
	Games       [baseball.DesignatedHitter + 1]int // by position
	Plays       Plays
	// Unknown lists the statistics that nobody kept. Their counts are 0.
	Unknown Stat
}

// Pitching is a pitching line, with what the ratings need besides.
type Pitching struct {
	card.PitchingTotals
	IBB, HBP, WildPitches, Balks, GIDP int
}

// Fielding is a line at one position. Outs, the time spent there, is 0 where it wasn't kept.
type Fielding struct{ Games, Outs, Putouts, Assists, Errors int }

// Catching is what got past a catcher, and whom he threw out.
type Catching struct{ PassedBalls, SB, CS int }

// Stat is a set of the statistics that some eras lack.
type Stat uint8

// The first five are a batter's.
const (
	Strikeouts Stat = 1 << iota
	CaughtStealing
	GIDP
	SacrificeFlies
	IntentionalWalks
	InducedGIDP
)

// Stats lists each Stat.
var Stats = []Stat{Strikeouts, CaughtStealing, GIDP, SacrificeFlies, IntentionalWalks, InducedGIDP}

// Count is where the stint holds one Stat.
func (s *Stint) Count(stat Stat) *int {
	switch stat {
	case Strikeouts:
		return &s.Batting.SO
	case CaughtStealing:
		return &s.Batting.CS
	case GIDP:
		return &s.Batting.GIDP
	case SacrificeFlies:
		return &s.Batting.SF
	case IntentionalWalks:
		return &s.Batting.IBB
	default:
		return &s.Pitching.GIDP
	}
}

// Kept reports whether a statistic is known for at least four fifths of the stints' playing time.
func Kept(stat Stat, stints []*Stint) bool {
	var known, all, count int
	for _, s := range stints {
		time := s.Batting.AB
		if stat == InducedGIDP {
			time = s.Pitching.Outs
		}
		all += time
		if s.Unknown&stat == 0 {
			known += time
			count += *s.Count(stat)
		}
	}
	return count > 0 && 5*known >= 4*all
}

// Spell notes that his nth spell of the year was with this club.
func (s *Stint) Spell(nth int) {
	if nth > 0 {
		s.First, s.Last = min(cmp.Or(s.First, nth), nth), max(s.Last, nth)
	}
}

// Add adds another stint's counts.
func (s *Stint) Add(other *Stint) {
	theirs := other.counts()
	for i, count := range s.counts() {
		*count += *theirs[i]
	}
	for position, f := range other.Fielding {
		own := &s.Fielding[position]
		*own = Fielding{own.Games + f.Games, own.Outs + f.Outs, own.Putouts + f.Putouts, own.Assists + f.Assists, own.Errors + f.Errors}
	}
	for position, games := range other.Games {
		s.Games[position] += games
	}
	s.Plays.Add(&other.Plays)
	s.Unknown |= other.Unknown
}

func (s *Stint) counts() [40]*int {
	b, p, c := &s.Batting, &s.Pitching, &s.Catching
	return [...]*int{
		&b.G, &b.PA, &b.AB, &b.R, &b.H, &b.Doubles, &b.Triples, &b.HR, &b.RBI, &b.BB, &b.IBB, &b.HBP, &b.SO,
		&b.SB, &b.CS, &b.SH, &b.SF, &b.GIDP,
		&p.G, &p.GS, &p.CG, &p.Outs, &p.BF, &p.H, &p.HR, &p.BB, &p.SO, &p.R, &p.ER, &p.W, &p.L, &p.SV,
		&p.IBB, &p.HBP, &p.WildPitches, &p.Balks, &p.GIDP,
		&c.PassedBalls, &c.SB, &c.CS,
	}
}
