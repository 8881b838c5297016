package game

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/rules"
)

var (
	// OnResult is where hooks see what the batter did, whichever card or chart it came from.
	OnResult = common.ResultMoment("result", "The result of a swing, a bunt or a hit and run is known, and has not been run out yet.")

	playEnds  = common.Moment("play_end", "A play has been run out, and is about to go into the book.", rules.Charge, rules.Advance, rules.Retire)
	afterPlay = common.Moment("after_play", "A play is in the book. Counters kept for the batter have just been cleared, so one set here is for the next.")
)

// maxResolves is far more charts than any one pitch needs.
const maxResolves = 100

// NewBall starts a play.
func (g *Game) NewBall() {
	g.Ball.BeginWith(g.bases, g.Outs)
	g.Pitch.live = false
}

// Resolve runs a result out, by the dice system's own procedure if it has one.
func (g *Game) Resolve(r card.Result) {
	if g.Pitch.resolved++; g.Pitch.resolved > maxResolves {
		g.fail(g.Pitch.ruledBy, "the result %s keeps leading back to itself", r)
	}
	r.Fielder = g.Aim(r)
	g.Focus.Result, g.Focus.Position = r.Outcome, r.Fielder
	if r.Outcome == card.Reroll {
		g.Pitch.amended, g.Pitch.Replaced, g.Pitch.FieldingCheck, g.Pitch.ErrorBases = 0, false, false, 0
	}
	if !g.rules.System.procedures.Resolve(g, r) {
		g.runOut(r)
	}
}

// Finish puts the play in the book, if anything came of it.
func (g *Game) Finish() {
	g.Pitch.live = true
	if len(g.deferred) > 0 {
		g.catchUp()
	}
	if g.Ball.Blank() {
		g.NewBall()
		return
	}
	batter := g.Up()
	g.Focus.Player = batter
	g.Fire(playEnds)
	g.Ball.Untangle()
	g.book(batter, &g.Ball.Play)
}

// book records a play and applies whatever follows from it. Every play ends here, however it was entered.
func (g *Game) book(batter baseball.Player, play *baseball.Play) {
	g.events = append(g.events, baseball.Event{})
	e := &g.events[len(g.events)-1]
	e.Kind = baseball.Played
	e.Play = *play
	g.Settle(&e.Play, int(g.Inning) >= g.rules.innings && g.lastInning())
	if g.notes != nil {
		g.noteEvent(e)
	}
	g.applyPlay(&e.Play)
	batted := e.Play.Type.EndsAtBat()

	g.NewBall()
	g.Pitch.played = true
	if batted {
		g.Pitch.batter, g.Pitch.batted = batter, true
	}
	g.Focus.Player = batter
	g.Fire(afterPlay)
	if batted && len(g.rules.moments[afterBatting].limits) > 0 {
		g.watch(afterBatting, batter, baseball.NoPosition)
	}
	g.review()
}

// Aim is the fielder that a result goes to: the one it names, if that makes sense, or else the likeliest.
func (g *Game) Aim(r card.Result) baseball.Position {
	if r.Fielder == card.Pull {
		return g.aimPull(r.Outcome)
	}
	return aims[r.Outcome][r.Fielder&card.Pull]
}

// aimPull is never inlined, so that Aim is small enough to be.
//
//go:noinline
func (g *Game) aimPull(o card.Outcome) baseball.Position { return aims[o][g.pullField()] }

// reach is whom an outcome can be hit to.
type reach uint8

const (
	toInfield reach = iota
	toOutfield
	toCatcher
	toAnyone // or to nobody in particular
	noFielder
)

func (r reach) aim(at baseball.Position) baseball.Position {
	switch {
	case r == noFielder:
		return baseball.NoPosition
	case r == toCatcher:
		return baseball.Catcher
	case r == toOutfield && !at.Outfield():
		return baseball.CenterFielder
	case r == toInfield && (!at.Fields() || at.Outfield()):
		return baseball.Shortstop
	case !at.Fields():
		return baseball.NoPosition
	}
	return at
}

// aims is where each outcome goes, by the fielder that it names.
var aims = func() (aims [256][card.Pull + 1]baseball.Position) {
	for outcome, reach := range reaches() {
		for at := range aims[outcome] {
			aims[outcome][at] = reach.aim(baseball.Position(at))
		}
	}
	return aims
}()

func reaches() (r [256]reach) {
	for reach, outcomes := range map[reach][]card.Outcome{
		toOutfield: {
			card.Single, card.Double, card.Fly, card.FlyA, card.FlyB, card.FlyBQuestion, card.FlyC, card.FlyX,
			card.Collision, card.InsideThePark, card.TagTwoBases, card.LeavesEarly, card.HiddenBall,
		},
		toCatcher: {card.CatcherX, card.CatcherInterferes},
		toAnyone: {
			card.SingleOne, card.SingleTwo, card.SinglePlus, card.DoubleTwo, card.DoubleThree, card.Triple, card.HomeRun,
			card.HomeRunIfStrong, card.Overruns, card.NoPitch, card.Nothing, card.FieldingCheck, card.DoubledOff, card.Lineout,
		},
		noFielder: {card.Strikeout, card.Walk, card.HitByPitch, card.WildPitch, card.PassedBall, card.Balk, card.Reroll},
	} {
		for _, o := range outcomes {
			r[o] = reach
		}
	}
	return r
}
