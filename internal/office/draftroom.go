package office

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

const maxQueue = 200

var errNoDraft = errors.New("no draft is under way")

// StartDraft opens a draft.
type StartDraft struct {
	byCommissioner
	Draft string `json:"draft,omitempty"` // by default the next
	// Seconds, if given, is the time for each pick in place of the rules'. 0 is no clock.
	Seconds *int `json:"seconds,omitempty"`
	// Order is the teams that have picks of their own. The office fills it in.
	Order []DraftPlace `json:"order,omitempty"`
	// Rounds is the same for each round, where formulas shape them.
	Rounds [][]TeamID `json:"rounds,omitempty" rule:"-"`
}

var _ = newKind("start_draft", &StartDraft{}, "Open a draft, by default the next.")

var (
	draftStarts = newMoment("draft_starts", "A draft opens, once for each team.", Forbid, Warn)
	draftEnds   = newMoment("draft_ends", "A draft is over, once for each team.")
)

func (a *StartDraft) check(h *hearing) error {
	b, err := a.takeUp(h)
	if err != nil {
		return err
	}
	d, rule := h.Draft(h.Year().Number, b.Name), must(h.Charter.draftRule(b.Name))
	switch {
	case h.LiveDraft() != nil:
		return errors.New("a draft is already under way")
	case d.State != DraftWaiting:
		return fmt.Errorf("the %s is over", b.Title)
	case h.entry.At.Before(b.Date):
		h.warn(rule.article.By("date"), "the %s is set for %s", b.Title, b.Date.Format("Monday, January 2, 2006"))
	}
	for _, t := range h.Teams {
		h.at(draftStarts, h.scene(t).with(Pick{Year: d.Year, Draft: d.Name}))
	}
	opening := *d
	opening.Order, opening.State, a.Rounds = a.Order, DraftRunning, nil
	for round := 1; rule.shapesRounds() && round <= rule.lastRound(h.League); round++ {
		a.Rounds = append(a.Rounds, h.roundOrder(rule, &opening, round))
	}
	h.settleProtections(rule, &opening)
	h.minute("The %s begins.", b.Title)
	return checkClock(a.Seconds)
}

// takeUp finds the draft, and settles its order.
func (a *StartDraft) takeUp(h *hearing) (Business, error) {
	if rule, err := h.Charter.draftRule(a.Draft); err == nil && rule.opensWhen != nil {
		return a.takeUpInSeason(h, rule)
	}
	b, err := h.takeUp(ADraft, &a.Draft)
	if err != nil {
		return b, err
	}
	d, rule := h.Draft(h.Year().Number, b.Name), must(h.Charter.draftRule(b.Name))
	if a.Order = h.places(rule, d); h.orderOf(rule, d.Year) == nil {
		a.Order = h.byLot(rule.teams(h.League))
	}
	return b, nil
}

func checkClock(seconds *int) error {
	if seconds != nil && (*seconds < 0 || *seconds > maxClock) {
		return errors.New("the time for a pick may be up to a week, or 0 for no clock")
	}
	return nil
}

func (a *StartDraft) apply(l *League, e *Entry) {
	d := l.keepDraft(l.Year().Number, a.Draft)
	d.Order, d.rounds, d.period = a.Order, a.Rounds, l.Year().Period
	d.run(a.Seconds, e)
}

func (d *Draft) run(seconds *int, e *Entry) {
	if d.State = DraftRunning; seconds != nil {
		d.seconds = seconds
	}
	d.startClock(e)
}

// PauseDraft stops the clock, and everyone's picks but the commissioner's.
type PauseDraft struct{ byCommissioner }

var _ = newKind("pause_draft", &PauseDraft{}, "Stop the draft's clock, and everyone's picks but the commissioner's.")

func (a *PauseDraft) check(h *hearing) error {
	if d := h.LiveDraft(); d == nil || d.State != DraftRunning {
		return errors.New("no draft is running")
	}
	h.minute("The draft is paused.")
	return nil
}

