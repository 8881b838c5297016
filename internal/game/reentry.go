package game

import "groundrules/internal/baseball"

var reentry = common.Flag("lineup.may_return", "false",
	"Whether a man who has been taken out may come back. He never pitches twice, or returns hurt or sent off. A limit can tie him to his `starting_slot`.")

func (g *Game) mayReturn(p baseball.Player) bool {
	return g.About(p, baseball.NoPosition, Number(reentry)) != 0 && !g.mustLeave(p, baseball.NoPosition)
}

// reserves is the bench, and those of both sides who have been taken out and may come back.
func (g *Game) reserves() baseball.Players {
	players := g.bench()
	if g.rules.never(reentry) {
		return players
	}
	for side := baseball.Away; side <= baseball.Home; side++ {
		for p := range g.Played.Without(g.inGame(side)).Of(side) {
			players.Put(p, g.mayReturn(p))
		}
	}
	return players
}
