package office

import (
	"iter"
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
	// Overdue is set once the time for the turn at hand has run out.
	Overdue bool

	rounds  [][]TeamID // whose picks each has, where formulas settled that as it opened
	drawn   int        // the entry that gave it its order
	since   time.Time  // when the turn's clock started
	seconds *int       // for a pick, where the commissioner has set them in place of the rules'
	period  Period     // that it opened in, and ends with
	ended   *Entry
}

// DraftPlace is a team's place in a draft's order.
type DraftPlace struct {
	Team TeamID `json:"team"`
	// Why is what put it after the team before it, and Tossed is set where that was a toss.
	Why    string `json:"why,omitempty"`
	Tossed bool   `json:"tossed,omitempty"`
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
	From   *Team   // that lost him, if he was poached
	Final  bool    // the team passed for good
	// Skipped is set for a pass that may be made up, and MadeUp for the pick, out of turn, that does so.
	Skipped, MadeUp bool
	Entry           *Entry
	began           time.Time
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
	for _, d := range l.drafts {
		if d.Year == l.Year().Number && d.period == l.Year().Period && (d.State == DraftRunning || d.State == DraftPaused) {
			return d
		}
	}
	return nil
}

// past reports whether the draft has gone by a place in a round.
func (d *Draft) past(round, slot int) bool {
	last := d.lastInTurn()
	return last != nil && (round < last.Pick.Round || round == last.Pick.Round && slot <= last.Slot)
}

// round lists a round's picks in order, whoever holds them.
func (l *League) round(rule *draftRule, d *Draft, round int) []Pick {
	var all []Pick
	for _, id := range l.roundOrder(rule, d, round) {
		all = append(all, Pick{Year: d.Year, Draft: d.Name, Round: round, Team: id})
	}
	for _, p := range l.extras {
		if p.Year == d.Year && p.Draft == d.Name && p.Round == round {
			all = append(all, p)
		}
	}
	return l.afterMoves(all)
}

// Round lists the picks of one of a draft's rounds in order, whoever holds them.
func (l *League) Round(d *Draft, round int) []Pick {
	rule, err := l.Charter.draftRule(d.Name)
	if err != nil {
		return nil
	}
	return l.round(rule, d, round)
}

// Turns lists the turns still to come in one of this year's drafts, supposing that every team uses its own.
func (l *League) Turns(d *Draft) iter.Seq[Turn] {
	return func(yield func(Turn) bool) {
		rule, err := l.Charter.draftRule(d.Name)
		if err != nil || d.State == DraftOver {
			return
		}
		room := map[*Team]int{}
		first, last := l.roundsLeft(rule, d)
		for round := first; round <= last; round++ {
			for slot, p := range l.round(rule, d, round) {
				t := l.PickOwner(p)
				if t == nil || d.past(round, slot) {
					continue
				}
				if _, known := room[t]; !known {
					room[t] = l.room(rule, d, t, p)
				}
				if room[t] > 0 && !yield(Turn{p, slot, t}) {
					return
				}
				room[t]--
			}
		}
	}
}

// roundsLeft are the round that a draft is in, and the last that it can come to.
func (l *League) roundsLeft(rule *draftRule, d *Draft) (first, last int) {
	first = 1
	if made := d.lastInTurn(); made != nil {
		first = made.Pick.Round
	}
	if rule.rounds == nil && rule.passing == passFree && d.allPassed(first) {
		return first, first
	}
	return first, rule.lastRound(l)
}

// allPassed reports whether a round has had passes, and no pick yet.
func (d *Draft) allPassed(round int) bool {
	return len(d.Selections) > 0 && !slices.ContainsFunc(d.Selections, func(s *Selection) bool { return s.Pick.Round == round && s.Player != nil })
}

// room is how many more players a team can take in a draft.
func (l *League) room(rule *draftRule, d *Draft, t *Team, next Pick) int {
	if slices.ContainsFunc(d.Selections, func(s *Selection) bool { return s.Final && s.Owner == t }) {
		return 0
	}
	s := l.present(t).with(next)
	switch {
	case d.State != DraftWaiting && !slices.ContainsFunc(l.Players, func(p *Player) bool { return rule.offers(s, p) }):
		return 0
	case rule.until == nil:
		return Unlimited
	}
	return rule.until(&s) - len(t.Roster)
}

// OnTheClock is the turn that the live draft is waiting for.
func (l *League) OnTheClock() (Turn, bool) {
	if d := l.LiveDraft(); d != nil {
		for turn := range l.Turns(d) {
			return turn, true
		}
	}
	return Turn{}, false
}
