package cardmaker

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
)

func checkFaces(t rapid.TB, c *card.Card) {
	for _, hand := range hands {
		checkSide(t, &c.Batting.Against[hand], false)
		checkSide(t, &c.Pitching.Against[hand], true)
	}
}

// checkSide wants all 108 chances filled, a pitcher's 30 X chances in place, and park cells printed as neutral.
func checkSide(t rapid.TB, columns *card.Columns, pitching bool) {
	var x, want [baseball.RightFielder + 1]int
	if pitching {
		want = [...]int{0, 2, 3, 2, 6, 3, 7, 2, 3, 2}
	}
	filled := 0
	for _, column := range columns {
		for row, cell := range column {
			chances := card.Chances(row + 2)
			switch cell.Result.Outcome {
			case card.Nothing:
				continue
			case card.GrounderX, card.FlyX:
				x[cell.Result.Fielder] += chances
			case card.CatcherX:
				x[baseball.Catcher] += chances
			default:
			}
			filled += chances
			if cell.Split > 19 || cell.Marks&(card.Diamond|card.Triangle) != 0 && cell.Split != 10 {
				t.Fatalf("bad split in %s", cell)
			}
		}
	}
	if filled != 108 || x != want {
		t.Fatalf("the side has %d chances, and X chances %v", filled, x)
	}
}

func drawStyle(t *rapid.T) style {
	return style{
		seed: rapid.Uint64().Draw(t, "seed"), stance: card.Hand(rapid.IntRange(0, 1).Draw(t, "stance")),
		pitching: rapid.Bool().Draw(t, "pitching"), weak: rapid.Bool().Draw(t, "weak"),
		advances: advancesAt(rapid.Float64Range(-1, 1).Draw(t, "advancement")),
	}
}

func drawRates(t *rapid.T, most rates) (r rates) {
	for e := range r {
		r[e] = most[e] * float64(rapid.IntRange(0, 1000).Draw(t, "rate")) / 1000
	}
	return r
}

func TestAnyRatesFillASideExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var columns card.Columns
		s := drawStyle(t)
		layOut(&columns, drawRates(t, unchanged.times(rapid.Float64Range(0, 2).Draw(t, "most"))), s)
		checkSide(t, &columns, s.pitching)
	})
}

func TestRatesThatFitArePrintedToAboutAChanceWithFewSplits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var columns card.Columns
		want := drawRates(t, rates{strikeout: 0.15, walk: 0.12, single: 0.2, double: 0.06, triple: 0.02, homer: 0.06})
		layOut(&columns, want, drawStyle(t))
		got, splits := read(&columns).rates, 0
		for _, column := range columns {
			for _, cell := range column {
				splits += int(flag(cell.Split > 0 && cell.Marks == 0))
			}
		}
		off := func(a, b float64) float64 { return 108 * math.Abs(a-b) }
		if off(got.hits(), want.hits()) > 1 || off(got[homer], want[homer]) > 0.5 || off(got[walk], want[walk]) > 1.5 || splits > 4 {
			t.Fatalf("printed %.2f for %.2f, with %d splits", got.times(108), want.times(108), splits)
		}
	})
}

func TestLeadNumbersComeUpAsOftenAsAsked(t *testing.T) {
	for want := range 31 {
		got := 0
		for total := 2; total <= 12; total++ {
			got += int(leadNumbers(want)>>total&1) * card.Chances(total)
		}
		if got != want || leadNumbers(want)&(1<<12) != 0 {
			t.Errorf("%d chances became %b, which is %d", want, leadNumbers(want), got)
		}
	}
}

func TestAPlatoonSplitKeepsTheOverallLine(t *testing.T) {
	sides := platoonSplit(modern, card.Left, [2]float64{0.25, 0.75})
	for e := strikeout; e <= homer; e++ {
		near(t, "the overall rate", 0.25*sides[card.Left][e]+0.75*sides[card.Right][e], modern[e], 1e-12)
	}
	near(t, "home runs against his own hand", sides[card.Left][homer]/sides[card.Right][homer], 0.7, 1e-9)
}

func TestATinySampleIsShrunkAndARegularIsNot(t *testing.T) {
	regular, lucky, peer := line{rates: rates{homer: 0.08}, weight: 600}, line{rates: rates{homer: 1}, weight: 1}, line{rates: rates{}, weight: 20}
	shrink([]*line{&regular, &lucky, &peer}, 400, modern)
	near(t, "the regular's rate", regular.rates[homer], 0.08, 1e-12)
	near(t, "one home run in one at-bat", lucky.rates[homer], 0.04, 0.01)
}
