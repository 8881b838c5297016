package cardmaker

import (
	"math"

	"groundrules/internal/card"
)

const (
	sideChances = 108
	d20Faces    = 20
	facePasses  = 5
)

// hittingCards are the shared batting cards' hits, against the average pitcher's as 1.
var hittingCards = [...]float64{0.6, 0.78, 0.92, 1.06, 1.2, 1.38, 1.6, 1.9}

// hitterPitching is what a position player allows on the mound.
var hitterPitching = rates{
	strikeout: 0.04, walk: 0.14, single: 0.18, double: 0.07, triple: 0.005, homer: 0.055, doublePlayBall: 0.09, deepFly: 0.2,
}

// side is three columns to be filled. Half of all rolls land on them and half on the opponent's,
// so they must hold twice what is wanted, less all that comes from elsewhere.
type side struct {
	columns   *card.Columns
	style     style
	weight    float64
	want      rates
	elsewhere rates
}

// fill lays out the columns, and returns what their owner will then do.
func (s *side) fill(lean rates) rates {
	layOut(s.columns, s.style.setting.toPrint(s.want.scaled(lean).times(2).plus(-1, s.elsewhere)).printable(), s.style)
	printed := read(s.columns)
	return printed.in(s.style.setting).plus(1, s.elsewhere).times(0.5)
}

func fitSides(sides []*side, target rates) rates {
	return refit(target, facePasses, func(lean rates) rates {
		var all tally
		for _, s := range sides {
			all.add(s.weight, s.fill(lean))
		}
		return all.mean()
	})
}

// faceMaker holds what all of a league's 3d6 faces are fitted against.
type faceMaker struct {
	*league
	*matchups
	trim     Trim
	defences []rates // by club
	// atBats is their share of the rolls.
	atBats                      float64
	battingSides, pitchingSides []*side
	// situational is the singles that no card prints, as each card's half of the rolls sees them.
	situational rates
	// pitchersGive is the average pitcher's card against the league's average, once the pitchers are made.
	pitchersGive rates
}

// makeFaces fits the pitchers against the league's batters, then the batters against the pitchers' cards as they came out.
func (l *league) makeFaces(set *card.Set, trim Trim) {
	atBats := ratio(l.total.Batting.AB, l.total.rolled())
	m := &faceMaker{
		league: l, matchups: l.matchups(), trim: trim, atBats: atBats, situational: rates{single: (heldAndInHits + tiredHits) * atBats},
	}
	set.HittersPitching = m.makePitchers()
	set.PitchersBatting = m.makeBatters()
	if len(trim.Meetings) > 0 {
		m.calibrate(set)
	}
	m.leanOuts()
	m.markPitchers(set.HittersPitching)
	m.markBatters()
}

func (m *faceMaker) style(id string, opponent, stance card.Hand) style {
	return style{seed: seedOf(id), side: opponent, stance: stance, advances: advancesAt(m.trim.Advancement)}
}

// makePitchers returns the face that position players pitch with.
func (m *faceMaker) makePitchers() *card.Face {
	defence := map[*club]rates{}
	for _, c := range m.clubs {
		defence[c] = c.defence()
		m.defences = append(m.defences, defence[c])
	}
	var batters, fielders tally
	for _, p := range m.pitchers {
		var behind rates
		for e := range behind {
			behind[e] = p.overClubs(func(c *club) float64 { return defence[c][e] })
		}
		p.card.Pitching = &card.Face{}
		p.pitchingSides = m.pitcherSides(p.card.Pitching, p.card.ID, p.card.Throws, p.pitching, behind)
		m.pitchingSides = append(m.pitchingSides, p.pitchingSides...)
		_, _, faced := m.against(p.card.Throws)
		batters.add(p.pitching.weight, faced)
		fielders.add(p.pitching.weight, behind)
	}
	m.pitchersGive = fitSides(m.pitchingSides, m.average).times(2).plus(-1, batters.mean()).over(batters.mean())
	m.pitchersGive[hitByPitch] = 0

	shared := &card.Face{}
	for _, s := range m.pitcherSides(shared, "hitters pitching", card.Right, line{rates: hitterPitching}, fielders.mean()) {
		s.fill(unchanged)
	}
	return shared
}

