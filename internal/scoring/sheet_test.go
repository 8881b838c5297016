package scoring

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"groundrules/internal/baseball"
)

func drawn(c *Cell) string {
	return fmt.Sprintf("%s to %s, out %d at %s, %d in %v %v", c.Mark, c.Reached, c.Out, c.OutAt, c.RBI, c.Steps, c.EndsInning)
}

func TestAScoresheetFollowsEachManRoundTheBases(t *testing.T) {
	g := newGame(t)
	g.play("S @8; steal 1-2s")
	g.sub(away(11), 0, baseball.PinchRunner)
	g.play("wild_pitch 2-3; S @9 3-H B-2g E9; W; DP 2-3; F")
	sheet := Scoresheet(g.events)[baseball.Away]
	g.want("the cells", each(sheet.Columns[0].Cells[:5], drawn), []string{
		"S8 to home, out 0 at batter, 0 in [{second false SB} {third false WP} {home false #2}] false",
		"S9 to third, out 0 at batter, 1 in [{second false E9} {third false #4}] false",
		"BB to first, out 1 at second, 0 in [{second true 6-4}] false",
		"6-4-3 to batter, out 2 at batter, 0 in [] false",
		"F8 to batter, out 3 at batter, 0 in [] true",
	})
	g.want("the leadoff slot", each(sheet.Slots[0], func(e Entry) string { return nameOf(e.Player) }), []string{"A10", "A11"})
}

func TestBattingAroundTakesAnotherColumn(t *testing.T) {
	g := newGame(t)
	for range 10 {
		g.play("HR")
	}
	g.until(baseball.Away, 2)
	columns := Scoresheet(g.events)[baseball.Away].Columns
	g.want("innings and runs", each(columns, func(c Column) [2]int { return [2]int{c.Inning, c.Runs} }), [][2]int{{1, 9}, {1, 1}, {2, 0}})
}

func TestAScoresheetAgreesWithTheBoxScore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := playRandomGame(t, rapid.Uint64().Draw(t, "seed"), 10)
		for side, sheet := range Scoresheet(g.events) {
			var cells, runs, hits, rbi, outs int
			for _, column := range sheet.Columns {
				runs, hits = runs+column.Runs, hits+column.Hits
				for _, cell := range column.Cells {
					if cell != nil {
						cells, rbi, outs = cells+1, rbi+cell.RBI, outs+min(cell.Out, 1)
					}
				}
			}
			batting, _, _ := g.Totals(baseball.Side(side))
			_, pitching, _ := g.Totals(baseball.Side(side).Other())
			g.want("turns, runs, hits, runs batted in and outs", []int{cells, runs, hits, rbi, outs},
				[]int64{batting.PA + int64(g.Team(baseball.Side(side)).Placed), batting.R, batting.H, batting.RBI, pitching.Outs})
		}
	})
}
