package rules

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/dice"
	"groundrules/internal/formula"
)

// domain is the values that a By or a Roll can come to.
type domain struct {
	t    *formula.Type
	dice dice.Dice // if they alone make the number
}

// bounds are the lowest and highest value, if the domain has them.
func (d domain) bounds() (Span, bool) {
	switch {
	case d.dice.Count > 0:
		return Span{d.dice.Min(), d.dice.Max()}, true
	case d.t == formula.Flag:
		return Span{0, 1}, true
	}
	return Span{d.t.Low, d.t.Low + len(d.t.Words) - 1}, len(d.t.Words) > 0
}

// keyed is a span, and the key that it came from.
type keyed struct {
	Span
	key *Node
}

// branches reads the then of a By or a Roll, and checks that its keys fit together.
func (g grower) branches(f form, d domain) []Branch {
	var branches []Branch
	var covered []keyed
	sound := !f.faulty
	for _, entry := range f.values["then"].Entries() {
		if g.full() {
			return nil
		}
		spans, err := d.spans(entry.KeyNode)
		g.add(err)
		sound = sound && err == nil
		for _, span := range spans {
			covered = append(covered, keyed{span, entry.KeyNode})
		}
		branches = append(branches, Branch{Key: entry.Key, Spans: spans, Tree: g.tree(entry.Value)})
	}
	slices.SortStableFunc(covered, func(a, b keyed) int { return cmp.Compare(a.Low, b.Low) })
	if err := d.checkOverlaps(covered); err != nil {
		g.add(err)
	} else if sound && g.inTable() && !f.has("else") {
		g.add(d.checkGaps(covered, f.keys["then"]))
	}
	return branches
}

// spans reads a key such as "2,4-6" or "gbA, gbB".
func (d domain) spans(key *Node) ([]Span, error) {
	if key.text == "else" {
		return nil, key.Errorf("else goes beside then, not under it")
	}
	var spans []Span
	for part := range strings.SplitSeq(key.text, ",") {
		span, err := d.span(key, strings.TrimSpace(part))
		if err != nil {
			return nil, err
		}
		spans = append(spans, span)
	}
	return spans, nil
}

var numberKey = regexp.MustCompile(`^([-+]?\d{1,9}) *(?:(\+)|[-–] *([-+]?\d{1,9}))?$`)

func (d domain) span(key *Node, text string) (Span, error) {
	if d.t != formula.Number {
		value, known := d.t.Value(text)
		if !known {
			return Span{}, key.Errorf("%q is not one of the words for %s%s", text, d.t.Name, formula.Advice(text, d.t.Words))
		}
		return Span{value, value}, nil
	}
	parts := numberKey.FindStringSubmatch(text)
	if parts == nil {
		return Span{}, key.Errorf(`%q is not a whole number or a range; write keys like 3, 1-4, "2,4-6" or 20+`, text)
	}
	low, _ := strconv.Atoi(parts[1]) // the pattern lets only numbers through
	high, _ := strconv.Atoi(cmp.Or(parts[3], parts[1]))
	whole, bounded := d.bounds()
	switch {
	case high < low:
		return Span{}, key.Errorf("%s runs backwards; write %d-%d", text, high, low)
	case bounded && (low < whole.Low || high > whole.High):
		return Span{}, key.Errorf("%s gives %d to %d, so it cannot make %s", d.dice, whole.Low, whole.High, text)
	case parts[2] != "" && bounded:
		high = whole.High
	case parts[2] != "":
		high = NoEnd
	}
	return Span{low, high}, nil
}

// checkOverlaps takes spans in order.
func (d domain) checkOverlaps(covered []keyed) error {
	for i := 1; i < len(covered); i++ {
		if before, next := covered[i-1], covered[i]; next.Low <= before.High {
			shared := d.t.Format(next.Low)
			if d.t == formula.Text {
				shared = "the same text"
			}
			return next.key.Errorf("%s and %s both cover %s; give it to one", before.key, next.key, shared)
		}
	}
	return nil
}

// checkGaps takes spans in order, with no overlaps.
func (d domain) checkGaps(covered []keyed, then *Node) error {
	if d.t == formula.Text {
		return then.Errorf("a table by text needs an else, for any text that it does not list")
	}
	whole, bounded := d.bounds()
	if !bounded {
		whole = Span{covered[0].Low, covered[len(covered)-1].High}
	}
	var gaps []string
	reached := whole.Low - 1
	for _, span := range covered {
		gaps = append(gaps, d.describe(Span{reached + 1, span.Low - 1})...)
		reached = span.High
	}
	if reached < whole.High {
		gaps = append(gaps, d.describe(Span{reached + 1, whole.High})...)
	}
	const shown = 8
	if len(gaps) > shown {
		gaps = append(gaps[:shown], "and more")
	}
	if len(gaps) > 0 {
		return then.Errorf("this table has nothing for %s; add what is missing, or an else", strings.Join(gaps, ", "))
	}
	return nil
}

// describe writes a span as keys.
func (d domain) describe(span Span) []string {
	if d.t == formula.Number && span.Low < span.High {
		return []string{fmt.Sprintf("%d-%d", span.Low, span.High)}
	}
	var words []string
	for value := span.Low; value <= span.High; value++ {
		words = append(words, d.t.Format(value))
	}
	return words
}
