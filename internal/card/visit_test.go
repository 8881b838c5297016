package card_test

import (
	"bytes"
	"testing"

	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
)

func TestAClubOfAnotherSetKeepsItsOwnCardsAsAVisitor(t *testing.T) {
	home, away := cardmaker.Invented(card.ThreeD6), cardmaker.InventedAfter(card.ThreeD6, 1)
	cards, club := len(home.Cards), away.Clubs[0]
	both, err := home.Hosting(away, club)
	var text bytes.Buffer
	if err == nil {
		err = card.Write(&text, both)
	}
	if err == nil {
		both, err = card.Read(&text, "both")
	}
	if err != nil {
		t.Fatal(err)
	}
	guest := both.Clubs[len(both.Clubs)-1]
	if guest.ID == club.ID || len(guest.Roster) != len(club.Roster) || len(home.Cards) != cards {
		t.Fatalf("%s came with %d of %d cards, and the hosts have %d of %d", guest.ID, len(guest.Roster), len(club.Roster), len(home.Cards), cards)
	}
	for i, own := range club.Roster {
		if c := guest.Roster[i].Card; c.Name != own.Card.Name || c.Real != own.Card.Real || c.Ratings != own.Card.Ratings {
			t.Errorf("%s is not the card that he was", c.Name)
		}
	}
	if _, err := cardmaker.Invented(card.D20).Hosting(away, club); err == nil {
		t.Error("3d6 cards may visit a d20 set")
	}
}
