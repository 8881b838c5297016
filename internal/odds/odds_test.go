package odds

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"groundrules/internal/baseball"
	"groundrules/internal/cardmaker"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/league"
	"groundrules/internal/manager"
	"groundrules/internal/systems"
)

func situation(inning int16, batting baseball.Side, outs uint8, bases baseball.Bases, homeLead int16) *baseball.State {
	s := &baseball.State{Inning: inning, Batting: batting, Outs: outs, Score: [2]int16{50, 50 + homeLead}}
	for b := baseball.First; b <= baseball.Third; b++ {
		if bases.Has(b) {
			s.On[b] = baseball.PlayerAt(batting, int(b))
		}
	}
	return s
}

func TestFamiliarSituationsHaveFamiliarOdds(t *testing.T) {
	for _, c := range []struct {
		name         string
		state        *baseball.State
		want, within float64
	}{
		{"before the game", &baseball.State{}, 0.5, 1e-9},
		{"the start of extra innings", situation(12, baseball.Away, 0, 0, 0), 0.5, 1e-9},
		{"tied in the bottom of the ninth", situation(9, baseball.Home, 0, 0, 0), 0.64, 0.02},
		{"down one in the bottom of the ninth", situation(9, baseball.Home, 0, 0, -1), 0.19, 0.03},
		{"up three in the top of the ninth", situation(9, baseball.Away, 0, 0, 3), 0.97, 0.015},
		{"tied, loaded and two out in the ninth", situation(9, baseball.Home, 2, baseball.Loaded, 0), 0.66, 0.02},
		{"a walk-off", situation(9, baseball.Home, 1, 1, 1), 1, 0},
		{"no need to bat", situation(9, baseball.Away, 3, 1, 1), 1, 0},
		{"the last out", situation(9, baseball.Home, 3, 1, -1), 0, 0},
		{"called early", &baseball.State{Inning: 6, Score: [2]int16{3, 2}, Over: true}, 0, 0},
		{"called level", &baseball.State{Inning: 6, Over: true}, 0.5, 0},
	} {
		if got := Win(c.state, 9); math.Abs(got-c.want) > c.within {
			t.Errorf("%s: got %.4f; want %.3f", c.name, got, c.want)
		}
	}
}

func TestAnAverageTeamScoresAboutFourAndAHalfRuns(t *testing.T) {
	total, runs := 0.0, 0.0
	for _, o := range outcomes {
		total += o.chance
	}
	for n, chance := range average().rallies[0][0] {
		runs += 9 * float64(n) * chance
	}
	if t.Logf("%.2f runs in nine innings", runs); math.Abs(total-1) > 1e-9 || math.Abs(runs-4.5) > 0.2 {
		t.Errorf("the outcomes add up to %v and score %.2f", total, runs)
	}
}

func TestOddsAreSymmetricAndFollowTheLeadAndTheOuts(t *testing.T) {
	const rounding = 1e-9
	rapid.Check(t, func(t *rapid.T) {
		innings, inning := rapid.IntRange(1, 40).Draw(t, "innings"), rapid.Int16Range(1, 15).Draw(t, "inning")
		side, outs := baseball.Side(rapid.IntRange(0, 1).Draw(t, "side")), rapid.Uint8Range(0, 2).Draw(t, "outs")
		bases, lead := baseball.Bases(rapid.IntRange(0, 7).Draw(t, "bases")), rapid.Int16Range(-40, 40).Draw(t, "lead")
		now := Win(situation(inning, side, outs, bases, lead), innings)
		if now < 0 || now > 1 || Win(situation(inning, side, outs, bases, lead+1), innings) < now-rounding {
			t.Errorf("%v is no chance, or another run lowers it", now)
		}
		if change := Win(situation(inning, side, outs+1, bases, lead), innings) - now; math.Abs(change) > rounding && change > 0 == (side == baseball.Home) {
			t.Errorf("an out helps the side at bat, by %v", change)
		}
		ahead, behind := situation(inning, baseball.Away, 0, 0, lead%10), situation(inning, baseball.Away, 0, 0, -lead%10)
		if sum := Win(ahead, innings) + Win(behind, innings); math.Abs(sum-1) > 1e-3 {
			t.Errorf("a lead and the same deficit add up to %v", sum)
		}
	})
}

// charts plays the invented league with real dice rules and managers, which share nothing with the model.
func charts(t *testing.T, games int) (all [][]Point) {
	rules, err := systems.Load("super-advanced")
	if err != nil {
		t.Fatal(err)
	}
	set := cardmaker.Invented(rules.Book.System)
	schedule, err := league.Schedule(set)
	if err != nil {
		t.Fatal(err)
	}
	m, season := manager.New(set), league.NewSeason(rules, set, schedule)
	door := &game.Autopilot{Dice: dice.NewSeeded(1, 1), Managers: [2]game.Manager{m, m}}
	var (
		g       game.Game
		day     league.Gameday
		summary league.Summary
	)
	for i := range games {
		if i%len(schedule) == 0 {
			season.Restart()
		}
		season.Prepare(&day, schedule[i%len(schedule)], m)
		if err := g.Start(&day.Setup, door); err != nil {
			t.Fatal(err)
		}
		if err := g.Play(); err != nil {
			t.Fatal(err)
		}
		summary.Read(&day, &g)
		season.Apply(&summary)
		all = append(all, Chart(g.Events(), 9))
	}
	return all
}

func TestOddsAreCalibratedAgainstSimulatedGames(t *testing.T) {
	var tenths [10]struct{ count, said, won float64 }
	for _, chart := range charts(t, 4000) {
		result := chart[len(chart)-1].Home
		if first := chart[0]; math.Abs(first.Home-0.5) > 1e-9 || first.Inning != 1 || result != 0 && result != 1 {
			t.Fatalf("a chart runs from %+v to %v", first, result)
		}
		for _, p := range chart {
			tenth := &tenths[min(int(10*p.Home), 9)]
			tenth.count, tenth.said, tenth.won = tenth.count+1, tenth.said+p.Home, tenth.won+result
		}
	}
	for _, tenth := range tenths {
		said, won := tenth.said/tenth.count, tenth.won/tenth.count
		if t.Logf("said %.3f, won %.3f", said, won); math.Abs(said-won) > 0.05 {
			t.Errorf("sides given %.3f won %.3f", said, won)
		}
	}
}

func BenchmarkBuildingTheModel(b *testing.B) {
	for b.Loop() {
		newModel()
	}
}
