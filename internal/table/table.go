// Package table is one game with people at it: their seats and standing orders, whose dice and cards are in use, undo
// and rulings. It stores nothing itself. Each action gives back what to save, and Open takes a game up from that.
// A Table is not safe for concurrent use.
package table

import (
	"fmt"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/scoring"
)

// Table is a game in progress, or a finished one.
type Table struct {
	box   Box
	plan  Plan
	setup *game.Setup
	head  Head
	live  *game.Live
	taken int // how many of the live game's steps are in steps

	steps   []game.Step
	rulings []scoring.Ruling
	history []Remark
	throws  []Throw
	unsaved []Entry
}

// New sits people down at a game, and plays up to its first question. computer says which sides the computer manages.
func New(box Box, plan Plan, computer [2]bool, mode Mode) (*Table, Change, error) {
	plan.Version = Version
	head := Head{Version: Version, Mode: mode, Seals: []dice.Sealed{dice.NewSealed()}}
	for side := range head.Seats {
		head.Seats[side] = Seat{Computer: computer[side], Stops: []Stop{PitcherTires, PinchHitter}}
	}
	t, err := restore(box, plan, head, nil)
	if err == nil {
		err = t.checkMode(mode)
	}
	if err == nil {
		err = t.run()
	}
	if err != nil {
		return nil, Change{}, err
	}
	return t, t.change(), nil
}

// Open takes a game up from what was saved. Its past is read, and never rolled again.
func Open(box Box, plan Plan, head Head, entries []Entry) (*Table, error) {
	t, err := restore(box, plan, head, entries)
	if err != nil || head.Paused {
		return t, err
	}
	return t, t.run()
}

func restore(box Box, plan Plan, head Head, entries []Entry) (*Table, error) {
	if saved := max(plan.Version, head.Version); saved > Version {
		return nil, fmt.Errorf("this game was saved by a newer Groundrules (format %d; this one reads up to %d)", saved, Version)
	}
	t := &Table{box: box, plan: plan, head: head}
	if err := t.applyRatings(); err != nil {
		return nil, err
	}
	for _, e := range entries {
		if err := t.read(e); err != nil {
			return nil, err
		}
	}
	return t, t.resume(t.loadExchanges(head.Pending))
}

// resume starts the live game afresh from the steps so far, and the answers given in the next.
func (t *Table) resume(pending []game.Exchange) (err error) {
	var events []baseball.Event
	for _, step := range t.steps {
		events = append(events, step.Events...)
	}
	if t.live, err = game.NewLive(t.setup, events...); err == nil {
		t.live.Pending, t.taken = slices.Clip(pending), 0
	}
	return err
}

// run plays on until a person is needed. With only the computer playing it pauses after each play, so that it can be
// watched and the game taken back.
func (t *Table) run() error {
	for t.head.Paused = false; !t.live.Over(); {
		t.arrange()
		done, err := t.live.Step()
		if err == nil && !done {
			a, stands := t.standingAnswer(t.live.Question())
			if !stands {
				return nil
			}
			err = t.live.Answer(a)
		}
		if err != nil {
			return err
		}
		if t.collect() && t.unattended() && !t.live.Over() {
			t.head.Paused = true
			return nil
		}
	}
	return nil
}

// arrange tells the live game who answers what.
func (t *Table) arrange() {
	mode := t.head.Mode
	if t.unattended() {
		mode = Mode{}
	}
	t.live.OwnCards, t.live.OwnCharts, t.live.Dice = mode.Cards != OurCards, mode.OwnCharts, nil
	if !mode.RealDice {
		t.live.Dice = (*loggedDice)(t)
	}
	for side := baseball.Away; side <= baseball.Home; side++ {
		t.live.Computer[side] = nil
		if t.ComputerRuns(side) {
			t.live.Computer[side] = t.computer()
		}
	}
}

// collect takes in the steps that have been completed, and reports whether there was a play in them.
func (t *Table) collect() (played bool) {
	for _, step := range t.live.Steps[t.taken:] {
		t.steps = append(t.steps, step)
		t.unsaved = append(t.unsaved, Entry{Step: t.saveStep(step)})
		played = played || has(step, baseball.Played)
		t.takeBackIfDue(step)
	}
	t.taken = len(t.live.Steps)
	return played
}

func has(step game.Step, kind baseball.Kind) bool {
	return slices.ContainsFunc(step.Events, func(e baseball.Event) bool { return e.Kind == kind })
}

// Plan is who is playing.
func (t *Table) Plan() Plan { return t.plan }

// Box is what they are playing with.
func (t *Table) Box() Box { return t.box }

// Number counts the changes to the game, and never goes back. An action must carry the one that it answers.
func (t *Table) Number() int { return t.head.Number }

// Revision counts every change, talk and standing orders too.
func (t *Table) Revision() int { return t.head.Revision }

// View is the game as it stands, part-way through a play if one is waiting on a roll or a choice.
func (t *Table) View() game.View { return t.live.View() }

// Over reports whether the game is final.
func (t *Table) Over() bool { return t.live.Over() }

// Paused reports whether the computer has both sides, and is waiting for Next.
func (t *Table) Paused() bool { return t.head.Paused }

// Steps is the game so far, with its commentary.
func (t *Table) Steps() []game.Step { return t.steps }

// Latest is the commentary since a person last moved the game on, the unfinished play included.
func (t *Table) Latest() []game.Note {
	var notes []game.Note
	for _, step := range t.steps[min(t.head.Shown, len(t.steps)):] {
		notes = append(notes, step.Notes...)
	}
	return append(notes, t.live.Notes()...)
}

// Book is the box score and the events behind it, with the scorer's rulings applied.
func (t *Table) Book() (*scoring.Box, []baseball.Event, error) { return t.book(t.rulings) }

func (t *Table) book(rulings []scoring.Ruling) (*scoring.Box, []baseball.Event, error) {
	return scoring.Ruled(t.live.Events(), t.box.Rules.EarnedRuns(), rulings)
}

// History is the talk at the table, with every undo, ruling and change of mode.
func (t *Table) History() []Remark { return t.history }
