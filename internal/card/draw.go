package card

import (
	"fmt"
	"strconv"
	"strings"
)

const (
	fullWidth = 78
	// ViewWidth is how many columns a View takes.
	ViewWidth = 38
	pointer   = "▶"
)

// Draw draws a whole card for a terminal: its ratings, each face of its own and its real season.
func Draw(c *Card, system System) string {
	b := &box{width: fullWidth}
	hands := fmt.Sprintf("bats %s, throws %s", HandNames[c.Bats], HandNames[c.Throws])
	if c.Pitches() {
		hands = RoleNames[c.Role] + ", " + hands
	}
	b.rule(c.Name, hands)
	b.flow("   ", ratingPhrases(c, system))
	var marks Marks
	for _, v := range []View{{Card: c, System: system}, {Card: c, System: system, Pitching: true}} {
		if v.Pitching && c.Pitches() || !v.Pitching && c.Hits {
			marks |= v.drawWhole(b)
		}
	}
	if marks&^Injury != 0 {
		b.rule("", "")
		b.flow("   ", legend(marks))
	}
	drawRecord(b, c)
	return b.String()
}

// ratingPhrases are the ratings that a set file would print for the card.
func ratingPhrases(c *Card, system System) []string {
	usual := Card{Role: c.Role, Hits: c.Hits}
	usual.fillIn(system)
	lines, _ := ratingLayouts[system].write(c, &usual) // a rating that couldn't be read back is still worth seeing
	return strings.Split(strings.Join(lines, " | "), " | ")
}

func legend(marks Marks) []string {
	var phrases []string
	for _, m := range markSigns {
		if marks&m.mark != 0 {
			phrases = append(phrases, m.signs[:1]+" "+m.meaning)
		}
	}
	return phrases
}

func drawRecord(b *box, c *Card) {
	if t := c.Real.Batting; t.PA+t.AB > 0 && c.Hits {
		bases := t.H + t.Doubles + 2*t.Triples + 3*t.HR
		b.rule("real batting", average(t.H, t.AB)+"/"+average(t.H+t.BB+t.HBP, t.AB+t.BB+t.HBP+t.SF)+"/"+average(bases, t.AB))
		b.flow("  ", countPhrases(t.counts(), "g pa ab h 2b 3b hr rbi bb so sb cs"))
	}
	if t := c.Real.Pitching; t.Outs > 0 && c.Pitches() {
		b.rule("real pitching", fmt.Sprintf("%d-%d, %.2f ERA", t.W, t.L, 27*float64(t.ER)/float64(t.Outs)))
		innings := fmt.Sprintf("%d.%d IP", t.Outs/3, t.Outs%3)
		b.flow("  ", append([]string{innings}, countPhrases(t.counts(), "g gs cg h hr bb so sv")...))
	}
	if len(c.Fields) > 0 {
		b.rule("league fields", "")
		b.flow("  ", strings.Fields(formatFields(c)))
	}
}

func average(n, of int) string {
	return strings.TrimPrefix(fmt.Sprintf("%.3f", float64(n)/float64(max(of, 1))), "0")
}

func countPhrases(counts []count, names string) []string {
	var phrases []string
	for _, c := range counts {
		if hasWords(names, c.name) {
			phrases = append(phrases, strconv.Itoa(*c.n)+" "+strings.ToUpper(c.name))
		}
	}
	return phrases
}
