package manager

import (
	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

// battersJudged is how many a pitching change is judged over.
const battersJudged = 3

// mound weighs pitchers for the next few batters, for a side that plays to win.
type mound struct {
	*dugout
	// leverage is the next batter's, and later that of the innings to come.
	leverage, later float32
	// lastArm is the worth of the worst reliever whom those innings will call for. spare is how many are rested.
	lastArm float32
	spare   int
}

func (d *dugout) mound() mound {
	const eachShort, withNobody = 0.04, -0.05
	s := d.stakes()
	m := mound{dugout: d, leverage: s.leverage(d.now()), later: s.perRun(d.now()), lastArm: withNobody}
	if d.side == d.Batting {
		m.leverage = m.later
	}
	var chart depthChart
	for p := range d.view.Bullpen().Of(d.side) {
		if ready(d.on(p).relief) {
			chart.add(p.Index(), m.worthLater(p))
		}
	}
	needed := d.inningsLeft + 1 + int(one(d.lead == 0))
	if m.spare = chart.count; m.spare > 0 {
		m.lastArm = chart.places[min(needed, m.spare)-1].claim
	}
	m.lastArm -= eachShort * m.later * float32(max(needed-m.spare, 0))
	return m
}

func (m *mound) worthLater(p baseball.Player) float32 {
	return m.later*overall(m.on(p).arm) - m.armPrice(p)
}

// worthNow is a pitcher's for each of the next few batters. One who comes in now can't come in later.
func (m *mound) worthNow(p baseball.Player) float32 {
	const forWaiting = 1.2 // by then, it will be known whether he is needed
	worth, weight := -m.armPrice(p), m.leverage
	for turn := range uint8(battersJudged) {
		worth -= weight * m.edge(m.due(m.side.Other(), turn), p) / battersJudged
		weight = (weight + m.later) / 2
	}
	if !m.Played.Has(p) {
		worth -= forWaiting * atLeast(0, m.worthLater(p)-m.lastArm)
	}
	return worth
}

func (m *mound) changeGain(p baseball.Player) float32 {
	return battersJudged * (m.worthNow(p) - m.worthNow(m.Pitcher()))
}

// rankByWorth is rankBullpen for a side that plays to win.
func (d *dugout) rankByWorth(chart *depthChart) {
	m := d.mound()
	m.rank(chart)
}

func (m *mound) rank(chart *depthChart) {
	for p := range m.view.Bullpen().Of(m.side) {
		claim, e := m.on(p).relief, m.view.Entrant(p)
		if ready(claim) {
			claim = atLeast(-barred/2+1, claimOf(m.worthNow(p))-thrift(e, game.Relieving, outsToRelieve))
		}
		if m.plan() != nil {
			claim = m.plannedRelief(p.Index(), e, claim)
		}
		chart.add(p.Index(), claim)
	}
}

// mayLift reports whether a pitcher has done enough to be taken out by choice: three batters or the end of an inning,
// and for a starter most of his usual length. Without that, a poor starter's games would all go to the bullpen.
func (d *dugout) mayLift(p baseball.Player) bool {
	const mostOf, outsPerBoldness = 0.65, 3
	line := d.Scorer.Pitching(p)
	switch {
	case line.BF == 0:
		return false
	case d.Tired.Has(p) || !d.view.Card(p).Pitches():
		return true
	case line.GS == 0:
		return line.BF >= battersJudged || d.InningBatters == 0 || d.side == d.Batting
	}
	return float32(line.Outs) >= mostOf*d.on(p).startOuts+outsPerBoldness*d.plan().patience() || line.R >= 5
}

func (d *dugout) relieveToWin() bool {
	// An outing costs a reliever more rest than its batters account for.
	const betweenInnings, midInning, perRunOfRope = 0.03, 0.07, 0.03
	p := d.Pitcher()
	if p == baseball.Nobody || !d.mayLift(p) {
		return false
	}
	var chart depthChart
	m, enough := d.mound(), float32(midInning)
	if d.InningBatters == 0 {
		enough = betweenInnings
	}
	enough += perRunOfRope*d.plan().patience()*one(d.Scorer.Pitching(p).GS > 0) + midInning*one(m.spare == 1)
	m.rank(&chart)
	for _, man := range chart.ranked() {
		move := game.Move{Kind: game.Relieve, Player: d.player(man)}
		if !ready(man.claim) || m.changeGain(move.Player) <= enough {
			break
		}
		if d.fresh(move.Player) && d.allows(move) {
			return d.call(d.doubleSwitch(move))
		}
	}
	return false
}

// pitcherLoss is what it costs to bat or run for the pitcher: the rest of his usual outing goes to the bullpen.
func (d *dugout) pitcherLoss(p baseball.Player) float32 {
	const battersPerOut, anOuting = 1.4, 0.03
	m, line, usual := d.mound(), d.Scorer.Pitching(p), d.on(p).reliefOuts
	if line.GS > 0 {
		usual = d.on(p).startOuts + 3
	}
	outs := atMost(3*d.inningsInField(), atLeast(0, usual-float32(line.Outs))) * one(!d.Tired.Has(p))
	return battersPerOut*outs*atLeast(0, m.worthLater(p)-m.lastArm) + anOuting*one(outs > 0)
}
