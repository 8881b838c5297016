package office

import (
	"errors"
	"fmt"
	"slices"

	"groundrules/internal/card"
	"groundrules/internal/formula"
)

// NewYear ends the winter, and brings in the next year's cards.
type NewYear struct {
	byCommissioner
	// Cards is a ref on the Shelf.
	Cards string `json:"cards"`
	// Matches says whose a card is, by the card's ID, where the set doesn't tell. An empty ID makes him a new player.
	// The office adds those that it matches by name.
	Matches map[string]PlayerID `json:"matches,omitempty"`

	set *card.Set
}

var _ = newKind("new_year", &NewYear{}, "End the winter, and bring in the next year's card set.")

func (a *NewYear) fetch(shelf Shelf) (err error) {
	a.set, err = shelf.Cards(a.Cards)
	return err
}

func (a *NewYear) check(h *hearing) error {
	switch y := h.Year(); {
	case y.Period != Winter:
		return fmt.Errorf("%d isn't over yet", y.Number)
	case a.set.System != y.Cards.System:
		return fmt.Errorf("the league plays with %s cards, and %s is a %s set", y.Cards.System, a.set.Name, a.set.System)
	case len(a.set.Cards) == 0:
		return errors.New("that set has no cards")
	}
	matches, err := h.matchCards(a.set, a.Matches)
	if err != nil {
		return err
	}
	a.Matches = matches
	h.follow(&DealCards{})
	h.minute("%d begins, with the cards of %s.", h.Year().Number+1, a.set.Name)
	return nil
}

func (a *NewYear) apply(l *League, _ *Entry) {
	holders := l.cardHolders(a.set, a.Matches)
	for _, p := range l.Players {
		p.retireCard(len(l.Years))
		p.playerBooks = playerBooks{}
	}
	l.Years = append(l.Years, &Year{Number: l.Year().Number + 1, Cards: a.set, CardsRef: a.Cards})
	for _, c := range a.set.Cards {
		if len(holders[c]) == 0 {
			l.enrol(c)
		}
		for _, p := range holders[c] {
			p.Card, p.Person, p.Name = c, c.Person, c.Name
		}
	}
	l.readClubs()
	for _, t := range l.Teams {
		t.Fixtures, t.teamBooks, t.teamSquads, t.teamWinter = nil, teamBooks{}, teamSquads{}, teamWinter{}
	}
}

// DealCards lets go of the players that the rules don't let a team carry into a new year, and hands teams those
// that they have the rights to.
type DealCards struct {
	byOffice
	Released []PlayerID            `json:"released,omitempty"`
	Rights   map[TeamID][]PlayerID `json:"rights,omitempty"`
}

var _ = newKind("deal_cards", &DealCards{}, "Release the players that can't be carried into a new year, and give teams those they have the rights to.")

var (
	winterRelease = newSetting("new_year.release", formula.Flag, "!carded", "A team's player becomes a free agent as a new year begins.")
	winterRights  = newSetting("new_year.rights", formula.Flag, "false",
		"A free agent with a card goes to the team as a new year begins. Of several such teams, the one that drafts first gets him.")

	newYearMoment = newMoment("new_year", "A new year has begun, once for each team.")
	carryMoment   = newMoment("carry_over", "The same, for each player that a team carries into it.")
	rightsMoment  = newMoment("rights", "The same, for each player that a team gets by `new_year.rights`.")
)

func (a *DealCards) check(h *hearing) error {
	a.Released, a.Rights = nil, map[TeamID][]PlayerID{}
	free, claimed := h.FreeAgents(), 0
	for _, t := range h.DraftOrder() {
		s := h.scene(t)
		h.happen(newYearMoment, s)
		for _, p := range t.Roster {
			if s.about(p).holds(winterRelease) {
				a.Released = append(a.Released, p.ID)
			} else {
				h.happen(carryMoment, s.about(p))
			}
		}
		free = slices.DeleteFunc(free, func(p *Player) bool {
			theirs := s.about(p).holds(winterRights)
			if theirs {
				a.Rights[t.ID], claimed = append(a.Rights[t.ID], p.ID), claimed+1
				h.happen(rightsMoment, s.about(p))
			}
			return theirs
		})
	}
	h.minute("The cards are dealt: %d players become free agents, and %d go to teams that hold their rights.", len(a.Released), claimed)
	h.entry.Minute.Players = slices.Clone(a.Released)
	for _, t := range h.Teams {
		h.entry.Minute.Players = append(h.entry.Minute.Players, a.Rights[t.ID]...)
	}
	return nil
}

func (a *DealCards) apply(l *League, e *Entry) {
	y := l.Year()
	for _, id := range a.Released {
		p := l.player(id)
		y.Dealt = append(y.Dealt, Deal{p, p.Team, true})
		l.transfer(p, nil, e)
	}
	for _, t := range l.Teams {
		for _, id := range a.Rights[t.ID] {
			y.Dealt = append(y.Dealt, Deal{l.player(id), t, false})
			l.transfer(l.player(id), t, e)
		}
	}
}

// Deal is a player whom a team got or lost as a year began.
type Deal struct {
	Player   *Player
	Team     *Team
	Released bool
}
