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

var errNotAFile = errors.New("it is a folder or a device, not a file")

const (
	applicationID = 0x4752554C // set by the first migration
	mostReaders   = 4
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	path    string
	writer  *writer
	pool    *sql.DB
	readers *statements // on the pool
}

// Open opens a database, creating it or backing it up and bringing it up to date. One that is not ours, or is newer, is left untouched.
func Open(ctx context.Context, path string) (*Store, error) {
	s, err := open(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("cannot open the database %s: %w", path, explain(err))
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
	format, err := inspect(ctx, path)
	if err != nil {
		return nil, err
	}
	if format > 0 && format < LatestFormat() {
		if err := saveCopy(ctx, path, CopyName(path, fmt.Sprint("before-upgrade-from-", format))); err != nil {
			return nil, fmt.Errorf("it must be backed up before it is upgraded: %w", err)
		}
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
	return &Store{path, w, pool, newStatements(pool.PrepareContext)}, nil
}

// Path is the file's, in full.
func (s *Store) Path() string { return s.path }

// Close waits for any commit, and leaves everything in the one file.
func (s *Store) Close() error {
	return errors.Join(s.readers.close(), s.pool.Close(), s.writer.close())
}

func create(path string) error {
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return errNotAFile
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

func address(path, options string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	u := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: "_pragma=busy_timeout(5000)&" + options}
	return u.String()
}

func connect(path string, connections int, options string) (*sql.DB, error) {
	db, err := sql.Open("sqlite", address(path, options))
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// using opens a file as it is, for one job.
func using(path, options string, use func(*statements) error) error {
	db, err := connect(path, 1, options)
	if err != nil {
		return err
	}
	s := newStatements(db.PrepareContext)
	return errors.Join(use(s), s.close(), db.Close())
}

// LatestFormat is the format that a database is brought up to.
func LatestFormat() int {
	known, _ := migrations.ReadDir("migrations") // it is embedded
	return len(known)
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
