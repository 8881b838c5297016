package clubhouse

import (
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"groundrules/internal/office"
	"groundrules/internal/report"
)

var (
	_ = newLink(leagueTab, 35, "Counters", "/counters").when(func(v *visit) bool {
		return len(v.League.Charter.Counters())+len(v.League.Deferred())+len(v.League.Held()) > 0
	})
	_ = newPage("/counters", anyone, func(v *visit) (templ.Component, error) { return v.countersPage(), nil })
	_ = newForm("/counters", func(v *visit) (office.Act, error) {
		count := &office.Count{Counter: v.Form.Get("counter"), Team: v.teamID("team"), Player: office.PlayerID(v.Form.Get("player")), Add: v.integer("amount")}
		if v.Form.Get("how") == "set" {
			count.Add, count.To = 0, new(count.Add)
		}
		return count, nil
	})
	_ = newSection(onTeam, 60, (*visit).countersSection)
	_ = newSection(onPlayer, 60, (*visit).countersSection)

	_ = newLink(movesTab, 38, "Declarations", "/declarations").when(func(v *visit) bool { return len(v.League.Charter.Actions()) > 0 })
	_ = newPage("/declarations", anyone, func(v *visit) (templ.Component, error) { return v.declarationsPage(), nil })
	_ = newVotedForm("/declarations", func(v *visit) office.Act {
		return &office.Declare{
			Action: v.Form.Get("action"), Team: v.teamID("team"), Player: office.PlayerID(v.Form.Get("player")), Rival: v.teamID("rival"), Amount: v.integer("amount"),
			With: v.answers(askField),
		}
	})
)

func (v *visit) countersSection() templ.Component { return v.excerpt(report.Counters, 50) }

func (v *visit) counterOptions(owner string) (options []option) {
	for _, c := range v.League.Charter.Counters() {
		if c.Owner() == owner {
			options = append(options, option{c.Name, office.InWords(c.Name)})
		}
	}
	return options
}

// mayDeclare reports whether the visitor can declare an action for a team.
func (v *visit) mayDeclare(a *office.Action, t *office.Team) bool {
	if t == nil || a.By != office.AnyManager || v.presides() {
		return t != nil && v.League.Holds(v.Person, a.By)
	}
	return v.League.Manages(v.Person, t.ID)
}

func (v *visit) declarationOptions() (options []option) {
	for _, d := range slices.Backward(v.League.Declarations) {
		if d.Entry.Year == v.Year.Number && v.League.Shows(v.Person, d.Entry) {
			options = append(options, option{strconv.Itoa(d.Entry.No), d.Entry.Minute.Text})
		}
	}
	return options
}

func (v *visit) rivalOptions(t *office.Team) []option {
	return office.TeamOptions(v.League.OtherTeams(t))
}
