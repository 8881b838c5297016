package threed6

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

var (
	extraBaseRange = lexicon.Sum("running.extra_base.safe", "The safe range for an extra base on an open hit.")
	tagUpRange     = lexicon.Sum("running.tag_up.safe", "The safe range for tagging up.")
	tagFromSecond  = lexicon.Flag("running.tag_up.from_second", "false",
		"Whether the runner on second may tag up on a fly B, or on a fly B? with third empty. Those behind him hold.")
	tagOutFrom   = lexicon.Number("running.tag_up.out_from", "20", "The lowest roll that puts that runner out. On any other miss he holds.")
	defenceFirst = lexicon.Flag("running.defence_first", "false", "Whether the defence names its base before the trailing runner is sent or held.")
	eachTrailer  = lexicon.Flag("running.each_trailer", "false",
		"Whether every trailing runner is sent or held, and can be thrown at. If not, only the first is, and the others move up behind him.")
)

func openHit(g *game.Game, r card.Result) {
	if r.Outcome == card.Single {
		g.Resolve(card.Result{Outcome: card.SingleOne, Fielder: r.Fielder})
	} else {
		g.Resolve(card.Result{Outcome: card.DoubleTwo, Fielder: r.Fielder})
	}
	g.Focus.Result = r.Outcome
	if from, _ := g.Ball.Leader(baseball.Plate); from != baseball.AtBat && !g.WinningRunIsIn() {
		runOn(g, g.Try(game.Stretching, from, r.Fielder, extraBaseRange))
	}
}

func flyBall(g *game.Game, r card.Result) {
	g.Ball.Catch(baseball.Flyout, r.Fielder)
	switch {
	case g.Ball.Dead():
		return
	case r.Outcome == card.FlyBQuestion && g.Bases().Has(baseball.Third):
		runOn(g, g.Try(game.TaggingUp, baseball.Third, r.Fielder, tagUpRange))
		return
	}
	g.Ball.Advance(baseball.Third, 1)
	if !g.Bases().Has(baseball.Second) || g.WinningRunIsIn() {
		return
	}
	a := g.Try(game.TaggingUp, baseball.Second, r.Fielder, tagUpRange)
	g.Regard(a)
	a.OutFrom = g.Number(tagOutFrom)
	var going game.Going
	if g.Flag(tagFromSecond) && g.Send(&going, a) && g.Contest(a) {
		g.Throw(a)
	}
}

// runOn is the cut-off play. The offence sends the lead runner, the defence says whether it throws, the offence sends
// or holds those behind, and the defence picks its man.
func runOn(g *game.Game, lead game.Attempt) {
	var going game.Going
	if !g.Send(&going, lead) {
		return
	}
	g.Regard(lead)
	if next, found := trailer(g, &going); found && g.Flag(defenceFirst) {
		nameBase(g, lead, next)
		return
	}
	if !g.Contest(lead) {
		return
	}
	targets := 2
	if g.Flag(eachTrailer) {
		targets = 4
	}
	for next, found := trailer(g, &going); found; next, found = trailer(g, &going) {
		if len(going.All()) >= targets {
			going.Add(next)
		} else if !g.Send(&going, next) {
			break
		}
	}
	g.ThrowAtOne(&going, targets, false)
}

// trailer is the attempt of the next man behind those who are going.
func trailer(g *game.Game, going *game.Going) (game.Attempt, bool) {
	attempts := going.All()
	lead := attempts[0]
	from, found := g.Ball.Leader(attempts[len(attempts)-1].From)
	a := g.Try(lead.Kind, from, lead.Thrower, lead.Safe)
	a.Trailing, a.BehindThrowHome = true, lead.To == baseball.Plate
	return a, found && g.Clear(going, a)
}

// nameBase is the same play when the defence must commit itself before the offence decides about the trailer.
func nameBase(g *game.Game, lead, next game.Attempt) {
	leadSafe, bothSafe, trailerSafe := g.Ball, g.Ball, g.Ball
	leadSafe.Runners[lead.From].To, trailerSafe.Runners[next.From].To = lead.To, next.To
	bothSafe.Runners[lead.From].To, bothSafe.Runners[next.From].To = lead.To, next.To

	g.Options()
	g.Risky(lead.To.String(), lead, trailerSafe)
	g.Risky(next.To.String(), next, leadSafe)
	g.Certain("concede", &leadSafe)
	switch g.Choose(g.Fielding(), game.ToThrow) {
	case 0:
		g.Options()
		g.Certain("hold", &leadSafe)
		g.Certain("send", &bothSafe)
		if g.Choose(g.Batting, game.ToSend) == 1 {
			g.Take(next)
		}
		g.Throw(lead)
	case 1:
		g.Take(lead)
		var going game.Going
		if g.Send(&going, next) {
			g.Throw(next)
		}
	default:
		g.Take(lead)
	}
}
