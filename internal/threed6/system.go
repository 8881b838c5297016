// Package threed6 is the game played with three six-sided dice and a d20: its procedures, a file for each part.
// Every chart and number that they use comes from the rulebook.
package threed6

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

var lexicon = game.NewLexicon(card.ThreeD6)

// System is the 3d6 game.
var System = game.NewSystem(lexicon, new(procedures), facts())

type procedures struct{}

func (*procedures) Play(g *game.Game, kind game.MoveKind, runner baseball.Base) {
	switch kind {
	case game.Lead:
		tryForLead(g, runner)
	case game.Steal:
		steal(g, runner, g.Flag(automaticLead))
	default:
		pitch(g, kind)
	}
	g.Finish()
}

func (*procedures) Lacks(g *game.Game, m game.Move) string {
	switch {
	case m.Kind == game.Lead && !g.Flag(leadsAreRolled):
		return "these rules have no roll for a lead"
	case m.Kind == game.Lead && g.Flag(automaticLead):
		return "he has his lead already"
	case m.Kind == game.Squeeze && !g.Bases().Has(baseball.Third):
		return "there is nobody on third"
	case m.Kind == game.HitAndRun && !g.Bases().Has(baseball.First) && !g.Bases().Has(baseball.Second):
		return "there is nobody to start running"
	}
	return ""
}

func (*procedures) Odds(g *game.Game, m game.Move) game.Odds {
	switch m.Kind {
	case game.Lead:
		good, out := leadNumbers(g, g.On[m.Base])
		odds := g.OddsOn(stealing(m.Base, true))
		odds.Lead, odds.PickedOff = good.chances(), out.chances()
		return odds
	case game.Steal:
		return g.OddsOn(stealing(m.Base, g.Flag(automaticLead)))
	default:
		return gradeOdds(g)
	}
}

func (*procedures) Resolve(g *game.Game, r card.Result) bool {
	switch r.Outcome {
	case card.Single, card.Double:
		openHit(g, r)
	case card.HomeRunIfStrong:
		g.Resolve(powerCheck(g, r))
	case card.Grounder, card.GrounderA, card.GrounderAPlus, card.GrounderB, card.GrounderC:
		grounder(g, r)
	case card.Decide:
		decide(g, r.Fielder)
	case card.Fly, card.FlyB, card.FlyBQuestion:
		flyBall(g, r)
	case card.GrounderX, card.FlyX, card.CatcherX, card.FieldingCheck:
		fieldingCheck(g, r)
	case card.MissedPitch:
		missedPitch(g)
	case card.PitchersCard:
		g.Resolve(g.Amend(onPitchersCard, swing(g, true)))
	case card.Reroll:
		deliver(g, g.Pitch.Tactic)
	default:
		return false
	}
	return true
}
