package threed6

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/rules"
)

var (
	prePitchChart = lexicon.Table("pre_pitch.chart", "Before the pitch", rules.Result, "nothing",
		"Read before each pitch with anyone on base: `wild_pitch`, `passed_ball`, `balk` or `nothing`.")

	swingColumn = lexicon.Number("swing.column", "0",
		"The column, 1 to 6, that the batter's dice read. With 0 it is the `white_die`. People who read their own cards apply this themselves.")

	parkHomers      = lexicon.Flag("park.diamond.used", "false", "Whether a diamond is read against the park.")
	parkHomerRange  = lexicon.Sum("park.diamond.range", "The d20 range in which a diamond is a home run. Above it, it is a fly B.")
	weakParkHomer   = lexicon.Table("park.diamond.weak", "The park home run", rules.Result, "single**", "What a park home run is for a batter with W power.")
	parkSingles     = lexicon.Flag("park.triangle.used", "false", "Whether a triangle is read against the park.")
	parkSingleRange = lexicon.Sum("park.triangle.range", "The d20 range in which a triangle is a single. Above it, it is a lineout.")
	parkSingle      = lexicon.Table("park.triangle.single", "The park single", rules.Result, "single*", "What a park single is.")
	alternates      = lexicon.Flag("park.triangle.alternate", "false", "Whether a triangle cell that prints an alternate result uses it, with no roll.")
	weakHomer       = lexicon.Table("power.weak", "The power check", rules.Result, "single**", "What an N-HR is for a batter with W power.")

	onMark  = lexicon.ResultMoment("mark", "The dice have landed on a cell with a mark. Replacing the result here skips its split and the park.")
	onSplit = lexicon.ResultMoment("split", "The d20 for a split cell, a diamond or a triangle has been rolled.")
)

// ReadsPark reports whether the rules read diamonds, and triangles, against the park.
func ReadsPark(v game.View) (homers, singles bool) {
	return v.Reckon(func(g *game.Game) int { return g.Number(game.Number(parkHomers)) }) != 0,
		v.Reckon(func(g *game.Game) int { return g.Number(game.Number(parkSingles)) }) != 0
}

// pitch is a pitch that the batter will swing or bunt at, unless it gets away first.
func pitch(g *game.Game, tactic game.MoveKind) {
	if g.Bases() != 0 {
		if r := g.Chart(prePitchChart); r.Outcome != card.Nothing {
			g.Resolve(r)
			return
		}
	}
	deliver(g, tactic)
}

func deliver(g *game.Game, tactic game.MoveKind) {
	var r card.Result
	switch tactic {
	case game.Bunt, game.Squeeze:
		r = bunt(g, tactic)
	case game.HitAndRun:
		r = hitAndRun(g)
	default:
		r = swing(g, false)
	}
	g.Resolve(g.Amend(game.OnResult, r))
}

// swing reads the cards: the white die picks the column and the other two the row.
func swing(g *game.Game, pitchersOnly bool) card.Result {
	if g.OwnCards() {
		if cell, told := g.Told(); told {
			g.Pitch.Where.PitchersCard = g.Pitch.Where.PitchersCard || pitchersOnly
			return read(g, &cell)
		}
	}
	throw := g.Pitch.Early
	if throw == (dice.Throw{}) {
		throw = g.Roll(dice.ThreeD6, game.ForSwing)
	}
	g.Pitch.Early, g.Pitch.White = dice.Throw{}, throw[0]
	column, row := throw[0], throw[1]+throw[2]
	if other := g.Number(swingColumn); other > 0 {
		column = uint8(min(other, 6))
	}
	if pitchersOnly && column <= 3 {
		column += 3
	}
	g.Pitch.Where = game.Where{PitchersCard: column > 3, Column: column, Row: row}
	batter, pitcher := g.Batter(), g.Card(g.Pitcher())
	if column > 3 {
		return read(g, &pitcher.Pitching.Against[g.Stands(batter)][column-4][row-2])
	}
	return read(g, &g.Card(batter).Batting.Against[pitcher.Throws][column-1][row-2])
}

// batterDice throws the three dice before the pitch, once, for a rule that wants to see them.
func batterDice(g *game.Game) dice.Throw {
	if g.Pitch.Early == (dice.Throw{}) {
		g.Pitch.Early = g.Roll(dice.ThreeD6, game.ForSwing)
	}
	return g.Pitch.Early
}

func read(g *game.Game, printed *card.Cell) card.Result {
	g.Show(printed)
	switch {
	case printed.Marks != 0:
		return marked(g, *printed)
	case printed.Split != 0:
		return powerCheck(g, split(g, *printed))
	}
	return powerCheck(g, printed.Result)
}

func marked(g *game.Game, cell card.Cell) card.Result {
	g.Pitch.Replaced = false
	switch r := g.Amend(onMark, cell.Result); {
	case g.Pitch.Replaced:
		return r
	case cell.Marks&card.Diamond != 0 && g.Flag(parkHomers):
		return diamond(g, cell)
	case cell.Marks&card.Triangle != 0 && g.Flag(parkSingles):
		return triangle(g, cell)
	}
	return powerCheck(g, split(g, cell))
}

func split(g *game.Game, cell card.Cell) card.Result {
	if cell.Split == 0 {
		return cell.Result
	}
	g.Pitch.Cell = cell
	g.Focus.Needed = int16(cell.Split)
	roll := g.Roll(dice.D20, game.ForSplit).Total()
	g.Focus.Roll, g.Focus.Needed = int16(roll), 0
	if roll > int(cell.Split) {
		return g.Amend(onSplit, cell.Otherwise)
	}
	return g.Amend(onSplit, cell.Result)
}

// parkSplit plays a marked cell as a split at the park's number, keeping the fielder that it prints for the out.
func parkSplit(g *game.Game, cell card.Cell, hit, out card.Outcome, within game.Number) card.Result {
	if cell.Result.Outcome.Out() {
		cell.Otherwise = cell.Result
	}
	cell.Result, cell.Otherwise.Outcome = card.Result{Outcome: hit}, out
	number := g.Number(within)
	if g.Watched() {
		g.Remark("The park decides", game.Odds{Terms: g.Terms(within)})
	}
	if number < 1 {
		return cell.Otherwise
	}
	cell.Split = uint8(min(number, 20))
	return split(g, cell)
}

func diamond(g *game.Game, cell card.Cell) card.Result {
	r := parkSplit(g, cell, card.HomeRun, card.FlyB, parkHomerRange)
	if r.Outcome == card.HomeRun && weak(g, g.Batter()) {
		return g.Chart(weakParkHomer)
	}
	return r
}

func triangle(g *game.Game, cell card.Cell) card.Result {
	if cell.Alternate.Outcome != card.Nothing && g.Flag(alternates) {
		return cell.Alternate
	}
	r := parkSplit(g, cell, card.SingleOne, card.Lineout, parkSingleRange)
	if r.Outcome == card.SingleOne {
		return g.Chart(parkSingle)
	}
	return r
}

func powerCheck(g *game.Game, r card.Result) card.Result {
	switch {
	case r.Outcome != card.HomeRunIfStrong:
		return r
	case weak(g, g.Batter()):
		return g.Chart(weakHomer)
	}
	return card.Result{Outcome: card.HomeRun, Fielder: r.Fielder}
}

func weak(g *game.Game, batter baseball.Player) bool {
	return g.Rating(batter, card.WeakVsLeft+card.Rating(g.Card(g.Pitcher()).Throws)) > 0
}
