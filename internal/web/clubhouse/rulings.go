package clubhouse

import (
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"groundrules/internal/office"
	"groundrules/internal/report"
)

var (
	_ = newLink(seasonTab, 50, "Flagged games", reportPath(report.Flags))
	_ = newSection(onFront, 15, func(v *visit) templ.Component {
		disputed := slices.DeleteFunc(slices.Clone(v.League.Year().Fixtures), func(f *office.Fixture) bool {
			return !f.Disputed() || !v.runs(f.Teams[0]) && !v.runs(f.Teams[1])
		})
		if len(disputed) == 0 {
			return nil
		}
		return v.disputesPanel(disputed)
	})

	_ = newForm("/rulings/void", func(v *visit) (office.Act, error) { return &office.Void{Fixture: v.ruledGame()}, nil })
	_ = newForm("/rulings/forfeit", func(v *visit) (office.Act, error) {
		return &office.ForfeitGame{Fixture: v.ruledGame(), Team: v.teamID("club")}, nil
	})
	_ = newForm("/rulings/protest", func(v *visit) (office.Act, error) {
		return &office.Protest{Fixture: v.ruledGame(), Team: v.teamID("club")}, nil
	})
	_ = newForm("/rulings/settle", func(v *visit) (office.Act, error) {
		return &office.Settle{Fixture: v.ruledGame(), Team: v.teamID("club"), Outcome: office.Outcome(v.Form.Get("outcome"))}, nil
	})
	_ = newForm("/rulings/waive", func(v *visit) (office.Act, error) {
		return &office.Waive{Fixture: v.ruledGame(), Player: v.namedPlayer()}, nil
	})
)

func (v *visit) ruledGame() office.FixtureID { return office.FixtureID(v.integer("game")) }

// rulingForm is a form about a game.
func (v *visit) rulingForm(what string, f *office.Fixture, hidden ...string) form {
	return v.form("/rulings/"+what, append([]string{"game", strconv.Itoa(int(f.ID))}, hidden...)...)
}

// ownSides are the game's teams that the visitor runs himself.
func (v *visit) ownSides(f *office.Fixture) []*office.Team {
	return slices.DeleteFunc(slices.Clone(f.Teams[:]), func(t *office.Team) bool { return !v.League.Runs(v.Person, t.ID) })
}

// barredOptions are the players whom a waiver could help in a game.
func (v *visit) barredOptions(f *office.Fixture) []option {
	options := []option{{"", "Nobody: just let the game start"}}
	for _, t := range f.Teams {
		for _, p := range v.League.Active(t, f) {
			if a := v.League.Availability(p, f); a.Bat.Reason+a.Start.Reason+a.Relieve.Reason != "" {
				options = append(options, option{string(p.ID), string(t.ID) + " · " + p.Name})
			}
		}
	}
	return options
}
