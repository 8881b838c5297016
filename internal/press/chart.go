package press

import (
	"cmp"
	"slices"
	"strings"

	"groundrules/internal/dice"
	"groundrules/internal/prose"
	"groundrules/internal/rules"
)

// chart is a table to print. Its first row is its heads.
type chart struct {
	caption string
	rows    [][]string
	// grid is set when the columns after the first hold a die's faces.
	grid bool
}

// chartsOf finds the tables in force, and the hooks that roll on a table, by the clause that wrote them. A default has none.
func chartsOf(book *rules.Book) map[*rules.Clause][]chart {
	charts := map[*rules.Clause][]chart{}
	for i, setting := range book.Vocabulary.Settings {
		for _, term := range book.Settings[i] {
			title := cmp.Or(setting.Title, label(setting.Name))
			if len(book.Settings[i]) > 1 {
				title += ": " + inWords(term.Name)
			}
			if r := narratorOf(book, setting); r.settled(term.Written()).IsMap() {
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
	return prose.Capital(strings.NewReplacer(".", " ", "_", " ").Replace(name))
}

func rolls(t *rules.Tree) bool {
	return t != nil && (t.Fork == rules.Roll || rolls(t.Else) ||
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

// charts lays a node out as one table, followed by those of its branches that need their own.
func (r narrator) charts(caption string, n *rules.Node) []chart {
	n = r.settled(n)
	s := stepOf(n)
	head, ways := r.ways(n)
	if ways == nil {
		return []chart{{caption: caption, rows: [][]string{{"Then"}, {r.phrase(n)}}}}
	}
	if s["when"] != nil && s.forks() {
		caption += ", if " + inWords(s["when"].Text())
	}
	if grid, is := r.grid(caption, s); is {
		return []chart{grid}
	}
	table := chart{caption: caption, rows: [][]string{{head, "The first that holds", "Then"}}}
	var more []chart
	moved := 0
	for _, way := range ways {
		if r.needsChart(way.node, head == "if") {
			moved++
			table.rows = append(table.rows, []string{way.key, "", "see below"})
			more = append(more, r.charts(caption+", "+way.under(head), way.node)...)
			continue
		}
		for _, c := range r.cases(nil, way.node) {
			table.rows = append(table.rows, []string{way.key, c.key, r.phrase(c.node)})
			way.key = ""
		}
	}
	if moved == len(ways) {
		return more
	}
	return append([]chart{table.tidied()}, more...)
}

// under names a way in the caption of its own chart.
func (b branch) under(head string) string {
	if b.key == otherwise {
		return otherwise
	} else if _, err := dice.Parse(head); err == nil {
		return "after " + b.key + " on the " + head
	}
	return head + " " + b.key
}

// needsChart reports whether a branch is too much for the rows of another table.
func (r narrator) needsChart(n *rules.Node, afterIf bool) bool {
	s := stepOf(r.settled(n))
	_, isGrid := r.grid("", s)
	return isGrid || s["roll"] != nil || afterIf && s["by"] != nil
}

// cases unfolds whens and bys into a list in which the first to hold applies.
func (r narrator) cases(given []string, n *rules.Node) (cases []branch) {
	n = r.settled(n)
	s := stepOf(n)
	var tests []branch
	switch {
	case s["by"] != nil && s["when"] == nil && !r.needsChart(n, false):
		for _, b := range s.branches() {
			if b.key != otherwise {
				tests = append(tests, branch{s.question() + " is " + b.key, b.node})
			}
		}
	case s["when"] != nil && s["then"] != nil && !s.forks():
		tests = []branch{{inWords(s["when"].Text()), s["then"]}}
	default:
		return []branch{{allOf(given), n}}
	}
	for _, test := range tests {
		cases = append(cases, r.cases(append(slices.Clip(given), test.key), test.node)...)
	}
	if s["else"] != nil {
		cases = append(cases, r.cases(given, s["else"])...)
	} else if len(given) > 0 && s["by"] == nil {
		cases = append(cases, branch{allOf(given), nil})
	}
	if last := &cases[len(cases)-1]; last.key == "" {
		last.key = otherwise
	}
	return cases
}

func allOf(conditions []string) (text string) {
	for _, condition := range conditions {
		if len(conditions) > 1 && strings.Contains(condition, " or ") {
			condition = "(" + condition + ")"
		}
		text = joined(" and ", text, condition)
	}
	return text
}

// tidied drops the column of conditions if it is empty, and lays a short list of short words on its side.
func (c chart) tidied() chart {
	const short, few = 10, 9
	if slices.ContainsFunc(c.rows[1:], func(row []string) bool { return row[1] != "" }) {
		return c
	}
	for i, row := range c.rows {
		c.rows[i] = []string{row[0], row[2]}
	}
	if len(c.rows) <= few && !slices.ContainsFunc(slices.Concat(c.rows...), func(cell string) bool { return len(cell) > short }) {
		c.rows, c.grid = transposed(c.rows), true
	}
	return c
}
