package season

import "groundrules/internal/baseball"

// Plays is what only play-by-play can say of a stint. It is zero when the source has none.
type Plays struct {
	// Batted and Pitched are indexed by the opponent's hand.
	Batted, Pitched [2]Split
	// Running is the extra bases that he took on hits and flies, and Arm those that he prevented as an outfielder.
	Running, Arm Trials
	// Holding and Throwing are the steals that he prevented as a pitcher and as a catcher.
	Holding, Throwing Trials
	// Range is the balls in play that he got to, by position.
	Range [baseball.RightFielder + 1]Trials
}

// Outcome is how a plate appearance ended.
type Outcome int

// A batter who reached on an error or a fielder's choice counts as out.
const (
	Strikeout Outcome = iota
	Walk
	HitByPitch
	Single
	Double
	Triple
	HomeRun
	GroundOut
	AirOut
	OtherOut // nobody wrote down how it was hit
	// The dice don't decide the rest.
	IntentionalWalk
	SacrificeBunt
	Interference
	outcomeCount
)

// Split counts plate appearances by their Outcome.
type Split [outcomeCount]int

// Plus is the two together.
func (s Split) Plus(other Split) Split {
	for outcome, n := range other {
		s[outcome] += n
	}
	return s
}

// Total counts them all.
func (s Split) Total() int {
	return s.Rolled() + s[IntentionalWalk] + s[SacrificeBunt] + s[Interference]
}

// Rolled counts the plate appearances that the dice would decide.
func (s Split) Rolled() (count int) {
	for _, n := range s[:IntentionalWalk] {
		count += n
	}
	return count
}

// Trials measures a skill against the league. Above is how much better he did than the average man in the same situations.
type Trials struct {
	Chances int
	Above   float64
}

func (t *Trials) add(other Trials) {
	t.Chances, t.Above = t.Chances+other.Chances, t.Above+other.Above
}

// Add adds another stint's plays.
func (p *Plays) Add(other *Plays) {
	for hand := range p.Batted {
		p.Batted[hand], p.Pitched[hand] = p.Batted[hand].Plus(other.Batted[hand]), p.Pitched[hand].Plus(other.Pitched[hand])
	}
	p.Running.add(other.Running)
	p.Arm.add(other.Arm)
	p.Holding.add(other.Holding)
	p.Throwing.add(other.Throwing)
	for position := range p.Range {
		p.Range[position].add(other.Range[position])
	}
}
