package office_test

import (
	"testing"

	"groundrules/internal/office"
)

func TestAnActionsAnswersCanBeSpelledAsPairs(t *testing.T) {
	kind, err := office.KindNamed("declare")
	if err != nil {
		t.Fatal(err)
	}
	got, err := kind.Spell([]string{"with.years=3", "with.pick=2028 annual 2 BOS"})
	if want := `{"with":{"pick":"2028 annual 2 BOS","years":"3"}}`; err != nil || string(got) != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}
