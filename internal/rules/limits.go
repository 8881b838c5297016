package rules

import (
	"maps"
	"slices"
	"strings"

	"groundrules/internal/formula"
)

var limitKeys = []string{"if", "then", "at", "who", "during", "count", "per", "max", "reason"}

// The names that limits look for in a vocabulary.
const (
	usualMoment = "pitching"
	phaseFact   = "phase"
)

// suits reports whether a consequence can follow at a moment.
func (c Consequence) suits(m Moment) bool {
	switch c {
	case Forbid:
		return m.Move
	case Warn:
		return m.Move || m.Watch
	default:
		return m.Watch
	}
}

func (b *builder) addLimit(n *Node, clause *Clause) {
	f := b.form(n, "a limit", limitKeys)
	if !f.has("then") {
		b.lacks(f, "a limit needs then, one of: %s", listed(ConsequenceNames))
	}
	limit := Limit{Per: PerGame, Reason: b.sentence(f.values["reason"], clause), Clause: clause, written: n}
	limit.Then = Consequence(b.choiceOr(f.values["then"], "a consequence", ConsequenceNames, int(Warn)))
	limit.At = b.limitMoments(f, limit.Then)
	limit.If = formula.AllOf(
		b.during(f.values["during"]),
		b.formulaOr(f.values["who"], formula.Flag, 1),
		b.formulaOr(f.values["if"], formula.Flag, 1),
	)
	b.onlyWith(f, "per", "max", "count")
	switch {
	case f.has("count") && !f.has("max"):
		b.lacks(f, "a limit with count needs max, the count at which it holds")
	case f.has("count"):
		reached := formula.Compare(formula.Ge, b.counted(f), b.formulaOr(f.values["max"], formula.Number, 0))
		limit.If = formula.AllOf(limit.If, reached)
	case f.has("max") && !f.faulty:
		b.limitUses(f, &limit)
	}
	b.Limits = append(b.Limits, limit)
}

func (b *builder) limitMoments(f form, then Consequence) []int {
	if f.has("at") {
		return b.at(f.values["at"], ConsequenceNames[then], then.suits)
	}
	i := slices.Index(b.Vocabulary.moments(anyMoment), usualMoment)
	if i < 0 || !then.suits(b.Vocabulary.Moments[i]) {
		b.lacks(f, "a limit with then: %s needs at, one of: %s", ConsequenceNames[then], listed(b.Vocabulary.moments(then.suits)))
		return nil
	}
	return []int{i}
}

// during is the condition that the game is in one of the phases.
func (b *builder) during(n *Node) *formula.Expr {
	if n == nil {
		return formula.AllOf()
	}
	if len(n.Items()) == 0 {
		b.fail(n, "during needs one or more of: %s", listed(Phase.Words))
	}
	args := []*formula.Expr{{Op: formula.Fact, Type: Phase, Name: phaseFact}}
	for _, item := range n.Items() {
		args = append(args, formula.Literal(Phase, b.choice(item, "a phase", Phase.Words)))
	}
	return formula.Compare(formula.In, args...)
}

// limitUses reads a max that counts the moves themselves.
func (b *builder) limitUses(f form, limit *Limit) {
	limit.MaxUses = b.formulaOr(f.values["max"], formula.Number, 0)
	limit.Per = b.scope(f.values["per"], PerSeason)
	if limit.Per != PerInning && limit.Per != PerGame {
		b.fail(f.values["per"], "moves are counted per inning or per game; for anything else, give count a fact or a counter")
	}
	for _, i := range limit.At {
		if moment := b.Vocabulary.Moments[i]; !moment.Move {
			b.fail(f.keys["max"], "max alone counts a team's moves, and %s is not a move; add count, to say what is counted", moment.Name)
		}
	}
}

// counted reads a limit's count, over the stretch of play that its per names.
func (b *builder) counted(f form) *formula.Expr {
	n, per := f.values["count"], b.scope(f.values["per"], PerSeason)
	scope, name := ScopeNames[per], n.text
	counter := slices.IndexFunc(b.Counters, func(c Counter) bool { return c.Name == name })
	switch bare := plainName.MatchString(name); {
	case counter >= 0 && f.has("per") && b.Counters[counter].Per != per:
		b.fail(f.values["per"], "the counter %s is kept per %s, not per %s; change one of them", name, ScopeNames[b.Counters[counter].Per], scope)
	case counter >= 0, per == PerGame, !bare && per < PerGame, bare && slices.Contains(strings.Split(name, "_"), scope):
	case bare && b.means(scope+"_"+name):
		scoped := *n
		scoped.text = scope + "_" + name
		n = &scoped
	case !b.full():
		b.fail(n, "%s cannot be counted per %s; what can: %s", n.describe(), scope, listed(b.countable(per)))
	}
	return b.formulaOr(n, formula.Number, 0)
}

// countable lists what a limit can count over a stretch of play other than a game.
func (b *builder) countable(per Scope) []string {
	var names []string
	for _, fact := range slices.AppendSeq(slices.Collect(maps.Keys(b.names.Player)), maps.Keys(b.names.Game)) {
		if name, found := strings.CutPrefix(fact, ScopeNames[per]+"_"); found {
			names = append(names, name)
		}
	}
	for _, counter := range b.Counters {
		if counter.Per == per {
			names = append(names, counter.Name)
		}
	}
	slices.Sort(names)
	return names
}
