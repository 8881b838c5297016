package web

import (
	"cmp"
	"context"
	"net/http"
	"path"
	"strings"

	"groundrules/internal/app"
	"groundrules/internal/web/ui"
)

const (
	hostCookie = "groundrules_host"
	signInPath = "/sign-in/"
)

// SignInURL is a link that signs one browser in as the host, at a server that has the same database open.
func SignInURL(ctx context.Context, a *app.App, origin string) (string, error) {
	code, err := a.SignInCode(ctx)
	return origin + signInPath + code, err
}

func lostPasswordPage(w http.ResponseWriter, r *http.Request) error {
	return ui.Show(w, r, lostPassword())
}

func signInPage(w http.ResponseWriter, r *http.Request) error { return ui.Show(w, r, signInForm("")) }

// signIn takes a code from the link itself, or from a form into which the code or the whole link was pasted.
func (s *Server) signIn(w http.ResponseWriter, r *http.Request) error {
	code := cmp.Or(r.PathValue("code"), path.Base(strings.TrimSpace(r.PostFormValue("code"))))
	session, err := s.app.SignIn(r.Context(), code)
	switch {
	case err == nil:
		ui.SetCookie(w, r, hostCookie, "/", session)
	case ui.Refusal(err) == "":
		return err
	case !ui.IsHost(r.Context()):
		ui.Render(w, r, http.StatusForbidden, signInForm(ui.Refusal(err)))
		return nil
	}
	return ui.Redirect(w, r, "/")
}

func (s *Server) signOut(w http.ResponseWriter, r *http.Request) error {
	if err := s.app.SignOut(r.Context(), ui.Cookie(r, hostCookie)); err != nil {
		return err
	}
	ui.SetCookie(w, r, hostCookie, "/", "")
	return ui.Redirect(w, r, "/")
}
