package accuracy

import (
	"slices"

	"groundrules/internal/card"
)

// A card gives only its own share of the rolls, and can't hold less than nothing. These are the results that players
// may have had less of than their opponents' cards give.
var floors = []struct {
	stat    stat
	printed []card.Outcome
}{
	{homers, []card.Outcome{card.HomeRun, card.HomeRunIfStrong}},
	{walks, []card.Outcome{card.Walk}},
	{strikeouts, []card.Outcome{card.Strikeout}},
}

// outOfReach lists the rates that the replay missed although his card had gone as far as a card can.
func (p *Player) outOfReach(face *card.Face, system card.System) (keys []string) {
	printed := outcomesOn(face, system)
	for _, floor := range floors {
		if p.clearMiss(floor.stat) > 0 && !slices.ContainsFunc(floor.printed, func(o card.Outcome) bool { return printed[o] }) {
			keys = append(keys, floor.stat.key)
		}
	}
	if p.clearMiss(strikeouts) < 0 && system == card.ThreeD6 && !hasSpareOut(face) {
		keys = append(keys, strikeouts.key)
	}
	return keys
}

// clearMiss is the replay less the real figure, or 0 if luck could explain it or it comes to under two in a season.
func (p *Player) clearMiss(s stat) float64 {
	const standardErrors, leastCount = 3, 2
	miss := p.Replay[s.key] - p.Real[s.key]
	if max(miss, -miss) < max(standardErrors*s.luck(&p.played), leastCount/turnsInASeason(&p.played)) {
		return 0
	}
	return miss
}

func outcomesOn(face *card.Face, system card.System) map[card.Outcome]bool {
	printed := map[card.Outcome]bool{}
	if system == card.D20 {
		const faces = 20
		for _, outcome := range face.Chart[:faces] {
			printed[outcome] = true
		}
		return printed
	}
	for _, cell := range cellsOf(face) {
		printed[cell.Result.Outcome], printed[cell.Otherwise.Outcome] = true, true
	}
	return printed
}

// hasSpareOut reports whether any cell is an out that could have been a strikeout.
func hasSpareOut(face *card.Face) bool {
	return slices.ContainsFunc(cellsOf(face), func(cell card.Cell) bool {
		return cell.Result.Outcome.Out() && cell.Result.Outcome != card.Strikeout && cell.Result.Outcome != card.LineoutMax
	})
}

func cellsOf(face *card.Face) (cells []card.Cell) {
	for _, side := range &face.Against {
		for _, column := range &side {
			cells = append(cells, column[:]...)
		}
	}
	return cells
}
