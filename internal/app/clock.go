package app

import (
	"context"
	"errors"
	"log/slog"
	"time"
)

// KeepTime does what falls due in every league, such as a pick whose clock runs out, until ctx ends.
func (a *App) KeepTime(ctx context.Context) {
	clock := time.NewTicker(time.Second)
	defer clock.Stop()
	broken := map[LeagueInfo]bool{} // and not worth reading again until it changes
	for {
		select {
		case <-ctx.Done():
			return
		case <-clock.C:
		}
		leagues, _ := a.Leagues(ctx) // the next second may do better
		for _, l := range leagues {
			l.Updated = l.Updated.UTC()
			if broken[l] {
				continue
			}
			err := safely(func() error { return a.InLeague(ctx, l.ID, func(*Office) error { return nil }) })
			if err != nil && ctx.Err() == nil && !errors.Is(err, ErrOvertaken) && !errors.Is(err, ErrNotFound) && !errors.Is(err, ErrFull) {
				broken[l] = true
				slog.Error("a league's clock has stopped", "league", l.ID, "cause", err)
			}
		}
	}
}
