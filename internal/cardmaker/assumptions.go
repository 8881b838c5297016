package cardmaker

import (
	"groundrules/internal/baseball"
	"groundrules/internal/season"
)

// Cards are fitted by arithmetic, so they rest on these figures for what the game and its managers add.
// They hold for every season. When a replay misses in the same way in every era, the cure is here; what differs from
// one season to the next is left to a Trim.

// Both games.
const (
	// platooning scales a left-handed batter's share of left-handed pitchers: managers steer him away from them.
	platooning = 0.87
	// A batter finds a man on first with under two out forceSituations times as often as one reaches first and stays.
	forceSituations = 0.79
	// He finds a man on third with under two out at tagSituations times the square of the on-base rate.
	tagSituations = 0.51
	// He finds anyone on base at runnersOn times the on-base rate.
	runnersOn = 1.35
)

// The 3d6 game.
const (
	// Held runners, a drawn-in infield and tired pitchers turn outs into singles: points of batting average.
	heldAndInHits = 0.002
	tiredHits     = 0.001
	// doublePlaysTurned is the share of double-play balls that give one, after holds, depth and runners going.
	doublePlaysTurned = 0.92
	// tagsScored is the share of fly B? results that bring in the man from third.
	tagsScored = 0.68

	averageRunning = 13.5

	// An e-rating is errors in errorSeason plate appearances. errorsRated scales the real count.
	errorSeason = 6000
	errorsRated = 0.96
	// With runners on, a rating of n gives a wild pitch n times in wildPitchOdds, and so on.
	wildPitchOdds  = 400
	balkOdds       = 800
	passedBallOdds = 800
	// A T rating of n gives a wild throw on n steals in wildThrowOdds, which make up throwingErrors of catchers' errors.
	wildThrowOdds  = 400.0 / 3
	throwingErrors = 0.7

	// stealAllowance is what being held and being picked off cost a runner, in d20 faces.
	stealAllowance = 2.0
	// leadsTried is the share of a runner's times on first in which his manager would let him go.
	leadsTried = 0.65
	// staminaMargin is how many innings past his average start a pitcher's point of weakness falls.
	staminaMargin = 0.5
)

// The d20 game.
const (
	// tiredControl is the Control lost on an average pitch: a point and a half, to one batter in twelve.
	tiredControl = 0.12
	// grounderShare is an average player's share of ground balls among the outs that aren't strikeouts.
	grounderShare = 0.42
	// freeSteals is the share of a hitter's steals that his chart gives him, as 1B+.
	freeSteals = 0.3
)

// xChances are a pitcher's card's 30 fielding chances, by position.
var xChances = [baseball.RightFielder + 1]int{0, 2, 3, 2, 6, 3, 7, 2, 3, 2}

// highestError is the worst e-rating at each position.
var highestError = [season.Outfield + 1]int16{0, 51, 16, 30, 71, 65, 88, 25}

// The fielding chart, in twentieths, for ranges 1 to 5. A catcher's speed checks count as singles two times in three.
var (
	infieldChart = [5]rates{
		{doublePlayBall: 16}, {single: 2, doublePlayBall: 11}, {single: 4, doublePlayBall: 6},
		{single: 6, doublePlayBall: 4}, {single: 8, doublePlayBall: 1},
	}
	outfieldChart = [5]rates{
		{deepFly: 13}, {single: 2, double: 1, deepFly: 12}, {single: 3, double: 3, deepFly: 10},
		{single: 7, double: 3, triple: 1, deepFly: 7}, {single: 8, double: 5, triple: 2, deepFly: 4},
	}
	pitcherChart = [5]rates{
		{doublePlayBall: 11}, {single: 2, doublePlayBall: 8}, {single: 3, doublePlayBall: 4},
		{single: 4, doublePlayBall: 2}, {single: 6, doublePlayBall: 1},
	}
	catcherChart = [5]rates{
		{doublePlayBall: 8}, {single: 1.7, doublePlayBall: 6}, {single: 3.3, doublePlayBall: 4},
		{single: 5.7, doublePlayBall: 1}, {single: 8},
	}
)
