package web_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"groundrules/internal/app"
	"groundrules/internal/browsertest"
)

func TestTheHostDownloadsABackupRestoresItAndThinksBetterOfThat(t *testing.T) {
	site := browsertest.Start(t)
	leagues := func() int { return len(must(site.App.Leagues(t.Context()))) }
	download := host(t, site).get("/backups/download").is(http.StatusOK)
	if name := download.Header.Get("Content-Disposition"); !strings.HasSuffix(name, ".db") {
		t.Errorf("it came as %s", name)
	}
	whole, half := filepath.Join(t.TempDir(), "whole.db"), filepath.Join(t.TempDir(), "half.db")
	must(0, os.WriteFile(whole, []byte(download.text), 0o600))
	must(0, os.WriteFile(half, []byte(download.text[:len(download.text)/2]), 0o600))
	must(site.App.CreateLeague(t.Context(), app.NewLeague{Name: "Later", Size: 2}))

	b := site.Browser(t, 390, 844)
	b.Go(site.SignInURL())
	b.ClickText("a", "Backups")
	b.Wait("#restore")
	b.Upload("#backup-field", half)
	b.Click("#restore > button")
	b.WaitText("#backup-fault", "nothing was changed: it is damaged or cut short")
	b.Upload("#backup-field", whole)
	b.Click("#restore > button")
	b.WaitText("main > .notice", "The backup is restored")
	if leagues() != 0 {
		t.Error("the later league is still there")
	}
	b.Click("#copies input")
	b.Click("#copies button")
	b.Wait("#copies label + label")
	if leagues() != 1 {
		t.Error("the later league did not come back")
	}
	host(t, site).post("/backups/go-back", "copy", whole).is(http.StatusUnprocessableEntity, "no longer there")
}
