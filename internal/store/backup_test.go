package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pressly/goose/v3"
)

func restore(t *testing.T, path, backup string) (kept string, err error) {
	return Restore(t.Context(), path, backup, time.Unix(1e9, 0), func(*Store) error { return nil })
}

func reopen(t *testing.T, path string) *Store {
	t.Helper()
	s, err := Open(t.Context(), path)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	check(t, err)
	return content
}

func backUp(t *testing.T, path string) string {
	t.Helper()
	backup := filepath.Join(t.TempDir(), "50% #2.db")
	check(t, Backup(t.Context(), path, backup))
	return backup
}

func TestABackupMadeDuringPlayIsOneMomentOfIt(t *testing.T) {
	s, path := fresh(t)
	addGame(t, s, "g")
	played := make(chan error, 1)
	go func() {
		var err error
		for revision := 2; err == nil && revision <= 200; revision++ {
			err = s.Save(t.Context(), "g", "", said(revision, "more"), Summary{})
		}
		played <- err
	}()
	for range 5 {
		before, err := s.Game(t.Context(), "g")
		check(t, err)
		g, err := reopen(t, backUp(t, path)).Game(t.Context(), "g")
		if err != nil || len(g.Entries) != g.Head.Revision || g.Head.Revision < before.Head.Revision {
			t.Errorf("a backup after revision %d has %d entries at revision %d (%v)", before.Head.Revision, len(g.Entries), g.Head.Revision, err)
		}
	}
	check(t, <-played)
}

func TestARestoreKeepsWhatItReplacesAndRefusesASaveFromBeforeIt(t *testing.T) {
	s, path := fresh(t)
	addGame(t, s, "g")
	backup := backUp(t, path)
	check(t, s.Save(t.Context(), "g", "", said(2, "second"), Summary{}))
	kept, err := restore(t, path, backup)
	check(t, err)
	if err := s.Save(t.Context(), "g", "", said(2, "late"), Summary{}); err == nil {
		t.Error("a save from before the restore was taken")
	}
	expectRecord(t, s, "g", "first")

	again, err := restore(t, path, kept) // in the same second
	check(t, err)
	expectRecord(t, s, "g", "first", "second")
	if copies, err := Copies(path); err != nil || len(copies) != 2 {
		t.Errorf("the copies are %v (%v)", copies, err)
	}
	expectRecord(t, reopen(t, again), "g", "first")
}

func TestAnUnfitBackupChangesNothing(t *testing.T) {
	s, path := fresh(t)
	addGame(t, s, "g")
	good := read(t, backUp(t, path))
	altered := func(query string) []byte {
		backup := backUp(t, path)
		check(t, using(backup, "", func(s *statements) error { return s.exec(query) }))
		return read(t, backup)
	}
	for _, bad := range []struct {
		cause   string
		content []byte
	}{
		{"empty", nil},
		{"not a database", bytes.Repeat([]byte("a shopping list\n"), 100)},
		{"cut short", good[:len(good)/2]},
		{"damaged", append(bytes.Clone(good[:len(good)/2]), make([]byte, len(good)/2)...)},
		{"damaged", altered(`UPDATE snapshots SET body = x'00'`)},
		{"damaged", altered(`UPDATE entries SET entries = '[{'`)},
		{"damaged", altered(`DELETE FROM games`)},
		{"another program", altered(`PRAGMA application_id = 0`)},
		{"newer Groundrules", altered(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`)},
	} {
		backup := filepath.Join(t.TempDir(), "bad.db")
		check(t, os.WriteFile(backup, bad.content, 0o600))
		if _, err := restore(t, path, backup); !errors.As(err, new(UnfitError)) || !strings.Contains(err.Error(), bad.cause) {
			t.Errorf("got %v, want %q", err, bad.cause)
		}
	}
	expectRecord(t, s, "g", "first")
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 3 {
		t.Errorf("the folder has %v, want only the database and its side files", files)
	}
}

func TestABackupReplacesADatabaseThatCannotBeOpened(t *testing.T) {
	s, path := fresh(t)
	addGame(t, s, "g")
	backup := backUp(t, path)
	check(t, s.writer.exec(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`))
	check(t, s.Close())
	newer := read(t, path)
	for name, content := range map[string][]byte{"newer": newer, "cut short": newer[:len(newer)/2], "overwritten": bytes.Repeat([]byte("x"), 9000)} {
		path := filepath.Join(t.TempDir(), name+".db")
		check(t, os.WriteFile(path, content, 0o600))
		kept, err := restore(t, path, backup)
		check(t, err)
		expectRecord(t, reopen(t, path), "g", "first")
		const header = 100
		if !bytes.Equal(read(t, kept)[header:], content[header:]) {
			t.Errorf("the %s one was not kept as it was", name)
		}
	}
}

func TestEachOlderFormatIsBackedUpBeforeItIsUpgraded(t *testing.T) {
	files, err := fs.Sub(migrations, "migrations")
	check(t, err)
	for format := 1; format <= LatestFormat(); format++ {
		path := filepath.Join(t.TempDir(), "old.db")
		db, err := connect(path, 1, "_pragma=journal_mode(wal)")
		check(t, err)
		provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
		check(t, err)
		_, err = provider.UpTo(t.Context(), int64(format))
		check(t, errors.Join(err, db.Close()))

		addGame(t, reopen(t, path), "g")
		copies, err := Copies(path)
		check(t, err)
		if format == LatestFormat() && len(copies) == 0 {
			continue
		}
		if len(copies) != 1 || format == LatestFormat() {
			t.Fatalf("format %d left the copies %v", format, copies)
		}
		if kept, err := inspect(t.Context(), copies[0].Path); kept != format {
			t.Errorf("the copy of format %d has format %d (%v)", format, kept, err)
		}
		_, err = restore(t, path, copies[0].Path)
		check(t, err)
		if now, err := inspect(t.Context(), path); now != LatestFormat() {
			t.Errorf("restoring format %d gave format %d (%v)", format, now, err)
		}
	}
}

func TestAFullDiskIsNamedAndSavingGoesOnOnceThereIsRoom(t *testing.T) {
	s, _ := fresh(t)
	addGame(t, s, "g")
	allow := func(pages int) { check(t, s.writer.exec(t.Context(), fmt.Sprint(`PRAGMA max_page_count = `, pages))) }
	long := strings.Repeat("x", 20_000)
	allow(1) // or as many as it has
	if err := s.Save(t.Context(), "g", "", said(2, long), Summary{}); !errors.Is(err, ErrFull) {
		t.Errorf("the save gave %v", err)
	}
	expectRecord(t, s, "g", "first")
	allow(1000)
	check(t, s.Save(t.Context(), "g", "", said(2, long), Summary{}))
	expectRecord(t, s, "g", "first", long)
}
