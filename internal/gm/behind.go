package gm

import (
	"slices"

	"groundrules/internal/office"
)

// Behind lists the games between the computer's own teams that the managers have passed: those up to the latest day that
// a manager has played, or all of them once the managers have none left. A league with no manager has none.
func Behind(l *office.League) []*office.Fixture {
	managed := func(t *office.Team) bool { return !l.ComputerRuns(t) }
	if !slices.ContainsFunc(l.Teams, managed) {
		return nil
	}
	var waiting []*office.Fixture
	latest, managersDone := -1, true
	for _, f := range l.Year().Fixtures {
		switch ofManager := slices.ContainsFunc(f.Teams[:], managed); {
		case ofManager && f.Result != nil:
			latest = max(latest, f.Day)
		case ofManager:
			managersDone = false
		case f.Result == nil && f.Teams[0].Live() == nil && f.Teams[1].Live() == nil:
			waiting = append(waiting, f)
		}
	}
	return slices.DeleteFunc(waiting, func(f *office.Fixture) bool { return f.Day > latest && !managersDone })
}

// CatchUp plays the first game that is Behind, if there is one.
func (d *Desk) CatchUp() error {
	if games := Behind(d.League); len(games) > 0 {
		return d.Play(games[0])
	}
	return nil
}
