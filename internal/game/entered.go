package game

import (
	"groundrules/internal/baseball"
)

// Entered is something that happened at a table that we can't see: a finished play, or an injury.
type Entered struct {
	// Play answers the offence's question. It must be legal for the bases and outs.
	Play baseball.Play
	// Hurt, if he is anybody, is rolled for on the injury chart, and there is no play.
	Hurt baseball.Player
	// Row is where his injury cell was, for the rules that ask.
	Row uint8
}

func (g *Game) enter(side baseball.Side, e *Entered) {
	if e.Hurt != baseball.Nobody {
		g.insist(bar{why: unless(e.Hurt < baseball.PlayerCount && g.Played.Has(e.Hurt), "he has not been in the game")})
		g.Pitch.Where.Row = e.Row
		g.injure(e.Hurt)
		return
	}
	g.insist(bar{why: unless(side == g.Batting, "the defence is not ready")})
	g.insist(g.bar(side, &Move{Kind: Swing}))
	if caller, m, isTactic := g.tacticBehind(&e.Play); isTactic {
		g.insist(bar{limit: g.limitOnEntered(caller, m)})
		g.announce(caller, &m)
	}
	g.Focus = Focus{Player: g.Batter()}
	g.book(g.Batter(), &e.Play)
}

// tacticBehind is the move that a finished play shows was made, so that limits and budgets still count it.
func (g *Game) tacticBehind(p *baseball.Play) (baseball.Side, Move, bool) {
	switch {
	case p.Type == baseball.IntentionalWalk:
		return g.Fielding(), Move{Kind: IntentionalWalk}, true
	case p.Bunt && p.Runners[baseball.Third].To == baseball.Plate:
		return g.Batting, Move{Kind: Squeeze}, true
	case p.Bunt:
		return g.Batting, Move{Kind: Bunt}, true
	}
	for from := baseball.Third; p.Type == baseball.Steal && from >= baseball.First; from-- {
		if p.Runners[from].Stealing {
			return g.Batting, Move{Kind: Steal, Base: from}, true
		}
	}
	return g.Batting, Move{}, false
}

// limitOnEntered lets a steal stand if the runner could have rolled for his lead, since the book doesn't say if he did.
func (g *Game) limitOnEntered(side baseball.Side, m Move) *limit {
	if m.Kind == Steal && !g.bar(side, &Move{Kind: Lead, Base: m.Base}).bars() {
		return nil
	}
	return g.forbidding(side, &m)
}

// insist refuses an entry that ran into a bar.
func (g *Game) insist(b bar) {
	if b.bars() {
		panic(failure{g.refusal(b)})
	}
}
