package game

import (
	"fmt"
	"strings"
)

// String is the odds with their arithmetic: "Safe on 1-9 (45%): 14 steal, -4 held, +1 hold, -2 arm".
func (o Odds) String() string {
	var terms []string
	for i := range o.Terms {
		terms = append(terms, o.Term(i))
	}
	parts := []string{o.Headline(), strings.Join(terms, ", ")}
	if parts[0] == "" || parts[1] == "" {
		return parts[0] + parts[1]
	}
	return strings.Join(parts, ": ")
}

// Headline is the odds without their arithmetic. It is empty for a sum that is neither a throw nor a grade.
func (o Odds) Headline() string {
	var text string
	switch {
	case o.Grade != 0:
		return "Grade " + GradeType.Format(o.Grade)
	case o.Safe+o.Out == 0:
		return ""
	case o.Safe == 0:
		text = "Never safe"
	default:
		text = fmt.Sprintf("Safe on %s (%d%%)", upTo(o.Safe), 5*o.Safe)
	}
	if o.Safe+o.Out < 20 {
		text += fmt.Sprintf(", out only from %d", 21-o.Out)
	}
	switch {
	case o.PickedOff > 0:
		return fmt.Sprintf("A lead on %d of 36 rolls, out on %d. %s", o.Lead, o.PickedOff, text)
	case o.Lead > 0:
		return fmt.Sprintf("A lead on %d of 36 rolls. %s", o.Lead, text)
	}
	return text
}

// Term is one step of the arithmetic, in words.
func (o Odds) Term(i int) string {
	switch t := o.Terms[i]; {
	case o.Grade != 0 && i == 0:
		return fmt.Sprintf("%s on his %s", GradeType.Format(t.Value), plain(t.Name))
	case o.Grade != 0 && t.Value > 0:
		return fmt.Sprintf("%d worse for %s", t.Value, plain(t.Name))
	case o.Grade != 0:
		return fmt.Sprintf("%d better for %s", -t.Value, plain(t.Name))
	case i == 0:
		return fmt.Sprintf("%d %s", t.Value, plain(t.Name))
	default:
		return fmt.Sprintf("%+d %s", t.Value, plain(t.Name))
	}
}

// upTo writes a d20 range.
func upTo(n int) string {
	if n == 1 {
		return "1"
	}
	return fmt.Sprintf("1-%d", n)
}
