package rehearsal

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/manager"
	"groundrules/internal/systems"
)

func TestRunExpectancyIsTheRealSeasons(t *testing.T) {
	data := os.Getenv("GROUNDRULES_TESTDATA")
	text, err := os.ReadFile(filepath.Join(data, "expected", "2025-re24.csv"))
	if err != nil {
		t.Skip("GROUNDRULES_TESTDATA has no expected/2025-re24.csv")
	}
	rules, err := systems.Load(systems.Default)
	if err != nil {
		t.Fatal(err)
	}
	study := manager.New(cardsOf(t, filepath.Join(data, "lahman-1871-2025.zip"), 2025, card.ThreeD6)).Study(rules)
	var sum, seen, worst float64
	for _, row := range strings.Fields(string(text))[1:] {
		var (
			bases       baseball.Bases
			outs        uint8
			times, runs float64
		)
		if _, err := fmt.Sscanf(row[3:], ",%d,%g,%g", &outs, &times, &runs); err != nil {
			t.Fatalf("%s: %v", row, err)
		}
		for i, mark := range row[:3] {
			if mark != '-' {
				bases = bases.With(baseball.Base(i + 1))
			}
		}
		miss := study.Runs(outs, bases) - runs
		t.Logf("%s, %d out: %+.3f", row[:3], outs, miss)
		if sum, seen = sum+times*math.Abs(miss), seen+times; times >= 1000 {
			worst = max(worst, math.Abs(miss))
		}
	}
	if t.Logf("off by %.3f on average, and by %.3f in the worst common state", sum/seen, worst); sum/seen > 0.03 || worst > 0.15 {
		t.Error("it may be off by 0.03 and 0.15")
	}
}
