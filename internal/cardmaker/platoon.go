package cardmaker

import "groundrules/internal/card"

var hands = [...]card.Hand{card.Left, card.Right}

// sameHand is how a batter's rates against pitchers of his own hand compare with those against the others,
// indexed by his hand. They are rounded averages of the 1977, 1998 and 2025 major leagues.
var sameHand = [...]rates{
	card.Left:   {1.22, 0.89, 1.8, 0.99, 0.79, 0.85, 0.70, 1, 1},
	card.Right:  {1.10, 0.86, 1.8, 0.98, 0.90, 1.00, 0.91, 1, 1},
	card.Switch: unchanged,
}

// platoonSplit divides a batter's line by the pitcher's hand, so that the two average to it at his mix of pitchers.
func platoonSplit(r rates, bats card.Hand, mix [2]float64) (sides [2]rates) {
	effect := [2]rates{unchanged, unchanged}
	if bats != card.Switch {
		effect[bats] = sameHand[bats]
	}
	overall := effect[card.Left].times(mix[card.Left]).plus(mix[card.Right], effect[card.Right])
	for _, throws := range hands {
		sides[throws] = r.scaled(effect[throws].over(overall))
	}
	return sides
}

// matchups is how often each kind of batter meets each kind of pitcher, and what comes of it.
type matchups struct {
	// pitchersFaced is indexed by how a batter bats, then by the pitcher's hand.
	pitchersFaced [3][2]float64
	// results is indexed by the side that the batter stands on, then by the pitcher's hand.
	results [2][2]tally
}

func (l *league) matchups() *matchups {
	var lefties, all, leftBatters float64
	for _, p := range l.pitchers {
		all += p.pitching.weight
		if p.card.Throws == card.Left {
			lefties += p.pitching.weight
		}
	}
	for _, p := range l.players {
		if p.card.Bats == card.Left {
			leftBatters += p.batting.weight / l.total.rolled()
		}
	}
	// The left-handers that left-handed batters are spared fall to the rest.
	share := ratio(lefties, all)
	spared, rest := share*platooning, min(share*ratio(1-leftBatters*platooning, 1-leftBatters), 1)
	m := &matchups{pitchersFaced: [3][2]float64{{spared, 1 - spared}, {rest, 1 - rest}, {rest, 1 - rest}}}
	for _, stance := range hands {
		for _, throws := range hands {
			m.results[stance][throws].add(1, l.average) // in case no such pair ever met
		}
	}
	for _, p := range l.players {
		mix := m.pitchersFaced[p.card.Bats]
		for throws, side := range platoonSplit(p.batting.rates, p.card.Bats, mix) {
			m.results[p.card.Bats.Facing(card.Hand(throws))][throws].add(p.batting.weight*mix[throws], side)
		}
	}
	return m
}

// against is the batters that pitchers of one hand face: each side's share and results, and the results of both together.
func (m *matchups) against(throws card.Hand) (mix [2]float64, sides [2]rates, both rates) {
	left, right := m.results[card.Left][throws], m.results[card.Right][throws]
	share := left.weight / (left.weight + right.weight)
	return [2]float64{share, 1 - share}, [2]rates{left.mean(), right.mean()}, left.mean().times(share).plus(1-share, right.mean())
}
