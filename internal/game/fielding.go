package game

import (
	"math"

	"groundrules/internal/baseball"
	"groundrules/internal/one"
	"groundrules/internal/rules"
)

var whileFielding = common.moment(rules.Moment{
	Name: "in_field", Watch: true,
	Doc: "Each fielder but the pitcher, at his `position`, whenever the pitcher is checked. With `must_leave` he must give that position up, " +
		"by moving or by being replaced, and nobody for whom the limit holds may take it.",
})

// FieldOuts is a man's time at each position from catcher to right field, in outs.
type FieldOuts [baseball.RightFielder - baseball.Pitcher]uint8

// At is his outs at one of those positions.
func (f *FieldOuts) At(at baseball.Position) *uint8 { return &f[at-baseball.Catcher] }

// Total is his outs at all of them.
func (f FieldOuts) Total() (outs int) {
	for _, n := range f {
		outs += int(n)
	}
	return outs
}

// outsMade is how many a side has made in the field.
func (s *State) outsMade(side baseball.Side) int {
	switch {
	case s.Inning == 0:
		return 0
	case side != s.Batting:
		return 3*int(s.Inning-1) + int(s.Outs)
	}
	return 3 * (int(s.Inning) - one.If(side == baseball.Away))
}

// creditFielders brings a side's accounts up to date before a substitution, so that a play costs nothing.
func (s *State) creditFielders(side baseball.Side) {
	outs := s.outsMade(side) - s.credited[side]
	if outs == 0 {
		return
	}
	s.credited[side] += outs
	for i, p := range s.Lineups[side].Fielders[baseball.Catcher : baseball.RightFielder+1] {
		addOuts(&s.fielded[p%baseball.PlayerCount][i], outs)
	}
}

func addOuts(to *uint8, outs int) { *to = uint8(min(int(*to)+outs, math.MaxUint8)) }

// FieldOuts is how long a man has played at each position.
func (s *State) FieldOuts(p baseball.Player) FieldOuts {
	if p == baseball.Nobody {
		return FieldOuts{}
	}
	outs, side := s.fielded[p], p.Side()
	if at := s.Lineups[side].PositionOf(p); at.BehindThePitcher() {
		addOuts(outs.At(at), s.outsMade(side)-s.credited[side])
	}
	return outs
}

func fieldingFacts() []Fact {
	facts := []Fact{
		number("outs_in_field", "The outs for which he has been in the field, other than as the pitcher.", func(g *Game, p player) int { return g.FieldOuts(p).Total() }),
		His("started_at", PositionType, "His position in the starting order, if he was in it.", func(g *Game, p player) int { return int(g.startedAt[p]) }),
	}
	for at := baseball.Catcher; at <= baseball.RightFielder; at++ {
		facts = append(facts, number("outs_at_"+at.String(), "The outs for which he has played there.", func(g *Game, p player) int {
			outs := g.FieldOuts(p)
			return int(*outs.At(at))
		}))
	}
	return facts
}

// watchField holds the pitcher to his allowances, and the men behind him to theirs and to the limits on them.
func (g *Game) watchField() {
	g.holdToAllowance(g.Pitcher(), g.pitchingJob(g.Pitcher()), baseball.Pitcher)
	if !g.fieldersWatched {
		return
	}
	focus := g.Focus
	for at := baseball.Catcher; at <= baseball.RightFielder; at++ {
		if p := g.Fielder(at); p != baseball.Nobody {
			g.holdToAllowance(p, g.fieldingJob(p, at), at)
			g.watch(whileFielding, p, at)
		}
	}
	g.Focus = focus
}

// fieldingJob is what a man would be doing at a position.
func (g *Game) fieldingJob(p baseball.Player, at baseball.Position) Jobs {
	switch {
	case !at.BehindThePitcher():
		return 0
	case g.startedAt[p] == at:
		return StayingAt(at)
	}
	return MovingTo(at)
}

var gaveItUp = &limit{Limit: &rules.Limit{Then: rules.Forbid}, reason: func(g *Game) string {
	return g.Name(g.Focus.Player) + " has had to give up that position"
}}

// keptFrom finds what keeps the man in focus from a position that he would have to leave at once.
func (g *Game) keptFrom(side baseball.Side) *limit {
	for _, l := range g.rules.moments[whileFielding].limits {
		if l.Then == rules.MustLeave && g.reaches(side, l) {
			return l
		}
	}
	if g.MustGiveUp(g.Focus.Player, g.Focus.Position) {
		return gaveItUp
	}
	return nil
}

// FielderLeft is how many more outs a man is allowed at a position.
func (v View) FielderLeft(p baseball.Player, at baseball.Position) int {
	_, left := v.g.running(p, v.g.fieldingJob(p, at), false)
	return left
}
