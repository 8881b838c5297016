package press

import (
	"io"
	"slices"
	"strings"

	"groundrules/internal/rules"
)

const (
	bodySize  = 8.8
	chartSize = 8
	gap       = 16 // between the two columns
)

// Reference writes a rulebook for use at the table: its own rules and then those that it inherits, each with its charts.
func Reference(w io.Writer, book *rules.Book, paper Paper) error {
	f := &flow{document: newDocument(book.Name, paper, false), book: book}
	f.newPage()
	charts := chartsOf(book)
	for _, part := range partsOf(book) {
		f.need(90)
		bar := f.column.cutTop(16)
		f.fill(bar, black)
		f.fit(bar.inset(5, 0), left, 10.5, bold(part.title).in(white))
		if part.note != "" {
			f.column.cutTop(3)
			f.paragraph(bodySize, faint(part.note))
		}
		for _, clause := range part.clauses {
			f.clause(clause, charts[clause.Clause])
		}
		f.column.cutTop(10)
	}
	if len(charts[nil]) > 0 {
		f.clause(rules.Section{Clause: &rules.Clause{Title: "Standard charts"}}, charts[nil])
	}
	return f.finish(w)
}

type part struct {
	title, note string
	clauses     []rules.Section
}

// partsOf puts what a league changed first, and what is done away from the table last.
func partsOf(book *rules.Book) []part {
	own, office := part{title: "House rules"}, part{title: "Running the league"}
	inherited := part{title: "The game underneath", note: "Where one of these differs from a later rulebook's rule, the later one holds."}
	if book.Extends == "" {
		own.title = "The rules"
	}
	for _, s := range book.Sections(true) {
		isOwn := s.Borrowed || s.From == book.Ref
		switch {
		case !isOwn && len(s.Account) == 0 && len(s.Examples)+len(s.OfficeExamples) > 0: // all that it did has been overridden
		case s.InOffice && len(s.Examples) == 0:
			office.clauses = append(office.clauses, s)
		case isOwn:
			own.clauses = append(own.clauses, s)
		default:
			inherited.clauses = append(inherited.clauses, s)
		}
	}
	return slices.DeleteFunc([]part{own, inherited, office}, func(p part) bool { return len(p.clauses) == 0 })
}

// flow fills pages of two columns.
type flow struct {
	*document
	book *rules.Book
	// column is what is left of this one, and next is the other, if it is still empty.
	column, next box
}

func (f *flow) newPage() {
	f.pdf.AddPage()
	b := f.page.inset(margin, 28)
	f.footer(b.cutBottom(12), f.book.Name+": quick reference")
	b.cutBottom(8)
	if f.pdf.PageNo() == 1 {
		f.fit(b.cutTop(32), left, 25, bold(f.book.Name))
		about := b.cutTop(30)
		f.fit(about.inset(0, 2), left, 9.5, plain(joined(" ", f.book.Basis(), f.book.About)))
		f.underline(about, stroke, black)
		b.cutTop(10)
	}
	width := (b.w - gap) / 2
	f.column, f.next = b.cutLeft(width), b.cutRight(width)
}

// need moves on to the next column, unless this one has the height left.
func (f *flow) need(height float64) (moved bool) {
	switch {
	case height <= f.column.h:
		return false
	case f.next.h > 0:
		f.column, f.next = f.next, box{}
	default:
		f.newPage()
	}
	return true
}

func (f *flow) paragraph(size float64, text ...run) {
	for _, l := range wrap(text, f.column.w, size) {
		f.need(size * leading)
		f.set(f.column.cutTop(size*leading), left, size, l)
	}
}

func (f *flow) clause(c rules.Section, charts []chart) {
	f.column.cutTop(6)
	lines := len(wrap(line{plain(c.Text + c.Reading)}, f.column.w, bodySize))
	f.need(float64(min(lines, 10)+2) * bodySize * leading) // a short rule stays in one piece
	heading := line{bold(c.Title)}
	if c.ID != c.Title {
		heading = append(heading, faint("  "+c.ID))
	}
	f.paragraph(10, heading...)
	for passage := range strings.Lines(c.Text) {
		f.paragraph(bodySize, plain(strings.TrimSpace(passage)))
	}
	if c.Text == "" && len(charts) == 0 { // a rule with no words can be given only as its file has it
		for _, entry := range c.Account {
			f.paragraph(bodySize, plain(entry))
		}
	}
	if c.Reading != "" {
		f.paragraph(bodySize-1, faint("Reading: "+c.Reading))
	}
	for _, chart := range charts {
		f.chart(chart)
	}
}
