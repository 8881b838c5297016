package web

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"groundrules/internal/app"
	"groundrules/internal/card"
	"groundrules/internal/series"
	"groundrules/internal/web/ui"
)

const (
	keyCookie = "groundrules_friend"
	// usualCap is the d20 game's. 3d6 cards have no points unless a list gives them some.
	usualCap = "5000"
)

// seriesVisit is one request to one of a series' pages.
type seriesVisit struct {
	*app.Series
	app  *app.App
	w    http.ResponseWriter
	r    *http.Request
	path string
}

type seriesPage func(*seriesVisit) error

func seriesPages() map[string]seriesPage {
	return map[string]seriesPage{
		"GET /series/{id}":                 (*seriesVisit).show,
		"GET /series/{id}/join/{code}":     (*seriesVisit).offerInvitation,
		"POST /series/{id}/join/{code}":    (*seriesVisit).join,
		"GET /series/{id}/key/{key}":       (*seriesVisit).offerKey,
		"POST /series/{id}/key/{key}":      (*seriesVisit).takeKey,
		"GET /series/{id}/cards":           friendsOnly((*seriesVisit).importPage),
		"POST /series/{id}/cards":          friendsOnly((*seriesVisit).importCards),
		"GET /series/{id}/builder":         friendsOnly((*seriesVisit).builderPage),
		"POST /series/{id}/builder":        friendsOnly((*seriesVisit).build),
		"POST /series/{id}/team":           friendsOnly((*seriesVisit).chooseTeam),
		"POST /series/{id}/games/{number}": friendsOnly((*seriesVisit).sitDown),
		"POST /series/{id}/delete":         friendsOnly((*seriesVisit).remove),
	}
}

func (s *Server) registerSeries(mux *http.ServeMux) {
	for pattern, page := range seriesPages() {
		mux.Handle(pattern, ui.Handler(func(w http.ResponseWriter, r *http.Request) error {
			found, err := s.app.Series(r.Context(), r.PathValue("id"), keyOf(r))
			if err != nil {
				return err
			}
			return page(&seriesVisit{found, s.app, w, r, "/series/" + found.ID})
		}))
	}
}

func friendsOnly(page seriesPage) seriesPage {
	return func(v *seriesVisit) error {
		if v.Me < 0 {
			return app.ErrNotInSeries
		}
		return page(v)
	}
}

func keyOf(r *http.Request) app.Key { return app.Key(ui.Cookie(r, keyCookie)) }

func giveKey(w http.ResponseWriter, r *http.Request, key app.Key) {
	ui.SetCookie(w, r, keyCookie, "/series", string(key))
}

// keepKey has the browser remember its key afresh, or a new one.
func keepKey(w http.ResponseWriter, r *http.Request) app.Key {
	key := cmp.Or(keyOf(r), app.NewKey())
	giveKey(w, r, key)
	return key
}

func (s *Server) seriesLobby(w http.ResponseWriter, r *http.Request) error {
	return s.showLobby(w, r, ui.NewForm(map[string][]string{"rules": {string(card.D20)}, "best-of": {"3"}, "dh": {"on"}}), ui.Show)
}

func (s *Server) showLobby(w http.ResponseWriter, r *http.Request, f ui.Form, show func(http.ResponseWriter, *http.Request, templ.Component) error) error {
	books, err := s.app.Rulebooks(r.Context())
	if err != nil {
		return err
	}
	mine, err := s.app.SeriesOf(r.Context(), keyOf(r))
	if err != nil {
		return err
	}
	return show(w, r, seriesLobby(f, slices.DeleteFunc(books, func(b app.RulebookInfo) bool { return b.Broken }), mine))
}

func (s *Server) startSeries(w http.ResponseWriter, r *http.Request) error {
	if err := r.ParseForm(); err != nil {
		return ui.Unreadable(err)
	}
	f := ui.NewForm(r.PostForm)
	terms, usual := series.Terms{DH: f.Has("dh")}, "0"
	if rules, err := s.app.Rules(r.Context(), f.Get("rules")); err == nil && rules.Book.System == card.D20 {
		usual = usualCap
	}
	terms.BestOf, _ = strconv.Atoi(f.Get("best-of")) // the terms are checked
	var err error
	if terms.Cap, err = strconv.Atoi(cmp.Or(strings.TrimSpace(f.Get("cap")), usual)); err != nil {
		f.Fault("cap", "give a whole number")
		return s.showLobby(w, r, f, ui.ShowAgain)
	}
	id, err := s.app.StartSeries(r.Context(), keepKey(w, r), f.Get("rules"), terms)
	if why := ui.Refusal(err); why != "" {
		f.Fault(ui.WholeForm, why)
		return s.showLobby(w, r, f, ui.ShowAgain)
	} else if err != nil {
		return err
	}
	return ui.Redirect(w, r, "/series/"+id)
}

// offerInvitation only asks, so that a link preview in a chat can't use the invitation up.
func (v *seriesVisit) offerInvitation() error {
	if v.Me >= 0 {
		return ui.Redirect(v.w, v.r, v.path)
	}
	return ui.Show(v.w, v.r, v.doorway("You are invited to a series", "Next you bring your cards and build a team. You need no account.", "Accept"))
}

func (v *seriesVisit) join() error {
	joiner, err := v.app.Series(v.r.Context(), v.ID, keepKey(v.w, v.r))
	if err != nil {
		return err
	}
	return v.back(joiner.Join(v.r.Context(), v.r.PathValue("code")))
}

func (v *seriesVisit) offerKey() error {
	return ui.Show(v.w, v.r, v.doorway("Carry on from this device", "This browser will have the series, cards and teams of the one that made the link, in place of any of its own.", "Carry on here"))
}

func (v *seriesVisit) takeKey() error {
	key := app.Key(v.r.PathValue("key"))
	theirs, err := v.app.Series(v.r.Context(), v.ID, key)
	if err != nil {
		return err
	}
	if theirs.Me < 0 {
		return app.ErrNotFound
	}
	giveKey(v.w, v.r, key)
	return v.back(nil)
}

// back leads to the series' page, unless something failed.
func (v *seriesVisit) back(err error) error {
	if err != nil {
		return err
	}
	return ui.Redirect(v.w, v.r, v.path)
}

func (v *seriesVisit) sitDown() error {
	number, err := strconv.Atoi(v.r.PathValue("number"))
	if err != nil {
		return app.ErrNotFound
	}
	seat, err := v.SitDown(v.r.Context(), number-1)
	if err != nil {
		return err
	}
	ui.GiveSeat(v.w, v.r, seat.ID, seat.Token)
	return ui.Redirect(v.w, v.r, "/games/"+seat.ID)
}

func (v *seriesVisit) remove() error {
	if err := v.Delete(v.r.Context()); err != nil {
		return err
	}
	return ui.Redirect(v.w, v.r, "/series")
}

func termsOf(s app.SeriesInfo) string {
	limit := "no cap"
	if s.Cap > 0 {
		limit = fmt.Sprint(s.Cap, " points")
	}
	return fmt.Sprintf("Best of %d · %s · %s", s.BestOf, s.Rulebook, limit)
}

func teamsOf(s app.SeriesInfo) string {
	if s.Friends[0].Team == "" || s.Friends[1].Team == "" {
		return "A series with a friend"
	}
	return s.Friends[0].Team + " v. " + s.Friends[1].Team
}
