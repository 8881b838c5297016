package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"groundrules/internal/baseball"
	"groundrules/internal/table"
)

// Game is a game's whole record.
type Game struct {
	ID           string
	Rules, Cards Snapshot
	Plan         table.Plan
	table.Change
}

// Summary is a game's line in a list.
type Summary struct {
	ID      string    `json:"-"`
	Updated time.Time `json:"-"`
	// Teams and Score are by side, the visitors first.
	Teams [2]string `json:"teams"`
	Score [2]int    `json:"score"`
	// Inning is 0 until the lineups are in.
	Inning  int           `json:"inning"`
	Batting baseball.Side `json:"batting"`
	Over    bool          `json:"over"`
	// Rules is the rulebook's title.
	Rules string `json:"rules"`
}

// AddGame stores a new game, with its seats.
func (s *Store) AddGame(ctx context.Context, g Game, summary Summary, seats []Seat) error {
	return s.writer.write(ctx, func(tx *statements) error {
		if err := errors.Join(keep(tx, g.Rules), keep(tx, g.Cards)); err != nil {
			return err
		}
		if err := AddingGame(g, summary)(tx); err != nil {
			return err
		}
		return addSeats(tx, g.ID, seats)
	})
}

// AddingGame stores a new game whose snapshots are already kept.
func AddingGame(g Game, summary Summary) Write {
	return func(tx *statements) error {
		if err := tx.exec(`INSERT INTO games (id, rules, cards, plan) VALUES (?, ?, ?, ?)`, g.ID, g.Rules.Hash, g.Cards.Hash, asJSON{g.Plan}); err != nil {
			return err
		}
		if err := tx.exec(`INSERT INTO heads (game, revision, updated, summary, head) VALUES (?, ?, ?, ?, ?)`,
			g.ID, g.Head.Revision, summary.Updated.UnixMilli(), asJSON{summary}, asJSON{g.Head}); err != nil {
			return err
		}
		return addEntries(tx, g.ID, g.Change)
	}
}

// Save records what one action changed. It returns table.ErrStale unless that follows on from what is stored, as it
// may not when two programs have the file open, or after a restore.
func (s *Store) Save(ctx context.Context, id string, era Era, c table.Change, summary Summary) error {
	return s.writer.write(ctx, Saving(id, era, c, summary))
}

// Saving is Save, as part of a larger transaction.
func Saving(id string, era Era, c table.Change, summary Summary) Write {
	return func(tx *statements) error {
		err := tx.execOne(`UPDATE heads SET revision = revision + 1, updated = ?, summary = ?, head = ? WHERE game = ? AND revision = ? AND `+presentEra+` = ?`,
			summary.Updated.UnixMilli(), asJSON{summary}, asJSON{c.Head}, id, c.Head.Revision-1, era)
		if errors.Is(err, ErrNotFound) {
			return table.ErrStale
		}
		if err != nil {
			return err
		}
		return addEntries(tx, id, c)
	}
}

func addEntries(tx *statements, id string, c table.Change) error {
	if len(c.Entries) == 0 {
		return nil
	}
	return tx.exec(`INSERT INTO entries (game, revision, entries) VALUES (?, ?, ?)`, id, c.Head.Revision, asJSON{c.Entries})
}

// Game reads a game's record. Its snapshots come without their bodies.
func (s *Store) Game(ctx context.Context, id string) (Game, error) {
	g := Game{ID: id}
	err := s.readers.row(ctx, []any{&g.Rules.Hash, &g.Cards.Hash, asJSON{&g.Plan}, asJSON{&g.Head}},
		`SELECT rules, cards, plan, head FROM games JOIN heads ON game = id WHERE id = ?`, id)
	if err != nil {
		return g, err
	}
	revisions, err := list(ctx, s.readers, func(entries *[]table.Entry) []any { return []any{asJSON{entries}} },
		`SELECT entries FROM entries WHERE game = ? AND revision <= ? ORDER BY revision`, id, g.Head.Revision)
	g.Entries = slices.Concat(revisions...)
	return g, err
}

// Outline reads who is playing a game and how it stands, without its record.
func (s *Store) Outline(ctx context.Context, id string) (plan table.Plan, head table.Head, summary Summary, err error) {
	err = s.readers.row(ctx, []any{asJSON{&plan}, asJSON{&head}, &summary.ID, asTime{&summary.Updated}, asJSON{&summary}},
		`SELECT plan, head, id, updated, summary FROM games JOIN heads ON game = id WHERE id = ?`, id)
	return plan, head, summary, err
}

// Summaries lists the latest games among some IDs, or among all if that is nil.
func (s *Store) Summaries(ctx context.Context, ids []string, most int) ([]Summary, error) {
	return list(ctx, s.readers, func(g *Summary) []any { return []any{&g.ID, asTime{&g.Updated}, asJSON{g}} },
		`SELECT game, updated, summary FROM heads WHERE ? OR game IN (SELECT value FROM json_each(?)) ORDER BY updated DESC, rowid DESC LIMIT ?`,
		ids == nil, asJSON{ids}, most)
}
