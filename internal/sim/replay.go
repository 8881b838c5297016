package sim

import (
	"context"

	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/league"
	"groundrules/internal/manager"
)

// Replay plays a schedule again and again, for a caller that keeps each season apart. It is for one goroutine at a time.
type Replay struct {
	w *worker
}

// NewReplay readies one. Every season opens with the same men hurt.
func NewReplay(r *game.Rules, set *card.Set, schedule []league.Fixture, hurt []league.Absence, seed uint64) *Replay {
	w := newWorker(&run{
		Options: Options{Rules: r, Set: set, Seed: seed}, schedule: schedule, order: bySeries(schedule), manager: manager.New(set),
	})
	w.season.OpenWithout(hurt)
	return &Replay{w}
}

// Season plays the season of a number, which with the seed settles its dice. It shows each game to watch as it ends.
func (r *Replay) Season(ctx context.Context, number int, watch func(*league.Gameday, *game.Game)) (*Result, error) {
	w := r.w
	w.totals, w.run.total = newTotals(w.run.Set), (number+1)*len(w.run.schedule)
	w.run.export = func(_ int, day *league.Gameday, g *game.Game) { watch(day, g) }
	if err := w.playSeason(ctx, number); err != nil {
		return nil, err
	}
	result := w.run.result(w.totals)
	result.Games = len(w.run.schedule)
	return result, nil
}

// Team is a club's whole roster as it stood for the game being watched.
func (r *Replay) Team(club int) *game.Team { return r.w.season.Team(club, r.w.day.Day) }
