package api_test

import (
	"bytes"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"groundrules/internal/api"
	"groundrules/internal/table"
)

// playOut mostly gives the usual answer, and now and then tries another. A barred one must be refused as it was listed.
func (s seat) playOut() api.Game {
	random := rand.New(rand.NewPCG(1, 2))
	g := s.game()
	for !g.Over {
		action, answer := *g.Question.Usual, g.Question.Answers[random.IntN(len(g.Question.Answers))]
		switch {
		case random.IntN(4) > 0:
		case answer.Barred == nil:
			action = answer.Action
		default:
			if got := s.refused(http.StatusUnprocessableEntity, answer.Action); got.Refusal != *answer.Barred {
				s.t.Errorf("%s was listed as barred by %+v, and refused by %+v", answer.Label, *answer.Barred, got.Refusal)
			}
		}
		if g.Number%20 == 0 {
			s.everything()
		}
		g = s.act(action)
	}
	return g
}

func TestAWholeGameIsPlayedFromTheListedAnswersAndItsSeedIsSecretToTheEnd(t *testing.T) {
	for _, rules := range []string{"super-advanced", "japes"} {
		t.Run(rules, func(t *testing.T) {
			s := serve(t).start(api.NewGame{Rules: rules, Side: "home"})
			hash := s.game().DiceHash
			g := s.playOut()
			seen := bytes.Join(s.replies, nil)

			receipt := call[table.Receipt](s.server, s.path+"/receipt", "", nil)
			if throws, err := receipt.Verify(); err != nil || throws < 50 || receipt.Seals[0].Hash != hash {
				t.Fatalf("the receipt has %d throws under %s, want a game's worth under %s: %v", throws, receipt.Seals[0].Hash, hash, err)
			}
			if bytes.Contains(seen, []byte(receipt.Seals[0].Seed)) {
				t.Error("the seed was shown before the end")
			}
			box, runs := call[api.BoxScore](s.server, s.path+"/box", "", nil), 0
			for _, batter := range slices.Concat(box.Away.Batters, box.Home.Batters) {
				runs += int(batter.R)
			}
			if g.Inning < 9 || runs != g.Away.Runs+g.Home.Runs || int(box.Home.R) != g.Home.Runs {
				t.Errorf("the game ended %d-%d in inning %d, and its box score is\n%s", g.Away.Runs, g.Home.Runs, g.Inning, box.Text)
			}
		})
	}
}

