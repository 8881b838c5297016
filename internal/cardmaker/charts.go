package cardmaker

import (
	"math"

	"groundrules/internal/card"
)

// The d20 cards are in the game's later style. An average hitter's On-Base and pitcher's Control are about these,
// and each point of either stands for so much on-base percentage.
const (
	usualOnBase  = 10.4
	usualControl = 3.4
	onBaseStep   = 0.022
	controlStep  = 0.017
	chartPasses  = 10
)

// usualPitcher is the average pitcher's chart against the league's rates.
var usualPitcher = rates{strikeout: 1.15, walk: 0.52, single: 0.56, double: 0.62, homer: 0.25}

// opposition is all the cards on the other side of the ball, by their On-Base or Control.
type opposition [d20Faces]tally

// chartFit is one card's number and chart.
type chartFit struct {
	command int   // On-Base or Control
	faces   rates // whole faces of 20
	exact   rates // the faces before rounding
	result  rates // what he does against the opposition
}

// chartKind is what differs between fitting a hitter and a pitcher.
type chartKind struct {
	lowest, highest      int     // On-Base or Control
	fewestOuts, mostOuts float64 // on his chart
	pitching             bool
}

var (
	hitterKind  = chartKind{lowest: 7, highest: 16, fewestOuts: 3, mostOuts: 12}
	pitcherKind = chartKind{lowest: 0, highest: 6, fewestOuts: 13, mostOuts: 19, pitching: true}
)

// meeting is how a card with some On-Base or Control fares: the share of swings read on his own chart,
// and what all the others give.
type meeting struct {
	own    float64
	theirs rates
}

// meetings works out every On-Base or Control against an opposition. A batting pitcher's On-Base is 0.
func (k chartKind) meetings(o *opposition) (all [d20Faces]meeting) {
	var total float64
	for _, group := range o {
		total += group.weight
	}
	for command := range all {
		for other, group := range o {
			own := advantage(command, other)
			if k.pitching {
				own = 1 - advantage(other, command)
			}
			all[command].own += own * group.weight / total
			all[command].theirs = all[command].theirs.plus((1-own)/total, group.sum)
		}
	}
	return all
}

// advantage is the chance that the swing is read on the hitter's chart.
func advantage(onBase, control int) float64 {
	if onBase == 0 {
		return 0
	}
	return clamp((float64(onBase-control)+tiredControl)/d20Faces, 0, 1)
}

// fit tries each number near the one that suits a line, and keeps the one whose rounded chart comes closest to it.
func (k chartKind) fit(want rates, suits float64, meetings *[d20Faces]meeting) (best chartFit) {
	least := math.Inf(1)
	nearest := int(rate(suits, float64(k.lowest), float64(k.highest)))
	for command := max(nearest-2, k.lowest); command <= min(nearest+2, k.highest); command++ {
		m := meetings[command]
		exact := want.plus(-1, m.theirs).times(d20Faces / m.own)
		if k.pitching {
			exact[double], exact[triple] = exact[double]+exact[triple], 0
		}
		faces := k.round(exact)
		result := m.theirs.plus(m.own/d20Faces, faces)
		onBase, bases, homers := result.onBase()-want.onBase(), result.bases()-want.bases(), result[homer]-want[homer]
		stray := 0.003 * (float64(command) - suits)
		if miss := 2*onBase*onBase + 0.5*bases*bases + homers*homers + stray*stray; miss < least {
			best, least = chartFit{command, faces, exact, result}, miss
		}
	}
	return best
}

// round makes whole faces, keeping first the times on base, then the hits, then the total bases.
func (k chartKind) round(exact rates) (faces rates) {
	whole := func(x, most float64) float64 { return math.Round(clamp(x, 0, most)) }
	onBase := math.Round(clamp(exact.onBase(), d20Faces-k.mostOuts, d20Faces-k.fewestOuts))
	hits := whole(exact.hits()+(onBase-exact.onBase())/2, onBase)
	faces[walk] = onBase - hits
	faces[homer] = whole(exact[homer], hits)
	faces[triple] = whole(exact[triple], hits-faces[homer])
	doubles := exact.bases() - hits - 3*faces[homer] - 2*faces[triple]
	faces[double] = whole(clamp(doubles, exact[double]-0.8, exact[double]+0.8), hits-faces[homer]-faces[triple])
	faces[single] = hits - faces[homer] - faces[triple] - faces[double]
	faces[strikeout] = whole(exact[strikeout], d20Faces-onBase)
	return faces
}

// onChart is a line as the d20 game sees it, where a hit batsman is a walk.
func onChart(r rates) rates {
	r[walk], r[hitByPitch] = r[walk]+r[hitByPitch], 0
	r[doublePlayBall], r[deepFly] = 0, 0
	return r
}

