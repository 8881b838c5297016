package office

import (
	"slices"

	"groundrules/internal/one"
)

// Finish is how far a team has gone in a year's playoffs.
type Finish struct {
	Qualified bool
	Seed      int
	// Round is the last that it has reached, from 1. A bye reaches it.
	Round int
	// Eliminated is set once it has missed the playoffs or lost a series.
	Eliminated, Champion bool
	WonConsolation       bool
}

// Finish is a team's, so far.
func (y *Year) Finish(t *Team) Finish {
	seed := seedOf(y.Seeds, t)
	f := Finish{Qualified: seed.Number > 0 || y.endings[t] != "", Seed: seed.Number, Champion: y.Champion == t}
	if !f.Qualified {
		f.Eliminated, f.WonConsolation = y.Period >= Playoffs && !f.Champion, y.wonConsolation(t)
		return f
	}
	f.Round, f.Eliminated = max(len(y.Rounds), 1), y.endings != nil && !f.Champion
	for _, round := range y.Rounds {
		if f.Eliminated && slices.Contains(round.field, t) { // a series has brought it back
			f.Round, f.Eliminated = len(y.Rounds), false
		}
		if round.closed != nil && slices.Contains(round.field, t) && !slices.Contains(round.afterPools(round.tables), t) || slices.ContainsFunc(round.Series, func(s *Series) bool {
			return s.winner != nil && s.winner != t && !s.spares(t) && slices.Contains(s.Teams[:], t)
		}) {
			f.Round, f.Eliminated = round.Number, true
		}
	}
	return f
}

// depth is the greater, the further a team has gone.
func (f Finish) depth() int { return f.Round + one.If(f.Champion || (f.Qualified && !f.Eliminated)) }

func seedOf(seeds []Seed, t *Team) Seed {
	if i := slices.IndexFunc(seeds, func(s Seed) bool { return s.Team == t.ID }); i >= 0 {
		return seeds[i]
	}
	return Seed{}
}
