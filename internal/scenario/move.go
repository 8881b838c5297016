package scenario

import (
	"slices"
	"strconv"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

// move reads a line such as "hold first", "relieve closer" or "offence warm_up lefty". A move that either side can make
// is the defence's unless it says otherwise.
func (t *table) move(l line) (side baseball.Side, m game.Move, isMove bool, err error) {
	state, words := t.live.View().State(), l.words
	side = state.Fielding()
	if len(words) > 1 && words[0] == "offence" {
		side, words = state.Batting, words[1:]
	}
	if call, offered := t.rules.OfferNamed(words[0]); offered {
		if t.rules.ForOffence(call) {
			side = state.Batting
		}
		return side, call, true, nil
	}
	if m.Kind, isMove = game.MoveKindNamed(words[0]); !isMove || (m.Kind == game.Hold && len(words) == 1) {
		return side, m, false, nil
	}
	if !m.Kind.ForDefence() {
		side = state.Batting
	}
	for _, w := range words[1:] {
		if !t.fillIn(&m, side, w) {
			return side, m, true, l.node.Errorf("%q is not a base, a position, a roll or a player of this example", w)
		}
	}
	return side, m, true, nil
}

func (t *table) fillIn(m *game.Move, side baseball.Side, w string) bool {
	position, isPosition := baseball.ParsePosition(w)
	amount, notNumber := strconv.ParseInt(w, 10, 8)
	base := slices.Index([]string{"first", "second", "third"}, w)
	switch p := t.named(side, w); {
	case base >= 0:
		m.Base = baseball.Base(base + 1)
	case slices.Contains(game.RollKindNames, w):
		m.Subject = uint8(slices.Index(game.RollKindNames, w))
	case notNumber == nil:
		m.Amount = int8(amount)
	case p != baseball.Nobody && m.Player == baseball.Nobody:
		m.Player = p
	case isPosition:
		m.Position = position
	case p != baseball.Nobody:
		m.Partner = p
	default:
		return false
	}
	return true
}

// named finds a player by the name that the example knows him by: his key on the bench, or the position he started at.
func (t *table) named(side baseball.Side, name string) baseball.Player {
	i := slices.IndexFunc(t.live.View().Setup().Teams[side].Roster, func(e game.Entrant) bool { return e.Card.Name == name })
	if i < 0 {
		return baseball.Nobody
	}
	return baseball.PlayerAt(side, i)
}

// lineup reads "lineup", which is the ordinary one, or "lineup sub ss pitcher dh", which has those men at those positions.
func (t *table) lineup(side baseball.Side, l line) (game.Lineup, error) {
	lineup := game.Lineup{Pitcher: t.named(side, "pitcher")}
	for slot := range lineup.Order {
		at := baseball.Catcher + baseball.Position(slot)
		lineup.Order[slot] = baseball.Spot{Player: t.named(side, orderNames[at]), Position: at}
	}
	for pair := range slices.Chunk(l.words[1:], 2) {
		p := t.named(side, pair[0])
		at, isPosition := baseball.ParsePosition(pair[len(pair)-1])
		switch {
		case len(pair) < 2 || p == baseball.Nobody || !isPosition || at > baseball.DesignatedHitter:
			return lineup, l.node.Errorf("after lineup come pairs of a player and a position, such as: lineup sub ss")
		case at == baseball.Pitcher:
			lineup.Pitcher = p
		default:
			lineup.Order[at-baseball.Catcher].Player = p
		}
	}
	if !t.live.View().DH() {
		lineup.Order[8] = baseball.Spot{Player: lineup.Pitcher, Position: baseball.Pitcher}
	}
	return lineup, nil
}
