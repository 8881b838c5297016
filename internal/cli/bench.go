package cli

import (
	"fmt"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

// candidate is a man who might be picked for something.
type candidate struct {
	player baseball.Player
	barred *game.Refusal
	do     func() error
}

// roll is a way to list players: the columns, and who belongs on the first page.
type roll struct {
	heads  []string
	cells  func(baseball.Player) []string
	likely func(baseball.Player) bool
	others string
}

// hitterMenu lists men to bat or run or, given a position, to play it.
func (t *table) hitterMenu(title string, at baseball.Position, men []candidate) menu {
	r := roll{
		heads:  hitterHeads(t.system()),
		cells:  func(p baseball.Player) []string { return hitterCells(t.view.Card(p), t.system()) },
		likely: func(p baseball.Player) bool { return t.view.Card(p).Hits },
		others: "a pitcher",
	}
	if at.Fields() {
		r.heads = append(withoutPlays(r.heads), "Glove", "Now")
		r.cells = func(p baseball.Player) []string {
			c := t.view.Card(p)
			return append(withoutPlays(hitterCells(c, t.system())), glove(c, at, t.system()), t.whereabouts(p))
		}
		r.likely, r.others = func(p baseball.Player) bool { return t.view.Card(p).Plays(at) }, "a man who is not rated there"
	}
	return t.playerMenu(title, r, men)
}

func (t *table) pitcherMenu(title string, men []candidate) menu {
	r := roll{
		heads: append(pitcherHeads(t.system()), "Today"),
		cells: func(p baseball.Player) []string {
			return append(pitcherCells(t.view.Card(p), t.system()), t.readiness(p))
		},
		likely: func(p baseball.Player) bool { return t.view.Card(p).Pitches() },
		others: "a position player",
	}
	return t.playerMenu(title, r, men)
}

// playerMenu lists the likely men, and keeps the rest one level down.
func (t *table) playerMenu(title string, r roll, men []candidate) menu {
	first, rest := menu{title: title, heads: r.heads}, menu{title: title, heads: r.heads}
	for _, man := range men {
		name := t.view.Name(man.player)
		it := item{label: name, word: name, cells: r.cells(man.player), barred: man.barred, do: man.do}
		if r.likely(man.player) {
			first.items = append(first.items, it)
		} else {
			rest.items = append(rest.items, it)
		}
	}
	if len(first.items) == 0 {
		return rest
	}
	if len(rest.items) > 0 {
		first.add(r.others+"…", func() error { return t.offer(rest) })
	}
	return first
}

// whereabouts is a man's position in the game or in the lineup being edited, or the bench.
func (t *table) whereabouts(p baseball.Player) string {
	lineup := inTheGame(&t.view.State().Lineups[p.Side()])
	if t.draft != nil {
		lineup = *t.draft
	}
	switch slot := slotOf(&lineup, p); {
	case slot >= 0:
		return lineup.Order[slot].Position.String()
	case lineup.Pitcher == p:
		return baseball.Pitcher.String()
	}
	return "bench"
}

func slotOf(lineup *game.Lineup, p baseball.Player) int {
	return slices.IndexFunc(lineup.Order[:], func(spot baseball.Spot) bool { return spot.Player == p })
}

// readiness is how rested a pitcher is, and how warm.
func (t *table) readiness(p baseball.Player) string {
	s, state := t.view.State(), "rested"
	if s.Inning == 0 {
		return state
	}
	if t.view.WouldTire(p) {
		state = "tired"
	}
	switch cold := t.view.Cold(p); {
	case !t.view.WarmUps():
		return state
	case cold == 0:
		return state + ", warm"
	case s.Warming.Has(p):
		return fmt.Sprintf("%s, up, warm in %d", state, cold)
	default:
		return fmt.Sprintf("%s, cold by %d", state, cold)
	}
}
