package cardmaker

import (
	"math"

	"groundrules/internal/season"
)

// line is what a player did at bat or on the mound, and in how many plate appearances.
type line struct {
	rates
	weight float64
	// splits is what his plays show against each hand, if there are any.
	splits [2]season.Split
}

// A line counts in full from a regular's playing time. Below it, up to ballast plate appearances
// at the rate of his peers are mixed in.
const (
	regularHitter  = 400
	regularPitcher = 250
	ballast        = 90
	peerGroups     = 4
)

// pitcherAtBat is how pitchers hit, for the seasons in which they hardly did.
var pitcherAtBat = rates{
	strikeout: 0.38, walk: 0.035, hitByPitch: 0.003, single: 0.105, double: 0.019, triple: 0.001, homer: 0.004,
	doublePlayBall: 0.07, deepFly: 0.08,
}

// drawLines gives the league and every player their rates, with small samples shrunk.
func (l *league) drawLines() {
	l.average = l.battingLine(&l.total).rates
	var hitting, pitchersHitting, pitching []*line
	for _, p := range l.players {
		p.batting = l.battingLine(&p.record)
		if p.card.Hits {
			hitting = append(hitting, &p.batting)
		} else {
			pitchersHitting = append(pitchersHitting, &p.batting)
		}
	}
	for _, p := range l.pitchers {
		p.pitching = l.pitchingLine(&p.record)
		pitching = append(pitching, &p.pitching)
	}
	shrink(hitting, regularHitter*l.length, l.average)
	shrink(pitchersHitting, regularHitter*l.length, pitcherAtBat)
	shrink(pitching, regularPitcher*l.length, l.average)

	// The pitchers' books never quite agree with the batters', which are the ones to match.
	correction := l.average.over(meanOf(pitching))
	for _, each := range pitching {
		each.rates = each.scaled(correction)
	}
}

func (l *league) onBaseRate() float64 {
	b := l.total.Batting
	return ratio(b.H+b.BB+b.HBP, b.PA)
}

// forceChance is how often a batter has a man on first and under two out.
func (l *league) forceChance() float64 {
	t := &l.total
	reached := t.timesOnFirst() + 0.6*float64(l.errors())
	stayed := max(reached-t.stealAttempts()-0.9*float64(t.Batting.SH), reached/2)
	return forceSituations * stayed / t.rolled()
}

// tagChance is how often a batter has a man on third and under two out.
func (l *league) tagChance() float64 { return tagSituations * l.onBaseRate() * l.onBaseRate() }

// deepFlies shares the league's among its balls in play: a player's own sacrifice flies say more of his teammates than of him.
func (l *league) deepFlies(outsInPlayShare float64) float64 {
	return outsInPlayShare * l.total.sacFlies / l.tagChance()
}

func (l *league) battingLine(r *record) line {
	b := r.Batting
	counts := rates{
		strikeout: r.strikeouts, walk: r.walksDrawn(), hitByPitch: float64(b.HBP),
		single: float64(r.singles()), double: float64(b.Doubles), triple: float64(b.Triples), homer: float64(b.HR),
		doublePlayBall: ratio(r.gidp, l.forceChance()),
		deepFly:        l.deepFlies(ratio(outsInPlay(&r.Stint), outsInPlay(&l.total.Stint))) * l.airiness(r.Plays.Batted),
	}
	return line{counts.times(ratio(1, r.rolled())), r.rolled(), r.Plays.Batted}
}

func (l *league) pitchingLine(r *record) line {
	p := r.Pitching
	faced := float64(p.BF)
	if fewest := 0.85*float64(p.Outs) + float64(p.H+p.BB); faced < fewest { // some old counts are missing or short
		faced = 0.96*float64(p.Outs) + float64(p.H+p.BB+p.HBP)
	}
	faced = max(faced-float64(p.IBB), 0) * (1 - ratio(l.total.Batting.SH, l.total.Batting.PA))
	inPark := l.hitsInPark(r)
	share := ratio(outsInduced(&r.Stint), outsInduced(&l.total.Stint))
	counts := rates{
		strikeout: float64(p.SO), walk: float64(max(p.BB-p.IBB, 0)), hitByPitch: float64(p.HBP), homer: float64(p.HR),
		single: inPark[single], double: inPark[double], triple: inPark[triple],
		// Half of his double plays are put down to the runners that he happened to have on.
		doublePlayBall: ratio((r.inducedGIDP+share*l.total.inducedGIDP)/2, l.forceChance()),
		deepFly:        l.deepFlies(share) * l.airiness(r.Plays.Pitched),
	}
	return line{counts.times(ratio(1, faced)), faced, r.Plays.Pitched}
}

func meanOf(lines []*line) rates {
	var all tally
	for _, each := range lines {
		all.add(each.weight, each.rates)
	}
	return all.mean()
}

// shrink pulls each short line toward those of about its length. Such players are worse than regulars,
// so pulling them toward the league's average would flatter them and raise its totals.
func shrink(lines []*line, regular float64, usual rates) {
	group := func(each *line) int { return int(peerGroups * math.Sqrt(min(each.weight/regular, 1))) }
	var peers [peerGroups + 1]tally
	for i := range peers {
		peers[i].add(ballast, usual)
	}
	for _, each := range lines {
		peers[group(each)].add(each.weight, each.rates)
	}
	for _, each := range lines {
		var mixed tally
		mixed.add(each.weight, each.rates)
		mixed.add(ballast*max(1-each.weight/regular, 0), peers[group(each)].mean())
		each.rates = mixed.mean()
	}
}
