package office

import "slices"

// Supposition is a score that a game still to be played might have.
type Supposition struct {
	Fixture *Fixture
	Runs    [2]int // by Side
}

// Outlook is how a team's season would end.
type Outlook struct {
	Record
	// Qualifies is set for a team in the playoffs, and First for one that tops its division.
	Qualifies, First bool
}

// Suppose is how the year's race would end with some more scores, by the rulebook's own rankings and berths. A tie that
// would take a game or a toss goes to the team that comes first in byLot, which has all the year's. The league is left as it was.
func (l *League) Suppose(scores []Supposition, byLot []*Team) map[*Team]Outlook {
	y, results := l.Year(), make([]Result, len(scores))
	defer func(teams []*Team) {
		y.Teams = teams
		for _, s := range scores {
			s.Fixture.Result = nil
		}
	}(y.Teams)
	y.Teams = byLot
	for i, s := range scores {
		results[i].Sheets[0].Runs, results[i].Sheets[1].Runs = s.Runs[0], s.Runs[1]
		s.Fixture.Result = &results[i]
	}
	seeds, outlooks := l.forecastSeeds(y).seeds, map[*Team]Outlook{}
	for _, division := range l.Divisions(y) {
		for place, t := range l.Rank("", y, division).Teams() {
			outlooks[t] = Outlook{y.Record(t), slices.ContainsFunc(seeds, func(s Seed) bool { return s.Team == t.ID }), place == 0}
		}
	}
	return outlooks
}
