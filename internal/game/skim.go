package game

import "groundrules/internal/card"

// skim reads a few cells of a card, for no reason but to have the processor fetch all of it from memory at once. That
// is quicker than waiting for each part as the dice land on it.
func (g *Game) skim(f *card.Face) {
	if f == nil || g.rules.Book.System != card.ThreeD6 {
		return
	}
	for hand := range f.Against {
		c := &f.Against[hand]
		g.skimmed += int(c[0][0].Split + c[0][8].Split + c[1][5].Split + c[2][2].Split + c[2][10].Split)
	}
}
