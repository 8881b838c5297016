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
			f.clause(clause, charts[clause])
		}
		f.column.cutTop(10)
	}
	if len(charts[nil]) > 0 {
		f.clause(&rules.Clause{Title: "Standard charts"}, charts[nil])
	}
	return f.finish(w)
}

type part struct {
	title, note string
	clauses     []*rules.Clause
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
			office.clauses = append(office.clauses, s.Clause)
		case isOwn:
			own.clauses = append(own.clauses, s.Clause)
		default:
			inherited.clauses = append(inherited.clauses, s.Clause)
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
	f.footer(b.cutBottom(16), f.book.Name+": quick reference")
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

func (f *flow) clause(c *rules.Clause, charts []chart) {
	f.column.cutTop(6)
	f.need(4 * bodySize * leading)
	heading := line{bold(c.Title)}
	if c.ID != c.Title {
		heading = append(heading, faint("  "+c.ID))
	}
	f.paragraph(10, heading...)
	for passage := range strings.Lines(c.Text) {
		f.paragraph(bodySize, plain(strings.TrimSpace(passage)))
	}
	if c.Reading != "" {
		f.paragraph(bodySize-1, faint("Reading: "+c.Reading))
	}
	for _, chart := range charts {
		f.chart(chart)
	}
}

const cellPadding = 2

// widths give each column what it wants, or an even share of what the narrower ones leave.
func (c chart) widths(total, size float64) []float64 {
	widths := make([]float64, len(c.rows[0]))
	for _, row := range c.rows {
		for i, cell := range row {
			widths[i] = max(widths[i], bold(cell).width()*size+2*cellPadding+0.1)
		}
	}
	for i, width := range slices.Sorted(slices.Values(widths)) {
		if share := total / float64(len(widths)-i); width > share {
			for j := range widths {
				widths[j] = min(widths[j], share)
			}
			return widths
		}
		total -= width
	}
	for i := range widths {
		if c.grid {
			widths[i] += total / float64(len(widths))
		} else if i == len(widths)-1 {
			widths[i] += total
		}
	}
	return widths
}

// chart keeps a table in one column if it can, and otherwise repeats its heads.
func (f *flow) chart(c chart) {
	const tallestRow, manyColumns = 300, 8
	size := float64(chartSize)
	if len(c.rows[0]) > manyColumns {
		size = 6.5
	}
	widths, heights, total := c.widths(f.column.w, size), make([]float64, len(c.rows)), 0.0
	for i, row := range c.rows {
		for j, cell := range row {
			lines := len(wrap(line{c.style(i, j, cell)}, widths[j]-2*cellPadding, size))
			heights[i] = min(max(heights[i], float64(lines)*size*leading+2.5), tallestRow)
		}
		total += heights[i]
	}
	caption := float64(len(wrap(line{bold(c.caption)}, f.column.w, chartSize))) * chartSize * leading
	f.column.cutTop(4)
	if whole := caption + total + 1; whole < f.page.h*0.7 {
		f.need(whole)
	} else {
		f.need(caption + 1 + heights[0] + heights[1])
	}
	f.paragraph(chartSize, bold(c.caption))
	f.column.cutTop(1)
	for i := range c.rows {
		if f.need(heights[i]-0.01) && i > 0 {
			f.row(c, 0, widths, heights[0], size)
		}
		f.row(c, i, widths, heights[i], size)
	}
	f.underline(f.column.cutTop(0), hairline, black)
	f.column.cutTop(2)
}

func (c chart) style(row, column int, cell string) run {
	switch {
	case row == 0:
		return bold(cell).in(white)
	case column == 0 && !c.grid && len(c.rows[0]) > 1:
		return bold(cell)
	}
	return plain(cell)
}

func (f *flow) row(c chart, i int, widths []float64, height, size float64) {
	strip := f.column.cutTop(height)
	if i == 0 {
		f.fill(strip, slate)
	} else if i%2 == 0 {
		f.fill(strip, mist)
	}
	for j, cell := range c.rows[i] {
		align := left
		if c.grid && j > 0 {
			align = centre
		}
		f.fit(strip.cutLeft(widths[j]).inset(cellPadding, 0), align, size, c.style(i, j, cell))
	}
}
