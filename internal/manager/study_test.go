package manager_test

import (
	"math"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/game"
	"groundrules/internal/manager"
	"groundrules/internal/systems"
)

// worstTenth is the furthest that the sides given each tenth of the chances won from what they were given. The games
// are not the study's.
func worstTenth(t testing.TB, r *game.Rules, set *card.Set, games int) (worst float64) {
	var tenths [10]struct{ count, said, won float64 }
	m := manager.New(set)
	study := m.Study(r)
	playSeasons(t, r, set, m, games, func(g *game.Game) {
		chart := study.Chart(g.Events(), 9)
		result := chart[len(chart)-1].Home
		if first := chart[0]; math.Abs(first.Home-0.5) > 0.02 || first.Inning != 1 || result != 0 && result != 1 && g.Lead(baseball.Home) != 0 {
			t.Fatalf("a chart runs from %+v to %v", first, result)
		}
		for _, p := range chart[:len(chart)-1] {
			tenth := &tenths[min(int(10*p.Home), 9)]
			tenth.count, tenth.said, tenth.won = tenth.count+1, tenth.said+p.Home, tenth.won+result
		}
	})
	var misses []float64
	for _, tenth := range tenths {
		miss := (tenth.won - tenth.said) / tenth.count
		misses, worst = append(misses, 100*miss), max(worst, math.Abs(miss))
	}
	t.Logf("won less said, in points: %+.1f", misses)
	return worst
}

func TestWinProbabilityIsCalibrated(t *testing.T) {
	if worst := worstTenth(t, superAdvanced(), cardmaker.Invented(card.ThreeD6), 40_000); worst > 0.02 {
		t.Errorf("a tenth is off by %.1f points", 100*worst)
	}
}

// BenchmarkCalibration plays a game for each op.
func BenchmarkCalibration(b *testing.B) {
	for _, name := range systems.Library.Names() {
		r := shipped(name)
		b.Run(name, func(b *testing.B) {
			if b.N > 1 {
				b.ReportMetric(100*worstTenth(b, r, cardmaker.Invented(r.Book.System), b.N), "points-off")
			}
		})
	}
}

func TestAStudyKnowsTheRulesAndTheCards(t *testing.T) {
	set := cardmaker.Invented(card.D20)
	usual, loose := manager.New(set).Study(shipped("d20")), *set
	lively := manager.New(set).Study(houseRules("d20", "    set: {swing.bonus.lively: 2}\n"))
	if lively.Runs(0, 0) < 1.3*usual.Runs(0, 0) {
		t.Errorf("adding 2 to every swing takes an inning from %.2f runs to %.2f", usual.Runs(0, 0), lively.Runs(0, 0))
	}
	if again := manager.New(set).Hurried().Study(shipped("d20")); again != usual {
		t.Error("the same rules and cards were studied twice")
	}
	loose.Clubs = nil
	m := manager.New(&loose)
	if early := m.Hurried().Study(shipped("d20")); !early.Pending || early.Games != 0 {
		t.Error("a hurried manager waited for his study")
	}
	if dealt := m.Study(shipped("d20")); dealt.Games == 0 || math.Abs(dealt.Runs(0, 0)-usual.Runs(0, 0)) > 0.1 {
		t.Errorf("cards with no clubs give %.2f runs an inning in %d games, not %.2f", dealt.Runs(0, 0), dealt.Games, usual.Runs(0, 0))
	}
	if none := manager.New(nil).Study(shipped("d20")); none.Games != 0 || none.Pending {
		t.Errorf("no cards played %d games", none.Games)
	}
}
