package card

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/prose"
)

// Patterns for fielding keep their spaces, which alone part "e1 1b" from "e11 b".
var (
	fieldingPattern = pattern(`^(p|c|[123]b|ss|[lcr]f) ?- ?(\d|\?) ?(?:\( ?Z ?\))? ?e ?N` +
		`(?:[ ,]*t ?-? ?(?:1-)?N)?(?:[ ,]*\(? ?pb ?-? ?(?:1-)?N ?\)?)?[ ,;/]*`)
	positionsPattern = pattern(`^((?:(?:lfrf|ca|c|[123]b|ss|[lcr]f|of|if|dh)\b(?: ?[-/] ?)?)+?)(?: ?([+-] ?\d{1,2}\b|\+\?))?(?:[ ,;]+|$)`)
	positionWord     = regexp.MustCompile(`\w+`)
)

// spaced is text in lower case, with plain hyphens and single spaces.
func spaced(text string) string {
	return dashes.Replace(strings.ToLower(prose.OneLine(text)))
}

// ParseFielding reads 3d6 fielding, such as "rf-3(-1)e6 cf-4e6 c-3(+1)e4,T-7(pb-2)", into a card's positions and
// ratings. A pitcher's own is "p-3e12". A dash or "dh" means none.
func ParseFielding(text string, into *Card) error {
	c := *into
	c.Positions = nil
	rest, arm := spaced(text), ""
	if rest == "dh" || strings.Trim(rest, "-") == "" {
		rest = ""
	}
	var seen []baseball.Position
	for rest != "" {
		m := fieldingPattern.FindStringSubmatch(rest)
		if m == nil {
			return fmt.Errorf("%s is not a fielding rating: write it like ss-2e18, rf-3(-1)e6 or c-3(+1)e4,T-7(pb-2)", quote(rest))
		}
		p, _ := baseball.ParsePosition(m[1])
		switch {
		case slices.Contains(seen, p):
			return fmt.Errorf("%s is rated twice", p)
		case p == baseball.Catcher:
			c.Ratings[CatcherArm], c.Ratings[Throwing], c.Ratings[PassedBallRating] = number(m[3]), number(m[5]), number(m[6])
		case m[5]+m[6] != "":
			return fmt.Errorf("%s: only a catcher has T and pb ratings", quote(m[0]))
		case m[3] == "":
		case !p.Outfield():
			return fmt.Errorf("%s: only a catcher or an outfielder has an arm", quote(m[0]))
		case arm != "" && number(arm) != number(m[3]):
			return fmt.Errorf("%s: one arm serves all three fields, and it is already %s", quote(m[0]), arm)
		default:
			arm, c.Ratings[OutfieldArm] = m[3], number(m[3])
		}
		c.Ratings[RangeAt(p)], c.Ratings[ErrorAt(p)] = number(m[2]), number(m[4])
		if p != baseball.Pitcher {
			c.Positions = append(c.Positions, p)
		}
		seen, rest = append(seen, p), rest[len(m[0]):]
	}
	*into = c
	return nil
}

// FormatFielding prints a card's 3d6 fielding, a pitcher's own first.
func FormatFielding(c *Card) string {
	r, positions := &c.Ratings, c.Positions
	if c.Pitches() {
		positions = append([]baseball.Position{baseball.Pitcher}, positions...)
	}
	var parts []string
	for i, p := range positions {
		var arm, catching string
		if p == baseball.Catcher {
			arm = "(" + signed(r[CatcherArm]) + ")"
			catching = fmt.Sprintf(",T-%s(pb-%s)", plain(r[Throwing]), plain(r[PassedBallRating]))
		} else if i == slices.IndexFunc(positions, baseball.Position.Outfield) {
			arm = "(" + signed(r[OutfieldArm]) + ")"
		}
		parts = append(parts, fmt.Sprintf("%s-%s%se%s%s", p, plain(r[RangeAt(p)]), arm, plain(r[ErrorAt(p)]), catching))
	}
	return cmp.Or(strings.Join(parts, " "), "dh")
}

// positionGroups are the d20 words that aren't one position's usual name.
var positionGroups = map[string][]baseball.Position{
	"ca":   {baseball.Catcher},
	"lfrf": {baseball.LeftFielder, baseball.RightFielder},
	"of":   {baseball.LeftFielder, baseball.CenterFielder, baseball.RightFielder},
	"if":   {baseball.FirstBaseman, baseball.SecondBaseman, baseball.ThirdBaseman, baseball.Shortstop},
	"dh":   nil,
}

// positionRating is where a d20 position's number is kept. A catcher's is his arm, and his fielding stays 0.
func positionRating(p baseball.Position) Rating {
	if p == baseball.Catcher {
		return CatcherArm
	}
	return FieldingAt(p)
}

// ParsePositions reads d20 positions, such as "CF+2, LF-RF+1" or "IF+1", into a card's positions and ratings.
// A dash or "DH" means none. A position named twice, as in "CF+2, OF+1", keeps its better number.
func ParsePositions(text string, into *Card) error {
	c := *into
	c.Positions = nil
	for rest := strings.TrimLeft(spaced(text), "-"); rest != ""; {
		m := positionsPattern.FindStringSubmatch(rest)
		if m == nil {
			return fmt.Errorf("%s is not a position: write it like C+5, 2B-SS+3, LF-RF+1, OF+0, IF+1 or DH", quote(rest))
		}
		for _, word := range positionWord.FindAllString(m[1], -1) {
			c.rateAt(word, number(compact(m[2])))
		}
		rest = rest[len(m[0]):]
	}
	*into = c
	return nil
}

func (c *Card) rateAt(word string, fielding int16) {
	group, grouped := positionGroups[word]
	if !grouped {
		p, _ := baseball.ParsePosition(word)
		group = []baseball.Position{p}
	}
	for _, p := range group {
		rating := &c.Ratings[positionRating(p)]
		if c.Plays(p) {
			*rating = max(*rating, fielding)
		} else {
			c.Positions, *rating = append(c.Positions, p), fielding
		}
	}
}

// FormatPositions prints a card's d20 positions, joining neighbours that share a number.
func FormatPositions(c *Card) string {
	var text string
	for i, p := range c.Positions {
		fielding := c.Ratings[positionRating(p)]
		text += strings.ToUpper(p.String())
		if next := c.Positions[i+1:]; len(next) > 0 && c.Ratings[positionRating(next[0])] == fielding {
			text += "-"
		} else if fielding == Unknown {
			text += "+?, "
		} else {
			text += signed(fielding) + ", "
		}
	}
	return cmp.Or(strings.TrimSuffix(text, ", "), "DH")
}
