package clubhouse

import (
	"slices"

	"github.com/a-h/templ"

	"groundrules/internal/office"
	"groundrules/internal/report"
)

// As much as the front page has room for.
const (
	scoresAtFront  = 6
	entriesAtFront = 6
	leadersAtFront = 3
)

var (
	_ = newLink(todayTab, 0, "Today", "/")
	_ = newPage("/", anyone, func(v *visit) (templ.Component, error) {
		if own := v.ownTeams(); v.Team == nil && len(own) > 0 {
			v.Team = own[0]
		}
		return v.frontPage(), nil
	})

	_ = newSection(onFront, 5, func(v *visit) templ.Component {
		switch {
		case len(v.League.Years) > 1 || v.League.Year().Period != office.Preseason:
		case v.presides():
			return v.firstSteps()
		case v.runs(v.Team) && len(v.Team.Roster) > 0:
			return v.managersFirstSteps()
		}
		return nil
	})
	_ = newSection(onFront, 60, func(v *visit) templ.Component { return v.latestScores(v.lastPlayed()) })
	_ = newSection(onFront, 80, func(v *visit) templ.Component { return v.latestEntries(v.lastEntered()) })
	_ = newSection(onFrontSide, 60, func(v *visit) templ.Component {
		q := v.query()
		q.Team = nil
		return v.frontLeaders(firstRows(runReport(report.Leaders, q), leadersAtFront))
	})

	_ = newLink(leagueTab, 20, "Rulebook", "/rulebook")
	_ = newPage("/rulebook", anyone, func(v *visit) (templ.Component, error) { return v.rulebookPage(), nil })
)

// lastPlayed lists this year's latest results in the order that they were entered, the newest first.
func (v *visit) lastPlayed() (games []*office.Fixture) {
	for _, e := range slices.Backward(v.League.Ledger) {
		if len(games) == scoresAtFront || e.Year != v.League.Year().Number {
			break
		}
		if r, isGame := e.Act.(*office.Report); isGame {
			if f, err := v.League.Fixture(r.Fixture); err == nil && f.Result != nil && !slices.Contains(games, f) {
				games = append(games, f)
			}
		}
	}
	return games
}

// lastEntered lists the latest public entries, but for games and the computer's routine changes of squad.
func (v *visit) lastEntered() (entries []*office.Entry) {
	for _, e := range slices.Backward(v.League.Ledger) {
		if len(entries) == entriesAtFront {
			break
		}
		if !routine(e) && !e.Minute.Private && !e.Struck {
			entries = append(entries, e)
		}
	}
	return entries
}

func routine(e *office.Entry) bool {
	switch e.Act.(type) {
	case *office.Report, *office.SitDown, *office.FixSquad:
		return true
	case *office.Move, *office.NameSquad:
		return e.By.ID == office.Secretary.ID
	}
	return false
}

func (v *visit) managedTeams() (n int) {
	for _, t := range v.League.Teams {
		if t.Manager.ID != "" {
			n++
		}
	}
	return n
}

func (v *visit) hasEmptyRoster() bool {
	return slices.ContainsFunc(v.League.Teams, func(t *office.Team) bool { return len(t.Roster) == 0 })
}

var frontCategories = map[string]bool{"Batting average": true, "Home runs": true, "Earned run average": true, "Strikeouts": true}
