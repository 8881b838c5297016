package playbyplay

import (
	"math"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/one"
	"groundrules/internal/retrosheet"
	"groundrules/internal/season"
)

// What a runner's try is worth to him, against staying put. An out costs about twice what a base gains.
const (
	gained    = 1
	thrownOut = -2
)

// situation is all that makes one trial easier than another.
type situation struct {
	skill    skill
	play     baseball.PlayType
	position baseball.Position
	from     baseball.Base
	twoOut   bool
	stance   card.Hand
	ball     int
}

type skill uint8

const (
	running skill = iota
	throwingOut
	holding
	catching
	ranging
)

// score is a count of trials and what they came to.
type score struct{ chances, worth int }

func (s *score) add(worth int) { s.chances, s.worth = s.chances+1, s.worth+worth }

// entry is one man's trials in one situation.
type entry struct {
	of *season.Trials
	in situation
}

// judge compares each man's trials with the whole league's in the same situations.
type judge struct {
	*book
	league map[situation]*score
	own    map[entry]*score
	// order keeps the sums the same from run to run, as a map's order would not.
	order []entry
	// flightsKept is set if the season says how nearly every hit was hit.
	flightsKept bool
}

func (b *book) addTrials() {
	j := judge{book: b, league: map[situation]*score{}, own: map[entry]*score{}, flightsKept: b.flightsKept()}
	for _, g := range b.games {
		for p := range g.Plays() {
			j.judgeRunners(g, p)
			j.judgeBattery(g, p)
			j.judgeRange(g, p)
		}
	}
	for _, e := range j.order {
		own, all := j.own[e], j.league[e.in]
		e.of.Chances += own.chances
		e.of.Above += float64(own.worth) - float64(own.chances*all.worth)/float64(all.chances)
	}
}

func (b *book) flightsKept() bool {
	var hits, kept int
	for _, g := range b.games {
		for p := range g.Plays() {
			if p.Type.HitBases() > 0 {
				hits, kept = hits+1, kept+one.If(p.Flight != retrosheet.UnknownFlight)
			}
		}
	}
	return 20*kept > 19*hits
}

func (j *judge) try(of *season.Trials, in situation, worth int) {
	e := entry{of, in}
	own := j.own[e]
	if own == nil {
		own = &score{}
		j.own[e], j.order = own, append(j.order, e)
	}
	if j.league[in] == nil {
		j.league[in] = &score{}
	}
	own.add(worth)
	j.league[in].add(worth)
}

// judgeRunners tries each runner who had an extra base open to him on a single, a double or a fly, and the outfielder.
func (j *judge) judgeRunners(g *retrosheet.Game, p retrosheet.Play) {
	tagging := p.Type == baseball.Flyout && p.Before.Outs < 2
	if p.Type != baseball.Single && p.Type != baseball.Double && !tagging || p.Fielder != baseball.NoPosition && !p.Fielder.Outfield() {
		return
	}
	limit := baseball.Plate
	for _, from := range p.Before.Bases().Men() {
		if from == baseball.AtBat {
			continue
		}
		a, extra := p.Runners[from], from+baseball.Base(p.Type.HitBases())+1
		if extra <= limit && (!tagging || from > baseball.First) {
			in := situation{skill: running, play: p.Type, position: p.Fielder, from: from, twoOut: p.Before.Outs == 2}
			worth := gained * one.If(a.To >= extra+baseball.Base(a.Gift))
			if a.Out {
				worth = thrownOut
			}
			j.try(&j.stint(g, p.Before.On[from]).Plays.Running, in, worth)
			if in.skill = throwingOut; p.Fielder.Outfield() {
				j.try(&j.stint(g, p.Before.Fielder(p.Fielder)).Plays.Arm, in, -worth)
			}
		}
		if !a.Out && !a.Scored() {
			limit = max(a.To, from) - 1
		}
	}
}

// judgeBattery tries the pitcher and the catcher on each play with a man on first and second open.
// A pickoff is the pitcher's alone.
func (j *judge) judgeBattery(g *retrosheet.Game, p retrosheet.Play) {
	if bases := p.Before.Bases(); !bases.Has(baseball.First) || bases.Has(baseball.Second) {
		return
	}
	a, worth := p.Runners[baseball.First], 0
	switch {
	case a.Stealing && (a.Out || a.Spared), p.Type == baseball.Pickoff && a.Out:
		worth = -thrownOut
	case a.Stealing:
		worth = -gained
	}
	j.try(&j.stint(g, p.Before.Pitcher()).Plays.Holding, situation{skill: holding}, worth)
	if p.Type != baseball.Pickoff {
		j.try(&j.stint(g, p.Before.Fielder(baseball.Catcher)).Plays.Throwing, situation{skill: catching, stance: p.Throws}, worth)
	}
}

// judgeRange tries every fielder on each ball in play. One who got to it and then made an error has shown his range,
// while a pop-up shows nobody's.
func (j *judge) judgeRange(g *retrosheet.Game, p retrosheet.Play) {
	if p.Type < baseball.Groundout || p.Type > baseball.Triple || p.Bunt || p.Flight == retrosheet.PopUp {
		return
	}
	in := situation{skill: ranging, stance: p.Bats, ball: int(p.Flight)}
	if !j.flightsKept {
		in.ball = sinker(j.stint(g, p.Before.Pitcher()))
	}
	for in.position = baseball.Pitcher; in.position.Fields(); in.position++ {
		j.try(&j.stint(g, p.Before.Fielder(in.position)).Plays.Range[in.position], in, one.If(p.Fielder == in.position && p.Type.HitBases() == 0))
	}
}

// sinker grades a pitcher by the share of his outs that were on the ground, which stands in for each ball's flight.
func sinker(s *season.Stint) int {
	const ballast, grades = 25, 16
	outs := s.Plays.Pitched[card.Left].Plus(s.Plays.Pitched[card.Right])
	return int(math.Round(grades * float64(outs[season.GroundOut]+ballast) / float64(outs[season.GroundOut]+outs[season.AirOut]+2*ballast)))
}
