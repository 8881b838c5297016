package press

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/dice"
	"groundrules/internal/formula"
	"groundrules/internal/rules"
)

// chart is a table to print. Its first row is its heads.
type chart struct {
	caption string
	rows    [][]string
	// grid is set when the columns after the first hold a die's faces.
	grid bool
}

// chartsOf finds the tables in force, and the hooks that roll dice, by the clause that wrote them. A default has none.
func chartsOf(book *rules.Book) map[*rules.Clause][]chart {
	charts := map[*rules.Clause][]chart{}
	for i, setting := range book.Vocabulary.Settings {
		for _, term := range book.Settings[i] {
			title := cmp.Or(setting.Title, label(setting.Name))
			if len(book.Settings[i]) > 1 {
				title += ": " + inWords(term.Name)
			}
			if r := (narrator{book, setting.Type == rules.Result}); r.settled(term.Written()).IsMap() {
				charts[term.Clause] = append(charts[term.Clause], r.charts(title, term.Written())...)
			}
		}
	}
	seen := map[*rules.Node]bool{}
	for _, hook := range book.Hooks {
		if r := (narrator{book: book}); rolls(hook.Do) && !seen[hook.Written()] && r.settled(hook.Written()) != nil {
			seen[hook.Written()] = true
			title := cmp.Or(hook.Text, "At the "+inWords(book.Vocabulary.Moments[hook.At].Name))
			charts[hook.Clause] = append(charts[hook.Clause], r.charts(title, hook.Written())...)
		}
	}
	return charts
}

// label is a setting's name as a heading.
func label(name string) string {
	return strings.ToUpper(name[:1]) + strings.NewReplacer(".", " ", "_", " ").Replace(name[1:])
}

func rolls(t *rules.Tree) bool {
	return t != nil && (t.Fork == rules.Roll || t.Fork == rules.Chance || rolls(t.Else) ||
		slices.ContainsFunc(t.Branches, func(b rules.Branch) bool { return rolls(b.Tree) }))
}

// ways are a node's first fork as the rows of a table, with the head of their column.
func (r narrator) ways(n *rules.Node) (head string, ways []branch) {
	s := stepOf(n)
	switch {
	case s["chance"] != nil && s["then"] != nil:
		return "d20", []branch{{"up to " + inWords(s["chance"].Text()), s["then"]}, {otherwise, s["else"]}}
	case s.forks() && s["chance"] == nil:
		return s.question(), s.branches()
	}
	for s["when"] != nil && s["then"] != nil && !s.forks() {
		ways = append(ways, branch{inWords(s["when"].Text()), s["then"]})
		n = r.settled(s["else"])
		s = stepOf(n)
	}
	if ways != nil && n != nil {
		ways = append(ways, branch{otherwise, n})
	}
	return "if", ways
}

// charts lays a node out as one table, followed by those of its branches that are too much for a row.
func (r narrator) charts(caption string, n *rules.Node) []chart {
	const longestRow = 190
	n = r.settled(n)
	s := stepOf(n)
	head, ways := r.ways(n)
	if ways == nil {
		return []chart{{caption: caption, rows: [][]string{{"Result"}, {r.phrase(n)}}}}
	}
	if s["when"] != nil && s.forks() {
		caption += ", if " + inWords(s["when"].Text())
	}
	if grid, is := r.grid(caption, s); is {
		return []chart{grid}
	}
	table := chart{caption: caption, rows: [][]string{{head, "Result"}}}
	var more []chart
	for _, way := range ways {
		text, inner := r.phrase(way.node), stepOf(r.settled(way.node))
		if _, isGrid := r.grid("", inner); !isGrid && inner["roll"] == nil && len(text) <= longestRow || len(inner) == 0 || inner["roll"] != nil && len(text) < longestRow/3 {
			table.rows = append(table.rows, []string{way.key, text})
		} else if way.key == otherwise {
			more = append(more, r.charts(caption+", otherwise", way.node)...)
		} else {
			more = append(more, r.charts(caption+", "+head+" "+way.key, way.node)...)
		}
	}
	if len(table.rows) == 1 {
		return more
	}
	return append([]chart{table}, more...)
}

// grid lays out a by whose every branch rolls the same dice, with the faces for each result under each branch.
func (r narrator) grid(caption string, s step) (chart, bool) {
	const mostColumns = 7
	branches := s.branches()
	if s["by"] == nil || len(branches) < 2 {
		return chart{}, false
	}
	thrown := stepOf(branches[0].node).question()
	rows := [][]string{{s.question()}}
	for i, b := range branches {
		roll := stepOf(b.node)
		if roll["roll"] == nil || roll["when"] != nil || roll.question() != thrown {
			return chart{}, false
		}
		rows[0] = append(rows[0], b.key)
		for _, faces := range roll.branches() {
			result := r.phrase(faces.node)
			at := 1 + slices.IndexFunc(rows[1:], func(row []string) bool { return row[0] == result })
			if at == 0 {
				at, rows = len(rows), append(rows, append([]string{result}, make([]string, len(branches))...))
			}
			rows[at][i+1] = joined(", ", rows[at][i+1], strings.Replace(faces.key, otherwise, "other", 1))
		}
	}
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
	var columns [][]string
	for position := 1; position <= slots; position++ {
		column := []string{positions.Format(position)}
		for _, b := range branches {
			column = append(column, runsOf(highestRating, func(rating int) bool {
				n := value(fielder{position, rating})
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
