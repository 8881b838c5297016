package cli

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"groundrules": Main}) }

func TestTheCommandsDoWhatTheirScriptsSay(t *testing.T) {
	root, err := filepath.Abs(filepath.Join("..", ".."))
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("ROOT", root)
			env.Setenv("DATA", os.Getenv("GROUNDRULES_TESTDATA"))
			return os.WriteFile(filepath.Join(env.WorkDir, "enter"), bytes.Repeat([]byte("\n"), 2000), 0o600)
		},
		Condition: func(name string) (bool, error) { return name == "data" && os.Getenv("GROUNDRULES_TESTDATA") != "", nil },
	})
}

func TestAFailedWriteLeavesTheOldFileAndNothingElse(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "old.cards")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	full := errors.New("the disk is full")
	err := writeFile(path, func(w io.Writer) error {
		_, err := io.WriteString(w, "half")
		return errors.Join(err, full)
	})
	kept, _ := os.ReadFile(path)
	files, _ := os.ReadDir(dir)
	if !errors.Is(err, full) || string(kept) != "old" || len(files) != 1 {
		t.Errorf("got %v, and left %q in one of %d files", err, kept, len(files))
	}
}

func TestAnOversizedReceiptIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "large.json")
	if err := os.WriteFile(path, make([]byte, largestReceipt+1), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := readReceipt(path); err == nil || !strings.Contains(err.Error(), "over 16 MB") {
		t.Errorf("got %v", err)
	}
}

func TestNoControlCharacterGetsThroughHoweverItIsSplit(t *testing.T) {
	var screen bytes.Buffer
	w := plainText(&screen)
	for _, b := range []byte("Pe\u00f1a\x1b[2J\a\r\u009b\u202e\x9b\n") {
		if _, err := w.Write([]byte{b}); err != nil {
			t.Fatal(err)
		}
	}
	if want := "Pe\u00f1a [2J    \ufffd\n"; screen.String() != want {
		t.Errorf("got %q, want %q", screen.String(), want)
	}
}
