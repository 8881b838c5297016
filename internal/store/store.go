// Package store keeps games, leagues, rulebooks, card sets and sign-ins in one SQLite file.
// Whatever a method writes is written whole or not at all, and is on the disk when it returns.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

//go:embed migrations/*.sql
var migrations embed.FS

// ErrNotFound is returned for anything asked for that is not there.
var ErrNotFound = errors.New("there is nothing here by that name")

const (
	applicationID = 0x4752554C // set by the first migration
	mostReaders   = 4
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	writer  *writer
	pool    *sql.DB
	readers *statements // on the pool
}

// Open opens a database, creating it or bringing it up to date. One that is not ours, or is newer, is left untouched.
func Open(ctx context.Context, path string) (*Store, error) {
	s, err := open(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("cannot open the database %s: %w", path, err)
	}
	return s, nil
}

func open(ctx context.Context, path string) (*Store, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := create(path); err != nil {
		return nil, err
	}
	if err := inspect(ctx, path); err != nil {
		return nil, err
	}
	// It holds the seeds of the dice. SQLite gives its side files the same mode.
	if err := os.Chmod(path, 0o600); err != nil {
		return nil, err
	}
	w, err := openWriter(ctx, path)
	if err != nil {
		return nil, err
	}
	pool, err := connect(path, mostReaders, "_pragma=query_only(on)")
	if err != nil {
		return nil, errors.Join(err, w.close())
	}
	return &Store{w, pool, newStatements(pool.PrepareContext)}, nil
}

// Close waits for any commit, and leaves everything in the one file.
func (s *Store) Close() error {
	return errors.Join(s.readers.close(), s.pool.Close(), s.writer.close())
}

func create(path string) error {
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return errors.New("it is a folder or a device, not a file")
		}
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return f.Close()
}

func connect(path string, connections int, options string) (*sql.DB, error) {
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: "_pragma=busy_timeout(5000)&" + options}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// inspect looks, without writing, at whether a file is one that we may migrate.
func inspect(ctx context.Context, path string) (err error) {
	db, err := connect(path, 1, "mode=ro")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	var application, tables, version int
	err = db.QueryRowContext(ctx, `SELECT application_id,
		(SELECT count(*) FROM sqlite_schema WHERE tbl_name NOT IN ('goose_db_version', 'sqlite_sequence'))
		FROM pragma_application_id`).Scan(&application, &tables)
	if err != nil || tables == 0 {
		return err
	}
	if application != applicationID {
		return errors.New("it belongs to another program")
	}
	known, err := migrations.ReadDir("migrations")
	if err != nil {
		return err
	}
	if err = db.QueryRowContext(ctx, `SELECT max(version_id) FROM goose_db_version`).Scan(&version); err == nil && version > len(known) {
		err = fmt.Errorf("it was saved by a newer Groundrules (format %d; this one reads up to %d)", version, len(known))
	}
	return err
}

func migrate(ctx context.Context, db *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err == nil {
		_, err = provider.Up(ctx)
	}
	return err
}
