package table

import (
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/scoring"
)

// Request is something that one manager wants, and that waits on the other's consent.
type Request struct {
	By     baseball.Side `json:"by"`
	Action Action        `json:"action"`
	// Text says what it is, after the name of the team that asks.
	Text string `json:"text"`
}

// Request is what is waiting for consent, if anything. It lapses when the game moves on.
func (t *Table) Request() *Request { return t.head.Request }

// request changes the past or the terms of play: at once, unless another person somewhere else must agree.
func (t *Table) request(who Hands, side baseball.Side, a Action) error {
	if who[side.Other()] || t.head.Seats[side.Other()].Computer {
		return t.grant(side, a)
	}
	before := t.save()
	if err := t.grant(side, a); err != nil {
		return err
	}
	what := t.history[len(before.history)].Text
	if err := t.revert(before); err != nil {
		return err
	}
	t.head.Request = &Request{By: side, Action: a, Text: what}
	return nil
}

func (t *Table) reply(who Hands, agrees bool) error {
	r := t.head.Request
	if r == nil {
		return refuse("nothing has been asked")
	}
	if agrees && !who[r.By.Other()] {
		return ErrNotYours
	}
	if t.head.Request = nil; agrees {
		return t.grant(r.By, r.Action)
	}
	if who[r.By.Other()] {
		t.remark(r.By.Other(), "does not agree")
	}
	return nil
}

// grant carries a request out. Each kind begins by putting itself in the history.
func (t *Table) grant(side baseball.Side, a Action) error {
	switch {
	case a.Do == Undo:
		return t.undo(side)
	case a.Do == Rule && a.Ruling != nil:
		return t.rule(side, *a.Ruling)
	case a.Do == SetMode && a.Mode != nil:
		return t.setMode(side, *a.Mode)
	case a.Do == GiveRating:
		rating, known := card.RatingNamed(a.Rating)
		if !known || a.Player == baseball.Nobody || a.Player >= baseball.PlayerCount || a.Player.Index() < 0 ||
			a.Player.Index() >= len(t.setup.Teams[a.Player.Side()].Roster) {
			return refuse("there is no such player or rating")
		}
		if t.plan.League != nil && !slices.ContainsFunc(t.head.Ratings, func(told Told) bool { return told.Player == a.Player && told.Rating == a.Rating }) {
			return refuse("a league's game is played with the league's cards")
		}
		if t.Over() || !t.BetweenPitches() {
			return refuse("a rating can be corrected only between pitches")
		}
		return t.learn(a.Player, rating, a.Text)
	}
	return refuse("%q needs its %s", a.Do, a.Do)
}

// Mark is a point that undo can go back to: just before a person's answer.
type Mark struct {
	Steps   int `json:"steps"`
	Answers int `json:"answers,omitempty"`
}

// mostMarks is how many answers can be undone, one after another.
const mostMarks = 50

func (t *Table) mark(answers int) {
	marks := t.head.Marks[max(len(t.head.Marks)+1-mostMarks, 0):]
	t.head.Marks = append(slices.Clip(marks), Mark{len(t.steps), answers})
	t.head.Shown = len(t.steps)
}

func (t *Table) lastMark() Mark { return t.head.Marks[len(t.head.Marks)-1] }

// CanUndo reports whether there is an answer to take back.
func (t *Table) CanUndo() bool { return len(t.head.Marks) > 0 }

// undo takes back a person's last answer and all that followed. The dice go on from where they were, so it can't be
// used to see a roll and then play it another way.
func (t *Table) undo(side baseball.Side) error {
	if !t.CanUndo() {
		return refuse("there is nothing to undo")
	}
	mark, pending := t.lastMark(), t.live.Pending
	t.remark(side, "takes back "+undone(t.steps[mark.Steps:], t.live.Notes()))
	if mark.Steps < len(t.steps) {
		pending = t.steps[mark.Steps].Answers
	}
	if t.Over() { // the seed has been shown
		t.head.Seals = append(slices.Clip(t.head.Seals), dice.NewSealed())
	}
	t.record(Entry{Retraction: &Retraction{ToStep: mark.Steps}})
	t.head.Marks, t.head.Shown = t.head.Marks[:len(t.head.Marks)-1], mark.Steps
	for s := range t.head.Seats {
		t.head.Seats[s].HandedOver = ""
	}
	if err := t.resume(pending[:min(mark.Answers, len(pending))]); err != nil {
		return err
	}
	return t.run()
}

func undone(steps []game.Step, unfinished []game.Note) string {
	for _, step := range append(slices.Clip(steps), game.Step{Notes: unfinished}) {
		if i := slices.IndexFunc(step.Notes, func(n game.Note) bool { return n.Kind == game.Happened }); i >= 0 {
			return "“" + step.Notes[i].Text + "”"
		}
	}
	return "the last answer"
}

// retract forgets the steps from one on, and the rulings that no longer have anything to rule on.
func (t *Table) retract(toStep int) {
	t.steps = slices.Clip(t.steps[:toStep])
	var events []baseball.Event
	for _, step := range t.steps {
		events = append(events, step.Events...)
	}
	t.rulings = slices.DeleteFunc(slices.Clone(t.rulings), func(r scoring.Ruling) bool {
		_, _, err := scoring.Ruled(events, t.box.Rules.EarnedRuns(), []scoring.Ruling{r})
		return err != nil
	})
}

// rule changes the statistics. The game itself, and so anybody's fatigue, stays as it was played.
func (t *Table) rule(side baseball.Side, r scoring.Ruling) error {
	if _, _, err := t.book(append(slices.Clip(t.rulings), r)); err != nil {
		return refuse("%v", err)
	}
	t.remark(side, "rules: "+r.Describe(t.live.Events(), t.View().Name))
	t.record(Entry{Ruling: &r})
	return nil
}
