package gm_test

import (
	"testing"

	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

// canLastASeason fails the test unless every team has the men for one, and no rule was set aside to get them.
func canLastASeason(t *testing.T, l *officetest.League, plate, outs int) {
	t.Helper()
	for _, team := range l.Teams {
		var total card.Share
		starters := 0
		for _, p := range team.Roster {
			if p.Card == nil {
				continue
			}
			total.PA, total.Outs = total.PA+p.Card.Real.Batting.PA, total.Outs+p.Card.Real.Pitching.Outs
			if p.Card.Role.Starts() {
				starters++
			}
		}
		if empty := office.FieldOf(team.Roster).Empty(); len(empty) > 0 || starters < 4 || total.PA < plate || total.Outs < outs {
			t.Errorf("%s have nobody at %v, %d starters, %d plate appearances and %d outs", team, empty, starters, total.PA, total.Outs)
		}
	}
	for _, e := range l.Ledger {
		if e.Overrule && l.Year().Number == e.Year {
			t.Errorf("%s overruled %v", e.Minute.Text, e.Overruled)
		}
	}
}

func TestTheComputerDraftsTeamsFromNothingUnderEveryRulebook(t *testing.T) {
	for rulebook, size := range map[string]int{"advanced": 40, "rubl": 40, "cbml": 35, "d20": 40, "japes": 20} {
		t.Run(rulebook, func(t *testing.T) {
			founding := officetest.Founding(t, rulebook, 3, 3)
			founding.RealRosters = false
			l := officetest.Found(t, founding)
			l.PlayTo(office.Season)
			for _, team := range l.Teams {
				if len(team.Roster) != size {
					t.Errorf("%s have %d players, not %d", team, len(team.Roster), size)
				}
				for _, p := range team.Roster {
					if p.Drafted() == nil {
						t.Errorf("%s came by %s outside the draft", team, p)
					}
				}
			}
			canLastASeason(t, l, 6000*size/40*size/40, 4300*size/40*size/40)
		})
	}
}

func TestTheComputerRestocksTeamsForASecondYear(t *testing.T) {
	for _, rulebook := range []string{"advanced", "rubl", "cbml", "japes"} {
		t.Run(rulebook, func(t *testing.T) {
			l := officetest.New(t, rulebook, 2, 2)
			l.PlayTo(office.Winter)
			l.Must(&office.Enfranchise{Franchise: office.Franchise{ID: "NEW", Name: "Newcomers", Division: "A"}})
			l.PlayTo(office.Season)
			if l.LastSelection() == nil {
				t.Error("nobody was drafted")
			}
			if rulebook == "japes" {
				canLastASeason(t, l, 0, 0)
			} else {
				canLastASeason(t, l, 6000, 4300)
			}
		})
	}
}
