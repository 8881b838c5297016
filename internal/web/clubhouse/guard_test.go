package clubhouse_test

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/app"
	"groundrules/internal/browsertest"
	"groundrules/internal/office"
	"groundrules/internal/systems"
	"groundrules/internal/table"
	"groundrules/internal/web/clubhouse"
)

// ownSecret are the routes that take a password or a link in place of a sign-in. TestSecretsStayInTheirLeague has them.
var ownSecret = []string{"/sign-in", "/sign-out", "/join/{code}"}

func TestEveryPostHasASample(t *testing.T) {
	for _, route := range clubhouse.Posts() {
		if !slices.Contains(ownSecret, route) && !slices.ContainsFunc(samples, func(s sample) bool { return s.route == route }) {
			t.Errorf("%s needs a newSample, so that TestNobodyElseCanPost tries it", route)
		}
	}
}

// Each route is tried by a stranger, by another team's manager, and by another league's commissioner, with and without
// overruling. Then the right person makes the very same post, which shows that it was refused for who made it.
func TestNobodyElseCanPost(t *testing.T) {
	site := browsertest.Start(t)
	foreigner := foundClub(t, site, systems.Default, []int{2}).commissioner()
	for _, s := range samples {
		t.Run(strings.TrimPrefix(s.route, "/"), func(t *testing.T) {
			c := s.found(t, site)
			defer func() { _ = c.App.DeleteLeague(t.Context(), c.id, office.Host) }() // unless the sample did
			rightful := c.manager(0)
			c.manager(1)
			outsiders := map[string]*client{"another team's manager": c.manager(2), "a stranger": c.stranger(), "another league's commissioner": c.impostor(foreigner)}
			switch s.by {
			case theCommissioner:
				outsiders["a team's own manager"], rightful = rightful, c.commissioner()
			case anyManager:
				delete(outsiders, "another team's manager")
			default:
			}
			path, fields := s.prepare(c)
			before := c.state()
			for who, outsider := range outsiders {
				for _, more := range [][]string{nil, {"_overrule", "yes", "why", "because"}} {
					if got := outsider.post(path, slices.Concat(fields, more)...); got.StatusCode != http.StatusForbidden {
						t.Errorf("%s got status %d", who, got.StatusCode)
					}
					if c.state() != before {
						t.Fatalf("%s changed the league", who)
					}
				}
			}
			rightful.post(path, fields...).is(http.StatusOK)
		})
	}
}

// tablePosts are the routes of a game at the table, which go by seats. TestNobodyElseCanTouchAGameAtTheTable has them.
var tablePosts = []string{"/games/{id}", "/games/{id}/join/{code}", "/games/{id}/seat/{token}"}

// The source is read, so that a route can't escape by being put straight on the server.
func TestNoRouteToALeagueOrItsGamesIsLeftOut(t *testing.T) {
	pattern := regexp.MustCompile(`"(?:POST|PUT|PATCH|DELETE) (/(?:games|leagues)[^"]*)"`)
	var found []string
	for _, file := range slices.Concat(must(filepath.Glob("../*.go")), must(filepath.Glob("../*/*.go"))) {
		if !strings.HasSuffix(file, "_test.go") {
			for _, match := range pattern.FindAllSubmatch(must(os.ReadFile(file)), -1) {
				found = append(found, string(match[1]))
			}
		}
	}
	tried := slices.Concat(tablePosts, clubhouse.LobbyPosts())
	slices.Sort(found)
	if slices.Sort(tried); !slices.Equal(found, tried) {
		t.Errorf("the source has %q, and the tests try %q", found, tried)
	}
}

func TestNobodyElseCanTouchAGameAtTheTable(t *testing.T) {
	c := newClub(t, systems.Default, []int{4})
	abroad := foundClub(t, c.Site, systems.Default, []int{4})
	rightful, former, other, foreigner := c.manager(0), c.manager(1), c.manager(2), abroad.commissioner()
	abroad.manager(0)
	abroad.manager(1)
	ours, theirs := firstGameAtTable(c), firstGameAtTable(abroad)
	rightful.post("/games/1/seat").is(http.StatusOK)
	former.post("/games/1/seat").is(http.StatusOK)
	c.join("His Successor", app.Post{Team: c.teams[1]})

	look := func() (number int, state string) {
		must(0, c.App.Look(t.Context(), ours.ID, func(at *table.Table) error {
			number, state = at.Number(), fmt.Sprint(at.Revision())
			return nil
		}))
		return number, state + c.state()
	}
	number, before := look()
	post := func(v *client, path string, do, side string) answer {
		form := url.Values{"do": {do}, "side": {side}, "span": {"game"}, "text": {"Hello"}, "name": {"Sam"}, "number": {fmt.Sprint(number)}}
		request := must(http.NewRequest(http.MethodPost, c.URL+path, strings.NewReader(form.Encode())))
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		return v.send(request)
	}
	do, _ := reflect.TypeFor[table.Action]().FieldByName("Do")
	verbs := strings.Split(do.Tag.Get("enum"), ",")
	// The secrets that they try are those of a seat at another table.
	fill := strings.NewReplacer("{id}", ours.ID, "{code}", theirs.Token, "{token}", theirs.Token)
	outsiders := map[string]*client{
		"a stranger": c.stranger(), "another team's manager": other, "another league's commissioner": c.impostor(foreigner),
		"the team's former manager": former,
	}
	for who, outsider := range outsiders {
		for _, route := range tablePosts {
			for _, do := range verbs {
				for _, side := range []string{"away", "home"} {
					// Whoever has had a seat is only led back to the table by an invitation.
					ledBack := outsider == former && strings.Contains(route, "/join/")
					if got := post(outsider, fill.Replace(route), do, side); got.StatusCode/100 != 4 && !ledBack {
						t.Errorf("%s got status %d from %s, for %s", who, got.StatusCode, route, do)
					}
				}
			}
			if _, after := look(); after != before {
				t.Fatalf("%s changed the game by %s", who, route)
			}
		}
	}
	post(rightful, "/games/"+ours.ID, string(table.HandOver), "away").is(http.StatusOK)
	if _, after := look(); after == before {
		t.Error("the team's own manager could not act")
	}
}

