package web

import (
	"cmp"
	"io"
	"net/http"
	"slices"

	"groundrules/internal/app"
	"groundrules/internal/card"
	"groundrules/internal/press"
	"groundrules/internal/web/ui"
)

// chosenClub is the club that a key of the query names, or nil if it names none.
func (d deck) chosenClub(r *http.Request, key string) (*card.Club, error) {
	id := r.URL.Query().Get(key)
	if id == "" {
		return nil, nil
	}
	i := slices.IndexFunc(d.Clubs, func(c *card.Club) bool { return c.ID == id })
	if i < 0 {
		return nil, app.ErrNotFound
	}
	return d.Clubs[i], nil
}

func (s *Server) printCards(w http.ResponseWriter, r *http.Request) error {
	d, err := s.deck(r)
	if err != nil {
		return err
	}
	club, err := d.chosenClub(r, "club")
	if err != nil {
		return err
	}
	name, cards := d.ref, press.WholeSet(d.Set)
	if id := r.URL.Query().Get("player"); id != "" {
		i := slices.IndexFunc(d.Cards, func(c *card.Card) bool { return c.ID == id })
		if i < 0 {
			return app.ErrNotFound
		}
		name, cards = name+"-"+id, press.Deck{Set: d.Set, Players: d.Cards[i : i+1]}
	} else if club != nil {
		name, cards = name+"-"+club.ID, press.Deck{Set: d.Set, Clubs: []*card.Club{club}}
	}
	cards.Large = r.URL.Query().Get("large") == "yes"
	return ui.Print(w, r, name, func(w io.Writer, paper press.Paper) error { return press.Cards(w, cards, paper) })
}

func (s *Server) printScoresheet(w http.ResponseWriter, r *http.Request) error {
	d, err := s.deck(r)
	if err != nil {
		return err
	}
	away, noAway := d.chosenClub(r, "away")
	home, noHome := d.chosenClub(r, "home")
	if err := cmp.Or(noAway, noHome); err != nil {
		return err
	}
	matchup := press.Matchup{Away: away, Home: home}
	if away != nil || home != nil {
		matchup.Credit = d.Credit
	}
	return ui.Print(w, r, "scoresheet", func(w io.Writer, paper press.Paper) error { return press.Scoresheet(w, matchup, paper) })
}

func (s *Server) printReference(w http.ResponseWriter, r *http.Request) error {
	info, err := s.rulebook(r)
	if err != nil {
		return err
	}
	if info.Broken {
		return ui.Redirect(w, r, bookPath(info.Ref))
	}
	compiled, err := s.app.Rules(r.Context(), info.Ref)
	if err != nil {
		return err
	}
	return ui.Print(w, r, info.Ref, func(w io.Writer, paper press.Paper) error { return press.Reference(w, compiled.Book, paper) })
}
