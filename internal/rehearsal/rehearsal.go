// Package rehearsal finishes a real season's cards by playing with them.
//
// Arithmetic can't foresee all that an era's bunts, errors and worn-out pitchers will do. So the cards play some seeded
// seasons, and are made again: each for the opponents and parks that it met, and the whole league trimmed by what it missed.
package rehearsal

import (
	"context"
	"fmt"

	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/season"
	"groundrules/internal/sim"
	"groundrules/internal/systems"
)

// rounds are how many games each rehearsal plays, and how far its misses are believed. The first finds who meets whom,
// and the second the rough trim for calibrated cards. Later ones move it less, which averages out their luck.
var rounds = []struct {
	games  int
	belief float64
}{{3_000, 1}, {8_000, 1}, {12_000, 0.65}, {16_000, 0.45}}

// seed is far from any that a person would type, so that no replay has the dice that the cards were fitted to.
const seed = 1 << 62

// Build makes a season's cards. The same season always gives the same ones. Those for the d20 game need no rehearsal:
// little in that game comes between a chart and its result.
func Build(ctx context.Context, s *season.Season, system card.System) (*card.Set, error) {
	set, err := cardmaker.Build(s, system)
	if err != nil || system == card.D20 {
		return set, err
	}
	rules, err := systems.Load(systems.Default)
	if err != nil {
		return nil, err
	}
	var trim cardmaker.Trim
	met := newMeetings(set)
	for i, round := range rounds {
		// Whole seasons only, since who plays changes as one goes on.
		seasons := 1 + round.games/max(s.Games*len(s.Clubs)/2, 1)
		played, err := sim.Run(ctx, sim.Options{Rules: rules, Set: set, Seasons: seasons, Seed: seed + uint64(i), Watch: met.watch})
		if err != nil {
			return nil, fmt.Errorf("%s: trying the cards in play: %w", s.Name, err)
		}
		trim = corrected(trim, playedLine(played), realLine(set), round.belief)
		trim.Meetings = met.list()
		if set, err = cardmaker.BuildTrimmed(s, trim); err != nil {
			return nil, err
		}
	}
	return set, nil
}
