// Package app is what people can do with a server, whichever front they come by: keep rulebooks and card sets, sign in
// as the host, start, join, play and watch games, and run leagues. A *game.Refusal from any of it is a sentence for the user.
package app

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"groundrules/internal/game"
	"groundrules/internal/store"
)

var (
	// ErrNotFound is for a game, a league, a rulebook or a card set that is not there.
	ErrNotFound = store.ErrNotFound
	// ErrBusy is wrapped by an error that states the limit reached.
	ErrBusy = errors.New("too much at once")
	// ErrHostOnly is for an Online game that is not started ByHost.
	ErrHostOnly = errors.New("only the host can start a game between two people online")
)

// App is safe for concurrent use.
type App struct {
	store *store.Store
	now   func() time.Time

	shelf       shelf
	rules       *shared[*game.Rules]
	decks       *shared[deck]
	hall        hall
	audience    audience
	guestStarts *rate.Limiter

	offices offices
	doorman doorman
	lab     *laboratory

	seriesTurn sync.Mutex
}

// Open opens a database, or creates it.
func Open(ctx context.Context, dbPath string, now func() time.Time) (*App, error) {
	s, err := store.Open(ctx, dbPath)
	if err != nil {
		return nil, err
	}
	return newApp(s, now), nil
}

func newApp(s *store.Store, now func() time.Time) *App {
	return &App{
		store: s, now: now,
		rules:       newShared[*game.Rules](mostSharedRules),
		decks:       newShared[deck](mostSharedDecks),
		hall:        hall{rooms: map[string]*room{}},
		audience:    audience{listeners: map[string][]chan int{}},
		guestStarts: rate.NewLimiter(rate.Every(guestStartEvery), guestStartsAtOnce),
		offices:     offices{byLeague: map[string]*Office{}, jobs: map[string]*job{}},
		lab:         newLaboratory(),
		doorman:     doorman{tries: map[string]*rate.Limiter{}, hashing: make(chan struct{}, hashesAtOnce), cost: passwordCost},
	}
}

// Close stops the computer's play in any league and in the lab, and closes the database. Everything has already been saved.
func (a *App) Close() error {
	a.offices.stopJobs()
	a.lab.close()
	return a.store.Close()
}

func refuse(format string, args ...any) error {
	return &game.Refusal{Reason: fmt.Sprintf(format, args...)}
}

func busy(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrBusy, fmt.Sprintf(format, args...))
}

// safely keeps a fault in one league's background work from ending the server.
func safely(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a fault in Groundrules: %v", cause)
		}
	}()
	return work()
}
