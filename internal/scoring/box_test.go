package scoring

import (
	"os"
	"strings"
	"testing"

	"groundrules/internal/baseball"
)

func TestAGameEndingOnARunnerCaughtHasAnX(t *testing.T) {
	g := newGame(t)
	g.want("the half to come", g.LineScore(baseball.Home), []string{""})
	g.play("K; K; K; HR")
	g.until(baseball.Away, 9)
	g.play("K; K; S; steal 1x2s(26)")
	g.want("the line score", g.LineScore(baseball.Home), "[1 0 0 0 0 0 0 0 X]")
	g.want("innings", g.Pitching(home(1)).Innings(), "9.0")
}

func TestABoxScoreIsSetForTheTerminal(t *testing.T) {
	g := newGameLedOffBy(t, 1, baseball.Pitcher)
	g.play("S; DP; D; E 2-3; K; W; steal 1-2s; HR 2-H")
	g.until(baseball.Away, 8)
	g.sub(away(11), 0, baseball.PinchHitter)
	g.play("HR; K; K; K")
	g.sub(away(12), 6, baseball.Pitcher)
	g.sub(away(11), 0, baseball.LeftFielder)
	g.relieveIn(9, home(4))
	g.sub(home(1), 0, baseball.SecondBaseman)
	g.finish()
	got := g.Text([2]string{"Añasco", "Bay\aCity"}, nameOf)
	if want, err := os.ReadFile("testdata/box.txt"); got != string(want) {
		t.Errorf("got (%v)\n%s", err, got)
	}
}

func TestATwoWayStarterHasOneLineOfEachKind(t *testing.T) {
	g := newGameLedOffBy(t, 1, baseball.DesignatedHitter)
	g.play("HR")
	g.relieveIn(7, away(11))
	g.wantDecisions("A1 W; A11 SV; H1 L")
	g.want("his place", g.Order[baseball.Away][0].Played(), "p-dh")
	g.want("his day", []int16{g.Batting(away(1)).PA, g.Pitching(away(1)).Outs}, []int{4, 18})
}

func TestBalanceCatchesABookThatDoesNotProve(t *testing.T) {
	for script, want := range map[string]string{
		"S; S":        "2 plate appearances and 0 automatic runners, but 0 runs, 1 left on base and 0 put out",
		"flyout BxB":  "1 plate appearances and 0 automatic runners, but 0 runs, 0 left on base and 0 put out",
		"S; balk 3-H": "moves a runner from third, where there is none",
	} {
		g := newGame(t)
		g.play(script)
		if err := Balance(g.events); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v; want %s", script, err, want)
		}
	}
}
