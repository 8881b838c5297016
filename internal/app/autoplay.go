package app

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"groundrules/internal/dice"
	"groundrules/internal/gm"
	"groundrules/internal/office"
)

// stint is how long the computer plays before it saves, and lets others have a turn.
const stint = 80 * time.Millisecond

// Autoplay is an order for the computer to run every team, and the calendar.
type Autoplay struct {
	By      office.Person
	Reached func(*office.League) bool
	// Step, if given, is what the computer does again and again, in place of whatever comes next.
	Step func(*gm.Desk) error
	// Dice, if given, are used in place of the league's own, so that a run can be repeated.
	Dice dice.Source
	// Progress, if given, is told how the league stands after each save.
	Progress func(LeagueInfo)
}

// PlayLeague carries the order out. What has been played stays played, however it ends.
func (a *App) PlayLeague(ctx context.Context, id string, order Autoplay) error {
	var stamp string
	for done := false; !done; {
		if err := ctx.Err(); err != nil {
			return err
		}
		var stuck error
		var info LeagueInfo
		// No chores are done between stints, or the run would depend on where they end.
		err := a.turn(ctx, id, func(o *Office) error {
			if err := o.presides(order.By); err != nil {
				return err
			}
			if stamp = cmp.Or(stamp, o.stored.Stamp); stamp != o.stored.Stamp {
				return refuse("the computer has stopped, since the league was restored or replaced")
			}
			done, stuck = o.playStint(order)
			info = o.info()
			return nil
		})
		switch {
		case errors.Is(err, ErrOvertaken):
			done = false
		case err != nil:
			return err
		case stuck != nil:
			return refuse("the computer can go no further: %v", stuck)
		case order.Progress != nil:
			order.Progress(info)
		}
	}
	return nil
}

func (o *Office) playStint(order Autoplay) (done bool, err error) {
	if order.Dice != nil {
		defer func(own dice.Source) { o.Desk.Dice = own }(o.Desk.Dice)
		o.Desk.Dice = order.Dice
	}
	if order.Step == nil {
		order.Step = (*gm.Desk).Step
	}
	for began := time.Now(); !order.Reached(o.League); {
		if time.Since(began) > stint {
			return false, nil
		}
		if err := order.Step(o.Desk); err != nil {
			return false, err
		}
	}
	return true, nil
}

// Job is how the computer's last run in the background stands.
type Job struct {
	Goal    string // in words
	Running bool
	League  LeagueInfo
	Fault   error // why it stopped short, unless it was told to
}

// job's Job is guarded by the offices' lock.
type job struct {
	Job
	stop  context.CancelFunc
	ended chan struct{}
}

// StartPlaying is PlayLeague in the background. A league has one such job at a time.
func (a *App) StartPlaying(ctx context.Context, id, goal string, order Autoplay) error {
	j := &job{Job: Job{Goal: goal, Running: true}, ended: make(chan struct{})}
	err := a.InLeague(ctx, id, func(o *Office) error {
		j.League = o.info()
		return o.presides(order.By)
	})
	if err != nil {
		return err
	}
	all := &a.offices
	all.mu.Lock()
	defer all.mu.Unlock()
	if last := all.jobs[id]; last != nil && last.Running {
		return refuse("the computer is already playing, as far as %s", last.Goal)
	}
	ctx, j.stop = context.WithCancel(context.WithoutCancel(ctx))
	all.jobs[id] = j
	order.Progress = func(info LeagueInfo) {
		all.mu.Lock()
		defer all.mu.Unlock()
		j.League = info
	}
	go func() {
		defer close(j.ended)
		err := safely(func() error { return a.PlayLeague(ctx, id, order) })
		all.mu.Lock()
		if j.Running = false; ctx.Err() == nil {
			j.Fault = err
		}
		all.mu.Unlock()
		j.stop()
		a.audience.tell(leagueTopic(id), 0)
	}()
	return nil
}

// Playing says how a league's last job stands. It may be called during a turn.
func (a *App) Playing(id string) Job {
	a.offices.mu.Lock()
	defer a.offices.mu.Unlock()
	if j := a.offices.jobs[id]; j != nil {
		return j.Job
	}
	return Job{}
}

// StopPlaying ends a league's job, if it has one, and waits for its last save.
func (a *App) StopPlaying(ctx context.Context, id string, by office.Person) error {
	err := a.presides(ctx, id, by)
	if err == nil {
		a.offices.stopJob(id)
	}
	return err
}

func (all *offices) stopJob(id string) {
	all.mu.Lock()
	j := all.jobs[id]
	delete(all.jobs, id)
	all.mu.Unlock()
	if j != nil {
		j.stop()
		<-j.ended
	}
}

func (all *offices) stopJobs() {
	all.mu.Lock()
	ids := slices.Collect(maps.Keys(all.jobs))
	all.mu.Unlock()
	for _, id := range ids {
		all.stopJob(id)
	}
}
