package audit

import (
	"slices"
	"strings"
	"testing"
)

// mostTroubles is how many of a thousand games the computer may leave flagged, forfeited or waived.
const mostTroubles = 20

func TestTheComputerRunsWholeYearsAndNoBreachGoesUnflagged(t *testing.T) {
	for _, league := range []struct {
		rulebook            string
		teams, years, games int
		rules               func(auditor)
	}{
		{"rubl", 16, 2, 1296, rubl},
		{"cbml", 13, 2, 624, cbml},
		{"japes", 8, 2, 648, japes},
		{"defence-and-injuries", 8, 1, 648, defenceAndInjuries},
		{"sharkitect", 8, 1, 648, sharkitect},
	} {
		t.Run(league.rulebook, func(t *testing.T) {
			t.Parallel()
			years := play(t, league.rulebook, league.teams, league.years)
			for i, y := range years {
				if y.games != league.games || y.champion == "" || (i > 0 && len(y.picks) == 0) {
					t.Errorf("year %d had %d games, picks by %d teams, and the champion %q", i+1, y.games, len(y.picks), y.champion)
				}
				report := t.Logf
				if 1000*len(y.troubles) > mostTroubles*y.games {
					report = t.Errorf
				}
				report("year %d: %d troubles in the open\n%s", i+1, len(y.troubles), firstFew(y.troubles))
			}
			found := audit(years, league.rules)
			if slices.Sort(found.unflagged); found.unflagged != nil {
				t.Errorf("%d unflagged:\n%s", len(found.unflagged), firstFew(found.unflagged))
			}
			t.Logf("broken, and flagged: %v", found.flagged)
			bites(t, years, league.rules, found)
		})
	}
}

func firstFew(lines []string) string { return strings.Join(lines[:min(len(lines), 15)], "\n") }
