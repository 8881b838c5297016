package app

// NextCards shelves the cards that the computer would begin the next year with, and gives their ref.
func (o *Office) NextCards() (string, error) { return o.League.Year().CardsRef, nil }
