package office

import (
	"slices"
	"strings"

	"groundrules/internal/rules"
)

// Consequence is what follows when a limit is broken.
type Consequence string

// The consequences. Each moment takes only some.
const (
	Forbid  Consequence = "forbid"
	Warn    Consequence = "warn"
	Vote    Consequence = "vote"    // the act waits for the managers' approval
	Forfeit Consequence = "forfeit" // the game goes to the opponent
	Dispute Consequence = "dispute" // the game is flagged, for the managers to settle or replay
)

var consequences = []string{string(Forbid), string(Warn), string(Vote), string(Forfeit), string(Dispute)}

// Breach is a rule that is broken.
type Breach struct {
	Then   Consequence `json:"then"`
	Reason string      `json:"reason"`
	Clause string      `json:"clause,omitempty"` // its ID
}

func (b Breach) String() string {
	if b.Clause == "" {
		return b.Reason
	}
	return b.Reason + " (" + b.Clause + ")"
}

type limit struct {
	broken func(*scene) bool
	then   Consequence
	reason func(*scene) string
	clause *rules.Clause
	// overrun is how far its count is past a bound, and that bound.
	overrun func(*scene) (by, bound int)
}

var limits = newArticles(rules.ArticleKind{
	Name: "limits", Many: rules.Listed,
	Doc: "A limit says: at this moment, if this holds, this follows.",
	Keys: keys(
		"at", "One or more of the office's moments.",
		"then", "What follows: `forbid` unless given. Each moment lists what it takes.",
		"each", "A group of the team's players, such as `active`. The limit is asked of each of them, as the player and the `mover`.",
		"who", "A condition on the player concerned.",
		"during", "One or more periods of the year.",
		"after", "A real date, such as August 1. The limit holds only once that is over.",
		"before", "A real date. The limit holds only until that comes.",
		"if", "Any other condition.",
		"count", "A number. With it, the limit is broken only when this is over `max` or under `min`.",
		"max", "The most that `count` may be.",
		"min", "The least that `count` may be.",
		"reason", "A sentence to show, with {player}, {team} and {formulas} in braces.",
	),
}, readLimits)

// readLimits lists the limits by moment.
func readLimits(r *reading, all []*rules.Article) [][]limit {
	byMoment := make([][]limit, len(lexicon.Moments))
	for _, a := range all {
		overrun := r.overrun(a)
		l := limit{r.limitTest(a, overrun), r.consequence(a.Get("then")), r.sentence(a.Get("reason"), a.Clause), a.Clause, overrun}
		if n := a.Get("each"); n != nil {
			l = l.forEach(r.group(n))
		}
		for _, m := range r.moments(a) {
			if follows := lexicon.follows[m]; len(follows) == 0 {
				r.Fail(a.Get("at"), "%s takes hooks, but no limits", lexicon.Moments[m].Name)
			} else if !slices.Contains(follows, l.then) {
				r.Fail(a.Get("at"), "a limit at %s can't have then: %s; it can have %s", lexicon.Moments[m].Name, l.then, listed(follows))
			}
			byMoment[m] = append(byMoment[m], l)
		}
	}
	return byMoment
}

func (r *reading) group(n *rules.Node) func(*scene, *Team) []*Player {
	var names []string
	for _, group := range lexicon.Groups {
		names = append(names, group.Name)
	}
	return lexicon.groups[names[r.Choice(n, "a group of players", names, 0)]]
}

// forEach is the limit as the worst offender in a group breaks it.
func (l limit) forEach(members func(*scene, *Team) []*Player) limit {
	worst := func(s *scene) *scene {
		if s.team == nil { // as in an example
			return s
		}
		found, most := s.about(nil), 0
		for _, p := range members(s, s.team) {
			if his := s.about(p); l.broken(&his) {
				if by, _ := l.overrun(&his); by > most {
					found, most = his, by
				}
			}
		}
		return &found
	}
	each := l
	each.broken = func(s *scene) bool { his := worst(s); return (his == s || his.player != nil) && l.broken(his) }
	each.reason = func(s *scene) string { return l.reason(worst(s)) }
	each.overrun = func(s *scene) (by, bound int) { return l.overrun(worst(s)) }
	return each
}

func (r *reading) consequence(n *rules.Node) Consequence {
	return Consequence(consequences[r.Choice(n, "a consequence", consequences, 0)])
}

func (r *reading) limitTest(a *rules.Article, overrun func(*scene) (by, bound int)) func(*scene) bool {
	during, who, condition := r.during(a.Get("during")), r.condition(a.Get("who"), true), r.condition(a.Get("if"), true)
	window := r.window(a.Get("after"), a.Get("before"))
	return func(s *scene) bool {
		if !during(s) || !window(s) || !who(s) || !condition(s) {
			return false
		}
		by, _ := overrun(s)
		return by > 0
	}
}

// overrun reads a limit's count and bounds. One that counts nothing is always over by 1.
func (r *reading) overrun(a *rules.Article) func(*scene) (by, bound int) {
	counted, bounded := a.Get("count") != nil, a.Get("max") != nil || a.Get("min") != nil
	if counted != bounded {
		r.Fail(a.Node, "a limit needs count together with max or min, or none of them")
	}
	count, low, high := r.number(a.Get("count"), 0), r.number(a.Get("min"), -Unlimited), r.number(a.Get("max"), Unlimited)
	return func(s *scene) (by, bound int) {
		if !counted {
			return 1, 0
		}
		n, least, most := count(s), low(s), high(s)
		if n < least {
			return least - n, least
		}
		return n - most, most
	}
}

// moments reads an article's at.
func (r *reading) moments(a *rules.Article) []moment {
	names := momentNames()
	if len(a.Get("at").Items()) == 0 {
		r.Fail(a.Node, "this needs at, one or more of: %s", listed(names))
	}
	var at []moment
	for _, item := range a.Get("at").Items() {
		if i := r.Moment(item); i >= 0 {
			at = append(at, moment(i))
		}
	}
	return at
}

func momentNames() []string {
	var names []string
	for _, m := range lexicon.Moments {
		names = append(names, m.Name)
	}
	return names
}

// during reads a list of periods, which is all of them if absent.
func (r *reading) during(n *rules.Node) func(*scene) bool {
	var periods []int
	for _, item := range n.Items() {
		periods = append(periods, r.Choice(item, "a period of the year", PeriodNames, 0))
	}
	now := r.compile(periodFact)
	return func(s *scene) bool { return periods == nil || slices.Contains(periods, now(s)) }
}

// breaches lists the limits of a moment that the scene breaks.
func (s scene) breaches(m moment) []Breach {
	var found []Breach
	for _, l := range limits.in(s.charter())[m] {
		if l.broken(&s) {
			found = append(found, Breach{l.then, l.reason(&s), l.clause.ID})
		}
	}
	return found
}

func listed[T ~string](words []T) string {
	var text []string
	for _, word := range words {
		text = append(text, string(word))
	}
	return strings.Join(text, ", ")
}
