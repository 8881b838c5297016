package app

import (
	"context"
	"slices"
	"sync"
)

// Listen gives a game's revision after each change from now on. A slow listener gets only the latest, and holds nobody
// up. The channel is closed when ctx ends. To miss nothing, listen first and then look.
func (a *App) Listen(ctx context.Context, id string) (<-chan int, error) {
	if _, err := a.Hands(ctx, id, ""); err != nil {
		return nil, err
	}
	return a.audience.admit(ctx, id, mostListenersToAGame, "game")
}

// ListenToLeague is Listen for a league, whose revision is the length of its ledger.
func (a *App) ListenToLeague(ctx context.Context, id string) (<-chan int, error) {
	if _, err := a.store.Edition(ctx, id); err != nil {
		return nil, err
	}
	return a.audience.admit(ctx, leagueTopic(id), mostListenersToALeague, "league")
}

// leagueTopic can't be taken for a game's ID.
func leagueTopic(id string) string { return "league/" + id }

// audience is everybody who is listening, by game or league.
type audience struct {
	mu        sync.Mutex
	listeners map[string][]chan int
	count     int
}

func (au *audience) admit(ctx context.Context, id string, most int, what string) (<-chan int, error) {
	au.mu.Lock()
	defer au.mu.Unlock()
	switch {
	case len(au.listeners[id]) >= most:
		return nil, busy("%d people may follow one %s", most, what)
	case au.count >= mostListeners:
		return nil, busy("%d people may follow this server's games", mostListeners)
	}
	revisions := make(chan int, 1)
	au.listeners[id] = append(au.listeners[id], revisions)
	au.count++
	context.AfterFunc(ctx, func() { au.dismiss(id, revisions) })
	return revisions, nil
}

func (au *audience) dismiss(id string, revisions chan int) {
	au.mu.Lock()
	defer au.mu.Unlock()
	au.listeners[id] = slices.DeleteFunc(au.listeners[id], func(c chan int) bool { return c == revisions })
	if len(au.listeners[id]) == 0 {
		delete(au.listeners, id)
	}
	au.count--
	close(revisions)
}

func (au *audience) tell(id string, revision int) {
	au.mu.Lock()
	defer au.mu.Unlock()
	for _, revisions := range au.listeners[id] {
		select {
		case <-revisions: // unread, and now out of date
		default:
		}
		revisions <- revision
	}
}
