package cardmaker

import (
	"math"

	"groundrules/internal/card"
)

const dotChances = 10

func isOut(outcome card.Outcome) bool {
	return outcome.Out() && outcome != card.LineoutMax && outcome != card.GrounderAPlus
}

func isSingle(outcome card.Outcome) bool {
	return outcome == card.Single || outcome == card.SingleOne || outcome == card.SingleTwo
}

// plainCell finds the unmarked, unsplit cell of a kind that is nearest to so many chances. It is nil if there is none.
func plainCell(columns *card.Columns, kind func(card.Outcome) bool, near int) (found *card.Cell, chances int) {
	miss := math.MaxInt
	for column := range columns {
		for row := range columns[column] {
			cell, size := &columns[column][row], card.Chances(row+2)
			if off := max(size-near, near-size); off < miss && cell.Split == 0 && cell.Marks == 0 && kind(cell.Result.Outcome) {
				found, chances, miss = cell, size, off
			}
		}
	}
	return found, chances
}

// markPitchers gives every pitcher his dots, and the face that position players share.
func (l *league) markPitchers(shared *card.Face) {
	for _, stance := range hands {
		markDots(&shared.Against[stance])
		for _, p := range l.pitchers {
			markDots(&p.card.Pitching.Against[stance])
		}
	}
}

// markDots marks the outs that a pitcher loses when he tires.
func markDots(columns *card.Columns) {
	for need := dotChances; need > 0; {
		cell, chances := plainCell(columns, isOut, need)
		if cell == nil || chances >= 2*need {
			return
		}
		cell.Marks, need = card.Dot, need-chances
	}
}

// markBatters gives hitters their clutch and injury marks.
func (l *league) markBatters() {
	slugged := func(r *record) float64 {
		return float64(r.Batting.H + r.Batting.Doubles + 2*r.Batting.Triples + 5*r.Batting.HR)
	}
	usual := ratio(l.total.Batting.RBI, slugged(&l.total))
	drivingIn := standings(l.hitters, func(p *player) (float64, float64) {
		return regressed(float64(p.Batting.RBI), slugged(&p.record), usual, 100), p.batting.weight
	})
	for i, p := range l.hitters {
		for _, throws := range hands {
			columns := &p.card.Batting.Against[throws]
			markClutch(columns, int(rate(1.2*drivingIn[i], -2, 2)))
			if chances := l.injuryRating(p); chances > 0 {
				if cell, _ := plainCell(columns, card.Outcome.Out, chances); cell != nil {
					cell.Marks = card.Injury
				}
			}
		}
	}
}

// markClutch marks a single and an out whose sizes differ by the chances that he gains. It leaves a side alone
// that has no such pair, so that the league's marks cancel.
func markClutch(columns *card.Columns, gain int) {
	for _, size := range [...]int{3, 4, 2, 5, 1, 6} {
		hit, lost := plainCell(columns, isSingle, size)
		out, won := plainCell(columns, isOut, size+gain)
		if gain != 0 && hit != nil && out != nil && won-lost == gain {
			hit.Marks, out.Marks = card.Clutch, card.Clutch
			return
		}
	}
}

// injuryRating is the chances of his injury cell: the less he played, the more.
func (l *league) injuryRating(p *player) int {
	switch played := float64(p.Batting.G) / (fullSchedule * l.length); {
	case played >= 0.98:
		return 0
	case played >= 0.7:
		return 1
	case played >= 0.4:
		return 2
	default:
		return 3
	}
}
