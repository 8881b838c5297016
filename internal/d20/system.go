// Package d20 is the game played with one twenty-sided die: a pitch picks the chart, and a swing reads it.
// Every number that its procedures use comes from the rulebook.
package d20

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

var lexicon = game.NewLexicon(card.D20)

// System is the d20 game.
var System = game.NewSystem(lexicon, new(procedures), facts())

type procedures struct{}

func (*procedures) Play(g *game.Game, kind game.MoveKind, runner baseball.Base) {
	if kind == game.Steal {
		steal(g, runner)
	} else {
		deliver(g, pitch)
	}
	g.Finish()
}

func (*procedures) Lacks(_ *game.Game, m game.Move) string {
	switch m.Kind {
	case game.Squeeze, game.HitAndRun, game.Lead, game.PlayBack, game.CornersIn, game.InfieldIn,
		game.OutfieldIn, game.OutfieldBack, game.Hold, game.Release:
		return "that is not part of the d20 game"
	default:
		return ""
	}
}

func (*procedures) Odds(g *game.Game, m game.Move) game.Odds {
	if m.Kind != game.Steal {
		return game.Odds{}
	}
	return g.OddsOn(stealing(m.Base))
}

func (*procedures) Resolve(g *game.Game, r card.Result) bool {
	switch r.Outcome {
	case card.Single, card.SinglePlus, card.Double:
		baseHit(g, r)
	case card.Grounder, card.GrounderA, card.GrounderAPlus, card.GrounderB, card.GrounderX, card.Decide, card.FieldingCheck:
		grounder(g, r.Fielder)
	case card.GrounderC:
		g.Resolve(card.Result{Outcome: card.OutRunnersAdvance, Fielder: r.Fielder})
	case card.Fly, card.FlyBQuestion, card.FlyX:
		flyBall(g, r.Fielder)
	case card.CatcherX:
		g.Resolve(card.Result{Outcome: card.Foulout, Fielder: r.Fielder})
	case card.PitchersCard:
		g.Resolve(read(g, pitchersChart))
	case card.Reroll:
		deliver(g, sameChart)
	default:
		return false
	}
	return true
}
