package cli

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func TestTheDefaultCommandServesSignsInRefusesATakenPortAndStopsCleanly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a test can't press Ctrl-C on Windows")
	}
	data := t.TempDir()
	t.Setenv("XDG_DATA_HOME", data)
	server := exec.CommandContext(t.Context(), "groundrules", "--addr", "127.0.0.1:0", "--no-browser")
	out, err := server.StdoutPipe()
	if err != nil || server.Start() != nil {
		t.Fatal("it did not start", err)
	}
	var said string
	for lines := bufio.NewScanner(out); !strings.Contains(said, "Ctrl-C") && lines.Scan(); {
		said += lines.Text() + "\n"
	}
	link := regexp.MustCompile(`http://(\S+)/sign-in/\w+`).FindStringSubmatch(said)
	if link == nil || !strings.Contains(said, filepath.Join(data, "groundrules", "groundrules.db")) {
		t.Fatalf("it said %q", said)
	}
	for _, want := range []int{http.StatusOK, http.StatusForbidden} {
		response, err := http.Get(link[0])
		if err != nil || response.StatusCode != want {
			t.Fatalf("the link gave %v and %v, not %d", response, err, want)
		}
		_, _ = io.Copy(io.Discard, response.Body)
	}

	second, err := exec.Command("groundrules", "serve", "--addr", link[1], "--no-browser", "--db", filepath.Join(data, "other.db")).CombinedOutput()
	if err == nil || !strings.Contains(string(second), link[1]+" is taken") {
		t.Errorf("a second server said %q", second)
	}
	if err := server.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := server.Wait(); err != nil {
		t.Errorf("it stopped with %v", err)
	}
}
