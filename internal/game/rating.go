package game

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
)

// maxTold is every rating that thirty men a side could be asked for.
const maxTold = 768

// toldRating is a number that a card left unknown, as its owner gave it.
type toldRating struct {
	player baseball.Player
	rating card.Rating
	value  int16
}

// Rating is a number from a player's card, as the rules have changed it. One that nobody has told us is asked for, once.
func (g *Game) Rating(p baseball.Player, r card.Rating) int {
	if value := g.Card(p).Ratings[r]; value != card.Unknown && g.adjusted == 0 {
		return int(value)
	}
	return g.reckonRating(p, r)
}

func (g *Game) reckonRating(p baseball.Player, r card.Rating) int {
	value := g.cards[p].Ratings[r]
	if value == card.Unknown {
		value = g.learn(p, r)
	}
	return int(value) + g.adjustmentOf(p, r)
}

func (g *Game) learn(p baseball.Player, r card.Rating) int16 {
	for _, told := range g.told[:g.toldCount] {
		if told.player == p && told.rating == r {
			return told.value
		}
	}
	if g.looking {
		g.guessed = true
		return typical(r)
	}
	if g.toldCount == maxTold {
		g.fail(nil, "more than %d ratings have had to be asked for: put them on the cards", maxTold)
	}
	value := g.ask(Question{Kind: GiveRating, Side: p.Side(), Player: p, Rating: r}).Value
	g.Record(baseball.Event{Kind: baseball.Rated, Player: p, Subject: uint8(r), Value: value})
	return value
}

// typical stands in for an unknown rating wherever a guess does no harm: in odds on show, and the computer's thinking.
func typical(r card.Rating) int16 {
	switch {
	case r >= card.RangeAt(baseball.Pitcher) && r <= card.RangeAt(baseball.RightFielder):
		return 3
	case r >= card.ErrorAt(baseball.Pitcher) && r <= card.ErrorAt(baseball.RightFielder):
		return 10
	}
	return typicalRatings[r]
}

var typicalRatings = card.Ratings{
	card.Running: 12, card.Bunting: 3, card.HitAndRun: 3, card.StealGrade: 4, card.StealFirst: 13, card.StealSecond: 8,
	card.Throwing: 8, card.PassedBallRating: 4, card.WildPitchRating: 8, card.StarterPOW: 6, card.ReliefPOW: 2,
	card.CloserRating: 2, card.OnBase: 9, card.Speed: 14, card.SpeedGrade: 2, card.Control: 3, card.Innings: 6,
}

// Typical is the guess at a rating, for when nobody is there to ask.
func (View) Typical(r card.Rating) int16 { return typical(r) }
