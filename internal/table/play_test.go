package table_test

import (
	"reflect"
	"slices"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/table"
)

func reading(text string) table.Action { return table.Action{Do: table.ReadCard, Text: text} }

func TestRealDiceAreOneActionForARoutineBatter(t *testing.T) {
	s := sit(t, "super-advanced", twoPeople, ownCards)
	s.do(both, reading("WALK"))
	s.do(both, table.Action{Do: table.SetMode, Mode: &realDice})
	s.wantRefused(both, table.Action{Do: table.RollDice, Faces: []int{7, 7}}, "cannot show 7")
	s.do(both, table.Action{Do: table.RollDice, Faces: []int{5, 9}})
	notes := s.Latest()
	if first := notes[0]; first.Topic.Kind != game.ForSwing {
		t.Errorf("the commentary shows a roll that nobody made: %s", first)
	}
	read := notes[slices.IndexFunc(notes, func(n game.Note) bool { return n.Kind == game.Read })]
	if want := (game.Where{PitchersCard: true, Column: 5, Row: 9}); read.Where != want {
		t.Errorf("the dice landed on %+v", read.Where)
	}
}

func TestAPrePitchOneIsToldBeforeTheBattersDice(t *testing.T) {
	s := sit(t, "super-advanced", twoPeople, ownCards)
	s.do(both, reading("WALK"))
	s.do(both, table.Action{Do: table.GiveRating, Player: s.state().Pitcher(), Rating: "wild_pitch", Text: "10"})
	s.do(both, table.Action{Do: table.PrePitch, Faces: []int{1}})
	s.restart()
	s.do(both, table.Action{Do: table.RollDice, Faces: []int{10}})
	if s.state().LastPlay.Type != baseball.WildPitch {
		t.Errorf("the play was %s", s.state().LastPlay.Type)
	}
}

func TestARatingIsAskedForOnceAndOutlastsAnUndo(t *testing.T) {
	s := sitAt(t, boxOf(t, "rubl"), bareNames(t), twoPeople, ownCards)
	s.playBall()
	s.do(both, reading("WALK"))
	s.do(both, reading("SINGLE(cf)"))
	for _, step := range []struct {
		rating card.Rating
		side   baseball.Side
		text   string
	}{{card.Running, baseball.Away, "1-15"}, {card.OutfieldArm, baseball.Home, "-2"}} {
		s.wantAsked(game.GiveRating, step.side)
		if q, _, _ := s.Open(); q.Rating != step.rating {
			t.Fatalf("asked for %s, want %s", q.Rating.Name(), step.rating.Name())
		}
		s.wantRefused(both, table.Action{Do: table.GiveRating, Text: "fast"}, "whole number")
		s.do(both, table.Action{Do: table.GiveRating, Text: step.text})
		s.restart()
	}
	s.do(both, undo)
	s.do(both, reading("SINGLE(cf)"))
	s.wantAsked(game.Choose, baseball.Away)
	if odds := s.View().Options()[1].Odds; odds.Safe != 13 {
		t.Errorf("the runner is safe on %s", odds)
	}
}

func TestAPrintedChartIsAskedOnlyWhenThereIsSomethingToLookUp(t *testing.T) {
	s := sit(t, "super-advanced", twoPeople, table.Mode{Cards: table.OwnCards, RealDice: true, OwnCharts: true})
	s.do(both, reading("gb(ss)A"))
	s.do(both, reading("WALK"))
	s.do(both, reading("gb(ss)A"))
	s.wantAsked(game.ReadChart, baseball.Away)
	s.restart()
	s.do(both, table.Action{Do: table.ReadChart, Text: "force_at_second"})
	if s.state().Outs != 2 {
		t.Errorf("there are %d outs", s.state().Outs)
	}
}

func TestAScorebookStillTracksFatigueBudgetsAndInjuries(t *testing.T) {
	s := sit(t, "cbml", twoPeople, scorebookMode)
	s.enter("HR", "HR", "HR", "HR", "HR")
	if !s.state().Tired.Has(s.state().Pitcher()) {
		t.Error("five runs in an inning did not tire the starter")
	}
	batter := s.state().Batter()
	s.enter("HBP")
	s.do(both, table.Action{Do: table.EnterHurt, Player: batter})
	s.do(both, table.Action{Do: table.RollDice, Faces: []int{20}})
	s.wantRefused(both, table.Action{Do: table.EnterPlay, Text: "K"}, "a runner must be replaced")

	s = sit(t, "japes", twoPeople, scorebookMode)
	s.enter("IBB", "IBB", "IBB")
	s.wantRefused(both, table.Action{Do: table.EnterPlay, Text: "IBB"}, "JAPES-17")
	s.wantRefused(both, move("swing"), "enter the finished play")
}

func TestARosterIsReadAsPeopleTypeIt(t *testing.T) {
	text := "1. Luis Ortega\r\n\r\nOrtega, Ana SS/2b S\nSam Webb (sp, L)\nKen Bell, Jr.\tcf\n" + "A B\nC D\nE F\nG H\nI J\nLee\n"
	names, err := table.ParseNames(text)
	want := []table.Name{
		{Name: "Luis Ortega"}, {Name: "Ana Ortega", Notes: []string{"ss", "2b", "s"}},
		{Name: "Sam Webb", Notes: []string{"sp", "l"}}, {Name: "Ken Bell, Jr.", Notes: []string{"cf"}},
	}
	if err != nil || len(names) != 10 || !reflect.DeepEqual(names[:4], want) {
		t.Errorf("got %+v, %v", names, err)
	}
	if _, err := table.ParseNames("Only One"); err == nil {
		t.Error("one name made a roster")
	}
}

func TestTeammatesWhoShareASurnameGoByTheirWholeNames(t *testing.T) {
	plan := bareNames(t)
	plan.Teams[0].Names[0].Name, plan.Teams[0].Names[1].Name, plan.Teams[1].Names[0].Name = "Ed Bell", "Jo Bell", "Cy Bell"
	v := sitAt(t, boxOf(t, "d20"), plan, twoPeople, scorebookMode).View()
	if shared, alone := v.Name(baseball.PlayerAt(baseball.Away, 0)), v.Name(baseball.PlayerAt(baseball.Home, 0)); shared != "Ed Bell" || alone != "Bell" {
		t.Errorf("they are called %q and %q", shared, alone)
	}
}
