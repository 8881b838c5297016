package card

import "groundrules/internal/baseball"

// Outcome is what a card or a chart says happened.
type Outcome uint8

// What the cards of both games print.
const (
	Nothing Outcome = iota
	Strikeout
	Walk
	HitByPitch
	Single     // runners take one base and may try for another
	SingleOne  // runners take exactly one base
	SingleTwo  // runners take exactly two
	SinglePlus // d20: a single, then a chance to take second
	Double     // runners take two bases and may try for another
	DoubleTwo
	DoubleThree
	Triple
	HomeRun
	HomeRunIfStrong // a home run only for a batter with normal power
	Popout
	Foulout
	Lineout
	LineoutMax // a lineout that doubles off as many runners as it can
	Grounder   // d20
	GrounderA
	GrounderAPlus
	GrounderB
	GrounderC
	Fly // d20
	FlyA
	FlyB
	FlyBQuestion
	FlyC
	GrounderX
	FlyX
	CatcherX
)

// What only charts and house rules give.
const (
	OutRunnersHold    Outcome = iota + CatcherX + 1 // the batter is out at first, and only forced runners move
	OutRunnersAdvance                               // the batter is out at first, and everyone moves up
	ForceAtSecond
	ForceAtThird
	OutAtHome
	LeadRunnerOut
	DoublePlay // second to first
	HomeToFirst
	ThirdToSecond
	AllSafe
	Decide       // the lead runner may go, and the defence picks its play
	DoubledOff   // a ball in the air is caught, and the lead runner is doubled off
	MissedPitch  // the runners who were going must steal
	PitchersCard // read the pitcher's card after all
	FieldingCheck
	WildPitch
	PassedBall
	Balk
	NoPitch // the roll is void, and the same batter is up
	Reroll
	HitsRunner
	Overruns
	RunnerInterferes
	Deflection
	HiddenBall
	Collision
	InsideThePark
	TagTwoBases
	LeavesEarly
	CatcherInterferes
	outcomeCount
)

// OutcomeNames are the words that rule files use, indexed by Outcome.
var OutcomeNames = []string{
	"nothing", "strikeout", "walk", "hbp", "single", "single*", "single**", "single+", "double", "double**",
	"double***", "triple", "homerun", "n-hr", "popout", "foulout", "lineout", "lomax", "gb", "gbA", "gbA+", "gbB",
	"gbC", "fly", "flyA", "flyB", "flyB?", "flyC", "gbX", "flyX", "catchX",
	"out_runners_hold", "out_runners_advance", "force_at_second", "force_at_third", "out_at_home", "lead_runner_out",
	"double_play", "home_to_first", "third_to_second", "all_safe", "decide", "doubled_off", "missed_pitch",
	"pitchers_card", "fielding_check", "wild_pitch", "passed_ball", "balk", "no_pitch", "reroll",
	"hits_runner", "overruns", "runner_interferes", "deflection", "hidden_ball", "collision", "inside_the_park",
	"tag_two_bases", "leaves_early", "catcher_interferes",
}

// Hit reports whether the outcome is printed as a hit.
func (o Outcome) Hit() bool { return o >= Single && o <= HomeRunIfStrong }

// Out reports whether the outcome is printed as an out. An X chance is neither a hit nor an out yet.
func (o Outcome) Out() bool { return o == Strikeout || (o >= Popout && o <= FlyC) }

// Pull stands for the corner outfielder on the batter's pull side, as in "double(pull)".
const Pull baseball.Position = 15

// Result is an outcome, and whom the ball was hit to if the card says.
type Result struct {
	Outcome Outcome
	Fielder baseball.Position
}

// Code packs a result into the number that a rule table holds. Its low byte is the outcome.
func (r Result) Code() int { return int(r.Outcome) | int(r.Fielder)<<8 }

// ResultOf unpacks a Code.
func ResultOf(code int) Result { return Result{Outcome(code), baseball.Position(code >> 8)} }
