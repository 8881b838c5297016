package cardmaker

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
)

// The tests' own arithmetic for what a set should replay to. It reads only the finished set,
// and pits every batter against every pitcher, half the time in his home park.

// odds is each outcome's chance.
type odds [card.CatcherX + 1]float64

func (o *odds) add(weight float64, other *odds) {
	for outcome, chance := range other {
		o[outcome] += weight * chance
	}
}

func (o *odds) sum(outcomes ...card.Outcome) (total float64) {
	for _, outcome := range outcomes {
		total += o[outcome]
	}
	return total
}

func (o *odds) singles() float64 {
	return o.sum(card.Single, card.SingleOne, card.SingleTwo, card.SinglePlus)
}

func (o *odds) doubles() float64 { return o.sum(card.Double, card.DoubleTwo) }

func sideOdds(columns *card.Columns, park int) (o odds) {
	for _, column := range columns {
		for row, cell := range column {
			chance, first := float64(card.Chances(row+2))/108, 1.0
			if cell.Marks&(card.Diamond|card.Triangle) != 0 {
				first = float64(park) / 20
			} else if cell.Split > 0 {
				first = float64(cell.Split) / 20
			}
			o[cell.Result.Outcome] += chance * first
			o[cell.Otherwise.Outcome] += chance * (1 - first)
		}
	}
	return o
}

// averageRating weighs the cards rated at a position by their time there.
func averageRating(set *card.Set, position baseball.Position, figure func(*card.Ratings) float64) float64 {
	var sum, time float64
	for _, club := range set.Clubs {
		for _, member := range club.Roster {
			weight := float64(member.Share.Games[position]) * min(ratio(member.Share.PA, member.Card.Real.Batting.G)*ratio(member.Card.Real.Batting.PA, member.Share.PA), 4)
			if position == baseball.Pitcher {
				weight = float64(member.Share.Outs)
			}
			if member.Card.Plays(position) {
				sum, time = sum+weight*figure(&member.Card.Ratings), time+weight
			}
		}
	}
	return sum / time
}

// fieldingOdds is what the X chances add to a pitcher's side.
func fieldingOdds(set *card.Set) (o odds) {
	outcomes := map[event]card.Outcome{single: card.SingleOne, double: card.DoubleTwo, triple: card.Triple, doublePlayBall: card.GrounderA}
	for position := baseball.Pitcher; position.Fields(); position++ {
		for e, outcome := range outcomes {
			o[outcome] += float64(xChances[position]) / 108 * averageRating(set, position, func(r *card.Ratings) float64 {
				return xResults(position, r[card.RangeAt(position)], r[card.ErrorAt(position)])[e]
			})
		}
	}
	o[card.GrounderA] /= doublePlaysTurned
	return o
}

// replay works out batters' results against a set's pitchers.
type replay struct {
	set *card.Set
	// pitchers is indexed by the park's number, the batter's stance and the pitcher's hand, and adds up to 1 over the last.
	pitchers map[int]*[2][2]odds
	hands    [2]float64
	// charts and controls are indexed by Control.
	charts   [11]odds
	controls [11]float64
}

func newReplay(set *card.Set) *replay {
	r := &replay{set: set, pitchers: map[int]*[2][2]odds{10: {}}}
	for _, club := range set.Clubs {
		r.pitchers[club.Park.Homers[0]] = &[2][2]odds{}
	}
	faced := func(c *card.Card) float64 {
		p := c.Real.Pitching
		return float64(flag(c.Pitches())) * float64(p.Outs+p.H+p.BB)
	}
	var all float64
	for _, c := range set.Cards {
		all += faced(c)
	}
	for _, c := range set.Cards {
		share := faced(c) / all
		if set.System == card.D20 {
			r.charts[c.Ratings[card.Control]].add(share, chartOdds(c.Pitching))
			r.controls[c.Ratings[card.Control]] += share
			continue
		}
		r.hands[c.Throws] += share
		for park, sides := range r.pitchers {
			for _, stance := range hands {
				o := sideOdds(&c.Pitching.Against[stance], park)
				sides[stance][c.Throws].add(share, &o)
			}
		}
	}
	if set.System == card.ThreeD6 {
		r.addFielding(fieldingOdds(set))
	}
	return r
}

func (r *replay) addFielding(x odds) {
	for _, sides := range r.pitchers {
		for _, stance := range hands {
			for _, throws := range hands {
				sides[stance][throws].add(r.hands[throws], &x)
			}
		}
	}
}

func chartOdds(face *card.Face) *odds {
	var o odds
	for swing := 1; swing <= 20; swing++ {
		o[face.Chart.Read(swing)] += 0.05
	}
	return &o
}