func (m *faceMaker) pitcherSides(face *card.Face, id string, throws card.Hand, allowed line, defence rates) []*side {
	mix, batters, both := m.against(throws)
	usual := [2]rates{allowed.scaled(batters[card.Left].over(both)), allowed.scaled(batters[card.Right].over(both))}
	wanted := ownSplit(usual, allowed.splits, mix)
	sides := make([]*side, len(hands))
	for _, stance := range hands {
		sides[stance] = &side{
			columns: &face.Against[stance], style: m.style(id, stance, stance), weight: allowed.weight * mix[stance],
			want: wanted[stance], elsewhere: batters[stance].plus(1, defence).plus(1, m.situational),
		}
		sides[stance].style.pitching = true
		sides[stance].want[hitByPitch] = 0 // the batter's card has them all
	}
	return sides
}

// makeBatters returns the faces that pitchers share.
func (m *faceMaker) makeBatters() []*card.Face {
	for _, p := range m.hitters {
		p.card.Batting = &card.Face{}
		own := m.batterSides(p.card.Batting, p.card.ID, p.card.Bats, p.batting, false)
		p.card.Ratings[card.WeakVsLeft], p.card.Ratings[card.WeakVsRight] = flag(own[card.Left].style.weak), flag(own[card.Right].style.weak)
		p.battingSides, m.battingSides = own, append(m.battingSides, own...)
	}
	var shared []*card.Face
	for i, each := range m.sharedLines() {
		shared = append(shared, &card.Face{})
		m.battingSides = append(m.battingSides, m.batterSides(shared[i], "pitchers batting", card.Right, each, true)...)
	}
	fitSides(m.battingSides, m.average.scaled(m.trim.factors()))
	return shared
}

func (m *faceMaker) batterSides(face *card.Face, id string, bats card.Hand, hit line, weak bool) []*side {
	mix := m.pitchersFaced[bats]
	wanted := ownSplit(platoonSplit(hit.rates, bats, mix), hit.splits, mix)
	sides := make([]*side, len(hands))
	for _, throws := range hands {
		stance := bats.Facing(throws)
		s := &side{
			columns: &face.Against[throws], style: m.style(id, throws, stance), weight: hit.weight * mix[throws], want: wanted[throws],
			elsewhere: m.results[stance][throws].mean().scaled(m.pitchersGive).plus(1, m.situational),
		}
		// A batter has W power when the pitchers' cards alone would give him too many home runs.
		if s.style.weak = weak || 2*s.want[homer] < s.elsewhere[homer]; s.style.weak {
			s.elsewhere[single] += s.elsewhere[homer]
			s.elsewhere[homer] = 0
		}
		sides[throws] = s
	}
	return sides
}

// sharedLines gives each pitcher the hitting card nearest his own line, and returns the cards' lines.
func (m *faceMaker) sharedLines() (lines [len(hittingCards)]line) {
	var all tally
	all.add(ballast, pitcherAtBat)
	for _, p := range m.pitchers {
		if !p.card.Hits {
			all.add(p.batting.weight, p.batting.rates)
		}
	}
	usual := all.mean()
	for i, hits := range hittingCards {
		power := hits * hits
		lines[i].rates = usual.scaled(rates{1 / math.Sqrt(hits), math.Sqrt(hits), 1, hits, hits, hits, power, 1, 1})
	}
	for _, p := range m.pitchers {
		if p.card.Hits {
			continue
		}
		miss := func(i int) float64 { return math.Abs(lines[i].value() - p.batting.value()) }
		nearest := 0
		for nearest+1 < len(lines) && miss(nearest+1) < miss(nearest) {
			nearest++
		}
		p.card.Ratings[card.HittingCard] = int16(nearest + 1)
		lines[nearest].weight += p.batting.weight
	}
	return lines
}
