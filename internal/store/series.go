package store

import (
	"context"
	"time"

	"groundrules/internal/card"
	"groundrules/internal/series"
)

// SeriesVersion is that of a stored Series.
const SeriesVersion = 1

// Series is what two friends have agreed on and brought.
type Series struct {
	ID      string `json:"-"`
	Version int    `json:"version"`
	series.Terms
	Rulebook string      `json:"rulebook"` // its title
	System   card.System `json:"system"`
	// Friends has the one who started it first.
	Friends [2]Friend `json:"friends"`
}

// Friend is one side of a series. It has no Owner until the invitation is accepted, and no Team until one is chosen.
type Friend struct {
	Owner string `json:"owner"` // a digest of his key
	Team  string `json:"team"`
	Cards string `json:"cards"` // the team, as a set file
}

// AddSeries stores a new series, with the body of a snapshot of its rules.
func (s *Store) AddSeries(ctx context.Context, r Series, rules []byte, now time.Time) error {
	return s.writer.exec(ctx, `INSERT INTO series (id, rules, record, started) VALUES (?, ?, ?, ?)`, r.ID, rules, asJSON{r}, now.UnixMilli())
}

// SaveSeries replaces a series' record.
func (s *Store) SaveSeries(ctx context.Context, r Series) error {
	return s.writer.exec(ctx, `UPDATE series SET record = ? WHERE id = ?`, asJSON{r}, r.ID)
}

// DeleteSeries removes a series, and leaves its games.
func (s *Store) DeleteSeries(ctx context.Context, id string) error {
	return s.writer.exec(ctx, `DELETE FROM series WHERE id = ?`, id)
}

// Series reads one, with its rules.
func (s *Store) Series(ctx context.Context, id string) (r Series, rules []byte, err error) {
	err = s.readers.row(ctx, []any{&r.ID, asJSON{&r}, &rules}, `SELECT id, record, rules FROM series WHERE id = ?`, id)
	return r, rules, err
}

// SeriesOf lists those that an owner is in, the latest first.
func (s *Store) SeriesOf(ctx context.Context, owner string) ([]Series, error) {
	return list(ctx, s.readers, func(r *Series) []any { return []any{&r.ID, asJSON{r}} },
		`SELECT id, record FROM series WHERE ? IN (record ->> '$.friends[0].owner', record ->> '$.friends[1].owner') ORDER BY started DESC, rowid DESC`, owner)
}

// Binder is some cards of one owner's: a team, or with no Name, all that he has imported for a dice system.
type Binder struct {
	Owner  string
	System card.System
	Name   string
	// Source is the ref of the server's set that a team was built from, if it was.
	Source string
	Cards  []byte // a set file
}

// PutBinder adds a binder, or replaces the one of its name.
func (s *Store) PutBinder(ctx context.Context, b Binder) error {
	return s.writer.exec(ctx, `REPLACE INTO binders (owner, system, name, source, cards) VALUES (?, ?, ?, ?, ?)`, b.Owner, b.System, b.Name, b.Source, b.Cards)
}

// Binder reads one.
func (s *Store) Binder(ctx context.Context, owner string, system card.System, name string) (Binder, error) {
	b := Binder{Owner: owner, System: system, Name: name}
	err := s.readers.row(ctx, []any{&b.Source, &b.Cards}, `SELECT source, cards FROM binders WHERE owner = ? AND system = ? AND name = ?`, owner, system, name)
	return b, err
}

// Binders lists the names of an owner's, in order.
func (s *Store) Binders(ctx context.Context, owner string, system card.System) ([]string, error) {
	return list(ctx, s.readers, func(name *string) []any { return []any{name} },
		`SELECT name FROM binders WHERE owner = ? AND system = ? ORDER BY name`, owner, system)
}

// DeleteBinder removes one. A series keeps its own copy of a team.
func (s *Store) DeleteBinder(ctx context.Context, owner string, system card.System, name string) error {
	return s.writer.exec(ctx, `DELETE FROM binders WHERE owner = ? AND system = ? AND name = ?`, owner, system, name)
}
