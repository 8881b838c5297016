package d20

import (
	"fmt"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/rules"
)

var (
	control      = lexicon.Sum("pitch.control", "What the pitcher adds to his d20. A total above `pitch.on_base` reads his chart.")
	onBase       = lexicon.Sum("pitch.on_base", "What the pitch must beat. A batter with no chart of his own always reads the pitcher's.")
	swingBonus   = lexicon.Sum("swing.bonus", "What the batter adds to his d20.")
	highestSwing = lexicon.Number("swing.highest", "30", "The highest swing. Set it to 20 to ignore what charts print above that.")
	buntChart    = lexicon.Table("bunt.chart", "The bunt", rules.Result, "", "What a bunt comes to, by the `result` of a roll on the pitcher's chart.")
)

// Control is the pitcher's for this batter, as tiredness and the rules leave it.
func Control(g *game.Game) int { return g.Number(control) }

// OnBase is the batter's for this pitcher, as the rules leave it.
func OnBase(g *game.Game) int { return g.Number(onBase) }

// deliver is a swing or a bunt, from the pitch to the end of the play.
func deliver(g *game.Game, chart chartPicker) {
	if g.Pitch.Tactic == game.Bunt {
		g.Resolve(g.Amend(game.OnResult, bunt(g)))
	} else {
		g.Resolve(g.Amend(game.OnResult, read(g, chart)))
	}
}

// chartPicker reports whether a swing is read on the pitcher's chart.
type chartPicker func(*game.Game) bool

func pitchersChart(*game.Game) bool { return true }

func sameChart(g *game.Game) bool { return g.Pitch.Where.PitchersCard }

func pitch(g *game.Game) bool {
	mound, plate := g.Number(control), g.Number(onBase)
	if g.Watched() {
		g.Remark(advantage(mound, plate), working(g))
	}
	return g.Roll(dice.D20, game.ForPitch).Total()+mound > plate
}

// read is what the people at the table say that the cards gave, or else a swing on the chart picked.
func read(g *game.Game, chart chartPicker) card.Result {
	if cell, told := g.Told(); told {
		g.Show(&cell)
		return cell.Result
	}
	g.Pitch.Where.PitchersCard = !g.Card(g.Batter()).Hits || chart(g)
	return swing(g)
}

func advantage(mound, plate int) string {
	chart := fmt.Sprintf("the batter's chart on 1-%d", min(plate-mound, 20))
	if plate <= mound {
		chart = "always the pitcher's chart"
	}
	return fmt.Sprintf("Control %d against On-Base %d: %s", mound, plate, chart)
}

// working is the arithmetic of the batter's range, when there is more to it than the two numbers on the cards.
func working(g *game.Game) game.Odds {
	plate, mound := g.Terms(onBase), g.Terms(control)
	if len(plate) <= 1 && (len(mound) == 0 || (len(mound) == 1 && mound[0].Value > 0)) {
		return game.Odds{}
	}
	for i := range mound {
		mound[i].Value = -mound[i].Value
	}
	return game.Odds{Terms: append(plate, mound...)}
}

// swing reads the chart that the pitch picked.
func swing(g *game.Game) card.Result {
	face := g.Card(g.Pitcher()).Pitching
	if !g.Pitch.Where.PitchersCard {
		face = g.Card(g.Batter()).Batting
	}
	roll := g.Roll(dice.D20, game.ForSwing).Total()
	total := min(max(min(roll+g.Number(swingBonus), g.Number(highestSwing)), 1), card.ChartFaces)
	g.Pitch.Where.Row = uint8(total)
	outcome := face.Chart.Read(total)
	g.Show(&card.Cell{Result: card.Result{Outcome: outcome}})
	return card.Result{Outcome: outcome, Fielder: fielderFor(g, outcome, roll)}
}

// fielderFor spreads the putouts around. The charts name no fielder, and the odds never depend on which it is.
func fielderFor(g *game.Game, o card.Outcome, roll int) baseball.Position {
	turn := roll + int(g.Batters)
	if o == card.Grounder || o == card.Popout {
		return [...]baseball.Position{baseball.Shortstop, baseball.SecondBaseman, baseball.ThirdBaseman}[turn%3]
	}
	return baseball.LeftFielder + baseball.Position(turn%3)
}

func bunt(g *game.Game) card.Result {
	g.Ball.Bunt = true
	r := read(g, pitchersChart)
	g.Pitch.Where.PitchersCard = true
	g.Focus.Result, g.Focus.Position = r.Outcome, baseball.Pitcher
	return g.Chart(buntChart)
}
