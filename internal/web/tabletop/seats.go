package tabletop

import (
	"net/http"

	"github.com/a-h/templ"

	"groundrules/internal/app"
	"groundrules/internal/table"
	"groundrules/internal/web/ui"
)

// offerInvitation only asks. Taking the seat is a POST, so that a link preview in a chat can't use the invitation up.
func (s server) offerInvitation(w http.ResponseWriter, r *http.Request) error {
	return s.send(w, r, http.StatusOK, func(sc *scene) templ.Component {
		if sc.seated() {
			return sc.alreadySeated()
		}
		return sc.doorway("You are invited to manage", "Take the seat")
	})
}

func (s server) join(w http.ResponseWriter, r *http.Request) error {
	ctx, id := r.Context(), r.PathValue("id")
	hands, err := s.app.Hands(ctx, id, ui.SeatToken(r, id))
	if err != nil {
		return err
	}
	if hands == (table.Hands{}) { // a second seat would overwrite the first
		token, err := s.app.Join(ctx, id, r.PathValue("code"))
		if err != nil {
			return err
		}
		ui.GiveSeat(w, r, id, token)
	}
	http.Redirect(w, r, gamePath(r), http.StatusSeeOther)
	return nil
}

func (s server) offerSeat(w http.ResponseWriter, r *http.Request) error {
	return s.send(w, r, http.StatusOK, func(sc *scene) templ.Component {
		return sc.doorway("Carry on from this device", "Sit down here")
	})
}

func (s server) moveSeat(w http.ResponseWriter, r *http.Request) error {
	id, token := r.PathValue("id"), r.PathValue("token")
	hands, err := s.app.Hands(r.Context(), id, token)
	if err != nil {
		return err
	}
	if hands == (table.Hands{}) {
		return app.ErrNotFound
	}
	ui.GiveSeat(w, r, id, token)
	http.Redirect(w, r, gamePath(r), http.StatusSeeOther)
	return nil
}
