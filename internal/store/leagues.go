package store

import (
	"context"
	"errors"
	"time"
)

// ErrOvertaken refuses a change to a league that another program has changed or deleted since it was read.
var ErrOvertaken = errors.New("another program changed this league at the same moment, so nothing was entered; try again")

// Edition is how far a league's ledger had got.
type Edition struct {
	Stamp  string // never the same for two leagues
	Length int
}

// League is a league's line in a list.
type League struct {
	ID      string    `json:"id"`
	Name    string    `json:"name"`
	Rules   string    `json:"rules" doc:"Its rulebook's title."`
	Teams   int       `json:"teams"`
	Year    int       `json:"year"`
	Period  string    `json:"period"`
	Played  int       `json:"played" doc:"This year's games that have been played."`
	Games   int       `json:"games"`
	Updated time.Time `json:"updated"`
}

// Record is an entry of a ledger, as JSON, and the plays of any game that it reports.
type Record struct {
	Entry, Plays []byte
}

// Write is a part of a transaction.
type Write func(*statements) error

// Addition is all that one turn at a league added to it.
type Addition struct {
	// To is the edition that it follows on from. One of no Length founds the league.
	To      Edition
	League  League
	Records []Record
	Shelved []Snapshot
	Also    []Write
}

// Leagues lists them, the latest changed first.
func (s *Store) Leagues(ctx context.Context) ([]League, error) {
	return list(ctx, s.readers, func(l *League) []any { return []any{asJSON{l}} }, `SELECT summary FROM leagues ORDER BY updated DESC, id`)
}

// Edition says how far a league has got.
func (s *Store) Edition(ctx context.Context, league string) (e Edition, err error) {
	err = s.readers.row(ctx, []any{&e.Stamp, &e.Length}, `SELECT stamp, length FROM leagues WHERE id = ?`, league)
	return e, err
}

// Ledger reads the entries after one number, up to another.
func (s *Store) Ledger(ctx context.Context, league string, after, last int) ([][]byte, error) {
	return list(ctx, s.readers, func(entry *[]byte) []any { return []any{entry} },
		`SELECT entry FROM ledger WHERE league = ? AND no > ? AND no <= ? ORDER BY no`, league, after, last)
}

// Records is Ledger, with the plays.
func (s *Store) Records(ctx context.Context, league string, after, last int) ([]Record, error) {
	return list(ctx, s.readers, func(r *Record) []any { return []any{&r.Entry, &r.Plays} },
		`SELECT ledger.entry, body FROM ledger LEFT JOIN plays ON plays.league = ledger.league AND plays.entry = no
		WHERE ledger.league = ? AND no > ? AND no <= ? ORDER BY no`, league, after, last)
}

// Plays reads those that were stored with an entry.
func (s *Store) Plays(ctx context.Context, league string, entry int) (body []byte, err error) {
	err = s.readers.row(ctx, []any{&body}, `SELECT body FROM plays WHERE league = ? AND entry = ?`, league, entry)
	return body, err
}

// Shelved lists the hashes of a league's rules and cards.
func (s *Store) Shelved(ctx context.Context, league string) ([]string, error) {
	return list(ctx, s.readers, func(hash *string) []any { return []any{hash} }, `SELECT snapshot FROM shelves WHERE league = ? ORDER BY snapshot`, league)
}

// Add stores an addition, or returns ErrOvertaken.
func (s *Store) Add(ctx context.Context, a Addition) error {
	return s.writer.write(ctx, func(tx *statements) error {
		for _, write := range append([]Write{a.advance, a.shelve, a.record}, a.Also...) {
			if err := write(tx); err != nil {
				return err
			}
		}
		return nil
	})
}

func (a Addition) advance(tx *statements) (err error) {
	columns := []any{a.To.Length + len(a.Records), a.League.Updated.UnixMilli(), asJSON{a.League}, a.League.ID, a.To.Stamp}
	if a.To.Length == 0 {
		err = tx.execOne(`INSERT OR IGNORE INTO leagues (length, updated, summary, id, stamp) VALUES (?, ?, ?, ?, ?)`, columns...)
	} else {
		err = tx.execOne(`UPDATE leagues SET length = ?, updated = ?, summary = ? WHERE id = ? AND stamp = ? AND length = ?`, append(columns, a.To.Length)...)
	}
	if errors.Is(err, ErrNotFound) {
		return ErrOvertaken
	}
	return err
}

func (a Addition) shelve(tx *statements) error {
	for _, snapshot := range a.Shelved {
		if err := keep(tx, snapshot); err != nil {
			return err
		}
		if err := tx.exec(`INSERT OR IGNORE INTO shelves (league, snapshot) VALUES (?, ?)`, a.League.ID, snapshot.Hash); err != nil {
			return err
		}
	}
	return nil
}

func (a Addition) record(tx *statements) error {
	for i, r := range a.Records {
		no := a.To.Length + i + 1
		err := tx.exec(`INSERT INTO ledger (league, no, entry) VALUES (?, ?, ?)`, a.League.ID, no, string(r.Entry))
		if err == nil && len(r.Plays) > 0 {
			err = tx.exec(`INSERT INTO plays (league, entry, body) VALUES (?, ?, ?)`, a.League.ID, no, r.Plays)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// DeleteLeague removes a league with its people, and any rules and cards that nothing else uses.
func (s *Store) DeleteLeague(ctx context.Context, league string) error {
	return s.writer.write(ctx, func(tx *statements) error {
		if err := tx.execOne(`DELETE FROM leagues WHERE id = ?`, league); err != nil {
			return err
		}
		return discardUnused(tx)
	})
}
