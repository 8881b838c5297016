package clubhouse_test

import (
	"bytes"
	"html"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"groundrules/internal/app"
	"groundrules/internal/browsertest"
	"groundrules/internal/dice"
	"groundrules/internal/gm"
	"groundrules/internal/office"
)

const password = "correct horse"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// club is a league on a real server.
type club struct {
	*browsertest.Site
	t     *testing.T
	id    string
	teams []office.TeamID
}

// newClub founds a league with real rosters, in divisions of the given sizes. The rulebook is a shipped one's name, or
// a rule file's text. The league can be changed first.
func newClub(t *testing.T, rulebook string, divisions []int, changes ...func(*club, *app.NewLeague)) *club {
	t.Helper()
	return foundClub(t, browsertest.Start(t), rulebook, divisions, changes...)
}

func foundClub(t *testing.T, site *browsertest.Site, rulebook string, divisions []int, changes ...func(*club, *app.NewLeague)) *club {
	t.Helper()
	c := &club{Site: site, t: t}
	if strings.Contains(rulebook, ":") {
		rulebook = must(c.App.SaveRulebook(t.Context(), "", rulebook)).Ref
	}
	n := app.NewLeague{Name: "Test League", Rules: rulebook, RealRosters: true}
	clubs := must(c.App.Cards(t.Context(), app.InventedRef(must(c.App.Rules(t.Context(), rulebook)).Book.System))).Clubs
	for i, size := range divisions {
		for _, club := range clubs[len(n.Teams):][:size] {
			n.Teams = append(n.Teams, office.Franchise{ID: office.TeamID(club.ID), Name: club.Name, Division: string(rune('A' + i)), Club: club.ID})
			c.teams = append(c.teams, office.TeamID(club.ID))
		}
	}
	for _, change := range changes {
		change(c, &n)
	}
	c.id = must(c.App.CreateLeague(t.Context(), n))
	return c
}

// path is the site's path for one of the league's.
func (c *club) path(path string) string { return "/leagues/" + c.id + strings.TrimSuffix(path, "/") }

// in takes a turn at the league, to read it or to change it.
func (c *club) in(use func(*app.Office)) {
	c.t.Helper()
	must(0, c.App.InLeague(c.t.Context(), c.id, func(o *app.Office) error {
		use(o)
		return nil
	}))
}

// force enters an act as the host, whatever the rules say, and gives its number.
func (c *club) force(act office.Act) int {
	c.t.Helper()
	return must(c.App.Enter(c.t.Context(), c.id, office.Entry{By: office.Host, Act: act, Overrule: true, Why: "for the test"}))[0].No
}

// playTo has the computer play to one of gm.Points.
func (c *club) playTo(point string) {
	c.t.Helper()
	order := app.Autoplay{By: office.Host, Dice: dice.NewSeeded(1, 0)}
	c.in(func(o *app.Office) { order.Reached = must(gm.Until(o.League, point)) })
	must(0, c.App.PlayLeague(c.t.Context(), c.id, order))
}

// client is a visitor with cookies, who follows redirects. His paths are the league's.
type client struct {
	*club
	office.Person
	http *http.Client
}

func (c *club) stranger() *client {
	transport := &http.Transport{}
	c.t.Cleanup(transport.CloseIdleConnections)
	return &client{club: c, http: &http.Client{Jar: must(cookiejar.New(nil)), Transport: transport}}
}

func (c *club) host() *client {
	v := c.stranger()
	v.Person = office.Host
	v.send(must(http.NewRequest(http.MethodGet, c.SignInURL(), nil))).is(http.StatusOK)
	return v
}

// manager has someone new take over the team at an index, by invitation.
func (c *club) manager(team int) *client {
	return c.join("Manager "+string(c.teams[team]), app.Post{Team: c.teams[team]})
}

func (c *club) commissioner() *client {
	return c.join("The Commissioner", app.Post{Commissioner: true})
}

