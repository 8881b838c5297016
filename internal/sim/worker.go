package sim

import (
	"context"
	"fmt"

	"groundrules/internal/baseball"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/league"
)

// stride is how many games a worker plays between reporting progress and looking to see whether it should stop.
const stride = 250

// worker plays whole seasons, in buffers of its own that it uses for every game.
type worker struct {
	run     *run
	season  *league.Season
	totals  *totals
	dice    dice.Seeded
	door    game.Autopilot
	day     league.Gameday
	game    game.Game
	summary league.Summary
}

func newWorker(r *run) *worker {
	w := &worker{run: r, season: league.NewSeason(r.Rules, r.Set, r.schedule), totals: newTotals(r.Set)}
	w.door = game.Autopilot{Dice: &w.dice, Managers: [2]game.Manager{r.manager, r.manager}}
	return w
}

func (w *worker) work(ctx context.Context) {
	for season, ok := w.run.nextSeason(); ok; season, ok = w.run.nextSeason() {
		if err := w.playSeason(ctx, season); err != nil {
			w.run.fail(season, err)
		}
	}
}

func (w *worker) playSeason(ctx context.Context, season int) error {
	w.season.Restart()
	games, played := min(len(w.run.schedule), w.run.total-season*len(w.run.schedule)), 0
	for _, number := range w.run.order {
		if number >= games {
			continue
		}
		if played%stride == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if err := w.play(season, number); err != nil {
			return fmt.Errorf("season %d, game %d, %s at %s: %w", season+1, number+1,
				w.day.Setup.Teams[baseball.Away].Name, w.day.Setup.Teams[baseball.Home].Name, err)
		}
		if played++; played%stride == 0 || played == games {
			w.run.advance((played-1)%stride + 1)
		}
	}
	w.totals.addRecords(w.season.Records())
	return nil
}

// play plays one game, with dice that depend on nothing but the seed and which game it is.
func (w *worker) play(season, number int) error {
	w.season.Prepare(&w.day, w.run.schedule[number], w.run.manager)
	w.dice.Seed(w.run.Seed, uint64(season)<<32|uint64(number))
	if err := w.game.Start(&w.day.Setup, &w.door); err != nil {
		return err
	}
	if err := w.game.Play(); err != nil {
		return err
	}
	w.run.show(&w.game)
	if w.run.export != nil {
		w.run.export(season, &w.day, &w.game)
	}
	w.summary.Read(&w.day, &w.game)
	w.season.Apply(&w.summary)
	w.totals.addGame(&w.summary)
	return nil
}
