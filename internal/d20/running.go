package d20

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// A contest is "d20 + defence above Speed is out", which is a safe range of Speed less the defence.
var (
	extraBaseRange = lexicon.Sum("running.extra_base.safe", "The safe range for an extra base on a hit: the runner's Speed and bonuses, less the defence.")
	tagUpRange     = lexicon.Sum("running.tag_up.safe", "The safe range for tagging up.")
	stealRange     = lexicon.Sum("steal.safe", "A stealing runner's safe range.")
	mayTry         = lexicon.Flag("running.may_try", "from != 'batter' && (throw == 'extra_base' || from != 'first')",
		"Whether a man may try for another base on a hit or a fly.")
	freeSecond = lexicon.Flag("steal.single_plus_is_free", "true",
		"Whether the batter takes an open second base after a 1B+ with no throw. If not, he may steal it; `result` is then 'single+'.")
)

func baseHit(g *game.Game, r card.Result) {
	plain := card.Result{Outcome: card.SingleOne, Fielder: r.Fielder}
	if r.Outcome == card.Double {
		plain.Outcome = card.DoubleTwo
	}
	g.Resolve(plain)
	g.Focus.Result = r.Outcome
	runOn(g, game.Stretching, max(r.Fielder, baseball.LeftFielder), extraBaseRange)
	if r.Outcome == card.SinglePlus {
		batter := g.Batter()
		g.Finish()
		takeSecond(g, batter)
	}
}

func flyBall(g *game.Game, fielder baseball.Position) {
	g.Ball.Catch(baseball.Flyout, fielder)
	if !g.Ball.Dead() {
		runOn(g, game.TaggingUp, fielder, tagUpRange)
	}
}

// runOn lets each man try for another base, lead runner first. The defence throws at one, and the rest are safe.
func runOn(g *game.Game, kind game.ThrowKind, thrower baseball.Position, safe game.Number) {
	if g.WinningRunIsIn() {
		return
	}
	var going game.Going
	for from, found := g.Ball.Leader(baseball.Plate); found; from, found = g.Ball.Leader(from) {
		a := g.Try(kind, from, thrower, safe)
		if ahead := going.All(); len(ahead) > 0 {
			a.Trailing, a.BehindThrowHome = true, ahead[0].To == baseball.Plate
		}
		if g.Regard(a); g.Flag(mayTry) && g.Clear(&going, a) {
			g.Send(&going, a)
		}
	}
	if len(going.All()) > 0 {
		g.ThrowAtOne(&going, len(going.All()), false)
	}
}

func stealing(from baseball.Base) game.Attempt {
	return game.Attempt{Kind: game.Stealing, From: from, To: from + 1, Thrower: baseball.Catcher, Safe: stealRange}
}

func steal(g *game.Game, from baseball.Base) {
	g.Ball.Type = baseball.Steal
	g.Wait()
	g.Throw(stealing(from))
}

func takeSecond(g *game.Game, batter baseball.Player) {
	if !g.InPlay() || g.On[baseball.First] != batter || g.Bases().Has(baseball.Second) {
		return
	}
	a := stealing(baseball.First)
	g.Ball.Type, g.Focus.Result = baseball.Steal, card.SinglePlus
	g.Regard(a)
	var going game.Going
	if g.Flag(freeSecond) {
		g.Take(a)
	} else if g.Send(&going, a) {
		g.Throw(a)
	}
}
