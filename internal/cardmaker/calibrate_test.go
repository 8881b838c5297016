package cardmaker

import (
	"math"
	"slices"
	"testing"

	"groundrules/internal/card"
)

// A regular meets nobody but one pitcher, always in the best park for hitters, and is often walked on purpose.
func TestACalibratedBatterHitsHisRealLineAgainstWhomeverHeMeets(t *testing.T) {
	s := inventSeason(2, 0)
	s.Clubs[1].RunFactor = 125
	plain, err := Build(s, card.ThreeD6)
	if err != nil {
		t.Fatal(err)
	}
	const rolls, freePasses, park = 50_000, 1_000, 1
	pitcher := slices.IndexFunc(plain.Cards, func(c *card.Card) bool { return !c.Hits && c.Real.Pitching.GS > 25 })
	var trim Trim
	for i, c := range plain.Cards {
		if c.Real.Batting.PA >= 600 && c.Real.Batting.BB >= 50 && len(trim.Meetings) < 10 {
			trim.Meetings = append(trim.Meetings, Meeting{Batter: i, Pitcher: pitcher, Park: park, Rolls: rolls, FreePasses: freePasses})
		}
	}
	calibrated, err := BuildTrimmed(s, trim)
	if err != nil {
		t.Fatal(err)
	}
	meanMiss := func(set *card.Set) (mean float64) {
		mound, number, fielding := set.Cards[pitcher], set.Clubs[park].Park.Homers[0], fieldingOdds(set)
		for _, m := range trim.Meetings {
			c := set.Cards[m.Batter]
			own, theirs := sideOdds(&c.Batting.Against[mound.Throws], number), sideOdds(&mound.Pitching.Against[c.Bats.Facing(mound.Throws)], number)
			var o odds
			for _, part := range []*odds{&own, &theirs, &fielding} {
				o.add(0.5, part)
			}
			o[card.HomeRun] += o[card.HomeRunIfStrong]
			line := c.Real.Batting
			line.IBB = line.PA * freePasses / (rolls + freePasses)
			got, want := replayed(set, o, line), actual(set, c.Real.Batting)
			mean += math.Abs(got.obp+got.slg-want.obp-want.slg) / float64(len(trim.Meetings))
		}
		return mean
	}
	if before, after := meanMiss(plain), meanMiss(calibrated); before < 0.05 || after > 0.015 {
		t.Errorf("OPS missed by %.3f before, and by %.3f after", before, after)
	}
}

func TestTooManyHitsOfOneKindArePaidForInTheNearest(t *testing.T) {
	s := side{want: rates{single: 0.05, double: 0.04, triple: 0.002, homer: 0.06}, elsewhere: rates{single: 0.13, double: 0.04, triple: 0.004, homer: 0.03}}
	s.tradeHits()
	for e, want := range (rates{single: 0.065, double: 0.03, triple: 0.002, homer: 0.06}) {
		near(t, "the rate", s.want[e], want, 1e-12)
	}
}

func TestASideGivesWhatWasWantedInItsSetting(t *testing.T) {
	var columns card.Columns
	want := rates{single: 0.15, homer: 0.04}
	s := side{columns: &columns, want: want.times(0.5), style: style{pitching: true, setting: setting{singles: -6, homers: 4, weak: 0.3}}}
	got := s.fill(unchanged).times(2 * sideChances)
	near(t, "chances of a single", got[single], want[single]*sideChances, 0.35)
	near(t, "chances of a home run", got[homer], want[homer]*sideChances, 0.15)
}
