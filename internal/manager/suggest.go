package manager

import (
	"cmp"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// Suggest writes the computer's own choices down as a plan, for a person to start from.
func (m *Manager) Suggest(v game.View, side baseball.Side) *Plan {
	const inRotation, setupMen = 5, 2
	d, plan := m.dugout(v, side, v.InningsLeft(), m.notesOn(v)), new(Plan)
	for _, hand := range []card.Hand{card.Left, card.Right} {
		for _, spot := range d.lineup(d.starter(), hand).Order {
			b := Batter{spot.Player.Index(), spot.Position}
			if b.Position == baseball.Pitcher {
				b.Man = Anyone
			}
			plan.Lineups[hand] = append(plan.Lineups[hand], b)
		}
	}
	roster := d.team().Roster
	var given []int
	best := func(count int, fits func(card.Role) bool, worth func(*game.Entrant, *report) float32) (men []int) {
		for i := range roster {
			if fits(roster[i].Card.Role) && !slices.Contains(given, i) {
				men = append(men, i)
			}
		}
		of := func(i int) float32 { return worth(&roster[i], d.scout(roster[i].Card, new(report))) }
		slices.SortStableFunc(men, func(a, b int) int { return cmp.Compare(of(b), of(a)) })
		men = men[:min(count, len(men))]
		given = append(given, men...)
		return men
	}
	plan.Rotation = best(inRotation, card.Role.Starts, func(e *game.Entrant, _ *report) float32 { return d.rota().toStart(e) })
	plan.Closers = best(1, card.Role.Relieves, func(_ *game.Entrant, r *report) float32 { return r.closes + overall(r.arm) })
	plan.Setup = best(setupMen, card.Role.Relieves, func(_ *game.Entrant, r *report) float32 { return overall(r.arm) })
	plan.Long = best(1, card.Role.Relieves, func(_ *game.Entrant, r *report) float32 { return r.reliefOuts })
	return plan
}
