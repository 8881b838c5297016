package table

import (
	"fmt"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

// Hands says which sides somebody holds the seat for, by Side. Two people at one screen hold both; a spectator, neither.
type Hands [2]bool

// Seat is how one side is being managed.
type Seat struct {
	// Computer is set when the side has no person at all.
	Computer bool `json:"computer,omitempty"`
	// HandedOver is how long its person has left it to the computer, if he has.
	HandedOver Span `json:"handed_over,omitempty"`
	// Stops are the spots where he wants to be asked, in the field, before the pitch.
	Stops []Stop `json:"stops"`
	// Time is set from his call for time, or a stop, until he says that he is ready.
	Time bool `json:"time,omitempty"`
}

// Span is how long a side is left to the computer.
type Span string

// The spans.
const (
	HalfInning Span = "half_inning"
	RestOfGame Span = "game"
)

// Stop is a spot that a manager cares about.
type Stop string

// The stops.
const (
	EveryBatter   Stop = "every_batter"
	NewInning     Stop = "new_inning"
	RunnerCanRun  Stop = "runner_on_first"
	RunnerOnThird Stop = "runner_on_third"
	PinchHitter   Stop = "pinch_hitter"
	PitcherTires  Stop = "pitcher_tires"
	LateAndClose  Stop = "late_and_close"
)

// Stops lists them all, with their labels.
var Stops = []struct {
	Stop  Stop
	Label string
}{
	{EveryBatter, "Before every batter"},
	{NewInning, "At the start of each inning"},
	{RunnerCanRun, "With a runner on first and second open"},
	{RunnerOnThird, "With a runner on third and fewer than two out"},
	{PinchHitter, "When a pinch hitter or runner comes in"},
	{PitcherTires, "When my pitcher tires"},
	{LateAndClose, "From the seventh on, within two runs"},
}

// applies reports whether a step has just brought the game to this spot.
func (s Stop) applies(last game.Step, now *game.State) bool {
	moved := has(last, baseball.Played) || has(last, baseball.HalfInning)
	switch s {
	case NewInning:
		return has(last, baseball.HalfInning)
	case RunnerCanRun:
		return moved && now.Bases().Has(baseball.First) && !now.Bases().Has(baseball.Second)
	case RunnerOnThird:
		return moved && now.Bases().Has(baseball.Third) && now.Outs < 2
	case PinchHitter:
		return slices.ContainsFunc(last.Events, func(e baseball.Event) bool {
			return e.Kind == baseball.Substituted && e.Position >= baseball.PinchHitter
		})
	case PitcherTires:
		return now.Tired.Has(now.Pitcher()) && (has(last, baseball.Tired) || has(last, baseball.HalfInning)) && moved
	case LateAndClose:
		lead := now.Lead(baseball.Home)
		return moved && now.Inning >= 7 && lead >= -2 && lead <= 2
	default:
		return moved
	}
}

// Seat is how a side is being managed.
func (t *Table) Seat(side baseball.Side) Seat { return t.head.Seats[side] }

// ComputerRuns reports whether the computer is managing a side just now.
func (t *Table) ComputerRuns(side baseball.Side) bool {
	return t.head.Seats[side].Computer || t.head.Seats[side].HandedOver != ""
}

func (t *Table) unattended() bool {
	return t.ComputerRuns(baseball.Away) && t.ComputerRuns(baseball.Home)
}

// Open is the question that the game is waiting on, and the side whose person must answer it. The computer has no dice
// and no printed cards, so its opponent is asked for those.
func (t *Table) Open() (q game.Question, asked baseball.Side, isOpen bool) {
	if t.Over() || t.Paused() {
		return q, asked, false
	}
	q = t.live.Question()
	if asked = q.Side; t.ComputerRuns(asked) && !t.head.Seats[asked.Other()].Computer {
		asked = asked.Other()
	}
	return q, asked, true
}

// BetweenPitches reports whether the ball is dead, and the managers may make moves.
func (t *Table) BetweenPitches() bool {
	q, _, isOpen := t.Open()
	return isOpen && (q.Kind == game.Defend || q.Kind == game.Attack)
}

// Tactics lists a side's moves, if it may make one now. The defence may until the offence has acted, even out of turn.
// The offence waits for the defence, unless the same people hold both.
func (t *Table) Tactics(who Hands, side baseball.Side) (game.Prompt, bool) {
	if !t.mayMove(who, side) {
		return game.Prompt{}, false
	}
	q := game.Question{Kind: game.Attack, Side: side}
	if side != t.View().State().Batting {
		q.Kind = game.Defend
	}
	return t.View().Prompt(q), true
}

func (t *Table) mayMove(who Hands, side baseball.Side) bool {
	if !t.BetweenPitches() || !who[side] || t.ComputerRuns(side) {
		return false
	}
	return side != t.View().State().Batting || t.live.Question().Kind == game.Attack || who[side.Other()]
}

// standingAnswer is what can be answered with nobody being asked. Between two people the defence's orders stand, so that
// a routine batter takes one tap. Against the computer the person in the field is asked, since that tap is his.
func (t *Table) standingAnswer(q game.Question) (game.Answer, bool) {
	v, seat := t.View(), &t.head.Seats[q.Side]
	if q.Kind == game.GiveRating && t.unattended() {
		return game.Answer{Value: t.guess(q.Player, q.Rating)}, true
	}
	if q.Kind != game.Defend || t.ComputerRuns(q.Side.Other()) {
		return game.Answer{}, false
	}
	last := t.steps[len(t.steps)-1]
	if slices.ContainsFunc(seat.Stops, func(s Stop) bool { return s.applies(last, v.State()) }) {
		seat.Time = true
	}
	ready := game.Move{Kind: game.Ready}
	return game.Answer{Move: ready}, !seat.Time && !v.MustSayReady() && v.Allows(q.Side, ready)
}

func (t *Table) setStops(side baseball.Side, stops []Stop) error {
	var chosen []Stop
	for _, known := range Stops {
		if slices.Contains(stops, known.Stop) {
			chosen = append(chosen, known.Stop)
		}
	}
	for _, s := range stops {
		if !slices.Contains(chosen, s) {
			return refuse("there is no stop called %q", s)
		}
	}
	t.head.Seats[side].Stops = chosen
	return nil
}

// callTime stops the next pitch. During a play it takes effect once the ball is dead.
func (t *Table) callTime(side baseball.Side) error {
	if t.Over() || t.View().State().Inning == 0 || side == t.View().State().Batting || t.ComputerRuns(side) {
		return refuse("only a manager in the field calls time")
	}
	t.head.Seats[side].Time = true
	if !t.BetweenPitches() || t.live.Question().Kind == game.Defend {
		return nil
	}
	t.head.Number++
	t.live.Pending = nil
	return t.run()
}

func (t *Table) handOver(side baseball.Side, span Span) error {
	switch {
	case span != HalfInning && span != RestOfGame:
		return refuse("the computer takes a side for the %s or for the %s", HalfInning, RestOfGame)
	case t.head.Mode.Cards == Scorebook:
		return refuse("the computer cannot manage from a scorebook: switch to cards first")
	}
	t.head.Seats[side].HandedOver, t.head.Seats[side].Time = span, false
	t.remark(side, fmt.Sprintf("hands the %s to the computer", map[Span]string{HalfInning: "half-inning", RestOfGame: "game"}[span]))
	return nil
}

func (t *Table) takeBackIfDue(step game.Step) {
	for side := range t.head.Seats {
		if seat := &t.head.Seats[side]; seat.HandedOver == HalfInning && has(step, baseball.HalfInning) && has(step, baseball.Played) {
			seat.HandedOver = ""
		}
	}
}
