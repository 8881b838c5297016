package series

import (
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"math"
	"slices"
	"text/template"
	"time"

	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/gm"
	"groundrules/internal/office"
	"groundrules/internal/rules"
)

//go:embed terms.yaml
var termsText string

var termsFile = template.Must(template.New("terms").Parse(termsText))

// LayOver lays the terms over a rulebook, as one more rule file.
func (t Terms) LayOver(book *game.Rules) ([]rules.Source, error) {
	var text bytes.Buffer
	err := termsFile.Execute(&text, struct {
		Terms
		Rulebook string
		Size     int
	}{t, book.Book.Sources[0].Ref, book.ActiveRoster()})
	return append([]rules.Source{{Ref: "terms-of-the-series", Text: text.Bytes()}}, book.Book.Sources...), err
}

// Workshop is where a team is built from some cards. It is a league that is never stored, so that a rulebook's roster
// limits, and the computer's search for a team within them, are those that a league has.
type Workshop struct {
	League *office.League
	Desk   *gm.Desk
	cards  *card.Set
	now    time.Time
}

// NewWorkshop offers the owned cards of a set, under rules that came of LayOver.
func NewWorkshop(terms *game.Rules, cards *card.Set, now time.Time) (*Workshop, error) {
	charter, err := office.Compile(terms)
	if err != nil {
		return nil, err
	}
	l, err := office.Open(shelf{charter, priced(cards)}, nil)
	if err != nil {
		return nil, err
	}
	w := &Workshop{League: l, Desk: &gm.Desk{League: l, Dice: dice.NewSeeded(0, 0), Now: func() time.Time { return now }}, cards: cards, now: now}
	// The rules' reasons name the team, and so come out as "You need…".
	found := &office.Found{Name: "The series", Year: now.Year(), Teams: []office.Franchise{{ID: "YOU", Name: "You"}, {ID: "THEY", Name: "They"}}}
	_, err = l.Do(office.Entry{At: now, By: office.Host, Act: found}, w.Desk.Dice)
	return w, err
}

type shelf struct {
	charter *office.Charter
	set     *card.Set
}

func (s shelf) Rules(string) (*office.Charter, error) { return s.charter, nil }
func (s shelf) Cards(string) (*card.Set, error)       { return s.set, nil }

// priced is a set's owned cards. A 3d6 card has no points of its own, so it costs what its list said.
func priced(all *card.Set) *card.Set {
	set := blank(all, all.Name)
	for _, printed := range all.Cards {
		if owned, says := printed.Fields["owned"]; says && owned <= 0 {
			continue
		}
		c := *printed
		c.Serial = int32(len(set.Cards))
		if all.System == card.ThreeD6 {
			c.Ratings[card.Points] = int16(min(max(cmp.Or(c.Fields["points"], c.Fields["pts"]), 0), math.MaxInt16))
		}
		set.Cards = append(set.Cards, &c)
	}
	return set
}

// Players finds cards by their IDs, once each, and passes over those that aren't there.
func (w *Workshop) Players(ids []string) (players []*office.Player) {
	for _, id := range ids[:min(len(ids), office.MaxHeld)] {
		i := slices.IndexFunc(w.League.Players, func(p *office.Player) bool { return p.Card.ID == id })
		if i >= 0 && !slices.Contains(players, w.League.Players[i]) {
			players = append(players, w.League.Players[i])
		}
	}
	return players
}

// Needs says what keeps some players from being a team.
func (w *Workshop) Needs(players []*office.Player) (needs []string) {
	for _, s := range w.League.Shortfalls(w.League.Teams[0], players, w.now) {
		if s.Then == office.Forbid && !slices.Contains(needs, s.Reason) {
			needs = append(needs, s.Reason)
		}
	}
	return needs
}

// Fill has the computer finish a team.
func (w *Workshop) Fill(players []*office.Player) ([]*office.Player, error) {
	filled, legal := w.Desk.FillRoster(w.League.Teams[0], players)
	if !legal {
		return players, errors.New("no way was found to finish this team from these cards; drop someone dear, and try again")
	}
	return filled, nil
}

// Team makes a set of some players, which needs nothing more of the cards that they came from.
func (w *Workshop) Team(name string, players []*office.Player) (*card.Set, error) {
	team := blank(w.cards, name)
	for _, p := range players {
		i := slices.IndexFunc(w.cards.Cards, func(c *card.Card) bool { return c.ID == p.Card.ID })
		team.Cards = append(team.Cards, w.cards.Cards[i].Unlinked())
	}
	return team, team.Link()
}
