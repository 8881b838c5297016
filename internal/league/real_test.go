package league

import (
	"slices"
	"testing"
	"time"

	"groundrules/internal/card"
)

func TestASetsRealScheduleIsPlayedIfEveryClubIsOnIt(t *testing.T) {
	on := func(day int, away, home string) card.Game {
		return card.Game{Date: time.Date(1967, time.April, day, 0, 0, 0, 0, time.UTC), Clubs: [2]string{away, home}, Night: day == 11}
	}
	set := &card.Set{Games: 4, Clubs: []*card.Club{{ID: "A"}, {ID: "B"}, {ID: "C"}}}
	set.Schedule.Games = []card.Game{on(11, "A", "B"), on(13, "A", "B"), on(13, "A", "B"), on(14, "B", "A"), on(15, "C", "A")}
	want := []Fixture{
		{Clubs: [2]int{0, 1}, Night: true}, {Day: 2, Clubs: [2]int{0, 1}}, {Day: 2, Clubs: [2]int{0, 1}, EndsSeries: true},
		{Day: 3, Clubs: [2]int{1, 0}, EndsSeries: true}, {Day: 4, Clubs: [2]int{2, 0}, EndsSeries: true},
	}
	for i := range want {
		want[i].TimeOfYear = timeOfYear(want[i].Day, 5)
	}
	if got, err := Schedule(set); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	set.Clubs = append(set.Clubs, &card.Club{ID: "D"})
	if got, err := Schedule(set); err != nil || len(got) != 8 {
		t.Errorf("with a new club, got %d games and %v; want 8 drawn up", len(got), err)
	}
}
