package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"syscall"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// ErrFull is for a change that the disk had no room for.
var ErrFull = errors.New("the server's disk is full, so that was not saved; nothing else is lost, and it will work once there is room")

// ErrDamaged is for a database that SQLite cannot read, or that fails its checks.
var ErrDamaged = errors.New("it is damaged or cut short")

// explain puts a failure of the disk or the file in plain words.
func explain(err error) error {
	// A quota, or a full disk under the shared memory, is reported as a failure to write.
	switch code := codeOf(err); {
	case code == codes.SQLITE_FULL, code == codes.SQLITE_IOERR_WRITE, code == codes.SQLITE_IOERR_SHMSIZE, errors.Is(err, syscall.ENOSPC):
		return ErrFull
	case code == codes.SQLITE_NOTADB:
		return errors.New("it is not a database")
	case unreadable(err):
		return ErrDamaged
	}
	return err
}

func unreadable(err error) bool {
	const primary = 0xFF
	code := codeOf(err) & primary
	return code == codes.SQLITE_NOTADB || code == codes.SQLITE_CORRUPT
}

func codeOf(err error) int {
	if failure, isSQLite := errors.AsType[*sqlite.Error](err); isSQLite {
		return failure.Code()
	}
	return codes.SQLITE_OK
}

// inspect looks, without writing, at whether a file is one that we may migrate. Its format is 0 if it is still empty.
func inspect(ctx context.Context, path string) (format int, err error) {
	err = using(path, "mode=ro", func(s *statements) error {
		var application, tables int
		err := s.row(ctx, []any{&application, &tables}, `SELECT application_id,
			(SELECT count(*) FROM sqlite_schema WHERE tbl_name NOT IN ('goose_db_version', 'sqlite_sequence'))
			FROM pragma_application_id`)
		if err != nil || tables == 0 {
			return err
		}
		if application != applicationID {
			return errors.New("it belongs to another program")
		}
		return s.row(ctx, []any{&format}, `SELECT max(version_id) FROM goose_db_version`)
	})
	if format > LatestFormat() {
		err = fmt.Errorf("it was saved by a newer Groundrules (format %d; this one reads up to %d)", format, LatestFormat())
	}
	return format, explain(err)
}

// inspectCopy is inspect for a file that is to be copied, and so must have something in it.
func inspectCopy(ctx context.Context, path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return cmp.Or(errors.Unwrap(err), err)
	case !info.Mode().IsRegular():
		return errNotAFile
	}
	format, err := inspect(ctx, path)
	if err == nil && format == 0 {
		err = errors.New("it is empty")
	}
	return err
}

// verify reads a database of any format through: its pages, its references, and its rules and cards.
func verify(ctx context.Context, path string) error {
	return using(path, "mode=ro", func(s *statements) error {
		var sound bool
		err := s.row(ctx, []any{&sound}, `SELECT (SELECT integrity_check FROM pragma_integrity_check) = 'ok'
			AND NOT EXISTS (SELECT 1 FROM pragma_foreign_key_check)
			AND NOT EXISTS (SELECT 1 FROM games WHERE NOT json_valid(plan))
			AND NOT EXISTS (SELECT 1 FROM heads WHERE NOT json_valid(head))
			AND NOT EXISTS (SELECT 1 FROM entries WHERE NOT json_valid(entries))`)
		if err != nil || !sound {
			return cmp.Or(err, ErrDamaged)
		}
		hashes, err := list(ctx, s, func(hash *string) []any { return []any{hash} }, `SELECT hash FROM snapshots`)
		for i := 0; err == nil && i < len(hashes); i++ {
			var body []byte
			if err = s.row(ctx, []any{&body}, `SELECT body FROM snapshots WHERE hash = ?`, hashes[i]); err == nil && Freeze(body).Hash != hashes[i] {
				err = ErrDamaged
			}
		}
		return err
	})
}
