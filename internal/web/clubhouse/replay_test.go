package clubhouse_test

import "groundrules/internal/office"

var _ = []sample{
	newSample(sample{route: "/replay/lineups", by: theCommissioner, prepare: func(*club) (string, []string) { return "/replay/lineups", []string{"real", "yes"} }}),
	newSample(sample{route: "/replay/next", by: theCommissioner, prepare: func(c *club) (string, []string) {
		c.force(&office.OpenSeason{Games: []office.Booking{{Teams: [2]office.TeamID(c.teams), EndsSeries: true}}})
		return "/replay/next", []string{"team", string(c.teams[0])}
	}}),
}
