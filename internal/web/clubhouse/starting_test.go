package clubhouse_test

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/app"
	"groundrules/internal/browsertest"
	"groundrules/internal/office"
	"groundrules/internal/report"
	"groundrules/internal/systems"
	"groundrules/internal/web/clubhouse"
)

func plainSample(route string, by sender, fields ...string) sample {
	return newSample(sample{route: route, by: by, prepare: func(*club) (string, []string) { return route, fields }})
}

var _ = []sample{
	plainSample("/account/password", anyManager, "old", password, "password", "battery staple"),
	plainSample("/account/token", anyManager),
	plainSample("/people/invite", theCommissioner, "commissioner", "yes"),
	plainSample("/people/commissioner", theCommissioner, "person", "host"),
	plainSample("/commissioner/play", theCommissioner, "point", "1 game"),
	plainSample("/commissioner/stop", theCommissioner),
	plainSample("/commissioner/delete", theCommissioner, "name", "Test League"),
	plainSample("/commissioner/teams", theCommissioner, "id", "NEW", "name", "Newcomers"),
	newSample(sample{route: "/people/appoint", by: theCommissioner, prepare: func(c *club) (string, []string) {
		return "/people/appoint", []string{"team", string(c.teams[0])}
	}}),
	newSample(sample{route: "/people/uninvite", by: theCommissioner, prepare: func(c *club) (string, []string) {
		c.in(func(o *app.Office) { must(o.Invite(office.Host, app.Post{Team: c.teams[3]})) })
		return "/people/uninvite", []string{"team", string(c.teams[3])}
	}}),
}

func TestStartingALeagueInTheBrowser(t *testing.T) {
	site := browsertest.Start(t)
	host := site.Browser(t, 1280, 900)
	host.Go(site.SignInURL())
	host.Fits("home-empty")
	host.ClickText("a", "New league")
	host.Type("[name=name]", "Thursday <b>Night</b>")
	host.Choose("[name=rules]", "cbml")
	host.WaitText("#rules-about", "13 teams")
	host.Fits("wizard-1")
	host.Choose("[name=rules]", systems.Default)
	host.WaitText("#rules-about", "30 teams")
	host.Type("[name=count]", "4")
	host.ClickText("button", "Next")
	host.Type("[name=team1]", "Night Owls")
	host.Type("[name=id1]", "owl")
	host.Type("[name=id2]", "owl")
	host.Click("[name=mine][value='2']")
	host.Click("#found")
	host.WaitText(".error", "Two teams have the ID OWL")
	host.Fits("wizard-2")
	host.Type("[name=id2]", "me")
	host.Click("#found")
	host.WaitText(".league-name", "Thursday <b>Night</b>")
	host.Fits("front-new")

	host.ClickText("a", "Invite the managers")
	host.ClickText("button", "Invite a manager")
	link := host.Text("#secret")
	host.Fits("link")
	pat := site.Browser(t, 390, 800)
	pat.Go(link)
	pat.Type("[name=name]", "Pat")
	pat.Type("[name=password]", "short")
	pat.ClickText("button", "Join")
	pat.WaitText("#refusal", "from 8")
	pat.Fits("join")
	pat.Type("[name=password]", password)
	pat.ClickText("button", "Join")
	pat.WaitText("h1", "Night Owls")

	host.ClickText("a", "Back to the people")
	host.WaitText(".people", "Has a password")
	host.Fits("people")
	host.ClickText(".league-head a", "Commissioner")
	host.Type("[name=other]", "30 years")
	host.Click("#play-on")
	pat.WaitText("#today", "Latest scores") // with no reloading
	host.Wait(".job progress")
	host.Fits("tools")
	host.ClickText(".job button", "Stop")
	host.WaitText("#news", "has stopped")
	host.ClickText(".league-pages a", "Teams")
	host.Wait(".franchise")
	host.Fits("franchises")

	c := &club{Site: site, t: t, id: must(site.App.Leagues(t.Context()))[0].ID}
	file := filepath.Join(t.TempDir(), "thursday.league")
	must(0, os.WriteFile(file, []byte(c.host().get("/commissioner/export").raw), 0o600))
	host.ClickText(".league-pages a", "Tools")
	host.Wait("#play-on") // the Teams page has a name field too
	host.Type("[name=name]", "thursday <b>night</b>")
	host.ClickText("button", "Delete it for good")
	host.Wait("#demo")
	host.Upload("[name=league]", file)
	host.ClickText("button", "Import it")
	host.WaitText(".people", "Needs a link")
	host.Go("/leagues")
	host.Fits("leagues")
}

