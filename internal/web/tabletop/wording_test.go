package tabletop_test

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"groundrules/internal/app"
	"groundrules/internal/browsertest"
	"groundrules/internal/table"
)

func TestTheCommentaryDrawsMarksAsTheCardsDo(t *testing.T) {
	site := browsertest.Start(t)
	for typed, drawn := range map[string]string{"#HR": "◆HOMERUN", ">SINGLE*": "▼SINGLE*", "$strikeout": "Ωstrikeout", "~strikeout": "•strikeout"} {
		n := app.NewGame{Rules: "advanced", Seating: app.OneScreen, Mode: table.Mode{Cards: table.OwnCards}, AcceptLineups: true}
		v := startMatch(t, site, n).starter()
		v.do(fmt.Sprintf("do=%s&text=%s", table.ReadCard, url.QueryEscape(typed)))
		mustSay(t, v.get("?tab=plays"), "card reads "+drawn)
	}
}

func TestTheDefenceIsToldWhoIsRunningWhenItIsAskedForAThrow(t *testing.T) {
	v := scorebookGame(t, app.NewGame{Rules: "cbml", Teams: [2]app.Team{{Club: "FAL"}, {Club: "IRO"}}})
	runner := look(v.match, func(t *table.Table) string { return t.View().Name(t.View().State().Batter()) })
	v.enter("BB")
	steal := regexp.MustCompile(`value="([^"]*)">` + runner + ` steals second`).FindStringSubmatch(v.do("do=mode&real_dice=on"))
	mustSay(t, v.do("act="+url.QueryEscape(steal[1])), "Where does the throw go?", runner+" is running!")
}

func TestMarkupAndLongWordsInNamesAndTalkStayTextAndInsideThePage(t *testing.T) {
	const markup = "<img src=x onerror=alert>"
	long, site := strings.Repeat("W", 60), browsertest.Start(t)
	roster := strings.NewReplacer("Ames", markup, "Bell", long, "Cole", "<script>").Replace(strings.TrimSuffix(bareNames, "\nKemp rp"))
	teams := [2]app.Team{{Name: "<script>alert(1)</script>", Names: roster}, {Name: long, Names: roster}}
	m := startMatch(t, site, app.NewGame{Teams: teams, Seating: app.OneScreen, Mode: table.Mode{Cards: table.Scorebook}, AcceptLineups: true})
	p := m.seat(site.Browser(t, 390, 844))
	m.spectator().do("do=chat&name=" + long + "&text=" + url.QueryEscape(markup+strings.Repeat("m", 450)))
	p.WaitText("#story", markup)
	p.mustFit()
	for _, tab := range tabs {
		p.Go(p.path() + "?tab=" + tab)
		if faults := browsertest.Eval[[]string](p.Browser, `[
			...document.querySelectorAll("#table :is(script, img)"),
			...[...document.querySelectorAll(".leaf, .switch, .box")].filter(e => e.scrollWidth > innerWidth && !e.querySelector(".scoresheet")),
			...[...document.querySelectorAll(".scoresheet tbody th")].filter(e => e.offsetWidth > innerWidth / 2),
			...[...document.querySelectorAll("#field text")].filter(e => e.getBBox().width > 280),
		].map(e => e.outerHTML.slice(0, 80))`); len(faults) > 0 {
			t.Errorf("%s: %q", tab, faults)
		}
	}
}
