package table_test

import (
	"strings"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
	"groundrules/internal/scoring"
	"groundrules/internal/table"
)

var undo = table.Action{Do: table.Undo}

func TestUndoOnlineWaitsForTheOtherManager(t *testing.T) {
	s := sit(t, "super-advanced", twoPeople, scorebookMode)
	s.enter("HR")
	s.do(away, undo)
	s.restart()
	if s.state().Score[baseball.Away] != 1 || !strings.Contains(s.Request().Text, "takes back") {
		t.Fatalf("before consent the score is %v and the request %+v", s.state().Score, s.Request())
	}
	s.wantRefused(away, table.Action{Do: table.Agree}, table.ErrNotYours.Error())
	s.do(home, table.Action{Do: table.Decline})
	s.wantRefused(home, table.Action{Do: table.Agree}, "nothing has been asked")
	s.do(away, undo)
	s.do(home, table.Action{Do: table.Agree})
	s.restart()
	if s.state().Score[baseball.Away] != 0 || len(s.History()) != 2 {
		t.Errorf("after consent the score is %v and the history %+v", s.state().Score, s.History())
	}
}

func TestARequestLapsesWhenTheGameMovesOn(t *testing.T) {
	s := sit(t, "super-advanced", twoPeople, scorebookMode)
	s.do(home, table.Action{Do: table.SetMode, Mode: &table.Mode{}})
	s.enter("K")
	if s.Request() != nil || s.Mode() != scorebookMode {
		t.Errorf("the request is %+v and the mode %v", s.Request(), s.Mode())
	}
}

func TestAnUndoneRollIsNotRepeated(t *testing.T) {
	s := sit(t, "d20", computerAway, table.Mode{})
	number := s.Number()
	s.do(home, move("ready"))
	thrown := len(s.Receipt().Seals[0].Throws)
	s.do(home, undo)
	s.wantAsked(game.Defend, baseball.Home)
	s.do(home, move("ready"))
	throws := s.Receipt().Seals[0].Throws
	if len(throws) <= thrown || throws[thrown].Number != thrown+1 || s.Number() != number+3 {
		t.Errorf("after an undo of %d throws, the dice went %+v and the number from %d to %d", thrown, throws, number, s.Number())
	}
}

func TestTheSeedIsShownOnlyAtTheEndAndExplainsEveryThrow(t *testing.T) {
	s := sit(t, "rubl", computerAway, table.Mode{})
	hash := s.Hash()
	s.do(home, move("ready"))
	if _, err := s.Receipt().Verify(); err == nil || s.Receipt().Seals[0].Seed != "" {
		t.Fatal("the seed is out before the end")
	}
	s.do(home, table.Action{Do: table.HandOver, Span: table.RestOfGame})
	s.do(home, table.Action{Do: table.Finish})
	receipt := s.Receipt()
	if throws, err := receipt.Verify(); err != nil || throws < 54 || receipt.Seals[0].Hash != hash {
		t.Fatalf("%d throws verified: %v", throws, err)
	}
	receipt.Seals[0].Throws = receipt.Seals[0].Throws[1:]
	if _, err := receipt.Verify(); err == nil {
		t.Error("a receipt with a throw left out passed")
	}

	s.do(home, undo)
	if seals := s.Receipt().Seals; s.Hash() == hash || seals[len(seals)-1].Seed != "" {
		t.Error("the game went on with dice whose seed had been shown")
	}
}

func TestARulingChangesTheStatisticsButNotPastFatigue(t *testing.T) {
	s := sit(t, "japes", twoPeople, scorebookMode)
	s.enter("S8", "S8", "S8", "HR")
	pitcher, tiredness := s.state().Pitcher(), *s.state()
	_, events, _ := s.Book()
	s.do(both, table.Action{Do: table.Rule, Ruling: new(firstError(t, events))})
	s.restart()
	box, _, err := s.Book()
	if line := box.Pitching(pitcher); err != nil || line.H != 3 || line.ER != 3 || *s.state() != tiredness {
		t.Errorf("the ruled line is %+v (%v), or the game itself changed", line, err)
	}
	for range 4 {
		s.do(both, undo)
	}
	s.enter("S8")
	if box, _, _ := s.Book(); box.Pitching(pitcher).H != 1 {
		t.Error("a ruling on a play that was undone fell on the next one")
	}
}

func firstError(t *testing.T, events []baseball.Event) scoring.Ruling {
	plays := scoring.Rulable(events)
	if len(plays) == 0 {
		t.Fatal("no play can be ruled on")
	}
	return plays[0].Rulings[0]
}
