package cardmaker

import "groundrules/internal/card"

// Meeting is a batter and a pitcher who met in play, and how often.
type Meeting struct {
	// Batter and Pitcher are places among the set's cards. Park and Defence are places among its clubs.
	Batter, Pitcher, Park, Defence int
	// Rolls are the times that the cards decided it, and Tired those of them when the pitcher was.
	Rolls, Tired, FreePasses int
}

// What arithmetic expected of a player counts as so many plate appearances, beside those that he was seen to have.
const (
	opponentBallast = 10
	freePassBallast = 200
)

// calibrate makes each player's card again, for the opponents, fielders and parks that he really meets in play, so that
// with them it adds up to his real line. It takes no notice of what the dice did in those meetings, and so has none of
// their luck. The pitchers go first, which credits them with facing the better league or the designated hitter.
func (m *faceMaker) calibrate(set *card.Set) {
	target := m.average.scaled(m.trim.factors())
	seen := m.seenByPitchers(set)
	for i, p := range m.players {
		if p.card.Pitches() {
			seen[i].aim(p.pitchingSides, p.asPlayed.pitching, m.freePassesGiven(p))
		}
	}
	fitSides(m.pitchingSides, target)

	seen = m.seenByBatters(set)
	for i, p := range m.players {
		if p.card.Hits {
			seen[i].aim(p.battingSides, p.asPlayed.batting, p.freePasses)
			for _, s := range p.battingSides {
				s.tradeHits()
			}
		}
	}
	fitSides(m.battingSides, target)
}

// tradeHits keeps a batter's OPS when the pitchers' cards alone give him too many hits of one kind. He gives up as much
// in the kinds nearest to it.
func (s *side) tradeHits() {
	opsOf := func(hit event) float64 { return float64(2 + hit - single) } // once for reaching base, and once for each base
	least := s.elsewhere.times(0.5)
	for _, kinds := range [...][4]event{
		{homer, double, triple, single}, {triple, double, single, homer}, {double, single, triple, homer}, {single, double, triple, homer},
	} {
		short := kinds[0]
		owed := max(least[short]-s.want[short], 0) * opsOf(short)
		s.want[short] += owed / opsOf(short)
		for _, other := range kinds[1:] {
			given := clamp(s.want[other]-least[other], 0, owed/opsOf(other))
			s.want[other], owed = s.want[other]-given, max(owed-given*opsOf(other), 0)
		}
	}
}

// freePassesGiven is how many of a pitcher's walks were left out of his line as intentional.
func (l *league) freePassesGiven(p *player) float64 {
	unrecorded := max(l.total.freePasses-float64(l.total.Pitching.IBB), 0)
	return float64(p.Pitching.IBB) + unrecorded*ratio(p.Pitching.BB, l.total.Pitching.BB)
}

// experience sums up, over a player's rolls, all that was not his own card's doing.
type experience struct {
	// rolls and settings are by the opponent's hand.
	rolls      [2]float64
	settings   [2]setting
	elsewhere  rates
	freePasses float64
}

func (e *experience) add(hand card.Hand, meeting *Meeting, elsewhere rates, s setting) {
	rolls := float64(meeting.Rolls)
	e.rolls[hand] += rolls
	e.settings[hand] = e.settings[hand].plus(rolls, s)
	e.elsewhere = e.elsewhere.plus(rolls, elsewhere)
	e.freePasses += float64(meeting.FreePasses)
}

// aim points a player's two sides at his real line. Both move by the same amount: if each were fitted alone, batters
// would cancel whatever set a league's left-handed pitchers apart.
func (e *experience) aim(sides []*side, actual line, freePasses float64) {
	weight, surprise := sides[card.Left].weight+sides[card.Right].weight, e.elsewhere
	var wanted tally
	for hand, s := range sides {
		surprise = surprise.plus(-e.rolls[hand], s.elsewhere)
		e.rolls[hand] += opponentBallast * (1 + s.weight) / (2 + weight)
		wanted.add(e.rolls[hand], s.want)
	}
	// His card makes up the difference between the intentional walks that he really had and those that he gets in play.
	had := ratio(freePasses, actual.weight+freePasses)
	gets := regressed(e.freePasses, wanted.weight+e.freePasses, had, freePassBallast)
	actual.rates = actual.times(1-had).plus(had-gets, rates{walk: 1}).times(1 / (1 - gets)).printable()
	for hand, s := range sides {
		s.want, s.elsewhere = s.want.scaled(actual.over(wanted.mean())), s.elsewhere.plus(1/wanted.weight, surprise)
		s.style.setting = setting{}.plus(1/e.rolls[hand], e.settings[hand])
		s.weight = weight * e.rolls[hand] / wanted.weight
	}
}

func (m *faceMaker) seenByPitchers(set *card.Set) []experience {
	batters := m.readFaces(func(c *card.Card) *card.Face {
		if c.Hits {
			return c.Batting
		}
		return set.PitchersBatting[c.Ratings[card.HittingCard]-1]
	})
	seen := make([]experience, len(m.players))
	for i := range m.trim.Meetings {
		meeting := &m.trim.Meetings[i]
		throws, stance, s := m.settingOf(meeting)
		own := s
		own.weak = 0 // it is only the pitcher's home runs that a weak batter loses
		seen[meeting.Pitcher].add(stance, meeting, batters[meeting.Batter][throws].in(own).plus(1, m.offTheCards(meeting)), s)
	}
	return seen
}

func (m *faceMaker) seenByBatters(set *card.Set) []experience {
	pitchers := m.readFaces(func(c *card.Card) *card.Face {
		if c.Pitches() {
			return c.Pitching
		}
		return set.HittersPitching
	})
	seen := make([]experience, len(m.players))
	for i := range m.trim.Meetings {
		meeting := &m.trim.Meetings[i]
		throws, stance, s := m.settingOf(meeting)
		own := s
		own.weak = 0
		seen[meeting.Batter].add(throws, meeting, pitchers[meeting.Pitcher][stance].in(s).plus(1, m.offTheCards(meeting)), own)
	}
	return seen
}

func (l *league) readFaces(faceOf func(*card.Card) *card.Face) [][2]reading {
	readings := make([][2]reading, len(l.players))
	for i, p := range l.players {
		face := faceOf(p.card)
		readings[i] = [2]reading{read(&face.Against[card.Left]), read(&face.Against[card.Right])}
	}
	return readings
}

func (l *league) settingOf(meeting *Meeting) (throws, stance card.Hand, s setting) {
	batter, park := l.players[meeting.Batter].card, &l.clubs[meeting.Park].Park
	throws = l.players[meeting.Pitcher].card.Throws
	stance = batter.Bats.Facing(throws)
	return throws, stance, setting{
		singles: float64(park.Singles[stance] - neutralPark), homers: float64(park.Homers[stance] - neutralPark),
		weak: float64(flag(!batter.Hits || batter.Ratings[card.WeakVsLeft+card.Rating(throws)] == 1)),
	}
}

// offTheCards is what neither card prints: X chances, a tired pitcher's dots, and hits past fielders who are out of position.
func (m *faceMaker) offTheCards(meeting *Meeting) rates {
	r := m.defences[meeting.Defence]
	r[single] += ratio(meeting.Tired, meeting.Rolls)*dotChances/sideChances + 2*heldAndInHits*m.atBats
	return r
}
