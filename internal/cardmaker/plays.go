package cardmaker

import (
	"groundrules/internal/card"
	"groundrules/internal/season"
)

// How much of the usual is mixed in with what a player's own plays show.
const (
	splitBallast     = 200 // plate appearances against each hand
	extraBaseBallast = 60  // hits that stayed in the park
	groundBallast    = 50  // outs in play
	runningBallast   = 25  // chances for an extra base
	armBallast       = 60
	holdBallast      = 150 // batters with a man on first and second open
	throwingBallast  = 400
	rangeBallast     = 1200 // balls in play
)

// hasPlays reports whether the season came with play-by-play.
func (l *league) hasPlays() bool { return bothHands(l.total.Plays.Batted).Rolled() > 0 }

func bothHands(splits [2]season.Split) season.Split {
	return splits[card.Left].Plus(splits[card.Right])
}

func countsOf(s season.Split) rates {
	return rates{
		strikeout: float64(s[season.Strikeout]), walk: float64(s[season.Walk]), hitByPitch: float64(s[season.HitByPitch]),
		single: float64(s[season.Single]), double: float64(s[season.Double]), triple: float64(s[season.Triple]), homer: float64(s[season.HomeRun]),
	}
}

// ownSplit moves the usual two sides toward what a player really did against each hand, the further the more he saw of it.
// They average to the same line as before at the given mix of opponents.
func ownSplit(usual [2]rates, seen [2]season.Split, mix [2]float64) (sides [2]rates) {
	if bothHands(seen).Rolled() == 0 {
		return usual
	}
	blend := func(of [2]rates, left, right float64) rates {
		return of[card.Left].times(left).plus(right, of[card.Right])
	}
	times := [2]float64{float64(seen[card.Left].Rolled()), float64(seen[card.Right].Rolled())}
	// Only the difference between the sides is judged here, so the usual ones are brought to his own level first.
	level := countsOf(bothHands(seen)).over(blend(usual, times[card.Left], times[card.Right]))
	for _, hand := range hands {
		expected := usual[hand].scaled(level)
		surprise := countsOf(seen[hand]).plus(splitBallast, expected).over(expected.times(times[hand] + splitBallast))
		sides[hand] = usual[hand].scaled(surprise)
	}
	back := blend(usual, mix[card.Left], mix[card.Right]).over(blend(sides, mix[card.Left], mix[card.Right]))
	return [2]rates{sides[card.Left].scaled(back), sides[card.Right].scaled(back)}
}

// hitsInPark divides a pitcher's hits other than home runs by kind: as the league did, and then as his own plays show.
func (l *league) hitsInPark(r *record) rates {
	var kinds rates
	own, inPark := countsOf(bothHands(r.Plays.Pitched)), l.average.hits()-l.average[homer]
	for e := single; e < homer; e++ {
		kinds[e] = regressed(own[e], own.hits()-own[homer], ratio(l.average[e], inPark), extraBaseBallast)
	}
	return kinds.times(float64(max(r.Pitching.H-r.Pitching.HR, 0)))
}

// groundLean is how much more of a player's outs in play were on the ground than the league's. It is 0 without plays.
func (l *league) groundLean(seen [2]season.Split) float64 {
	outs := func(s season.Split) (ground, all float64) {
		return float64(s[season.GroundOut]), float64(s[season.GroundOut] + s[season.AirOut])
	}
	usual := ratio(outs(bothHands(l.total.Plays.Batted)))
	ground, all := outs(bothHands(seen))
	return regressed(ground, all, usual, groundBallast) - usual
}

// airiness is a player's share of outs in the air, against the league's as 1. About half of all outs in play are.
func (l *league) airiness(seen [2]season.Split) float64 { return max(1-2*l.groundLean(seen), 0) }

// byTrials ranks players by a skill that their plays measure, with few chances counting for little.
func byTrials(players []*player, ballast float64, trials func(*player) season.Trials) []float64 {
	return standings(players, func(p *player) (float64, float64) {
		t := trials(p)
		return regressed(t.Above, float64(t.Chances), 0, ballast), float64(t.Chances)
	})
}

// blended ranks players by two standings together, with so much trust in the second.
func blended(players []*player, first, second []float64, trust float64, weight func(*player) float64) []float64 {
	scores := make(map[*player]float64, len(players))
	for i, p := range players {
		scores[p] = (1-trust)*first[i] + trust*second[i]
	}
	return standings(players, func(p *player) (float64, float64) { return scores[p], weight(p) })
}
