package card

import "math"

// Figure is a number worked out from a real season, for rules to read.
type Figure struct {
	Name, Doc string
	Of        func(*Totals) int
}

// Rates are rounded as a record book prints them, and are 0 for a man who had no chance at one.
var Rates = []Figure{
	{"average", "batting average, in thousandths", func(t *Totals) int { return scaled(per(t.Batting.H, t.Batting.AB), 1000) }},
	{"obp", "on-base percentage, in thousandths", func(t *Totals) int { return scaled(t.Batting.onBase(), 1000) }},
	{"slugging", "slugging percentage, in thousandths", func(t *Totals) int { return scaled(t.Batting.slugging(), 1000) }},
	{"ops", "on-base plus slugging, in thousandths", func(t *Totals) int { return scaled(t.Batting.onBase()+t.Batting.slugging(), 1000) }},
	{"era", "earned run average, in hundredths", func(t *Totals) int { return scaled(per(27*t.Pitching.ER, t.Pitching.Outs), 100) }},
	{"whip", "walks and hits for each inning pitched, in hundredths", func(t *Totals) int { return scaled(per(3*(t.Pitching.BB+t.Pitching.H), t.Pitching.Outs), 100) }},
}

func (b *BattingTotals) onBase() float64 { return per(b.H+b.BB+b.HBP, b.AB+b.BB+b.HBP+b.SF) }

func (b *BattingTotals) slugging() float64 { return per(b.H+b.Doubles+2*b.Triples+3*b.HR, b.AB) }

func per(times, chances int) float64 {
	if chances == 0 {
		return 0
	}
	return float64(times) / float64(chances)
}

func scaled(rate, by float64) int { return int(math.Round(rate * by)) }
