package league

import (
	"fmt"
	"slices"
	"testing"
)

func TestStandingsRankEachDivisionByPercentageAndThenRuns(t *testing.T) {
	set := setOf(0, 10, []int{3, 1}, []int{1})
	records := []Record{{4, 5, 0, 40, 40}, {7, 3, 0, 50, 45}, {7, 3, 2, 50, 30}, {1, 9, 0, 10, 60}, {}}
	var got []string
	for _, d := range Standings(set.Clubs, records) {
		for _, p := range d.Places {
			got = append(got, fmt.Sprint(d.League, " ", d.Name, " ", p.Club.ID, " ", p.GamesBehind))
		}
	}
	if want := []string{"L0 D0 C2 0", "L0 D0 C1 0", "L0 D0 C0 2.5", "L0 D1 C3 0", "L1 D0 C4 0"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
