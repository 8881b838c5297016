package office

import (
	"errors"
	"slices"
	"time"

	"groundrules/internal/dice"
)

// maxDuties bounds what one act can set off, since a rule file could make two duties answer each other for ever.
const maxDuties = 20_000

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
	for range maxDuties {
		if !l.doDuty(now, d) {
			return
		}
	}
	l.snag(errors.New("the rulebook keeps the office busy without end"))
}

func (l *League) doDuty(now time.Time, d dice.Source) bool {
	for _, duty := range duties {
		act := duty.due(l, now)
		if act == nil {
			continue
		}
		err := l.enact(&Entry{At: now, By: Secretary, Act: act}, d)
		if err == nil {
			return true
		}
		l.snag(err)
	}
	return false
}

const maxSnags = 10

func (l *League) snag(err error) {
	if err != nil && !slices.ContainsFunc(l.Snags, func(old error) bool { return old.Error() == err.Error() }) {
		l.Snags = append(l.Snags[max(len(l.Snags)-maxSnags+1, 0):], err)
	}
}