func (r *replay) batter(c *card.Card, home *card.Club) (o odds) {
	if r.set.System == card.D20 {
		for control, share := range r.controls {
			own := 0.0
			if c.Hits {
				own = (float64(c.Ratings[card.OnBase]) - float64(control) + tiredControl) / 20
				o.add(share*own, chartOdds(c.Batting))
			}
			o.add(1-own, &r.charts[control])
		}
		return o
	}
	for _, park := range []int{home.Park.Homers[0], 10} {
		for _, throws := range hands {
			own, theirs := sideOdds(&c.Batting.Against[throws], park), r.pitchers[park][c.Bats.Facing(throws)][throws]
			homer := card.HomeRun
			if c.Ratings[card.WeakVsLeft+card.Rating(throws)] == 1 {
				homer = card.SingleTwo
			}
			theirs[homer], theirs[card.HomeRunIfStrong] = theirs[homer]+theirs[card.HomeRunIfStrong], 0
			o.add(r.hands[throws]/4, &own)
			o.add(0.25, &theirs)
		}
	}
	o[card.SingleTwo] += (heldAndInHits + tiredHits) * 0.9
	return o
}

func (r *replay) league() (o odds) {
	for _, club := range r.set.Clubs {
		for _, member := range club.Roster {
			b := member.Card.Real.Batting
			each := r.batter(member.Card, club)
			o.add(float64(member.Share.PA)*ratio(b.PA-b.SH-b.IBB, b.PA)/rolledIn(r.set.Real.Batting, 0), &each)
		}
	}
	return o
}

func rolledIn(b card.BattingTotals, sacFlies float64) float64 {
	return float64(b.PA-b.SH-b.IBB) + sacFlies
}

// slash is a batting line as it is usually quoted. The last four are shares of the plate appearances that dice decide.
type slash struct{ avg, obp, slg, so, bb, hr, doubles, triples float64 }

// unkeptSacFlies is how many of the outs a replay will score as sacrifice flies, where the real season had no such thing.
func unkeptSacFlies(set *card.Set, b card.BattingTotals) float64 {
	if set.Real.Batting.SF > 0 {
		return 0
	}
	return sacFliesPerOut * float64(b.AB-b.H-b.SO)
}

// withFreePasses counts some of a line's walks as the manager's, where the real season didn't tell them apart.
func withFreePasses(set *card.Set, b card.BattingTotals) card.BattingTotals {
	if all := set.Real.Batting; all.IBB == 0 {
		b.IBB = int(freePassesPerPA*ratio(all.PA, all.BB)*float64(b.BB) + 0.5)
	}
	return b
}

// replayed is the line that odds give over a real line's playing time, with its bunts, intentional walks and sacrifice flies.
func replayed(set *card.Set, o odds, b card.BattingTotals) slash {
	b, extra := withFreePasses(set, b), unkeptSacFlies(set, b)
	n := rolledIn(b, extra)
	walks, hits := n*o.sum(card.Walk, card.HitByPitch), n*(o.singles()+o.doubles()+o[card.Triple]+o[card.HomeRun])
	atBats := n - walks - float64(b.SF) - extra
	return slash{
		avg: hits / atBats, obp: (hits + walks + float64(b.IBB)) / (n - extra + float64(b.IBB)),
		slg: (hits + n*(o.doubles()+2*o[card.Triple]+3*o[card.HomeRun])) / atBats,
		so:  o[card.Strikeout], bb: walks / n, hr: o[card.HomeRun], doubles: o.doubles(), triples: o[card.Triple],
	}
}

func actual(set *card.Set, b card.BattingTotals) slash {
	b = withFreePasses(set, b)
	n := rolledIn(b, unkeptSacFlies(set, b))
	return slash{
		avg: ratio(b.H, b.AB), obp: ratio(b.H+b.BB+b.HBP, b.PA-b.SH), slg: ratio(b.H+b.Doubles+2*b.Triples+3*b.HR, b.AB),
		so: ratio(b.SO, n), bb: ratio(b.BB-b.IBB+b.HBP, n), hr: ratio(b.HR, n), doubles: ratio(b.Doubles, n), triples: ratio(b.Triples, n),
	}
}

// errorsInReplay counts those on X chances and on throws to second.
func errorsInReplay(set *card.Set, stealAttempts float64) (count float64) {
	for position := baseball.Pitcher; position.Fields(); position++ {
		count += rolledIn(set.Real.Batting, 0) / 6000 * averageRating(set, position, rating(card.ErrorAt(position)))
	}
	return count + stealAttempts*0.15*averageRating(set, baseball.Catcher, rating(card.Throwing))/20
}

func rating(which card.Rating) func(*card.Ratings) float64 {
	return func(r *card.Ratings) float64 { return float64(r[which]) }
}
