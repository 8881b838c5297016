// Package press sets cards, quick references and scoresheets as PDF files. The same input gives the same bytes, and
// everything is in black and grey.
package press

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"
)

// Paper is a size of sheet. The zero value is Letter.
type Paper uint8

// The sizes.
const (
	Letter Paper = iota
	A4
)

var papers = [...]struct {
	name          string
	width, height float64
}{Letter: {"Letter", 612, 792}, A4: {"A4", 595.28, 841.89}}

func (p Paper) String() string { return papers[p].name }

// UnmarshalText reads a paper's name in any letter case.
func (p *Paper) UnmarshalText(name []byte) error {
	for i, paper := range papers {
		if strings.EqualFold(string(name), paper.name) {
			*p = Paper(i)
			return nil
		}
	}
	return fmt.Errorf("the paper is letter or a4, not %q", name)
}

// Lengths are in points, 72 to the inch, from the top left corner.
const (
	margin   = 36
	hairline = 0.3
	stroke   = 0.8
)

// grey runs from black to white.
type grey int

const (
	black  grey = 0
	slate  grey = 75
	silver grey = 165
	mist   grey = 228
	white  grey = 255
)

type box struct{ x, y, w, h float64 }

func (b box) right() float64  { return b.x + b.w }
func (b box) bottom() float64 { return b.y + b.h }

func (b box) inset(dx, dy float64) box { return box{b.x + dx, b.y + dy, b.w - 2*dx, b.h - 2*dy} }

// cutTop takes a strip off the box and returns it, as do cutBottom, cutLeft and cutRight.
func (b *box) cutTop(h float64) box {
	b.y, b.h = b.y+h, b.h-h
	return box{b.x, b.y - h, b.w, h}
}

func (b *box) cutBottom(h float64) box {
	b.h -= h
	return box{b.x, b.bottom(), b.w, h}
}

func (b *box) cutLeft(w float64) box {
	b.x, b.w = b.x+w, b.w-w
	return box{b.x - w, b.y, w, b.h}
}

func (b *box) cutRight(w float64) box {
	b.w -= w
	return box{b.right(), b.y, w, b.h}
}

// cell is one place in the box, when it is divided evenly.
func (b box) cell(column, columns, row, rows int) box {
	w, h := b.w/float64(columns), b.h/float64(rows)
	return box{b.x + float64(column)*w, b.y + float64(row)*h, w, h}
}

// document is a PDF file being drawn.
type document struct {
	pdf  *fpdf.Fpdf
	page box
}

func newDocument(title string, paper Paper, landscape bool) *document {
	size := fpdf.SizeType{Wd: papers[paper].width, Ht: papers[paper].height}
	if landscape {
		size.Wd, size.Ht = size.Ht, size.Wd
	}
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: size})
	pdf.SetTitle(printable(title), true)
	pdf.SetCreator("Groundrules", false)
	pdf.SetCatalogSort(true)
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	for _, f := range fonts() {
		pdf.AddUTF8FontFromBytes(family, f.style, bytes.Clone(f.file)) // fpdf writes into what it is given
	}
	return &document{pdf, box{w: size.Wd, h: size.Ht}}
}

func (d *document) finish(w io.Writer) error { return d.pdf.Output(w) }

func (d *document) fill(b box, g grey) {
	d.pdf.SetFillColor(int(g), int(g), int(g))
	d.pdf.Rect(b.x, b.y, b.w, b.h, "F")
}

func (d *document) pen(width float64, g grey) {
	d.pdf.SetLineWidth(width)
	d.pdf.SetDrawColor(int(g), int(g), int(g))
}

func (d *document) frame(b box, width float64, g grey) {
	d.pen(width, g)
	d.pdf.Rect(b.x, b.y, b.w, b.h, "D")
}

func (d *document) underline(b box, width float64, g grey) {
	d.pen(width, g)
	d.pdf.Line(b.x, b.bottom(), b.right(), b.bottom())
}

// shape is a polygon in a square of side 1.
type shape []fpdf.PointType

var (
	diamond  = shape{{X: .5}, {X: 1, Y: .5}, {X: .5, Y: 1}, {Y: .5}}
	triangle = shape{{Y: .05}, {X: 1, Y: .05}, {X: .5, Y: 1}}
	dot      = shape{{X: .36, Y: .15}, {X: .64, Y: .15}, {X: .85, Y: .36}, {X: .85, Y: .64}, {X: .64, Y: .85}, {X: .36, Y: .85}, {X: .15, Y: .64}, {X: .15, Y: .36}}
	cross    = shape{
		{X: .33}, {X: .67}, {X: .67, Y: .33}, {X: 1, Y: .33}, {X: 1, Y: .67}, {X: .67, Y: .67},
		{X: .67, Y: 1}, {X: .33, Y: 1}, {X: .33, Y: .67}, {Y: .67}, {Y: .33}, {X: .33, Y: .33},
	}
)

func (s shape) in(b box) []fpdf.PointType {
	points := make([]fpdf.PointType, len(s))
	for i, p := range s {
		points[i] = fpdf.PointType{X: b.x + p.X*b.w, Y: b.y + p.Y*b.h}
	}
	return points
}

// footer ends a page with a notice and the page's number, within the strip.
func (d *document) footer(strip box, notice string) {
	d.fit(strip.cutRight(70), right, 6.5, faint(fmt.Sprintf("Groundrules · %d", d.pdf.PageNo())))
	d.fit(strip, left, 6.5, faint(notice))
}
