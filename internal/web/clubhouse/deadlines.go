package clubhouse

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"groundrules/internal/office"
	"groundrules/internal/prose"
)

var (
	_ = newLink(todayTab, 10, "Who owes what", "/digest")
	_ = newPage("/digest", anyone, func(v *visit) (templ.Component, error) { return v.digestPage(), nil })
	_ = newForm("/digest/played", func(v *visit) (office.Act, error) {
		return &office.SeriesPlayed{Game: office.FixtureID(v.integer("game")), DaysAgo: v.integer("days_ago"), Mistake: v.Form.Has("mistake")}, nil
	})
	_ = newSection(onFront, 10, func(v *visit) templ.Component {
		if !v.League.Holds(v.Person, office.AnyManager) {
			return nil
		}
		all := v.League.Debts(v.Now, v.Person)
		own := slices.DeleteFunc(slices.Clone(all), func(d office.Debt) bool { return d.Who.ID != v.Person.ID })
		if len(all) == 0 && v.Team == nil {
			return nil
		}
		return v.owedPanel(own, len(all)-len(own))
	})

	_ = newLink(leagueTab, 12, "Deadlines", "/deadlines")
	_ = newPage("/deadlines", anyone, func(v *visit) (templ.Component, error) { return v.deadlinesPage(), nil })
	_ = newForm("/deadlines/zone", func(v *visit) (office.Act, error) { return &office.SetTimeZone{Zone: v.Form.Get("zone")}, nil })
	_ = newForm("/deadlines/extend", func(v *visit) (office.Act, error) {
		return &office.Extend{Deadline: v.Form.Get("deadline"), Team: v.teamID("team"), Days: v.integer("days")}, nil
	})
	_ = newForm("/pardon", func(v *visit) (office.Act, error) { return &office.Pardon{Entry: v.integer("entry")}, nil })
)

// commonZones are suggestions. Any other can be typed.
var commonZones = []string{
	"America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles", "America/Toronto", "Europe/London", "Europe/Paris",
	"Asia/Tokyo", "Australia/Sydney", "UTC",
}

// wayToPay is where a debt is settled, and what to call going there.
func wayToPay(d office.Debt) (path, label string) {
	switch d.Kind {
	case office.OwedStatistics, office.OwedCorrection:
		return gamePath(d.Game) + "/sheet", "Type it in"
	case office.OwedVote:
		return "/votes", "Vote"
	case office.OwedAnswer:
		return "/trades", "Answer"
	case office.OwedPick:
		return "/draft", "Pick"
	case office.OwedCuts:
		return "/cuts", "Cut"
	case office.OwedGames:
		return "/schedule?team=" + string(d.Team.ID), "Play"
	default:
		return "/deadlines", "See"
	}
}

// openSeries offers the series that the visitor's teams have yet to enter, which are or aren't down as played.
func (v *visit) openSeries(claimed bool) (options []option) {
	var seen []*office.Series
	for _, f := range v.League.Year().Fixtures {
		if f.Result == nil && v.League.Claimed(f.Series) == claimed && slices.ContainsFunc(f.Teams[:], v.runs) && !slices.Contains(seen, f.Series) {
			seen = append(seen, f.Series)
			options = append(options, option{strconv.Itoa(int(f.ID)), fmt.Sprintf("%s (%s)", f.Series.Fixtures[0], prose.Count(len(f.Series.Fixtures), "game"))})
		}
	}
	return options
}

func (v *visit) deadlineOptions() (options []option) {
	for _, d := range v.League.Charter.Deadlines() {
		options = append(options, option{d.Name, d.Title})
	}
	return options
}

func (v *visit) pardonOptions() (options []option) {
	for _, m := range slices.Backward(v.League.Year().Misses) {
		if !m.Entry.Struck {
			options = append(options, option{strconv.Itoa(m.Entry.No), m.Entry.Minute.Text})
		}
	}
	return options
}
