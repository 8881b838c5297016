package api

import (
	"context"
	"time"

	"groundrules/internal/table"
)

// read makes something of a game, under its lock.
func read[T any](ctx context.Context, s server, id string, of func(*table.Table) (T, error)) (made T, err error) {
	err = s.app.Look(ctx, id, func(t *table.Table) error {
		made, err = of(t)
		return err
	})
	return made, err
}

// hands refuses a wrong token, which would otherwise leave a bot waiting for a turn that never comes.
func (s server) hands(ctx context.Context, id string) (table.Hands, error) {
	token := callerOf(ctx).token
	who, err := s.app.Hands(ctx, id, token)
	if err == nil && token != "" && who == (table.Hands{}) {
		err = errNoSuchSeat
	}
	return who, err
}

func (s server) show(ctx context.Context, id string, who table.Hands) (Game, error) {
	return read(ctx, s, id, func(t *table.Table) (Game, error) { return gameOf(t, who), nil })
}

type watching struct {
	ID    string `path:"id"`
	After int    `query:"after" minimum:"0" doc:"A revision. The reply waits until the game is past it."`
	Wait  int    `query:"wait" minimum:"1" maximum:"25" default:"25" doc:"The most seconds to wait."`
}

func (s server) game(ctx context.Context, in *watching) (Game, error) {
	who, err := s.hands(ctx, in.ID)
	if err == nil && in.After > 0 {
		err = s.await(ctx, in)
	}
	if err != nil {
		return Game{}, err
	}
	return s.show(ctx, in.ID, who)
}

func (s server) await(ctx context.Context, in *watching) error {
	waiting, stop := context.WithTimeout(ctx, time.Duration(in.Wait)*time.Second)
	defer stop()
	revisions, err := s.app.Listen(waiting, in.ID)
	if err != nil {
		return err
	}
	revision, err := read(ctx, s, in.ID, func(t *table.Table) (int, error) { return t.Revision(), nil })
	for open := err == nil; open && revision <= in.After; {
		revision, open = <-revisions
	}
	return err
}

type acting struct {
	ID   string `path:"id"`
	Body table.Action
}

func (s server) act(ctx context.Context, in *acting) (Game, error) {
	who, err := s.hands(ctx, in.ID)
	if err == nil {
		err = s.app.Act(ctx, in.ID, callerOf(ctx).token, in.Body)
	}
	if err != nil {
		return Game{}, err
	}
	return s.show(ctx, in.ID, who)
}

// Hints are the choices that a seat has now.
type Hints struct {
	Sides   []table.Advice `json:"sides"`
	Pending bool           `json:"pending,omitempty" doc:"The figures are the major leagues', while those for these rules and cards are worked out. Ask again in a second."`
}

func (s server) hints(ctx context.Context, in *atGame) (Hints, error) {
	who, err := s.hands(ctx, in.ID)
	if err != nil {
		return Hints{}, err
	}
	return read(ctx, s, in.ID, func(t *table.Table) (Hints, error) {
		pending := t.Study().Pending
		return Hints{t.Hints(who), pending}, nil
	})
}
