package office

import (
	"cmp"
	"errors"
	"slices"

	"groundrules/internal/prose"
)

// MovePick moves one of a team's picks within its round.
type MovePick struct {
	byCommissioner
	Team  TeamID `json:"team"`
	Year  int    `json:"year,omitempty"`
	Draft string `json:"draft,omitempty"`
	Round int    `json:"round,omitempty"` // with none, the Pick given, or else the first
	// Places is how much later it comes, or if negative, earlier. Slot, from 1, puts it at that place instead.
	Places int `json:"places,omitempty"`
	Slot   int `json:"slot,omitempty"`
	// Pick is the office's to fill in from a Round. It is empty if the team had no pick there.
	Pick Pick `json:"pick,omitzero"`
}

var _ = newKind("move_pick", &MovePick{}, "Move a team's pick so many places later in its round, or earlier if negative, or to a slot. Name a round, of the next draft unless given, or the pick itself.")

func (a *MovePick) check(h *hearing) error {
	named := a.Round == 0 && a.Pick.Round > 0
	if named {
		if err := h.identifyPick(&a.Pick); err != nil {
			return err
		}
		a.Team, a.Year, a.Draft, a.Round = h.PickOwner(a.Pick).ID, a.Pick.Year, a.Pick.Draft, a.Pick.Round
	}
	t, rule, err := h.identifyPicker(&a.Team, &a.Year, &a.Draft)
	if err != nil {
		return err
	}
	if a.Round = cmp.Or(a.Round, 1); a.Round < 1 || a.Slot < 0 || (a.Places == 0) == (a.Slot == 0) {
		return errors.New("give the pick's round, and either the places that it moves or its slot")
	}
	held := slices.DeleteFunc(h.heldBy(t, h.picksIn(rule, a.Year)), func(p Pick) bool { return p.Round != a.Round || named && p != a.Pick })
	if len(held) == 0 {
		a.Pick = Pick{}
		h.minute("%s have no round %d pick to move in the %d %s.", t, a.Round, a.Year, rule.title)
		return nil
	}
	a.Pick = held[max(slices.IndexFunc(held, func(p Pick) bool { return p.Team == t.ID }), 0)]
	if round := h.round(rule, h.Draft(a.Year, a.Draft), a.Round); h.Draft(a.Year, a.Draft).past(a.Round, a.place(round)) {
		return errors.New("the draft has gone by that slot")
	}
	switch {
	case a.Slot > 0:
		h.minute("%s move to slot %d with %s.", t, a.Slot, a.Pick)
	case a.Places > 0:
		h.minute("%s drop %s with %s.", t, prose.Count(a.Places, "place"), a.Pick)
	default:
		h.minute("%s go up %s with %s.", t, prose.Count(-a.Places, "place"), a.Pick)
	}
	return nil
}

// place is where the pick goes in a round that has it, from 0.
func (a *MovePick) place(round []Pick) int {
	if a.Slot > 0 {
		return min(a.Slot, len(round)) - 1
	}
	at := slices.Index(round, a.Pick)
	return at + min(max(a.Places, -at), len(round)-1-at)
}

func (a *MovePick) apply(l *League, e *Entry) {
	l.pickMoves = append(l.pickMoves, a)
	if d := l.Draft(a.Year, a.Draft); d.Overdue {
		d.startClock(e) // the turn may now be another team's
	}
}

func (a *MovePick) undo(l *League, _ *Entry) {
	l.pickMoves = slices.DeleteFunc(l.pickMoves, func(other *MovePick) bool { return other == a })
}

// afterMoves is a round's picks with each move made in turn.
func (l *League) afterMoves(round []Pick) []Pick {
	for _, move := range l.pickMoves {
		if at := slices.Index(round, move.Pick); at >= 0 {
			to := move.place(round)
			round = slices.Insert(slices.Delete(round, at, at+1), to, move.Pick)
		}
	}
	return round
}
