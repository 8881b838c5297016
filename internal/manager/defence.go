package manager

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// readyToPitch is made once, since copying a move that has just been put together stalls the processor.
var readyToPitch = game.Move{Kind: game.Ready}

// Defend makes the defence's next move before a pitch.
func (m *Manager) Defend(v game.View) game.Move {
	s := v.State()
	if v.Allowances() {
		if move, needed := m.keepsWithin(v, s.Fielding()); needed {
			return move
		}
	}
	plain, afterOut := v.Plain(s.Fielding()), s.InningBatters > 0 && s.LastPlay.Runners[baseball.AtBat].Out
	if plain && afterOut && s.Bases() == 0 && s.Depth == baseball.Back && !s.OutfieldIn {
		return readyToPitch // an out with nobody on changes nothing
	}
	if plain && s.PlayOn && s.TriedLead != (baseball.Players{}) {
		return readyToPitch // nor does a lead that was missed
	}
	d := m.dugout(v, s.Fielding(), v.InningsLeft(), m.notesOn(v)).inStyle()
	switch {
	case !plain && d.meetsNeed():
	case v.Imaginary():
		return readyToPitch
	case d.study != nil:
		return d.defendToWin()
	case plain && v.Positioning(): // which comes after every other decision
		if !d.position() {
			return readyToPitch
		}
	case !afterOut && !d.PlayOn && d.changePitchers():
	case d.inningsLeft <= 1 && d.tightenDefence():
	case !plain && d.workBullpen():
	case d.inScoringPosition() && !d.Bases().Has(baseball.First) && d.walkBatter():
	case (d.Bases() != 0 || d.Depth != baseball.Back || d.OutfieldIn) && d.position():
	case !plain && d.callOffer(game.Ready):
	default:
		return readyToPitch
	}
	return d.move
}

// winningRunOnThird reports whether a fly ball or a slow grounder would end the game.
func (d *dugout) winningRunOnThird() bool {
	return d.On[baseball.Third] != baseball.Nobody && d.Outs < 2 && d.lead == 0 && d.Batting == baseball.Home && d.inningsLeft == 0
}

// walkScale turns a rate for every plate appearance into one for the few that call for a walk.
const walkScale = 8.2

func (d *dugout) walkBatter() bool {
	return d.worthWalking() && d.call(game.Move{Kind: game.IntentionalWalk})
}

// worthWalking puts a man on about as often as he really was, in the spots where it is done: first base open, a runner
// in scoring position, and better a weaker man next.
func (d *dugout) worthWalking() bool {
	if d.Pitcher() == baseball.Nobody {
		return false
	}
	walk := game.Move{Kind: game.IntentionalWalk}
	l, hand := &d.Lineups[d.Batting], d.view.Card(d.Pitcher()).Throws
	batter := d.on(d.Batter())
	edge := batter.bat[hand] - d.bat(l.Order[(l.Up+1)%9].Player, hand)
	if d.winningRunOnThird() {
		return edge > -0.02 && d.allows(walk)
	}
	lead, left := d.lead, d.inningsLeft
	if lead > 0 && (left < 3 && lead <= d.Bases().Count()+1 || lead > 2) { // he would be the tying or winning run
		return false
	}
	spot := [3]float32{0.15, 1, 1.2}[d.Outs] * (1 + one(d.Bases().Count() == 2)) * [4]float32{2, 1.7, 1.2, 0.5}[min(left, 3)]
	return d.luck(toWalk) < walkScale*batter.freePasses*spot*atMost(2, atLeast(0.1, 1+12*edge)) && d.allows(walk)
}

// position sets the infield, the outfield and the holds. What it wants depends on nothing that it sets, so it never
// takes a move back until the situation changes.
func (d *dugout) position() bool {
	if depth := d.depth(); depth != d.Depth {
		if move := (game.Move{Kind: game.PlayBack + game.MoveKind(depth)}); d.mayRepeat(move) {
			return d.call(move)
		}
	}
	if in := d.winningRunOnThird(); in != d.OutfieldIn {
		if move := either(in, game.OutfieldIn, game.OutfieldBack, baseball.AtBat); d.mayRepeat(move) {
			return d.call(move)
		}
	}
	for base := baseball.First; base <= baseball.Second; base++ {
		if hold := d.canSteal(base) && d.mightSteal(base); hold != d.Held.Has(base) {
			if move := either(hold, game.Hold, game.Release, base); d.mayRepeat(move) {
				return d.call(move)
			}
		}
	}
	return false
}

func either(on bool, do, undo game.MoveKind, base baseball.Base) game.Move {
	if on {
		return game.Move{Kind: do, Base: base}
	}
	return game.Move{Kind: undo, Base: base}
}

// depth brings the infield in to cut off a run that matters, and the corners in on a pitcher who is sure to bunt.
func (d *dugout) depth() baseball.Depth {
	bases := d.Bases()
	switch {
	case d.Outs == 2 || bases == 0:
		return baseball.Back
	case d.study != nil && d.study.knowsInfieldIn(d.now()):
		return d.depthToWin()
	case !bases.Has(baseball.Third):
		if d.Outs == 0 && !d.view.Card(d.Batter()).Hits && within(d.lead, -1, 1) && d.inningsLeft < 5 {
			return baseball.CornersIn
		}
		return baseball.Back
	case d.winningRunOnThird():
		return baseball.InfieldIn
	case d.Outs == 1 && bases.Has(baseball.First): // a double play ends the inning
		return baseball.Back
	}
	lead, left := d.lead, d.inningsLeft
	if left < 3 && within(lead, -3, int(one(bases.Count() == 1))) || left < 6 && d.Outs == 1 && within(lead, -3, 0) {
		return baseball.InfieldIn
	}
	return baseball.Back
}

// mightSteal reports whether a runner is worth holding, at the cost of a hole in the infield.
func (d *dugout) mightSteal(base baseball.Base) bool {
	if d.study != nil {
		return (d.Held.Has(base) || d.allows(game.Move{Kind: game.Hold, Base: base})) && d.holdGain(base) > 0
	}
	if !within(d.lead, -5, 4) {
		return false
	}
	c := d.view.Card(d.On[base])
	if base == baseball.First && rating(c, card.StealStar) == 1 {
		return true
	}
	return d.on(d.On[base]).steals > [...]float32{baseball.First: 0.04, baseball.Second: 0.25}[base]
}
