package league

import (
	"slices"

	"groundrules/internal/card"
)

// realSchedule is the games that a set's clubs really played, or nil unless every club has some.
func realSchedule(set *card.Set) []Fixture {
	games := set.Schedule.Games
	fixtures := make([]Fixture, len(games))
	next := make([]*Fixture, len(set.Clubs)) // each club's following game
	for i, g := range slices.Backward(games) {
		f := &fixtures[i]
		f.Day, f.Night = set.Schedule.Day(g.Date), g.Night
		f.TimeOfYear = timeOfYear(f.Day, set.Schedule.Day(games[len(games)-1].Date)+1)
		for side, id := range g.Clubs {
			club := slices.IndexFunc(set.Clubs, func(c *card.Club) bool { return c.ID == id })
			if club < 0 {
				return nil
			}
			f.Clubs[side] = club
		}
		away, home := f.Clubs[0], f.Clubs[1]
		f.EndsSeries = next[away] == nil || next[away] != next[home] || next[away].Clubs != f.Clubs
		next[away], next[home] = f, f
	}
	if slices.Contains(next, nil) {
		return nil
	}
	return fixtures
}
