package web_test

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/api"
	"groundrules/internal/app"
	"groundrules/internal/browsertest"
	"groundrules/internal/office"
	"groundrules/internal/web"
)

// requestFor fills in a route's pattern.
func requestFor(pattern, book, set string) (method, path string) {
	method, path, _ = strings.Cut(pattern, " ")
	return method, strings.NewReplacer("{book}", book, "{set}", set).Replace(path)
}

// outsiders are those who are not the host. A league's people offer their own session as his, as no browser would.
func outsiders(t *testing.T, site *browsertest.Site) []visitor {
	league := must(site.App.CreateLeague(t.Context(), app.NewLeague{Name: "Ours", Size: 2}))
	var posts []app.Post
	must(0, site.App.InLeague(t.Context(), league, func(o *app.Office) error {
		posts = []app.Post{{Team: o.League.Teams[0].ID}, {Commissioner: true}}
		return nil
	}))
	sessions := []string{"MADEUP"}
	for i, post := range posts {
		joiner := app.Acceptance{Name: fmt.Sprint("Pat ", i), Password: "long enough"}
		must(0, site.App.InLeague(t.Context(), league, func(o *app.Office) (err error) {
			joiner.Code, err = o.Invite(office.Host, post)
			return err
		}))
		sessions = append(sessions, must(site.App.Accept(t.Context(), league, joiner)))
	}
	all := []visitor{stranger(t, site.URL)}
	for _, session := range sessions {
		v := stranger(t, site.URL)
		for _, name := range []string{"groundrules_host", "groundrules_league", "groundrules_friend"} {
			v.client.Jar.SetCookies(must(url.Parse(site.URL)), []*http.Cookie{{Name: name, Value: session}})
		}
		all = append(all, v)
	}
	return all
}

// The source is read, so that a route can't escape by being put straight on the server.
// Those of a league and of a game are tried in clubhouse, and the API's in api.
func TestNoRouteThatChangesAnythingIsLeftOut(t *testing.T) {
	open, hostOnly := web.Patterns()
	tried := slices.Concat(open, hostOnly, web.SeriesPatterns())
	pattern, found := regexp.MustCompile(`"((?:POST|PUT|PATCH|DELETE) /([^/"]*)[^"]*)"`), 0
	anyMethod := regexp.MustCompile(`Handle(?:Func)?\("/[^"]+"|"/[^"]+":\s+s\.\w+,`)
	for _, file := range slices.Concat(must(filepath.Glob("*.go")), must(filepath.Glob("*/*.go"))) {
		if strings.HasSuffix(file, "_test.go") {
			continue
		}
		source := string(must(os.ReadFile(file)))
		if route := anyMethod.FindString(source); route != "" {
			t.Errorf("%s, in %s, names no method, so it takes posts too", route, file)
		}
		for _, match := range pattern.FindAllStringSubmatch(source, -1) {
			if match[2] == "games" || match[2] == "leagues" {
				continue
			}
			if found++; !slices.Contains(tried, match[1]) {
				t.Errorf("no test tries %s, in %s", match[1], file)
			}
		}
	}
	if changing := slices.DeleteFunc(tried, onlyReads); found != len(changing) {
		t.Errorf("the source has %d routes, and the server %d", found, len(changing))
	}
}

func onlyReads(pattern string) bool { return strings.HasPrefix(pattern, "GET ") }

func TestNobodyElseCanChangeASeries(t *testing.T) {
	site := browsertest.Start(t)
	ann := host(t, site)
	series := ann.post("/series", "rules", "d20", "best-of", "3").is(http.StatusOK)
	theirs := ann.post("/series", "rules", "d20", "best-of", "3").is(http.StatusOK)
	// The invitation that they try is one to another series.
	fill := strings.NewReplacer("POST /series/{id}", series.path(), "{number}", "1", "{key}", "MADEUP", "{code}", path.Base(invitationLink.FindString(theirs.text)))
	before := ann.get(series.path()).text
	for _, v := range outsiders(t, site) {
		for _, pattern := range slices.DeleteFunc(web.SeriesPatterns(), onlyReads) {
			status := cmp.Or(map[string]int{"{code}": http.StatusUnprocessableEntity, "{key}": http.StatusNotFound}[path.Base(pattern)], http.StatusForbidden)
			v.post(fill.Replace(pattern), "do", "fill").is(status)
		}
	}
	if ann.get(series.path()).text != before {
		t.Error("the series changed")
	}
}

