package tabletop

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"
	"time"

	"groundrules/internal/app"
	"groundrules/internal/table"
	"groundrules/internal/web/ui"
)

// BenchmarkBoard draws what is pushed after each action, for a manager in the sixth inning.
func BenchmarkBoard(b *testing.B) {
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	a, err := app.Open(b.Context(), filepath.Join(b.TempDir(), "groundrules.db"), time.Now)
	must(err)
	defer func() { must(a.Close()) }()
	started, err := a.StartGame(b.Context(), app.NewGame{Rules: "cbml", AcceptLineups: true})
	must(err)
	for action, inning := (table.Action{Do: table.HandOver, Span: table.RestOfGame}), int16(0); inning < 6; action.Do = table.Next {
		must(a.Look(b.Context(), started.ID, func(t *table.Table) error {
			action.Number, inning = t.Number(), t.View().State().Inning
			return nil
		}))
		must(a.Act(b.Context(), started.ID, started.Token, action))
	}
	must(a.Act(b.Context(), started.ID, started.Token, table.Action{Do: table.TakeBack}))

	r, seat := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
	r.SetPathValue("id", started.ID)
	ui.GiveSeat(seat, r, started.ID, started.Token)
	for _, cookie := range seat.Result().Cookies() {
		r.AddCookie(cookie)
	}
	var html []byte
	for b.Loop() {
		html, err = server{a}.draw(r, (*scene).board)
		must(err)
	}
	b.ReportMetric(float64(len(html)), "bytes/push")
}
