package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"groundrules/internal/card"
	"groundrules/internal/manager"
	"groundrules/internal/series"
	"groundrules/internal/store"
	"groundrules/internal/table"
)

// Standing is how a series stands. It is added up from the games each time, so an undo or a ruling can't leave it wrong.
type Standing struct {
	*series.Series
	// Games are those that have begun. Only the last can be unfinished.
	Games []GameInfo
	// Matchup has the two teams as its clubs.
	Matchup *card.Set

	cards    store.Snapshot
	revision int // of the last game
}

// Live reports whether a game is under way.
func (st *Standing) Live() bool { return len(st.Games) > len(st.Starters) }

// Standing is nil until both friends have a team.
func (s *Series) Standing(ctx context.Context) (st *Standing, err error) {
	if s.Friends[0].Team == "" || s.Friends[1].Team == "" {
		return nil, nil
	}
	st = new(Standing)
	if st.cards, err = s.matchup(); err != nil {
		return nil, err
	}
	d, err := s.app.deck(ctx, st.cards)
	if err != nil {
		return nil, err
	}
	st.Matchup, st.Series = d.set, series.New(s.Terms, s.rules, d.set)
	for err == nil && !st.Over() && !st.Live() {
		id := seriesGame(s.ID, len(st.Games))
		err = s.app.Look(ctx, id, func(t *table.Table) error { return st.add(id, t, s.app.summary(t)) })
	}
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return st, err
}

func (st *Standing) add(id string, t *table.Table, info GameInfo) error {
	info.ID = id
	st.Games, st.revision = append(st.Games, info), t.Revision()
	if !t.Over() {
		return nil
	}
	g, err := t.Ruled()
	if err == nil {
		st.Add(g)
	}
	return err
}

func (s *Series) matchup() (_ store.Snapshot, err error) {
	var teams [2]*card.Set
	for i, f := range s.Friends {
		if teams[i], err = card.Read(strings.NewReader(f.Cards), f.Team); err != nil {
			return store.Snapshot{}, err
		}
	}
	set, err := series.Matchup(teams, s.DH)
	if err != nil {
		return store.Snapshot{}, err
	}
	return freezeCards(set)
}

// SitDown gives the visitor his seat at a game, counted from 0, and starts that game if it is the next.
func (s *Series) SitDown(ctx context.Context, n int) (Started, error) {
	if s.Me < 0 {
		return Started{}, ErrNotInSeries
	}
	id := seriesGame(s.ID, n)
	seat := store.Seat{Secret: derive("seat", id, string(s.key)), Taken: true}
	err := s.change(ctx, func() error {
		st, err := s.Standing(ctx)
		switch {
		case err != nil:
		case st == nil:
			err = refuse("both of you need a team first")
		case n == len(st.Games) && !st.Over() && !st.Live():
			err = s.startGame(ctx, id, st)
		case n < 0 || n >= len(st.Games):
			err = refuse("that game is not the next")
		}
		if err != nil {
			return err
		}
		if held, err := s.app.seat(ctx, id, seat.Secret); err != nil || held.Taken {
			return err
		}
		for side, team := range s.Fixture(n).Clubs {
			seat.Hands[side] = team == s.Me
		}
		return s.app.store.AddSeat(ctx, id, seat)
	})
	return Started{id, seat.Secret}, err
}

func (s *Series) startGame(ctx context.Context, id string, st *Standing) error {
	d, err := s.app.deck(ctx, st.cards)
	if err != nil {
		return err
	}
	box, day, n := table.Box{Rules: s.rules, Cards: d.set, Computer: d.computer}, st.Next(), len(st.Games)
	var players [2][]string
	for side, team := range day.Setup.Teams {
		for _, e := range team.Roster {
			players[side] = append(players[side], e.Card.ID)
		}
	}
	plan, err := box.Freeze(&day.Setup, players, [2]*manager.Plan{})
	if err != nil {
		return err
	}
	plan.League.Series, plan.League.Game, plan.League.Name = s.ID, n+1, fmt.Sprintf("The series, game %d", n+1)
	t, change, err := table.New(box, plan, [2]bool{}, table.Mode{})
	if err != nil {
		return refuse("%v", err)
	}
	add := func() error {
		return s.app.store.AddGame(ctx, store.Game{ID: id, Rules: s.frozen, Cards: st.cards, Plan: t.Plan(), Change: change}, s.app.summary(t), nil)
	}
	if n == 0 {
		return add()
	}
	// Under the last game's lock, so that its end can't be undone meanwhile.
	return s.app.Look(ctx, st.Games[n-1].ID, func(last *table.Table) error {
		if last.Revision() != st.revision {
			return table.ErrStale
		}
		return add()
	})
}

// actInSeries does something at a series' table, whose end stands once the next game has begun.
func (a *App) actInSeries(ctx context.Context, id string, t *table.Table, seat store.Seat, action table.Action) (acted bool, err error) {
	if undoes(t, action) && t.Over() {
		g := t.Plan().League
		if begun, err := a.begun(ctx, g.Series, g.Game); begun || err != nil {
			return false, cmp.Or(err, refuse("the next game has begun, so this one's end stands"))
		}
	}
	return a.actAndSave(ctx, id, t, seat, action)
}
