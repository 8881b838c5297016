package gm

import (
	"slices"

	"groundrules/internal/office"
)

// startersKept is for how many games ahead a real starter is kept out of the bullpen.
const startersKept = 3

// planOfTheDay is a team's plan, with the game's real lineup and starter wherever its manager has left none of his own.
func planOfTheDay(t *office.Team, f *office.Fixture, own *office.Plan) *office.Plan {
	lineup := f.RealLineup(t)
	if lineup == nil {
		return own
	}
	plan := *own
	if len(plan.VsLeft)+len(plan.VsRight) == 0 {
		for _, spot := range lineup.Order {
			plan.VsRight = append(plan.VsRight, office.Batter{Player: holderOf(t, spot.Player), Position: spot.Position.String()})
		}
	}
	if len(plan.Rotation) > 0 {
		return &plan
	}
	plan.Rotation, plan.Unused = []office.PlayerID{holderOf(t, lineup.Pitcher)}, slices.Clone(plan.Unused)
	later := t.Fixtures[slices.Index(t.Fixtures, f)+1:]
	for _, next := range later[:min(len(later), startersKept)] {
		if due := next.RealLineup(t); due != nil {
			plan.Unused = append(plan.Unused, holderOf(t, due.Pitcher))
		}
	}
	return &plan
}

// holderOf is the team's man with a card, or nobody.
func holderOf(t *office.Team, cardID string) office.PlayerID {
	if i := slices.IndexFunc(t.Roster, func(p *office.Player) bool { return p.Card != nil && p.Card.ID == cardID }); i >= 0 {
		return t.Roster[i].ID
	}
	return ""
}

// ManagerIsUp reports whether the next game is one for a person to play, or the year is over.
func ManagerIsUp(l *office.League) bool {
	next := l.Year().Next()
	managed := func(t *office.Team) bool { return !l.ComputerRuns(t) }
	return l.Year().Period == office.Winter || next != nil && slices.ContainsFunc(next.Teams[:], managed)
}
