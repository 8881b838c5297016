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

// manualClauses cuts some clauses out of a page of the manual.
func manualClauses(t *testing.T, page string, ids ...string) (clauses string) {
	text, err := os.ReadFile("../../docs/office/" + page)
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range ids {
		_, rest, _ := strings.Cut(string(text), "- id: "+id+"\n")
		rest, _, _ = strings.Cut(rest, "```")
		rest, _, _ = strings.Cut(rest, "- id: ")
		clauses += "- id: " + id + "\n" + rest
	}
	return clauses
}

func TestTheManualsEffectsAndBracketRunForAYear(t *testing.T) {
	d := newDealing(t, "extends: advanced\nclauses:\n- {id: H-1, office: {schedule: {games: 10}}}\n"+
		manualClauses(t, "hooks.md", "HL-33", "HL-34", "HL-35", "HL-36", "HL-37")+manualClauses(t, "season.md", "HL-23", "HL-24"), 3, 3)
	d.agree(&office.Offer{From: d.a.ID, To: d.b.ID, Gives: office.Bundle{Terms: []office.Term{{Action: "player_to_be_named"}, {Action: "pick_swap"}}},
		Gets: office.Bundle{Terms: []office.Term{{Action: "pick_swap"}}}})
	named := d.a.Roster[0]
	d.Must(&office.Declare{Action: "name_player", Team: d.a.ID, Player: named.ID})
	r := race{d.League}
	r.is("the named player's team", named.Team, d.b)
	d.PlayTo(office.Winter)
	r.survives()
	d.PlayTo(office.Season)
	for kind, want := range map[string]int{"realign": 2, "add_game": 3, "close_pools": 1, "close_series": 10, "move_pick": 1, "transfer": 2} {
		r.is("entries of "+kind, len(entriesOfKind(d.League, kind)), want)
	}
	r.is("picks being swapped", len(entriesOfKind(d.League, "assign_pick")) >= 2, true)
	r.survives()
}