func (c *club) join(name string, post app.Post) *client {
	c.t.Helper()
	var code string
	c.in(func(o *app.Office) { code = must(o.Invite(office.Host, post)) })
	v := c.stranger()
	v.post("/join/"+code, "name", name, "password", password).is(http.StatusOK)
	v.Person = c.App.Who(c.t.Context(), c.id, v.session())
	return v
}

func (v *client) session() string {
	for _, cookie := range v.http.Jar.Cookies(must(url.Parse(v.URL + v.path("")))) {
		if cookie.Name == "groundrules_league" {
			return cookie.Value
		}
	}
	return ""
}

func (v *client) send(request *http.Request) answer {
	response := must(v.http.Do(request))
	defer func() { _ = response.Body.Close() }()
	raw := string(must(io.ReadAll(response.Body)))
	return answer{response, v.t, raw, html.UnescapeString(raw)}
}

func (v *client) get(path string) answer {
	return v.send(must(http.NewRequest(http.MethodGet, v.URL+v.path(path), nil)))
}

// post sends a form, whose fields are names and values in turn. Give "_page" to come back to a page other than the
// front one, and "_overrule" with "why" to overrule. A name that begins with @ sends its value as a file.
func (v *client) post(path string, fields ...string) answer {
	return v.send(formRequest(v.URL+v.path(path), fields))
}

func formRequest(address string, fields []string) *http.Request {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(fields); i += 2 {
		if name, isFile := strings.CutPrefix(fields[i], "@"); isFile {
			must(io.WriteString(must(form.CreateFormFile(name, "upload")), fields[i+1]))
		} else {
			must(0, form.WriteField(fields[i], fields[i+1]))
		}
	}
	must(0, form.Close())
	request := must(http.NewRequest(http.MethodPost, address, &body))
	request.Header.Set("Content-Type", form.FormDataContentType())
	return request
}

// answer is a response, read. Its text is unescaped.
type answer struct {
	*http.Response
	t         *testing.T
	raw, text string
}

func (a answer) is(status int, phrases ...string) answer {
	a.t.Helper()
	_, page, _ := strings.Cut(a.text, `id="league"`)
	if a.StatusCode != status {
		a.t.Errorf("%s %s has status %d, not %d:\n%.600s", a.Request.Method, a.Request.URL.Path, a.StatusCode, status, page)
	}
	for _, phrase := range phrases {
		if !strings.Contains(a.text, phrase) {
			a.t.Errorf("%s does not say %q:\n%.2000s", a.Request.URL.Path, phrase, page)
		}
	}
	return a
}

func (a answer) lacks(phrase string) {
	a.t.Helper()
	if strings.Contains(a.text, phrase) {
		a.t.Errorf("%s says %q", a.Request.URL.Path, phrase)
	}
}

// browser is a Chromium, signed in as this client is. Its paths are the site's.
func (v *client) browser() *browsertest.Browser {
	v.t.Helper()
	b := v.Browser(v.t, 1280, 900)
	switch v.ID {
	case "":
	case office.Host.ID:
		b.Go(v.SignInURL())
	default:
		b.Go(v.path("/sign-in"))
		b.Type("[name=name]", v.Name)
		b.Type("[name=password]", password)
		b.Click(".narrow button.primary")
		b.WaitText(".league-who", v.Name)
	}
	return b
}

// sample is a post that one route would accept, for the test that nobody else can make it.
type sample struct {
	// route is the path as it was declared.
	route string
	// rulebook is by default one with no office rules.
	rulebook string
	// prepare is given a league of four teams in its first preseason. Its first three have managers, and the third is
	// the outsider, so the post must be none of his business. It gives the path and the fields.
	prepare func(c *club) (path string, fields []string)
	// by is who may make it.
	by sender
	// change, if given, alters the league before it is founded.
	change func(*club, *app.NewLeague)
}

type sender int

const (
	firstManager sender = iota
	theCommissioner
	// anyManager is for a post that is everyone's own business, such as a vote or a new password.
	anyManager
)

var samples []sample

func newSample(s sample) sample {
	samples = append(samples, s)
	return s
}
