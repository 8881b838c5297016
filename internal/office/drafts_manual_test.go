package office_test

import (
	"os"
	"strings"
	"testing"

	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

func TestTheManualsCutsAndDraftsRun(t *testing.T) {
	text, err := os.ReadFile("../../docs/office/drafts.md")
	if err != nil {
		t.Fatal(err)
	}
	rulebook := "extends: advanced\nclauses:\n- {id: H-1, office: {schedule: {games: 10}}}\n"
	for _, block := range strings.Split(string(text), "```yaml\n")[1:] {
		clauses, _, _ := strings.Cut(block, "```")
		rulebook += clauses
	}
	l := officetest.New(t, rulebook, 6)
	l.PlayTo(office.Winter)
	l.PlayTo(office.Season)
	for kind, want := range map[string]int{"hold_meeting": 1, "declare_cuts": 6, "roll_lottery": 1, "start_draft": 2} {
		if got := len(entriesOfKind(l, kind)); got != want || len(l.Snags) > 0 {
			t.Errorf("%s was entered %d times, want %d; snags: %v", kind, got, want, l.Snags)
		}
	}
}
