package playbyplay

import (
	"math"
	"slices"
	"testing"

	"groundrules/internal/card"
	"groundrules/internal/one"
	"groundrules/internal/season"
)

// pairs are regulars' real figures beside their cards'.
type pairs [][2]float64

func (p pairs) correlation() float64 {
	var x, y, xx, yy, xy float64
	for _, pair := range p {
		x, y, xx, yy, xy = x+pair[0], y+pair[1], xx+pair[0]*pair[0], yy+pair[1]*pair[1], xy+pair[0]*pair[1]
	}
	n := float64(len(p))
	return (n*xy - x*y) / math.Sqrt((n*xx-x*x)*(n*yy-y*y))
}

// chances is how many of a side's rolls give one of some outcomes.
func chances(face *card.Face, system card.System, hand card.Hand, outcomes ...card.Outcome) (n float64) {
	if system == card.D20 {
		for roll := 1; roll <= 20; roll++ {
			n += float64(one.If(slices.Contains(outcomes, face.Chart.Read(roll))))
		}
		return n
	}
	for _, column := range &face.Against[hand] {
		for row, cell := range column {
			first := 1.0
			if cell.Split > 0 {
				first = float64(cell.Split) / 20
			}
			n += float64(card.Chances(row+2)) *
				(first*float64(one.If(slices.Contains(outcomes, cell.Result.Outcome))) + (1-first)*float64(one.If(slices.Contains(outcomes, cell.Otherwise.Outcome))))
		}
	}
	return n
}

// wantTendencies checks that what set a regular apart in the plays sets his card apart too.
func wantTendencies(t *testing.T, s *season.Season, set *card.Set) {
	found := map[string]pairs{}
	for i, p := range s.Players {
		var total season.Stint
		for j := range p.Stints {
			total.Add(&p.Stints[j])
		}
		c := set.Cards[i]
		who, face, splits := "batters' ", c.Batting, total.Plays.Batted
		if !c.Hits {
			who, face, splits = "pitchers' ", c.Pitching, total.Plays.Pitched
		}
		both := splits[card.Left].Plus(splits[card.Right])
		if both.Rolled() < 450 {
			continue
		}
		add := func(what string, played, printed float64) {
			found[who+what] = append(found[who+what], [2]float64{played, printed})
		}
		on := func(hand card.Hand, outcomes ...card.Outcome) float64 {
			return chances(face, set.System, hand, outcomes...)
		}
		rate := func(s season.Split, o season.Outcome) float64 { return float64(s[o]) / float64(s.Rolled()) }
		ground := on(card.Right, card.Grounder, card.GrounderA, card.GrounderAPlus, card.GrounderB, card.GrounderC)
		air := on(card.Right, card.Popout, card.Foulout, card.Lineout, card.Fly, card.FlyA, card.FlyB, card.FlyBQuestion, card.FlyC)
		if ground+air > 0 { // a d20 chart may have no outs but strikeouts
			add("ground outs", float64(both[season.GroundOut])/float64(both[season.GroundOut]+both[season.AirOut]), ground/(ground+air))
		}
		if set.System == card.ThreeD6 {
			add("strikeout splits", rate(splits[card.Left], season.Strikeout)-rate(splits[card.Right], season.Strikeout), on(card.Left, card.Strikeout)-on(card.Right, card.Strikeout))
			add("walk splits", rate(splits[card.Left], season.Walk)-rate(splits[card.Right], season.Walk), on(card.Left, card.Walk)-on(card.Right, card.Walk))
			add("doubles", rate(both, season.Double), on(card.Left, card.Double, card.DoubleTwo)+on(card.Right, card.Double, card.DoubleTwo))
		}
	}
	for what, all := range found {
		r := all.correlation()
		t.Logf("%s %s: r = %.2f", set.System, what, r)
		if !(r >= 0.6) {
			t.Fail()
		}
	}
}
