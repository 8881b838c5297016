package office_test

import (
	"errors"
	"strings"
	"testing"

	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

func TestALedgerAddsUpTheSameWhenReopened(t *testing.T) {
	l := officetest.New(t, "advanced", 4)
	l.PlayTo(office.Winter)
	again := l.Reopen()
	if got, want := len(again.Year().Fixtures), len(l.Year().Fixtures); got != want || want == 0 {
		t.Fatalf("%d games, want %d", got, want)
	}
	for i, f := range l.Year().Fixtures {
		if g := again.Year().Fixtures[i]; g.String() != f.String() || g.Winner().String() != f.Winner().String() {
			t.Fatalf("%v won by %v became %v won by %v", f, f.Winner(), g, g.Winner())
		}
	}
}

func TestOnlyTheCommissionerAppointsAndOverrules(t *testing.T) {
	l := officetest.New(t, "advanced", 2)
	manager := l.Hire(l.Teams[0])
	for _, p := range []office.Person{{}, manager} {
		if err := l.As(p, &office.Appoint{Team: l.Teams[1].ID, Manager: manager}); !errors.Is(err, office.ErrNotYours) {
			t.Errorf("%v appointed a manager: %v", p, err)
		}
	}
	_, err := l.Do(office.Entry{At: l.Now, By: office.Host, Overrule: true, Act: &office.Appoint{Team: l.Teams[1].ID}}, l.Dice)
	if err == nil || !strings.Contains(err.Error(), "reason") {
		t.Errorf("overruling with no reason gave %v", err)
	}
}
