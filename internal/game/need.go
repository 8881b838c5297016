package game

import "groundrules/internal/baseball"

var moveOver = common.Flag("lineup.move_over", "false",
	"Whether a fielder or DH who has not `just_moved` must move to a position that needs filling, if he may, before a limit gives way for anyone else.")

// need is the substitution that a side must make before the next pitch, with its Player left for the manager to pick.
// A man who must leave plays on when there is nobody to take his place, so a game can always go on.
func (g *Game) need(side baseball.Side) (Move, bool) {
	if g.intact(side) {
		return Move{}, false
	}
	if side == g.Batting {
		return g.offenceNeed()
	}
	l := &g.Lineups[side]
	for at := baseball.Pitcher; at <= baseball.RightFielder; at++ {
		if m := filling(at); g.wants(side, m, l.Fielders[at]) {
			return m, true
		}
	}
	return Move{}, false
}

func filling(at baseball.Position) Move {
	if at == baseball.Pitcher {
		return Move{Kind: Relieve}
	}
	return Move{Kind: TakeField, Position: at}
}

// offenceNeed lets a man who is hurt while out of the play keep his slot until it comes up, or his side takes the field.
func (g *Game) offenceNeed() (Move, bool) {
	if g.spare(g.canBat).Count(g.Batting) == 0 {
		return Move{}, false
	}
	for b := baseball.First; b <= baseball.Third; b++ {
		if g.On[b] != baseball.Nobody && g.mustLeave(g.On[b], baseball.NoPosition) {
			return Move{Kind: PinchRun, Base: b}, true
		}
	}
	return Move{Kind: PinchHit}, g.mustLeave(g.Batter(), baseball.NoPosition)
}

// wants reports whether a position must be filled by the manager.
func (g *Game) wants(side baseball.Side, m Move, holder baseball.Player) bool {
	switch {
	case holder == baseball.Nobody:
		_, fillsItself := g.staysIn(m.Position)
		return !fillsItself
	case g.mustLeave(holder, baseball.NoPosition) && m.Kind == Relieve:
		return g.spare(g.canPitch).Count(side) > 0
	case g.mustLeave(holder, baseball.NoPosition):
		return g.spare(g.canBat).Count(side) > 0
	}
	// A limit on his time there gives way to the limits on who may come in.
	return g.MustGiveUp(holder, max(m.Position, baseball.Pitcher)) && g.anyoneFor(side, m)
}

// staysIn is the move by which a pinch hitter or runner takes the position of the man he replaced, if he may.
func (g *Game) staysIn(open baseball.Position) (Move, bool) {
	if open == baseball.NoPosition {
		return Move{}, false
	}
	side := g.Fielding()
	l := &g.Lineups[side]
	spot := l.Order[idleSlot(l, open)]
	m := Move{Kind: TakeField, Player: spot.Player, Position: open}
	return m, spot.Position == open && g.Card(m.Player).Plays(open) && g.unbarred(side, &m)
}

// fillOpenPositions makes those moves for a side that has said it is ready.
func (g *Game) fillOpenPositions() {
	side := g.Fielding()
	l := &g.Lineups[side]
	for open := l.Open(); open != baseball.NoPosition; open = l.Open() {
		c := change{kind: TakeField, slot: idleSlot(l, open), position: open}
		c.player = l.Order[c.slot].Player
		g.announce(side, &Move{Kind: TakeField, Player: c.player, Position: open})
		g.substitute(changes{c})
	}
}

func (g *Game) unbarred(side baseball.Side, m *Move) bool {
	changes, why := g.plan(side, m)
	return why == "" && g.forbiddingChanges(side, &changes) == nil
}

// candidates are those who could fill a need without opening another: the bench, and men in the order with no position.
func (g *Game) candidates(side baseball.Side) baseball.Players {
	return g.reserves().With(g.Lineups[side].Idle())
}

// movers are those who could fill a need for a fielder by leaving another position. Each counts once between plays, so
// that two men can't be shuffled for ever.
func (g *Game) movers(side baseball.Side, need Move) baseball.Players {
	if need.Kind != TakeField || !need.Position.Fields() {
		return baseball.Players{}
	}
	if holder := g.Lineups[side].Fielders[need.Position]; !g.Flag(moveOver) && !g.MustGiveUp(holder, need.Position) {
		return baseball.Players{}
	}
	players := g.inGame(side).Without(g.moved)
	players.Put(g.Lineups[side].Fielders[baseball.Pitcher], false)
	return players
}

func (g *Game) anyoneFor(side baseball.Side, need Move) bool {
	return g.firstFor(side, need) != baseball.Nobody
}

// firstFor is the first man who could fill a need within the limits, or Nobody.
func (g *Game) firstFor(side baseball.Side, need Move) baseball.Player {
	for _, players := range [...]baseball.Players{g.candidates(side), g.movers(side, need)} {
		for need.Player = range players.Of(side) {
			if g.unbarred(side, &need) && g.affords(&need) {
				return need.Player
			}
		}
	}
	return baseball.Nobody
}

// onlyWayOn reports whether a forbidden substitution fills a need that nobody could fill within the limits.
func (g *Game) onlyWayOn(side baseball.Side, m Move) bool {
	need, pressing := g.need(side)
	if !pressing || g.anyoneFor(side, need) {
		return false
	}
	need.Player = m.Player
	return m == need
}

// wayOn is some legal move that meets a side's need, within the limits if any is.
func (g *Game) wayOn(side baseball.Side, need Move) Move {
	if need.Player = g.firstFor(side, need); need.Player != baseball.Nobody {
		return need
	}
	for _, players := range [...]baseball.Players{g.candidates(side), g.movers(side, need), g.inGame(side)} {
		for need.Player = range players.Of(side) {
			if !g.bar(side, &need).bars() {
				return need
			}
		}
	}
	need.Player = baseball.Nobody // it was no need of theirs
	return need
}
