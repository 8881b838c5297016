package cardmaker

import "groundrules/internal/season"

// Rates that change little over the years, for seasons that give nothing better.
const (
	gidpPerDoublePlay = 0.75
	sacFliesPerOut    = 0.013 // of the outs on balls in play
	caughtPerSteal    = 0.75
	// freePassesPerPA is what the computer manager calls for when a season has no count of them.
	freePassesPerPA = 0.006
)

// record is a year's statistics, with estimates in place of those that nobody kept.
type record struct {
	season.Stint
	strikeouts, caught, gidp, sacFlies, freePasses, inducedGIDP float64
}

// rolled counts the plate appearances that the dice will decide.
func (r *record) rolled() float64 {
	return float64(r.Batting.AB+r.Batting.HBP) + r.walksDrawn() + r.sacFlies
}

// walksDrawn leaves out the intentional ones.
func (r *record) walksDrawn() float64 { return max(float64(r.Batting.BB)-r.freePasses, 0) }

func (r *record) singles() int {
	return r.Batting.H - r.Batting.Doubles - r.Batting.Triples - r.Batting.HR
}

func (r *record) timesOnFirst() float64 { return float64(r.singles() + r.Batting.BB + r.Batting.HBP) }

func (r *record) stealAttempts() float64 { return float64(r.Batting.SB) + r.caught }

func outsInPlay(s *season.Stint) int { return max(s.Batting.AB-s.Batting.H-s.Batting.SO, 0) }

func outsInduced(s *season.Stint) int { return max(s.Pitching.Outs-s.Pitching.SO, 0) }

func (l *league) estimateUnkept() {
	total, gidp := &l.total.Stint, 0.0
	for _, c := range l.clubs {
		gidp += gidpPerDoublePlay * float64(c.source.DoublePlays)
	}
	l.estimate(season.Strikeouts, func(r *record) *float64 { return &r.strikeouts },
		func(s *season.Stint) int { return s.Batting.AB - s.Batting.H }, ratio(total.Pitching.SO, total.Batting.AB-total.Batting.H))
	l.estimate(season.CaughtStealing, func(r *record) *float64 { return &r.caught },
		func(s *season.Stint) int { return s.Batting.SB }, caughtPerSteal)
	l.estimate(season.SacrificeFlies, func(r *record) *float64 { return &r.sacFlies }, outsInPlay, sacFliesPerOut)
	l.estimate(season.IntentionalWalks, func(r *record) *float64 { return &r.freePasses },
		func(s *season.Stint) int { return s.Batting.BB }, freePassesPerPA*ratio(total.Batting.PA, total.Batting.BB))
	l.estimate(season.GIDP, func(r *record) *float64 { return &r.gidp }, outsInPlay, ratio(gidp, outsInPlay(total)))
	l.estimate(season.InducedGIDP, func(r *record) *float64 { return &r.inducedGIDP }, outsInduced, ratio(l.total.gidp, outsInduced(total)))
}

// estimate fills in a statistic for everyone. Where it is unknown it goes in proportion to a basis,
// at the rate of those who have it or, if too few do, at the usual one.
func (l *league) estimate(stat season.Stat, into func(*record) *float64, basis func(*season.Stint) int, usual float64) {
	var count, known int
	for _, s := range l.stints {
		if s.Unknown&stat == 0 {
			count, known = count+*s.Count(stat), known+basis(s)
		}
	}
	if 4*known > basis(&l.total.Stint) {
		usual = ratio(count, known)
	}
	for _, p := range l.players {
		for _, s := range p.stints {
			n := float64(*s.Count(stat))
			if s.Unknown&stat != 0 {
				n = usual * float64(basis(s.Stint))
			}
			*into(&p.record) += n
			*into(&l.total) += n
		}
	}
}
