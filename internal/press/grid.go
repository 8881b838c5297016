package press

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/dice"
	"groundrules/internal/formula"
	"groundrules/internal/rules"
)

// grid lays out a by whose branches roll the same dice, with the faces for each result under each branch. A few of
// them may give a result with no roll.
func (r narrator) grid(caption string, s step) (chart, bool) {
	const mostColumns = 7
	branches := s.branches()
	rolled := slices.DeleteFunc(slices.Clone(branches), func(b branch) bool { return !b.node.IsMap() })
	if s["by"] == nil || len(rolled) < 2 || len(rolled) <= len(branches)/2 {
		return chart{}, false
	}
	thrown := stepOf(rolled[0].node).question()
	rows := [][]string{{s.question()}}
	for i, b := range branches {
		roll := stepOf(b.node)
		results := roll.branches()
		if !b.node.IsMap() {
			results = []branch{{"any", b.node}}
		} else if roll["roll"] == nil || roll["when"] != nil || roll.question() != thrown {
			return chart{}, false
		}
		rows[0] = append(rows[0], b.key)
		for _, faces := range results {
			result := r.phrase(faces.node)
			at := 1 + slices.IndexFunc(rows[1:], func(row []string) bool { return row[0] == result })
			if at == 0 {
				at, rows = len(rows), append(rows, append([]string{result}, make([]string, len(branches))...))
			}
			rows[at][i+1] = joined(", ", rows[at][i+1], strings.Replace(faces.key, otherwise, "other", 1))
		}
	}
	slices.SortStableFunc(rows[1:], func(a, b []string) int { return cmp.Compare(usualFace(a[1:]), usualFace(b[1:])) })
	if len(branches) > mostColumns {
		if len(rows) > 1+mostColumns {
			return chart{}, false
		}
		rows = transposed(rows)
		if sums, subject := r.workedOut(s); sums != nil {
			caption += " by " + subject
			for i := range rows {
				rows[i] = slices.Concat(sums[i], rows[i][1:])
			}
		}
	}
	return chart{caption + " (" + thrown + ")", rows, true}, true
}

// usualFace is the mean of the faces at which a row's cells begin, by which a grid reads from low rolls to high.
func usualFace(cells []string) float64 {
	var sum, count float64
	for _, cell := range cells {
		var face int
		if _, err := fmt.Sscanf(cell, "%d", &face); err == nil {
			sum, count = sum+float64(face), count+1
		}
	}
	if count == 0 {
		return math.Inf(1)
	}
	return sum / count
}

func transposed(rows [][]string) [][]string {
	turned := make([][]string, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			turned[i] = append(turned[i], cell)
		}
	}
	return turned
}

// workedOut spares the reader a by's arithmetic, when that reads only the position and one rating. It gives a row of
// positions, and then for each branch the ratings that lead there.
func (r narrator) workedOut(s step) (rows [][]string, subject string) {
	const highestRating = 99
	sum, err := r.book.Formula(s["by"], formula.Number)
	if err != nil || s["else"] != nil {
		return nil, ""
	}
	type fielder struct{ position, rating int }
	var positions *formula.Type
	others := map[string]bool{}
	value := formula.Compile(sum, func(e *formula.Expr) func(fielder) int {
		if e.Name == "position" {
			positions = e.Type
			return func(f fielder) int { return f.position }
		}
		subject = joined(".", e.Subject, e.Name)
		others[subject] = true
		return func(f fielder) int { return f.rating }
	})
	if positions == nil || len(others) != 1 {
		return nil, ""
	}
	branches := r.book.Reader().Branches(s["then"], formula.Number, dice.Dice{})
	lowest, highest := math.MaxInt, math.MinInt // a number off either end takes the nearest branch
	for _, b := range branches {
		for _, span := range b.Spans {
			lowest, highest = min(lowest, span.Low), max(highest, span.High)
		}
	}
	var columns [][]string
	for position := int(baseball.Pitcher); position < int(baseball.DesignatedHitter); position++ {
		column := []string{positions.Format(position)}
		for _, b := range branches {
			column = append(column, runsOf(highestRating, func(rating int) bool {
				n := min(max(value(fielder{position, rating}), lowest), highest)
				return slices.ContainsFunc(b.Spans, func(span rules.Span) bool { return span.Low <= n && n <= span.High })
			}))
		}
		columns = append(columns, column)
	}
	return transposed(columns), inWords(subject)
}

// runsOf lists the numbers from 0 that pass a test, as in "2, 5-7".
func runsOf(highest int, passes func(int) bool) (text string) {
	for n := 0; n <= highest; n++ {
		if !passes(n) {
			continue
		}
		first := n
		for n < highest && passes(n+1) {
			n++
		}
		if text = joined(", ", text, fmt.Sprint(first)); n > first {
			text += fmt.Sprint("-", n)
		}
	}
	return text
}
