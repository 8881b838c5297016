package table

import (
	"errors"
	"slices"

	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/scoring"
)

// Change is what an action leaves to be saved, all of it or none: Entries are appended, and Head replaces the last one.
// Both are made to be stored as JSON.
type Change struct {
	Entries []Entry
	Head    Head
}

// Head is where a game stands beyond its entries. It holds the dice's secret seed, so it is never sent to anyone.
type Head struct {
	Version  int           `json:"version"`
	Number   int           `json:"number"`
	Revision int           `json:"revision"`
	Seats    [2]Seat       `json:"seats"`
	Mode     Mode          `json:"mode"`
	Seals    []dice.Sealed `json:"seals"`
	Pending  []Exchange    `json:"pending,omitempty"`
	Marks    []Mark        `json:"marks,omitempty"`
	Ratings  []Told        `json:"ratings,omitempty"`
	Request  *Request      `json:"request,omitempty"`
	Shown    int           `json:"shown"` // the first step of the latest commentary
	Paused   bool          `json:"paused,omitempty"`
}

// Entry is one line of a game's record, which is only ever added to. Exactly one field is set.
type Entry struct {
	Step       *Step           `json:"step,omitempty"`
	Throw      *Throw          `json:"throw,omitempty"`
	Retraction *Retraction     `json:"retraction,omitempty"`
	Ruling     *scoring.Ruling `json:"ruling,omitempty"`
	Remark     *Remark         `json:"remark,omitempty"`
}

// Retraction is an undo: the game goes back to having so many steps.
type Retraction struct {
	ToStep int `json:"to_step"`
}

// record makes an entry other than a step part of the game.
func (t *Table) record(e Entry) {
	t.unsaved = append(t.unsaved, e)
	t.note(e)
}

func (t *Table) note(e Entry) {
	switch {
	case e.Throw != nil:
		t.throws = append(t.throws, *e.Throw)
	case e.Retraction != nil:
		t.retract(e.Retraction.ToStep)
	case e.Ruling != nil:
		t.rulings = append(t.rulings, *e.Ruling)
	case e.Remark != nil:
		t.history = append(t.history, *e.Remark)
	}
}

func (t *Table) read(e Entry) error {
	if e.Retraction != nil && (e.Retraction.ToStep < 0 || e.Retraction.ToStep > len(t.steps)) {
		return errors.New("the saved game undoes a step that it does not have")
	}
	if e.Step == nil {
		t.note(e)
		return nil
	}
	step, err := t.loadStep(e.Step)
	t.steps = append(t.steps, step)
	return err
}

func (t *Table) change() Change {
	t.head.Revision++
	t.head.Pending = t.saveExchanges(t.live.Pending)
	c := Change{Entries: t.unsaved, Head: t.head}
	c.Head.Seals = slices.Clone(t.head.Seals)
	t.unsaved = nil
	return c
}

// saved is a table before an action, in case the action is refused part-way.
type saved struct {
	Table
	pending []game.Exchange
}

func (t *Table) save() saved {
	s := saved{*t, t.live.Pending}
	t.head.Seals = slices.Clone(t.head.Seals)
	return s
}

// revert puts the table back. Any dice thrown meanwhile were never shown to anybody.
func (t *Table) revert(s saved) error {
	*t = s.Table
	t.head.Seals = slices.Clone(t.head.Seals)
	if err := t.resume(s.pending); err != nil || t.Paused() {
		return err
	}
	t.arrange()
	_, err := t.live.Step()
	return err
}
