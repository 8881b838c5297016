package web_test

import (
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"groundrules/internal/browsertest"
	"groundrules/internal/table"
)

func TestOneClickFromHomeReachesTheFirstPitchEvenOnAHomeNetwork(t *testing.T) {
	site := browsertest.Start(t)
	b := site.Browser(t, 1280, 800)
	for _, origin := range []string{site.URL, site.HomeURL()} {
		b.Go(origin)
		b.Click("#play-ball")
		b.Wait(".card.face")
		must(0, site.App.Look(t.Context(), path.Base(b.URL()), func(game *table.Table) error {
			if state := game.View().State(); state.Inning != 1 || state.Outs != 0 || !game.BetweenPitches() {
				t.Errorf("from %s the game is at %+v", origin, state)
			}
			return nil
		}))
	}
}

func TestEditingARulebookShowsAMistakeInPlaceAndThenPassingExamples(t *testing.T) {
	site := browsertest.Start(t)
	b := site.Browser(t, 1280, 800)
	b.Go(site.SignInURL())
	b.Go("/rulebooks")
	b.ClickText("a", "Write house rules")
	b.Wait("#text")
	b.Type("#text", strings.Replace(browsertest.Eval[string](b, `document.getElementById("text").value`), "game.innings: 7", "game.innings: 7x", 1))
	b.Click("#save")
	b.WaitText("#report", "1 mistake")
	b.WaitText("#line-12.at-caret[data-mistake]", "7x")

	b.Press("\b")
	b.Until(`!document.querySelector("[data-mistake]")`)
	b.Click("#save")
	b.WaitText("#report", "No mistakes, and 1 example passed")
	b.WaitText("#report .passed", "the visitors trail")
	b.ClickText("a", "Read or play it")
	b.WaitText("#HOUSE-1", "seven innings")
	b.ClickText("button", "Delete…")
	b.Click("#delete .primary")
	b.WaitText("h1", "Rulebooks")
	if strings.Contains(b.Text("main"), "Our House Rules") {
		t.Error("it was not deleted")
	}
}

func TestCardsAreBuiltFromAZipAndThenOfferTheirClubsForAGame(t *testing.T) {
	site := browsertest.Start(t)
	zip := filepath.Join(t.TempDir(), "lahman.zip")
	must(0, os.WriteFile(zip, inventedLahman(), 0o600))
	b := site.Browser(t, 390, 844)
	b.Go(site.SignInURL())
	b.Go("/cards")
	b.Upload("#lahman-field", zip)
	b.Type("#year-field", "1999")
	b.Click("#build > button")
	b.WaitText("#lahman-fault", "its latest is 1930")

	b.Type("#year-field", "1930") // the file is still chosen
	b.Choose("#system-field", "d20")
	b.Until(`!addEventListener("beforeunload", () => sessionStorage.lastSeen = document.getElementById("build").innerText, {once: true})`)
	b.Click("#build > button")
	b.WaitText("h1", "1930 AL")
	if seen := browsertest.Eval[string](b, "sessionStorage.lastSeen"); !strings.Contains(seen, "making its cards") || strings.Contains(seen, "once more") {
		t.Errorf("while it worked, the form said %q", seen)
	}
	set := path.Base(b.URL())
	b.Type("[type=search]", "belalez brk21")
	b.WaitText("#found", "Belález BRK21")

	b.Go("/new")
	b.Choose("#rules-field", "d20")
	b.Choose("#cards-field", set)
	b.Choose("#away-field", "ALD")
	b.Choose("#home-field", "(typed)")
	b.Type("#home-roster-field", roster(12))
	b.Click("#start")
	b.Until(`location.pathname.startsWith("/games/")`)
	if games := must(site.App.Games(t.Context(), nil)); games[0].Teams != [2]string{"Alder Bay Whalers", "Home"} {
		t.Errorf("got %+v", games)
	}
}

func TestEveryPageFitsAPhoneAndALaptopAndCanBeReadInBothThemes(t *testing.T) {
	site := browsertest.Start(t)
	v := host(t, site)
	v.post("/play")
	v.post("/new", "rules", "japes")
	set := must(site.App.Cards(t.Context(), "invented-3d6"))
	pages := map[string]string{
		"home": "/", "games": "/games", "new": "/new", "typed": "/new?home=(typed)&way=own-cards&dh=no", "cards": "/cards", "set": "/cards/invented-3d6",
		"club": "/cards/invented-3d6/clubs/" + set.Clubs[0].ID, "card": "/cards/invented-3d6/players/" + set.Cards[0].ID,
		"rulebooks": "/rulebooks", "rulebook": "/rulebooks/cbml", "reference": "/rulebooks/reference", "invite": "/invite", "sign-in": "/sign-in", "lost-password": "/lost-password", "quit": "/quit", "404": "/nowhere",
		"replay": "/replay", "backups": "/backups",
		"editor": v.post("/rulebooks", "text", strings.Replace(v.get("/rulebooks/d20/extend").typed(), "game.innings", "game.inings", 1)).path(),
	}
	b := site.Browser(t, 1280, 800)
	b.Go(site.SignInURL())
	for _, theme := range []string{"light", "dark"} {
		if theme == "dark" {
			b.Dark()
		}
		for name, address := range pages {
			b.Go(address)
			b.Reads(name + "-" + theme)
		}
	}
}

func TestTheHostsTableFitsAPhoneWithoutScrolling(t *testing.T) {
	site := browsertest.Start(t)
	b := site.Browser(t, 390, 844)
	b.Go(site.SignInURL())
	b.Click("#play-ball")
	b.Wait("#go")
	if size := browsertest.Eval[[2]int](b, "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"); size[0] > 390 || size[1] > 844 {
		t.Errorf("the table takes %d by %d pixels", size[0], size[1])
	}
}
