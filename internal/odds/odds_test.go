package odds

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"groundrules/internal/baseball"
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

func win(s *baseball.State, innings int) float64 { return Usual().Win(s, innings, baseball.AtBat) }

func TestFamiliarSituationsHaveFamiliarOdds(t *testing.T) {
	for _, c := range []struct {
		name         string
		state        *baseball.State
		want, within float64
	}{
		{"before the game", &baseball.State{}, 0.5, 1e-6},
		{"the start of extra innings", situation(12, baseball.Away, 0, 0, 0), 0.5, 1e-6},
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
		if got := win(c.state, 9); math.Abs(got-c.want) > c.within {
			t.Errorf("%s: got %.4f; want %.3f", c.name, got, c.want)
		}
	}
}

func TestAnAverageTeamScoresAboutFourAndAHalfRuns(t *testing.T) {
	total, runs := 0.0, 9*Usual().Runs(0, 0)
	for _, o := range outcomes {
		total += o.chance
	}
	if t.Logf("%.2f runs in nine innings", runs); math.Abs(total-1) > 1e-6 || math.Abs(runs-4.5) > 0.2 {
		t.Errorf("the outcomes add up to %v and score %.2f", total, runs)
	}
}

func TestOddsAreSymmetricAndFollowTheLeadAndTheOuts(t *testing.T) {
	const rounding = 1e-6
	rapid.Check(t, func(t *rapid.T) {
		innings, inning := rapid.IntRange(1, 40).Draw(t, "innings"), rapid.Int16Range(1, 15).Draw(t, "inning")
		side, outs := baseball.Side(rapid.IntRange(0, 1).Draw(t, "side")), rapid.Uint8Range(0, 2).Draw(t, "outs")
		bases, lead := baseball.Bases(rapid.IntRange(0, 7).Draw(t, "bases")), rapid.Int16Range(-40, 40).Draw(t, "lead")
		now := win(situation(inning, side, outs, bases, lead), innings)
		if now < 0 || now > 1 || win(situation(inning, side, outs, bases, lead+1), innings) < now-rounding {
			t.Errorf("%v is no chance, or another run lowers it", now)
		}
		if change := win(situation(inning, side, outs+1, bases, lead), innings) - now; math.Abs(change) > rounding && change > 0 == (side == baseball.Home) {
			t.Errorf("an out helps the side at bat, by %v", change)
		}
		ahead, behind := situation(inning, baseball.Away, 0, 0, lead%10), situation(inning, baseball.Away, 0, 0, -lead%10)
		if sum := win(ahead, innings) + win(behind, innings); math.Abs(sum-1) > 1e-3 {
			t.Errorf("a lead and the same deficit add up to %v", sum)
		}
	})
}

// In a league where every play is a home run or a strikeout, evenly, a run is expected for each out that is left.
func TestATallyGivesItsOwnLeaguesOdds(t *testing.T) {
	var tally Tally
	for outs := range 3 {
		tally.counts[outs][0][0][0][1], tally.counts[outs][0][1][0][0] = 1e8, 1e8
	}
	m := tally.Model()
	for outs := range uint8(4) {
		if got := m.Runs(outs, 0); math.Abs(got-float64(3-outs)) > 1e-3 {
			t.Errorf("%.4f runs with %d out", got, outs)
		}
	}
	if got := m.Win(situation(9, baseball.Home, 2, 0, 0), 9, baseball.AtBat); math.Abs(got-0.75) > 1e-3 {
		t.Errorf("tied with two out in the ninth is %.4f", got)
	}
}

func TestAnAutomaticRunnerFavoursNobody(t *testing.T) {
	if got := Usual().Win(situation(10, baseball.Away, 0, baseball.Bases(0).With(baseball.Second), 0), 9, baseball.Second); math.Abs(got-0.5) > 1e-6 {
		t.Errorf("the tenth begins at %.4f", got)
	}
}

func BenchmarkBuildingTheModel(b *testing.B) {
	for b.Loop() {
		new(Tally).Model()
	}
}