func TestTheDemoLeagueInTheBrowser(t *testing.T) {
	site := browsertest.Start(t)
	b := site.Browser(t, 1280, 900)
	b.Go(site.SignInURL())
	b.Click("#demo")
	b.WaitText("#today", "Latest scores")
	if demo := must(site.App.Leagues(t.Context()))[0]; demo.Played != (demo.Games+1)/2 {
		t.Errorf("the demo has played %d of %d games", demo.Played, demo.Games)
	}
	b.Fits("front")
	b.Click(".leader a")
	b.Wait(".nameplate")
	b.Fits("player")
	b.Click(".nameplate p a")
	b.WaitText("h2", "Batting")
	b.Fits("team")
	for _, page := range []string{"teams", "rulebook", "reports", "reports/leaders", "reports/ledger"} {
		b.Go("/leagues/demo-league/" + page)
		b.Fits(strings.TrimPrefix(page, "reports/"))
	}
	b.Go("/leagues/demo-league/reports/batting")
	b.ClickText("th a", "HR")
	b.Wait("[aria-sort=descending]")
	homers := browsertest.Eval[[]int](b, `[...document.querySelectorAll("tbody tr")].map(row => +row.cells[document.querySelector("[aria-sort=descending]").cellIndex].innerText)`)
	if slices.Reverse(homers); len(homers) != 100 || !slices.IsSorted(homers) {
		t.Errorf("sorted by home runs, the first page has %v", homers)
	}
}

// Every page and report is drawn for each kind of visitor in each part of the year.
func TestEveryPageOpens(t *testing.T) {
	c := newClub(t, "name: Short\nextends: super-advanced\nversion: 1\nclauses:\n  - {id: S-1, title: Short, text: Short., office: {schedule: {games: 6}}}\n", []int{2, 2})
	visitors := []*client{c.stranger(), c.manager(0), c.commissioner()}
	var player office.PlayerID
	c.in(func(o *app.Office) { player = o.League.Teams[0].Roster[0].ID })
	fill := strings.NewReplacer("{team}", string(c.teams[0]), "{player}", string(player), "{game}", "1", "{no}", "1")
	paths := clubhouse.Pages()
	for _, r := range report.All() {
		path := "/reports/" + r.Name
		paths = append(paths, path, path+"?team={team}", path+"?player={player}", path+"/csv?team={team}&player={player}")
	}
	for _, point := range []string{"", "halfway", "playoffs", "winter", "preseason"} {
		if point != "" {
			c.playTo(point)
		}
		before := c.state()
		for _, path := range paths {
			for i, v := range visitors {
				got := v.get(fill.Replace(path))
				if path == "/teams/{team}/plan" { // the commissioner may be a rival
					got.is([]int{http.StatusForbidden, http.StatusOK, http.StatusForbidden}[i])
					continue
				}
				mayBeMissing, mayBeBarred := strings.Contains(path, "/{"), i < 2
				if status := got.StatusCode; (status != http.StatusNotFound || !mayBeMissing) && (status != http.StatusForbidden || !mayBeBarred) {
					got.is(http.StatusOK)
				}
			}
		}
		if c.state() != before {
			t.Errorf("at %q, looking changed the league", point)
		}
	}
}

func TestBadAddressesAreNotFound(t *testing.T) {
	c := newClub(t, systems.Default, []int{2})
	v := c.stranger()
	v.get("/teams/NOPE").is(http.StatusNotFound, "no team")
	v.get("/reports/battng").is(http.StatusNotFound, "batting")
	v.get("/reports/batting?year=x").is(http.StatusNotFound, "no year")
	v.get("/reports/ledger?sort=t1.nothing&page=t1.999999999999").is(http.StatusOK, "is founded")
	v.get("/join/nothing").is(http.StatusNotFound, "ask the commissioner")
	for _, page := range []string{"//example.com", "/../../\\example.com", "-2", "/changes", "%"} {
		if got := v.post("/sign-in", "_page", page).is(http.StatusUnprocessableEntity); !strings.Contains(got.text, "Around the league") {
			t.Errorf("a form from %q did not come back to the front page", page)
		}
	}
	c.id = "nowhere"
	v.get("/").is(http.StatusNotFound)
	v.post("/people/invite").is(http.StatusNotFound)
}

func TestSignInIsRationedWhateverTheAddress(t *testing.T) {
	c := newClub(t, systems.Default, []int{2})
	manager, v := c.manager(0), c.stranger()
	for i, status := range append(slices.Repeat([]int{http.StatusUnprocessableEntity}, 5), http.StatusTooManyRequests) {
		request := formRequest(c.URL+c.path("/sign-in"), []string{"name", manager.Name, "password", "a guess"})
		request.Header.Set("X-Forwarded-For", "192.0.2."+string(rune('1'+i)))
		v.send(request).is(status)
	}
	manager.get("/account").is(http.StatusOK)
}
