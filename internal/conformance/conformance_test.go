// Package conformance_test plays random legal games under every kind of rulebook, and holds each game to what must be
// true whatever the rules. GROUNDRULES_CONFORMANCE=50 plays fifty times as many.
package conformance_test

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
	"groundrules/internal/systems"
)

// seeds runs a check once for each seed, as a test of its own so that a failure can be run again by name.
func seeds(t *testing.T, usual int, check func(t *testing.T, seed uint64)) {
	times, _ := strconv.Atoi(os.Getenv("GROUNDRULES_CONFORMANCE"))
	for seed := range uint64(usual * max(times, 1)) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			check(t, seed)
		})
	}
}

func TestEveryShippedRulebookConforms(t *testing.T) {
	for _, name := range systems.Library.Names() {
		r, err := systems.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(name, func(t *testing.T) {
			seeds(t, 24, func(t *testing.T, seed uint64) { conform(t, newMatch(r, seed)) })
		})
	}
}

// conform plays a match twice: at once under a referee, and then live, with interruptions.
func conform(t *testing.T, m *match) {
	ref := referee{T: t, match: m, pilot: m.pilot()}
	if err := ref.game.Start(&m.setup, &ref); err != nil {
		t.Fatal(err)
	}
	if err := ref.game.Play(); err != nil {
		t.Fatal(err)
	}
	events := ref.game.Events()
	if err := audit(&m.setup, events); err != nil {
		t.Fatal(err)
	}

	var again game.State
	again.Scorer.Policy = ref.game.Scorer.Policy
	for i := range events {
		again.Apply(&events[i])
	}
	if again != ref.game.State {
		t.Error("the events give another state when they are applied again")
	}

	live := playLive(t, m, ref.record)
	if i := firstDifference(live, events); i >= 0 {
		t.Errorf("from event %d, the live game has %+v and the simulated one %+v", i, live[i:min(i+1, len(live))], events[i:min(i+1, len(events))])
	}
}

func firstDifference(a, b []baseball.Event) int {
	if slices.Equal(a, b) {
		return -1
	}
	i := 0
	for i < min(len(a), len(b)) && a[i] == b[i] {
		i++
	}
	return i
}
