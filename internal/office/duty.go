package office

import (
	"slices"
	"time"

	"groundrules/internal/dice"
)

// duty is something that the office does unasked. It gives the act that is due, or nil. It is asked after every entry,
// so it must be quick to say no.
type duty struct {
	urgency urgency
	due     func(l *League, now time.Time) Act
}

// urgency orders duties: what a game leaves behind comes before what the standings then call for.
type urgency int

const (
	gameDuty urgency = iota
	voteDuty
	tradeDuty
	deadlineDuty
	seasonDuty
	draftDuty
)

var duties []duty

func newDuty(u urgency, due func(l *League, now time.Time) Act) duty { //nolint:unparam // a var declaration needs a result
	duties = append(duties, duty{u, due})
	slices.SortStableFunc(duties, func(a, b duty) int { return int(a.urgency - b.urgency) })
	return duty{u, due}
}

// attend does the most urgent duty until none is left that can be done.
func (l *League) attend(now time.Time, d dice.Source) {
	for first := len(l.Ledger); ; {
		done := l.doDuty(now, d)
		if done == nil {
			return
		}
		if run := l.Ledger[first:]; runsAway(run, done) {
			l.snag(l.enact(&Entry{At: now, By: Secretary, Act: &Halt{Kind: done.Kind(), Rule: busiestRule(run)}}, d))
			return
		}
	}
}

func (l *League) doDuty(now time.Time, d dice.Source) *Entry {
	for _, duty := range duties {
		act := duty.due(l, now)
		if act == nil {
			continue
		}
		e := &Entry{At: now, By: Secretary, Act: act}
		err := l.halted(e.Kind())
		if err == nil {
			err = l.enact(e, d)
		}
		if err == nil {
			return e
		}
		l.snag(err)
	}
	return nil
}

const maxSnags = 10

func (l *League) snag(err error) {
	if err != nil && !slices.ContainsFunc(l.Snags, func(old error) bool { return old.Error() == err.Error() }) {
		l.Snags = append(l.Snags[max(len(l.Snags)-maxSnags+1, 0):], err)
	}
}
