package gm

import (
	"groundrules/internal/game"
	"groundrules/internal/manager"
	"groundrules/internal/office"
)

// managers are the computer's managers for a game, by Side.
func (d *Desk) managers(day *office.Gameday) [2]game.Manager {
	m := d.scout(day.Fixture.Year)
	return [2]game.Manager{m, m}
}

// scout is the computer manager who knows a year's cards.
func (d *Desk) scout(y *office.Year) *manager.Manager {
	if d.scouted != y.Cards {
		d.scouted, d.manager = y.Cards, manager.New(y.Cards)
	}
	return d.manager
}
