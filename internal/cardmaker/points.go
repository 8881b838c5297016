package cardmaker

import (
	"cmp"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
)

// d20Fielding is the average fielding number at each position, its spread, and the highest. A catcher's is his arm,
// whose average is the season's own.
var d20Fielding = [baseball.RightFielder + 1]struct{ mean, spread, highest float64 }{
	baseball.Catcher: {0, 2, 12}, baseball.FirstBaseman: {0.4, 0.5, 1}, baseball.SecondBaseman: {2.7, 1.2, 6},
	baseball.ThirdBaseman: {1.5, 0.9, 4}, baseball.Shortstop: {2.8, 1.3, 6},
	baseball.LeftFielder: {1, 0.7, 3}, baseball.CenterFielder: {1.8, 0.9, 4}, baseball.RightFielder: {1, 0.7, 3},
}

const (
	// A man who started more than d20StarterShare of his games is a starter, and under d20RelieverShare a reliever.
	d20StarterShare  = 0.75
	d20RelieverShare = 0.15
	weakestArms      = 3 // the lowest that the league's catchers average
	d20CloserSaves   = 10
	iconsEach        = 3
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
	}
	usualArm := l.usualD20Arm()
	for _, p := range l.hitters {
		p.addPoints(135 + 3.2*l.strength(p.batting.rates) + 4*float64(p.card.Ratings[card.Speed]) + p.rateD20Fielding(usualArm))
	}
}

// usualD20Arm is the catcher's Arm against which the men who ran are safe as often as they really were.
func (l *league) usualD20Arm() float64 {
	var margin float64
	for _, p := range l.hitters {
		margin += float64(p.card.Ratings[card.Speed])*p.stealAttempts() - d20Faces*float64(p.Batting.SB)
	}
	return max(ratio(margin, l.total.stealAttempts()), weakestArms)
}

// rateD20Fielding returns the points that his main position costs. The outfield corners are one position in this game.
func (p *player) rateD20Fielding(usualArm float64) (points float64) {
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
		scale := d20Fielding[position]
		if position == baseball.Catcher {
			rating, skill, price, scale.mean = card.CatcherArm, p.catcherArm, 6, usualArm
		} else if position.Outfield() {
			skill = 0.7 * (skill + p.outfieldArm) // the number is used for throws
		}
		c.Ratings[rating] = rate(scale.mean+scale.spread*skill, 0, scale.highest)
		points = price * float64(c.Ratings[rating])
	}
	return points
}

func (l *league) rateD20Pitchers() {
	bullpens := l.bullpens()
	for _, p := range l.pitchers {
		c := p.card
		start, relief := l.outings(p)
		switch started := ratio(p.Pitching.GS, p.Pitching.G); {
		case started > d20StarterShare && !bullpens[p]:
			c.Role, c.Ratings[card.Innings] = card.Starter, rate(start+staminaMargin/2, 4, 9)
		case started >= d20RelieverShare:
			// One number must do for both jobs, so it goes by where he pitched his innings.
			starting := started / (started + reliefLength*(1-started))
			c.Role, c.Ratings[card.Innings] = card.Swingman, rate(relief+starting*(start-relief)+staminaMargin/2, 3, 8)
		case float64(p.Pitching.SV) >= d20CloserSaves*l.length:
			c.Role, c.Ratings[card.Innings] = card.Closer, rate(relief, 1, 3)
		default:
			c.Role, c.Ratings[card.Innings] = card.Reliever, rate(relief, 1, 3)
		}
		strength, innings := l.strength(p.pitching.rates), float64(c.Ratings[card.Innings])
		if c.Role.Starts() {
			p.addPoints(85 - 3.3*strength + 32*innings)
		} else {
			p.addPoints(110 - 1.3*strength + 23*innings)
		}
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