func TestNobodyElseCanChangeAnythingOfTheHosts(t *testing.T) {
	site := browsertest.Start(t)
	const text = "name: Ours\nextends: d20\n"
	book := must(site.App.SaveRulebook(t.Context(), "", text)).Ref
	set := must(site.App.SaveCards(t.Context(), must(site.App.Cards(t.Context(), "invented-d20"))))
	owner := host(t, site)
	open, hostOnly := web.Patterns()
	for _, v := range outsiders(t, site) {
		for _, pattern := range hostOnly {
			method, path := requestFor(pattern, book, set)
			v.send(method, path, strings.NewReader("text=name:+Theirs&share=on"), "Content-Type", "application/x-www-form-urlencoded").
				is(http.StatusForbidden, "Host's sign-in")
		}
		v.post("/new", "seats", "online").is(http.StatusUnprocessableEntity, `id="seats-fault"`, "Only the host")
		v.send(http.MethodPost, "/api/v1/games", strings.NewReader(`{"seating": "online"}`), "Content-Type", "application/json").is(http.StatusForbidden)
		v.post("/sign-in", "code", "MADEUP").is(http.StatusForbidden)
		v.post("/sign-out").is(http.StatusOK)
	}
	owner.get("/backups").is(http.StatusOK)
	books, sets := must(site.App.Rulebooks(t.Context())), must(site.App.CardSets(t.Context()))
	if must(site.App.RulebookText(t.Context(), book)) != text || books[len(books)-1].Ref != book || len(sets) != 3 ||
		must(site.App.Setting(t.Context(), "home_network")) != "" || len(must(site.App.Games(t.Context(), nil))) != 0 {
		t.Errorf("something changed: %v, %v", books, sets)
	}
	select {
	case <-site.Quitting():
		t.Error("the server was told to quit")
	default:
	}
	posts := slices.DeleteFunc(open, onlyReads)
	if want := []string{"POST /new", "POST /play", "POST /sign-in", "POST /sign-out"}; !slices.Equal(posts, want) {
		t.Errorf("anybody may %v", posts)
	}
}

func TestAFormFromAnotherSiteIsRefusedEvenInTheHostsBrowser(t *testing.T) {
	site := browsertest.Start(t)
	v := host(t, site)
	open, hostOnly := web.Patterns()
	for _, pattern := range slices.Concat(open, hostOnly, web.SeriesPatterns(), []string{"POST " + v.post("/play").path(), "POST /api/v1/games"}) {
		if method, path := requestFor(pattern, "d20", "invented-d20"); method != http.MethodGet {
			for _, header := range [][]string{{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"}, {"Origin", "http://other.test"}, {"Origin", "null"}} {
				v.send(method, path, nil, header...).is(http.StatusForbidden, "another site")
			}
		}
	}
}

func TestASignInLinkWorksOnceAndSigningOutEndsTheSession(t *testing.T) {
	site := browsertest.Start(t)
	link := site.SignInURL()
	first, second := stranger(t, site.URL), stranger(t, site.URL)
	first.post("/sign-in", "code", " "+link+"\n").is(http.StatusOK, "Sign out as host")
	second.get(strings.TrimPrefix(link, site.URL)).is(http.StatusForbidden, "has been used")
	second.post("/sign-in", "code", "").is(http.StatusForbidden)
	first.get(strings.TrimPrefix(link, site.URL)).is(http.StatusOK, "Play ball")

	site.Restart()
	address := must(url.Parse(site.URL))
	second.client.Jar.SetCookies(address, first.client.Jar.Cookies(address))
	second.get("/invite").is(http.StatusOK)
	first.post("/sign-out").is(http.StatusOK, "Host's sign-in")
	second.get("/invite").is(http.StatusForbidden)
}

func TestEveryAnswerCarriesTheSafetyHeaders(t *testing.T) {
	v := stranger(t, browsertest.Start(t).URL)
	for path, status := range map[string]int{"/": 200, "/healthz": 200, "/api/v1/openapi.json": 200, "/static/site.js": 200, "/invite": 403, "/nowhere": 404, "/games/none": 404} {
		h := v.get(path).is(status).Header
		policy := h.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || !strings.Contains(policy, "frame-ancestors 'none'") || strings.Contains(policy, "unsafe") ||
			h.Get("Referrer-Policy") != "same-origin" || h.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s has %v", path, h)
		}
	}
}

