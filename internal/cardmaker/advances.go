package cardmaker

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
)

// advances is how far a league's hits and outs move its runners. None of it shows in a batting line.
type advances struct {
	// Of the singles, the shares that are SINGLE* and SINGLE**. The rest are open.
	oneBase, twoBases float64
	// heldDoubles is the share of doubles that are DOUBLE**.
	heldDoubles float64
	// Of the outs that no statistic calls for, the shares that are gbC and gbB. The rest are in the air, and move nobody.
	rollers, forces float64
}

// advanceSteps run from the least to the most. The middle one sends runners about as far on hits as the major leagues
// do, so the steps on either side of it change only the outs.
var advanceSteps = [...]advances{
	{oneBase: 0.45, twoBases: 0.05, heldDoubles: 0.5, rollers: 0, forces: 0.1},
	{twoBases: 0.24, heldDoubles: 0.05, rollers: 0, forces: 0.1},
	{twoBases: 0.24, heldDoubles: 0.05, rollers: 0.25, forces: 0.3},
	{twoBases: 0.24, heldDoubles: 0.05, rollers: 0.7, forces: 0.1},
	{twoBases: 0.55, rollers: 0.7, forces: 0.1},
}

// advancesAt takes a level from -1 to 1.
func advancesAt(level float64) advances {
	const last = len(advanceSteps) - 1
	at := (clamp(level, -1, 1) + 1) / 2 * float64(last)
	step := min(int(at), last-1)
	from, to := advanceSteps[step], advanceSteps[step+1]
	between := func(a, b float64) float64 { return a + (b-a)*(at-float64(step)) }
	return advances{
		between(from.oneBase, to.oneBase), between(from.twoBases, to.twoBases), between(from.heldDoubles, to.heldDoubles),
		between(from.rollers, to.rollers), between(from.forces, to.forces),
	}
}

// hit is what an open hit is printed as, by a draw from 0 up to 1. The singles to right, where the throw to third is
// longest, are the first to become SINGLE**.
func (a advances) hit(open card.Outcome, fielder baseball.Position, draw float64) card.Outcome {
	const toRight = 0.3
	twoBases := (a.twoBases - toRight) / (1 - toRight)
	if fielder == baseball.RightFielder {
		twoBases = a.twoBases / toRight
	}
	switch {
	case open == card.Single && draw < twoBases:
		return card.SingleTwo
	case open == card.Single && draw >= 1-a.oneBase:
		return card.SingleOne
	case open == card.Double && draw < a.heldDoubles:
		return card.DoubleTwo
	default:
		return open
	}
}

// airOuts each come as often as they are listed.
var airOuts = []card.Outcome{card.Popout, card.Popout, card.Foulout, card.Lineout, card.FlyC, card.FlyC, card.FlyC}

// out fills a spare cell. It takes a draw from 0 up to 1, and what the out is if it is in the air.
func (a advances) out(draw float64, inTheAir card.Outcome) card.Outcome {
	switch {
	case draw < a.rollers:
		return card.GrounderC
	case draw < a.rollers+a.forces:
		return card.GrounderB
	default:
		return inTheAir
	}
}
