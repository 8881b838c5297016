// Package card holds players' cards for both dice systems, the notation that people type them in, and card sets.
package card

import (
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/scoring"
)

// System names the dice that a card is made for.
type System string

// The two games.
const (
	ThreeD6 System = "3d6"
	D20     System = "d20"
)

// Hand is the side that a player bats or throws from.
type Hand uint8

// Only batters can Switch.
const (
	Left Hand = iota
	Right
	Switch
)

// HandNames are indexed by Hand.
var HandNames = []string{"L", "R", "S"}

// Facing is the side that a batter stands on against a pitcher's hand.
func (h Hand) Facing(throws Hand) Hand {
	if h == Switch {
		return throws ^ 1
	}
	return h
}

// Role is the pitching that a card is rated for.
type Role uint8

// A Hitter has no pitching card of his own, and a Swingman both starts and relieves.
const (
	Hitter Role = iota
	Starter
	Swingman
	Reliever
	Closer // d20 only: a 3d6 closer is a Reliever with a closer rating
)

// RoleNames are indexed by Role.
var RoleNames = []string{"hitter", "starter", "swingman", "reliever", "closer"}

// Starts reports whether the role is rated to start.
func (r Role) Starts() bool { return r == Starter || r == Swingman }

// Relieves reports whether the role is rated to relieve.
func (r Role) Relieves() bool { return r >= Swingman }

// Card is one player's card for one season.
type Card struct {
	// What every pitch reads comes first, so that it shares a cache line.
	Bats   Hand
	Throws Hand
	Role   Role
	// Hits is set when he has a batting card of his own. With a pitching Role too, he is a two-way player.
	Hits bool
	// Serial is the card's place in its set, once that is linked.
	Serial int32
	// Batting and Pitching point at the set's shared faces where he has none of his own.
	Batting, Pitching *Face
	// Positions lists where he is rated, as printed, main position first. It never holds the pitcher or the DH.
	Positions []baseball.Position
	Ratings   Ratings

	ID      string // unique in its set
	Person  string // the same from year to year
	Name    string
	Surname string
	Real    Totals
	Fields  map[string]int // whatever a league invents
}

// The Fields that a card made from a real season has where its source knows them: his age on June 30, and his plate
// appearances against each hand.
const (
	AgeField     = "age"
	VsLeftField  = "pa_vs_left"
	VsRightField = "pa_vs_right"
)

// SeasonFields lists them. They are for rules, and a printed card leaves them out.
var SeasonFields = []string{AgeField, VsLeftField, VsRightField}

// Pitches reports whether he has a pitching card of his own.
func (c *Card) Pitches() bool { return c.Role != Hitter }

// Plays reports whether he is rated at a position. Anyone can bat or run.
func (c *Card) Plays(p baseball.Position) bool {
	if p == baseball.Pitcher {
		return c.Pitches()
	}
	return !p.Fields() || slices.Contains(c.Positions, p)
}

// Totals is a real season, of a player or a whole league. A statistic that wasn't kept that year is 0.
type Totals struct {
	Batting  BattingTotals
	Pitching PitchingTotals
}

// BattingTotals is a real batting line. BB includes IBB.
type BattingTotals struct {
	G, PA, AB, R, H, Doubles, Triples, HR, RBI, BB, IBB, HBP, SO, SB, CS, SH, SF, GIDP int
}

// PitchingTotals is a real pitching line.
type PitchingTotals struct {
	G, GS, CG, Outs, BF, H, HR, BB, SO, R, ER, W, L, SV int
}

// Line is the totals as the scorer keeps them, which gives their averages.
func (b *BattingTotals) Line() scoring.BattingTotals {
	return scoring.BattingTotals{
		PA: int64(b.PA), AB: int64(b.AB), R: int64(b.R), H: int64(b.H), Doubles: int64(b.Doubles), Triples: int64(b.Triples),
		HR: int64(b.HR), RBI: int64(b.RBI), BB: int64(b.BB), IBB: int64(b.IBB), HBP: int64(b.HBP), SO: int64(b.SO),
		SB: int64(b.SB), CS: int64(b.CS), SH: int64(b.SH), SF: int64(b.SF), GIDP: int64(b.GIDP),
	}
}

// Line is the same for a pitcher's.
func (p *PitchingTotals) Line() scoring.PitchingTotals {
	return scoring.PitchingTotals{
		G: int64(p.G), GS: int64(p.GS), CG: int64(p.CG), Outs: int64(p.Outs), BF: int64(p.BF), H: int64(p.H), HR: int64(p.HR),
		BB: int64(p.BB), SO: int64(p.SO), R: int64(p.R), ER: int64(p.ER), W: int64(p.W), L: int64(p.L), SV: int64(p.SV),
	}
}
