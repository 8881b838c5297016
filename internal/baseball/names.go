// Package baseball is the sport: who is where, and the events that move them. It knows no dice and no house rules.
package baseball

import (
	"iter"
	"math/bits"
	"slices"
	"strings"

	"groundrules/internal/one"
)

// Side is one of the two teams in a game.
type Side uint8

// The visitors bat first.
const (
	Away Side = iota
	Home
)

// Other is the opposing side.
func (s Side) Other() Side { return ^s & 1 }

func (s Side) String() string { return [...]string{"away", "home"}[s] }

// Player is one team's copy of a card, by its place on that team's roster for this game.
type Player uint8

const (
	// Nobody stands on an empty base or at an open position.
	Nobody Player = 0
	// MaxRoster is the most players that a side may bring to a game.
	MaxRoster = 63
	// PlayerCount sizes an array indexed by Player.
	PlayerCount = 2 * (MaxRoster + 1)
)

// PlayerAt is the player at a side's roster index, from 0.
func PlayerAt(side Side, index int) Player { return Player(side)<<6 | Player(index+1) }

// Dugout stands for a whole team where an event needs a player. It is the one place on the roster that nobody has.
func Dugout(side Side) Player { return PlayerAt(side, -1) }

// Side is the team that he plays for.
func (p Player) Side() Side { return Side(p >> 6 & 1) }

// Index is his place on the roster, from 0.
func (p Player) Index() int { return int(p&MaxRoster) - 1 }

// Players is a set of players from either side.
type Players [2]uint64

// Has reports whether p is in the set.
func (s *Players) Has(p Player) bool { return s[p.Side()]>>(p&MaxRoster)&1 != 0 }

// Put adds p to the set or takes him out.
func (s *Players) Put(p Player, in bool) {
	s[p.Side()] = s[p.Side()]&^(1<<(p&MaxRoster)) | uint64(one.If(in))<<(p&MaxRoster)
}

// With is both sets together.
func (s Players) With(other Players) Players { return Players{s[0] | other[0], s[1] | other[1]} }

// Without is the players in s who are not in other.
func (s Players) Without(other Players) Players { return Players{s[0] &^ other[0], s[1] &^ other[1]} }

// Among is the players in s who are also in other.
func (s Players) Among(other Players) Players { return Players{s[0] & other[0], s[1] & other[1]} }

// Count is how many of a side's players are in the set.
func (s Players) Count(side Side) int { return bits.OnesCount64(s[side]) }

// Of yields a side's players in roster order.
func (s Players) Of(side Side) iter.Seq[Player] {
	return func(yield func(Player) bool) {
		for rest := s[side&1]; rest != 0; rest &= rest - 1 {
			if !yield(Player(side)<<6 | Player(bits.TrailingZeros64(rest))) {
				return
			}
		}
	}
}

// Position is a scorer's number: 1 is the pitcher and 9 the right fielder.
type Position uint8

// The nine fielders, then the ways to be in a game without fielding.
const (
	NoPosition Position = iota
	Pitcher
	Catcher
	FirstBaseman
	SecondBaseman
	ThirdBaseman
	Shortstop
	LeftFielder
	CenterFielder
	RightFielder
	DesignatedHitter
	PinchHitter
	PinchRunner
)

// PositionNames are the usual short names, indexed by Position.
var PositionNames = []string{"none", "p", "c", "1b", "2b", "3b", "ss", "lf", "cf", "rf", "dh", "ph", "pr"}

// ParsePosition reads a short name in either letter case.
func ParsePosition(text string) (Position, bool) {
	i := slices.Index(PositionNames, strings.ToLower(strings.TrimSpace(text)))
	return Position(max(i, 0)), i > 0
}

func (p Position) String() string { return PositionNames[p] }

// Station is where a man at the position plays, in words.
func (p Position) Station() string { return stations[p] }

var stations = [PinchRunner + 1]string{
	Pitcher: "the mound", Catcher: "catcher", FirstBaseman: "first base", SecondBaseman: "second base", ThirdBaseman: "third base",
	Shortstop: "shortstop", LeftFielder: "left field", CenterFielder: "center field", RightFielder: "right field",
	DesignatedHitter: "designated hitter",
}

// Fields reports whether p is one of the nine.
func (p Position) Fields() bool { return p >= Pitcher && p <= RightFielder }

// BehindThePitcher reports whether p is one of the other eight.
func (p Position) BehindThePitcher() bool { return p >= Catcher && p <= RightFielder }

// Infield reports whether p is first, second, third or short.
func (p Position) Infield() bool { return p >= FirstBaseman && p <= Shortstop }

// Outfield reports whether p is left, center or right.
func (p Position) Outfield() bool { return p >= LeftFielder && p <= RightFielder }

// Base is a stop on the way round.
type Base uint8

// A batter starts AtBat and scores at the Plate.
const (
	AtBat Base = iota
	First
	Second
	Third
	Plate
)

func (b Base) String() string { return [...]string{"batter", "first", "second", "third", "home"}[b] }

// Bases says which bases are occupied: 1 for first, 2 for second and 4 for third, added up.
type Bases uint8

// BasesNames are indexed by Bases.
var BasesNames = []string{"empty", "first", "second", "first_second", "third", "first_third", "second_third", "loaded"}

// Loaded has a runner on every base.
const Loaded Bases = 7

// Has reports whether b is occupied.
func (s Bases) Has(b Base) bool { return uint(s)<<1>>(b&7)&1 != 0 }

// With is s with b occupied.
func (s Bases) With(b Base) Bases { return (s | Bases(uint(1)<<(b&7)>>1)) & Loaded }

// Count is the number of runners.
func (s Bases) Count() int { return int(s&1 + s>>1&1 + s>>2&1) }

// Men lists where the batter and each runner start a play, lead runner first.
func (s Bases) Men() []Base { return men[s&Loaded] }

var men = [...][]Base{
	{AtBat}, {First, AtBat}, {Second, AtBat}, {Second, First, AtBat},
	{Third, AtBat}, {Third, First, AtBat}, {Third, Second, AtBat}, {Third, Second, First, AtBat},
}

// Forced reports whether the man at b must run when the batter does.
func (s Bases) Forced(b Base) bool {
	behind := Bases(1)<<b - 1
	return s&behind == behind
}

// Depth is where the infielders stand.
type Depth uint8

// Back is where they stand unless told otherwise.
const (
	Back Depth = iota
	CornersIn
	InfieldIn
)

// DepthNames are indexed by Depth.
var DepthNames = []string{"back", "corners_in", "infield_in"}
