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
	b.Office = &Book{Ref: b.Ref, Name: b.Name, System: b.System, Clauses: b.Clauses, Vocabulary: v, across: b.Vocabulary, without: b.without}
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

// crossing tells a writer that a name belongs to the other half of a clause: the table's or the office's.
func (b *Book) crossing() string {
	if b.Vocabulary.Articles != nil {
		return " in the office; it is the table's, and goes in the clause outside office"
	}
	return " at the table; it is the league office's, and goes in the clause under office"
}

func (b *builder) nameForeigners() {
	if b.across == nil {
		return
	}
	b.names.Hint = b.crossing()
	for _, fact := range b.across.Facts {
		b.names.Foreign = append(b.names.Foreign, fact.Name)
	}
	if b.game != nil {
		b.names.Foreign = append(b.names.Foreign, b.game.names.Defined()...)
	}
}

// Moment reads the name of one of the vocabulary's moments, and gives -1 if it is none.
func (r Reader) Moment(n *Node) int { return r.b.moment(n) }

func (b *builder) moment(n *Node) int {
	known := b.Vocabulary.moments(anyMoment)
	if name := n.Text(); b.across != nil && !slices.Contains(known, name) && slices.Contains(b.across.moments(anyMoment), name) {
		b.fail(n, "%q is not a moment%s", name, b.crossing())
		return -1
	}
	return b.choice(n, "a moment", known)
}
