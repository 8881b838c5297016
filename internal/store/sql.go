package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// write runs a transaction. Once begun it is seen through, even if whoever asked for it hangs up.
func (s *Store) write(ctx context.Context, change func(*sql.Tx) error) error {
	tx, err := s.writer.BeginTx(context.WithoutCancel(ctx), nil)
	if err != nil {
		return err
	}
	if err := change(tx); err != nil {
		return errors.Join(err, tx.Rollback())
	}
	return tx.Commit()
}

// exec writes with one statement.
func (s *Store) exec(ctx context.Context, query string, args ...any) error {
	return s.write(ctx, func(tx *sql.Tx) error { return exec(tx, query, args...) })
}

func exec(tx *sql.Tx, query string, args ...any) error {
	_, err := tx.Exec(query, args...)
	return err
}

// execOne is exec for a statement that must find its row.
func execOne(tx *sql.Tx, query string, args ...any) error {
	return found(tx.QueryRow(query+" RETURNING 1", args...).Scan(new(int)))
}

func found(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}

// list reads a query's rows. columns says where in an item each column goes.
func list[T any](ctx context.Context, db *sql.DB, columns func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	var items []T
	for err == nil && rows.Next() {
		var item T
		err = rows.Scan(columns(&item)...)
		items = append(items, item)
	}
	return items, errors.Join(err, rows.Err(), rows.Close())
}

// asJSON is a column that holds a value as JSON. To be read, the value is a pointer.
type asJSON struct{ value any }

func (c asJSON) Value() (driver.Value, error) {
	text, err := json.Marshal(c.value)
	return string(text), err
}

func (c asJSON) Scan(column any) error {
	text, isText := column.(string)
	if !isText {
		return fmt.Errorf("JSON is stored as text, not %T", column)
	}
	return json.Unmarshal([]byte(text), c.value)
}

// asTime reads a column of Unix milliseconds.
type asTime struct{ time *time.Time }

func (c asTime) Scan(column any) error {
	var milliseconds sql.NullInt64
	err := milliseconds.Scan(column)
	*c.time = time.UnixMilli(milliseconds.Int64)
	return err
}

// digest is all that is kept of a secret. Secrets are long and random, so a fast hash will do, and the time that it
// takes to look one up tells nothing about them.
func digest(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}
