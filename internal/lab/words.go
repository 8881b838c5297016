package lab

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"groundrules/internal/prose"
)

// mostNamed is how many changes each way the summary has room for.
const mostNamed = 3

// summary is one sentence: what rose, what fell, and what is only noise.
func (r *Report) summary() string {
	var up, down, unsure []Difference
	for _, d := range r.Metrics {
		switch {
		case d.Verdict == Perhaps:
			unsure = append(unsure, d)
		case d.Verdict == Changed && d.Diff > 0:
			up = append(up, d)
		case d.Verdict == Changed:
			down = append(down, d)
		}
	}
	var changes []string
	if up != nil {
		changes = append(changes, "raises "+named(up, Difference.withSize))
	}
	if down != nil {
		changes = append(changes, "lowers "+named(down, Difference.withSize))
	}
	sentence, rest := r.B+" "+strings.Join(changes, ", and "), "the rest is"
	if changes == nil {
		sentence, rest = fmt.Sprintf("In %d seasons, %s makes no clear difference", r.Seasons, r.B), "it is all"
	}
	switch {
	case unsure != nil:
		return sentence + "; it may move " + named(unsure, Difference.noun) + ", and the rest is noise."
	case len(up)+len(down) == len(r.Metrics):
		return sentence + "."
	}
	return sentence + "; " + rest + " noise."
}

// named lists runs, if they are among some differences, and then those that are largest for their size.
func named(differences []Difference, say func(Difference) string) string {
	weight := func(d Difference) float64 {
		if d.Name == measures[0].name {
			return math.Inf(1)
		}
		return math.Abs(d.Diff) / max(d.A, d.B)
	}
	slices.SortStableFunc(differences, func(a, b Difference) int { return cmp.Compare(weight(b), weight(a)) })
	var words []string
	for _, d := range differences {
		words = append(words, say(d))
	}
	if more := len(words) - mostNamed; more > 1 {
		words = append(words[:mostNamed], fmt.Sprintf("%d more figures", more))
	}
	return prose.List(words)
}

func (d Difference) noun() string { return strings.ToLower(d.Label) }

func (d Difference) withSize() string {
	if d.unit == share || d.A == 0 || d.B == 0 || d.B > 2*d.A {
		return fmt.Sprintf("%s from %s to %s", d.noun(), d.Format(d.A), d.Format(d.B))
	}
	percent, decimals := 100*math.Abs(d.Diff)/d.A, 0
	if percent < 10 {
		decimals = 1
	}
	return fmt.Sprintf("%s by %.*f%%", d.noun(), decimals, percent)
}

// Format writes A or B.
func (d Difference) Format(figure float64) string {
	return fmt.Sprintf("%.*f%s", d.unit.decimals, figure*d.unit.scale, d.unit.suffix)
}

// Change writes the difference.
func (d Difference) Change() string { return d.signed(d.Diff) }

// Interval writes its bounds.
func (d Difference) Interval() string { return d.signed(d.Low) + " to " + d.signed(d.High) }

// signed keeps the sign of a figure that rounds to nothing, since that is what says whether an interval holds zero.
func (d Difference) signed(figure float64) string {
	if figure == 0 {
		return "0"
	}
	return fmt.Sprintf("%+.*f", d.unit.decimals, figure*d.unit.scale)
}

// Finding is the verdict in a word or two.
func (d Difference) Finding() string {
	way := "up"
	if d.Diff < 0 {
		way = "down"
	}
	return map[Verdict]string{Changed: way, Perhaps: "perhaps " + way, Noise: "noise"}[d.Verdict]
}

// Basis says what was played.
func (r *Report) Basis() string {
	return fmt.Sprintf("%d seasons of %d games under each rulebook, with the computer managing, on seed %d.", r.Seasons, r.Games/r.Seasons, r.Seed)
}
