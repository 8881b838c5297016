package threed6

import (
	"math"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/dice"
)

// xChance is how often an X chance to a fielder is a hit, and how often he makes an error.
func (m *matchUp) xChance(t *testing.T, at baseball.Position, fieldingRange, e int) (hits, errors float64) {
	m.fielders[at].Ratings[card.RangeAt(at)], m.fielders[at].Ratings[card.ErrorAt(at)] = int16(fieldingRange), int16(e)
	m.batter.Batting.Against[card.Left][0][0].Result = card.Result{Outcome: card.FieldingCheck, Fielder: at}
	for play, chance := range m.everyPlay(t, dice.Throw{1, 1, 1}) {
		if play.Type.HitBases() > 0 {
			hits += chance
		}
		if play.Errors[0] == at {
			errors += chance
		}
	}
	return hits, errors
}

func TestRangeGivesItsHitsInTwenty(t *testing.T) {
	infield, outfield := [5]float64{0, 2, 4, 6, 8}, [5]float64{0, 3, 6, 11, 15}
	middle, corner := [5]float64{0, 2, 4, 6, 9}, [5]float64{0, 3, 6, 11, 14}
	// These are by position from the pitcher. A dribbler to the catcher is a hit half the time for this batter.
	for base, byPosition := range map[string][9][5]float64{
		"advanced":       {{0, 2, 3, 5, 6}, {}, infield, middle, infield, middle, corner, {0, 3, 6, 10, 16}, corner},
		"super-advanced": {{0, 2, 3, 4, 6}, {0, 1.5, 3, 5, 7}, infield, infield, infield, infield, outfield, outfield, outfield},
	} {
		m := newMatchUp(t, base, "fielding.error: none")
		for i, byRange := range byPosition {
			for r, want := range byRange {
				if hits, _ := m.xChance(t, baseball.Position(i+1), r+1, 0); math.Abs(20*hits-want) > 1e-6 {
					t.Errorf("%s: range %d at %s gives %.2f hits, not %v", base, r+1, baseball.Position(i+1), 20*hits, want)
				}
			}
		}
	}
}

func TestAFielderMakesHisERatingInErrorsInSixThousandPlateAppearances(t *testing.T) {
	xChances, worst := [9]float64{2, 3, 2, 6, 3, 7, 2, 3, 2}, [9]int{51, 16, 30, 71, 65, 88, 25, 25, 25}
	for _, c := range []struct {
		base, set string
		band      [9]float64 // how many X chances in 20 go to the error chart, which is as many errors as he can make
	}{
		{"advanced", "fielding.error_size: 1", [9]float64{14, 4, 9, 5, 9, 5, 6, 4, 6}},
		{"super-advanced", "fielding.error_size: 1, fielding.range: gbA, fielding.rare: nothing", [9]float64{20, 20, 20, 20, 20, 20, 20, 20, 20}},
	} {
		t.Run(c.base, func(t *testing.T) {
			t.Parallel()
			m := newMatchUp(t, c.base, c.set)
			for i, chances := range xChances {
				season := 6000 * chances / 216
				for _, e := range []int{0, 4, 9, worst[i] / 2, worst[i]} {
					_, errors := m.xChance(t, baseball.Position(i+1), 3, e)
					if got, want := season*errors, min(float64(e), season*c.band[i]/20); math.Abs(got-want) > max(0.7, 0.06*want) {
						t.Errorf("e%d at %s makes %.1f errors, not %.1f", e, baseball.Position(i+1), got, want)
					}
				}
			}
		})
	}
}
