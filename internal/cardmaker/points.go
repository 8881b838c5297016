package cardmaker

import (
	"cmp"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
)

// d20Fielding is the average fielding number at each position, its spread, and the highest. A catcher's is his arm.
var d20Fielding = [baseball.RightFielder + 1]struct{ mean, spread, highest float64 }{
	baseball.Catcher: {6, 2, 12}, baseball.FirstBaseman: {0.4, 0.5, 1}, baseball.SecondBaseman: {2.7, 1.2, 6},
	baseball.ThirdBaseman: {1.5, 0.9, 4}, baseball.Shortstop: {2.8, 1.3, 6},
	baseball.LeftFielder: {1, 0.7, 3}, baseball.CenterFielder: {1.8, 0.9, 4}, baseball.RightFielder: {1, 0.7, 3},
}

const (
	d20StarterShare = 0.4 // of his games
	d20CloserSaves  = 10
	iconsEach       = 3
)

// strength is a line's value in thousandths above the league's, scaled so that an era of few runs has its stars too.
func (l *league) strength(r rates) float64 { return 340 * (r.value()/l.average.value() - 1) }

// addPoints rounds to tens. A two-way player pays for both of his cards.
func (p *player) addPoints(points float64) {
	p.card.Ratings[card.Points] += 10 * rate(points/10, 1, 91)
}

func (l *league) rateD20Hitters() {
	for _, p := range l.hitters {
		r := &p.card.Ratings
		r[card.Speed] = rate(13+3.6*p.speed+0.4*p.speed*p.speed, 8, 28)
		r[card.SpeedGrade] = gradeC - flag(r[card.Speed] >= 13) - flag(r[card.Speed] >= 18)
		p.addPoints(135 + 3.2*l.strength(p.batting.rates) + 4*float64(r[card.Speed]) + p.rateD20Fielding())
	}
}

// rateD20Fielding returns the points that his main position costs. The outfield corners are one position in this game.
func (p *player) rateD20Fielding() (points float64) {
	c := p.card
	corner := func(position baseball.Position) bool {
		return position.Outfield() && position != baseball.CenterFielder
	}
	if i := slices.IndexFunc(c.Positions, corner); i >= 0 {
		glove := p.glove[c.Positions[i]]
		p.glove[baseball.LeftFielder], p.glove[baseball.RightFielder] = glove, glove
		c.Positions = slices.Insert(slices.DeleteFunc(c.Positions, corner), i, baseball.LeftFielder, baseball.RightFielder)
	}
	for _, position := range slices.Backward(c.Positions) {
		rating, skill, price := card.FieldingAt(position), p.glove[position], 15.0
		if position == baseball.Catcher {
			rating, skill, price = card.CatcherArm, p.catcherArm, 6
		} else if position.Outfield() {
			skill = 0.7 * (skill + p.outfieldArm) // the number is used for throws
		}
		scale := d20Fielding[position]
		c.Ratings[rating] = rate(scale.mean+scale.spread*skill, 0, scale.highest)
		points = price * float64(c.Ratings[rating])
	}
	return points
}

func (l *league) rateD20Pitchers() {
	bullpens := l.bullpens()
	for _, p := range l.pitchers {
		c, strength := p.card, l.strength(p.pitching.rates)
		start, relief := l.outings(p)
		if ratio(p.Pitching.GS, p.Pitching.G) > d20StarterShare && !bullpens[p] {
			c.Role, c.Ratings[card.Innings] = card.Starter, rate(start+staminaMargin/2, 4, 9)
			p.addPoints(85 - 3.3*strength + 32*float64(c.Ratings[card.Innings]))
			continue
		}
		c.Role, c.Ratings[card.Innings] = card.Reliever, rate(relief, 1, 3)
		if float64(p.Pitching.SV) >= d20CloserSaves*l.length {
			c.Role = card.Closer
		}
		p.addPoints(110 - 1.3*strength + 23*float64(c.Ratings[card.Innings]))
	}
}

// iconRaces are what each icon is given for leading the league in.
var iconRaces = map[string]func(*player) int{
	"HR": func(p *player) int { return p.Batting.HR },
	"S":  func(p *player) int { return p.Batting.H + p.Batting.Doubles + 2*p.Batting.Triples + 3*p.Batting.HR },
	"SB": func(p *player) int { return p.Batting.SB },
	"V":  func(p *player) int { return p.Batting.R + p.Batting.RBI },
	"K":  func(p *player) int { return p.Pitching.SO },
	"RP": func(p *player) int { return p.Pitching.SV },
	"CY": func(p *player) int { return p.Pitching.Outs - 4*p.Pitching.R },
}

func (l *league) awardIcons() {
	award := func(p *player, icon string) { p.card.Ratings[card.Icons] |= 1 << slices.Index(card.IconNames, icon) }
	for icon, count := range iconRaces {
		leaders := slices.SortedStableFunc(slices.Values(l.players), func(a, b *player) int { return cmp.Compare(count(b), count(a)) })
		for _, p := range leaders[:min(iconsEach, len(leaders))] {
			if count(p) > 0 {
				award(p, icon)
			}
		}
	}
	for _, p := range l.pitchers {
		if p.Pitching.W >= 20 {
			award(p, "20")
		}
	}
}
