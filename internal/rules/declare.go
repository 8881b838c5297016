package rules

import (
	"maps"
	"slices"

	"groundrules/internal/formula"
)

const maxNames = 1000 // named formulas, counters and fields together

// definition is a named formula.
type definition struct {
	name    string
	written *Node
	clause  *Clause
}

// The kinds of name that a clause can add.
const (
	aFormula = "a named formula"
	aCounter = "a counter"
	aField   = "a card field"
)

type declaration struct {
	claim
	kind string
}

var (
	counterKeys = []string{"of", "per", "starts_at"}
	ownerNames  = []string{"player", "team", "league"} // the last is for the office alone
	// reserved are the words that the formula parser takes for its own.
	reserved = []string{
		"true", "false", "nil", "and", "or", "not", "in", "if", "else", "let",
		"matches", "contains", "startsWith", "endsWith", "min", "max", "abs", "clamp",
	}
)

// declare works out the names that formulas may use: the vocabulary's, and the last meaning of each that clauses add.
func (b *builder) declare(authors []*author) {
	b.names = b.Vocabulary.names()
	if b.game != nil {
		b.inheritCounters()
	}
	b.nameForeigners()
	var declared []declaration
	for _, a := range authors {
		b.speakOf(a)
		declared = b.gather(declared, a, aCounter, a.counters)
		declared = b.gather(declared, a, aField, a.fields)
		declared = b.gather(declared, a, aFormula, a.define)
	}
	for _, d := range declared {
		b.speakOf(d.by)
		switch d.kind {
		case aCounter:
			b.addCounter(d.claim)
		case aField:
			b.addField(d.claim)
		default:
			b.addDefinition(d.claim)
		}
	}
	if len(b.found) > 0 {
		return
	}
	if b.nameArticleFacts(authors); len(b.found) > 0 {
		return
	}
	for _, d := range declared {
		if d.kind == aFormula {
			b.speakOf(d.by)
			b.checkDefinition(d.claim)
		}
	}
}

func (v *Vocabulary) names() formula.Names {
	names := formula.Names{
		Game: map[string]*formula.Type{}, Player: map[string]*formula.Type{},
		Subjects: namesOf(slices.Concat(v.Subjects, v.Teams)), Teams: namesOf(v.Teams),
		Groups: namesOf(v.Groups), Sums: v.Sums, Collections: v.Collections, Links: maps.Clone(v.Links),
	}
	for _, fact := range v.Facts {
		if fact.OfPlayer {
			names.Player[fact.Name] = fact.Type
		} else {
			names.Game[fact.Name] = fact.Type
		}
	}
	return names
}

// gather adds a clause's names of one kind to those declared so far.
func (b *builder) gather(declared []declaration, a *author, kind string, entries []Entry) []declaration {
	for _, entry := range entries {
		next := declaration{claim{entry, a}, kind}
		i := slices.IndexFunc(declared, func(old declaration) bool { return old.Key == entry.Key })
		switch {
		case b.full():
			return declared
		case len(declared) > maxNames:
			b.stop(entry.KeyNode.Errorf("a rulebook may add at most %d names", maxNames))
		case i < 0:
			b.checkFree(entry.KeyNode, kind)
			declared = append(declared, next)
		case declared[i].kind != kind:
			b.fail(entry.KeyNode, "%s is already %s of %s; choose another name", entry.Key, declared[i].kind, declared[i].by.ID)
		case a.muted, a.replaced && declared[i].by.layer == a.layer:
		default:
			b.clash(declared[i].claim, next.claim, "define")
			declared[i] = next
		}
	}
	return declared
}

// checkFree refuses a new name that already means something. A card field may share its name with a fact of the league,
// as year does, since player.year tells them apart.
func (b *builder) checkFree(n *Node, kind string) {
	switch name := b.name(n); {
	case b.names.Game[name] != nil && (kind != aField || b.game == nil) || b.names.Player[name] != nil:
		b.fail(n, "%s is already a fact; choose another name", name)
	case slices.Contains(slices.Concat(reserved, b.names.Subjects, b.names.Groups), name):
		b.fail(n, "%s already has a meaning in formulas; choose another name", name)
	}
}

func (b *builder) addCounter(c claim) {
	var f form
	if !c.Value.isEmpty() {
		f = b.form(c.Value, aCounter, counterKeys)
	}
	owners := ownerNames
	if b.game == nil {
		owners = owners[:2]
	}
	of := b.choiceOr(f.values["of"], "someone to count for", owners, 0)
	counter := Counter{Name: c.Key, OfTeam: of == 1, OfLeague: of == 2, Clause: c.by.Clause}
	if b.game != nil {
		counter.Per = b.officeScope(f.values["per"])
	} else {
		counter.Per = b.scope(f.values["per"], PerSeason)
	}
	if counter.StartsAt = f.values["starts_at"]; counter.StartsAt != nil && b.game == nil && counter.Per != PerGame {
		b.fail(counter.StartsAt, "starts_at is for a counter of the office, or one of the table that lasts a game")
	}
	if len(b.Counters) == MaxCounters && b.game == nil {
		b.fail(c.KeyNode, "a rulebook may keep at most %d counters", MaxCounters)
	}
	b.Counters = append(b.Counters, counter)
	b.nameCounter(counter)
}

// LastYear follows a counter's name when the office reads its value at the end of last year.
const LastYear = "_last_year"

func (b *builder) nameCounter(c Counter) {
	names := []string{c.Name}
	if b.game != nil && b.names.Player[c.Name+LastYear] == nil && b.names.Game[c.Name+LastYear] == nil {
		names = append(names, c.Name+LastYear)
	}
	for _, name := range names {
		if c.OfLeague {
			b.names.Game[name] = formula.Number
			continue
		}
		b.names.Player[name] = formula.Number
		if c.OfTeam {
			b.names.TeamCounters = append(b.names.TeamCounters, name)
		}
	}
}

// scope reads how long something lasts, which is a game unless it says.
func (m *mistakes) scope(n *Node, longest Scope) Scope {
	return Scope(m.choiceOr(n, "a stretch of play that fits here", ScopeNames[:longest+1], int(PerGame)))
}

func (b *builder) addField(c claim) {
	value, err := c.Value.Int()
	b.add(err)
	b.Fields = append(b.Fields, Field{Name: c.Key, Default: value, Clause: c.by.Clause})
	b.names.Player[c.Key] = formula.Number
}

func (b *builder) addDefinition(c claim) {
	if !c.Value.isScalar() {
		b.fail(c.Value, "a named formula must be a formula, not %s; choose among values with ? and :", c.Value.describe())
		return
	}
	if err := b.names.Define(c.Key, c.Value.text); err != nil {
		b.add(b.locate(err, c.Value, 0))
	}
	b.definitions = append(b.definitions, definition{c.Key, c.Value, c.by.Clause})
}

// checkDefinition checks a named formula through its name, so that one that nothing uses is checked too.
func (b *builder) checkDefinition(c claim) {
	if b.full() {
		return
	}
	if _, err := b.names.Check(c.Key, nil); err != nil {
		b.add(b.locate(err, c.Value, 0))
	}
}
