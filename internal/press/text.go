package press

import "strings"

const (
	leading   = 1.17 // a line's height, at a size of 1
	capHeight = 0.7
	smallest  = 3.0 // the size below which text is cut short, and not shrunk
)

// run is text in one style, or a shape that stands for its text.
type run struct {
	text   string
	weight weight
	grey   grey
	shape  shape
}

func plain(text string) run { return run{text: printable(text)} }
func bold(text string) run  { return run{text: printable(text), weight: heavy} }
func faint(text string) run { return plain(text).in(slate) }

func (r run) in(g grey) run {
	r.grey = g
	return r
}

// width is at a size of 1.
func (r run) width() (width float64) {
	if r.shape != nil {
		return capHeight + 0.12
	}
	widths := fonts()[r.weight].widths
	for _, c := range r.text {
		width += widths[c]
	}
	return width
}

type line []run

func (l line) width() (width float64) {
	for _, r := range l {
		width += r.width()
	}
	return width
}

// with adds a run, joining it to the last if they look alike.
func (l line) with(r run) line {
	if n := len(l) - 1; n >= 0 && l[n].shape == nil && r.shape == nil && l[n].weight == r.weight && l[n].grey == r.grey {
		l[n].text += r.text
		return l
	}
	return append(l, r)
}

// words parts text after its spaces. A word may hold several styles.
func (l line) words() []line {
	words := []line{nil}
	for _, r := range l {
		for r.text = range strings.SplitAfterSeq(r.text, " ") {
			if r.text != "" {
				words[len(words)-1] = append(words[len(words)-1], r)
			}
			if strings.HasSuffix(r.text, " ") {
				words = append(words, nil)
			}
		}
	}
	return words
}

func (l line) letters() (letters []line) {
	for _, r := range l {
		for _, c := range r.text {
			r.text = string(c)
			letters = append(letters, line{r})
		}
	}
	return letters
}

// wrap breaks text into lines of a width, at a size. It breaks a word only if that is wider than a line.
func wrap(text line, width, size float64) []line {
	width /= size
	if text.width() <= width {
		return []line{text}
	}
	space := run{text: " "}.width()
	lines, used := []line{nil}, 0.0
	for _, word := range text.words() {
		pieces := []line{word}
		if word.width() > width+space {
			pieces = word.letters()
		}
		for _, piece := range pieces {
			inked := piece.width()
			if len(piece) > 0 && strings.HasSuffix(piece[len(piece)-1].text, " ") {
				inked -= space
			}
			if used > 0 && inked > space/2 && used+inked > width {
				lines, used = append(lines, nil), 0
			}
			for _, r := range piece {
				lines[len(lines)-1] = lines[len(lines)-1].with(r)
			}
			used += piece.width()
		}
	}
	return lines
}

// alignment is the share of a line's spare room that goes before it.
type alignment float64

const (
	left   alignment = 0
	centre alignment = 0.5
	right  alignment = 1
)

// fit sets text in the middle of a box's height, at the largest size up to the one given that the box will hold.
func (d *document) fit(b box, align alignment, size float64, text ...run) {
	room := func() int { return max(int(b.h/(size*leading)+0.01), 1) }
	lines := wrap(text, b.w, size)
	for len(lines) > room() && size > smallest {
		size *= 0.96
		lines = wrap(text, b.w, size)
	}
	if len(lines) > room() {
		last := wrap(lines[room()-1], b.w-size, size)[0]
		lines = append(lines[:room()-1], append(last, plain("…")))
	}
	b.cutTop((b.h - float64(len(lines))*size*leading) / 2)
	for _, l := range lines {
		d.set(b.cutTop(size*leading), align, size, l)
	}
}

func (d *document) set(b box, align alignment, size float64, text line) {
	x, baseline := b.x+float64(align)*(b.w-text.width()*size), b.y+(b.h+capHeight*size)/2
	for _, r := range text {
		if r.text == "" {
			continue
		}
		d.pdf.SetFont(family, fonts()[r.weight].style, size)
		d.pdf.SetFillColor(int(r.grey), int(r.grey), int(r.grey))
		d.pdf.SetTextColor(int(r.grey), int(r.grey), int(r.grey))
		if r.shape == nil {
			d.pdf.Text(x, baseline, r.text)
		} else {
			d.sign(box{x, baseline - capHeight*size, capHeight * size, capHeight * size}, r)
		}
		x += r.width() * size
	}
}

// sign draws a shape over its text, which is unseen but can be searched for and copied.
func (d *document) sign(b box, r run) {
	const seen, unseen = 0, 3
	d.pdf.Polygon(r.shape.in(b), "F")
	d.pdf.SetTextRenderingMode(unseen)
	d.pdf.Text(b.x, b.bottom(), r.text)
	d.pdf.SetTextRenderingMode(seen)
}

// joined lists those parts that aren't empty.
func joined(between string, parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, between)
}
