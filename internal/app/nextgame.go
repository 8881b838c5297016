package app

import (
	"context"
	"errors"

	"groundrules/internal/office"
	"groundrules/internal/table"
)

// Sequel is the game that follows another in its series.
type Sequel struct {
	Fixture office.FixtureID
	Number  int // in the series, and 0 if there is no such game
	// Replay says that the year is a replay, whose next game waits for the other clubs' to be played.
	Replay bool
}

// SequelOf finds what follows a league's finished game. It may be called while the game's table is being looked at.
func (a *App) SequelOf(ctx context.Context, g *table.LeagueGame) (sequel Sequel, err error) {
	err = a.InLeague(ctx, g.League, func(o *Office) error {
		sequel.Replay = o.League.Year().Replay
		if f, err := o.League.Fixture(office.FixtureID(g.Game)); err == nil && !sequel.Replay && nextInSeries(f) != nil {
			sequel.Fixture, sequel.Number = nextInSeries(f).ID, nextInSeries(f).Number
		}
		return nil
	})
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return sequel, err
}

func nextInSeries(f *office.Fixture) *office.Fixture {
	for _, next := range f.Series.Fixtures {
		if f.Result != nil && next.Result == nil && !next.Cancelled {
			return next
		}
	}
	return nil
}

// PlayOn seats someone at the game that follows one played at the table. Unless the other manager has begun it, it
// begins as that one ended: the same teams in the same hands, and the same dice and cards.
func (o *Office) PlayOn(last *office.Fixture, by office.Person, overrule string) (Started, error) {
	next := nextInSeries(last)
	if next == nil {
		return Started{}, refuse("no game of that series is waiting to be played")
	}
	if next.Sitting() != nil {
		return o.TakeSeat(next, by)
	}
	at, err := o.TableOf(last, by)
	if errors.Is(err, ErrNotFound) {
		return Started{}, refuse("the last game was not played at a table here, so say how to play this one")
	} else if err != nil {
		return Started{}, err
	}
	n := NewLeagueGame{Fixture: next.ID, By: by, Mode: at.Mode, Overrule: overrule}
	for side, t := range next.Teams {
		switch was := last.Side(t); {
		case at.Hands[was]:
			n.Dugouts[side] = Myself
		case at.Computer[was]:
			n.Dugouts[side] = Computer
		default:
			n.Dugouts[side] = ItsManager
		}
	}
	return o.SitDown(n)
}
