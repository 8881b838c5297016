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

// rateParks gives each park the numbers that produce its real effect on runs, and takes that effect out of its players' lines.
func (l *league) rateParks() {
	var sum, known float64
	for _, c := range l.clubs {
		if c.source.RunFactor > 0 {
			sum, known = sum+float64(c.source.RunFactor), known+1
		}
	}
	step := parkStep(l.average)
	stepRuns := ratio(singleRuns*step[single]+homerRuns*step[homer], float64(l.total.Batting.R)/l.total.rolled())
	for _, c := range l.clubs {
		if c.source.RunFactor == 0 {
			continue
		}
		atHome := 2 * (float64(c.source.RunFactor)*known/sum - 1)
		c.parkSteps = math.Round(clamp(ratio(atHome, stepRuns), 1-neutralPark, neutralPark-1))
		number := card.NeutralPark.Singles[0] + int(c.parkSteps)
		c.Park.Singles, c.Park.Homers = [2]int{number, number}, [2]int{number, number}
	}
	for _, p := range l.players {
		steps := p.overClubs(func(c *club) float64 { return c.parkSteps }) / 2 // he played half his games there
		p.batting.rates = p.batting.plus(-steps, parkStep(p.batting.rates))
		p.pitching.rates = p.pitching.plus(-steps, parkStep(p.pitching.rates))
	}
}
