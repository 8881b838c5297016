package card

import (
	"math"

	"groundrules/internal/baseball"
)

// Rating names one number on a card.
type Rating uint8

// Ratings of the 3d6 game. Letter grades count from A = 1, so a higher number is a worse grade.
const (
	Running Rating = iota
	Bunting
	HitAndRun
	WeakVsLeft // 1 for W power
	WeakVsRight
	StealGrade // AAA is -1, AA is 0, A is 1, and so on to E
	StealStar
	LeadNumbers // bit n is set when a 2d6 of n gives a good lead
	OutNumbers  // likewise, for an automatic out
	StealFirst
	StealSecond
	OutfieldArm
	CatcherArm // both games
	Throwing
	PassedBallRating
	Hold
	BalkRating
	WildPitchRating
	StarterPOW // 0 if he has none
	ReliefPOW
	CloserRating // NoCloser for N
	ShortRest    // 1 for a starred starter
	HittingCard  // which shared card a pitcher bats with, 1 to 8; 0 if he has his own
)

// Ratings of the d20 game.
const (
	OnBase Rating = iota + HittingCard + 1
	Speed
	SpeedGrade // A is 1
	Control
	Innings
	Points
	Icons // bit n is set for IconNames[n]

	firstRange
	firstError    = firstRange + 9
	firstFielding = firstError + 9
	// RatingCount sizes an array indexed by Rating.
	RatingCount = firstFielding + 9
)

// RangeAt is the 3d6 range at one of the nine positions, 1 (best) to 5.
func RangeAt(p baseball.Position) Rating { return firstRange + Rating(p-1) }

// ErrorAt is the 3d6 e-rating at one of the nine positions.
func ErrorAt(p baseball.Position) Rating { return firstError + Rating(p-1) }

// FieldingAt is the d20 fielding number at one of the nine positions.
func FieldingAt(p baseball.Position) Rating { return firstFielding + Rating(p-1) }

const (
	// NoCloser is the closer rating N.
	NoCloser = -1
	// Unknown is a rating that nobody has told us yet, on a card that only its owner can see.
	Unknown = math.MinInt16
)

// IconNames are the d20 icons.
var IconNames = []string{"K", "G", "HR", "S", "V", "SB", "20", "CY", "RP", "R", "RY"}

// Ratings holds every number on a card.
type Ratings [RatingCount]int16

// Name is what a rating is called in files.
func (r Rating) Name() string { return scales[r].name }

// Scale is the lowest and the highest that a rating can be.
func (r Rating) Scale() (low, high int16) { return scales[r].low, scales[r].high }

// RatingNamed finds a rating by its Name.
func RatingNamed(name string) (Rating, bool) {
	for r := range RatingCount {
		if r.Name() == name {
			return r, true
		}
	}
	return 0, false
}
