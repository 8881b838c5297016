package web_test

import (
	"fmt"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"groundrules/internal/browsertest"
	"groundrules/internal/card"
	"groundrules/internal/cardlist"
)

// teamless is a d20 list with no teams, one odd heading and one bad chart.
func teamless() []byte {
	list := "Who,Pts,OB/C,Spd/IP,Pos,H,PU,SO,GB,FB,BB,1B,2B,HR,Owned\n"
	for i, position := range strings.Fields("C+5 1B+0 2B+3 3B+1 SS+4 LF-RF+1 CF+2 OF+0 DH") {
		list += fmt.Sprintf("Abe Alder%d,200,9,B,%s,L,,1-2,3-4,5,6-9,10-16,17-18,19+,yes\n", i, position)
	}
	return []byte(list + "Pat <b>Pine,300,4,6,Starter,R,1-2,3-7,8-12,13-16,17,18-19,20+,,no\nGil Gap,300,4,6,Starter,R,1-2,4-7,8-12,13-16,17,18-19,20+,,no\n")
}

func TestAListIsMappedPreviewedAddedEditedAndPlayedWith(t *testing.T) {
	site := browsertest.Start(t)
	file := filepath.Join(t.TempDir(), "binder.csv")
	must(0, os.WriteFile(file, teamless(), 0o600))
	b := site.Browser(t, 1280, 800)
	b.Go(site.SignInURL())
	b.Go("/cards/import")
	b.Upload("#lists-field", file)
	b.Click("#preview")
	b.WaitText("#lists-fault", "needs a column for the name")
	b.Choose("#column-0", "name")
	b.Click("#again")
	b.WaitText("#read", "Row 12, Gil Gap: the chart has no result for 3")
	b.Reads("import")
	b.Click("#add")
	b.WaitText("#skip-bad-fault", "Nothing was added")
	b.Click("[name=skip-bad]")
	b.Click("#add")
	b.WaitText(".lede", "10 cards and 2 clubs")
	set := path.Base(b.URL())

	b.Go("/cards/" + set + "/players/abe-alder0")
	b.ClickText("a", "Edit this card")
	b.Type("#hr-field", "20+")
	b.Click("#save")
	b.WaitText("#form-fault", "no result for 19")
	b.Reads("edit-d20")
	b.Type("[name='2b']", "17-19")
	b.Click("#save")
	b.WaitText(".baize", "17")
	if c := must(site.App.Cards(t.Context(), set)).Cards[0]; c.Batting.Chart.Read(19) != card.Double || c.Fields["owned"] != 1 {
		t.Errorf("the card has %s and %v", &c.Batting.Chart, c.Fields)
	}

	b.Go("/cards/invented-3d6/players/ald01/edit")
	b.Reads("edit-3d6")
	b.Go("/cards/" + set)
	b.ClickText("a", "Play with these")
	b.Click("#start")
	b.Until(`location.pathname.startsWith("/games/")`)
}

func TestEditingACardLeavesGamesAndTheInventedLeagueAsTheyWere(t *testing.T) {
	site := browsertest.Start(t)
	v := host(t, site)
	set := v.upload("/cards/import", "lists", "binder.csv", teamless(), "column:Who", "name", "skip-bad", "on", "add", "yes").is(http.StatusOK).path()
	game := v.post("/new", "rules", "d20", "cards", path.Base(set)).is(http.StatusOK, "Alder0").path()
	edit := func(set string, changes ...string) answer {
		cards := must(site.App.Cards(t.Context(), path.Base(set)))
		var fields []string
		for key, text := range cardlist.RowOf(cards.Cards[0], cards.System) {
			fields = append(fields, key, text)
		}
		return v.post(set+"/players/"+cards.Cards[0].ID+"/edit", append(fields, changes...)...)
	}
	edit(set, "speed", "fast").is(http.StatusUnprocessableEntity, `id="speed-fault"`, `value="fast"`)
	edit(set, "name", "Zed Zinc").is(http.StatusOK, "Zed Zinc")
	site.Restart()
	v.get(set+"/list/csv").is(http.StatusOK, "Zed Zinc")
	v.get(game).is(http.StatusOK, "Alder0").lacks("Zinc")

	edit("/cards/invented-3d6", "vr-2-7", "homer un!").is(http.StatusUnprocessableEntity, `id="vr-2-7-fault"`)
	edit("/cards/invented-3d6", "name", "Zed Zinc").is(http.StatusOK, "Zed Zinc", "(edited)")
	v.get("/cards/invented-3d6/players/ald01").lacks("Zinc")
	stranger(t, site.URL).post(set+"/players/abe-alder0/edit", "name", "Nobody").is(http.StatusForbidden)
}

func TestAPreviewShowsTheCreditOfItsCards(t *testing.T) {
	list := "Name,OB,Spd,GB,1B,Row kind,Row details\nAl Ash,9,B,1-9,10+\n,,,,,set,system d20 | credit Counted by Ann.\n"
	host(t, browsertest.Start(t)).upload("/cards/import", "lists", "mine.csv", []byte(list)).is(http.StatusOK, "Al Ash", `class="credit">Counted by Ann.`)
}
