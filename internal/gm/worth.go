package gm

import (
	"cmp"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/office"
)

// How far below average a replacement player is, in runs a plate appearance.
const replacementBat, replacementArm = 0.04, 0.035

// scarcity is the runs a plate appearance that a hitter gains by his main position.
var scarcity = [baseball.RightFielder + 1]float64{
	baseball.Catcher: 0.015, baseball.Shortstop: 0.012, baseball.SecondBaseman: 0.004, baseball.ThirdBaseman: 0.003, baseball.CenterFielder: 0.004,
	baseball.LeftFielder: -0.008, baseball.RightFielder: -0.008, baseball.FirstBaseman: -0.014, baseball.NoPosition: -0.02,
}

// Worth is the runs that a player adds over a replacement in his real playing time. It is 0 with no card, and more than
// that with one.
func (d *Desk) Worth(p *office.Player) float64 {
	if p.Card == nil {
		return 0
	}
	const least = 0.001
	batting, pitching := d.rates(p)
	plate, mound := workload(p.Card)
	return max(batting, least)*plate + max(pitching, least)*mound
}

// rates are a carded player's runs a plate appearance over a replacement.
func (d *Desk) rates(p *office.Player) (batting, pitching float64) {
	batting, pitching = d.scout(d.League.Year()).Rates(p.Card)
	main := baseball.NoPosition
	if len(p.Card.Positions) > 0 {
		main = p.Card.Positions[0]
	}
	return batting + replacementBat + scarcity[main], pitching + replacementArm
}

// workload is a card's plate appearances and batters faced, or the usual ones for its role if it has no real season.
func workload(c *card.Card) (plate, mound float64) {
	if c.Hits {
		plate = float64(cmp.Or(c.Real.Batting.PA, 550))
	}
	faced := cmp.Or(c.Real.Pitching.BF, c.Real.Pitching.Outs*3/2)
	if c.Role.Starts() {
		mound = float64(cmp.Or(faced, 750))
	} else if c.Pitches() {
		mound = float64(cmp.Or(faced, 280))
	}
	return plate, mound
}
