package accuracy

import (
	"groundrules/internal/card"
	"groundrules/internal/scoring"
)

// counts is a batter's, a pitcher's or a league's totals over some seasons. A pitcher's turns are his batters faced.
type counts struct {
	seasons, games                                float64
	turns, atBats, hits, doubles, triples, homers float64
	walks, hitByPitch, strikeouts, sacFlies       float64
	runs, steals, doublePlays, errors             float64
	outs, earnedRuns, completeGames               float64
}

func realBatting(b *card.BattingTotals) counts {
	return counts{
		seasons: 1, turns: float64(b.PA), atBats: float64(b.AB), hits: float64(b.H), doubles: float64(b.Doubles),
		triples: float64(b.Triples), homers: float64(b.HR), walks: float64(b.BB), hitByPitch: float64(b.HBP), strikeouts: float64(b.SO),
		sacFlies: float64(b.SF), runs: float64(b.R), steals: float64(b.SB), doublePlays: float64(b.GIDP),
	}
}

func playedBatting(set *card.Set, b *scoring.BattingTotals, seasons int) counts {
	c := counts{
		seasons: float64(seasons), turns: float64(b.PA), atBats: float64(b.AB), hits: float64(b.H), doubles: float64(b.Doubles),
		triples: float64(b.Triples), homers: float64(b.HR), walks: float64(b.BB), hitByPitch: float64(b.HBP), strikeouts: float64(b.SO),
		sacFlies: float64(b.SF), runs: float64(b.R), steals: float64(b.SB), doublePlays: float64(b.GIDP),
	}
	if set.Real.Batting.SF == 0 { // the real on-base percentages don't have them either
		c.sacFlies = 0
	}
	return c
}

// realPitching works out the batters faced where the books lack them.
func realPitching(p *card.PitchingTotals) counts {
	faced := p.BF
	if faced == 0 {
		faced = p.Outs + p.H + p.BB
	}
	return counts{
		seasons: 1, turns: float64(faced), hits: float64(p.H), homers: float64(p.HR), walks: float64(p.BB), strikeouts: float64(p.SO),
		outs: float64(p.Outs), earnedRuns: float64(p.ER),
	}
}

func playedPitching(p *scoring.PitchingTotals, seasons int) counts {
	return counts{
		seasons: float64(seasons), turns: float64(p.BF), hits: float64(p.H), homers: float64(p.HR), walks: float64(p.BB),
		strikeouts: float64(p.SO), outs: float64(p.Outs), earnedRuns: float64(p.ER),
	}
}

func (c *counts) onBase() float64 {
	return per(c.hits+c.walks+c.hitByPitch, c.atBats+c.walks+c.hitByPitch+c.sacFlies)
}

func (c *counts) slugging() float64 { return per(c.hits+c.doubles+2*c.triples+3*c.homers, c.atBats) }

// opsVariance is how widely one plate appearance moves OPS.
func (c *counts) opsVariance() (variance float64) {
	onBase, slugging, perAtBat := c.onBase(), c.slugging(), per(c.turns, c.atBats)
	add := func(times, effect float64) { variance += per(times, c.turns) * effect * effect }
	add(c.walks+c.hitByPitch, 1-onBase)
	add(c.atBats-c.hits, -onBase-perAtBat*slugging)
	for i, hits := range []float64{c.hits - c.doubles - c.triples - c.homers, c.doubles, c.triples, c.homers} {
		add(hits, 1-onBase+perAtBat*(float64(i+1)-slugging))
	}
	return variance
}

func per(times, chances float64) float64 {
	if chances == 0 {
		return 0
	}
	return times / chances
}
