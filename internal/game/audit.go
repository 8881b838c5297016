package game

import (
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/formula"
	"groundrules/internal/rules"
)

// maxWork is the most operations that one setting, limit or hook may take. A formula alone can't reach it, but facts
// rest on settings, and a count multiplies whatever it asks.
const maxWork = 1_000_000

// audit proves that every formula in a book comes to an end, so that working one out can never fail.
type audit struct {
	*Rules
	work   map[Number]int // of each setting met so far
	clause *rules.Clause  // the one being weighed
	fault  error          // the first
}

// weighing stands for the work of a setting until that is known.
const weighing = -1

func (r *Rules) audit() error {
	a := audit{Rules: r, work: map[Number]int{}}
	for n := range r.Book.Settings {
		a.setting(Number(n))
	}
	for _, l := range r.Book.Limits {
		a.clause = l.Clause
		a.bound("a limit", a.formula(l.If)+a.formula(l.MaxUses)+a.sentence(l.Reason))
		if l.MaxUses != nil && slices.Max(l.At) >= int(moveKindCount) {
			a.report("max alone counts a team's moves, and %s is not one; add count, to say what is counted",
				r.System.Vocabulary().Moments[slices.Max(l.At)].Name)
		}
	}
	for _, h := range r.Book.Hooks {
		a.clause = h.Clause
		a.bound("a hook", a.formula(h.When)+a.tree(h.Do))
	}
	return a.fault
}

func (a *audit) report(format string, args ...any) {
	if a.fault == nil {
		a.fault = a.errorf(a.clause, format, args...)
	}
}

func (a *audit) bound(what string, work int) int {
	if work > maxWork {
		a.report("%s takes too long to work out: it counts players, or reads a setting, too many times over", what)
		return 0
	}
	return work
}

func (a *audit) setting(n Number) int {
	if work, met := a.work[n]; met {
		return work
	}
	reader, work := a.clause, 0
	a.work[n] = weighing
	for _, t := range a.Book.Settings[n] {
		a.clause = t.Clause
		work = a.bound("the setting "+a.settingName(n), work+a.tree(t.Value))
	}
	a.clause, a.work[n] = reader, work
	return work
}

func (a *audit) tree(t *rules.Tree) int {
	if t == nil {
		return 0
	}
	work := a.formula(t.Formula) + a.sentence(t.Question) + a.tree(t.Else)
	for _, b := range t.Branches {
		work += a.tree(b.Tree)
	}
	for _, e := range t.Effects {
		work += a.formula(e.Amount) + a.sentence(e.Text)
	}
	return work
}

func (a *audit) sentence(s rules.Sentence) int {
	work := 0
	for _, phrase := range s {
		work += a.formula(phrase.Value)
	}
	return work
}

func (a *audit) formula(e *formula.Expr) int {
	if e == nil {
		return 0
	}
	work := 1
	for _, arg := range e.Args {
		work += a.formula(arg)
	}
	if e.Op == formula.Count {
		return work * baseball.MaxRoster
	}
	for _, n := range a.System.lexicon.facts[e.Name].restsOn {
		if a.work[n] == weighing {
			a.report("the setting %s depends on itself, through %s", a.settingName(n), e.Name)
		}
		work += a.setting(n)
	}
	return work
}
