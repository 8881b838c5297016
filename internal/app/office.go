package app

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"groundrules/internal/gm"
	"groundrules/internal/office"
	"groundrules/internal/store"
)

// ErrOvertaken is for a change that another program's got in ahead of. Trying again will do.
var ErrOvertaken = store.ErrOvertaken

// Office is a league during one turn at it. Nothing in it may be kept once the turn is over.
type Office struct {
	ID     string
	League *office.League // nil until it is read from the store
	// Desk is the computer. What it does is stored with everything else in the turn.
	Desk *gm.Desk
	// Now is when the turn began.
	Now time.Time

	app    *App
	mu     sync.Mutex
	ctx    context.Context // the turn's
	stored store.Edition
	shelf  *leagueShelf
	writes []store.Write
	// choreFault is why the computer last failed to do something for one of its teams.
	choreFault error
}

// offices are the leagues that are in memory.
type offices struct {
	mu       sync.Mutex
	byLeague map[string]*Office
	jobs     map[string]*job
}

func (a *App) office(id string) *Office {
	a.offices.mu.Lock()
	defer a.offices.mu.Unlock()
	if a.offices.byLeague[id] == nil {
		a.offices.byLeague[id] = &Office{ID: id, app: a}
	}
	return a.offices.byLeague[id]
}

// InLeague takes a turn at a league, to read it or to change it. Whatever has fallen due is done first. All that use
// adds is on the disk, as one transaction, before InLeague returns; if use fails, none of it is kept. Everyone else
// waits, so use must not wait on a network, or take a turn of its own.
func (a *App) InLeague(ctx context.Context, id string, use func(*Office) error) error {
	begun := false
	change := func(o *Office) error {
		begun = true
		err := use(o)
		if err == nil && len(o.League.Ledger) > o.stored.Length {
			err = o.catchUp()
		}
		return err
	}
	err := a.turn(ctx, id, (*Office).catchUp, change)
	// A program that got in first sees to what is due. On a full disk that must wait, but the league can still be read.
	if !begun && (errors.Is(err, ErrOvertaken) || errors.Is(err, ErrFull)) {
		err = a.turn(ctx, id, change)
	}
	return err
}

// mostTries is how often a change is tried while another program keeps getting in ahead of it.
const mostTries = 20

// insist is InLeague for a use that can be done again, as it is if another program's change overtakes it.
func (a *App) insist(ctx context.Context, id string, use func(*Office) error) error {
	err := a.InLeague(ctx, id, use)
	for try := 1; try < mostTries && errors.Is(err, ErrOvertaken); try++ {
		err = a.InLeague(ctx, id, use)
	}
	return err
}

// turn makes each change in a transaction of its own.
func (a *App) turn(ctx context.Context, id string, changes ...func(*Office) error) error {
	if _, err := a.store.Edition(ctx, id); err != nil {
		return err
	}
	o := a.office(id)
	o.mu.Lock()
	defer o.mu.Unlock()
	o.ctx, o.Now = context.WithoutCancel(ctx), a.now()
	err := o.refresh()
	for i := 0; err == nil && i < len(changes); i++ {
		err = o.transact(changes[i])
	}
	return err
}

// Enter does one act in a league, and gives the entries that came of it.
func (a *App) Enter(ctx context.Context, id string, e office.Entry) (entries []office.Entry, err error) {
	err = a.InLeague(ctx, id, func(o *Office) error {
		made, err := o.Enter(e)
		for _, e := range made {
			entries = append(entries, *e)
		}
		return err
	})
	return entries, err
}

// Enter does an act. The entry needs By and Act, and may have Why and Overrule.
func (o *Office) Enter(e office.Entry) ([]*office.Entry, error) {
	e.At = o.Now
	return o.League.Do(e, o.Desk.Dice)
}

// Snags are why the office or the computer can't do something that it should.
func (o *Office) Snags() []error {
	if o.choreFault == nil {
		return o.League.Snags
	}
	return append(slices.Clone(o.League.Snags), o.choreFault)
}

// also adds a write to the turn's transaction.
func (o *Office) also(w store.Write) { o.writes = append(o.writes, w) }

// choreTime bounds a turn's chores, so that a long run of the computer's picks keeps nobody waiting.
const choreTime = 250 * time.Millisecond

func (o *Office) catchUp() error {
	o.League.Tick(o.Now, o.Desk.Dice)
	for began, busy := time.Now(), true; busy && time.Since(began) < choreTime; {
		busy, o.choreFault = o.Desk.DoChore()
	}
	return nil
}

// transact keeps the league in memory only while it is known to match the disk: not after a failed save, or a panic.
func (o *Office) transact(change func(*Office) error) error {
	sound := false
	defer func() {
		o.writes = nil
		o.shelf.forgetNew()
		if !sound {
			o.League = nil
		}
	}()
	if err := change(o); err != nil {
		sound = len(o.League.Ledger) == o.stored.Length
		return err
	}
	err := o.save()
	sound = err == nil
	return err
}
