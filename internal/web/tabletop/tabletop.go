// Package tabletop is the game page, and every route under /games/{id}.
//
// The page has two parts. The board is all that play needs, and is pushed to everyone after each change. The tabs hold
// the bench and the record, and are drawn only while one is open. Every action is a plain form post.
package tabletop

import (
	"bytes"
	"encoding/json"
	"net/http"

	"github.com/a-h/templ"

	"groundrules/internal/app"
	"groundrules/internal/table"
	"groundrules/internal/web/ui"
)

type server struct{ app *app.App }

// Register adds the table's routes.
func Register(mux *http.ServeMux, a *app.App) {
	s := server{a}
	for pattern, handle := range map[string]func(http.ResponseWriter, *http.Request) error{
		"GET /games/{id}":               s.page,
		"POST /games/{id}":              s.act,
		"GET /games/{id}/tabs":          s.tabs,
		"GET /games/{id}/events":        s.events,
		"GET /games/{id}/rules":         s.rules,
		"GET /games/{id}/receipt":       s.receipt,
		"GET /games/{id}/retrosheet":    s.retrosheet,
		"GET /games/{id}/join/{code}":   s.offerInvitation,
		"POST /games/{id}/join/{code}":  s.join,
		"GET /games/{id}/seat/{token}":  s.offerSeat,
		"POST /games/{id}/seat/{token}": s.moveSeat,
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-store")
			if err := handle(w, r); err != nil {
				ui.Fail(w, r, err)
			}
		})
	}
}

func gamePath(r *http.Request) string { return "/games/" + r.PathValue("id") }

// draw renders part of the page as this visitor sees it. The game is locked meanwhile, so it goes to a buffer and never
// to a connection that could stall.
func (s server) draw(r *http.Request, part func(*scene) templ.Component) ([]byte, error) {
	ctx, id := r.Context(), r.PathValue("id")
	token := ui.SeatToken(r, id)
	hands, err := s.app.Hands(ctx, id, token)
	if err != nil {
		return nil, err
	}
	var invitation string
	if hands[0] != hands[1] {
		if invitation, err = s.app.Invitation(ctx, id, token); err != nil {
			return nil, err
		}
	}
	var html bytes.Buffer
	err = s.app.Look(ctx, id, func(t *table.Table) error {
		sc, err := newScene(r, t, hands, invitation)
		if err != nil {
			return err
		}
		if g := t.Plan().League; g != nil && g.Series == "" && t.Over() && sc.seated() {
			if sc.sequel, err = s.app.SequelOf(ctx, g); err != nil {
				return err
			}
		}
		return part(sc).Render(ctx, &html)
	})
	return html.Bytes(), err
}

func (s server) send(w http.ResponseWriter, r *http.Request, status int, part func(*scene) templ.Component) error {
	html, err := s.draw(r, part)
	if err == nil {
		ui.Render(w, r, status, templ.Raw(string(html)))
	}
	return err
}

func (s server) page(w http.ResponseWriter, r *http.Request) error {
	return s.send(w, r, http.StatusOK, func(sc *scene) templ.Component { return sc.page(nil) })
}

func (s server) tabs(w http.ResponseWriter, r *http.Request) error {
	w.Header().Set("HX-Retarget", "#tabs") // an action can lead here
	return s.send(w, r, http.StatusOK, (*scene).tabs)
}

func (s server) rules(w http.ResponseWriter, r *http.Request) error {
	return s.send(w, r, http.StatusOK, (*scene).rulebook)
}

func (s server) receipt(w http.ResponseWriter, r *http.Request) error {
	var text []byte
	err := s.app.Look(r.Context(), r.PathValue("id"), func(t *table.Table) (err error) {
		text, err = json.Marshal(t.Receipt())
		return err
	})
	if err == nil {
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Content-Disposition", `attachment; filename="dice-receipt.json"`)
		_, _ = w.Write(text) // it fails only when the visitor has gone
	}
	return err
}
