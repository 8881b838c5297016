package app

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/game"
	"groundrules/internal/series"
	"groundrules/internal/store"
)

// Key is the secret that a friend's series, cards and teams go by. He needs no account.
type Key string

// NewKey is for someone who has none.
func NewKey() Key { return Key(rand.Text()) }

func (k Key) owner() string { return derive("owner", string(k)) }

// ErrNotInSeries is for anyone but its two friends.
var ErrNotInSeries = errors.New("only the two who are playing this series can do that")

// SeriesInfo is a series' line in a list.
type SeriesInfo = store.Series

// Series is one as somebody sees it, at one moment.
type Series struct {
	SeriesInfo
	// Me is the visitor's place among the Friends, or -1 if he is only watching.
	Me int

	app    *App
	key    Key
	frozen store.Snapshot
	rules  *game.Rules
}

// SeriesOf lists a friend's series, the latest first.
func (a *App) SeriesOf(ctx context.Context, key Key) ([]SeriesInfo, error) {
	return a.store.SeriesOf(ctx, key.owner())
}

// StartSeries is for the host alone. It freezes the rules, and gives the series' ID.
func (a *App) StartSeries(ctx context.Context, key Key, rulebook string, terms series.Terms) (id string, err error) {
	if err := terms.Check(); err != nil {
		return "", refuse("%v", err)
	}
	r, err := a.Rules(ctx, rulebook)
	if err != nil {
		return "", refuseMissing(err, "rulebook", rulebook)
	}
	record := store.Series{ID: strings.ToLower(rand.Text()), Version: store.SeriesVersion, Terms: terms, Rulebook: r.Book.Name, System: r.Book.System}
	record.Friends[0].Owner = key.owner()
	return record.ID, a.store.AddSeries(ctx, record, freezeRules(r.Book.Sources).Body, a.now())
}

// Series finds one for anybody who has its ID.
func (a *App) Series(ctx context.Context, id string, key Key) (*Series, error) {
	record, rules, err := a.store.Series(ctx, id)
	if err != nil {
		return nil, err
	}
	if record.Version > store.SeriesVersion {
		return nil, refuse("this series was saved by a newer Groundrules (format %d; this one reads up to %d)", record.Version, store.SeriesVersion)
	}
	s := &Series{SeriesInfo: record, app: a, key: key, frozen: store.Freeze(rules)}
	s.Me = slices.IndexFunc(record.Friends[:], func(f store.Friend) bool { return f.Owner == key.owner() })
	s.rules, err = a.rules.get(s.frozen.Hash, func() (*game.Rules, error) { return thawRules(rules) })
	return s, err
}

// change runs use on the series as it now stands, while nobody else can change it.
func (s *Series) change(ctx context.Context, use func() error) (err error) {
	s.app.seriesTurn.Lock()
	defer s.app.seriesTurn.Unlock()
	if s.SeriesInfo, _, err = s.app.store.Series(ctx, s.ID); err != nil {
		return err
	}
	return use()
}

func (s *Series) invitation() string { return derive("invitation", s.ID, s.Friends[0].Owner) }

// Invitation is the code for the empty side. It is "" once that is taken, and for all but the starter.
func (s *Series) Invitation() string {
	if s.Me != 0 || s.Friends[1].Owner != "" {
		return ""
	}
	return s.invitation()
}

// Join uses the invitation up. It does nothing for someone who is in the series already.
func (s *Series) Join(ctx context.Context, code string) error {
	if s.Me >= 0 {
		return nil
	}
	return s.change(ctx, func() error {
		if s.Friends[1].Owner != "" || subtle.ConstantTimeCompare([]byte(code), []byte(s.invitation())) != 1 {
			return refuse("that invitation has been used, or is not for this series")
		}
		s.Friends[1].Owner = s.key.owner()
		return s.app.store.SaveSeries(ctx, s.SeriesInfo)
	})
}

// Delete removes the series. Its games, and the friends' cards and saved teams, stay.
func (s *Series) Delete(ctx context.Context) error {
	if s.Me != 0 {
		return refuse("only the one who started a series can delete it")
	}
	return s.app.store.DeleteSeries(ctx, s.ID)
}

// seriesGame is the ID of a series' game, counted from 0. So no game can be started twice.
func seriesGame(id string, n int) string { return derive("game", id, fmt.Sprint(n)) }

// begun reports whether a series' game has been started.
func (a *App) begun(ctx context.Context, id string, n int) (bool, error) {
	_, _, _, err := a.store.Outline(ctx, seriesGame(id, n))
	if errors.Is(err, ErrNotFound) {
		return false, nil
	}
	return err == nil, err
}
