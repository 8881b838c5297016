package game

import "groundrules/internal/baseball"

var (
	warmUps       = common.Flag("bullpen.warm_ups", "false", "Whether relievers can be told to warm up. A man gains a batter of `warmth` for each plate appearance, by either side, while he is up.")
	battersToWarm = common.Sum("bullpen.batters_needed", "How many batters a reliever needs to get warm. What he lacks is the fact `cold`, for a limit to act on.")
	warmthAtBreak = common.Sum("bullpen.break", "What the break after each half-inning adds to the warmth of a man in the bullpen, or takes from it.")
)

const maxWarmth = 99

func (g *Game) whyNotWarm(side baseball.Side, m *Move) string {
	switch bullpen := g.spare(g.canPitch); {
	case !g.Flag(warmUps):
		return "these rules have no warm-ups"
	case m.Kind == SitDown:
		return unless(m.Player.Side() == side && g.Warming.Has(m.Player), "he is not warming up")
	case m.Player.Side() != side || !bullpen.Has(m.Player):
		return "he is not in the bullpen"
	}
	return unless(!g.Warming.Has(m.Player), "he is already warming up")
}

// cold is how many batters a reliever lacks. Those that he faces count toward them.
func (g *Game) cold(p baseball.Player) int {
	line := g.Scorer.Pitching(p)
	if line.GS > 0 {
		return 0
	}
	return max(g.About(p, baseball.Pitcher, battersToWarm)-int(g.Warmth[p])-int(line.BF), 0)
}

func (g *Game) restBullpens() {
	up := baseball.Players{g.Warm[0] | g.Warming[0], g.Warm[1] | g.Warming[1]}.Without(g.Played)
	for side := baseball.Away; side <= baseball.Home; side++ {
		for p := range up.Of(side) {
			warmth := min(max(int(g.Warmth[p])+g.About(p, baseball.Pitcher, warmthAtBreak), 0), maxWarmth)
			if warmth != int(g.Warmth[p]) {
				g.Record(baseball.Event{Kind: baseball.WarmthSet, Player: p, Value: int16(warmth)})
			}
		}
	}
}