func TestABodyOverTheLimitIsRefusedAndOnlyTheHostHasTheLargerOne(t *testing.T) {
	site := browsertest.Start(t)
	v, guest := host(t, site), stranger(t, site.URL)
	large := strings.Repeat("x", 4<<20+1)
	asking := func(v visitor, path, kind string, length int64) int {
		request := must(http.NewRequest(http.MethodPost, site.URL+path, strings.NewReader(large)))
		request.ContentLength, request.Header = length, http.Header{"Content-Type": {kind}, "Expect": {"100-continue"}}
		response := must(v.client.Do(request))
		must(io.Copy(io.Discard, response.Body))
		return response.StatusCode
	}
	const plain, upload = "application/x-www-form-urlencoded", "multipart/form-data; boundary=x"
	got := []int{
		asking(guest, "/new", plain, int64(len(large))), asking(guest, "/new", plain, -1), asking(v, "/rulebooks", plain, -1),
		asking(guest, "/cards/upload", upload, int64(len(large))), asking(v, "/cards/upload", upload, 128<<20+1),
	}
	if !slices.Equal(got, []int{413, 413, 413, 413, 413}) {
		t.Errorf("got %v", got)
	}
	v.post(v.post("/play").path(), "do", "chat", "text", large[:16<<10]).is(http.StatusRequestEntityTooLarge, "limit of 16 KB")
	v.upload("/cards/upload", "set", "large.cards", []byte(large)).is(http.StatusUnprocessableEntity, "large.cards")
}

// behindProxy is a visitor who comes by HTTPS to a proxy, which gives the server its own Host.
func behindProxy(t *testing.T, site *browsertest.Site) visitor {
	proxy := httptest.NewTLSServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(must(url.Parse(site.URL)))
		r.SetXForwarded()
	}})
	t.Cleanup(proxy.Close)
	v := stranger(t, proxy.URL)
	v.client.Transport = proxy.Client().Transport
	return v
}

func TestCookiesAreKeptFromScriptsAndAreSecureOnlyBehindHTTPS(t *testing.T) {
	site := browsertest.Start(t)
	for v, secure := range map[visitor]bool{stranger(t, site.URL): false, behindProxy(t, site): true} {
		v.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		cookies := append(v.post("/sign-in", "code", site.SignInURL()).Cookies(), v.post("/play").Cookies()...)
		if len(cookies) != 3 {
			t.Errorf("got %v", cookies)
		}
		for _, c := range cookies {
			if c.Secure != secure || !c.HttpOnly || c.SameSite != http.SameSiteLaxMode {
				t.Errorf("%s gave %v", v.origin, c)
			}
		}
	}
}

func TestAGameIsSharedAndFollowedLiveThroughAReverseProxy(t *testing.T) {
	site := browsertest.Start(t)
	v := behindProxy(t, site)
	v.post("/sign-in", "code", site.SignInURL())
	page := v.post("/new", "seats", "online")
	page.is(http.StatusOK, v.origin+page.path()+"/join/").lacks(site.URL)

	stream := must(v.client.Get(v.origin + page.path() + "/events"))
	defer func() { _ = stream.Body.Close() }()
	events := bufio.NewReader(stream.Body)
	nextBoard := func() string {
		for {
			if line := must(events.ReadString('\n')); strings.HasPrefix(line, "data:") {
				return line
			}
		}
	}
	_, code, _ := strings.Cut(nextBoard(), "/join/")
	behindProxy(t, site).post(page.path() + "/join/" + code[:strings.IndexAny(code, `"< `)]).is(http.StatusOK)
	if strings.Contains(nextBoard(), "/join/") {
		t.Error("the board still offers the seat that was taken")
	}
	site.Restart()
	must(io.ReadAll(events)) // it was ended, not cut
}

func TestAnUploadLeavesNoFileBehind(t *testing.T) {
	v, scratch, large := host(t, browsertest.Start(t)), t.TempDir(), strings.Repeat("x", 3<<20)
	t.Setenv("TMPDIR", scratch)
	v.upload("/cards/upload", "set", "large.cards", []byte(large)).is(http.StatusUnprocessableEntity)
	v.send(http.MethodPost, api.ImportPath, strings.NewReader(large)).is(http.StatusUnprocessableEntity)
	if left := must(os.ReadDir(scratch)); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}
