package cardmaker

import (
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/season"
)

const (
	// reliefLength is a relief outing as a share of the same man's starts.
	reliefLength = 0.26
	// A five-man rotation can't give a man this share of his club's games, counting a relief outing as half.
	shortRestShare = 0.215
)

// closerSaves are the saves in a full season that earn closer ratings 0 to 6.
var closerSaves = []float64{1, 4, 7, 10, 15, 20, 30}

// outings is how many innings he lasts as a starter and as a reliever. No record separates the two.
func (l *league) outings(p *player) (start, relief float64) {
	starts := func(r *record) float64 {
		return float64(r.Pitching.GS) + reliefLength*float64(max(r.Pitching.G-r.Pitching.GS, 0))
	}
	usual := ratio(l.total.Pitching.Outs, 3*starts(&l.total))
	start = regressed(float64(p.Pitching.Outs)/3, starts(&p.record), 0.9*usual, 1)
	return start, start * reliefLength
}

func (l *league) ratePitchers() {
	// Only plays show the steals against a pitcher. Without them a hold goes by his hand and by his assists, which include pickoffs.
	holds := standings(l.pitchers, func(p *player) (float64, float64) {
		return p.glove[baseball.Pitcher] + 1.5*float64(flag(p.card.Throws == card.Left)), p.pitching.weight
	})
	if l.hasPlays() {
		held := byTrials(l.pitchers, holdBallast, func(p *player) season.Trials { return p.Plays.Holding })
		holds = blended(l.pitchers, holds, held, 0.85, func(p *player) float64 { return p.pitching.weight })
	}
	bullpens := l.bullpens()
	for i, p := range l.pitchers {
		if bullpens[p] && p.card.Role == card.Starter {
			p.card.Role = card.Swingman
		}
		p.card.Ratings[card.Hold] = rate(-2*holds[i], -6, 6)
		l.rateEndurance(p)
	}
	chances := l.pitchesWithRunnersOn()
	apportion(d20Claims(l.pitchers, card.WildPitchRating, baseball.Pitcher, chances/wildPitchOdds,
		func(p *player) int { return p.Pitching.WildPitches }), float64(l.total.Pitching.WildPitches))
	apportion(d20Claims(l.pitchers, card.BalkRating, baseball.Pitcher, chances/balkOdds,
		func(p *player) int { return p.Pitching.Balks }), float64(l.total.Pitching.Balks))
}

func (l *league) rateEndurance(p *player) {
	r, pitched := &p.card.Ratings, p.Pitching
	start, relief := l.outings(p)
	r[card.CloserRating] = card.NoCloser
	if p.card.Role.Starts() {
		r[card.StarterPOW] = rate(start+staminaMargin, 3, 9)
		games := fullSchedule * l.length
		r[card.ShortRest] = flag(float64(pitched.G+pitched.GS)/2 >= shortRestShare*games && float64(pitched.GS) >= games/7)
	}
	if p.card.Role.Relieves() {
		r[card.ReliefPOW] = rate(relief+staminaMargin/2, 1, 4)
		earned, exactly := slices.BinarySearch(closerSaves, float64(pitched.SV)/l.length)
		r[card.CloserRating] += int16(earned) + flag(exactly)
	}
}
