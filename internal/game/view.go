package game

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/rules"
)

// View is a game as a manager or a screen may see it: everything but the dice. Looking changes nothing and never
// raises a question. What its pointers lead to is for reading only.
type View struct{ g *Game }

// State is the game as it stands.
func (v View) State() *State { return &v.g.State }

// Setup is what the game began from.
func (v View) Setup() *Setup { return v.g.setup }

// Entrant is a player, with what he brought to the game.
func (v View) Entrant(p baseball.Player) *Entrant { return v.g.entrants[p] }

// Card is a player's card.
func (v View) Card(p baseball.Player) *card.Card { return v.g.Card(p) }

// Name is what the commentary calls a player.
func (v View) Name(p baseball.Player) string { return v.g.Name(p) }

// Bench is the players of both sides who could be brought in: those not used yet, and any who may come back.
func (v View) Bench() baseball.Players {
	if v.g.rules.never(reentry) {
		return v.g.bench()
	}
	defer v.lookAway(v.look())
	return v.g.reserves()
}

// Pitchers is those of both sides who have a pitcher's card and can pitch today.
func (v View) Pitchers() baseball.Players { return v.g.pitchers }

// Bullpen is the pitchers on the Bench who can pitch today.
func (v View) Bullpen() baseball.Players { return v.Bench().Among(v.g.pitchers) }

// SpareHitters is the hitters on the Bench who can play today.
func (v View) SpareHitters() baseball.Players { return v.Bench().Among(v.g.hitters) }

// Options are the answers to the open Choose question.
func (v View) Options() []Option { return v.g.options }

// Offers is how many tactics the rulebook adds. Each is a Call whose Subject is below this.
func (v View) Offers() int { return len(v.g.rules.offers) }

// gaze is what looking must put back afterwards.
type gaze struct {
	focus   Focus
	looking bool
	_       [15]byte // so that it is copied in whole parts, as a Focus is
}

func (v View) look() gaze {
	before := gaze{focus: v.g.Focus, looking: v.g.looking}
	v.g.looking = true
	return before
}

func (v View) lookAway(before gaze) { v.g.Focus, v.g.looking = before.focus, before.looking }

// setting reads one that is about nobody in particular.
func (v View) setting(n Number) int {
	s := &v.g.rules.settings[n]
	if s.reckon == nil {
		return s.constant
	}
	return v.Reckon(s.reckon)
}

// Rating is a number from a player's card as it stands now, or a typical one if nobody has told us his.
func (v View) Rating(p baseball.Player, r card.Rating) int {
	defer v.lookAway(v.look())
	return v.g.Rating(p, r)
}

// Innings is the length of the game.
func (v View) Innings() int {
	if v.g.rules.innings > 0 {
		return v.g.rules.innings
	}
	return v.setting(innings)
}

// InningsLeft is how many full innings are to come after this one: 0 in the last, and in extra innings.
func (v View) InningsLeft() int { return max(v.Innings()-int(v.g.Inning), 0) }

// DH reports whether a lineup may have a designated hitter.
func (v View) DH() bool { return v.setting(Number(designatedHitter)) != 0 }

// TwoWay reports whether a starting pitcher may also be the DH.
func (v View) TwoWay(p baseball.Player) bool {
	defer v.lookAway(v.look())
	return v.g.mayPlayBothWays(p)
}

// WarmUps reports whether relievers can be warmed up.
func (v View) WarmUps() bool { return v.setting(Number(warmUps)) != 0 }

// MustSayReady reports whether the defence's standing orders may not answer for it.
func (v View) MustSayReady() bool { return v.setting(Number(offenceWaits)) != 0 }

// Cold is how many more batters a reliever needs to be warm.
func (v View) Cold(p baseball.Player) int {
	defer v.lookAway(v.look())
	return v.g.cold(p)
}

// WouldTire reports whether a limit would have a pitcher tired from his first batter, were he brought in now.
func (v View) WouldTire(p baseball.Player) bool {
	defer v.lookAway(v.look())
	v.g.Focus = Focus{Player: p, Position: baseball.Pitcher}
	line := v.g.Scorer.Pitching(p)
	for _, l := range v.g.rules.moments[whilePitching].limits {
		if !l.dormant(line) && (l.Then == rules.Tire || l.Then == rules.TireWhile) && l.holds.Failing(v.g) < 0 {
			return true
		}
	}
	return false
}

// Allows reports whether a side may make a move now.
func (v View) Allows(side baseball.Side, m Move) bool {
	g, before := v.g, v.look()
	g.guessed = false
	allowed := !g.bar(side, &m).bars()
	v.lookAway(before)
	if allowed && g.pilot != nil && !g.guessed && side == g.asking {
		g.cleared, g.clearedAt = m, len(g.events)
	}
	return allowed
}

