package threed6

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/rules"
)

var (
	buntGrade    = lexicon.Sum("bunt.grade", "The batter's grade for a bunt or a squeeze. A is 1 and E is 5, so adding makes it worse.")
	buntFielder  = lexicon.Table("bunt.fielder", "Who fields it", game.PositionType, "", "Who fields a bunt.")
	buntChart    = lexicon.Printed("bunt.chart", "The bunt", rules.Result, "", "The sacrifice bunt, by `grade`.")
	squeezeChart = lexicon.Printed("squeeze.chart", "The squeeze", rules.Result, "", "The squeeze, by `grade`.")

	hitAndRunGrade = lexicon.Sum("hit_and_run.grade", "The batter's grade for a hit and run. A is 1 and E is 5.")
	hitAndRunChart = lexicon.Printed("hit_and_run.chart", "The hit and run", rules.Result, "", "The hit and run, by `grade`.")
	missedRange    = lexicon.Sum("hit_and_run.steal.safe", "The safe range of a runner who is left to steal when the batter misses on a hit and run.")

	onPitchersCard = lexicon.ResultMoment("pitchers_card", "A chart has sent the batter to the pitcher's card, and it has been read.")
)

func gradeSetting(g *game.Game) game.Number {
	if g.Pitch.Tactic == game.HitAndRun {
		return hitAndRunGrade
	}
	return buntGrade
}

func grade(g *game.Game) int {
	return min(max(g.About(g.Up(), g.Focus.Position, gradeSetting(g)), 1), 5)
}

func gradeOdds(g *game.Game) game.Odds {
	return game.Odds{Grade: grade(g), Terms: g.Terms(gradeSetting(g))}
}

func bunt(g *game.Game, tactic game.MoveKind) card.Result {
	if odds := gradeOdds(g); g.Watched() {
		g.Remark(g.Name(g.Batter())+" squares to bunt", odds)
	}
	g.Ball.Bunt = true
	g.Focus.Position = baseball.Position(g.Consult(buntFielder))
	if tactic == game.Squeeze {
		return g.Chart(squeezeChart)
	}
	return g.Chart(buntChart)
}

func hitAndRun(g *game.Game) card.Result {
	if odds := gradeOdds(g); g.Watched() {
		g.Remark("The runners go with the pitch", odds)
	}
	return g.Chart(hitAndRunChart)
}

// missedPitch leaves the runners who were going to steal: everyone on a squeeze, and on a hit and run those on first
// and second who have a base to go to.
func missedPitch(g *game.Game) {
	g.Ball.Type, g.Ball.Bunt = baseball.Steal, false
	g.Wait()
	var going game.Going
	for from := baseball.Third; from >= baseball.First; from-- {
		a := stealing(from, false)
		if g.Pitch.Tactic != game.Squeeze {
			a.Safe = missedRange
		}
		if g.Bases().Has(from) && (from != baseball.Third || g.Pitch.Tactic == game.Squeeze) && g.Clear(&going, a) {
			going.Add(a)
		}
	}
	if len(going.All()) > 0 {
		g.ThrowAtOne(&going, len(going.All()), true)
	}
}
