package clubhouse

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"github.com/a-h/templ"

	"groundrules/internal/app"
	"groundrules/internal/game"
	"groundrules/internal/office"
	"groundrules/internal/web/ui"
)

// sessionCookie is sent only to its own league's pages.
const sessionCookie = "groundrules_league"

// call is one request to a league.
type call struct {
	server
	w        http.ResponseWriter
	r        *http.Request
	leagueID string
	// Person is the visitor, and nobody for a stranger.
	Person office.Person
	// Form is what was posted, or for a page, its query.
	Form ui.Form

	outcome
}

// visit is a call during its turn at the league.
type visit struct {
	*call
	*app.Office
	// Year is the current one, and Team and Player are nil, unless the address has a year, a team or a player, in its
	// path or its query.
	Year   *office.Year
	Team   *office.Team
	Player *office.Player

	refused *refusal // the form that this page is being shown again for
	tabled  int      // how many tables have been drawn
}

func (s server) serve(route route, w http.ResponseWriter, r *http.Request) error {
	c := &call{server: s, w: w, r: r, leagueID: r.PathValue("league"), Form: ui.NewForm(r.URL.Query())}
	// Someone who has signed in to the league is that person, even in the host's browser.
	c.Person = s.app.Who(r.Context(), c.leagueID, ui.Cookie(r, sessionCookie))
	if c.Person.ID == "" && ui.IsHost(r.Context()) {
		c.Person = office.Host
	}
	err := c.admit(route.who)
	if err == nil {
		err = route.serve(c)
	}
	if errors.Is(err, office.ErrNotYours) {
		return c.draw(http.StatusForbidden, func(v *visit) (templ.Component, error) { return v.notYours(), nil })
	}
	return err
}

func (c *call) admit(who access) error {
	switch {
	case who == anyone:
		return nil
	case c.Person.ID == "":
		return office.ErrNotYours
	case who == members:
		return nil
	}
	return c.turn(func(v *visit) error {
		if !v.presides() {
			return office.ErrNotYours
		}
		return nil
	})
}

func (c *call) ctx() context.Context { return c.r.Context() }

// complaint is an error that was written for the visitor, as the office's are.
type complaint struct{ error }

func (c complaint) Unwrap() error { return c.error }

// turn runs use with the league locked. Any error of its own is taken to be for the visitor to read.
func (c *call) turn(use func(*visit) error) error {
	return c.app.InLeague(c.ctx(), c.leagueID, func(o *app.Office) error {
		v := &visit{call: c, Office: o, Year: o.League.Year()}
		v.refused, _ = c.ctx().Value(refusalKey{}).(*refusal)
		if err := use(v); err != nil {
			return complaint{err}
		}
		return nil
	})
}

// address finds whatever the address names.
func (v *visit) address() (err error) {
	named := func(key string) string { return cmp.Or(v.r.PathValue(key), v.r.URL.Query().Get(key)) }
	if id := named("team"); id != "" {
		if v.Team, err = v.League.Team(office.TeamID(id)); err != nil {
			return err
		}
	}
	if id := named("player"); id != "" {
		if v.Player, err = v.League.Player(office.PlayerID(id)); err != nil {
			return err
		}
	}
	if year := named("year"); year != "" {
		number, _ := strconv.Atoi(year) // the league has had no year 0
		v.Year, err = v.League.YearNumbered(number)
	}
	return err
}

func (c *call) show(build func(*visit) (templ.Component, error)) error {
	status := http.StatusOK
	if refused, isAgain := c.ctx().Value(refusalKey{}).(*refusal); isAgain {
		status = refused.status
	}
	err := c.draw(status, func(v *visit) (templ.Component, error) {
		if err := v.address(); err != nil {
			return nil, err
		}
		return build(v)
	})
	if _, missing := errors.AsType[complaint](err); missing && !errors.Is(err, office.ErrNotYours) {
		return c.draw(http.StatusNotFound, func(v *visit) (templ.Component, error) { return v.notFound(err), nil })
	}
	return err
}

// draw makes a page during a turn, and sends it afterwards, so that a slow reader holds nobody up.
func (c *call) draw(status int, build func(*visit) (templ.Component, error)) error {
	var html bytes.Buffer
	err := c.turn(func(v *visit) error {
		page, err := build(v)
		if err != nil {
			return err
		}
		return page.Render(c.ctx(), &html)
	})
	if err == nil {
		ui.Render(c.w, c.r, status, templ.Raw(html.String()))
	}
	return err
}

// isForVisitor reports whether an error was written for the visitor, and is no fault of ours.
func isForVisitor(err error) bool {
	_, complained := errors.AsType[complaint](err)
	_, refused := errors.AsType[*game.Refusal](err)
	return complained || refused || errors.Is(err, app.ErrBusy) || errors.Is(err, app.ErrOvertaken) || errors.Is(err, app.ErrFull)
}

// hasAccount is false for a stranger and for the host.
func (c *call) hasAccount() bool { return c.Person.ID != "" && c.Person.ID != office.Host.ID }

func (v *visit) presides() bool { return v.League.Presides(v.Person) }

// runs reports whether the visitor may act for a team.
func (v *visit) runs(t *office.Team) bool {
	return t != nil && (v.presides() || v.League.Runs(v.Person, t.ID))
}

// ownTeams are those that the visitor manages or stands in for.
func (v *visit) ownTeams() (teams []*office.Team) {
	for _, t := range v.League.Teams {
		if v.League.Runs(v.Person, t.ID) {
			teams = append(teams, t)
		}
	}
	return teams
}

func leagueURL(id string) string { return "/leagues/" + url.PathEscape(id) }

// url is the address of one of the league's paths. The query is names and values in turn, and drops empty values.
func (c *call) url(path string, query ...string) string {
	return leagueURL(c.leagueID) + withQuery(path, url.Values{}, query)
}

// here is this page's path and query, with some names given other values.
func (c *call) here(query ...string) string {
	return withQuery(c.r.URL.EscapedPath()[len(leagueURL(c.leagueID)):], c.r.URL.Query(), query)
}

func withQuery(path string, values url.Values, changes []string) string {
	for i := 0; i < len(changes); i += 2 {
		if values.Set(changes[i], changes[i+1]); changes[i+1] == "" {
			values.Del(changes[i])
		}
	}
	if path == "/" {
		path = ""
	}
	if len(values) == 0 {
		return path
	}
	return path + "?" + values.Encode()
}

func teamPath(t *office.Team) string { return "/teams/" + url.PathEscape(string(t.ID)) }

func playerPath(p *office.Player) string { return "/players/" + url.PathEscape(string(p.ID)) }

func gamePath(f *office.Fixture) string { return "/games/" + strconv.Itoa(int(f.ID)) }

func clausePath(id string) string { return "/rulebook#" + url.PathEscape(id) }
