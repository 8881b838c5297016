package cardmaker

import (
	"math"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/season"
)

// Letter grades, as cards hold them.
const (
	gradeAAA = iota - 1
	gradeAA
	gradeA
	gradeB
	gradeC
	gradeD
	gradeE
)

// daring is how often he tries to steal, against the league's rate as 1.
func (l *league) daring(p *player) float64 {
	usual := ratio(l.total.stealAttempts(), l.total.timesOnFirst())
	return ratio(regressed(p.stealAttempts(), p.timesOnFirst(), usual/2, 15), usual)
}

// judgeSpeed ranks runners by their steals, their triples and where they play, and by the extra bases in their plays.
func (l *league) judgeSpeed() {
	triples := tendencies(l.hitters, 25, func(p *player) (int, float64) {
		return p.Batting.Triples, float64(p.Batting.Doubles + p.Batting.Triples)
	})
	speeds := standings(l.hitters, func(p *player) (float64, float64) {
		fleet := p.Games[baseball.CenterFielder] + p.Games[baseball.Shortstop]/2 + p.Games[baseball.SecondBaseman]/2
		slow := p.Games[baseball.Catcher] + p.Games[baseball.FirstBaseman]/2 + p.Games[baseball.DesignatedHitter]/2
		return math.Sqrt(l.daring(p)) + 0.6*math.Sqrt(triples(p)) + 0.25*ratio(fleet-slow, p.Batting.G), p.batting.weight
	})
	if l.hasPlays() {
		taken := byTrials(l.hitters, runningBallast, func(p *player) season.Trials { return p.Plays.Running })
		speeds = blended(l.hitters, speeds, taken, 0.55, func(p *player) float64 { return p.batting.weight })
	}
	for i, z := range speeds {
		l.hitters[i].speed = z
	}
}

// rateBatters rates running, bunting and the hit and run. Pitchers keep the usual ratings for their kind.
func (l *league) rateBatters() {
	bunts := tendencies(l.hitters, 100, func(p *player) (int, float64) { return p.Batting.SH, float64(p.Batting.PA) })
	bunting := standings(l.hitters, func(p *player) (float64, float64) { return math.Sqrt(bunts(p)), p.batting.weight })
	whiffing := standings(l.hitters, func(p *player) (float64, float64) { return p.batting.rates[strikeout], p.batting.weight })
	for i, p := range l.hitters {
		r := &p.card.Ratings
		r[card.Running] = rate(averageRunning+2*p.speed, 8, 17)
		r[card.Bunting] = rate(gradeC-0.2-bunting[i], gradeA, gradeD)
		r[card.HitAndRun] = rate(gradeC+0.8*whiffing[i], gradeB, gradeD)
	}
}

// rateSteals gives each runner leads for his real attempts, and safe ranges for his real success against an average battery.
func (l *league) rateSteals() {
	usual := ratio(l.total.Batting.SB, l.total.stealAttempts())
	success := func(p *player) float64 {
		// Those who run often are those who make it.
		expected := usual - 0.1 + 0.06*min(l.daring(p), 2)
		return regressed(float64(p.Batting.SB), p.stealAttempts(), expected, 12)
	}
	var expected float64
	for _, p := range l.hitters {
		expected += success(p) * ratio(p.stealAttempts(), l.total.stealAttempts())
	}
	for _, p := range l.hitters {
		often := l.daring(p) * ratio(l.total.stealAttempts(), l.total.timesOnFirst())
		rateSteal(&p.card.Ratings, success(p)+usual-expected, often)
	}
}

// rateSteal takes a runner's chance of making it, and the share of his times on first that he goes.
func rateSteal(r *card.Ratings, success, often float64) {
	leads := int(rate(36*often/leadsTried, 0, 30))
	grade := gradeE - (d20Faces*success-7)/2
	if leads < 2 {
		grade += float64(2 - leads)
	}
	r[card.StealGrade] = rate(grade, gradeAAA, gradeE)

	if leads >= 8 && success < 0.65 { // a reckless runner makes some of his outs by a bad jump
		r[card.OutNumbers] = 1 << 12
		success *= float64(leads) / float64(leads-1)
		leads--
	}
	r[card.LeadNumbers] = leadNumbers(leads)
	r[card.StealFirst] = rate(d20Faces*success+stealAllowance, 3, d20Faces)
	r[card.StealSecond] = rate(float64(r[card.StealFirst])*2/3+clamp(float64(leads)/3-3, -3, 1), 1, 17)
	r[card.StealStar] = flag(leads >= 10 && int(r[card.StealFirst])+leads > 26)
}

// leadNumbers picks 2d6 totals below 12 that come up in exactly so many chances of 36: a run from 2, and then what is short.
func leadNumbers(chances int) (totals int16) {
	for total := 2; total < 12 && card.Chances(total) <= chances; total++ {
		totals, chances = totals|1<<total, chances-card.Chances(total)
	}
	switch chances {
	case 0:
		return totals
	case 1: // move the lowest number to 11, which comes up once more
		return totals&^(1<<2) | 1<<11
	default:
		return totals | 1<<(13-chances)
	}
}
