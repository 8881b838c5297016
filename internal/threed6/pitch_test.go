package threed6

import (
	"maps"
	"math"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/dice"
)

// write fills a card's side with strikeouts, and then with cells by column and row.
func write(t *testing.T, side *card.Columns, cells map[[2]int]string) {
	for column := range side {
		for row := range side[column] {
			side[column][row] = card.Cell{Result: card.Result{Outcome: card.Strikeout}}
		}
	}
	for at, text := range cells {
		cell, err := card.ParseCell(text)
		if err != nil {
			t.Fatal(err)
		}
		side[(at[0]-1)%3][at[1]-2] = cell
	}
}

func TestAllTheThrowsOfAMatchUpGiveTheCardsArithmetic(t *testing.T) {
	type tally = map[baseball.PlayType]int
	for _, c := range []struct {
		name, base string
		weak       int16
		want       tally // in 4,320, with strikeouts for the rest
	}{
		{"as printed", "advanced", 0, tally{
			baseball.HomeRun: 5*7 + 3*20 + 4*20, baseball.Double: 5 * 13, baseball.Triple: 1 * 4, baseball.Single: 1*16 + 6*20,
			baseball.Walk: 6*20 + 2*20, baseball.HitByPitch: 1 * 20, baseball.Groundout: 4 * 20, baseball.Lineout: 5 * 20,
		}},
		{"in a park of 14 homers and 6 singles", "super-advanced", 0, tally{
			baseball.HomeRun: 5*7 + 3*14 + 4*20, baseball.Double: 5 * 13, baseball.Triple: 1 * 4, baseball.Single: 1*16 + 6*20 + 5*6,
			baseball.Walk: 6*20 + 2*20, baseball.HitByPitch: 1 * 20, baseball.Groundout: 4 * 20, baseball.Lineout: 5 * 14, baseball.Flyout: 3 * 6,
		}},
		{"there, with W power", "super-advanced", 1, tally{
			baseball.HomeRun: 5 * 7, baseball.Double: 5 * 13, baseball.Triple: 1 * 4, baseball.Single: 1*16 + 6*20 + 5*6 + 3*14 + 4*20,
			baseball.Walk: 6*20 + 2*20, baseball.HitByPitch: 1 * 20, baseball.Groundout: 4 * 20, baseball.Lineout: 5 * 14, baseball.Flyout: 3 * 6,
		}},
	} {
		m := newMatchUp(t, c.base, "")
		m.setup.Park = card.Park{Homers: [2]int{14, 1}, Singles: [2]int{6, 19}, HighWall: [2]bool{true, false}}
		// A switch hitter bats left against a right-hander. The other two sides are blank, and would give no play.
		pitcher := m.fielders[baseball.Pitcher]
		m.batter.Bats, pitcher.Throws, m.batter.Ratings[card.WeakVsRight] = card.Switch, card.Right, c.weak
		write(t, &m.batter.Batting.Against[card.Right], map[[2]int]string{
			{1, 6}: "HOMERUN 1-7 DOUBLE(lf) 8-20", {1, 7}: "WALK", {2, 2}: "TRIPLE 1-4 SINGLE** 5-20", {2, 10}: "#HOMERUN", {3, 12}: "HBP", {3, 5}: "gb(ss)A",
		})
		write(t, &pitcher.Pitching.Against[card.Left], map[[2]int]string{
			{4, 9}: "N-HR", {5, 7}: "SINGLE(cf)", {6, 3}: "WALK", {6, 8}: ">lineout(ss)",
		})
		c.want[baseball.Strikeout] = 4320 - 20*(5+6+1+3+1+4+4+6+2+5)

		chances, got := map[baseball.PlayType]float64{}, tally{}
		for play, chance := range m.everyPlay(t, dice.Throw{}) {
			chances[play.Type] += chance
			got[play.Type] = int(math.Round(4320 * chances[play.Type]))
		}
		if !maps.Equal(got, c.want) {
			t.Errorf("%s: the plays are %v, not %v", c.name, got, c.want)
		}
	}
}
