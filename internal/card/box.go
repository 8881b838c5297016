package card

import (
	"strings"

	"github.com/rivo/uniseg"
)

// box draws a frame of fixed width around lines of text.
type box struct {
	width int
	lines []string
}

// inner is the room for a line of text.
func (b *box) inner() int { return b.width - 4 }

// rule starts the box or a new part of it, with a title on the left and a note on the right.
func (b *box) rule(title, note string) {
	left, right := "├", "┤"
	if b.lines == nil {
		left, right = "┌", "┐"
	}
	if note != "" {
		note = " " + note + " "
	}
	room := b.inner() - uniseg.StringWidth(note)
	if title != "" {
		title = " " + clip(title, room-2) + " "
	}
	b.lines = append(b.lines, left+"─"+title+strings.Repeat("─", max(room-uniseg.StringWidth(title), 0))+note+"─"+right)
}

// row adds a line that may reach the frame.
func (b *box) row(text string) { b.lines = append(b.lines, "│"+pad(text, b.width-2)+"│") }

// flow adds phrases on as few lines as will hold them.
func (b *box) flow(gap string, phrases []string) {
	for _, line := range wrap(phrases, gap, b.inner()) {
		b.row(" " + line)
	}
}

func (b *box) String() string {
	return strings.Join(b.lines, "\n") + "\n└" + strings.Repeat("─", b.width-2) + "┘\n"
}

func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(width-uniseg.StringWidth(text), 0))
}

func clip(text string, width int) string {
	if uniseg.StringWidth(text) <= width {
		return text
	}
	var kept string
	for letters := uniseg.NewGraphemes(text); letters.Next() && uniseg.StringWidth(kept)+letters.Width() < width; {
		kept += letters.Str()
	}
	return kept + "…"
}

// wrap packs phrases into lines. It breaks a phrase only if no line can hold it, at a space if it has one.
// Phrases are notation, so a byte is a column.
func wrap(phrases []string, gap string, width int) []string {
	var lines []string
	for _, phrase := range phrases {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(gap)+len(phrase) <= width {
			lines[last] += gap + phrase
			continue
		}
		for len(phrase) > width {
			end := strings.LastIndexAny(phrase[:width+1], " (")
			if end <= 0 {
				end = width
			}
			lines, phrase = append(lines, strings.TrimSpace(phrase[:end])), strings.TrimSpace(phrase[end:])
		}
		lines = append(lines, phrase)
	}
	return lines
}

// SideBySide sets two drawings next to each other, tops level. Two Views take 78 columns.
func SideBySide(left, right string) string {
	split := func(drawing string) []string { return strings.Split(strings.TrimSuffix(drawing, "\n"), "\n") }
	lefts, rights := split(left), split(right)
	height, width := max(len(lefts), len(rights)), uniseg.StringWidth(lefts[0])
	lefts, rights = append(lefts, make([]string, height-len(lefts))...), append(rights, make([]string, height-len(rights))...)
	var both strings.Builder
	for i := range height {
		both.WriteString(strings.TrimRight(pad(lefts[i], width+2)+rights[i], " ") + "\n")
	}
	return both.String()
}
