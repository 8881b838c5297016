package clubhouse

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/a-h/templ"

	"groundrules/internal/office"
)

var (
	_ = newLink(commissionerTab, 20, "Open the season", "/schedule/open").when(func(v *visit) bool { return v.League.Year().Period == office.Preseason })
	_ = newPage("/schedule/open", commissioner, func(v *visit) (templ.Component, error) { return v.openSeasonPage(), nil })
	_ = newForm("/schedule/open", func(v *visit) (office.Act, error) {
		v.next = "/schedule"
		return &office.OpenSeason{Shuffle: v.integer("shuffle"), Opens: v.Form.Get("opens")}, nil
	})
	_ = newForm("/schedule/import", func(v *visit) (office.Act, error) {
		if !v.presides() {
			return nil, office.ErrNotYours
		}
		v.next = "/schedule"
		if v.upload("file") == nil {
			return nil, errors.New("choose a CSV or xlsx file with the games in it")
		}
		return v.League.ReadSchedule(v.upload("file"))
	})

	_ = newLink(commissionerTab, 20, "Change the schedule", "/schedule/change").when(func(v *visit) bool { return v.League.Year().Period != office.Preseason })
	_ = newPage("/schedule/change", commissioner, func(v *visit) (templ.Component, error) {
		v.Year = v.League.Year()
		return v.changeSchedulePage(), nil
	})
	_ = newForm("/schedule/move", func(v *visit) (office.Act, error) {
		return &office.MoveGame{
			Fixture: office.FixtureID(v.integer("game")), Date: v.Form.Get("date"), Night: new(v.Form.Get("time") == gameLight(true)), Swap: v.Form.Has("swap"),
			Order: v.integer("order"),
		}, nil
	})
	_ = newForm("/schedule/add", func(v *visit) (office.Act, error) {
		return &office.AddGame{Away: v.teamID("away"), Home: v.teamID("home"), Date: v.Form.Get("date"), Night: v.Form.Get("time") == gameLight(true)}, nil
	})
	_ = newForm("/schedule/cancel", func(v *visit) (office.Act, error) {
		if v.Form.Get("game") != wholeYear {
			return &office.CancelGames{Fixtures: []office.FixtureID{office.FixtureID(v.integer("game"))}}, nil
		}
		if !v.Form.Has("sure") {
			v.Form.Fault("sure", "tick this to end the season")
		}
		rest := &office.CancelGames{}
		for _, f := range v.Year.Fixtures {
			if f.Result == nil && f.Stage == office.Regular {
				rest.Fixtures = append(rest.Fixtures, f.ID)
			}
		}
		return rest, nil
	})
	_ = newForm("/standings/adjust", func(v *visit) (office.Act, error) {
		return &office.AdjustRecord{Team: v.teamID("club"), Wins: v.integer("wins"), Losses: v.integer("losses")}, nil
	})
)

var (
	lightOptions = []option{{gameLight(true), "Night"}, {gameLight(false), "Day"}}
	dateControl  = templ.Attributes{"type": "date"}
)

// proposal is a schedule that the rules would draw.
type proposal struct {
	*office.Year
	shuffle int
	remarks []office.Breach
	err     error
}

func (v *visit) proposal() proposal {
	p := proposal{}
	p.shuffle, _ = strconv.Atoi(v.Form.Get("shuffle")) // anything else is the first draw
	p.Year, p.remarks, p.err = v.League.PreviewSeason(&office.OpenSeason{Shuffle: p.shuffle}, v.Now)
	return p
}

func (p proposal) summary() string {
	return fmt.Sprintf("%d games in %d series, from %s to %s.", len(p.Fixtures), len(seriesOf(p.Fixtures)),
		p.Fixtures[0].Date.Format("January 2"), p.Fixtures[len(p.Fixtures)-1].Date.Format("January 2"))
}

// gameOptions are the games still to be played, by the team in view if there is one.
func (v *visit) gameOptions() (options []option) {
	for _, f := range v.fixturesInView() {
		if f.Result == nil {
			options = append(options, option{strconv.Itoa(int(f.ID)), f.String()})
		}
	}
	return options
}

// gameToChange is the one that the address names, or else the next.
func (v *visit) gameToChange() *office.Fixture {
	id, _ := strconv.Atoi(v.Form.Get("game")) // there is no game 0
	named, _ := v.League.Fixture(office.FixtureID(id))
	return cmp.Or(named, v.Year.Next())
}

func isoDate(t time.Time) string { return t.Format(time.DateOnly) }
