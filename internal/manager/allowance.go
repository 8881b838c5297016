package manager

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// What a man should have left to be given each job, in turns at bat or in outs.
const turnsToStart, outsToStart, outsToRelieve = 5, 18, 3

// thrift is what a man's allowances take off his claim to a job: a little if he is ahead of their pace, more if he has
// too little left to see the job through, and with nothing left, more than any want of rest.
func thrift(e *game.Entrant, job game.Jobs, enough int) float32 {
	const daysPerGameAhead = 3
	if e.Allowances == nil {
		return 0
	}
	switch left, ahead := e.Room(job); {
	case left <= 0:
		return 3.2 * barred
	case left < enough:
		return barred * (0.6 + 2*float32(enough-left)/float32(enough))
	default:
		return daysPerGameAhead * float32(ahead)
	}
}

// affordable is those of some positions at which a man can start within his allowances.
func affordable(e *game.Entrant, among positions) positions {
	for _, a := range e.Allowances {
		if a.Left <= 0 {
			among &^= positions(a.For & game.InTheLineup)
		}
	}
	return among
}

// sparePitcher takes a pitcher out before any play could carry him past an allowance.
func (d *dugout) sparePitcher() bool {
	p := d.Pitcher()
	if p == baseball.Nobody || d.view.PitcherLeft(p) > min(d.Bases().Count(), 2-int(d.Outs)) {
		return false
	}
	move := game.Move{Kind: game.Relieve}
	var chart depthChart
	d.rankBullpen(&chart)
	for _, man := range chart.ranked() {
		if move.Player = d.player(man); d.allows(move) {
			return d.call(move)
		}
	}
	for move.Player = range d.view.Bench().Of(d.side) {
		if d.view.PitcherLeft(p) <= 0 && d.allows(move) {
			return d.call(move)
		}
	}
	return false
}

// spareFielder replaces a fielder before any play could carry him past an allowance.
func (d *dugout) spareFielder() bool {
	more := min(d.Bases().Count(), 2-int(d.Outs))
	for at := baseball.Catcher; at <= baseball.RightFielder; at++ {
		if d.view.FielderLeft(d.Fielder(at), at) > more {
			continue
		}
		move := game.Move{Kind: game.TakeField, Position: at}
		var chart depthChart
		for p := range d.view.Bench().Of(d.side) {
			if c := d.view.Card(p); c.Hits && d.view.FielderLeft(p, at) > more {
				chart.add(p.Index(), 2*one(c.Plays(at))+d.bat(p, card.Right))
			}
		}
		for _, man := range chart.ranked() {
			if move.Player = d.player(man); d.allows(move) {
				return d.call(move)
			}
		}
	}
	return false
}

// spareBatter bats for a man who has no turns left, with a pitcher if need be.
func (d *dugout) spareBatter() bool {
	if d.view.BatterLeft(d.Batter()) > 0 {
		return false
	}
	move := game.Move{Kind: game.PinchHit}
	var chart depthChart
	at := d.placeOf(d.Batter())
	for p := range d.view.Bench().Of(d.side) {
		c := d.view.Card(p)
		chart.add(p.Index(), 4*one(c.Hits)+2*one(c.Plays(at))+one(!c.Role.Relieves())+d.bat(p, d.view.Card(d.Pitcher()).Throws))
	}
	for _, man := range chart.ranked() {
		if move.Player = d.player(man); d.allows(move) {
			return d.call(move)
		}
	}
	return false
}

// keepsWithin makes the change that an allowance calls for, if any does.
func (m *Manager) keepsWithin(v game.View, side baseball.Side) (game.Move, bool) {
	d := m.dugout(v, side, v.InningsLeft(), m.notesOn(v)).inStyle()
	if _, pressing := v.Need(side); pressing || v.Imaginary() {
		return game.Move{}, false
	}
	changed := side == d.Batting && d.spareBatter() || side != d.Batting && (d.sparePitcher() || d.spareFielder())
	return d.move, changed
}
