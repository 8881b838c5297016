package office_test

import (
	"errors"
	"strings"
	"testing"

	"groundrules/internal/office"
)

func TestATeamHasOneGameAtTheTable(t *testing.T) {
	l, _ := playedGames(t, "advanced", 0)
	f := l.Year().Next()
	away, home, next := l.Hire(f.Teams[0]), l.Hire(f.Teams[1]), f.Series.Fixtures[1]
	if err := l.As(away, &office.SitDown{Fixture: f.ID, Table: "one"}); err != nil {
		t.Fatal(err)
	}
	for what, err := range map[string]error{
		"a second table": l.As(home, &office.SitDown{Fixture: next.ID, Table: "two"}),
		"a typed result": l.As(home, &office.Report{Fixture: f.ID, Result: office.Result{Table: "one"}}),
		"the computer":   l.Desk.Play(next),
	} {
		if err == nil || !strings.Contains(err.Error(), "at the table") {
			t.Errorf("%s got %v", what, err)
		}
	}
	if _, err := office.ReadAct("sit_down", []byte(`{"game": 2, "table": "mine"}`)); err == nil {
		t.Error("a script can claim a table")
	}

	abandon := func(p office.Person) error {
		return l.As(p, &office.Abandon{Fixture: f.ID, Sides: [2]bool{true, true}})
	}
	if err := abandon(office.Person{ID: "other"}); !errors.Is(err, office.ErrNotYours) {
		t.Errorf("an outsider got %v", err)
	}
	if err := abandon(away); err != nil || abandon(away) == nil || f.Teams[1].Live() != f {
		t.Fatalf("one manager's word should only be noted, once: %v", err)
	}
	if again, _ := l.Reopen().Fixture(f.ID); again.Sitting() == nil || again.Sitting().Quitting != [2]bool{true, false} {
		t.Errorf("reopened, the sitting is %+v", again.Sitting())
	}
	if err := abandon(home); err != nil || f.Teams[0].Live() != nil || f.Result != nil {
		t.Fatalf("both managers should end it: %v", err)
	}
	l.Must(&office.SitDown{Fixture: f.ID, Table: "three"})
	if l.Must(&office.Abandon{Fixture: f.ID}); f.Sitting() != nil {
		t.Error("the commissioner could not abandon it")
	}
}
