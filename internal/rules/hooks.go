package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/formula"
	"groundrules/internal/prose"
)

var (
	effectKeys = slices.Concat(EffectNames, []string{"bases", "add", "until", "to"})
	hookKeys   = slices.Concat([]string{"at"}, stepKeys, []string{"offer"})
	callNames  = []string{"out", "safe"}
)

// moments names those that pass a test.
func (v *Vocabulary) moments(test func(Moment) bool) []string {
	var names []string
	for _, moment := range v.Moments {
		if test(moment) {
			names = append(names, moment.Name)
		}
	}
	return names
}

func anyMoment(Moment) bool { return true }

func listed(names []string) string { return cmp.Or(strings.Join(names, ", "), "none") }

// at reads one moment or several, each of which must suit the purpose.
func (b *builder) at(n *Node, purpose string, suits func(Moment) bool) []int {
	if len(n.Items()) == 0 {
		b.fail(n, "at needs a moment; for %s, use one of: %s", purpose, listed(b.Vocabulary.moments(suits)))
	}
	var indexes []int
	for _, item := range n.Items() {
		switch i := b.moment(item); {
		case i < 0:
		case !suits(b.Vocabulary.Moments[i]):
			b.fail(item, "%s is not a moment for %s; those are: %s", item.text, purpose, listed(b.Vocabulary.moments(suits)))
		case slices.Contains(indexes, i):
			b.fail(item, "%s is listed twice; keep one", item.text)
		default:
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (b *builder) addHook(n *Node, clause *Clause) {
	f := b.form(n, "a hook", hookKeys)
	hook := Hook{When: formula.Literal(formula.Flag, 1), Clause: clause, written: n}
	purpose, suits := "hooks", func(m Moment) bool { return m.Hooks }
	if f.has("offer") {
		purpose, suits = "offers", func(m Moment) bool { return m.Offers }
		hook.Offer, hook.Text = b.name(f.values["offer"]), cmp.Or(prose.OneLine(b.text(f.values["text"])), clause.Title)
		if f.has("ask") {
			b.fail(f.keys["ask"], "offer and ask cannot share a map, as each has its own text; put ask under then")
		}
	}
	if !f.has("at") {
		b.lacks(f, "a hook needs at, naming its moment: %s", listed(b.Vocabulary.moments(suits)))
		return
	}
	// A when with an else of its own stays in the tree, since the hook then acts either way.
	hoisted := !f.has("else") || len(f.forks()) > 0
	if hoisted {
		hook.When = b.formulaOr(f.values["when"], formula.Flag, 1)
	}
	for _, hook.At = range b.at(f.values["at"], purpose, suits) {
		g := grower{builder: b, moment: &b.Vocabulary.Moments[hook.At], clause: clause}
		if hoisted {
			hook.Do = g.fork(f)
		} else {
			hook.Do = g.guarded(f)
		}
		b.Hooks = append(b.Hooks, hook)
	}
}

// needsMoment reports whether an effect acts on something that only some moments have.
func (k EffectKind) needsMoment() bool { return k <= Retire }

func (v *Vocabulary) momentsWith(kind EffectKind) []string {
	return v.moments(func(m Moment) bool { return slices.Contains(m.Effects, kind) })
}

// effects reads those in one map, in the order that they happen.
func (g grower) effects(f form) []Effect {
	g.onlyWith(f, "bases", "advance")
	g.onlyWith(f, "add", "adjust", "count")
	g.onlyWith(f, "until", "adjust")
	g.onlyWith(f, "to", "count")
	var effects []Effect
	for i, key := range EffectNames {
		kind, n := EffectKind(i), f.values[key]
		switch {
		case n == nil:
		case kind.needsMoment() && !slices.Contains(g.moment.Effects, kind):
			g.fail(f.keys[key], "%s has nothing to act on at %s; it works at: %s", key, g.moment.Name, listed(g.Vocabulary.momentsWith(kind)))
		case len(n.Items()) == 0:
			g.fail(f.keys[key], "%s needs a value", key)
		case kind <= Charge || kind == Say:
			effects = append(effects, g.effect(f, kind, n))
		default:
			for _, target := range n.Items() {
				effects = append(effects, g.effect(f, kind, target))
			}
		}
	}
	return effects
}

func (g grower) effect(f form, kind EffectKind, n *Node) Effect {
	e := Effect{Kind: kind}
	switch kind {
	case Replace:
		e.Amount = g.value(n, Result)
	case Call:
		e.Amount = formula.Literal(formula.Flag, g.choice(n, "a call", callNames))
	case Charge:
		e.Target = g.word(n, "a fielder", g.Vocabulary.Fielders)
	case Advance:
		e.Target = g.word(n, "a runner", g.Vocabulary.Runners)
		e.Amount, e.OnError = g.formulaOr(f.values["bases"], formula.Number, 1), f.has("error")
	case Retire:
		e.Target = g.word(n, "a runner", g.Vocabulary.Runners)
	case Adjust:
		return g.adjust(f, n)
	case Count:
		return g.tally(f, n)
	case Tires, Injure, Remove:
		e.Target = g.word(n, "a player", g.Vocabulary.Subjects)
	case Say:
		e.Text = g.sentence(n, g.clause)
	}
	return e
}

func (m *mistakes) word(n *Node, what string, words []Word) string {
	if i := m.choice(n, what, namesOf(words)); i >= 0 {
		return words[i].Name
	}
	return ""
}

func (v *Vocabulary) ratings() []string {
	var names []string
	for _, fact := range v.Facts {
		if fact.Rating {
			names = append(names, fact.Name)
		}
	}
	return names
}

func (g grower) adjust(f form, n *Node) Effect {
	e := Effect{Kind: Adjust, Amount: g.formulaOr(f.values["add"], formula.Number, 0), Until: g.scope(f.values["until"], PerGame)}
	e.Target, e.Name = g.owned(n, "a rating that can be adjusted", g.Vocabulary.ratings())
	if !f.has("add") {
		g.lacks(f, "adjust needs add, to say by how much")
	}
	return e
}

func (g grower) tally(f form, n *Node) Effect {
	var counters []string
	for _, counter := range g.Counters {
		counters = append(counters, counter.Name)
	}
	e := Effect{Kind: Count, Reset: f.has("to"), Amount: g.formulaOr(cmp.Or(f.values["to"], f.values["add"]), formula.Number, 1)}
	e.Target, e.Name = g.owned(n, "declared under counters", counters)
	switch {
	case f.has("add") && f.has("adjust") && !e.Reset:
		g.fail(f.keys["add"], "add could belong to adjust or to count; make them two maps in a list")
	case f.has("add") && !f.has("adjust") && e.Reset:
		g.fail(f.keys["to"], "count takes add or to, not both")
	}
	return e
}

// owned reads "name" or "subject.name".
func (g grower) owned(n *Node, what string, known []string) (subject, name string) {
	subject, name, dotted := strings.Cut(n.text, ".")
	if !dotted || slices.Contains(known, n.text) {
		subject, name = formula.Player, n.text
	}
	switch {
	case g.full():
	case !slices.Contains(g.names.Subjects, subject):
		g.fail(n, "there is no player %q%s", subject, formula.Advice(subject, g.names.Subjects))
	case !slices.Contains(known, name):
		g.add(n.errorWithin(len(n.text)-len(name), strconv.Quote(name)+" is not "+what+formula.Advice(name, known)))
	}
	return subject, name
}
