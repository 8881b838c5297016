package app

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"groundrules/internal/store"
	"groundrules/internal/table"
)

// hall holds the games that are in use, each in a room with its own lock.
type hall struct {
	mu    sync.Mutex
	rooms map[string]*room
	swept time.Time
}

type room struct {
	// The hall's lock guards these. A room with visitors is never dropped, so a game never has two.
	visitors int
	used     time.Time

	mu    sync.Mutex
	table *table.Table // nil until it is read from the store
	era   store.Era    // the table's
	talk  map[table.Hands]*rate.Limiter
}

// inRoom runs use with a game's room locked and its table open.
func (a *App) inRoom(ctx context.Context, id string, use func(*room) error) error {
	r := a.hall.enter(id, a.now())
	r.mu.Lock()
	defer func() {
		a.hall.leave(id, r)
		r.mu.Unlock()
	}()
	era, err := a.store.Era(ctx)
	if err != nil {
		return err
	}
	if r.table == nil || r.era != era {
		if r.table, err = a.openTable(ctx, id); err != nil {
			return err
		}
		r.era = era
	}
	return use(r)
}

func (a *App) openTable(ctx context.Context, id string) (*table.Table, error) {
	record, err := a.store.Game(ctx, id)
	if err != nil {
		return nil, err
	}
	box, err := a.box(ctx, record)
	if err != nil {
		return nil, err
	}
	return table.Open(box, record.Plan, record.Head, record.Entries)
}

// box is what a stored game is played with.
func (a *App) box(ctx context.Context, record store.Game) (table.Box, error) {
	rules, err := a.thaw(ctx, record.Rules.Hash)
	if err != nil {
		return table.Box{}, err
	}
	d, err := a.deck(ctx, record.Cards)
	return table.Box{Rules: rules, Cards: d.set, Computer: d.computer}, err
}

func (h *hall) enter(id string, now time.Time) *room {
	h.mu.Lock()
	defer h.mu.Unlock()
	r := h.rooms[id]
	if r == nil {
		r = &room{talk: map[table.Hands]*rate.Limiter{}}
		h.rooms[id] = r
	}
	r.visitors, r.used = r.visitors+1, now
	if len(h.rooms) > mostOpenTables || now.Sub(h.swept) > time.Minute {
		h.sweep(now)
	}
	return r
}

// leave is called with the room still locked. One without a table, as for an ID that is no game's, is not kept.
func (h *hall) leave(id string, r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r.visitors--; r.visitors == 0 && r.table == nil {
		delete(h.rooms, id)
	}
}

// sweep drops the idle rooms and, if there are still too many, the one that has been empty longest.
func (h *hall) sweep(now time.Time) {
	h.swept = now
	var oldest string
	for id, r := range h.rooms {
		switch {
		case r.visitors > 0:
		case now.Sub(r.used) > idleAfter:
			delete(h.rooms, id)
		case oldest == "" || r.used.Before(h.rooms[oldest].used):
			oldest = id
		}
	}
	if len(h.rooms) > mostOpenTables {
		delete(h.rooms, oldest)
	}
}
