package game

import (
	"cmp"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
)

// runOut plays a result that means the same in both dice systems. A house rule can put any result in any situation,
// so each falls back on the nearest play that the runners allow.
func (g *Game) runOut(r card.Result) {
	b := &g.Ball
	switch o := r.Outcome; {
	case o == card.Strikeout:
		b.Catch(baseball.Strikeout, baseball.Catcher)
		b.Fielder = baseball.NoPosition
	case o == card.Walk:
		b.Award(baseball.Walk)
	case o == card.HitByPitch:
		b.Award(baseball.HitByPitch)
	case o.Hit():
		hit := hits[o]
		b.Reach(hit.play, r.Fielder)
		b.AdvanceRunners(hit.runners)
	case o.Out() || o == card.DoubledOff:
		g.catchBall(r)
	case o >= card.OutRunnersHold && o <= card.AllSafe:
		g.groundBall(r)
	case o == card.WildPitch || o == card.PassedBall || o == card.Balk:
		g.looseBall(o)
	case o >= card.HitsRunner:
		g.rarePlay(r)
	}
}

var hits = [...]struct {
	play    baseball.PlayType
	runners int
}{
	card.Single: {baseball.Single, 1}, card.SingleOne: {baseball.Single, 1}, card.SinglePlus: {baseball.Single, 1},
	card.SingleTwo: {baseball.Single, 2},
	card.Double:    {baseball.Double, 2}, card.DoubleTwo: {baseball.Double, 2}, card.DoubleThree: {baseball.Double, 3},
	card.Triple:  {baseball.Triple, 3},
	card.HomeRun: {baseball.HomeRun, 4}, card.HomeRunIfStrong: {baseball.HomeRun, 4},
}

func (g *Game) catchBall(r card.Result) {
	b, fielder := &g.Ball, cmp.Or(r.Fielder, baseball.Shortstop)
	switch r.Outcome {
	case card.Popout:
		b.Catch(baseball.Popout, fielder)
	case card.Foulout:
		b.Catch(baseball.Foulout, fielder)
	case card.Lineout:
		b.Catch(baseball.Lineout, fielder)
	case card.LineoutMax:
		b.Catch(baseball.Lineout, fielder)
		g.doubleOff(g.doubleOff(fielder))
	case card.DoubledOff:
		switch {
		case fielder.Outfield():
			b.Catch(baseball.Flyout, fielder)
		case b.Bunt:
			b.Catch(baseball.Popout, fielder)
		default:
			b.Catch(baseball.Lineout, fielder)
		}
		g.doubleOff(fielder)
	default:
		b.Catch(baseball.Flyout, fielder)
		if r.Outcome == card.FlyA && !b.Dead() {
			b.AdvanceRunners(1)
		} else if r.Outcome == card.FlyB && !b.Dead() {
			b.Advance(baseball.Third, 1)
		}
	}
}

// doubleOff catches the lead runner off his base, and returns who has the ball now.
func (g *Game) doubleOff(thrower baseball.Position) baseball.Position {
	from, found := g.Ball.Leader(baseball.Plate)
	if !found {
		return thrower
	}
	cover := baseball.Cover(from, thrower)
	g.Ball.Tag(from, from, baseball.RelayOf(thrower, cover))
	return cover
}

// groundPlays lists, for each named play, who must be on base and who is thrown out, in order.
var groundPlays = [...]struct {
	needs     baseball.Bases
	outs      []baseball.Base
	otherwise card.Outcome
}{
	card.OutRunnersHold:    {outs: []baseball.Base{baseball.AtBat}},
	card.OutRunnersAdvance: {outs: []baseball.Base{baseball.AtBat}},
	card.ForceAtSecond:     {1, []baseball.Base{baseball.First}, card.OutRunnersAdvance},
	card.ForceAtThird:      {2, []baseball.Base{baseball.Second}, card.ForceAtSecond},
	card.OutAtHome:         {4, []baseball.Base{baseball.Third}, card.ForceAtThird},
	card.LeadRunnerOut:     {4, []baseball.Base{baseball.Third}, card.ForceAtThird},
	card.DoublePlay:        {1, []baseball.Base{baseball.First, baseball.AtBat}, card.OutRunnersHold},
	card.HomeToFirst:       {4, []baseball.Base{baseball.Third, baseball.AtBat}, card.DoublePlay},
	card.ThirdToSecond:     {3, []baseball.Base{baseball.Second, baseball.First}, card.DoublePlay},
	card.AllSafe:           {},
}

func (g *Game) groundBall(r card.Result) {
	b, outcome := &g.Ball, r.Outcome
	for g.Bases()&groundPlays[outcome].needs != groundPlays[outcome].needs {
		outcome = groundPlays[outcome].otherwise
	}
	b.Type, b.Fielder = baseball.FieldersChoice, r.Fielder
	thrower := r.Fielder
	for _, from := range groundPlays[outcome].outs {
		b.ThrowOut(from, thrower)
		thrower = baseball.Cover(from+1, thrower)
	}
	if b.Runners[baseball.AtBat].Out {
		b.Type = baseball.Groundout
	}
	b.Advance(baseball.AtBat, 1)
	switch {
	case b.Dead():
	case outcome == card.OutRunnersHold:
		b.AdvanceForced()
	default:
		b.AdvanceRunners(1)
	}
}

func (g *Game) looseBall(o card.Outcome) {
	g.Ball.Type = baseball.WildPitch + baseball.PlayType(o-card.WildPitch)
	if o == card.PassedBall {
		g.Ball.GiveAll(1)
	} else {
		g.Ball.AdvanceRunners(1)
	}
}

func (g *Game) rarePlay(r card.Result) {
	b, fielder := &g.Ball, cmp.Or(r.Fielder, baseball.CenterFielder)
	as := func(o card.Outcome, happened bool, oddity baseball.Oddity) bool {
		g.runOut(card.Result{Outcome: o, Fielder: fielder})
		if happened {
			b.Oddity = oddity
		}
		return happened
	}
	onFirst, early := g.Bases().Has(baseball.First), g.Outs < 2
	switch r.Outcome {
	case card.HitsRunner: // the ball is dead, so only the batter moves (5.06c6)
		if as(card.SingleOne, onFirst, baseball.HitByBall) {
			b.Runners = [4]baseball.Advance{{To: baseball.First}, {To: baseball.Second, Out: true, Force: true, Relay: baseball.RelayOf(fielder)}}
		}
	case card.Overruns:
		as(card.SingleTwo, true, baseball.Overran)
		b.Tag(baseball.AtBat, baseball.First, baseball.RelayOf(fielder, baseball.FirstBaseman))
	case card.HiddenBall:
		as(card.DoubleTwo, true, baseball.HiddenBall)
		b.Tag(baseball.AtBat, baseball.Second, baseball.RelayOf(baseball.Shortstop))
	case card.RunnerInterferes:
		as(card.DoublePlay, onFirst && early, baseball.RunnerInterfered)
	case card.Deflection:
		as(card.OutRunnersAdvance, true, baseball.Deflected)
	case card.Collision:
		as(card.Triple, true, baseball.Collision)
	case card.InsideThePark:
		as(card.HomeRun, true, baseball.InsideThePark)
	case card.TagTwoBases:
		if as(card.FlyC, early, baseball.Routine) {
			b.AdvanceRunners(2)
		}
	case card.LeavesEarly:
		if as(card.FlyC, early && g.Bases().Has(baseball.Third), baseball.LeftEarly) {
			g.doubleOff(fielder)
		}
	default:
		b.Award(baseball.Interference)
		b.Charge(baseball.Catcher)
	}
}
