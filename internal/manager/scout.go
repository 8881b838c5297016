package manager

import (
	"cmp"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
)

// report is what the manager makes of one card.
type report struct {
	card *card.Card
	// bat and arm are the runs a plate appearance that he is better than average, by the opponent's hand.
	bat, arm [2]float32
	// table is how well he sets it for the men behind him: walks, singles and speed rather than power.
	table float32
	// The bunts and intentional walks in a plate appearance, and the steals in a time on first.
	bunts, freePasses, steals float32
	// leads is the share of his rolls for a lead that get one, as his card prints it.
	leads float32

	// facing is his arm against the next few batters, by how the first of them bats.
	facing [card.Switch + 1]float32

	startOuts, reliefOuts float32
	// closes is how much of a club's closing he did, up to 1. A closer has saves, or that role on his card.
	closes float32
	closer bool
	leash  leash
}

// scout finds a card's report. One from outside the set has it written afresh, into spare.
func (m *Manager) scout(c *card.Card, spare *report) *report {
	if i := int(c.Serial); uint(i) < uint(len(m.reports)) && m.reports[i].card == c {
		return &m.reports[i]
	}
	spare.write(c, &m.era)
	return spare
}

// bat is what a man is worth at the plate against a pitcher's hand.
func (d *dugout) bat(p baseball.Player, against card.Hand) float32 {
	return d.on(p).bat[against]
}

func (r *report) write(c *card.Card, e *era) {
	*r = report{card: c}
	bats, arms := batValues(c), armValues(c)
	for hand := range r.bat {
		r.bat[hand], r.arm[hand] = bats[hand]-e.bat, e.arm-arms[hand]
	}
	r.judgeHitter(c, e)
	if c.Pitches() {
		r.judgePitcher(c, e)
	}
}

func (r *report) judgeHitter(c *card.Card, e *era) {
	const pitchersBunt, pitchersBuntAtLeast, weight = 7, 0.07, 15
	actual := &c.Real.Batting
	r.table = faceValue(c.Batting, card.Right, &tableSetting)*ownCard(c) + 0.005*speed(c)

	bunts := e.bunts * max(1-15*overall(r.bat), 0.2) / 2
	if !c.Hits {
		bunts = min(max(pitchersBunt*e.bunts, pitchersBuntAtLeast), 0.1)
	}
	r.bunts = regress(e.buntShare*float32(actual.SH), actual.PA, bunts, weight)

	r.freePasses = e.freePasses * max(1+15*overall(r.bat), 0)
	if e.Batting.IBB > 0 {
		r.freePasses = regress(float32(actual.IBB), actual.PA, r.freePasses, weight)
	}

	// A d20 chart hands him some of his steals, whenever second is open.
	given := 0.7 * ownCard(c) * faceValue(c.Batting, card.Right, &weights{card.SinglePlus: 1}) * float32(actual.PA)
	r.steals = max(float32(actual.SB)-given, 0) / float32(max(timesOnFirst(actual), 0)+1)
	if actual.PA == 0 && c.Hits {
		daring := max(1+speed(c)/3, 0)
		r.steals = e.steals * daring * daring / 1.5
	}
	r.steals = min(r.steals, 1)
	for total := 2; total <= 12; total++ {
		r.leads += float32(rating(c, card.LeadNumbers)>>total&1*card.Chances(total)) / 36
	}
}

func (r *report) judgePitcher(c *card.Card, e *era) {
	for bats := range r.facing {
		r.facing[bats] = (overall(r.arm) + r.arm[card.Hand(bats).Facing(c.Throws)]) / 2
	}
	actual := &c.Real.Pitching
	reliefs := max(actual.G-actual.GS, 0)
	// No record splits his outs between starts and relief, so both are as far from the usual length as the whole is.
	usual := float32(actual.GS)*e.startOuts + float32(reliefs)*e.reliefOuts
	stamina := (float32(actual.Outs) + e.reliefOuts) / (usual + e.reliefOuts)
	r.startOuts, r.reliefOuts = min(stamina*e.startOuts, fullGame), stamina*e.reliefOuts
	r.closes = min(ratio(actual.SV, reliefs)*2, 1) * min(float32(actual.SV)/(e.games/16), 1)
	r.closer = actual.SV > 0 || c.Role == card.Closer
	finishes := regress(float32(actual.CG), actual.GS, e.completeGames/2, 1)
	if actual.G == 0 {
		finishes = r.judgeByRatings(c, e)
	}
	r.leash.fit(r.startOuts, finishes, regress(troubleOf(actual.R, actual.H+actual.BB), actual.Outs, e.trouble, 100))
}

// judgeByRatings sizes up a pitcher who has no real season, and returns the share of his starts that he should finish.
func (r *report) judgeByRatings(c *card.Card, e *era) float32 {
	r.closes = max(one(c.Role == card.Closer), float32(rating(c, card.CloserRating))/6)
	if innings := cmp.Or(rating(c, card.ReliefPOW), rating(c, card.Innings)); innings > 0 {
		r.reliefOuts = 3 * float32(min(innings, 3))
	}
	innings := cmp.Or(rating(c, card.StarterPOW), rating(c, card.Innings))
	if innings == 0 {
		return e.completeGames
	}
	r.startOuts = min(3*float32(innings), fullGame-2)
	return max(r.startOuts-17, 0.1) / 14
}

// rating is 0 for one that nobody has told us.
func rating(c *card.Card, r card.Rating) int {
	if c.Ratings[r] == card.Unknown {
		return 0
	}
	return int(c.Ratings[r])
}

// speed is a man's running against the average, in faces of a d20.
func speed(c *card.Card) float32 {
	if running := rating(c, card.Running); running > 0 {
		return float32(running - 12)
	}
	return float32(cmp.Or(rating(c, card.Speed), 14)-14) * 0.7
}

// glove is a man's fielding at a position where he is rated. A point is about a grade of range.
func glove(c *card.Card, at baseball.Position) float32 {
	return float32(rating(c, card.FieldingAt(at))-rating(c, card.RangeAt(at))) - float32(rating(c, card.ErrorAt(at)))/20
}
