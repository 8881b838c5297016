package web_test

import (
	"html"
	"net/http"
	"regexp"
	"testing"

	"groundrules/internal/browsertest"
)

func TestEveryPrintLinkGivesAPDFOnItsPaper(t *testing.T) {
	site := browsertest.Start(t)
	v, set := stranger(t, site.URL), must(site.App.Cards(t.Context(), "invented-d20"))
	const cards = "/cards/invented-d20"
	link := regexp.MustCompile(`href="([^"]*paper=(\w+))"`)
	lengths := map[string]string{"Letter": "792.00", "A4": "841.89"}
	for _, page := range []string{cards, cards + "/clubs/" + set.Clubs[0].ID, cards + "/players/" + set.Cards[0].ID, "/rulebooks/japes"} {
		links := link.FindAllStringSubmatch(v.get(page).text, -1)
		if len(links) < len(lengths) {
			t.Errorf("%s has %d links to print", page, len(links))
		}
		for _, found := range links {
			file := v.get(html.UnescapeString(found[1])).is(http.StatusOK, "%PDF", lengths[found[2]])
			if kind := file.Header.Get("Content-Type"); kind != "application/pdf" {
				t.Errorf("%s is %s", found[1], kind)
			}
		}
	}
	v.get(cards+"/scoresheet?away=&home="+set.Clubs[0].ID).is(http.StatusOK, "%PDF")
	v.get(cards + "/scoresheet?away=nobody").is(http.StatusNotFound)
	v.get(cards + "/print?club=nobody").is(http.StatusNotFound)
	v.get(cards + "/print?player=nobody").is(http.StatusNotFound)
	v.get(cards+"/print?paper=legal").is(refused, "letter or a4")
}
