package league

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// TestMain seeds the property tests; -rapid.seed on the command line overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// setOf has clubs with no players. Each list gives the sizes of one league's divisions.
func setOf(year, games int, leagues ...[]int) *card.Set {
	set := &card.Set{Year: year, Games: games}
	for league, divisions := range leagues {
		for division, size := range divisions {
			for range size {
				set.Clubs = append(set.Clubs, &card.Club{
					ID: fmt.Sprint("C", len(set.Clubs)), League: fmt.Sprint("L", league), Division: fmt.Sprint("D", division),
				})
			}
		}
	}
	return set
}

func mustSchedule(t rapid.TB, set *card.Set) []Fixture {
	t.Helper()
	fixtures, err := Schedule(set)
	if err != nil {
		t.Fatal(err)
	}
	return fixtures
}

func gamesOf(club int, fixtures []Fixture) []Fixture {
	return slices.DeleteFunc(slices.Clone(fixtures), func(f Fixture) bool { return !slices.Contains(f.Clubs[:], club) })
}

func TestAnyNumberOfClubsGetsAFairSchedule(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		leagues := rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(1, 7), 1, 3), 1, 3).Draw(t, "leagues")
		set := setOf(rapid.SampledFrom([]int{0, 1927, 1996, 1997}).Draw(t, "year"), rapid.IntRange(1, 170).Draw(t, "games"), leagues...)
		if len(set.Clubs) < 2 {
			t.Skip("one club")
		}
		fixtures := mustSchedule(t, set)
		if !slices.IsSortedFunc(fixtures, func(a, b Fixture) int { return a.Day - b.Day }) {
			t.Fatal("the games are out of order")
		}
		for _, circuit := range circuits(set) {
			short := 0
			for _, club := range circuit {
				own := gamesOf(club, fixtures)
				checkHomeGames(t, club, own)
				checkSeries(t, own, set.Games)
				if short += set.Games - len(own); len(own) > set.Games {
					t.Fatalf("club %d plays %d games", club, len(own))
				}
			}
			if short != len(circuit)*set.Games%2 {
				t.Fatalf("%d clubs are %d games short", len(circuit), short)
			}
		}
	})
}

func checkHomeGames(t *rapid.T, club int, own []Fixture) {
	home := 0
	for _, f := range own {
		if f.Clubs[baseball.Home] == club {
			home++
		}
	}
	if home != len(own)/2 && home != (len(own)+1)/2 {
		t.Fatalf("club %d is at home for %d of %d", club, home, len(own))
	}
}

func checkSeries(t *rapid.T, own []Fixture, games int) {
	length := 0
	for i, f := range own {
		if f.Clubs[0] == f.Clubs[1] || (i > 0 && f.Day == own[i-1].Day) {
			t.Fatalf("%+v can't be played", f)
		}
		if length > 0 && (f.Clubs != own[i-1].Clubs || f.Day != own[i-1].Day+1) {
			t.Fatalf("%+v breaks into a series", f)
		}
		if length++; f.EndsSeries {
			if length > 4 || (length < 2 && games >= 4) {
				t.Fatalf("a series has %d games", length)
			}
			length = 0
		}
	}
	if length > 0 {
		t.Fatal("the last series never ends")
	}
}

func TestASeasonTakesAboutAsLongAsARealOne(t *testing.T) {
	for _, c := range []struct {
		set         *card.Set
		least, most int
	}{
		{setOf(2025, 162, []int{5, 5, 5}, []int{5, 5, 5}), 184, 186},
		{setOf(1985, 162, []int{7, 7}, []int{6, 6}), 184, 186},
		{setOf(1927, 154, []int{8}, []int{8}), 174, 177},
		{setOf(0, 96, []int{5, 4, 4}), 108, 122}, // one club is always idle
	} {
		fixtures := mustSchedule(t, c.set)
		if days := fixtures[len(fixtures)-1].Day + 1; days < c.least || days > c.most {
			t.Errorf("%d clubs take %d days over %d games", len(c.set.Clubs), days, c.set.Games)
		}
	}
}

func TestNoClubPlaysThreeWeeksWithoutADayOff(t *testing.T) {
	set := setOf(2025, 162, []int{5, 5, 5}, []int{5, 5, 5})
	fixtures := mustSchedule(t, set)
	for club := range set.Clubs {
		own := gamesOf(club, fixtures)
		for i := 20; i < len(own); i++ {
			if own[i].Day-own[i-20].Day == 20 {
				t.Fatalf("club %d plays every day from %d to %d", club, own[i-20].Day, own[i].Day)
			}
		}
	}
}

func meetings(set *card.Set, fixtures []Fixture) (division, league, between []int) {
	for i, a := range set.Clubs {
		own := gamesOf(i, fixtures)
		for j, b := range set.Clubs[:i] {
			switch games := len(gamesOf(j, own)); {
			case a.League != b.League:
				between = append(between, games)
			case a.Division != b.Division:
				league = append(league, games)
			default:
				division = append(division, games)
			}
		}
	}
	return division, league, between
}

func TestDivisionRivalsMeetMostAndLeagueRivalsAlways(t *testing.T) {
	set := setOf(1997, 162, []int{5, 5, 5}, []int{5, 5, 5})
	division, league, between := meetings(set, mustSchedule(t, set))
	slices.Sort(league)
	if slices.Min(division) <= league[len(league)/2] || slices.Min(league) == 0 || slices.Max(between) == 0 {
		t.Errorf("games in a division: %v\nin a league: %v\nbetween leagues: %v", division, league, between)
	}
}

func TestLeaguesKeepApartBefore1997(t *testing.T) {
	set := setOf(1996, 162, []int{5, 5, 4}, []int{5, 5, 4})
	if _, _, between := meetings(set, mustSchedule(t, set)); slices.Max(between) > 0 {
		t.Errorf("games between leagues: %v", between)
	}
}

func TestASeasonRunsFromSpringToFallWithLightsFrom1935(t *testing.T) {
	for year, lights := range map[int]bool{1934: false, 1935: true, 0: true} {
		fixtures := mustSchedule(t, setOf(year, 154, []int{8}))
		got := [3]game.TimeOfYear{fixtures[0].TimeOfYear, fixtures[len(fixtures)/2].TimeOfYear, fixtures[len(fixtures)-1].TimeOfYear}
		if got != [3]game.TimeOfYear{game.Spring, game.Summer, game.Fall} {
			t.Errorf("%d: the times of year are %v", year, got)
		}
		if fixtures[0].Night != lights || fixtures[len(fixtures)-1].Night {
			t.Errorf("%d opens with %+v and ends with %+v", year, fixtures[0], fixtures[len(fixtures)-1])
		}
	}
}

func TestTheSameSetGetsTheSameSchedule(t *testing.T) {
	set := setOf(0, 96, []int{5, 4, 4})
	first, second := mustSchedule(t, set), mustSchedule(t, set)
	if len(first) != 624 || !slices.Equal(first, second) {
		t.Errorf("two schedules of %d and %d games differ, or are not 624 long", len(first), len(second))
	}
}

func TestASetThatCannotPlayASeasonIsRefused(t *testing.T) {
	for want, set := range map[string]*card.Set{
		"at least two clubs": setOf(0, 162, []int{1}),
		"from 1 to 1000":     setOf(0, 1001, []int{2}),
	} {
		if _, err := Schedule(set); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
