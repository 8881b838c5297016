package app

import (
	"context"

	"golang.org/x/time/rate"

	"groundrules/internal/baseball"
	"groundrules/internal/store"
	"groundrules/internal/table"
)

// Look shows a game under its lock. look must not act on the table, keep it, or wait on a network.
func (a *App) Look(ctx context.Context, id string, look func(*table.Table) error) error {
	return a.inRoom(ctx, id, func(r *room) error { return look(r.table) })
}

// Act does something at a game. It is on the disk before Act returns, and before any listener is told.
func (a *App) Act(ctx context.Context, id, token string, action table.Action) error {
	seat, err := a.seat(ctx, id, token)
	if err != nil {
		return err
	}
	return a.inRoom(ctx, id, func(r *room) error {
		if action.Do == table.Chat && !r.talkOf(seat.Hands).AllowN(a.now(), 1) {
			return busy("chat takes %d lines, and then one every %s", remarksAtOnce, remarkEvery)
		}
		// The table goes back in the room only while it is known to match the disk: not after a failed save, or a panic.
		t, act := r.table, a.actAndSave
		r.table = nil
		if g := t.Plan().League; g != nil && g.Series != "" {
			act = a.actInSeries
		} else if g != nil {
			act = a.actInLeague
		}
		acted, err := act(ctx, id, t, seat, action)
		if err == nil || !acted {
			r.table = t
		}
		if err == nil {
			a.audience.tell(id, t.Revision())
		}
		return err
	})
}

// actAndSave reports whether the table took the action, even if it could not be saved.
func (a *App) actAndSave(ctx context.Context, id string, t *table.Table, seat store.Seat, action table.Action) (acted bool, err error) {
	change, err := t.Act(seat.Hands, action)
	if err != nil {
		return false, err
	}
	return true, a.store.Save(ctx, id, seat.Era, change, a.summary(t))
}

func (r *room) talkOf(who table.Hands) *rate.Limiter {
	if r.talk[who] == nil {
		r.talk[who] = rate.NewLimiter(rate.Every(remarkEvery), remarksAtOnce)
	}
	return r.talk[who]
}

// GameInfo is a game's line in a list.
type GameInfo = store.Summary

// Games lists some games, the latest played first. With nil for ids it lists everybody's, which is for the host alone.
func (a *App) Games(ctx context.Context, ids []string) ([]GameInfo, error) {
	return a.store.Summaries(ctx, ids, mostGamesListed)
}

func (a *App) summary(t *table.Table) GameInfo {
	state := t.View().State()
	info := GameInfo{Updated: a.now(), Inning: int(state.Inning), Batting: state.Batting, Over: t.Over(), Rules: t.Box().Rules.Book.Name}
	for side := baseball.Away; side <= baseball.Home; side++ {
		info.Teams[side], info.Score[side] = t.Plan().Teams[side].Name, int(state.Score[side])
	}
	return info
}