// Refusal says why a side may not make a move now, or is nil.
func (v View) Refusal(side baseball.Side, m Move) *Refusal {
	defer v.lookAway(v.look())
	if b := v.g.bar(side, &m); b.bars() {
		return v.g.refusal(b)
	}
	return nil
}

// LimitsStarters reports whether any limit bears on the starting lineup.
func (v View) LimitsStarters() bool { return v.g.limitsStarters() }

// MayStart reports whether the limits let a man start at a position.
func (v View) MayStart(p baseball.Player, at baseball.Position) bool {
	if !v.LimitsStarters() {
		return v.g.entrants[p].whyNotAt(at) == ""
	}
	defer v.lookAway(v.look())
	return !v.g.barOnStarting(p, at).bars()
}

// StartRefusal says why a man may not start at a position, or is nil.
func (v View) StartRefusal(p baseball.Player, at baseball.Position) *Refusal {
	defer v.lookAway(v.look())
	if b := v.g.barOnStarting(p, at); b.bars() {
		return v.g.refusal(b)
	}
	return nil
}

// LineupRefusal says what is wrong with a lineup, or is nil.
func (v View) LineupRefusal(side baseball.Side, lineup Lineup) *Refusal {
	defer v.lookAway(v.look())
	return v.g.checkLineup(side, &lineup)
}

// Need is the substitution that a side must make before the next pitch, with its Player left to pick.
// A pinch hitter who is rated at the position that he batted for takes it by himself when his side says Ready.
func (v View) Need(side baseball.Side) (Move, bool) {
	if v.g.Inning == 0 || v.g.Over || v.g.intact(side) {
		return Move{}, false
	}
	defer v.lookAway(v.look())
	return v.g.need(side)
}

// Plain reports, quickly, that a side has no Need, no bullpen to warm and no tactic on offer from the rulebook.
func (v View) Plain(side baseball.Side) bool { return v.g.rules.plain && v.g.intact(side) }

// Positioning reports whether the last thing to happen was that the defence moved its fielders.
func (v View) Positioning() bool {
	last := len(v.g.events) - 1
	return last > 0 && v.g.events[last].Kind >= baseball.DepthSet && v.g.events[last].Kind <= baseball.HoldSet &&
		v.g.events[last-1].Kind == baseball.Called
}

// Intact reports, quickly, that a side has no Need. One that is not intact may still have none.
func (v View) Intact(side baseball.Side) bool { return v.g.intact(side) }

// WayOn is some legal move that meets a Need. There always is one.
func (v View) WayOn(side baseball.Side, need Move) Move {
	if need.Player = baseball.Nobody; !need.Kind.substitutes() || v.g.whyNotNow(side, &need) != "" {
		return need
	}
	defer v.lookAway(v.look())
	return v.g.wayOn(side, need)
}

// Odds is the chances of a Lead, a Steal, a Bunt, a Squeeze or a HitAndRun.
func (v View) Odds(m Move) Odds {
	g, tactic := v.g, v.g.Pitch.Tactic
	if !g.wellFormed(&m) || !m.Kind.putsPlayOn() {
		return Odds{}
	}
	before := v.look()
	g.Pitch.Tactic = m.Kind
	g.focusOn(g.Batting, &m)
	odds := g.rules.System.procedures.Odds(g, m)
	g.Pitch.Tactic = tactic
	v.lookAway(before)
	return odds
}

// OddsIf is Odds, were other runners being held.
func (v View) OddsIf(held baseball.Bases, m Move) Odds {
	g, before := v.g, v.g.Held
	g.Held = held
	odds := v.Odds(m)
	g.Held = before
	return odds
}

// AutomaticRunner is the base on which an extra inning starts a runner, or AtBat if it starts none.
func (v View) AutomaticRunner() baseball.Base {
	if v.setting(Number(automaticRunner)) == 0 {
		return baseball.AtBat
	}
	return baseball.Base(min(max(v.setting(runnersBase), 1), 3))
}

// Reckon works out a formula of the game's rulebook, about the batter.
func (v View) Reckon(formula func(*Game) int) int {
	defer v.lookAway(v.look())
	v.g.Focus = Focus{Player: v.g.Batter()}
	return formula(v.g)
}

// MadeThisInning is how often a side has made a kind of move in this half-inning.
func (v View) MadeThisInning(side baseball.Side, kind MoveKind) int {
	return int(v.g.inningUses[side][kind])
}

// Rationed reports whether a limit counts the uses of a kind of move.
func (v View) Rationed(kind MoveKind) bool {
	for _, l := range v.g.rules.moments[kind].limits {
		if l.maxUses != nil {
			return true
		}
	}
	return false
}

// Notepad is where a manager may keep what he has worked out from the Setup alone. It only saves him work: anybody may
// write over it, and it is not stored with the game.
type Notepad struct {
	// Written is cleared as a game starts, but the Page is left to be used again.
	Written bool
	Page    any
}

// Notepad is the game's.
func (v View) Notepad() *Notepad { return &v.g.notepad }
