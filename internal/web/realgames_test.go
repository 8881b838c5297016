package web_test

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"groundrules/internal/browsertest"
)

const oneHomeRun = `id,HOM199905010
info,visteam,AWY
info,hometeam,HOM
start,ames,"Al <i>Ames",0,1,8
start,dunn,"Del Dunn",1,9,1
play,1,0,ames,??,,HR/7
`

func TestOnlyTheHostOpensRealGamesAndABadFileLosesNone(t *testing.T) {
	site := browsertest.Start(t)
	h, guest := host(t, site), stranger(t, site.URL)
	guest.get("/real-games/HOM199905010").is(http.StatusNotFound)
	guest.upload("/real-games", "events", "1999HOM.EVN", []byte(oneHomeRun)).is(http.StatusForbidden)
	h.upload("/real-games", "events", "1999HOM.EVN", []byte(oneHomeRun)).is(http.StatusOK, "1 game", "May 1, 1999")
	h.upload("/real-games", "events", "bad.EVN", []byte(oneHomeRun+"play,1,0,ames,??,,ZZ")).is(http.StatusUnprocessableEntity, "bad.EVN:7")
	guest.get("/real-games?find=june").is(http.StatusOK, "0 games")
	guest.get("/real-games/HOM199905010").is(http.StatusOK, "AWY at HOM", "scoresheet", "Ames hits a home run to left", "copyrighted by Retrosheet")
}

func TestARealSeasonOpensInTheBrowser(t *testing.T) {
	data := os.Getenv("GROUNDRULES_TESTDATA")
	if data == "" {
		t.Skip("GROUNDRULES_TESTDATA is not set")
	}
	site := browsertest.Start(t)
	b := site.Browser(t, 1280, 1000)
	b.Go(site.SignInURL())
	b.Go("/real-games")
	b.Upload("#events-field", filepath.Join(data, "retrosheet", "2025eve.zip"))
	b.Click("#real-upload button")
	b.WaitText(".real-games", "2430 games")
	b.Click(".ticket")
	b.Wait(".scoresheet .mark")
	b.Resize(390, 1800)
	if browsertest.Eval[bool](b, "document.documentElement.scrollWidth > innerWidth") {
		t.Error("the page is wider than a phone")
	}
}
