package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"modernc.org/sqlite"
)

// Backup writes a database as it stands to one file, and checks that. Other programs may be using the database.
func Backup(ctx context.Context, path, to string) error {
	err := checkTarget(path, to)
	if err == nil {
		err = inspectCopy(ctx, path)
	}
	if err == nil {
		err = saveCopy(ctx, path, to, verify)
	}
	if err != nil {
		return fmt.Errorf("cannot back %s up to %s: %w", path, to, err)
	}
	return nil
}

func checkTarget(path, to string) error {
	info, err := os.Stat(to)
	switch {
	case err == nil && !info.Mode().IsRegular():
		return errNotAFile
	case !exists(path):
		return errors.New("there is no such database")
	case !exists(filepath.Dir(to)):
		return errors.New("there is no such folder")
	case slices.ContainsFunc(filesOf(path), func(file string) bool { return sameFile(file, to) }):
		return errors.New("that is the database itself")
	case exists(to + "-wal"):
		return errors.New("that is a database in use")
	}
	return nil
}

// filesOf is a database, and what SQLite may keep beside it.
func filesOf(path string) []string {
	return []string{path, path + "-wal", path + "-shm", path + "-journal"}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func sameFile(a, b string) bool {
	first, _ := os.Stat(a) // one that is missing is like no other
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// saveCopy puts a copy under its name only once it is whole, and has passed any checks.
func saveCopy(ctx context.Context, path, to string, checks ...func(context.Context, string) error) error {
	return withDraft(to, func(draft string) error {
		err := duplicate(ctx, path, draft)
		for i := 0; err == nil && i < len(checks); i++ {
			err = checks[i](ctx, draft)
		}
		if err == nil {
			err = os.Rename(draft, to)
		}
		if err == nil {
			syncFolder(filepath.Dir(to))
		}
		return err
	})
}

// withDraft lends the name of a private file, on the same disk as another.
func withDraft(beside string, use func(draft string) error) error {
	folder, err := os.MkdirTemp(filepath.Dir(beside), ".groundrules-draft-")
	if err != nil {
		return explain(cmp.Or(errors.Unwrap(err), err))
	}
	defer func() { _ = os.RemoveAll(folder) }() // work that is done has not failed because Windows won't let go of the draft
	return explain(use(filepath.Join(folder, "draft.db")))
}

// syncFolder makes a new name last through a power cut, on the systems that need that and allow it.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
}

// duplicate makes a copy that needs no side files, even to be read.
func duplicate(ctx context.Context, path, to string) error {
	err := pour(ctx, path, to, func() error { return nil })
	if err != nil {
		return err
	}
	return using(to, "", func(s *statements) error { return s.exec(`PRAGMA journal_mode = delete`) })
}

// pour replaces one database's pages with another's, in one transaction. It calls locked when nobody else can write to
// the old pages, which can still be read.
func pour(ctx context.Context, from, to string, locked func() error) (err error) {
	if err := create(to); err != nil {
		return err
	}
	db, err := connect(to, 1, "_pragma=synchronous(full)")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, conn.Close()) }()
	return conn.Raw(func(driver any) error {
		pages, err := driver.(interface {
			NewRestore(from string) (*sqlite.Backup, error)
		}).NewRestore(address(from, "mode=ro"))
		if err != nil {
			return err
		}
		const none, all = 0, -1
		if _, err = pages.Step(none); err == nil {
			err = locked()
		}
		if err == nil {
			_, err = pages.Step(all)
		}
		return cmp.Or(err, pages.Finish())
	})
}

// Copy is a database that is kept beside the one in use.
type Copy struct {
	Name, Path string
	Size       int64
	Made       time.Time
}

const copyExtension = ".db"

// CopyName is the path of a copy that is kept beside a database: groundrules.LABEL.db for groundrules.db.
func CopyName(path, label string) string { return stemOf(path) + label + copyExtension }

func stemOf(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) + "." }

// Copies lists those that are beside a database, the latest first.
func Copies(path string) (copies []Copy, err error) {
	folder, stem := filepath.Split(stemOf(path))
	files, err := os.ReadDir(cmp.Or(folder, "."))
	for _, file := range files {
		label, beside := strings.CutPrefix(file.Name(), stem)
		if info, err := file.Info(); err == nil && beside && strings.HasSuffix(label, copyExtension) && info.Mode().IsRegular() {
			copies = append(copies, Copy{file.Name(), filepath.Join(folder, file.Name()), info.Size(), info.ModTime()})
		}
	}
	slices.SortFunc(copies, func(a, b Copy) int { return b.Made.Compare(a.Made) })
	return copies, err
}
