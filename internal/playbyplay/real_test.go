package playbyplay

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/lahman"
	"groundrules/internal/retrosheet"
	"groundrules/internal/season"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestRealSeasons(t *testing.T) {
	data := os.Getenv("GROUNDRULES_TESTDATA")
	if data == "" {
		t.Skip("GROUNDRULES_TESTDATA is not set")
	}
	for _, year := range []int{1977, 1998, 2025} {
		t.Run(strconv.Itoa(year), func(t *testing.T) {
			games := must(retrosheet.Read(filepath.Join(data, "retrosheet", ZipName(year))))
			alone := must(Season(games, year, nil))
			both := must(lahman.Read(filepath.Join(data, "lahman-1871-2025.zip"), year, nil))
			if err := Enrich(both, games); err != nil {
				t.Fatal(err)
			}
			expected := filepath.Join(data, "expected", strconv.Itoa(year))
			wantSplits(t, alone, expected+"-batting-splits.csv", func(p *season.Plays) [2]season.Split { return p.Batted })
			wantSplits(t, alone, expected+"-pitching-splits.csv", func(p *season.Plays) [2]season.Split { return p.Pitched })
			wantLahmansBooks(t, alone, both)
			for system, s := range map[card.System]*season.Season{card.ThreeD6: alone, card.D20: both} {
				set := must(cardmaker.Build(s, system))
				wantWholeSchedule(t, set, len(games))
				wantTendencies(t, s, set)
			}
		})
	}
}

func wantSplits(t *testing.T, s *season.Season, path string, of func(*season.Plays) [2]season.Split) {
	ours := map[string]season.Split{}
	for _, p := range s.Players {
		for _, stint := range p.Stints {
			for hand, split := range of(&stint.Plays) {
				ours[p.ID+stint.Club+card.HandNames[hand]] = split
			}
		}
	}
	rows, differ := must(csv.NewReader(bytes.NewReader(must(os.ReadFile(path)))).ReadAll())[1:], 0
	for _, row := range rows {
		n := ours[row[0]+row[1]+row[2]]
		got := []int{
			n.Rolled() + n[season.IntentionalWalk] + n[season.SacrificeBunt] + n[season.Interference],
			n[season.Single] + n[season.Double] + n[season.Triple] + n[season.HomeRun], n[season.Double], n[season.Triple], n[season.HomeRun],
			n[season.Walk] + n[season.IntentionalWalk], n[season.IntentionalWalk], n[season.HitByPitch], n[season.Strikeout], n[season.SacrificeBunt],
		}
		if want := slices.Concat(row[3:4], row[5:14]); fmt.Sprint(got) != fmt.Sprint(want) {
			differ++
			t.Log(row[:3], got, want)
		}
	}
	t.Logf("%s: %d of %d rows differ", filepath.Base(path), differ, len(rows))
	if differ > 0 {
		t.Fail()
	}
}

func wantLahmansBooks(t *testing.T, alone, both *season.Season) {
	clubs := func(s *season.Season) (all []string) {
		for _, c := range s.Clubs {
			all = append(all, fmt.Sprint(c.RetroID, c.League, c.Division, c.DH, c.Wins, c.Losses, c.Park.Roofed, c.Home))
		}
		return slices.Sorted(slices.Values(all))
	}
	if got, want := clubs(alone), clubs(both); !slices.Equal(got, want) || alone.Games != both.Games {
		t.Errorf("the clubs are\n%v\nand in Lahman\n%v", got, want)
	}
	var totals [2]season.Stint
	for i, s := range []*season.Season{alone, both} {
		for _, p := range s.Players {
			for j := range p.Stints {
				totals[i].Add(&p.Stints[j])
			}
		}
	}
	if totals[0].Plays.Batted != totals[1].Plays.Batted {
		t.Error("some plays found no player in Lahman")
	}
	counts := func(s *season.Stint) []int {
		short, outfield := s.Fielding[baseball.Shortstop], s.Fielding[season.Outfield]
		return []int{
			s.Batting.G, s.Batting.H, s.Batting.SB, s.Pitching.ER, s.Pitching.SV, s.Pitching.GIDP, s.Pitching.WildPitches, s.Catching.PassedBalls, s.Catching.SB,
			short.Games, short.Outs, short.Assists, short.Errors, outfield.Outs, outfield.Putouts, outfield.Assists, s.Games[baseball.CenterFielder],
		}
	}
	got, want := counts(&totals[0]), counts(&totals[1])
	for i := range got { // the record books and the plays never quite agree
		if 50*max(got[i]-want[i], want[i]-got[i]) > want[i] {
			t.Errorf("total %d is over 2%% from Lahman's:\n%v\n%v", i, got, want)
		}
	}
}

func wantWholeSchedule(t *testing.T, set *card.Set, games int) {
	var file bytes.Buffer
	if err := card.Write(&file, set); err != nil {
		t.Fatal(err)
	}
	if read := must(card.Read(&file, "set")); len(set.Schedule.Games) != games || !reflect.DeepEqual(read.Schedule, set.Schedule) {
		t.Errorf("%d of %d games are scheduled, or they changed in the file", len(set.Schedule.Games), games)
	}
	// By the transfers, every starter was with the club that he started for.
	with, transfers := map[string]string{}, set.Schedule.Transfers
	for _, move := range slices.Backward(transfers) {
		with[move.Player] = move.From
	}
	for _, g := range set.Schedule.Games {
		for ; len(transfers) > 0 && !transfers[0].Date.After(g.Date); transfers = transfers[1:] {
			with[transfers[0].Player] = transfers[0].To
		}
		for side, l := range g.Lineups {
			for _, spot := range l.Order {
				if club, moved := with[spot.Player]; spot.Player == "" || moved && club != g.Clubs[side] {
					t.Fatalf("%v: %q starts for %s while with %s", g.Date, spot.Player, g.Clubs[side], club)
				}
			}
		}
	}
}
