// Package sim plays many games with the computer in every seat, and adds them up.
package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/league"
	"groundrules/internal/manager"
)

// maxGames is days of work, and far short of overflowing a total.
const maxGames = 2_000_000_000

// Options says what to play.
type Options struct {
	Rules *game.Rules
	Set   *card.Set
	// Exactly one of Games and Seasons is given. Games are the first so many of one season after another.
	Games, Seasons int
	Seed           uint64
	// Style is every club's manager's.
	Style manager.Style
	// Workers is how many seasons are played at once, which never changes the result. 0 is one for each processor.
	Workers int
	// Progress, if set, is told now and then how many games are done. Calls never overlap.
	Progress func(done, total int)
	// Watch, if set, is shown each finished game, which it must not keep. Calls never overlap, but come in no set order.
	Watch func(*game.Game)

	export func(season int, day *league.Gameday, g *game.Game) // see ExportTo
}

// Run plays the games. Rest and injuries carry from one game to the next, and every season starts afresh.
func Run(ctx context.Context, o Options) (*Result, error) {
	r, err := newRun(o)
	if err != nil {
		return nil, err
	}
	workers := make([]*worker, min(cmp.Or(o.Workers, runtime.GOMAXPROCS(0)), r.seasons()))
	var wg sync.WaitGroup
	for i := range workers {
		wg.Go(func() {
			workers[i] = newWorker(r)
			workers[i].work(ctx)
		})
	}
	wg.Wait()
	if r.failure != nil {
		return nil, r.failure
	}
	for _, w := range workers[1:] {
		workers[0].totals.merge(w.totals)
	}
	return r.result(workers[0].totals), nil
}

// run is what the workers share.
type run struct {
	Options
	schedule []league.Fixture
	order    []int // in which its games are played
	manager  *manager.Manager
	total    int

	mu       sync.Mutex
	begun    int // seasons
	done     int // games
	failure  error
	failedIn int
}

func newRun(o Options) (*run, error) {
	schedule, err := o.plan()
	if err != nil {
		return nil, err
	}
	return &run{
		Options: o, schedule: schedule, order: bySeries(schedule), manager: manager.New(o.Set).Playing(o.Style),
		total: o.Games + o.Seasons*len(schedule),
	}, nil
}

// Check says why Run would refuse to start, if it would.
func (o *Options) Check() error {
	_, err := o.plan()
	return err
}

// plan is a season's schedule, if the options make sense.
func (o *Options) plan() ([]league.Fixture, error) {
	if err := o.checkSense(); err != nil {
		return nil, err
	}
	schedule, err := league.Schedule(o.Set)
	if err != nil {
		return nil, err
	}
	if o.Games > maxGames || o.Seasons > maxGames/len(schedule) {
		return nil, fmt.Errorf("a simulation plays at most %d games, which is %d seasons", maxGames, maxGames/len(schedule))
	}
	return schedule, nil
}

func (o *Options) checkSense() error {
	switch book := o.Rules.Book; {
	case book.System != o.Set.System:
		return fmt.Errorf("the rulebook %s is played with %s cards, and these are %s cards", book.Ref, book.System, o.Set.System)
	case o.Games != 0 && o.Seasons != 0:
		return errors.New("give a number of games or a number of seasons, not both")
	case o.Games < 1 && o.Seasons < 1:
		return errors.New("the number of games or seasons must be at least 1")
	case o.Workers < 0:
		return errors.New("the number of workers cannot be negative")
	}
	return nil
}

func (r *run) seasons() int { return (r.total-1)/len(r.schedule) + 1 }

// nextSeason hands out the seasons in order, until they run out or one fails.
func (r *run) nextSeason() (season int, ok bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.begun++
	return r.begun - 1, r.begun <= r.seasons() && r.failure == nil
}

// fail keeps the earliest season's error. Those before it have all begun and will finish, so it is the same error
// however many workers there are.
func (r *run) fail(season int, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.failure == nil || season < r.failedIn {
		r.failure, r.failedIn = err, season
	}
}

func (r *run) show(g *game.Game) {
	if r.Watch == nil {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.Watch(g)
}

func (r *run) advance(games int) {
	if r.Progress == nil {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.done += games
	r.Progress(r.done, r.total)
}
