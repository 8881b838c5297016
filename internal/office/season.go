package office

import (
	"errors"
	"time"

	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/league"
)

// teamRace is a team's part in this year's schedule.
type teamRace struct {
	// Fixtures are its games this year, in the order of their days.
	Fixtures []*Fixture
}

// yearRace is how a year's race stands.
type yearRace struct {
	Champion *Team // nil until the year's last game is played
}

// Booking is a game as the ledger schedules it.
type Booking struct {
	Teams      [2]TeamID       `json:"teams"`
	Day        int             `json:"day"`
	EndsSeries bool            `json:"ends_series,omitempty"`
	Night      bool            `json:"night,omitempty"`
	TimeOfYear game.TimeOfYear `json:"time_of_year,omitempty"`
}

// OpenSeason ends the preseason.
type OpenSeason struct {
	byCommissioner
	Games []Booking `json:"games,omitempty"`
}

var _ = newKind("open_season", &OpenSeason{}, "End the preseason, and draw up the schedule.")

func (a *OpenSeason) check(h *hearing) error {
	if h.Year().Period != Preseason {
		return errors.New("the season has already opened")
	}
	h.checkDraftsAreOver()
	set := &card.Set{}
	for _, t := range h.Teams {
		h.checkOpeningRoster(t)
		set.Clubs = append(set.Clubs, &card.Club{Division: t.Division})
	}
	fixtures, err := league.Schedule(set)
	a.Games = nil
	for _, f := range fixtures {
		a.Games = append(a.Games, Booking{[2]TeamID{h.Teams[f.Clubs[0]].ID, h.Teams[f.Clubs[1]].ID}, f.Day, f.EndsSeries, f.Night, f.TimeOfYear})
	}
	h.minute("The season opens.")
	return err
}

func (a *OpenSeason) apply(l *League, _ *Entry) {
	y, open := l.Year(), map[[2]TeamID]*Series{}
	for _, t := range l.Teams {
		t.Fixtures = nil
	}
	for _, b := range a.Games {
		if open[b.Teams] == nil {
			open[b.Teams] = &Series{ID: len(l.fixtures) + 1}
		}
		f := &Fixture{
			ID: FixtureID(len(l.fixtures) + 1), Year: y, Teams: [2]*Team{l.team(b.Teams[0]), l.team(b.Teams[1])},
			Series: open[b.Teams], Number: len(open[b.Teams].Fixtures) + 1, Day: b.Day, Days: [2]int{b.Day, b.Day},
			Date: time.Date(y.Number, time.April, 1+b.Day, 0, 0, 0, 0, time.UTC), Night: b.Night, TimeOfYear: b.TimeOfYear,
		}
		l.fixtures[f.ID], y.Fixtures, f.Series.Fixtures = f, append(y.Fixtures, f), append(f.Series.Fixtures, f)
		for _, t := range f.Teams {
			t.Fixtures = append(t.Fixtures, f)
		}
		if b.EndsSeries {
			delete(open, b.Teams)
		}
	}
	y.Period = Season
}

// CloseYear ends the year's play.
type CloseYear struct{ byOffice }

var _ = newKind("close_year", &CloseYear{}, "End the year's play.")

var _ = newDuty(seasonDuty, func(l *League, _ time.Time) Act {
	if y := l.Year(); y.Period == Season && y.Next() == nil {
		return &CloseYear{}
	}
	return nil
})

func (a *CloseYear) check(h *hearing) error {
	h.minute("The year is over.")
	return nil
}

func (a *CloseYear) apply(l *League, _ *Entry) { l.Year().Period = Winter }
