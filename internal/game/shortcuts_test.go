package game_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/dice"
	"groundrules/internal/game"
)

func TestShortCutsChangeNoGame(t *testing.T) {
	const parts = `counters: {seen: {per: game}}, limits: [
		{if: "outs_recorded > 3 + pitcher.seen", then: warn, reason: A}, {if: hits_allowed >= 4, then: warn, reason: B},
		{if: runners_this_inning > 1, then: tired_while, reason: C}, {if: runs_allowed >= entered_in, then: warn, reason: D},
		{if: runs_this_inning + runs_last_inning >= 3, then: warn, reason: E}, {if: outs_recorded >= 14, then: must_leave, reason: F},
		{if: runners_this_inning + runners_last_inning >= 4 && own_inning > 2, then: warn, reason: G},
		{if: inning > entered_in + 1 && pitched, then: tired_while, reason: H}, {if: lineup(base_hits > 0) >= 1 && bench(pitches) < 9, then: warn, reason: I},
		{if: cold > 1, then: tired_while, reason: J}, {at: leave, if: position == 'p' && batters_faced < 20, then: forbid, reason: K},
		{at: start, if: position != 'ss' && plays_ss, then: forbid, reason: L}
	], hooks: [
		{at: result, when: result == 'strikeout' && inning % 2 == 0, result: walk}, {at: result, when: result == 'walk' && !last_inning, result: popout},
		{at: play_end, when: "play in ['single', 'double']", count: pitcher.seen}, {at: result, when: batter.seen > 0 && result == 'flyC', result: double},
		{at: result, when: pitcher.seen < 1 && result == 'lineout', result: walk}, {at: before_throw, when: outs == 1, count: runner.seen},
		 {at: after_play, when: play == 'popout', count: batter.seen}
	]`
	for base, more := range map[string]string{
		"super-advanced": ", set: {running.extra_base.safe.seen: 5 * seen, bullpen.batters_needed.seen: 6 * seen}",
		"advanced":       ", set: {running.extra_base.safe.runs: 5 * play_runs, bullpen.batters_needed.runners: 4 * runners}",
		"d20":            "",
	} {
		flat := strings.Join(strings.Fields(parts), " ") + more
		quick, plodding := twins(must(house(base, flat))), twins(game.Plod(must(house(base, flat))))
		for seed := range uint64(40) {
			if !slices.Equal(playSeeded(t, quick, seed).Events(), playSeeded(t, plodding, seed).Events()) {
				t.Errorf("%s: seed %d gives another game", base, seed)
			}
		}
	}
}

func TestTheStockIsAlwaysWhatTheSportSays(t *testing.T) {
	setup := twins(must(house("super-advanced", "set: {game.innings: 1, extra_innings.runner: true}")))
	for seed := range uint64(40) {
		var s game.State
		for i, e := range playSeeded(t, setup, seed).Events() {
			if s.Apply(&e); s.Batter() != s.State.Batter() || s.Pitcher() != s.State.Pitcher() || s.Bases() != s.State.Bases() {
				t.Fatalf("seed %d: it is stale after event %d", seed, i)
			}
		}
	}
}

func playSeeded(t *testing.T, setup *game.Setup, seed uint64) *game.Game {
	t.Helper()
	g, door := new(game.Game), autopilot()
	door.Dice = dice.NewSeeded(seed, 0)
	if err := errors.Join(g.Start(setup, door), g.Play()); err != nil {
		t.Fatal(err)
	}
	return g
}
