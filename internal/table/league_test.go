package table_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/manager"
	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
	"groundrules/internal/table"
)

func midseason(t *testing.T, rulebook string) *officetest.League {
	l := officetest.New(t, rulebook, 4)
	l.PlayUntil(func(l *office.League) bool { return l.Teams[0].GamesPlayed() >= 8 })
	return l
}

func TestALeaguesSetupIsStoredWhole(t *testing.T) {
	for _, rulebook := range []string{"rubl", "cbml", "japes", "sharkitect"} {
		l := midseason(t, rulebook)
		day, _ := l.Prepare(l.Year().Next(), l.Now)
		first := &day.Setup.Teams[baseball.Home].Roster[0]
		recast := *first.Card
		recast.Role, recast.Ratings[card.Running], first.Card = card.Reliever, 3, &recast
		var players [2][]string
		for side, roster := range day.Players {
			for _, p := range roster {
				players[side] = append(players[side], string(p.ID))
			}
		}
		box := table.Box{Rules: day.Setup.Rules, Cards: l.Year().Cards, Computer: manager.New(l.Year().Cards)}
		plan, err := box.Freeze(&day.Setup, players, [2]*manager.Plan{})
		text, _ := json.Marshal(plan)
		var stored table.Plan
		if err != nil || json.Unmarshal(text, &stored) != nil {
			t.Fatal(err)
		}
		if got := sitAt(t, box, stored, twoPeople, table.Mode{}).View().Setup(); !reflect.DeepEqual(got, &day.Setup) {
			t.Errorf("%s: the stored setup differs:\n%+v\n%+v", rulebook, got, day.Setup)
		}
	}
}

func TestAGameOfTheFirstFormatStillOpens(t *testing.T) {
	s := sit(t, "advanced", twoPeople, table.Mode{})
	var head table.Head
	var entries []table.Entry
	if json.Unmarshal(s.head, &head) != nil || json.Unmarshal([]byte("["+string(slices.Concat(commas(s.entries)...))+"]"), &entries) != nil {
		t.Fatal("the saved game is not JSON")
	}
	plan := s.Plan()
	plan.Version, head.Version = 1, 1
	if old, err := table.Open(s.Box(), plan, head, entries); err != nil || old.View().State().State != s.state().State {
		t.Errorf("it opened as another game: %v", err)
	}
}

func commas(items [][]byte) (joined [][]byte) {
	for _, item := range items {
		joined = append(joined, []byte(","), item)
	}
	return joined[1:]
}

func TestPackedPlaysReadBackTheSame(t *testing.T) {
	rosters := [2][]string{{"a", "b", "a~2"}, {"é"}}
	var packed []byte
	for _, rulebook := range []string{"rubl", "japes", "defence-and-injuries"} {
		for _, e := range midseason(t, rulebook).Ledger {
			if report, is := e.Act.(*office.Report); is {
				packed = table.PackPlays(rosters, report.Plays.Events)
				who, events, err := table.UnpackPlays(packed)
				if err != nil || !reflect.DeepEqual(who, rosters) || !slices.Equal(events, report.Plays.Events) {
					t.Fatalf("%s, entry %d came back changed: %v", rulebook, e.No, err)
				}
			}
		}
	}
	if _, _, err := table.UnpackPlays([]byte(strings.Replace(string(packed), "half_inning", "half_outing", 1))); err == nil || !strings.Contains(err.Error(), "half_outing") {
		t.Errorf("an unknown kind gave %v", err)
	}
	rapid.Check(t, func(t *rapid.T) {
		at := rapid.IntRange(0, len(packed)-1).Draw(t, "at")
		if _, _, err := table.UnpackPlays(packed[:at]); err == nil {
			t.Fatalf("%d bytes of %d were taken for a game", at, len(packed))
		}
		damaged := slices.Clone(packed)
		damaged[at] = rapid.Byte().Draw(t, "byte")
		_, _, _ = table.UnpackPlays(damaged) // it may be another game, but must not panic
	})
}

func BenchmarkPackPlays(b *testing.B) {
	l := officetest.New(b, "rubl", 4)
	l.PlayUntil(func(l *office.League) bool { return l.Teams[0].GamesPlayed() > 0 })
	plays := l.Teams[0].Fixtures[0].Result.Entry.Act.(*office.Report).Plays
	for b.Loop() {
		b.ReportMetric(float64(len(table.PackPlays([2][]string{}, plays.Events))), "bytes/game")
	}
}
