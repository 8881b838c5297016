package clubhouse

import (
	"errors"
	"net/http"

	"groundrules/internal/app"
	"groundrules/internal/web/ui"
)

// lobby is the pages that belong to no one league.
func (s server) lobby() map[string]ui.Handler {
	return map[string]ui.Handler{
		"GET /leagues":           s.leaguesPage,
		"GET /leagues/new":       hostOnly(s.firstStep),
		"GET /leagues/new/teams": hostOnly(s.secondStep),
		"POST /leagues/new":      hostOnly(s.foundLeague),
		"POST /leagues/demo":     hostOnly(s.foundDemo),
		"POST /leagues/import":   hostOnly(s.importLeague),
	}
}

func hostOnly(page ui.Handler) ui.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if !ui.IsHost(r.Context()) {
			ui.Render(w, r, http.StatusForbidden, forTheHost())
			return nil
		}
		return page(w, r)
	}
}

func (s server) leaguesPage(w http.ResponseWriter, r *http.Request) error {
	leagues, err := s.app.Leagues(r.Context())
	if err != nil {
		return err
	}
	return ui.Show(w, r, leagueList(leagues, ui.NewForm(nil)))
}

func (s server) foundDemo(w http.ResponseWriter, r *http.Request) error {
	id, err := s.app.CreateDemo(r.Context())
	if err != nil {
		return err
	}
	return ui.Redirect(w, r, leagueURL(id))
}

func (s server) importLeague(w http.ResponseWriter, r *http.Request) error {
	if _, err := ui.ReadUpload(r); err != nil {
		return err
	}
	file, _, err := r.FormFile("league")
	if errors.Is(err, http.ErrMissingFile) {
		return s.refuseImport(w, r, "choose a file that ends in "+app.LeagueFileExtension)
	} else if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	id, err := s.app.ImportLeague(r.Context(), file)
	if why := ui.Refusal(err); why != "" {
		return s.refuseImport(w, r, why)
	} else if err != nil {
		return err
	}
	return ui.Redirect(w, r, leagueURL(id)+"/people")
}

func (s server) refuseImport(w http.ResponseWriter, r *http.Request, why string) error {
	leagues, err := s.app.Leagues(r.Context())
	if err != nil {
		return err
	}
	f := ui.NewForm(nil)
	f.Fault("league", why)
	return ui.ShowAgain(w, r, leagueList(leagues, f))
}