// makeCharts fits the pitchers against a stand-in hitter, then the hitters against the pitchers as they came out.
func (l *league) makeCharts(set *card.Set) {
	average := onChart(l.average)
	var batting tally
	for _, p := range l.hitters {
		batting.add(p.batting.weight, onChart(p.batting.rates))
	}
	hitters := &opposition{}
	onBase := int(math.Round(usualOnBase))
	own := (float64(onBase) - usualControl) / d20Faces
	hitters[onBase].add(batting.weight, batting.mean().plus(own-1, average.scaled(usualPitcher)).times(1/own))
	hitters[0].weight = max(l.total.rolled()-batting.weight, 0)

	pitchers := l.fitPitchers(hitters)
	l.fitHitters(pitchers, batting.mean().onBase(), hitters[0].weight)

	mopUp := pitcherKind.meetings(hitters)
	set.HittersPitching = pitchingFace(chartKind{fewestOuts: 10, mostOuts: 15, pitching: true}.fit(onChart(hitterPitching), 0, &mopUp), grounderShare)
}

func (l *league) fitPitchers(hitters *opposition) (pitchers *opposition) {
	average, meetings := onChart(l.average), pitcherKind.meetings(hitters)
	fits := make([]chartFit, len(l.pitchers))
	refit(average, chartPasses/2, func(lean rates) rates {
		var all tally
		pitchers = &opposition{}
		for i, p := range l.pitchers {
			want := onChart(p.pitching.rates)
			fits[i] = pitcherKind.fit(want.scaled(lean), usualControl-(want.onBase()-average.onBase())/controlStep, &meetings)
			pitchers[fits[i].command].add(p.pitching.weight, fits[i].faces.times(1.0/d20Faces))
			all.add(p.pitching.weight, fits[i].result)
		}
		return all.mean()
	})
	for i, p := range l.pitchers {
		p.card.Ratings[card.Control] = int16(fits[i].command)
		p.card.Pitching = pitchingFace(fits[i], l.groundShare(p.pitching))
		p.pitching.rates = fits[i].result
	}
	return pitchers
}

// fitHitters also takes the hitters' own on-base rate, and the plate appearances that pitchers had.
func (l *league) fitHitters(pitchers *opposition, usual, pitchersBatted float64) {
	meetings := hitterKind.meetings(pitchers)
	fits := make([]chartFit, len(l.hitters))
	refit(onChart(l.average), chartPasses, func(lean rates) rates {
		var all tally
		all.add(pitchersBatted, meetings[0].theirs)
		for i, p := range l.hitters {
			want := onChart(p.batting.rates)
			fits[i] = hitterKind.fit(want.scaled(lean), usualOnBase+(want.onBase()-usual)/onBaseStep, &meetings)
			all.add(p.batting.weight, fits[i].result)
		}
		return all.mean()
	})
	for i, p := range l.hitters {
		steals := regressed(float64(p.Batting.SB), p.batting.weight, 0, ballast)
		plus := math.Round(freeSteals * steals * d20Faces / meetings[fits[i].command].own)
		p.card.Ratings[card.OnBase] = int16(fits[i].command)
		p.card.Batting = battingFace(fits[i], l.groundShare(p.batting), min(plus, fits[i].faces[single]))
		p.batting.rates = fits[i].result
	}
}

// groundShare judges how many of a line's outs in play are on the ground: by its plays, or else by its double plays.
func (l *league) groundShare(own line) float64 {
	if l.hasPlays() {
		// A chart decides only some of his plate appearances, so it must lean further than he did.
		return clamp(grounderShare+2*l.groundLean(own.splits), 0.1, 0.85)
	}
	perOut := func(r rates) float64 { return ratio(r[doublePlayBall], 1-r.onBase()-r[strikeout]) }
	return clamp(grounderShare*(1+ratio(perOut(own.rates), perOut(l.average)))/2, 0.25, 0.7)
}

// band is a run of faces with one outcome.
type band struct {
	outcome card.Outcome
	faces   float64
}

func battingFace(fit chartFit, groundShare, plus float64) *card.Face {
	f := fit.faces
	inPlay := d20Faces - f.onBase() - f[strikeout]
	ground := math.Round(groundShare * inPlay)
	return fit.chart([]band{
		{card.Strikeout, f[strikeout]}, {card.Grounder, ground}, {card.Fly, inPlay - ground}, {card.Walk, f[walk]},
		{card.Single, f[single] - plus}, {card.SinglePlus, plus}, {card.Double, f[double]}, {card.Triple, f[triple]},
	})
}

func pitchingFace(fit chartFit, groundShare float64) *card.Face {
	f := fit.faces
	inPlay := d20Faces - f.onBase() - f[strikeout]
	ground := math.Round(groundShare * inPlay)
	pops := math.Round(0.35 * (inPlay - ground))
	return fit.chart([]band{
		{card.Popout, pops}, {card.Strikeout, f[strikeout]}, {card.Grounder, ground}, {card.Fly, inPlay - ground - pops},
		{card.Walk, f[walk]}, {card.Single, f[single]}, {card.Double, f[double]},
	})
}

// chart prints the bands, and home runs above them. With no home run by 20, the last band runs on past it,
// the further the less he earned one.
func (fit chartFit) chart(bands []band) *card.Face {
	var swings []card.Outcome
	for _, b := range bands {
		for range int(b.faces) {
			swings = append(swings, b.outcome)
		}
	}
	if fit.faces[homer] == 0 {
		for range rate(8*(0.5-fit.exact[homer]), 0, 6) {
			swings = append(swings, swings[d20Faces-1])
		}
	}
	face := &card.Face{}
	for i := copy(face.Chart[:], swings); i < card.ChartFaces; i++ {
		face.Chart[i] = card.HomeRun
	}
	return face
}
