package store

import (
	"context"
	"crypto/sha256"
	"fmt"
	"time"

	"groundrules/internal/card"
)

// Snapshot is rules or cards as they were when a game began. It is stored once, however many games use it.
type Snapshot struct {
	Hash string
	// Body may be left out of one that is already stored.
	Body []byte
}

// Freeze makes a snapshot.
func Freeze(body []byte) Snapshot { return Snapshot{fmt.Sprintf("%x", sha256.Sum256(body)), body} }

// Snapshot reads a snapshot's body.
func (s *Store) Snapshot(ctx context.Context, hash string) (body []byte, err error) {
	err = s.readers.row(ctx, []any{&body},
		`SELECT body FROM snapshots WHERE hash = ?`, hash)
	return body, err
}

func keep(tx *statements, snapshot Snapshot) error {
	var kept bool
	err := tx.row(context.Background(), []any{&kept}, `SELECT EXISTS (SELECT 1 FROM snapshots WHERE hash = ?)`, snapshot.Hash)
	switch {
	case err != nil || kept:
		return err
	case snapshot.Body == nil:
		return ErrNotFound
	}
	return tx.exec(`INSERT INTO snapshots (hash, body) VALUES (?, ?)`, snapshot.Hash, snapshot.Body)
}

// Rulebook is a rule file's text, mistakes and all.
type Rulebook struct {
	Ref     string
	Text    []byte
	Updated time.Time
}

// Rulebooks reads them all, in order of ref.
func (s *Store) Rulebooks(ctx context.Context) ([]Rulebook, error) {
	return list(ctx, s.readers, func(b *Rulebook) []any { return []any{&b.Ref, &b.Text, asTime{&b.Updated}} },
		`SELECT ref, text, updated FROM rulebooks ORDER BY ref`)
}

// PutRulebook adds a rulebook, or replaces it.
func (s *Store) PutRulebook(ctx context.Context, b Rulebook) error {
	return s.writer.exec(ctx, `REPLACE INTO rulebooks (ref, text, updated) VALUES (?, coalesce(?, x''), ?)`, b.Ref, b.Text, b.Updated.UnixMilli())
}

// DeleteRulebook removes a rulebook. Games keep their snapshots of it.
func (s *Store) DeleteRulebook(ctx context.Context, ref string) error {
	return s.writer.write(ctx, func(tx *statements) error { return tx.execOne(`DELETE FROM rulebooks WHERE ref = ?`, ref) })
}

// CardSet is what is known of a stored set without reading its cards.
type CardSet struct {
	Ref    string      `json:"-"`
	Hash   string      `json:"-"` // of its snapshot
	Added  time.Time   `json:"-"`
	Name   string      `json:"name"`
	System card.System `json:"system"`
	Year   int         `json:"year"`
	Clubs  int         `json:"clubs"`
	Cards  int         `json:"cards"`
}

// CardSets lists them, oldest first.
func (s *Store) CardSets(ctx context.Context) ([]CardSet, error) {
	return list(ctx, s.readers, func(c *CardSet) []any { return []any{&c.Ref, &c.Hash, asTime{&c.Added}, asJSON{c}} },
		`SELECT ref, snapshot, added, summary FROM card_sets ORDER BY added, ref`)
}

// AddCardSet stores a set, with the body of its snapshot.
func (s *Store) AddCardSet(ctx context.Context, c CardSet, body []byte) error {
	return s.writer.write(ctx, func(tx *statements) error {
		if err := keep(tx, Snapshot{c.Hash, body}); err != nil {
			return err
		}
		return tx.exec(`INSERT INTO card_sets (ref, snapshot, added, summary) VALUES (?, ?, ?, ?)`, c.Ref, c.Hash, c.Added.UnixMilli(), asJSON{c})
	})
}

// ReplaceCardSet points a set's ref at other cards, unless it has left the old ones meanwhile, which is ErrNotFound.
// Games and leagues keep the snapshot that they have.
func (s *Store) ReplaceCardSet(ctx context.Context, c CardSet, body []byte, oldHash string) error {
	return s.writer.write(ctx, func(tx *statements) error {
		if err := keep(tx, Snapshot{c.Hash, body}); err != nil {
			return err
		}
		if err := tx.execOne(`UPDATE card_sets SET snapshot = ?, summary = ? WHERE ref = ? AND snapshot = ?`, c.Hash, asJSON{c}, c.Ref, oldHash); err != nil {
			return err
		}
		return discardUnused(tx)
	})
}

// DeleteCardSet removes a set, and its cards too unless a game or a league has them.
func (s *Store) DeleteCardSet(ctx context.Context, ref string) error {
	return s.writer.write(ctx, func(tx *statements) error {
		if err := tx.execOne(`DELETE FROM card_sets WHERE ref = ?`, ref); err != nil {
			return err
		}
		return discardUnused(tx)
	})
}

func discardUnused(tx *statements) error {
	return tx.exec(`DELETE FROM snapshots WHERE hash NOT IN
		(SELECT rules FROM games UNION SELECT cards FROM games UNION SELECT snapshot FROM card_sets UNION SELECT snapshot FROM shelves)`)
}
