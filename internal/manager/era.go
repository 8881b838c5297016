package manager

import (
	"cmp"

	"groundrules/internal/card"
)

// modern is a club's season in a league of today, for a set that comes with no totals.
var modern = card.Totals{
	Batting: card.BattingTotals{
		PA: 6100, AB: 5455, H: 1338, Doubles: 258, Triples: 21, HR: 188, BB: 513, IBB: 18, HBP: 64, SO: 1355,
		SB: 115, CS: 33, SH: 19, SF: 44,
	},
	Pitching: card.PitchingTotals{G: 695, GS: 162, CG: 1, Outs: 4310, H: 1338, BB: 513, R: 720, SV: 40},
}

// era is how the game was played in a set's season.
type era struct {
	card.Totals
	games float32

	// Per plate appearance, and steals per time on first.
	bunts, freePasses, steals float32
	// buntShare is how many of the sacrifices on record were bunts.
	buntShare float32
	// stealsMade is the share of tries that came off, and poorestOdds the worst chance that a runner is sent on.
	stealsMade, poorestOdds float32

	// startOuts and reliefOuts are the usual lengths of an outing.
	startOuts, reliefOuts float32
	// Per start.
	completeGames, reliefs float32
	// trouble is per out.
	trouble float32
	// bat and arm are the average cards, in runs a plate appearance.
	bat, arm float32
}

// What stands in for the columns that old seasons lack.
const (
	usualFreePasses = 0.006
	usualStealsMade = 0.57
	usualBuntShare  = 0.7
)

func eraOf(set *card.Set) era {
	e := era{Totals: set.Real, games: float32(cmp.Or(set.Games, 162)), buntShare: 1, stealsMade: usualStealsMade}
	if e.Batting.PA <= 0 {
		e.Batting = modern.Batting
	}
	if e.Pitching.GS <= 0 || e.Pitching.Outs <= 0 {
		e.Pitching = modern.Pitching
	}
	batting, pitching := &e.Batting, &e.Pitching
	if batting.SF == 0 {
		e.buntShare = usualBuntShare
	}
	if batting.CS > 0 {
		e.stealsMade = ratio(batting.SB, batting.SB+batting.CS)
	}
	e.poorestOdds = min(e.stealsMade-0.2, 0.5)
	e.bunts = e.buntShare * ratio(batting.SH, batting.PA)
	e.freePasses = cmp.Or(ratio(batting.IBB, batting.PA), usualFreePasses)
	e.steals = ratio(batting.SB, timesOnFirst(batting))

	e.completeGames, e.reliefs = ratio(pitching.CG, pitching.GS), ratio(pitching.G-pitching.GS, pitching.GS)
	e.reliefOuts = reliefLength(set.Cards)
	e.startOuts = max(ratio(pitching.Outs, pitching.GS)-e.reliefs*e.reliefOuts, e.reliefOuts)
	e.trouble = troubleOf(pitching.R, pitching.H+pitching.BB) / float32(pitching.Outs)
	e.bat, e.arm = averageCards(set.Cards)
	return e
}

// reliefLength is the outs in a relief outing. No record gives it, so it is read from the men who seldom started.
func reliefLength(cards []*card.Card) float32 {
	const spotStart, usual, weight = 9, 3.5, 10
	outs, outings := 0, 0
	for _, c := range cards {
		if p := &c.Real.Pitching; c.Pitches() && 4*p.GS < p.G {
			outs, outings = outs+p.Outs-spotStart*p.GS, outings+p.G-p.GS
		}
	}
	return max(regress(float32(outs), outings, usual, weight), 1)
}

func averageCards(cards []*card.Card) (bat, arm float32) {
	var bats, arms float32
	batters, outs := 0, 0
	for _, c := range cards {
		if n := max(c.Real.Batting.PA, 1); c.Hits {
			bats, batters = bats+float32(n)*overall(batValues(c)), batters+n
		}
		if n := max(c.Real.Pitching.Outs, 1); c.Pitches() {
			arms, outs = arms+float32(n)*overall(armValues(c)), outs+n
		}
	}
	return regress(bats, batters, usualValue, 1), regress(arms, outs, usualValue, 1)
}

func timesOnFirst(b *card.BattingTotals) int {
	return b.H - b.Doubles - b.Triples - b.HR + b.BB + b.HBP
}

func ratio(n, of int) float32 { return float32(n) / float32(max(of, 1)) }

// regress is a rate with some tries at the usual rate mixed in, so that a small sample says little.
func regress(total float32, tries int, usual, weight float32) float32 {
	return (total + usual*weight) / (float32(max(tries, 0)) + weight)
}
