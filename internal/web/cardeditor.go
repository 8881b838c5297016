package web

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"groundrules/internal/app"
	"groundrules/internal/card"
	"groundrules/internal/cardlist"
	"groundrules/internal/web/ui"
)

// cardDraft is a card being edited. Its fields are named by the keys of a list's columns.
type cardDraft struct {
	ui.Form
	deck deck
	card *card.Card
	// rated are the boxes that the card fills now, and more are the others.
	rated, more, chart []cardlist.Column
}

func (s *Server) cardDraft(r *http.Request) (cardDraft, error) {
	d, err := s.deck(r)
	if err != nil {
		return cardDraft{}, err
	}
	i := slices.IndexFunc(d.Cards, func(c *card.Card) bool { return c.ID == r.PathValue("card") })
	if i < 0 {
		return cardDraft{}, app.ErrNotFound
	}
	draft := cardDraft{Form: ui.NewForm(url.Values{}), deck: d, card: d.Cards[i]}
	for key, text := range cardlist.RowOf(draft.card, d.System) {
		draft.Set(key, text)
	}
	ratings, chart := cardlist.Editable(d.System)
	draft.chart = chart
	for _, c := range ratings {
		if draft.Has(c.Key) {
			draft.rated = append(draft.rated, c)
		} else {
			draft.more = append(draft.more, c)
		}
	}
	return draft, nil
}

func (d cardDraft) faultAmong(columns []cardlist.Column) bool {
	return slices.ContainsFunc(columns, func(c cardlist.Column) bool { return d.Faults[c.Key] != "" })
}

func (s *Server) cardEditorPage(w http.ResponseWriter, r *http.Request) error {
	draft, err := s.cardDraft(r)
	if err != nil {
		return err
	}
	return ui.Show(w, r, cardEditor(draft))
}

func (s *Server) saveCard(w http.ResponseWriter, r *http.Request) error {
	if err := r.ParseForm(); err != nil {
		return ui.Unreadable(err)
	}
	draft, err := s.cardDraft(r)
	if err != nil {
		return err
	}
	draft.Form = ui.NewForm(r.PostForm)
	row := cardlist.Row{}
	for key := range draft.Values {
		row[key] = draft.Get(key)
	}
	saved := draft.deck
	saved.Set, err = cardlist.Edit(draft.deck.Set, draft.card.ID, row)
	if err != nil {
		field := ui.WholeForm
		if fault, placed := errors.AsType[*card.EntryError](err); placed && draft.Has(fault.Key) {
			field = fault.Key
		}
		draft.Fault(field, err.Error())
		return ui.ShowAgain(w, r, cardEditor(draft))
	}
	if saved.stored() && !draft.Has("copy") {
		err = s.app.ReplaceCards(r.Context(), saved.ref, draft.deck.Set, saved.Set)
	} else {
		const mark = " (edited)"
		saved.Name = fmt.Sprintf("%.90s%s", strings.TrimSuffix(saved.Name, mark), mark)
		saved.ref, err = s.app.SaveCards(r.Context(), saved.Set)
	}
	if why := ui.Refusal(err); why != "" {
		draft.Fault(ui.WholeForm, why)
		return ui.ShowAgain(w, r, cardEditor(draft))
	} else if err != nil {
		return err
	}
	return ui.Redirect(w, r, saved.cardPath(draft.card))
}
