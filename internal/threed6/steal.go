package threed6

import (
	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

var (
	stealRange = lexicon.Sum("steal.safe", "A stealing runner's safe range.")
	mayFollow  = lexicon.Flag("steal.double", "true", "Whether a runner may go behind one who is stealing. He has his lead without a roll.")
	delayed    = lexicon.Flag("steal.delayed_home", "false",
		"Whether the runner on third may break for home once the catcher has thrown to second. `trailing` is true if that throw was on a double steal.")
)

func stealing(from baseball.Base, goodLead bool) game.Attempt {
	return game.Attempt{Kind: game.Stealing, From: from, To: from + 1, Thrower: baseball.Catcher, Safe: stealRange, GoodLead: goodLead}
}

func steal(g *game.Game, from baseball.Base, goodLead bool) {
	g.Ball.Type = baseball.Steal
	g.Wait()
	var going game.Going
	going.Add(stealing(from, goodLead))
	for behind := from - 1; g.Bases().Has(behind); behind-- {
		a := stealing(behind, true)
		a.Trailing = true
		g.Regard(a)
		if !g.Flag(mayFollow) || !g.Send(&going, a) {
			break
		}
	}
	target, thrown := g.ThrowAtOne(&going, len(going.All()), true)
	if thrown && target.To == baseball.Second && g.Ball.Errors[0] == baseball.NoPosition {
		g.Finish()
		breakForHome(g, target.Trailing)
	}
}

func breakForHome(g *game.Game, afterDoubleSteal bool) {
	if !g.InPlay() || !g.Bases().Has(baseball.Third) {
		return
	}
	a := stealing(baseball.Third, true)
	a.Thrower = baseball.Shortstop
	g.Regard(a)
	g.Focus.Trailing = afterDoubleSteal
	if !g.Flag(delayed) {
		return
	}
	g.Ball.Type = baseball.Steal
	var going game.Going
	if g.Send(&going, a) {
		g.Throw(a)
	}
}