func TestARestartAtAnyQuestionLosesNothing(t *testing.T) {
	// With real dice a play stops at every roll, so most of these restarts fall in the middle of a step.
	for name, mode := range map[string]table.Mode{"our dice": {}, "real dice": {RealDice: true}} {
		t.Run(name, func(t *testing.T) {
			s := serve(t).start(api.NewGame{Seating: "one_screen", Mode: mode})
			midStep := 0
			for range 10 {
				before := s.everything()
				s.restart()
				if after := s.everything(); after != before {
					t.Fatalf("before the restart:\n%s\nafter it:\n%s", before, after)
				}
				if s.act(*s.game().Question.Usual).Question.Kind == "roll" {
					midStep++
				}
			}
			if mode.RealDice && midStep < 2 {
				t.Errorf("only %d restarts were in the middle of a play", midStep)
			}
			s.finish()
			if _, err := call[table.Receipt](s.server, s.path+"/receipt", "", nil).Verify(); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestOnlyTheSeatThatIsAskedMayAnswer(t *testing.T) {
	s := serve(t)
	away, home := s.online()
	swing := *away.game().Question.Usual
	elsewhere := s.start(api.NewGame{})
	for _, token := range []string{"", "a-stranger", hostToken, elsewhere.token, home.token} {
		away.as(token).refused(http.StatusForbidden, swing)
	}
	swing.Side = ""
	home.refused(http.StatusUnprocessableEntity, swing) // as the defence, which does not swing
	if g := home.game(); g.Question.Yours || g.Question.Answers != nil || len(g.OutOfTurn) == 0 {
		t.Errorf("the defence sees %+v, and %d moves of its own", g.Question, len(g.OutOfTurn))
	}
	away.act(swing)
}

func TestADoubledOrEarlyActionIsStale(t *testing.T) {
	away, _ := serve(t).online()
	swing := *away.game().Question.Usual
	away.act(swing)
	away.refused(http.StatusConflict, swing)
	swing.Number += 2
	away.refused(http.StatusConflict, swing)
}

func TestOfManyRacingAnswersExactlyOneWins(t *testing.T) {
	s := serve(t).start(api.NewGame{})
	for range 10 {
		g, statuses := s.game(), make([]int, 6)
		var racers sync.WaitGroup
		for i := range statuses {
			racers.Go(func() { statuses[i], _ = s.send(s.path+"/actions", s.token, g.Question.Usual) })
		}
		racers.Wait()
		slices.Sort(statuses)
		if !slices.Equal(statuses, []int{200, 409, 409, 409, 409, 409}) || s.game().Number != g.Number+1 {
			t.Fatalf("the racers got %v, and the number went from %d to %d", statuses, g.Number, s.game().Number)
		}
	}
}

func TestAnUndoOnlineWaitsForTheOtherManager(t *testing.T) {
	away, home := serve(t).online()
	first := away.game()
	g := away.act(*first.Question.Usual)
	g = away.act(table.Action{Do: table.Undo, Number: g.Number})
	if r := home.game().Request; r == nil || r.By != "away" || !strings.HasPrefix(r.Text, "takes back") {
		t.Fatalf("the other manager sees the request %+v", r)
	}
	away.refused(http.StatusForbidden, table.Action{Do: table.Agree, Number: g.Number})
	if g = home.act(table.Action{Do: table.Agree, Number: g.Number}); g.Request != nil || g.Batter != first.Batter || g.Outs+len(g.Runners) > 0 {
		t.Errorf("after the undo, %d is up with %d out and runners %v", g.Batter, g.Outs, g.Runners)
	}
}

func TestALongPollReturnsWithTheNextChange(t *testing.T) {
	away, home := serve(t).online()
	g := away.game()
	poll := home.path + "?after=" + strconv.Itoa(g.Revision)
	if quiet := call[api.Game](home.server, poll+"&wait=1", home.token, nil); quiet.Revision != g.Revision {
		t.Errorf("with nothing done, the revision went from %d to %d", g.Revision, quiet.Revision)
	}
	var heard api.Game
	var listener sync.WaitGroup
	listener.Go(func() { heard = call[api.Game](home.server, poll, home.token, nil) })
	played := away.act(*g.Question.Usual)
	listener.Wait()
	if heard.Revision != played.Revision || !heard.Home.Yours || heard.Away.Yours {
		t.Errorf("the listener heard revision %d, want %d as the home side", heard.Revision, played.Revision)
	}
}

func TestAScorebookListsOnlyTheMovesThatItTakes(t *testing.T) {
	s := serve(t).start(api.NewGame{Seating: "one_screen", AcceptLineups: true, Mode: table.Mode{Cards: table.Scorebook}})
	g := s.game()
	if g.Question.Usual != nil || slices.ContainsFunc(g.Question.Answers, func(a api.Answer) bool { return a.Action.Move.Kind == "swing" }) {
		t.Errorf("a scorebook offers %+v", g.Question)
	}
	batter := g.Batter
	if g = s.act(table.Action{Do: table.EnterPlay, Number: g.Number, Text: "S8"}); !slices.Equal(g.Runners, []api.Runner{{Base: "first", Player: batter}}) {
		t.Errorf("after a single by %d the runners are %+v", batter, g.Runners)
	}
	i := slices.IndexFunc(g.OutOfTurn, func(a api.Answer) bool { return a.Action.Move.Kind == "hold" })
	if g = s.act(g.OutOfTurn[i].Action); !g.Runners[0].Held {
		t.Error("the runner is not held")
	}
}
