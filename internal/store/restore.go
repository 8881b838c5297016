package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"time"
)

// Era is different after each restore. What a program has in memory from one era is no good in the next.
type Era string

const presentEra = `coalesce((SELECT value FROM settings WHERE key = 'era'), '')`

// Era says which one the database is in.
func (s *Store) Era(ctx context.Context) (era Era, err error) {
	err = s.readers.row(ctx, []any{&era}, `SELECT `+presentEra)
	return era, err
}

// UnfitError is why a file can't be restored.
type UnfitError struct{ Cause error }

func (e UnfitError) Error() string {
	return fmt.Sprintf("that file cannot be restored, so nothing was changed: %v", e.Cause)
}

func (e UnfitError) Unwrap() error { return e.Cause }

// Restore replaces all that a database holds with a backup, in one transaction, so other programs may be using it.
// The backup is first copied, checked, brought up to date and given to try. What was there before is kept, if anything was.
func Restore(ctx context.Context, path, backup string, now time.Time, try func(*Store) error) (kept string, err error) {
	if sameFile(path, backup) {
		return "", UnfitError{errors.New("it is the database itself")}
	}
	if err := create(path); err != nil {
		return "", err
	}
	err = withDraft(path, func(draft string) (err error) {
		if err := explain(stage(ctx, backup, draft, try)); errors.Is(err, ErrFull) {
			return err
		} else if err != nil {
			return UnfitError{err}
		}
		if err := beginEra(draft, path); err != nil {
			return err
		}
		kept, err = replace(ctx, path, draft, now)
		return err
	})
	return kept, err
}

func stage(ctx context.Context, backup, draft string, try func(*Store) error) error {
	if err := inspectCopy(ctx, backup); err != nil {
		return err
	}
	if err := duplicate(ctx, backup, draft); err != nil {
		return err
	}
	if err := verify(ctx, draft); err != nil {
		return err
	}
	s, err := open(ctx, draft)
	if err != nil {
		return err
	}
	return errors.Join(try(s), s.Close())
}

// beginEra makes a draft new to any program that is running. The settings and the host's sign-ins belong to the
// server and not to its history, so they stay as they are.
func beginEra(draft, path string) error {
	return using(draft, "", func(s *statements) error {
		err := errors.Join(s.exec(`DELETE FROM passes`), s.exec(`DELETE FROM settings`))
		if s.exec(`ATTACH ? AS present`, address(path, "mode=ro")) == nil { // a damaged database has none to give
			_ = s.exec(`INSERT INTO main.passes SELECT * FROM present.passes`)
			_ = s.exec(`INSERT INTO main.settings SELECT * FROM present.settings`)
		}
		return errors.Join(err,
			s.exec(`UPDATE main.leagues SET stamp = hex(randomblob(16))`),
			s.exec(`REPLACE INTO main.settings (key, value) VALUES ('era', ?)`, rand.Text()))
	})
}

func replace(ctx context.Context, path, draft string, now time.Time) (kept string, err error) {
	if info, err := os.Stat(path); err == nil && info.Size() == 0 {
		return "", pour(ctx, draft, path, func() error { return nil })
	}
	label := "before-restore-" + now.Format("2006-01-02-150405")
	kept = CopyName(path, label)
	for n := 2; exists(kept); n++ {
		kept = CopyName(path, fmt.Sprint(label, "-", n))
	}
	err = pour(ctx, draft, path, func() error { return saveCopy(ctx, path, kept) })
	if !unreadable(err) {
		return kept, err
	}
	// No program can be using what SQLite can't read, so it is moved out of the way as it is.
	for i, file := range filesOf(path) {
		if err := os.Rename(file, filesOf(kept)[i]); err != nil && !errors.Is(err, os.ErrNotExist) {
			return "", err
		}
	}
	return kept, pour(ctx, draft, path, func() error { return nil })
}
