package office

import (
	"cmp"
	"errors"
	"slices"
)

// DropPick moves one of a team's picks later in its round.
type DropPick struct {
	byCommissioner
	Team   TeamID `json:"team"`
	Year   int    `json:"year,omitempty"`
	Draft  string `json:"draft,omitempty"`
	Round  int    `json:"round"`
	Places int    `json:"places,omitempty"`
	// Dropped is the office's to fill in. It is empty if the team had no pick there.
	Dropped Pick `json:"dropped,omitzero"`
}

var _ = newKind("drop_pick", &DropPick{}, "Move a team's pick later in its round, by default by one place and in the next draft.")

func (a *DropPick) check(h *hearing) error {
	t, rule, err := h.identifyPicker(&a.Team, &a.Year, &a.Draft)
	if err != nil {
		return err
	}
	if a.Places = cmp.Or(a.Places, 1); a.Places < 1 || a.Round < 1 {
		return errors.New("a pick's round, and the places that it drops, are each at least 1")
	}
	held := slices.DeleteFunc(h.heldBy(t, h.picksIn(rule, a.Year)), func(p Pick) bool { return p.Round != a.Round })
	if len(held) == 0 {
		a.Dropped = Pick{}
		h.minute("%s have no round %d pick to drop in the %d %s.", t, a.Round, a.Year, rule.title)
		return nil
	}
	a.Dropped = held[max(slices.IndexFunc(held, func(p Pick) bool { return p.Team == t.ID }), 0)]
	h.minute("%s drop %s with %s.", t, Counting(a.Places, "place"), a.Dropped)
	return nil
}

func (a *DropPick) apply(l *League, _ *Entry) { l.drops = append(l.drops, a) }

func (a *DropPick) undo(l *League, _ *Entry) {
	l.drops = slices.DeleteFunc(l.drops, func(other *DropPick) bool { return other == a })
}

// afterDrops is a round's picks with each drop made in turn.
func (l *League) afterDrops(round []Pick) []Pick {
	for _, drop := range l.drops {
		if at := slices.Index(round, drop.Dropped); at >= 0 {
			round = slices.Delete(round, at, at+1)
			round = slices.Insert(round, at+min(drop.Places, len(round)-at), drop.Dropped)
		}
	}
	return round
}
