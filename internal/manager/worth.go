package manager

import "groundrules/internal/card"

// Rates are the runs a plate appearance by which a card is better than average, at bat and on the mound.
func (m *Manager) Rates(c *card.Card) (batting, pitching float64) {
	r := m.scout(c, new(report))
	return float64(overall(r.bat)), float64(overall(r.arm))
}
