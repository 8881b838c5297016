package intake

import (
	"io"
	"slices"
	"strings"

	"groundrules/internal/office"
	"groundrules/internal/sheet"
)

// helpSheet is the template's first worksheet, which is not read.
const helpSheet = "How to fill this in"

// Advice holds for every topic.
const Advice = `Leave empty any sheet that you don't need. A team is its short name or its name. A player is his name, either way round; ID tells namesakes apart. ` +
	`A date is the schedule's, or a team's own count, as "game 54".`

// cells is a template's row, by column.
type cells map[string]string

// cellsOf gives a player's ID only if he needs it, so that typing another name over his leaves no wrong one behind.
func (d directory) cellsOf(p *office.Player, t *office.Team) cells {
	row := cells{"Team": string(t.ID), "Player": p.Name}
	if slices.ContainsFunc(d.called(p.Name), func(other *office.Player) bool { return other.LatestCard() != p.LatestCard() }) {
		row["ID"] = string(p.ID)
	}
	return row
}

// Template is the topic's headings, over the rows that the league knows of.
func (t *Topic) Template(l *office.League) [][]string {
	var headings []string
	for _, c := range t.columns {
		headings = append(headings, strings.ToUpper(c.Name[:1])+c.Name[1:])
	}
	table := [][]string{headings}
	if t.known == nil {
		return table
	}
	for _, known := range t.known(l) {
		var line []string
		for _, c := range t.columns {
			line = append(line, known[c.Name])
		}
		table = append(table, line)
	}
	return table
}

// WriteWorkbook writes every topic's template as one xlsx file.
func WriteWorkbook(w io.Writer, l *office.League) error {
	sheets := []sheet.Worksheet{{Name: helpSheet, Rows: [][]string{{"Sheet", "What goes in it"}, {"Every sheet", Advice}}}}
	for _, t := range Topics {
		sheets[0].Rows = append(sheets[0].Rows, []string{t.Name, t.About})
		sheets = append(sheets, sheet.Worksheet{Name: t.Name, Rows: t.Template(l)})
	}
	return sheet.WriteWorkbook(w, sheets...)
}
