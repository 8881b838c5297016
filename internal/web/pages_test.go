package web_test

import (
	"fmt"
	"html"
	"net/http"
	"path"
	"strings"
	"testing"

	"groundrules/internal/browsertest"
	"groundrules/internal/table"
)

const refused = http.StatusUnprocessableEntity

func TestHomeListsABrowsersOwnGamesAndEveryGameForTheHost(t *testing.T) {
	site := browsertest.Start(t)
	player := stranger(t, site.URL)
	first, second := player.post("/play").path(), player.post("/play").path()
	player.get("/").is(http.StatusOK, first, second, "Top 1", "not affiliated")
	host(t, site).get("/games").is(http.StatusOK, first, second)
	stranger(t, site.URL).get("/").is(http.StatusOK, "No game under way").lacks("/games/")
	stranger(t, site.URL).get("/games").lacks("/games/")
}

func roster(players int) string {
	var names strings.Builder
	for i := range players {
		fmt.Fprintf(&names, "Player Number%c\r\n", 'A'+i)
	}
	return names.String()
}

func TestANewGameIsWhatItsFormSays(t *testing.T) {
	site := browsertest.Start(t)
	club := must(site.App.Cards(t.Context(), "invented-3d6")).Clubs[3]
	page := stranger(t, site.URL).post("/new", "rules", "cbml", "away", club.ID, "home", "(typed)", "home-name", "Kitchen Nine", "home-roster", roster(12),
		"dh", "no", "singles-left", "3", "singles-right", "4", "homers-left", "0", "homers-right", "20",
		"side", "away", "way", "own-cards", "own-charts", "on").is(http.StatusOK)
	must(0, site.App.Look(t.Context(), path.Base(page.path()), func(game *table.Table) error {
		plan := game.Plan()
		if plan.Teams[0].ID != club.ID || plan.Teams[1].Name != "Kitchen Nine" || len(plan.Teams[1].Names) != 12 || plan.DH ||
			plan.Park != (table.ParkPlan{Singles: [2]int{3, 4}, Homers: [2]int{0, 20}}) ||
			game.Mode() != (table.Mode{Cards: table.OwnCards, OwnCharts: true}) || game.ComputerRuns(0) || !game.ComputerRuns(1) {
			t.Errorf("got %+v, played with %v", plan, game.Mode())
		}
		return nil
	}))
}

func TestAFaultyNewGameComesBackAsTypedWithEachFaultByItsField(t *testing.T) {
	site := browsertest.Start(t)
	v, club := stranger(t, site.URL), must(site.App.Cards(t.Context(), "invented-3d6")).Clubs[0].ID
	for field, typed := range map[string][]string{
		"rules": {"rules", "../rulebooks/cbml.yaml"}, "cards": {"rules", "cbml", "cards", "invented-d20"}, "away": {"away", "ZZZ"},
		"home": {"away", club, "home", club}, "way": {"way", "scorebook"}, "homers-left": {"singles-left", "5"},
		"singles-left": {"singles-left", "21"}, "away-name": {"away", "(typed)", "away-roster", roster(12), "away-name", strings.Repeat("x", 61)},
	} {
		v.post("/new", typed...).is(refused, `id="`+field+`-fault"`)
	}
	v.post("/new", "rules", "japes", "home", "(typed)", "home-name", "<b>Nine</b>", "home-roster", roster(3), "seats", "one-screen").
		is(refused, `id="home-roster-fault"`, "this has 3", "Player NumberC", `value="japes" selected`, `value="one-screen" checked`, "<b>Nine</b>").
		lacks("<b>Nine</b>")
	if games := must(site.App.Games(t.Context(), nil)); len(games) > 0 {
		t.Errorf("started %v", games)
	}
}

func TestTheNewGameFormOffersOnlyWhatGoesTogether(t *testing.T) {
	v := stranger(t, browsertest.Start(t).URL)
	v.get("/new?cards=invented-d20").is(http.StatusOK, `value="d20" selected`).lacks("invented-3d6")
	v.get("/new?rules=japes&cards=invented-3d6").is(http.StatusOK, `value="invented-d20" selected`).lacks("-fault")
}

func TestCardsAreBuiltBrowsedDownloadedDeletedAndUploadedAgain(t *testing.T) {
	v := host(t, browsertest.Start(t))
	const credit = "CC BY-SA 3.0"
	set := v.upload("/cards/build", "lahman", "download.zip", inventedLahman(), "year", "1930", "system", "d20", "leagues", "al;").
		is(http.StatusOK, "44 cards and 2 clubs, for the d20 game", "Alder Bay Whalers", credit).path()
	v.get(set+"/clubs/BRK").is(http.StatusOK, "Belález BRK21", credit).lacks("ALD1")
	v.get(set+"?name=BELALEZ,+ald2").is(http.StatusOK, "Belález ALD20", credit).lacks("ALD3")
	v.get(set+"?name=zzz").is(http.StatusOK, "Nobody here")
	v.get(set+"/players/ALD3").is(http.StatusOK, "Ramón Belález ALD3", "Alder Bay Whalers", credit)
	v.get(set + "/players/none").is(http.StatusNotFound)
	v.get(set + "/clubs/none").is(http.StatusNotFound)

	file := v.get(set + "/download").text
	v.post(set + "/delete").is(http.StatusOK).lacks(set)
	v.get(set).is(http.StatusNotFound, "Foul ball")
	again := v.upload("/cards/upload", "set", "mine.cards", []byte("\ufeff"+strings.ReplaceAll(file, "\n", "\r\n"))).path()
	if v.get(again+"/download").text != file {
		t.Error("the set changed on its way out and in")
	}
	v.post("/cards/invented-3d6/delete").is(refused, "cannot be deleted")
}

