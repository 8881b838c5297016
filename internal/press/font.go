package press

import (
	_ "embed"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

const family = "barlow"

// The fonts are under the SIL Open Font License, which is in fonts/LICENSE.txt.
var (
	//go:embed fonts/BarlowSemiCondensed-Medium.ttf
	mediumFile []byte
	//go:embed fonts/BarlowSemiCondensed-Bold.ttf
	boldFile []byte
)

type weight uint8

const (
	medium weight = iota
	heavy
)

type typeface struct {
	style string
	file  []byte
	// widths are at a size of 1, for each character that it has.
	widths map[rune]float64
}

var fonts = sync.OnceValue(func() [2]typeface {
	return [2]typeface{medium: {"", mediumFile, measure(mediumFile)}, heavy: {"B", boldFile, measure(boldFile)}}
})

func measure(file []byte) map[rune]float64 {
	const size, lastSymbol = 1000, 0x22ff
	f, err := sfnt.Parse(file)
	if err != nil {
		panic(err) // the file is compiled in
	}
	widths := map[rune]float64{}
	var buffer sfnt.Buffer
	for r := ' '; r <= lastSymbol; r++ {
		if glyph, _ := f.GlyphIndex(&buffer, r); glyph != 0 {
			advance, _ := f.GlyphAdvance(&buffer, glyph, fixed.I(size), font.HintingNone)
			widths[r] = float64(advance.Round()) / size
		}
	}
	return widths
}

// printable is text in the characters that the font has. It builds a rare letter from its parts, and puts ? for the rest.
func printable(text string) string {
	widths := fonts()[medium].widths
	lacks := func(r rune) bool { _, has := widths[r]; return !has }
	var out strings.Builder
	for _, r := range norm.NFC.String(text) {
		if !lacks(r) {
			out.WriteRune(r)
		} else if parts := norm.NFKD.String(string(r)); !strings.ContainsFunc(parts, lacks) {
			out.WriteString(parts)
		} else if unicode.IsSpace(r) {
			out.WriteByte(' ')
		} else {
			out.WriteByte('?')
		}
	}
	return out.String()
}