func (a *PauseDraft) apply(l *League, _ *Entry) { l.LiveDraft().State = DraftPaused }

// ResumeDraft goes on with the draft, and gives the turn at hand its full time again.
type ResumeDraft struct {
	byCommissioner
	// Seconds, if given, is the time for each pick from now on. 0 is no clock.
	Seconds *int `json:"seconds,omitempty"`
}

var _ = newKind("resume_draft", &ResumeDraft{}, "Go on with the draft, or change its clock.")

func (a *ResumeDraft) check(h *hearing) error {
	if h.LiveDraft() == nil {
		return errNoDraft
	}
	h.minute("The draft goes on.")
	return checkClock(a.Seconds)
}

func (a *ResumeDraft) apply(l *League, e *Entry) { l.LiveDraft().run(a.Seconds, e) }

// EndDraft closes the live draft.
type EndDraft struct{ byCommissioner }

var _ = newKind("end_draft", &EndDraft{}, "Close the draft. The office does so when no turn is left.")

var _ = newDuty(draftDuty, func(l *League, now time.Time) Act {
	if l.LiveDraft() == nil {
		return nil
	}
	if turn, live := l.OnTheClock(); live {
		return l.clockAct(turn, now)
	}
	return &EndDraft{}
})

func (a *EndDraft) check(h *hearing) error {
	d := h.LiveDraft()
	if d == nil {
		return errNoDraft
	}
	if turn, live := h.OnTheClock(); live {
		h.object(must(h.Charter.draftRule(d.Name)).clause, "%s still have a turn", turn.Owner)
	}
	for _, t := range h.Teams {
		h.happen(draftEnds, h.scene(t).with(Pick{Year: d.Year, Draft: d.Name}))
	}
	h.minute("The %s is over.", h.DraftTitle(d.Name))
	return nil
}

func (a *EndDraft) apply(l *League, e *Entry) {
	d := l.LiveDraft()
	d.State, d.ended = DraftOver, e
}

func (a *EndDraft) undo(*League, *Entry) {} // UndoPick reopens the draft

// teamWinter is what a manager has left for the draft.
type teamWinter struct {
	queue []*Player
	// AutoPick has the computer make its picks as soon as they come.
	AutoPick bool
}

// Queue lists the players that a team wants and doesn't hold, best first. It is for its own manager's eyes.
func (t *Team) Queue() []*Player {
	return slices.DeleteFunc(slices.Clone(t.queue), func(p *Player) bool { return p.Team == t })
}

// SetQueue lists the players that the computer should pick for a team, if it has to.
type SetQueue struct {
	Team    TeamID     `json:"team"`
	Players []PlayerID `json:"players,omitempty"`
	// Auto has the computer pick at once, without waiting for the clock.
	Auto bool `json:"auto,omitempty"`
}

var _ = newKind("set_queue", &SetQueue{}, "List, in private, whom the computer should draft for a team if its time runs out.")

func (a *SetQueue) allows(l *League, p Person) bool { return l.Runs(p, a.Team) }

func (a *SetQueue) check(h *hearing) error {
	t, err := h.Team(a.Team)
	if err != nil {
		return err
	}
	if len(a.Players) > maxQueue {
		return fmt.Errorf("a queue holds at most %d players", maxQueue)
	}
	var queue []PlayerID
	for _, id := range a.Players {
		if _, err := h.identify(&id); err != nil {
			return err
		}
		queue = appendNew(queue, id)
	}
	a.Team, a.Players = t.ID, queue
	h.minute("%s change their draft queue.", t)
	h.entry.Minute.Private = true
	return nil
}

func (a *SetQueue) apply(l *League, _ *Entry) {
	t := l.team(a.Team)
	t.teamWinter = teamWinter{AutoPick: a.Auto}
	for _, id := range a.Players {
		t.queue = append(t.queue, l.player(id))
	}
}
