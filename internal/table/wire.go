package table

import (
	"cmp"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

// Move is a game.Move in words, as it is sent and stored.
type Move struct {
	Kind     string          `json:"kind" doc:"A move such as swing, steal or relieve, or a tactic that the rulebook offers."`
	Player   baseball.Player `json:"player,omitempty"`
	Partner  baseball.Player `json:"partner,omitempty" doc:"For a double switch: the man who takes the position."`
	Position string          `json:"position,omitempty"`
	Base     string          `json:"base,omitempty" doc:"Where the runner concerned stands."`
	Roll     string          `json:"roll,omitempty" doc:"For modify: pitch, swing or throw."`
	Amount   int8            `json:"amount,omitempty"`
}

var baseNames = []string{"", "first", "second", "third", "home"}

func positionName(p baseball.Position) string {
	if p == baseball.NoPosition {
		return ""
	}
	return p.String()
}

// named finds a word's place in a list. A miss is noted, and reads as the first.
func named[N ~uint8](words []string, word string, missed *string) N {
	i := slices.Index(words, cmp.Or(word, words[0]))
	if i < 0 {
		*missed = word
	}
	return N(max(i, 0))
}

// MoveOf puts a move in words.
func MoveOf(r *game.Rules, m game.Move) Move {
	wire := Move{Kind: m.Kind.String(), Player: m.Player, Partner: m.Partner, Position: positionName(m.Position), Base: baseNames[m.Base], Amount: m.Amount}
	switch m.Kind {
	case game.Call:
		wire.Kind = r.OfferName(m)
	case game.Modify:
		wire.Roll = game.RollKindNames[m.Subject]
	default:
	}
	return wire
}

func (wire Move) parse(r *game.Rules) (game.Move, error) {
	kind, known := game.MoveKindNamed(wire.Kind)
	if call, offered := r.OfferNamed(wire.Kind); offered && !known {
		return call, nil
	}
	if !known || kind == game.Call {
		return game.Move{}, refuse("there is no move called %q", wire.Kind)
	}
	var missed string
	m := game.Move{
		Kind: kind, Player: wire.Player, Partner: wire.Partner, Amount: wire.Amount,
		Position: named[baseball.Position](baseball.PositionNames, wire.Position, &missed),
		Base:     named[baseball.Base](baseNames, wire.Base, &missed),
		Subject:  named[uint8](game.RollKindNames, wire.Roll, &missed),
	}
	if missed != "" {
		return m, refuse("%q is not a position, a base or a roll", missed)
	}
	return m, nil
}

// sideOfMove is whose move this must be, or else the side that is being asked.
func (t *Table) sideOfMove(wire Move, asked baseball.Side) baseball.Side {
	m, err := wire.parse(t.box.Rules)
	switch batting := t.View().State().Batting; {
	case err != nil:
		return asked
	case m.Player != baseball.Nobody:
		return m.Player.Side()
	case !m.Kind.ForDefence() || (m.Kind == game.Call && t.box.Rules.ForOffence(m)):
		return batting
	case !m.Kind.ForOffence() || m.Kind == game.Call:
		return batting.Other()
	}
	return asked
}

// Lineup is a game.Lineup in words.
type Lineup struct {
	Order   []Spot          `json:"order" minItems:"9" maxItems:"9"`
	Pitcher baseball.Player `json:"pitcher"`
}

// Spot is one place in the batting order.
type Spot struct {
	Player   baseball.Player `json:"player"`
	Position string          `json:"position"`
}

// LineupOf puts a lineup in words.
func LineupOf(l game.Lineup) *Lineup {
	wire := &Lineup{Pitcher: l.Pitcher}
	for _, spot := range l.Order {
		wire.Order = append(wire.Order, Spot{spot.Player, spot.Position.String()})
	}
	return wire
}

func (wire *Lineup) parse() (game.Lineup, error) {
	l := game.Lineup{Pitcher: wire.Pitcher}
	if len(wire.Order) != len(l.Order) {
		return l, refuse("a lineup has nine batters")
	}
	for slot, spot := range wire.Order {
		position, known := baseball.ParsePosition(spot.Position)
		if !known {
			return l, refuse("batter %d needs a position", slot+1)
		}
		l.Order[slot] = baseball.Spot{Player: spot.Player, Position: position}
	}
	return l, nil
}
