package conformance_test

import (
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

// gambler manages by picking at random among whatever the game says is legal.
type gambler struct {
	luck
	side     baseball.Side
	computer game.Manager
	patience int // he does something other than the routine thing one time in this many
}

func newGambler(r *game.Rules, seed uint64, side baseball.Side) *gambler {
	l := luckOf(seed, 1+uint64(side))
	return &gambler{l, side, computers()[r.Book.System], pick(l, []int{2, 3, 8})}
}

func (g *gambler) anyone(v game.View) baseball.Player {
	return baseball.PlayerAt(g.side, g.IntN(len(v.Setup().Teams[g.side].Roster)))
}

// Lineup wanders away from the computer's, by changes that leave it legal.
func (g *gambler) Lineup(v game.View, side baseball.Side) game.Lineup {
	lineup := g.computer.Lineup(v, side)
	for range 30 {
		if changed := g.change(v, lineup); v.LineupRefusal(side, changed) == nil {
			lineup = changed
		}
	}
	return lineup
}

func (g *gambler) change(v game.View, l game.Lineup) game.Lineup {
	a, b := &l.Order[g.IntN(9)], &l.Order[g.IntN(9)]
	ninth := &l.Order[slices.IndexFunc(l.Order[:], func(s baseball.Spot) bool {
		return s.Position == baseball.Pitcher || s.Position == baseball.DesignatedHitter
	})]
	switch g.IntN(12) {
	case 0:
		*ninth = baseball.Spot{Player: l.Pitcher, Position: pick(g.luck, []baseball.Position{baseball.Pitcher, baseball.DesignatedHitter})}
	case 1:
		*ninth = baseball.Spot{Player: g.anyone(v), Position: baseball.DesignatedHitter}
	case 2:
		if l.Pitcher = pick(g.luck, []baseball.Player{g.anyone(v), baseball.PlayerAt(g.side, 0)}); ninth.Position == baseball.Pitcher {
			ninth.Player = l.Pitcher
		}
	case 3, 4:
		a.Player = g.anyone(v)
	case 5:
		a.Position, b.Position = b.Position, a.Position
	default:
		*a, *b = *b, *a
	}
	return l
}

func (g *gambler) Defend(v game.View) game.Move { return g.move(v, game.Defend, game.Ready) }
func (g *gambler) Attack(v game.View) game.Move { return g.move(v, game.Attack, game.Swing) }

func (g *gambler) Choose(v game.View, _ baseball.Side) int { return g.IntN(len(v.Options())) }

func (g *gambler) move(v game.View, question game.QuestionKind, routine game.MoveKind) game.Move {
	if g.oneIn(g.patience) {
		return g.gamble(v, question)
	}
	if need, pressing := v.Need(g.side); pressing {
		return v.WayOn(g.side, need)
	}
	return game.Move{Kind: routine}
}

// gamble picks a kind of move first, or the hundred ways to change fielders would drown the rest.
func (g *gambler) gamble(v game.View, question game.QuestionKind) game.Move {
	var byKind [game.Modify + 1][]game.Move
	for _, e := range v.Prompt(game.Question{Kind: question, Side: g.side}).Entries {
		if m := e.Answer.Move; e.Barred == nil {
			byKind[m.Kind] = append(byKind[m.Kind], m)
		}
	}
	if modifier := (game.Move{Kind: game.Modify, Subject: uint8(g.IntN(3)), Amount: int8(g.IntN(41) - 20)}); v.Allows(g.side, modifier) {
		byKind[game.Modify] = []game.Move{modifier}
	}
	m := pick(g.luck, pick(g.luck, slices.DeleteFunc(byKind[:], func(moves []game.Move) bool { return moves == nil })))
	if double := m; m.Kind == game.Relieve {
		double.Partner, double.Position = g.anyone(v), baseball.Catcher+baseball.Position(g.IntN(8))
		if v.Allows(g.side, double) {
			return double
		}
	}
	return m
}
