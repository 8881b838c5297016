package game

import "groundrules/internal/baseball"

// duel gives the defence its say, and the offence its say once the defence is ready to pitch.
func (g *Game) duel() {
	offence, defence := g.Batting&1, g.Fielding()
	if g.pilot == nil {
		if g.turn(Defend, defence) {
			g.turn(Attack, offence)
		}
		return
	}
	g.asking, g.clearedAt = defence, 0
	if g.defend(defence, g.pilot.Managers[defence].Defend(View{g})) {
		g.asking, g.clearedAt = offence, 0
		g.attack(offence, g.pilot.Managers[offence].Attack(View{g}))
	}
}

// defend is turn, for the move that an autopilot has given. Nothing can bar a side that has its men from pitching.
func (g *Game) defend(side baseball.Side, m Move) bool {
	switch {
	case m.Kind == Ready && g.intact(side) && !g.hooked(Moment(Ready)):
		return true
	case g.obey(side, &m):
		return m.Kind == Ready
	}
	return g.turn(Defend, side)
}

// attack is the same, for swinging away.
func (g *Game) attack(side baseball.Side, m Move) {
	switch {
	case m.Kind == Swing && g.intact(side):
		g.Focus = Focus{Player: g.Batter()}
		g.putOn(Swing, baseball.AtBat)
	case !g.obey(side, &m):
		g.turn(Attack, side)
	}
}

// turn asks at the door for a side's move and makes it, and reports whether the defence has said that it is ready.
func (g *Game) turn(kind QuestionKind, side baseball.Side) bool {
	g.asking, g.clearedAt = side, 0
	for {
		a := g.ask(Question{Kind: kind, Side: side})
		if a.Entered != nil {
			g.enter(side, a.Entered)
			return false
		}
		if g.obey(side, &a.Move) {
			return a.Move.Kind == Ready
		}
	}
}

// obey makes a move, unless it is barred and the side must be asked again.
func (g *Game) obey(side baseball.Side, m *Move) bool {
	if g.clearedAt != len(g.events) || g.cleared != *m {
		knew := g.knowledge()
		if b := g.bar(side, m); b.bars() {
			g.refuse(g.refusal(b), knew)
			return false
		}
	}
	g.make(side, m)
	return true
}

// putOn runs one of the offence's plays.
func (g *Game) putOn(kind MoveKind, runner baseball.Base) {
	g.Pitch.Tactic = kind
	g.NewBall()
	g.Fire(Moment(kind))
	g.rules.System.procedures.Play(g, kind, runner)
}

// make carries out a legal move. Hooks on a play run before it, and hooks on any other move after.
func (g *Game) make(side baseball.Side, m *Move) {
	if m.Kind == Ready || m.Kind == IntentionalWalk {
		g.fillOpenPositions()
	}
	if !m.Kind.routine() {
		g.announce(side, m)
	}
	g.focusOn(side, m)
	switch {
	case m.Kind <= Steal:
		g.putOn(m.Kind, m.Base)
	case m.Kind == IntentionalWalk:
		g.NewBall()
		g.Fire(Moment(m.Kind))
		g.Ball.Award(baseball.IntentionalWalk)
		g.Finish()
	case m.Kind.substitutes():
		changes, _ := g.plan(side, m)
		g.substitute(changes)
	case m.Kind == Ready:
		g.Fire(Moment(m.Kind))
	default:
		g.declare(side, m)
		g.Fire(Moment(m.Kind))
		g.review()
	}
}

// announce puts a move on the record, with any warnings that it sets off.
func (g *Game) announce(side baseball.Side, m *Move) {
	if g.rules.warnings > 0 {
		g.heedMove(side, m)
	}
	g.Record(baseball.Event{Kind: baseball.Called, Player: baseball.Dugout(side), Subject: uint8(m.Kind), Value: int16(m.Subject)})
	if m.Kind == Relieve && m.Partner != baseball.Nobody { // a double switch uses up a change in the field too
		g.Record(baseball.Event{Kind: baseball.Called, Player: baseball.Dugout(side), Subject: uint8(TakeField)})
	}
}

func (g *Game) heedMove(side baseball.Side, m *Move) {
	if !m.Kind.substitutes() {
		g.focusOn(side, m)
		g.heed(side, Moment(m.Kind))
		return
	}
	changes, _ := g.plan(side, m)
	g.momentsOf(&changes, func(at Moment) bool {
		g.heed(side, at)
		return true
	})
}

// focusOn turns the formulas to the man that a move is about.
func (g *Game) focusOn(side baseball.Side, m *Move) {
	g.Focus = Focus{Player: g.Pitcher()}
	switch m.Kind {
	case Lead, Steal, Hold, Release:
		g.Focus.Player, g.Focus.From, g.Focus.To = g.On[m.Base], m.Base, m.Base+1
	case WarmUp, SitDown:
		g.Focus.Player = m.Player
	default:
		if side == g.Batting {
			g.Focus.Player = g.Batter()
		}
	}
}
