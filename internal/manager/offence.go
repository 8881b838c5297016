package manager

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// Attack makes the offence's next move before a pitch.
func (m *Manager) Attack(v game.View) game.Move {
	s, left := v.State(), v.InningsLeft()
	if v.Allowances() {
		if move, needed := m.keepsWithin(v, s.Batting); needed {
			return move
		}
	}
	if m.playsToWin(s.Batting) {
		return m.dugout(v, s.Batting, left, m.notesOn(v)).inStyle().attackToWin()
	}
	plain, mayPinchHit := v.Plain(s.Batting), timeToPinchHit(s, left)
	if plain && !mayPinchHit && s.Bases() == 0 {
		return game.Move{Kind: game.Swing}
	}
	d := m.dugout(v, s.Batting, left, m.notesOn(v))
	switch {
	case !plain && d.meetsNeed():
	case v.Imaginary():
		return game.Move{Kind: game.Swing}
	case !plain && d.workBullpen():
	case mayPinchHit && d.pinchHit():
	case d.Bases() != 0 && d.moveRunners():
	case !plain && d.callOffer(game.Swing):
	default:
		return game.Move{Kind: game.Swing}
	}
	return d.move
}

func (d *dugout) moveRunners() bool {
	return d.inningsLeft <= 1 && d.pinchRun() || d.steal() || d.Outs < 2 && within(d.lead, -3, 4) && (d.bunt() || d.hitAndRun())
}

// buntScale turns sacrifices made in all plate appearances into tries in the few that call for one.
const buntScale = 19

// bunt has a batter sacrifice about as often as he really did, mostly with nobody out and when one run matters.
func (d *dugout) bunt() bool {
	c, move := d.view.Card(d.Batter()), game.Move{Kind: game.Bunt}
	lead, late := d.lead, d.inningsLeft < lateInnings
	spot := float32(1)
	switch bases := d.Bases(); {
	case d.plan().toBunt() == 0, bases == baseball.Loaded || d.Depth == baseball.InfieldIn && bases.Has(baseball.Third):
		return false
	case bases.Has(baseball.Third):
		move.Kind, spot = game.Squeeze, 0.3*one(d.Outs == 1 && lead >= -1)
	case d.Outs == 1:
		spot = 0.06 + 0.8*one(!c.Hits)
	case late && lead < -bases.Count():
		return false
	case late && lead <= 1:
		spot = 2.2
	case c.Hits:
		spot = 0.7
	}
	chance := buntScale * spot * d.plan().toBunt() * d.on(d.Batter()).bunts
	return (d.luck(toBunt) < chance || move.Kind == game.Bunt && d.view.Rationed(game.Bunt) && d.buntPays()) && d.mayRepeat(move) && d.call(move)
}

// buntPays weighs a sacrifice against letting this batter hit.
func (d *dugout) buntPays() bool {
	const works = 0.8
	s, bases := d.stakes(), d.Bases()
	now, moved := s.worth(game.Prospect{Bases: bases, Outs: d.Outs}), s.worth(game.Prospect{Bases: bases << 1, Outs: d.Outs + 1})
	wasted := s.worth(game.Prospect{Bases: bases, Outs: d.Outs + 1})
	// What rides on a batter is about what his out would cost, and an out usually costs about what he is worth.
	swinging := now + (now-wasted)*d.bat(d.Batter(), d.view.Card(d.Pitcher()).Throws)/usualValue
	return works*moved+(1-works)*wasted > swinging
}

// hitAndRun starts a runner who might be doubled up, behind a light hitter who makes contact. No record counts
// these, so they come and go with the era's bunts.
func (d *dugout) hitAndRun() bool {
	const perBunt, gradeB = 12, 2
	move := game.Move{Kind: game.HitAndRun}
	if d.Bases() != baseball.Bases(0).With(baseball.First) || d.lead < -1 || d.luck(toHitAndRun) >= perBunt*d.era.bunts {
		return false
	}
	if !d.view.Card(d.Batter()).Hits || d.bat(d.Batter(), card.Right) > 0 || !d.mayRepeat(move) {
		return false
	}
	return d.view.Odds(move).Grade <= gradeB && d.call(move)
}
