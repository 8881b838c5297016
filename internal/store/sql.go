package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"
)

// statements runs queries, and prepares each only once: SQLite takes longer to parse ours than to run them.
type statements struct {
	prepare  func(context.Context, string) (*sql.Stmt, error)
	mu       sync.Mutex
	prepared map[string]*sql.Stmt
}

func newStatements(prepare func(context.Context, string) (*sql.Stmt, error)) *statements {
	return &statements{prepare: prepare, prepared: map[string]*sql.Stmt{}}
}

func (s *statements) statement(query string) (*sql.Stmt, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if statement := s.prepared[query]; statement != nil {
		return statement, nil
	}
	statement, err := s.prepare(context.Background(), query)
	if err == nil {
		s.prepared[query] = statement
	}
	return statement, err
}

func (s *statements) close() (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, statement := range s.prepared {
		err = errors.Join(err, statement.Close())
	}
	return err
}

func (s *statements) exec(query string, args ...any) error {
	statement, err := s.statement(query)
	if err == nil {
		_, err = statement.Exec(args...)
	}
	return err
}

// execOne is exec for a statement that must find its row.
func (s *statements) execOne(query string, args ...any) error {
	return s.row(context.Background(), []any{new(int)}, query+" RETURNING 1", args...)
}

// row reads the one row that a query should find into columns.
func (s *statements) row(ctx context.Context, columns []any, query string, args ...any) error {
	statement, err := s.statement(query)
	if err == nil {
		err = statement.QueryRowContext(ctx, args...).Scan(columns...)
	}
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}

// list reads a query's rows. columns says where in an item each column goes.
func list[T any](ctx context.Context, s *statements, columns func(*T) []any, query string, args ...any) ([]T, error) {
	statement, err := s.statement(query)
	if err != nil {
		return nil, err
	}
	rows, err := statement.QueryContext(ctx, args...)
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
