package web_test

import (
	"net/http"
	"testing"

	"groundrules/internal/browsertest"
)

func TestTheHostReplaysASetAndSeesEachPlayerBesideHisRealLine(t *testing.T) {
	const page = "/cards/invented-d20/accuracy"
	site := browsertest.Start(t)
	v, player := host(t, site), must(site.App.Cards(t.Context(), "invented-d20")).Cards[0]
	v.get("/cards/invented-d20").is(http.StatusOK, page)
	v.get(page).is(http.StatusOK, `value="d20" selected`).lacks("super-advanced")
	v.post(page, "rules", "d20", "seasons", "1").is(http.StatusOK, "1 replay under", "Runs a game", "<circle", player.Name+": really", "/players/"+player.ID)
	v.post(page, "rules", "d20", "seasons", "201").is(refused, `id="seasons-fault"`, `value="201"`)
	v.post(page, "rules", "cbml", "seasons", "1").is(refused, `id="rules-fault"`)
	stranger(t, site.URL).get(page).is(http.StatusOK, "The host can replay")
	stranger(t, site.URL).post(page, "seasons", "1").lacks("Runs a game")
}

func TestAReplaysReportFitsAPhoneAndALaptop(t *testing.T) {
	site := browsertest.Start(t)
	b := site.Browser(t, 1280, 800)
	b.Go(site.SignInURL())
	b.Go("/cards/invented-3d6/accuracy")
	b.Type("#seasons-field", "2")
	b.ClickText("button", "Replay the season")
	b.WaitText(".lede", "2 replays under")
	b.Reads("accuracy")
}
