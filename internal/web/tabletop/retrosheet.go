package tabletop

import (
	"net/http"
	"time"

	"groundrules/internal/game"
	"groundrules/internal/retrosheet"
	"groundrules/internal/table"
	"groundrules/internal/web/ui"
)

// retrosheet sends a finished game, with its rulings, as Retrosheet files.
func (s server) retrosheet(w http.ResponseWriter, r *http.Request) error {
	var export retrosheet.Export
	err := s.app.Look(r.Context(), r.PathValue("id"), func(t *table.Table) error {
		if !t.Over() {
			return &game.Refusal{Reason: "a game can be downloaded once it is over"}
		}
		box, events, err := t.Book()
		if err != nil {
			return err
		}
		played := retrosheet.Played(t.View().Setup(), events, &box.Scorer)
		played.Date, export.Credit = time.Now(), t.Box().Cards.Credit
		export.Add(played)
		return nil
	})
	if err != nil {
		return err
	}
	return ui.DownloadZip(w, "game-retrosheet.zip", export.WriteZip)
}
