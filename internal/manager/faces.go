package manager

import "groundrules/internal/card"

// weights give each outcome a worth. Any outcome without one is an out.
type weights [card.HomeRunIfStrong + 1]float32

func weigh(walk, single, double, triple, homer float32) weights {
	return weights{
		card.Walk: walk, card.HitByPitch: walk,
		card.Single: single, card.SingleOne: single, card.SingleTwo: single, card.SinglePlus: single,
		card.Double: double, card.DoubleTwo: double, card.DoubleThree: double,
		card.Triple: triple, card.HomeRun: homer, card.HomeRunIfStrong: homer,
	}
}

var (
	// runsAboveAnOut are the usual linear weights.
	runsAboveAnOut = weigh(0.6, 0.74, 1.04, 1.3, 1.68)
	tableSetting   = weigh(1, 1, 1, 1, 0)
)

// usualValue is an average plate appearance, in runs above an out.
const usualValue = 0.26

// What an average opponent brings to a match-up: his ratings, and the worth of a roll on his card.
const (
	usualOnBase, usualControl      = 9, 3
	battersChart, pitchersChart    = 0.62, 0.11
	battersColumns, pitcherColumns = 0.32, 0.2
)

func (w *weights) of(o card.Outcome) float32 {
	if int(o) < len(w) {
		return w[o]
	}
	return 0
}

func (w *weights) ofCell(c *card.Cell) float32 {
	switch {
	case c.Marks&card.Diamond != 0:
		return w[card.HomeRun] / 2
	case c.Marks&card.Triangle != 0:
		return w[card.Single] / 2
	case c.Split > 0:
		return (w.of(c.Result.Outcome)*float32(c.Split) + w.of(c.Otherwise.Outcome)*float32(20-c.Split)) / 20
	}
	return w.of(c.Result.Outcome)
}

func hasChart(f *card.Face) bool { return f != nil && f.Chart[0] != card.Nothing }

func hasColumns(f *card.Face) bool {
	return f != nil && f.Against[0][0][0].Result.Outcome != card.Nothing
}

// faceValue is the worth of one roll on a face.
func faceValue(f *card.Face, against card.Hand, w *weights) float32 {
	var total float32
	switch {
	case hasChart(f):
		for _, outcome := range f.Chart[:20] {
			total += w.of(outcome) / 20
		}
	case hasColumns(f):
		for column := range f.Against[against] {
			for row := range f.Against[against][column] {
				total += w.ofCell(&f.Against[against][column][row]) * float32(card.Chances(row+2)) / 108
			}
		}
	}
	return total
}

func advantage(onBase, control int) float32 { return float32(min(max(onBase-control, 0), 20)) / 20 }

// ownCard is how often a batter's result is read from his own card.
func ownCard(c *card.Card) float32 {
	if hasChart(c.Batting) {
		return advantage(rating(c, card.OnBase), usualControl)
	}
	return 0.5
}

// batValues are a batter's runs above an out against an average pitcher of each hand.
func batValues(c *card.Card) (values [2]float32) {
	for hand := card.Left; hand <= card.Right; hand++ {
		own := ownCard(c) * faceValue(c.Batting, hand, &runsAboveAnOut)
		switch {
		case hasChart(c.Batting):
			values[hand] = own + (1-ownCard(c))*pitchersChart
		case hasColumns(c.Batting):
			values[hand] = own + pitcherColumns/2
		case c.Hits: // only his owner can see his card
			values[hand] = usualValue
		default:
			values[hand] = pitchersChart
		}
	}
	return values
}

// armValues are the same, as allowed by a pitcher to an average batter on each side of the plate.
func armValues(c *card.Card) (values [2]float32) {
	for hand := card.Left; hand <= card.Right; hand++ {
		own := faceValue(c.Pitching, hand, &runsAboveAnOut)
		switch {
		case hasChart(c.Pitching):
			lost := advantage(usualOnBase, rating(c, card.Control))
			values[hand] = (1-lost)*own + lost*battersChart
		case hasColumns(c.Pitching):
			values[hand] = (own + battersColumns) / 2
		default:
			values[hand] = usualValue
		}
	}
	return values
}

// overall blends a pair of values by how often each hand is met.
func overall(byHand [2]float32) float32 { return 0.3*byHand[card.Left] + 0.7*byHand[card.Right] }
