package game

import (
	"cmp"

	"groundrules/internal/baseball"
	"groundrules/internal/rules"
)

var (
	dhLost = common.Flag("lineup.dh_lost", "false", "Whether taking this pitcher out ends the DH, so that the new pitcher bats in the DH's slot.")

	onLeaving = common.moment(rules.Moment{
		Name: "leave", Move: true, Hooks: true,
		Doc: "A man is taken out, by any substitution; `position` is the one that he leaves. Limits are not checked for one who must leave, or who has reached a quota.",
	})
	onShifting = common.moment(rules.Moment{
		Name: "shift", Move: true,
		Doc: "A man gives up his position but stays in the game, by moving or by having another move there.",
	})
)

// change is one man taking a place. A substitution is one change or two; an unused one has no player.
type change struct {
	kind     MoveKind
	player   baseball.Player
	slot     uint8
	position baseball.Position // PinchHitter or PinchRunner for those
	base     baseball.Base
	outgoing baseball.Player // who leaves vacated for good
	vacated  baseball.Position
	nudged   baseball.Player // who loses the position but stays in the order
	// implied marks the pitcher going into the order when the DH is lost, which is no move of its own.
	implied bool
}

type changes [2]change

// plan works out what a substitution does, or why it can't be done.
func (g *Game) plan(side baseball.Side, m *Move) (changes, string) {
	if why := g.whyNotUse(side, m.Player, m.Kind); why != "" {
		return changes{}, why
	}
	l := &g.Lineups[side]
	switch {
	case m.Kind == PinchHit || m.Kind == PinchRun:
		return planPinch(&g.State.State, *m)
	case m.Kind == TakeField:
		return planFielder(l, m.Player, m.Position)
	case m.Partner == baseball.Nobody:
		return changes{g.planPitcher(l, m.Player)}, ""
	case m.Partner == m.Player || g.Played.Has(m.Partner) || g.Played.Has(m.Player):
		return changes{}, "a double switch takes two men from the bench"
	}
	if why := g.whyNotUse(side, m.Partner, TakeField); why != "" {
		return changes{}, why
	}
	return planDoubleSwitch(l, *m)
}

// whyNotUse says why a man can't be brought in or moved. A man in the game plays on, fit or not, when nobody else can.
func (g *Game) whyNotUse(side baseball.Side, p baseball.Player, kind MoveKind) string {
	if g.entrants[p] == &nobody || p.Side() != side {
		return "he is not on this team"
	}
	unfit := g.whyUnfit(p, kind)
	switch {
	case !g.Played.Has(p):
		return unfit
	case !g.Lineups[side].Has(p):
		return cmp.Or(unless(g.mayReturn(p), "he has been taken out, and may not come back"), unfit)
	case kind == PinchHit || kind == PinchRun:
		return "he is already in the game"
	case unfit == "":
		return ""
	case kind == Relieve:
		return unless(g.Lineups[side].Fielders[baseball.Pitcher] == baseball.Nobody && !g.anyoneFitToPitch(side), unfit)
	}
	return unless(g.spare(g.canBat).Count(side) == 0, unfit)
}

func (g *Game) whyUnfit(p baseball.Player, kind MoveKind) string {
	switch e := g.entrants[p]; {
	case kind != Relieve && e.CannotBat != "":
		return e.CannotBat
	case kind == Relieve && e.CannotPitch != "":
		return e.CannotPitch
	case kind == Relieve && g.Scorer.Pitching(p).G > 0:
		return "he has already pitched"
	}
	return unless(!g.mustLeave(p, baseball.NoPosition), "he must leave the game")
}

func (g *Game) anyoneFitToPitch(side baseball.Side) bool {
	for p := range g.inGame(side).Of(side) {
		if g.whyUnfit(p, Relieve) == "" {
			return true
		}
	}
	return g.spare(g.canPitch).Count(side) > 0
}

func planPinch(s *baseball.State, m Move) (changes, string) {
	c := change{kind: m.Kind, player: m.Player, position: baseball.PinchHitter, outgoing: s.Batter()}
	if m.Kind == PinchRun {
		c.position, c.base, c.outgoing = baseball.PinchRunner, m.Base, s.On[m.Base]
	}
	if c.outgoing == baseball.Nobody {
		return changes{}, "there is no runner there"
	}
	l := &s.Lineups[s.Batting]
	c.slot = l.SlotOf(c.outgoing)
	if at := l.Order[c.slot].Position; l.Fielders[at] == c.outgoing {
		c.vacated = at
	}
	return changes{c}, ""
}

// idleSlot is the place in the order of a man with no position, who is there whenever a position is open.
// It prefers the slot that the position was last played from.
func idleSlot(l *baseball.Lineup, open baseball.Position) uint8 {
	idle := uint8(baseball.NoSlot)
	for slot, spot := range l.Order {
		if l.PositionOf(spot.Player) == baseball.NoPosition && (idle == baseball.NoSlot || spot.Position == open) {
			idle = uint8(slot)
		}
	}
	return idle
}

