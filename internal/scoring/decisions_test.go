package scoring

import (
	"strings"
	"testing"

	"groundrules/internal/baseball"
)

func (g *game) wantDecisions(want string) {
	g.t.Helper()
	g.finish()
	var got []string
	for p := range len(g.pitching) {
		if decision := g.Decision(baseball.Player(p)); decision != "" {
			got = append(got, nameOf(baseball.Player(p))+" "+decision)
		}
	}
	g.want("decisions", strings.Join(got, "; "), want)
}

// lead gives the visitors runs in the first inning.
func (g *game) lead(runs int) {
	for range runs {
		g.play("HR")
	}
}

func (g *game) relieveIn(inning int16, p baseball.Player) {
	g.until(p.Side().Other(), inning)
	g.relieve(p)
}

func TestDecisionsFollowTheLead(t *testing.T) {
	scenario(t, "a starter whose runner ties it can't win", func(g *game) {
		g.lead(1)
		g.until(baseball.Home, 8)
		g.play("W")
		g.relieve(away(11))
		g.play("T 1-H; K; K; K; HR")
		g.wantDecisions("A11 BS, W; H1 L")
		g.want("runs", []int16{g.Pitching(away(1)).R, g.Pitching(away(11)).R}, []int{1, 0})
	})
	scenario(t, "a starter who leaves behind loses if it is never tied", func(g *game) {
		g.lead(1)
		g.relieveIn(6, home(11))
		g.play("HR; K; K; K; HR")
		g.wantDecisions("A1 W; H1 L")
		g.want("complete games", []int16{g.Pitching(away(1)).CG, g.Pitching(home(1)).CG}, []int{1, 0})
	})
	scenario(t, "the loss goes with the go-ahead runner", func(g *game) {
		g.play("W")
		g.relieve(home(11))
		g.play("HR 1-H")
		g.wantDecisions("A1 W; H1 L")
	})
	scenario(t, "a brief, poor reliever yields the win", func(g *game) {
		g.until(baseball.Home, 7)
		g.play("K; K")
		g.relieve(away(11))
		g.play("HR; HR; K; HR; HR; HR")
		g.relieveIn(8, away(12))
		g.wantDecisions("A12 W; H1 L")
	})
	scenario(t, "four innings win a five-inning game", func(g *game) {
		g.lead(9)
		g.relieveIn(5, away(11))
		g.play("K; K")
		g.add(baseball.Event{Kind: baseball.Played, Play: parsePlay("K")})
		g.add(baseball.Event{Kind: baseball.Final})
		g.wantDecisions("A1 W; H1 L")
	})
	scenario(t, "a tie has none", func(g *game) {
		g.add(baseball.Event{Kind: baseball.Final})
		g.wantDecisions("")
		g.want("a ruling", g.AwardWin(away(1)), "the game has no winner")
	})
}

func TestAPitcherWhoIsHitForIsStillThePitcherOfRecord(t *testing.T) {
	g := newGameLedOffBy(t, 1, baseball.Pitcher)
	g.until(baseball.Away, 7)
	g.sub(away(11), 0, baseball.PinchHitter)
	g.play("HR; K; K; K")
	g.sub(away(12), 0, baseball.Pitcher)
	g.wantDecisions("A1 W; A12 SV; H1 L")
}

func TestAShortStartersWinGoesToTheBestRelieverUnlessOverruled(t *testing.T) {
	g := newGame(t)
	g.lead(3)
	g.relieveIn(5, away(11))
	g.play("HR")
	g.relieveIn(6, away(12))
	g.relieveIn(9, away(13))
	g.want("a ruling before the end", g.AwardWin(away(11)), "the game has no winner")
	g.wantDecisions("A12 W; A13 SV; H1 L")
	g.want("the starter", g.AwardWin(away(1)), "the starter did not pitch long enough to be given the win")
	g.want("a loser", g.AwardWin(home(1)), "the win must go to somebody who pitched for the winning side")
	g.want("the closer", g.AwardWin(away(13)), nil)
	g.wantDecisions("A13 W; H1 L")
	g.want("the first reliever", g.AwardWin(away(11)), nil)
	g.wantDecisions("A11 W; A13 SV; H1 L")
}

func TestASaveNeedsACloseGameOrThreeInnings(t *testing.T) {
	for _, c := range []struct {
		name   string
		lead   int
		inning int16
		found  string
		saved  bool
	}{
		{"three runs for an inning", 3, 9, "", true},
		{"four runs for an inning", 4, 9, "", false},
		{"three runs for two outs", 3, 9, "K", false},
		{"the tying run on deck", 2, 9, "K; K", true},
		{"five runs with the bases loaded", 5, 9, loaded, true},
		{"six runs with the bases loaded", 6, 9, loaded, false},
		{"three innings of a rout", 9, 7, "", true},
	} {
		scenario(t, c.name, func(g *game) {
			g.lead(c.lead)
			g.until(baseball.Home, c.inning)
			if c.found != "" {
				g.play(c.found)
			}
			g.relieve(away(11))
			g.wantDecisions("A1 W; " + either(c.saved, "A11 SV; ", "") + "H1 L")
		})
	}
}
