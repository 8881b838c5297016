package app_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"groundrules/internal/app"
	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
)

// inTwoLeagues is 24 invented clubs as a real year, with so many divisions in each league.
func inTwoLeagues(year, divisions int) *card.Set {
	set := *cardmaker.Invented(card.D20)
	clubs := set.Clubs[:24]
	set.Year, set.Games, set.Clubs = year, 12, nil
	for i, c := range clubs {
		club := *c
		club.League, club.Division = []string{"AL", "NL"}[i%2], []string{"E", "W", "C"}[i/2%divisions]
		set.Clubs = append(set.Clubs, &club)
	}
	return &set
}

func TestAReplayHasItsYearsPlayoffs(t *testing.T) {
	a, err := app.Open(t.Context(), filepath.Join(t.TempDir(), "replays.db"), time.Now)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = a.Close() }()
	for _, c := range []struct {
		year, divisions int
		rounds          string // each as its number of series, and their length
	}{
		{1901, 1, ""}, {1903, 1, "1x9"}, {1904, 1, ""}, {1918, 1, "1x7"}, {1921, 1, "1x9"}, {1968, 1, "1x7"},
		{1977, 2, "2x5 1x7"}, {1981, 2, "4x5 2x5 1x7"}, {1984, 2, "2x5 1x7"}, {1985, 2, "2x7 1x7"},
		{1998, 3, "4x5 2x7 1x7"}, {2012, 3, "2x1 4x5 2x7 1x7"}, {2020, 3, "8x3 4x5 2x7 1x7"}, {2021, 3, "2x1 4x5 2x7 1x7"},
		{2025, 3, "4x3 4x5 2x7 1x7"},
	} {
		set := inTwoLeagues(c.year, c.divisions)
		cards, err := a.SaveCards(t.Context(), set)
		if err != nil {
			t.Fatal(err)
		}
		id, err := a.StartReplay(t.Context(), app.NewReplay{Cards: cards, Club: set.Clubs[0].ID})
		var rounds []string
		if err == nil {
			err = a.InLeague(t.Context(), id, func(o *app.Office) error {
				for _, round := range o.League.Bracket(o.League.Year()) {
					rounds = append(rounds, fmt.Sprintf("%dx%d", len(round.Series), round.Series[0].BestOf))
				}
				return nil
			})
		}
		if got := strings.Join(rounds, " "); err != nil || got != c.rounds {
			t.Errorf("%d has the rounds %q, not %q (%v)", c.year, got, c.rounds, err)
		}
	}
}
