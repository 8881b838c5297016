package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"groundrules/internal/table"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fresh(t *testing.T) (*Store, string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a new folder", "100% mine #1.db")
	s, err := Open(t.Context(), path)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s, path
}

func said(revision int, text string) table.Change {
	return table.Change{Head: table.Head{Revision: revision}, Entries: []table.Entry{{Remark: &table.Remark{Text: text}}}}
}

func addGame(t *testing.T, s *Store, id string, seats ...Seat) {
	t.Helper()
	g := Game{ID: id, Rules: Freeze([]byte("rules")), Cards: Freeze([]byte("cards")), Change: said(1, "first")}
	check(t, s.AddGame(t.Context(), g, Summary{}, seats))
}

func expectRecord(t *testing.T, s *Store, id string, want ...string) {
	t.Helper()
	g, err := s.Game(t.Context(), id)
	check(t, err)
	var got []string
	for _, e := range g.Entries {
		got = append(got, e.Remark.Text)
	}
	if !slices.Equal(got, want) || g.Head.Revision != len(want) {
		t.Errorf("game %s is %q at revision %d, want %q", id, got, g.Head.Revision, want)
	}
}

func TestAFileThatIsNotOursToMigrateIsRefusedUntouched(t *testing.T) {
	for cause, spoil := range map[string]func(*Store, string){
		"a newer Groundrules": func(s *Store, _ string) {
			check(t, s.writer.exec(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`))
		},
		"another program": func(s *Store, _ string) { check(t, s.writer.exec(t.Context(), `PRAGMA application_id = 0`)) },
		"not a database": func(s *Store, path string) {
			check(t, s.Close())
			check(t, os.WriteFile(path, bytes.Repeat([]byte("a shopping list\n"), 100), 0o600))
		},
	} {
		s, path := fresh(t)
		spoil(s, path)
		check(t, s.Close())
		before, err := os.ReadFile(path)
		check(t, err)
		if _, err := Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v, want the file's name and %q", err, cause)
		}
		if after, err := os.ReadFile(path); err != nil || !bytes.Equal(before, after) {
			t.Errorf("%s: the file was changed (%v)", cause, err)
		}
	}
}

func TestTheFilesArePrivateAndHoldNoToken(t *testing.T) {
	s, path := fresh(t)
	addGame(t, s, "g", Seat{Secret: "a-seat-token", Hands: table.Hands{true}, Taken: true})
	check(t, s.AddPass(t.Context(), Session, "a-host-token", time.Now(), time.Hour))
	for _, file := range []string{path, path + "-wal", path + "-shm"} {
		info, err := os.Stat(file)
		check(t, err)
		if info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
			t.Errorf("%s has the mode %v", file, info.Mode())
		}
		if text, err := os.ReadFile(file); err != nil || bytes.Contains(text, []byte("-token")) {
			t.Errorf("%s has a token in it (%v)", file, err)
		}
	}
}

func TestACommitWaitsForTheDisk(t *testing.T) {
	s, _ := fresh(t)
	var synchronous int
	check(t, s.writer.write(t.Context(), func(tx *statements) error {
		return tx.row(t.Context(), []any{&synchronous}, `PRAGMA synchronous`)
	}))
	if synchronous != 2 {
		t.Errorf("synchronous is %d, want 2 (FULL)", synchronous)
	}
}

func TestAnActionIsSavedWholeOrNotAtAll(t *testing.T) {
	s, _ := fresh(t)
	addGame(t, s, "g")
	check(t, s.writer.exec(t.Context(), `CREATE TRIGGER jam BEFORE INSERT ON entries WHEN new.entries LIKE '%jam%' BEGIN SELECT raise(ABORT, 'jammed'); END`))
	if err := s.Save(t.Context(), "g", "", said(2, "jam"), Summary{}); err == nil {
		t.Error("the save did not fail")
	}
	expectRecord(t, s, "g", "first")
	check(t, s.Save(t.Context(), "g", "", said(2, "second"), Summary{}))
	if err := s.Save(t.Context(), "g", "", said(2, "second again"), Summary{}); !errors.Is(err, table.ErrStale) {
		t.Errorf("a second save of one revision gave %v", err)
	}
	expectRecord(t, s, "g", "first", "second")
}

func TestOneFailedSaveDoesNotSpoilThoseCommittedWithIt(t *testing.T) {
	s, _ := fresh(t)
	revisions := []int{2, 2, 7, 2}
	for i := range revisions {
		addGame(t, s, strconv.Itoa(i))
	}
	errs := make([]error, len(revisions))
	var savers sync.WaitGroup
	s.writer.committing.Lock() // as if the disk were slow
	for i, revision := range revisions {
		savers.Go(func() { errs[i] = s.Save(t.Context(), strconv.Itoa(i), "", said(revision, "second"), Summary{}) })
	}
	for queued := 0; queued < len(revisions); runtime.Gosched() {
		s.writer.queueing.Lock()
		queued = len(s.writer.queue)
		s.writer.queueing.Unlock()
	}
	s.writer.committing.Unlock()
	savers.Wait()
	if !slices.Equal(errs, []error{nil, nil, table.ErrStale, nil}) {
		t.Errorf("the saves gave %v", errs)
	}
	expectRecord(t, s, "0", "first", "second")
	expectRecord(t, s, "2", "first")
	expectRecord(t, s, "3", "first", "second")
}

func TestASnapshotIsStoredOnceAndKeptWhileAGameUsesIt(t *testing.T) {
	s, _ := fresh(t)
	addGame(t, s, "g")
	addGame(t, s, "h")
	for _, body := range []string{"cards", "cards never played with"} {
		check(t, s.AddCardSet(t.Context(), CardSet{Ref: body, Hash: Freeze([]byte(body)).Hash}, []byte(body)))
		check(t, s.DeleteCardSet(t.Context(), body))
	}
	bodies, err := list(t.Context(), s.readers, func(b *string) []any { return []any{b} }, `SELECT body FROM snapshots ORDER BY body`)
	if err != nil || !slices.Equal(bodies, []string{"cards", "rules"}) {
		t.Errorf("the snapshots are %q (%v)", bodies, err)
	}
}
