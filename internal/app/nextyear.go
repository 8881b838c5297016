package app

import "groundrules/internal/cardmaker"

// NextCards shelves the cards that the computer would begin the next year with, and gives their ref. They are the
// invented league a year on, or the server's set of the next real season, or else the same cards again.
func (o *Office) NextCards() (string, error) {
	year := o.League.Year()
	if next := cardmaker.NextInvented(year.Cards); next != nil {
		return o.ShelveSet(next)
	}
	sets, err := o.app.CardSets(o.ctx)
	if err != nil {
		return "", err
	}
	for _, set := range sets {
		if set.System == year.Cards.System && year.Cards.Year != 0 && set.Year == year.Cards.Year+1 {
			return o.ShelveCards(set.Ref)
		}
	}
	return year.CardsRef, nil
}
