package table_test

import (
	"errors"
	"strings"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
	"groundrules/internal/table"
)

func TestBetweenTwoPeopleTheDefencesOrdersStand(t *testing.T) {
	s := sit(t, "super-advanced", twoPeople, scorebookMode)
	s.wantAsked(game.Attack, baseball.Away)
	s.do(away, table.Action{Do: table.EnterPlay, Text: "BB"})
	s.do(home, table.Action{Do: table.MakeMove, Move: &table.Move{Kind: "hold", Base: "first"}})
	s.do(away, table.Action{Do: table.EnterPlay, Text: "K"})
	s.wantAsked(game.Attack, baseball.Away)
	if !s.state().Held.Has(baseball.First) {
		t.Error("the hold, made out of turn, did not stand for the next batter")
	}
}

func TestTheOffenceCannotRollPastACallForTime(t *testing.T) {
	s := sit(t, "super-advanced", twoPeople, table.Mode{})
	s.do(home, table.Action{Do: table.CallTime})
	s.wantRefused(away, move("swing"), table.ErrNotYours.Error())
	s.do(home, move("infield_in"))
	s.wantAsked(game.Defend, baseball.Home)
	s.restart()
	s.do(home, move("ready"))
	s.wantAsked(game.Attack, baseball.Away)
	s.wantRefused(away, table.Action{Do: table.CallTime}, "only a manager in the field")
}

func TestAManagerIsStoppedOnlyInTheSpotsHeChose(t *testing.T) {
	s := sit(t, "super-advanced", twoPeople, scorebookMode)
	s.do(home, table.Action{Do: table.SetStops, Stops: []table.Stop{table.RunnerOnThird}})
	s.do(away, table.Action{Do: table.EnterPlay, Text: "K"})
	s.wantAsked(game.Attack, baseball.Away)
	s.do(away, table.Action{Do: table.EnterPlay, Text: "T9"})
	s.wantAsked(game.Defend, baseball.Home)
	s.wantRefused(home, table.Action{Do: table.SetStops, Stops: []table.Stop{"rain"}}, "no stop called")
}

func TestOnlyTheSeatThatIsAskedMayAnswerAndOnlyOnce(t *testing.T) {
	s := sit(t, "super-advanced", twoPeople, table.Mode{})
	s.wantRefused(table.Hands{}, move("swing"), table.ErrNotYours.Error())
	s.wantRefused(home, move("swing"), "for the side at bat")
	s.wantRefused(home, table.Action{Do: table.MakeMove, Side: "away", Move: &table.Move{Kind: "swing"}}, table.ErrNotYours.Error())
	s.wantRefused(away, table.Action{Do: table.RollDice, Faces: []int{1, 7}}, "cannot be done now")

	swing := move("swing")
	swing.Number = s.Number()
	s.do(away, swing)
	if _, err := s.Act(away, swing); !errors.Is(err, table.ErrStale) {
		t.Errorf("a doubled click gave %v", err)
	}
}

func TestTheComputerHandsBackAtTheEndOfTheHalfInning(t *testing.T) {
	s := sit(t, "super-advanced", computerAway, table.Mode{})
	s.do(home, table.Action{Do: table.HandOver, Span: table.HalfInning})
	if s.state().Batters > 1 || !s.Paused() {
		t.Fatal("the computer did not pause after its first play")
	}
	s.restart()
	s.do(home, table.Action{Do: table.Finish})
	s.wantAsked(game.Attack, baseball.Home)
	if s.state().Inning != 1 {
		t.Errorf("it is inning %d", s.state().Inning)
	}
}

func TestAGameLeftToTheComputerCanBeTakenBackOrFinished(t *testing.T) {
	s := sit(t, "cbml", computerAway, realDice)
	s.do(home, table.Action{Do: table.HandOver, Span: table.RestOfGame})
	s.do(home, table.Action{Do: table.Next})
	s.do(home, table.Action{Do: table.TakeBack})
	if _, asked, isOpen := s.Open(); !isOpen || asked != baseball.Home {
		t.Fatal("the person is not asked after taking the game back")
	}
	s.do(home, table.Action{Do: table.HandOver, Span: table.RestOfGame})
	s.do(home, table.Action{Do: table.Finish})
	if !s.Over() {
		t.Error("the game did not finish")
	}
}

func TestChatIsPlainTextAndNeverMakesAnAnswerStale(t *testing.T) {
	s := sit(t, "d20", twoPeople, table.Mode{})
	number := s.Number()
	s.do(table.Hands{}, table.Action{Do: table.Chat, Name: "Pat", Text: "nice\x1b[31m\n \u202eswing"})
	if got := s.History()[0]; got.By != "Pat (watching)" || got.Text != "nice [31m swing" || s.Number() != number {
		t.Errorf("got %+v, and number %d after %d", got, s.Number(), number)
	}
	s.wantRefused(away, table.Action{Do: table.Chat, Text: strings.Repeat("x", 501)}, "too long")
}

func TestAGameTakesOnlySoManyActions(t *testing.T) {
	s := sit(t, "d20", twoPeople, table.Mode{})
	var err error
	for n := 0; n <= 20_000 && err == nil; n++ {
		_, err = s.Act(home, table.Action{Do: table.CallTime})
	}
	if err == nil || !strings.Contains(err.Error(), "its 20000 actions") {
		t.Errorf("got %v", err)
	}
}

func TestSpectatorsCannotUseUpTheManagersTalk(t *testing.T) {
	s := sit(t, "d20", twoPeople, table.Mode{})
	hello := table.Action{Do: table.Chat, Text: "hello"}
	for range 1000 {
		s.do(table.Hands{}, hello)
	}
	s.wantRefused(table.Hands{}, hello, "kept for its managers")
	for range 1000 {
		s.do(away, hello)
	}
	s.wantRefused(away, hello, "its 2000 lines")
}