// replacing is a newcomer taking a position, with the slot of whoever has it or, if it is open, of an idle man.
func replacing(l *baseball.Lineup, kind MoveKind, p baseball.Player, at baseball.Position) change {
	c := change{kind: kind, player: p, position: at, outgoing: l.Fielders[at], vacated: at}
	switch {
	case c.outgoing == baseball.Nobody:
		c.slot = idleSlot(l, at)
		c.outgoing, c.vacated = l.Order[c.slot].Player, baseball.NoPosition
	case at == baseball.Pitcher && l.HasDH():
		c.slot = baseball.NoSlot
	default:
		c.slot = l.SlotOf(c.outgoing)
	}
	return c
}

func planFielder(l *baseball.Lineup, p baseball.Player, at baseball.Position) (changes, string) {
	now, pitcher := l.PositionOf(p), l.Fielders[baseball.Pitcher]
	switch {
	case !at.BehindThePitcher():
		return changes{}, "that is not a position in the field"
	case !l.Has(p):
		return changes{replacing(l, TakeField, p, at)}, ""
	case now == at:
		return changes{}, "he is already there"
	case p == pitcher && l.HasDH():
		return changes{}, "a pitcher who has a DH cannot move to the field"
	case now == baseball.DesignatedHitter: // the pitcher now bats for the man who goes out (5.11a5)
		c := replacing(l, TakeField, p, at)
		batting := change{player: pitcher, slot: c.slot, position: baseball.Pitcher, implied: true}
		c.slot = l.SlotOf(p)
		return changes{c, batting}, ""
	}
	return changes{{kind: TakeField, player: p, slot: l.SlotOf(p), position: at, nudged: l.Fielders[at]}}, ""
}

func (g *Game) planPitcher(l *baseball.Lineup, p baseball.Player) change {
	if !l.Has(p) {
		c := replacing(l, Relieve, p, baseball.Pitcher)
		if l.HasDH() && g.About(c.outgoing, baseball.Pitcher, Number(dhLost)) != 0 {
			c.slot = l.SlotOf(l.Fielders[baseball.DesignatedHitter])
		}
		return c
	}
	c := change{kind: Relieve, player: p, slot: l.SlotOf(p), position: baseball.Pitcher}
	if before := l.Fielders[baseball.Pitcher]; before != baseball.Nobody {
		c.outgoing, c.vacated = before, baseball.Pitcher
	}
	return c
}

func planDoubleSwitch(l *baseball.Lineup, m Move) (changes, string) {
	if l.HasDH() {
		return changes{}, "there is no double switch while the DH bats"
	}
	if !m.Position.BehindThePitcher() || l.Fielders[m.Position] == baseball.Nobody {
		return changes{}, "a double switch replaces a man in the field"
	}
	fielder, pitcher := replacing(l, TakeField, m.Partner, m.Position), replacing(l, Relieve, m.Player, baseball.Pitcher)
	fielder.slot, pitcher.slot = pitcher.slot, fielder.slot
	return changes{fielder, pitcher}, ""
}

func (g *Game) focusOnChange(c *change, p baseball.Player, at baseball.Position) {
	g.Focus = Focus{Player: p, Position: at, Incoming: c.player, Outgoing: c.outgoing, From: c.base, To: c.base + 1}
}

// entering is the position that limits judge the newcomer at: his own, or that of the man he bats or runs for.
func (c *change) entering() baseball.Position {
	if c.position.Fields() {
		return c.position
	}
	return c.vacated
}

// momentsOf visits each moment that a substitution passes through, with the focus on the man concerned, until told to stop.
func (g *Game) momentsOf(changes *changes, visit func(Moment) bool) {
	for i := range changes {
		if c := &changes[i]; c.player != baseball.Nobody && !c.implied && !g.momentsOfChange(c, visit) {
			return
		}
	}
}

func (g *Game) momentsOfChange(c *change, visit func(Moment) bool) bool {
	if c.vacated != baseball.NoPosition && !g.mustLeave(c.outgoing, c.vacated) && !g.atHisLimit(c.outgoing, c.vacated) {
		if g.focusOnChange(c, c.outgoing, c.vacated); !visit(onLeaving) {
			return false
		}
	}
	for _, p := range [...]baseball.Player{c.player, c.nudged} {
		if !g.Played.Has(p) {
			continue
		}
		if at := g.PositionOf(p); at.Fields() && !g.mustLeave(p, at) {
			if g.focusOnChange(c, p, at); !visit(onShifting) {
				return false
			}
		}
	}
	g.focusOnChange(c, c.player, c.entering())
	return visit(Moment(c.kind))
}

func (g *Game) substitute(changes changes) {
	for i := range changes {
		c := &changes[i]
		if c.kind == Relieve {
			g.skim(g.Card(c.player).Pitching)
		}
		if c.player != baseball.Nobody {
			g.Record(baseball.Event{Kind: baseball.Substituted, Player: c.player, Slot: c.slot, Position: c.position})
		}
	}
	for i := range changes {
		c := &changes[i]
		if c.player == baseball.Nobody || c.implied {
			continue
		}
		if c.outgoing != baseball.Nobody {
			g.focusOnChange(c, c.outgoing, c.vacated)
			g.Fire(onLeaving)
		}
		g.focusOnChange(c, c.player, c.entering())
		g.Fire(Moment(c.kind))
	}
	g.review()
}
