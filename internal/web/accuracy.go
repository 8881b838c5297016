package web

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"

	"groundrules/internal/accuracy"
	"groundrules/internal/app"
	"groundrules/internal/card"
	"groundrules/internal/sim"
	"groundrules/internal/systems"
	"groundrules/internal/web/ui"
)

const (
	usualReplays = 25
	mostReplays  = 200
)

// replayForm asks how a set is to be replayed.
type replayForm struct {
	ui.Form
	deck  deck
	books []app.RulebookInfo
}

func (s *Server) replayForm(r *http.Request, typed ui.Form) (f replayForm, err error) {
	f.Form = typed
	if f.deck, err = s.deck(r); err != nil {
		return f, err
	}
	books, err := s.app.Rulebooks(r.Context())
	f.books = slices.DeleteFunc(books, func(b app.RulebookInfo) bool { return b.Broken || b.System != f.deck.System })
	usual := systems.Default
	if f.deck.System == card.D20 {
		usual = string(card.D20)
	}
	ui.Pick(f.Form, "rules", f.books, func(b app.RulebookInfo) string { return b.Ref }, usual, "those rules can't be played with these cards, so choose again")
	return f, err
}

func (s *Server) accuracyPage(w http.ResponseWriter, r *http.Request) error {
	f, err := s.replayForm(r, ui.NewForm(map[string][]string{"seasons": {strconv.Itoa(usualReplays)}}))
	if err != nil {
		return err
	}
	return ui.Show(w, r, setAccuracy(f, nil))
}

// measureAccuracy plays while the visitor waits, and stops if he leaves.
func (s *Server) measureAccuracy(w http.ResponseWriter, r *http.Request) error {
	if err := r.ParseForm(); err != nil {
		return ui.Unreadable(err)
	}
	f, err := s.replayForm(r, ui.NewForm(r.PostForm))
	if err != nil {
		return err
	}
	seasons, err := strconv.Atoi(f.Get("seasons"))
	if err != nil || seasons < 1 || seasons > mostReplays {
		f.Fault("seasons", fmt.Sprintf("give a number from 1 to %d", mostReplays))
	}
	if f.Faulty() {
		return ui.ShowAgain(w, r, setAccuracy(f, nil))
	}
	rules, err := s.app.Rules(r.Context(), f.Get("rules"))
	if err != nil {
		return err
	}
	report, err := accuracy.Measure(r.Context(), sim.Options{Rules: rules, Set: f.deck.Set, Seasons: seasons, Seed: 1})
	if err != nil {
		f.Fault(ui.WholeForm, err.Error())
		return ui.ShowAgain(w, r, setAccuracy(f, nil))
	}
	return ui.Show(w, r, setAccuracy(f, report))
}

// WriteAccuracy writes a report as a page that needs no server and no other file.
func WriteAccuracy(ctx context.Context, w io.Writer, report *accuracy.Report) error {
	return accuracyFile(report).Render(ctx, w)
}

// A plot's square, within a picture that has room for its axes.
const plotLeft, plotTop, plotSide = 70, 10, 250

func plotX(at float64) string { return fmt.Sprintf("%.1f", plotLeft+at*plotSide) }

func plotY(at float64) string { return fmt.Sprintf("%.1f", plotTop+(1-at)*plotSide) }