func (s sample) found(t *testing.T, site *browsertest.Site) *club {
	if s.rulebook == "" {
		s.rulebook = systems.Default
	}
	return foundClub(t, site, s.rulebook, []int{4}, func(c *club, n *app.NewLeague) {
		if s.change != nil {
			s.change(c, n)
		}
	})
}

// impostor brings another league's session here, as no browser would.
func (c *club) impostor(foreigner *client) *client {
	v := c.stranger()
	v.http.Jar.SetCookies(must(url.Parse(c.URL)), []*http.Cookie{{Name: "groundrules_league", Value: foreigner.session(), Path: "/"}})
	return v
}

// state is all that a post could change, short of a password.
func (c *club) state() (state string) {
	c.in(func(o *app.Office) {
		state = fmt.Sprint(len(o.League.Ledger), must(o.People()), must(o.Invitations()), c.App.Playing(c.id))
	})
	return state + fmt.Sprint(len(must(c.App.Games(c.t.Context(), nil))), len(must(c.App.Leagues(c.t.Context()))))
}

func TestOnlyTheHostStartsLeagues(t *testing.T) {
	c := newClub(t, systems.Default, []int{2})
	commissioner := c.commissioner()
	file := commissioner.get("/commissioner/export").is(http.StatusOK).raw
	valid := map[string]func() *http.Request{
		"/leagues/demo":   func() *http.Request { return formRequest(c.URL+"/leagues/demo", nil) },
		"/leagues/import": func() *http.Request { return formRequest(c.URL+"/leagues/import", []string{"@league", file}) },
		"/leagues/new": func() *http.Request {
			form := url.Values{"name": {"Two"}, "count": {"2"}, "club1": {string(c.teams[0])}, "club2": {string(c.teams[1])}}
			request := must(http.NewRequest(http.MethodPost, c.URL+"/leagues/new", strings.NewReader(form.Encode())))
			request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
			return request
		},
	}
	outsiders, host := []*client{c.stranger(), c.impostor(c.manager(0)), c.impostor(commissioner)}, c.host()
	for _, path := range clubhouse.LobbyPosts() {
		before := c.state()
		for _, outsider := range outsiders {
			outsider.send(valid[path]()).is(http.StatusForbidden)
		}
		if c.state() != before {
			t.Errorf("an outsider got through %s", path)
		}
		if host.send(valid[path]()).is(http.StatusOK); c.state() == before {
			t.Errorf("%s did nothing for the host", path)
		}
	}
}

func TestSecretsStayInTheirLeague(t *testing.T) {
	ours := newClub(t, systems.Default, []int{2})
	theirs := foundClub(t, ours.Site, systems.Default, []int{2})
	manager, foreigner := ours.manager(0), theirs.commissioner()
	var code string
	theirs.in(func(o *app.Office) { code = must(o.Invite(foreigner.Person, app.Post{Commissioner: true})) })
	before, v := ours.state(), ours.stranger()
	v.post("/sign-in", "name", foreigner.Name, "password", password).is(http.StatusUnprocessableEntity).lacks(password)
	v.post("/join/"+code, "name", "Sam", "password", password).is(http.StatusUnprocessableEntity)
	foreigner.post("/people/invite", "person", manager.ID).is(http.StatusUnprocessableEntity, "no such person")
	theirs.impostor(manager).post("/sign-out").is(http.StatusOK)
	manager.get("/account").is(http.StatusOK)
	for _, outsider := range []*client{v, manager, ours.impostor(foreigner)} {
		outsider.get("/commissioner/export").is(http.StatusForbidden)
	}
	if v.session() != "" || ours.state() != before {
		t.Error("another league's secret was taken here")
	}
}

func TestAnotherSitesFormIsRefused(t *testing.T) {
	c := newClub(t, systems.Default, []int{2})
	request := formRequest(c.URL+c.path("/commissioner/delete"), []string{"name", "Test League"})
	request.Header.Set("Sec-Fetch-Site", "cross-site")
	c.commissioner().send(request).is(http.StatusForbidden, "another site")
	c.stranger().get("/").is(http.StatusOK)
}
