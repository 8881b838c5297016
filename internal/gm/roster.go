package gm

import "groundrules/internal/office"

// SetRoster makes the moves that a team needs before a game.
func (d *Desk) SetRoster(*office.Team, *office.Fixture) error { return nil }
