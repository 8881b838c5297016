package office

import (
	"slices"
	"time"
)

// DraftState is how far a draft has come.
type DraftState string

// The states.
const (
	DraftWaiting DraftState = "waiting"
	DraftRunning DraftState = "running"
	DraftPaused  DraftState = "paused"
	DraftOver    DraftState = "over"
)

// Draft is one year's holding of one of the rulebook's drafts.
type Draft struct {
	Year  int
	Name  string
	State DraftState
	// Order is who picks when, before any lottery or trade. It is nil until it is drawn.
	Order []DraftPlace
	// Lottery is nil unless one has been rolled.
	Lottery *RollLottery
	// Selections are the picks made and passed so far.
	Selections []*Selection
	// Clock is the time allowed for a pick, where the commissioner has set it in place of the rules'.
	Clock *time.Duration

	teams   []TeamID  // that have picks of their own, once it has begun
	since   time.Time // when the turn's clock started
	overdue bool
	ended   *Entry
}

// DraftPlace is a team's place in a draft's order.
type DraftPlace struct {
	Team TeamID `json:"team"`
	Why  string `json:"why,omitempty"`
	// Tossed is set where only a toss put it after the team before it.
	Tossed bool `json:"tossed,omitempty"`
}

// Turn is a pick at its place in a draft.
type Turn struct {
	Pick  Pick
	Slot  int // in its round, from 0
	Owner *Team
}

// Selection is what a team did with its turn.
type Selection struct {
	Turn
	Player *Player // nil for a pass
	Final  bool    // the team passed for good
	Entry  *Entry
}

// Draft finds one of a year's drafts. One that nothing has happened to is DraftWaiting, with no order.
func (l *League) Draft(year int, name string) *Draft {
	for _, d := range slices.Backward(l.drafts) {
		if d.Year == year && d.Name == name {
			return d
		}
	}
	return &Draft{Year: year, Name: name, State: DraftWaiting}
}

// keepDraft is Draft for an act that will change it.
func (l *League) keepDraft(year int, name string) *Draft {
	d := l.Draft(year, name)
	l.drafts = appendNew(l.drafts, d)
	return d
}

// Drafts lists those of a year that have an order or have begun.
func (l *League) Drafts(year int) []*Draft {
	return slices.DeleteFunc(slices.Clone(l.drafts), func(d *Draft) bool { return d.Year != year })
}

// LiveDraft is the draft that is running or paused, or nil.
func (l *League) LiveDraft() *Draft {
	if l.Year().Period != Preseason {
		return nil
	}
	for _, d := range l.drafts {
		if d.Year == l.Year().Number && (d.State == DraftRunning || d.State == DraftPaused) {
			return d
		}
	}
	return nil
}

// past reports whether the draft has gone by a place in a round.
func (d *Draft) past(round, slot int) bool {
	if len(d.Selections) == 0 {
		return false
	}
	last := d.Selections[len(d.Selections)-1]
	return round < last.Pick.Round || round == last.Pick.Round && slot <= last.Slot
}

// round lists a round's picks in order, whoever holds them.
func (l *League) round(rule *draftRule, d *Draft, round int) []Pick {
	var all []Pick
	for _, t := range l.Teams {
		all = append(all, Pick{Year: d.Year, Draft: d.Name, Round: round, Team: t.ID})
	}
	for _, p := range l.extras {
		if p.Year == d.Year && p.Draft == d.Name && p.Round == round {
			all = append(all, p)
		}
	}
	return all
}
