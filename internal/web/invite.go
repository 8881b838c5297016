package web

import (
	"net/http"

	"groundrules/internal/web/ui"
)

// invitation is what the Invite page shows.
type invitation struct {
	origins []string // on the home network
	always  bool     // the server was started that way
	fault   string   // why the home network can't be let in
	local   string   // what a tunnel should point at
	code    string   // a sign-in code, just made
	link    string   // the same as a link, if another device could follow it
}

func (s *Server) invitation() invitation {
	return invitation{origins: s.home.origins(), always: s.home.always(), local: s.URL()}
}

func (s *Server) invitePage(w http.ResponseWriter, r *http.Request) error {
	return ui.Show(w, r, invite(s.invitation()))
}

func (s *Server) shareAtHome(w http.ResponseWriter, r *http.Request) error {
	setting := "off"
	if r.PostFormValue("share") == "on" {
		setting = "on"
		if err := s.home.open(); err != nil {
			page := s.invitation()
			page.fault = ui.Sentence(err.Error())
			return ui.ShowAgain(w, r, invite(page))
		}
	}
	err := s.app.SetSetting(r.Context(), homeNetworkSetting, setting)
	if setting == "off" || err != nil {
		s.home.close()
	}
	if err != nil {
		return err
	}
	return ui.Redirect(w, r, "/invite")
}

func (s *Server) signInElsewhere(w http.ResponseWriter, r *http.Request) (err error) {
	page := s.invitation()
	if page.code, err = s.app.SignInCode(r.Context()); err != nil {
		return err
	}
	if len(page.origins) > 0 || !ui.OnLoopback(r) {
		page.link = ui.ShareURL(r, signInPath+page.code)
	}
	return ui.Show(w, r, invite(page))
}
