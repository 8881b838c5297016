package app

import (
	"slices"

	"groundrules/internal/cardmaker"
)

// NextCards shelves the cards that the computer would begin the next year with, and gives their ref. They are the
// invented league a year on, or the server's set of the next real season, or else the same cards again.
func (o *Office) NextCards() (string, error) {
	year := o.League.Year()
	if years, invented := cardmaker.InventedYears(year.Cards); invented {
		return o.ShelveSet(cardmaker.InventedAfter(year.Cards.System, years+1))
	}
	if set, found := o.nextSeason(); found {
		return o.ShelveCards(set.Ref)
	}
	return year.CardsRef, nil
}

// NextCardsName says what NextCards would shelve, and is empty for the same cards again.
func (o *Office) NextCardsName() string {
	if _, invented := cardmaker.InventedYears(o.League.Year().Cards); invented {
		return "The invented league, a year on"
	}
	set, _ := o.nextSeason()
	return set.Name
}

func (o *Office) nextSeason() (CardSetInfo, bool) {
	own := o.League.Year().Cards
	sets, _ := o.app.CardSets(o.ctx) // with a store that can't be read, the turn can't be saved either
	i := slices.IndexFunc(sets, func(set CardSetInfo) bool { return set.System == own.System && own.Year != 0 && set.Year == own.Year+1 })
	if i < 0 {
		return CardSetInfo{}, false
	}
	return sets[i], true
}
