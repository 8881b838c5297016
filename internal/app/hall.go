package app

import (
	"context"
	"maps"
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
	r, err := a.hall.enter(id, a.now())
	if err != nil {
		return err
	}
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

func (h *hall) enter(id string, now time.Time) (*room, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if now.Sub(h.swept) > time.Minute {
		h.sweep(now)
	}
	r := h.rooms[id]
	if r == nil {
		if len(h.rooms) == mostOpenTables && !h.makeRoom() {
			return nil, busy("%d games may be in use at once", mostOpenTables)
		}
		r = &room{talk: map[table.Hands]*rate.Limiter{}}
		h.rooms[id] = r
	}
	r.visitors, r.used = r.visitors+1, now
	return r, nil
}

// leave is called with the room still locked. One without a table, as for an ID that is no game's, is not kept.
func (h *hall) leave(id string, r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r.visitors--; r.visitors == 0 && r.table == nil {
		delete(h.rooms, id)
	}
}

// sweep drops the idle rooms.
func (h *hall) sweep(now time.Time) {
	h.swept = now
	maps.DeleteFunc(h.rooms, func(_ string, r *room) bool { return r.visitors == 0 && now.Sub(r.used) > idleAfter })
}

// makeRoom drops the room that has been empty longest, and reports whether there was one.
func (h *hall) makeRoom() bool {
	var oldest string
	for id, r := range h.rooms {
		if r.visitors == 0 && (oldest == "" || r.used.Before(h.rooms[oldest].used)) {
			oldest = id
		}
	}
	if oldest != "" {
		delete(h.rooms, oldest)
	}
	return oldest != ""
}
