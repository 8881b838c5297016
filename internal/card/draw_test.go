package card

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/rivo/uniseg"
	"pgregory.net/rapid"
)

var update = flag.Bool("update", false, "rewrite testdata/drawn.txt")

func wantWidth(t failer, drawing string, width int) {
	for line := range strings.Lines(drawing) {
		if got := uniseg.StringWidth(strings.TrimSuffix(line, "\n")); got != width {
			t.Fatalf("%q is %d columns wide, not %d, in:\n%s", line, got, width, drawing)
		}
	}
}

func TestCardsAreDrawnAsOnFile(t *testing.T) {
	_, threeD6 := fixture(t, ThreeD6)
	_, d20 := fixture(t, D20)
	got := Draw(threeD6.Cards[0], ThreeD6) + Draw(threeD6.Cards[1], ThreeD6) +
		SideBySide(
			View{Card: threeD6.Cards[0], System: ThreeD6, Against: Right, Column: 5, Row: 5}.Draw(),
			View{Card: threeD6.Cards[1], System: ThreeD6, Pitching: true, Against: Left, Column: 5, Row: 5}.Draw(),
		) +
		Draw(d20.Cards[6], D20) +
		SideBySide(
			View{Card: d20.Cards[8], System: D20}.Draw(),
			View{Card: d20.Cards[8], System: D20, Pitching: true, Swing: 21}.Draw(),
		)
	const path = "testdata/drawn.txt"
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || got != string(want) {
		t.Errorf("the drawings differ from %s (%v):\n%s", path, err, got)
	}
}

func TestAnyCardKeepsInsideItsFrame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		set := drawSet(t)
		c := set.Cards[len(set.Cards)-1]
		wantWidth(t, Draw(c, set.System), fullWidth)
		for _, pitching := range []bool{false, true} {
			wantWidth(t, View{Card: c, System: set.System, Pitching: pitching, Column: 1, Row: 7, Swing: 9}.Draw(), ViewWidth)
		}
	})
}
