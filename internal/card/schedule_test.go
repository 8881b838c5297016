package card

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"groundrules/internal/baseball"
)

// scheduled is a file of two clubs with the same ten men, m0 to m9, and then the given lines.
func scheduled(t *testing.T, lines string) string {
	_, set := fixture(t, D20)
	var roster []Copy
	for _, c := range set.Cards {
		if c.Pitches() && roster == nil {
			for i := range 10 {
				twin := *c
				twin.ID = fmt.Sprint("m", i)
				set.Cards, roster = append(set.Cards, &twin), append(roster, Copy{Card: &twin})
			}
		}
	}
	set.Clubs = []*Club{{ID: "AAA", Name: "Aces", Roster: roster}, {ID: "BBB", Name: "Bees", Roster: roster}}
	return written(t, set) + lines
}

const threeGames = `game 1967-04-11 AAA BBB night | away m0 m1/c m2/1b m3/2b m4/3b m5/ss m6/lf m7/cf m8/rf p
game 1967-04-13 BBB AAA 1 | home m9 . . . . . . . m0/rf p
game 1967-04-13 BBB AAA 2

transfer 1967-04-13 m9 BBB AAA
`

func TestAScheduleIsReadAndWrittenBack(t *testing.T) {
	set, err := Read(strings.NewReader(scheduled(t, threeGames)), "set")
	if err != nil {
		t.Fatal(err)
	}
	s := set.Schedule
	second := s.Games[1].Lineups[baseball.Home]
	if !s.Games[0].Night || s.Games[2].Number != 2 || s.Day(s.Games[2].Date) != 2 || s.Transfers[0].To != "AAA" ||
		second.Order[4] != (Spot{"m5", baseball.Shortstop}) || second.Order[8] != (Spot{"m9", baseball.Pitcher}) {
		t.Errorf("read %+v", s)
	}
	if file := written(t, set); !strings.HasPrefix(file, "groundrules cards 2\n") || !strings.Contains(file, threeGames) {
		t.Errorf("written as:\n%s", file)
	}
	wantRoundTrip(t, set)
	retyped := strings.NewReplacer("|", "\r\n ", "-04-", "-4-", "AAA", "aaa", "m", "M").Replace(threeGames)
	if again, err := Read(strings.NewReader(scheduled(t, retyped)), "set"); err != nil || !reflect.DeepEqual(again.Schedule, s) {
		t.Errorf("retyped, it reads differently: %v", err)
	}
}

func TestAFaultInAScheduleIsGivenItsLine(t *testing.T) {
	first := strings.Count(scheduled(t, ""), "\n") + 1
	for _, c := range []struct {
		old, new string
		line     int
		want     string
	}{
		{"1967-04-11", "11/04/1967", 0, "year first"},
		{"1967-04-11", "1967-04-14", 1, "in order"},
		{"1967-04-13 BBB AAA 2", "1976-04-13 BBB AAA 2", 2, "400 days"},
		{"BBB AAA 2", "BBB CCC 2", 2, `no club has the ID "CCC"`},
		{"BBB AAA 2", "BBB BBB", 2, "itself"},
		{"AAA 2", "AAA 9", 2, "at most 3"},
		{"night", "nite", 0, "neither"},
		{"m1/c", "zz/c", 0, `no card has the ID "zz"`},
		{"m1/c", ".", 0, "its first"},
		{"m1/c", "m1", 0, "an ID and a position"},
		{"m1/c", "m1/ph", 0, "no position"},
		{"m1/c", "m1/dh", 0, "pitcher and a DH"},
		{"m1/c ", "", 0, "nine batters"},
		{"m0/rf", "m1/rf", 1, "has both"},
		{"m9 BBB AAA", "m9 BBB", 4, "PLAYER FROM TO"},
		{"m9 BBB AAA", "zz BBB AAA", 4, "no card"},
	} {
		_, err := Read(strings.NewReader(scheduled(t, strings.Replace(threeGames, c.old, c.new, 1))), "set")
		if text := fmt.Sprint(err); !strings.HasPrefix(text, fmt.Sprintf("set:%d:", first+c.line)) || !strings.Contains(text, c.want) {
			t.Errorf("%s: got %v, want %q on line %d", c.new, err, c.want, first+c.line)
		}
	}
}
