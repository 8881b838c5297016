package web

import (
	"fmt"
	"net/url"
	"slices"

	"groundrules/internal/app"
	"groundrules/internal/card"
	"groundrules/internal/cardlist"
	"groundrules/internal/office"
	"groundrules/internal/prose"
	"groundrules/internal/report"
	"groundrules/internal/series"
	"groundrules/internal/web/clubhouse"
	"groundrules/internal/web/ui"
)

// ownCards is the import page, for the cards that a friend keeps to himself.
func (v *seriesVisit) ownCards() listImport {
	return listImport{
		path: v.path + "/cards", back: v.path, backTo: "The series", title: "Import your cards",
		limit:   fmt.Sprintf("%d MB and %d owned cards in all", formSize>>20, app.MostOwnCards),
		options: cardlist.Options{System: v.System, Collection: true},
		keep:    func(set *card.Set) (string, error) { return v.path + "/builder", v.KeepCards(v.r.Context(), set) },
	}
}

func (v *seriesVisit) importPage() error  { return v.ownCards().show(v.w, v.r) }
func (v *seriesVisit) importCards() error { return v.ownCards().read(v.w, v.r) }

// teamBuilder is a team being built. It lives in the form and the address until it is saved.
type teamBuilder struct {
	*seriesVisit
	ui.Form
	shop    *series.Workshop
	sources []app.CardSetInfo
	players []*office.Player
	notice  string
}

func (v *seriesVisit) builder() (b *teamBuilder, err error) {
	if err := v.r.ParseForm(); err != nil {
		return nil, ui.Unreadable(err)
	}
	b = &teamBuilder{seriesVisit: v, Form: ui.NewForm(v.r.Form)}
	if b.Has("team") {
		if err := b.reopen(b.Get("team")); err != nil {
			return nil, err
		}
	}
	if b.sources, err = v.sources(); err != nil {
		return nil, err
	}
	ui.Pick(b.Form, "from", b.sources, func(set app.CardSetInfo) string { return set.Ref }, b.sources[0].Ref, "those cards are gone, so choose again")
	if b.shop, err = v.Workshop(v.r.Context(), b.Get("from")); err != nil {
		return nil, err
	}
	b.players = b.shop.Players(slices.Concat(b.Values["has"], b.Values["add"]))
	b.players = slices.DeleteFunc(b.players, func(p *office.Player) bool { return p.Card.ID == b.Get("drop") })
	if lost := len(b.Values["has"]) - len(b.players); lost > 0 && !b.Has("drop") {
		b.notice = fmt.Sprintf("Dropped, as not among these cards: %s.", prose.Count(lost, "player"))
	}
	return b, nil
}

// reopen fills the form from a saved team.
func (b *teamBuilder) reopen(name string) error {
	team, source, err := b.SavedTeam(b.r.Context(), name)
	if err != nil {
		return err
	}
	b.Values = url.Values{"name": {name}, "from": {source}}
	for _, c := range team.Cards {
		b.Add("has", c.ID)
	}
	return nil
}

// sources are the cards that a team can be built from, the visitor's own first.
func (v *seriesVisit) sources() ([]app.CardSetInfo, error) {
	sets, err := v.app.CardSets(v.r.Context())
	if err != nil {
		return nil, err
	}
	sets = slices.DeleteFunc(sets, func(set app.CardSetInfo) bool { return set.System != v.System })
	imported, _, err := v.Binders(v.r.Context())
	if imported {
		sets = slices.Insert(sets, 0, app.CardSetInfo{Ref: app.OwnCards, Name: "My own cards"})
	}
	return sets, err
}

func (v *seriesVisit) builderPage() error {
	b, err := v.builder()
	if err != nil {
		return err
	}
	return ui.Show(v.w, v.r, b.page())
}

func (v *seriesVisit) build() error {
	b, err := v.builder()
	if err != nil {
		return err
	}
	switch b.Get("do") {
	case "clear":
		b.players = nil
	case "fill":
		if b.players, err = b.shop.Fill(b.players); err != nil {
			b.Fault(ui.WholeForm, err.Error())
		}
	case "save", "play":
		if err := b.save(); ui.Refusal(err) != "" {
			b.Fault("name", ui.Refusal(err))
		} else if err != nil || b.Get("do") == "play" {
			return v.back(err)
		}
	}
	v.w.Header().Set("HX-Replace-Url", b.address())
	if b.Faulty() {
		return ui.ShowAgain(v.w, v.r, b.page())
	}
	return ui.Show(v.w, v.r, b.page())
}

func (b *teamBuilder) save() error {
	name, err := b.SaveTeam(b.r.Context(), b.shop, b.Get("from"), b.Get("name"), b.players)
	if err != nil {
		return err
	}
	if b.notice = name + " is among your saved teams."; b.Get("do") == "play" {
		return b.Field(b.r.Context(), name)
	}
	return nil
}

// address brings the page back as it stands.
func (b *teamBuilder) address() string {
	query := url.Values{"from": {b.Get("from")}, "name": {b.Get("name")}}
	for _, p := range b.players {
		query.Add("has", p.Card.ID)
	}
	return b.path + "/builder?" + query.Encode()
}

func (b *teamBuilder) pool() []*office.Player {
	free := slices.DeleteFunc(slices.Clone(b.shop.League.Players), func(p *office.Player) bool { return slices.Contains(b.players, p) })
	return clubhouse.Sift(free, b.Form, b.shop.Desk)
}

func (b *teamBuilder) priced() bool { return b.Cap > 0 || b.System == card.D20 }

func (b *teamBuilder) points() (total int) {
	for _, p := range b.players {
		total += report.Points(p)
	}
	return total
}
