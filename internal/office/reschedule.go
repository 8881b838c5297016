package office

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"groundrules/internal/baseball"
)

// MoveGame gives a game that is still to be played another date, time or park.
type MoveGame struct {
	byCommissioner
	Fixture FixtureID `json:"game"`
	Date    string    `json:"date"` // as 2027-06-30
	Night   bool      `json:"night,omitempty"`
	// Swap has the visitor host it.
	Swap bool `json:"swap,omitempty"`
}

var _ = newKind("move_game", &MoveGame{}, "Give a game that is still to be played another date, time or park.")

func (a *MoveGame) check(h *hearing) error {
	f, err := h.pendingFixture(a.Fixture)
	if err != nil {
		return err
	}
	day, err := f.Year.freeDay(a.Date, f)
	if err != nil {
		return err
	}
	for _, t := range f.Teams {
		for _, other := range t.Fixtures {
			earlier := other.Stage < f.Stage || (f.Stage != Regular && other.ID < f.ID)
			if (earlier && other.Day > day) || (other.Stage > f.Stage && other.Day <= day) {
				return fmt.Errorf("that would put it on the wrong side of %s", other)
			}
		}
	}
	h.minute("%s moves to %s, %s, with %s as hosts to %s.", f.String(), f.Year.dateOf(day).Format("January 2"), byLight(a.Night),
		f.Teams[1-truth(a.Swap)], f.Teams[truth(a.Swap)])
	return nil
}

func byLight(night bool) string { return [2]string{"by day", "at night"}[truth(night)] }

func (a *MoveGame) apply(l *League, _ *Entry) {
	f := l.fixture(a.Fixture)
	f.Day, f.Night = f.Year.dayOf(must(time.Parse(time.DateOnly, a.Date))), a.Night
	if a.Swap {
		slices.Reverse(f.Teams[:])
		slices.Reverse(f.offAfter[:])
	}
	f.Series.renumber()
	l.rearrange()
}

// pendingFixture finds a game of this year that is still to be played.
func (l *League) pendingFixture(id FixtureID) (*Fixture, error) {
	f, err := l.Fixture(id)
	switch {
	case err != nil:
		return nil, err
	case f.Year != l.Year():
		return nil, fmt.Errorf("that game belongs to %d", f.Year.Number)
	case f.Result != nil:
		return nil, errors.New("that game has been played; void it first")
	case f.Sitting() != nil:
		return nil, atTable(f.Teams[baseball.Home], f)
	}
	return f, nil
}

// freeDay reads a date on which a game's teams have no other game, but for one with each other.
func (y *Year) freeDay(text string, f *Fixture) (int, error) {
	date, err := time.Parse(time.DateOnly, text)
	day := y.dayOf(date)
	if err != nil || day < 0 || day >= maxSeasonDays {
		return 0, fmt.Errorf("give a date from opening day, %s, on", y.Opens.Format(time.DateOnly))
	}
	for _, t := range f.Teams {
		games := 0
		for _, other := range y.FixturesOf(t) {
			if other != f && other.Day == day {
				if games++; games > 1 || other.Opponent(t) != f.Opponent(t) {
					return 0, fmt.Errorf("%s already play %s on %s", t, other.Opponent(t), date.Format("January 2"))
				}
			}
		}
	}
	return day, nil
}

// AddGame adds a regular game, as a series of its own.
type AddGame struct {
	byCommissioner
	Away  TeamID `json:"away"`
	Home  TeamID `json:"home"`
	Date  string `json:"date"` // as 2027-06-30
	Night bool   `json:"night,omitempty"`
}

var _ = newKind("add_game", &AddGame{}, "Add a game to the regular season.")

func (a *AddGame) check(h *hearing) error {
	y, f := h.Year(), &Fixture{}
	if y.Period != Season || y.closed != nil {
		return errors.New("a game can be added only while the regular season is on")
	}
	var err error
	for side, id := range []TeamID{a.Away, a.Home} {
		if f.Teams[side], err = h.Team(id); err != nil {
			return err
		}
	}
	if f.Teams[0] == f.Teams[1] {
		return fmt.Errorf("%s can't play themselves", f.Teams[0])
	}
	day, err := y.freeDay(a.Date, f)
	h.minute("A game is added: %s at %s on %s, %s.", f.Teams[0], f.Teams[1], y.dateOf(day).Format("January 2"), byLight(a.Night))
	return err
}

func (a *AddGame) apply(l *League, _ *Entry) {
	y := l.Year()
	f := l.booked(Booking{Teams: [2]TeamID{a.Away, a.Home}, Day: y.dayOf(must(time.Parse(time.DateOnly, a.Date))), Night: a.Night})
	f.Phase = y.Phases[0].Name
	for i, before := range f.Teams[baseball.Home].Fixtures {
		if i == 0 || (before.Day <= f.Day && before.Stage == Regular) {
			f.Phase, f.TimeOfYear = before.Phase, before.TimeOfYear
		}
	}
	l.addFixture(&Series{}, f)
}

// CancelGames takes games that are still to be played off the schedule.
type CancelGames struct {
	byCommissioner
	Fixtures []FixtureID `json:"games"`
}

var _ = newKind("cancel_games", &CancelGames{}, "Take regular games that are still to be played off the schedule.")

func (a *CancelGames) check(h *hearing) error {
	a.Fixtures = slices.Compact(slices.Sorted(slices.Values(a.Fixtures)))
	if len(a.Fixtures) == 0 {
		return errors.New("say which games to cancel")
	}
	for _, id := range a.Fixtures {
		f, err := h.pendingFixture(id)
		if err != nil {
			return err
		}
		if f.Stage != Regular && !f.Year.spare(f) {
			return errors.New("a playoff or tiebreak game needs a winner; play it or forfeit it")
		}
		h.minute("%s at %s, %s, is called off.", f.Teams[0], f.Teams[1], f.Date.Format("January 2"))
	}
	if len(a.Fixtures) > 1 {
		h.minute("%d games are called off.", len(a.Fixtures))
	}
	return nil
}

func (a *CancelGames) apply(l *League, _ *Entry) {
	for _, id := range a.Fixtures {
		l.dropFixture(l.fixture(id))
	}
}
