package rules

import "slices"

var officeKeys = []string{"set", "define", "counters", "examples"}

// officeScopeNames are how long the office can keep a counter, from PerSeries on.
var officeScopeNames = []string{"series", "season", "ever"}

// readOffice reads a clause's office section as a draft of its own. Its articles are checked once there is a vocabulary.
func (d *draft) readOffice(m *mistakes, n *Node) {
	office := &draft{file: d.file, id: d.id, fields: d.fields}
	for _, entry := range m.entries(n, "office") {
		switch entry.Key {
		case "set":
			office.set = m.entries(entry.Value, "set")
		case "define":
			office.define = m.entries(entry.Value, "define")
		case "counters":
			office.counters = m.entries(entry.Value, "counters")
		case "examples":
			d.clause.OfficeExamples = entry.Value.Items()
		default:
			office.articles = append(office.articles, entry)
		}
	}
	d.office, d.clause.InOffice = office, !n.isEmpty()
}

// buildOffice makes a second book of the same clauses' office sections.
func (b *builder) buildOffice(v *Vocabulary, authors []*author) error {
	b.Office = &Book{Ref: b.Ref, Name: b.Name, System: b.System, Clauses: b.Clauses, Vocabulary: v, without: b.without}
	office := &builder{Book: b.Office, top: b.top, game: b.Book}
	sections := make([]*author, len(authors))
	for i, a := range authors {
		sections[i] = &author{laid{a.office, a.layer, a.replaced}, a.Clause, a.muted}
	}
	office.declare(sections)
	if len(office.found) == 0 {
		office.settle(sections)
		office.enact(sections)
	}
	return office.err()
}

// inheritCounters lets the office read the counters that outlast a game.
func (b *builder) inheritCounters() {
	for _, c := range b.game.Counters {
		if c.Per >= PerSeries && b.names.Player[c.Name] == nil && b.names.Game[c.Name] == nil {
			b.nameCounter(c)
		}
	}
}

func (b *builder) officeScope(n *Node) Scope {
	return PerSeries + Scope(b.choiceOr(n, "a stretch that the office can count", officeScopeNames, int(PerSeason-PerSeries)))
}

// String is the word that rule files use.
func (s Scope) String() string { return slices.Concat(ScopeNames[:PerSeries], officeScopeNames)[s] }
