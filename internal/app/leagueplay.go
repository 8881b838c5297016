package app

import (
	"context"
	"errors"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/office"
	"groundrules/internal/store"
	"groundrules/internal/table"
)

// actInLeague does something at a league's table. A finished game's result is entered in the same transaction as the
// action that finished it, so that no crash can keep one without the other.
func (a *App) actInLeague(ctx context.Context, id string, t *table.Table, seat store.Seat, action table.Action) (acted bool, err error) {
	g := t.Plan().League
	err = a.InLeague(ctx, g.League, func(o *Office) error {
		f, err := o.League.Fixture(office.FixtureID(g.Game))
		if err != nil || tableID(f) != id || f.Year != o.League.Year() {
			return errClosed
		}
		if err := o.checkSeat(f, t, seat, action); err != nil {
			return err
		}
		known := len(t.Told())
		change, err := t.Act(seat.Hands, action)
		if acted = err == nil; !acted {
			return err
		}
		rated := g.OwnCards && len(t.Told()) > known
		ended := t.Over() && slices.ContainsFunc(change.Entries, func(e table.Entry) bool { return e.Step != nil || e.Ruling != nil })
		if !rated && !ended {
			return a.store.Save(ctx, id, seat.Era, change, a.summary(t))
		}
		if o.also(store.Saving(id, seat.Era, change, a.summary(t))); rated {
			err = o.enterTold(g, t.Told()[known:])
		}
		if ended && err == nil {
			err = o.enterResult(f, id, t)
		}
		return err
	})
	if errors.Is(err, ErrNotFound) {
		err = errClosed
	}
	return acted, err
}

var errClosed = refuse("the league has closed this table: its game was abandoned, voided or corrected, or its year is over")

func (o *Office) checkSeat(f *office.Fixture, t *table.Table, seat store.Seat, action table.Action) error {
	if seat.Hands == (table.Hands{}) { // the public only reads a league, so it has no chat here
		return table.ErrNotYours
	}
	person := office.Person{ID: seat.Person}
	hands := o.handsOf(person, f, t.Plan().League, [2]bool{})
	for side, team := range f.Teams {
		if seat.Hands[side] && !hands[side] {
			return refuse("you no longer manage %s", team)
		}
		if handsOver(seat.Hands, action, baseball.Side(side)) && !MayLeaveToComputer(o.League, person, team, f) {
			return refuse("only their own manager can hand %s to the computer, unless he has left it a plan", team)
		}
	}
	if undoes(t, action) && t.Over() && slices.ContainsFunc(f.Teams[:], func(team *office.Team) bool { return playedSince(team, f) }) {
		return refuse("another game has begun since this one, so its end stands unless the commissioner voids or corrects it")
	}
	return nil
}

// handsOver reports whether an action leaves a side to the computer. With none named, it leaves all that are held.
func handsOver(held table.Hands, action table.Action, side baseball.Side) bool {
	return action.Do == table.HandOver && held[side] && (action.Side == "" || action.Side == side.String())
}

// undoes reports whether an action is an undo, or agrees to one.
func undoes(t *table.Table, action table.Action) bool {
	if request := t.Request(); action.Do == table.Agree && request != nil {
		action = request.Action
	}
	return action.Do == table.Undo
}

// playedSince reports whether a team has begun a game since another's result was entered.
func playedSince(t *office.Team, f *office.Fixture) bool {
	return t.Live() != nil || slices.ContainsFunc(t.Fixtures, func(other *office.Fixture) bool {
		return other.Result != nil && f.Result != nil && other.Result.Entry.No > f.Result.Entry.No
	})
}

// enterResult reports a finished game, or corrects what was reported before. What has been played is not refused:
// any rule that it broke is noted with it.
func (o *Office) enterResult(f *office.Fixture, id string, t *table.Table) error {
	g, err := t.Ruled()
	if err != nil {
		return err
	}
	day := &office.Gameday{Fixture: f}
	for side, team := range t.Plan().League.Teams {
		for _, e := range team.Roster {
			p, err := o.League.Player(office.PlayerID(e.Player))
			if err != nil {
				return err
			}
			day.Players[side] = append(day.Players[side], p)
		}
	}
	report := day.Report(g, office.AtTable)
	report.Result.Table, report.Result.StandIns = id, o.League.OwnCards && t.ReadsOurCards()
	entry := office.Entry{By: office.Secretary, Overrule: true, Why: "It was played at the table.", Act: report}
	if f.Result != nil {
		entry.Why, entry.Act = "It was changed at the table, by a scorer's ruling or an undo.", &office.Correct{Fixture: f.ID, Result: report.Result, Plays: report.Plays}
	}
	_, err = o.Enter(entry)
	return err
}
