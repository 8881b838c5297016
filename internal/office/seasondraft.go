package office

import (
	"fmt"
	"time"

	"groundrules/internal/rules"
)

func (r *reading) seasonDraft(a *rules.Article) *draftRule {
	d := r.draft(a.Name, a)
	d.opensWhen, d.held = r.condition(a.Get("in_season"), false), r.condition(nil, false)
	for _, key := range []string{"when", "after", "date", "lottery"} {
		if a.Get(key) != nil {
			r.Fail(a.Get(key), "a draft of the season takes no %s", key)
		}
	}
	if d.sameAs != "" {
		r.Fail(a.Get("order"), "a draft of the season has an order of its own; give a ranking, or lot")
	}
	return d
}

// A draft of the season opens by itself, the first time in a year that its condition holds.
var _ = newDuty(draftDuty, func(l *League, now time.Time) Act {
	y := l.Year()
	if y.Period != Season || y.closed != nil || l.LiveDraft() != nil {
		return nil
	}
	for _, rule := range draftRules.in(l.Charter) {
		if rule.opensWhen != nil && l.Draft(y.Number, rule.name).State == DraftWaiting && rule.opensWhen(new(l.scene(now, nil))) {
			return l.afterTosses(rule, rule.teams(l), now, &StartDraft{Draft: rule.name})
		}
	}
	return nil
})

// takeUpInSeason is takeUp for a draft of the season, which is ordered as things stand.
func (a *StartDraft) takeUpInSeason(h *hearing, rule *draftRule) (Business, error) {
	if h.Year().Period != Season {
		return Business{}, fmt.Errorf("the %s belongs to the regular season", rule.title)
	} else if !rule.opensWhen(new(h.scene(nil))) {
		h.object(rule.article.By("in_season"), "the time for the %s has not come", rule.title)
	}
	var due Act
	if a.Order, due = h.arrange(rule, rule.teams(h.League)); due != nil {
		return Business{}, errTossDue
	}
	return Business{Kind: ADraft, Name: rule.name, Title: rule.title}, nil
}
