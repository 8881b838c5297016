package cardmaker

import (
	"math"
	"math/rand/v2"

	"groundrules/internal/card"
)

// leanOuts makes ground-ball hitters and pitchers of those who were. It changes only the outs that no statistic calls
// for, and leaves the league as many on the ground as it had.
func (m *faceMaker) leanOuts() {
	if !m.hasPlays() {
		return
	}
	var batting, pitching []outs
	for _, hand := range hands {
		for _, p := range m.hitters {
			batting = append(batting, m.outsOf(&p.card.Batting.Against[hand], m.style(p.card.ID, hand, p.card.Bats.Facing(hand)), p.batting))
		}
		for _, p := range m.pitchers {
			pitching = append(pitching, m.outsOf(&p.card.Pitching.Against[hand], m.style(p.card.ID, hand, hand), p.pitching))
		}
	}
	for _, sides := range [][]outs{batting, pitching} {
		var ground, all float64
		for _, o := range sides {
			ground, all = ground+o.weight*(o.ground-o.extra), all+o.weight*o.all
		}
		for _, o := range sides {
			o.turn(ratio(ground, all)*o.all + o.extra - o.ground)
		}
	}
}

// outs is a side's outs in play, in chances.
type outs struct {
	layout
	weight, ground, all float64
	// extra is how many more belong on the ground than on an average card.
	extra float64
}

func (l *league) outsOf(columns *card.Columns, s style, own line) outs {
	o := outs{
		layout: layout{style: s, columns: columns, random: rand.New(rand.NewPCG(^s.seed, uint64(s.side)))}, weight: own.weight,
		extra: 2 * sideChances * l.groundLean(own.splits) * (1 - own.onBase() - own.rates[strikeout]),
	}
	for column := range columns {
		for row, cell := range &columns[column] {
			if outcome := cell.Result.Outcome; outcome.Out() && outcome != card.Strikeout {
				o.all += float64(card.Chances(row + 2))
				if isSpareGrounder(outcome) || outcome == card.GrounderA || outcome == card.GrounderAPlus {
					o.ground += float64(card.Chances(row + 2))
				}
			}
		}
	}
	return o
}

func isSpareGrounder(outcome card.Outcome) bool {
	return outcome == card.GrounderB || outcome == card.GrounderC
}

func isSpareAirOut(outcome card.Outcome) bool {
	return outcome == card.Popout || outcome == card.Foulout || outcome == card.Lineout || outcome == card.FlyC
}

// turn puts so many more chances on the ground, or if negative in the air, as far as the spare outs allow.
func (l *layout) turn(chances float64) {
	spare, onTheGround := isSpareAirOut, l.advances.rollers+l.advances.forces
	if chances < 0 {
		spare, onTheGround = isSpareGrounder, 0
	}
	for need := int(math.Round(math.Abs(chances))); need > 0; {
		cell, size := plainCell(l.columns, spare, need)
		if cell == nil || size >= 2*need {
			return
		}
		out := airOuts[l.random.IntN(len(airOuts))]
		if onTheGround > 0 {
			out = l.advances.out(onTheGround*l.random.Float64(), card.GrounderB)
		}
		cell.Result, need = l.aim(out), need-size
	}
}