func TestABadUploadIsExplainedBesideItsFieldByTheFilesOwnName(t *testing.T) {
	v := host(t, browsertest.Start(t))
	build := func(content []byte, year string) answer {
		return v.upload("/cards/build", "lahman", "download.zip", content, "year", year, "system", "d20", "leagues", "AL")
	}
	build([]byte("not a zip"), "1930").is(refused, `id="lahman-fault"`, "download.zip: expected", `value="1930"`, `value="d20" selected`).lacks("groundrules-")
	build(inventedLahman(), "1999").is(refused, "its latest is 1930")
	build(inventedLahman(), "soon").is(refused, `id="year-fault"`)
	v.upload("/cards/upload", "set", "notes.txt", []byte("hello")).is(refused, `id="set-fault"`, "notes.txt")
	v.upload("/cards/upload", "other", "notes.txt", nil).is(refused, "Choose a file")
	v.post("/cards/upload").is(refused, "did not arrive whole")
}

func TestARulebookShowsEveryClauseInForceUnderItsAnchor(t *testing.T) {
	site := browsertest.Start(t)
	v := stranger(t, site.URL)
	for _, info := range must(site.App.Rulebooks(t.Context())) {
		page := v.get("/rulebooks/" + info.Ref)
		for _, clause := range must(site.App.Rules(t.Context(), info.Ref)).Book.Clauses {
			page.is(http.StatusOK, `id="`+clause.ID+`"`, clause.Title, clause.Reading)
		}
	}
	v.get("/rulebooks/cbml").is(http.StatusOK, "running.each_trailer: true", "Inherited from advanced.")
	v.get("/rulebooks/cbml/download").is(http.StatusOK, "name: CBML\n")
	v.get("/rulebooks/reference").is(http.StatusOK, "<td><code>steal.safe</code></td>")
	v.get("/rulebooks/..%2Fgo.mod/download").is(http.StatusNotFound)
}

// typed is what is in the editor.
func (a answer) typed() string {
	_, text, _ := strings.Cut(a.text, "<textarea")
	_, text, _ = strings.Cut(text, ">\n")
	text, _, _ = strings.Cut(text, "</textarea>")
	return html.UnescapeString(text)
}

func TestACopyOrAnExtensionOfAShippedRulebookPassesAsOffered(t *testing.T) {
	site := browsertest.Start(t)
	v := host(t, site)
	for _, info := range must(site.App.Rulebooks(t.Context())) {
		v.post("/rulebooks", "text", v.get("/rulebooks/"+info.Ref+"/extend").typed()).is(http.StatusOK, "No mistakes, and 1 example passed")
	}
	v.post("/rulebooks", "text", v.get("/rulebooks/japes/edit").typed()).is(http.StatusOK, "No mistakes", "Copy of Planet japes")
}

func TestADoubtIsShownAtItsLineAndTheRulebookCanStillBePlayed(t *testing.T) {
	v := host(t, browsertest.Start(t))
	text := strings.Replace(v.get("/rulebooks/d20/extend").typed(), "    set:", "    define: {icon: true}\n    set:", 1)
	page := v.post("/rulebooks", "text", text).is(http.StatusOK, "1 warning", "1 example passed", `id="line-11" data-mistake=`, "did you mean icons?")
	v.get("/new").is(http.StatusOK, path.Base(path.Dir(page.path())))
}

func TestARulebookIsKeptWhateverIsWrongWithItAndTheFaultIsAtItsLine(t *testing.T) {
	v := host(t, browsertest.Start(t))
	text := v.get("/rulebooks/d20/extend").typed()
	page := v.post("/rulebooks", "text", strings.Replace(text, "game.innings", "game.inings", 1)).is(http.StatusOK, "1 mistake", `id="line-12" data-mistake=`, "game.inings")
	edit, book := page.path(), path.Dir(page.path())
	v.get(book).is(http.StatusOK, "has mistakes")
	v.get("/new").lacks(path.Base(book))
	v.post(edit, "text", strings.Replace(text, "over: true", "over: false", 1)).is(http.StatusOK, "1 example to mend", `id="line-14" data-mistake=`)
	if got := v.post(edit, "text", "\r\n"+strings.ReplaceAll(text, "\n", "\r\n")).typed(); got != "\n"+text {
		t.Errorf("it came back as %q", got)
	}
	v.post("/rulebooks", "text", v.get(book+"/extend").typed()).is(http.StatusOK, "HOUSE-2")
	v.post(book+"/delete").is(refused, "draws on this rulebook")
	v.post("/rulebooks/d20/edit", "text", "name: Mine").is(refused, "cannot be changed", "name: Mine")
	v.post("/rulebooks/gone/edit", "text", "name: Mine").is(refused, "was deleted", "name: Mine", `action="/rulebooks"`)

	spare := path.Dir(v.post("/rulebooks", "text", "").is(http.StatusOK, "mistake").path())
	v.post(spare + "/delete").is(http.StatusOK).lacks(spare)
}
