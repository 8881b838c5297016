package card

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"groundrules/internal/prose"
)

// markSigns give each mark's typed character first, then the others that people use for it.
var markSigns = []struct {
	mark           Marks
	signs, meaning string
}{
	{Diamond, "#◆♦", "park home run"},
	{Triangle, ">▼▲", "park single"},
	{Clutch, "$Ω", "clutch"},
	{Dot, "~@•●", "single off a tired pitcher"},
}

const plusInjury = "plus injury"

var (
	injuryWords = regexp.MustCompile(`(?i)(\bplus\s*|\s\+\s*)inj(ury)?\b`)
	orWord      = regexp.MustCompile(`(?i)\sor\s`)
	// splitCell matches a result, its faces, another result and perhaps its faces.
	splitCell = regexp.MustCompile(`^(.+?)\s+(\d+(?:\s*-\s*\d+)?)\s+(.+?)(?:\s+(\d+(?:\s*-\s*\d+)?))?$`)
	halfSplit = regexp.MustCompile(`\s\d+-\d+$`)
)

// ParseCell reads one row of a 3d6 column, such as "#HOMERUN 1-10 DOUBLE 11-20" or ">SINGLE* or lineout(ss)".
func ParseCell(text string) (cell Cell, err error) {
	text, cell.Marks = cutMarks(text)
	if at := orWord.FindStringIndex(text); at != nil {
		if cell.Alternate, err = ParseResult(text[at[1]:]); err != nil {
			return Cell{}, err
		}
		text = text[:at[0]]
	}
	switch m := splitCell.FindStringSubmatch(text); {
	case m != nil:
		var low, high error
		cell.Result, low = ParseResult(m[1])
		cell.Otherwise, high = ParseResult(m[3])
		cell.Split, err = parseSplit(m[2], m[4])
		err = cmp.Or(low, high, err)
	case halfSplit.MatchString(text):
		err = fmt.Errorf("%s is half a split: write both results, as in HOMERUN 1-10 DOUBLE 11-20", quote(text))
	default:
		cell.Result, err = ParseResult(text)
	}
	if err != nil {
		return Cell{}, err
	}
	return cell, nil
}

// cutMarks takes the marks out of a cell, and leaves its words one space apart.
func cutMarks(text string) (string, Marks) {
	var marks Marks
	if injuryWords.MatchString(text) {
		marks, text = Injury, injuryWords.ReplaceAllString(text, " ")
	}
	text = strings.Map(func(r rune) rune {
		for _, m := range markSigns {
			if strings.ContainsRune(m.signs, r) {
				marks |= m.mark
				return ' '
			}
		}
		if r == '/' || r == ',' {
			return ' '
		}
		return r
	}, dashes.Replace(text))
	return prose.OneLine(text), marks
}

// parseSplit finds the last face of a split's first result. The second result's faces may be left out.
func parseSplit(first, second string) (uint8, error) {
	low, err := ParseSwings(first)
	if err != nil {
		return 0, err
	}
	if low.From != 1 || low.To >= d20Faces {
		return 0, errors.New("a split's first result runs from 1 to at most 19, as in HOMERUN 1-10 DOUBLE 11-20")
	}
	rest := Swings{low.To + 1, d20Faces}
	if high, _ := ParseSwings(second); second != "" && high != rest {
		return 0, fmt.Errorf("a split that begins %s must end %s, not %s", low, rest, quote(second))
	}
	return uint8(low.To), nil
}

// signs are the marks' typed characters. An injury has words instead.
func (m Marks) signs() string {
	var text string
	for _, each := range markSigns {
		if m&each.mark != 0 {
			text += each.signs[:1]
		}
	}
	return text
}

// phrases are what a cell says, in the pieces that a narrow column may put on lines of their own.
func (c Cell) phrases() []string {
	phrases := []string{c.Marks.signs() + c.Result.String()}
	if c.Split > 0 {
		phrases[0] += " " + Swings{1, int(c.Split)}.String()
		phrases = append(phrases, c.Otherwise.String()+" "+Swings{int(c.Split) + 1, d20Faces}.String())
	}
	if c.Alternate != (Result{}) {
		phrases = append(phrases, "or "+c.Alternate.String())
	}
	if c.Marks&Injury != 0 {
		phrases = append(phrases, plusInjury)
	}
	return phrases
}

// String prints the cell as ParseCell reads it.
func (c Cell) String() string { return strings.Join(c.phrases(), " ") }
