package cli

import (
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// editLineup offers the computer's lineup for one change. A draft may break the rules on its way to keeping them.
func (t *table) editLineup(side baseball.Side) error {
	if t.draft == nil {
		t.draft = new(t.computer.Lineup(t.view, side))
		switch facing := t.view.Starter(side.Other()); {
		case facing == baseball.Nobody:
		case !t.view.State().Lineups[side.Other()].Has(facing):
			t.say("", t.view.Card(facing).Name+" ("+card.HandNames[t.view.Card(facing).Throws]+") will start against you.")
		case t.live.Computer[baseball.Away] != nil:
			t.announceLineup(baseball.Away)
		}
	}
	t.say("", t.lineup(side, *t.draft))
	refusal := t.view.LineupRefusal(side, *t.draft)
	if refusal != nil {
		t.say(hang("  ✗  ", refusal.Error()))
	}
	m := menu{usual: &item{label: "hand in this lineup", barred: refusal, do: t.handIn}}
	m.add("move a batter in the order…", t.askSlot("Who moves?", t.moveBatter))
	m.add("swap two men's positions…", t.askSlot("Who changes position?", t.swapPositions))
	m.add("put in another player…", t.askSlot("Who comes out?", t.replaceBatter))
	m.add("change the starting pitcher…", func() error { return t.changeStarter(side) })
	switch pitcher, dh := t.slotAt(baseball.Pitcher), t.slotAt(baseball.DesignatedHitter); {
	case dh >= 0:
		m.add("let the pitcher bat", func() error { return t.fill(dh, t.draft.Pitcher, baseball.Pitcher) })
	case t.view.DH():
		m.add("use a designated hitter…", func() error { return t.pickPlayer(pitcher, baseball.DesignatedHitter) })
	}
	m.add("start again", func() error {
		*t.draft = t.computer.Lineup(t.view, side)
		return nil
	})
	return t.offer(m)
}

func (t *table) handIn() error {
	lineup := *t.draft
	t.draft = nil
	return t.answer(game.Answer{Lineup: lineup})
}

func (t *table) slotAt(at baseball.Position) int {
	return slices.IndexFunc(t.draft.Order[:], func(spot baseball.Spot) bool { return spot.Position == at })
}

// askSlot is the action of asking for a place in the order.
func (t *table) askSlot(title string, then func(slot int) error) func() error {
	return func() error {
		m := menu{title: title, heads: []string{"At", "Batter"}}
		for slot, spot := range t.draft.Order {
			m.items = append(m.items, item{
				word: spot.Position.String(), cells: []string{spot.Position.String(), t.view.Card(spot.Player).Name},
				do: func() error { return then(slot) },
			})
		}
		return t.offer(m)
	}
}

func (t *table) moveBatter(from int) error {
	spot := t.draft.Order[from]
	return t.askSlot("Where does "+t.view.Name(spot.Player)+" bat?", func(to int) error {
		others := slices.Delete(slices.Clone(t.draft.Order[:]), from, from+1)
		copy(t.draft.Order[:], slices.Insert(others, to, spot))
		return nil
	})()
}

func (t *table) swapPositions(slot int) error {
	order := &t.draft.Order
	return t.askSlot("Whose position does "+t.view.Name(order[slot].Player)+" take?", func(other int) error {
		order[slot].Position, order[other].Position = order[other].Position, order[slot].Position
		if pitcher := t.slotAt(baseball.Pitcher); pitcher >= 0 {
			t.draft.Pitcher = order[pitcher].Player
		}
		return nil
	})()
}

func (t *table) replaceBatter(slot int) error {
	spot := t.draft.Order[slot]
	if spot.Position == baseball.Pitcher {
		return t.changeStarter(spot.Player.Side())
	}
	return t.pickPlayer(slot, spot.Position)
}

// pickPlayer asks who, of those not in the order, takes a slot and a position.
func (t *table) pickPlayer(slot int, at baseball.Position) error {
	men := t.starters(t.draft.Pitcher.Side(), at, func(p baseball.Player) error { return t.fill(slot, p, at) })
	men = slices.DeleteFunc(men, func(man candidate) bool {
		return slotOf(t.draft, man.player) >= 0 && man.player != t.draft.Order[slot].Player
	})
	return t.offer(t.hitterMenu("Who plays "+at.String()+"?", at, men))
}

func (t *table) fill(slot int, p baseball.Player, at baseball.Position) error {
	t.draft.Order[slot] = baseball.Spot{Player: p, Position: at}
	return nil
}

func (t *table) changeStarter(side baseball.Side) error {
	return t.offer(t.pitcherMenu("Who starts?", t.starters(side, baseball.Pitcher, func(p baseball.Player) error {
		t.draft.Pitcher = p
		if slot := t.slotAt(baseball.Pitcher); slot >= 0 {
			t.draft.Order[slot].Player = p
		}
		return nil
	})))
}

// starters is a whole roster, as candidates to start at a position. A limit bars nobody when it would bar everybody.
func (t *table) starters(side baseball.Side, at baseball.Position, pick func(baseball.Player) error) []candidate {
	men := make([]candidate, len(t.view.Setup().Teams[side].Roster))
	for i := range men {
		p := baseball.PlayerAt(side, i)
		men[i] = candidate{p, t.view.StartRefusal(p, at), func() error { return pick(p) }}
	}
	if !slices.ContainsFunc(men, func(man candidate) bool { return man.barred == nil }) {
		for i := range men {
			men[i].barred = nil
		}
	}
	return men
}
