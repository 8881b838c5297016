package cardmaker

import (
	"math"

	"groundrules/internal/card"
)

const (
	neutralPark = 10 // the d20 range of a park that favours nobody
	// A side of a card has triangles chances of a ballpark single, and up to mostDiamonds of a ballpark home run.
	triangles    = 5
	mostDiamonds = 8
	// diamondShare is how many of a side's home runs are left to the park.
	diamondShare = 0.45
	// What a hit is worth in runs, against an out.
	singleRuns = 0.75
	homerRuns  = 1.7
)

// parkStep is what one more point on both of a park's numbers adds to a line.
func parkStep(r rates) rates {
	return rates{single: float64(triangles) / sideChances / d20Faces, homer: r[homer] * diamondShare / neutralPark}
}

// parkKinds are the hits that a park decides. Its effect on each is shrunk by so many hits: first for both hands
// together, and then for each toward that. Parks differ much less in singles than in home runs.
var parkKinds = []struct {
	event                event
	ballast, handBallast float64
}{{single, 900, 1500}, {homer, 60, 120}}

// rateParks gives each park the numbers that produce its real effect, and takes that effect out of its players' lines.
func (l *league) rateParks() {
	l.stepParksByRuns()
	l.stepParksByHand()
	for _, c := range l.clubs {
		for _, stance := range hands {
			steps := &c.parkSteps[stance]
			for e := range steps {
				steps[e] = math.Round(clamp(steps[e], 1-neutralPark, neutralPark-1))
			}
			c.Park.Singles[stance], c.Park.Homers[stance] = neutralPark+int(steps[single]), neutralPark+int(steps[homer])
		}
	}
	for _, p := range l.players {
		p.leavePark(&p.batting, leftStance[p.card.Bats])
		p.leavePark(&p.pitching, leftBattersFaced[p.card.Throws])
	}
}

// About how often the batter stands on the left: by how he bats, and by the pitcher's hand.
var (
	leftStance       = [...]float64{card.Left: 1, card.Right: 0, card.Switch: 0.7}
	leftBattersFaced = [...]float64{card.Left: 0.25, card.Right: 0.48}
)

// leavePark takes out of a line the park where he played half his games.
func (p *player) leavePark(own *line, left float64) {
	var steps rates
	for _, kind := range parkKinds {
		steps[kind.event] = p.overClubs(func(c *club) float64 {
			return left*c.parkSteps[card.Left][kind.event] + (1-left)*c.parkSteps[card.Right][kind.event]
		})
	}
	own.rates = own.plus(-0.5, steps.scaled(parkStep(own.rates)))
}

// stepParksByRuns moves all four numbers together.
func (l *league) stepParksByRuns() {
	var sum, known float64
	for _, c := range l.clubs {
		if c.source.RunFactor > 0 {
			sum, known = sum+float64(c.source.RunFactor), known+1
		}
	}
	step := parkStep(l.average)
	stepRuns := ratio(singleRuns*step[single]+homerRuns*step[homer], float64(l.total.Batting.R)/l.total.rolled())
	for _, c := range l.clubs {
		if c.source.RunFactor > 0 {
			steps := ratio(2*(float64(c.source.RunFactor)*known/sum-1), stepRuns)
			c.parkSteps = [2]rates{{single: steps, homer: steps}, {single: steps, homer: steps}}
		}
	}
}

// stepParksByHand compares both sides' hitting in a club's park with that in its road games.
func (l *league) stepParksByHand() {
	if !l.hasPlays() {
		return
	}
	var sum [2]rates
	for _, c := range l.clubs {
		home, road := c.source.Home, c.source.Road
		for _, kind := range parkKinds {
			e := kind.event
			var got, expected [2]float64
			for _, stance := range hands {
				got[stance] = countsOf(home[stance])[e]
				expected[stance] = regressed(countsOf(road[stance])[e], float64(road[stance].Rolled()), l.average[e], ballast) * float64(home[stance].Rolled())
			}
			both := regressed(got[card.Left]+got[card.Right], expected[card.Left]+expected[card.Right], 1, kind.ballast)
			for _, stance := range hands {
				effect := regressed(got[stance], expected[stance], both, kind.handBallast) - 1
				c.parkSteps[stance][e] = ratio(effect*l.average[e], parkStep(l.average)[e])
				sum[stance][e] += c.parkSteps[stance][e]
			}
		}
	}
	for _, c := range l.clubs {
		for _, stance := range hands {
			c.parkSteps[stance] = c.parkSteps[stance].plus(-1/float64(len(l.clubs)), sum[stance])
		}
	}
}
