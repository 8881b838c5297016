package sim

import (
	"bytes"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
	"groundrules/internal/retrosheet"
	"groundrules/internal/scoring"
	"groundrules/rulebooks"
)

// wholeBox is a box score as it is printed, and every figure that it leaves out.
func wholeBox(box *scoring.Box, name func(baseball.Player) string) map[string]string {
	lines := map[string]string{}
	for side := baseball.Away; side <= baseball.Home; side++ {
		lines[side.String()] = fmt.Sprint(box.Team(side), box.LineScore(side))
		for _, entry := range box.Order[side] {
			lines[side.String()] += fmt.Sprint(entry.Slot, name(entry.Player), entry.Played())
		}
		for p := range box.State.Played.Of(side) {
			lines[side.String()+" "+name(p)] = fmt.Sprint(*box.Batting(p), *box.Pitching(p), *box.Fielding(p))
		}
	}
	return lines
}

func sameBox(t *testing.T, id string, got, want map[string]string) {
	t.Helper()
	for who := range want {
		if got[who] != want[who] {
			t.Errorf("%s, %s:\n got %s\nwant %s", id, who, got[who], want[who])
		}
	}
}

func TestExportedGamesScoreTheSameUnderEveryRulebook(t *testing.T) {
	files, _ := fs.Glob(rulebooks.Files, "*.yaml")
	if len(files) < 8 {
		t.Fatalf("the shipped rulebooks are only %v", files)
	}
	for _, file := range files {
		name := strings.TrimSuffix(file, ".yaml")
		t.Run(name, func(t *testing.T) {
			o := small(t, name)
			o.Games, o.Seasons = 200, 0
			var export retrosheet.Export
			if err := o.ExportTo(&export); err != nil {
				t.Fatal(err)
			}
			played := map[string][]map[string]string{}
			o.Watch = func(g *game.Game) {
				host := g.Setup().Teams[baseball.Home].Name
				played[host] = append(played[host], wholeBox(scoring.NewBox(g.Events(), g.Scorer.Policy), func(p baseball.Player) string { return g.Card(p).Name }))
			}
			if _, err := Run(t.Context(), o); err != nil {
				t.Fatal(err)
			}
			var zipped bytes.Buffer
			if err := export.WriteZip(&zipped); err != nil {
				t.Fatal(err)
			}
			games, err := retrosheet.ReadUpload("games.zip", zipped.Bytes())
			if err != nil || len(games) != o.Games {
				t.Fatalf("read %d games of %d: %v", len(games), o.Games, err)
			}
			for _, g := range games {
				host := g.Teams[baseball.Home].Name()
				sameBox(t, g.ID, wholeBox(g.Box(true), g.Name), played[host][0])
				played[host] = played[host][1:]
			}
		})
	}
}
