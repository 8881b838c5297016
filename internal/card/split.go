package card

import "strings"

// splitMark joins a card's ID to a club's, in the ID of a split card.
const splitMark = "@"

// Splits are a traded player's card as it would be for each of his clubs alone: the same results and ratings, with that
// club's line. A set that lacks those lines has none.
func (s *Set) Splits(whole *Card) (splits []Copy) {
	for _, club := range s.Clubs {
		for _, member := range club.Roster {
			if member.Card.ID == whole.ID && member.Share.Line != nil {
				c := *whole
				c.ID, c.Real = whole.ID+splitMark+club.ID, *member.Share.Line
				splits = append(splits, Copy{&c, member.Share})
			}
		}
	}
	return splits
}

// WholeID is the ID of the card that a split card was made from, and any other card's own.
func WholeID(id string) string {
	whole, _, _ := strings.Cut(id, splitMark)
	return whole
}

// WithID finds a card, or a split card, by its exact ID. It is nil if there is none.
func (s *Set) WithID(id string) *Card {
	whole := WholeID(id)
	for _, c := range s.Cards {
		if c.ID == id {
			return c
		}
		if c.ID != whole {
			continue
		}
		for _, split := range s.Splits(c) {
			if split.Card.ID == id {
				return split.Card
			}
		}
	}
	return nil
}
