package web

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/search"

	"groundrules/internal/app"
	"groundrules/internal/card"
	"groundrules/internal/web/ui"
)

const (
	mostFound     = 100
	longestSearch = 100
)

// deck is a card set, and where it is kept.
type deck struct {
	*card.Set
	ref string
}

func setPath(ref string) string { return "/cards/" + url.PathEscape(ref) }

func (d deck) path() string { return setPath(d.ref) }

func (d deck) clubPath(c *card.Club) string { return d.path() + "/clubs/" + url.PathEscape(c.ID) }

func (d deck) cardPath(c *card.Card) string { return d.path() + "/players/" + url.PathEscape(c.ID) }

func (d deck) stored() bool { return d.ref != app.InventedRef(d.System) }

func (s *Server) deck(r *http.Request) (deck, error) {
	set, err := s.app.Cards(r.Context(), r.PathValue("set"))
	return deck{set, r.PathValue("set")}, err
}

func (s *Server) cardSetsPage(w http.ResponseWriter, r *http.Request) error {
	sets, err := s.app.CardSets(r.Context())
	if err != nil {
		return err
	}
	return ui.Show(w, r, cardSets(sets, ui.NewForm(nil), s.downloads()))
}

func (s *Server) cardSetPage(w http.ResponseWriter, r *http.Request) error {
	d, err := s.deck(r)
	if err != nil {
		return err
	}
	name := r.URL.Query().Get("name")
	return ui.Show(w, r, cardSet(d, name, d.named(name)))
}

// named lists the cards whose names hold every word, whatever the case and the accents.
func (d deck) named(words string) []*card.Card {
	if len(words) > longestSearch {
		return nil
	}
	found := slices.Clone(d.Cards)
	matcher := search.New(language.Und, search.Loose)
	for word := range strings.FieldsSeq(strings.ReplaceAll(words, ",", " ")) {
		pattern := matcher.CompileString(word)
		found = slices.DeleteFunc(found, func(c *card.Card) bool { at, _ := pattern.IndexString(c.Name); return at < 0 })
	}
	return found
}

// divisions groups the clubs, each group with its best record first.
func (d deck) divisions() (names []string, clubs map[string][]*card.Club) {
	clubs = map[string][]*card.Club{}
	for _, club := range slices.SortedStableFunc(slices.Values(d.Clubs), func(a, b *card.Club) int { return b.Wins - a.Wins }) {
		name := strings.TrimSpace(club.League + " " + club.Division)
		if clubs[name] == nil {
			names = append(names, name)
		}
		clubs[name] = append(clubs[name], club)
	}
	slices.Sort(names)
	return names, clubs
}

func (s *Server) clubPage(w http.ResponseWriter, r *http.Request) error {
	d, err := s.deck(r)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(d.Clubs, func(c *card.Club) bool { return c.ID == r.PathValue("club") })
	if i < 0 {
		return app.ErrNotFound
	}
	return ui.Show(w, r, clubRoster(d, d.Clubs[i]))
}

func cardsOf(club *card.Club) []*card.Card {
	var cards []*card.Card
	for _, member := range club.Roster {
		cards = append(cards, member.Card)
	}
	return cards
}

func (s *Server) cardPage(w http.ResponseWriter, r *http.Request) error {
	d, err := s.deck(r)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(d.Cards, func(c *card.Card) bool { return c.ID == r.PathValue("card") })
	if i < 0 {
		return app.ErrNotFound
	}
	clubs := slices.DeleteFunc(slices.Clone(d.Clubs), func(c *card.Club) bool { return !slices.Contains(cardsOf(c), d.Cards[i]) })
	return ui.Show(w, r, playerCard(d, d.Cards[i], clubs))
}

func positionsOf(c *card.Card) string {
	var names []string
	for _, at := range c.Positions {
		names = append(names, at.String())
	}
	return cmp.Or(strings.ToUpper(strings.Join(names, " ")), "DH")
}

func (s *Server) downloadCards(w http.ResponseWriter, r *http.Request) error {
	d, err := s.deck(r)
	if err != nil {
		return err
	}
	var text strings.Builder
	if err := card.Write(&text, d.Set); err != nil {
		return err
	}
	return ui.Download(w, d.ref+".cards", text.String())
}

func (s *Server) deleteCards(w http.ResponseWriter, r *http.Request) error {
	if err := s.app.DeleteCards(r.Context(), r.PathValue("set")); err != nil {
		return err
	}
	return ui.Redirect(w, r, "/cards")
}
