package scoring

import (
	"strings"
	"unicode"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"

	"groundrules/internal/baseball"
)

const notesWidth = 78

// Text sets the box score for a terminal. The teams' names are indexed by Side.
func (b *Box) Text(teams [2]string, name func(baseball.Player) string) string {
	plainName := func(p baseball.Player) string { return printable(name(p)) }
	teams = [2]string{printable(teams[baseball.Away]), printable(teams[baseball.Home])}
	blocks := []string{b.lineScoreText(teams)}
	for side := baseball.Away; side <= baseball.Home; side++ {
		blocks = append(blocks,
			b.battingText(side, teams[side], plainName),
			b.pitchingText(side, plainName),
			notesText(b.Notes(side, plainName)))
	}
	return strings.Join(blocks, "\n\n") + "\n"
}

func (b *Box) lineScoreText(teams [2]string) string {
	heading := table.Row{""}
	for i := range b.Innings[baseball.Away] {
		heading = append(heading, i+1)
	}
	rows := []table.Row{append(heading, "", "R", "H", "E")}
	for side := baseball.Away; side <= baseball.Home; side++ {
		row, team := table.Row{teams[side]}, b.Team(side)
		for _, cell := range b.LineScore(side) {
			row = append(row, cell)
		}
		rows = append(rows, append(row, "", team.R, team.H, team.E))
	}
	return columns(rows)
}

func (b *Box) battingText(side baseball.Side, team string, name func(baseball.Player) string) string {
	rows := []table.Row{{team, "AB", "R", "H", "RBI", "BB", "SO"}}
	for _, entry := range b.Order[side] {
		label := name(entry.Player) + " " + entry.Played()
		if !entry.Starter {
			label = "  " + label
		}
		rows = append(rows, battingRow(label, b.Batting(entry.Player)))
	}
	totals, _, _ := b.Totals(side)
	return columns(append(rows, battingRow("Totals", &totals)))
}

func battingRow[N Count](label string, l *BattingLine[N]) table.Row {
	return table.Row{label, l.AB, l.R, l.H, l.RBI, l.BB, l.SO}
}

func (b *Box) pitchingText(side baseball.Side, name func(baseball.Player) string) string {
	rows := []table.Row{{"Pitching", "IP", "H", "R", "ER", "BB", "SO", "HR", "BF"}}
	for _, p := range b.Pitchers(side) {
		label, l := name(p), b.Pitching(p)
		if decision := b.Decision(p); decision != "" {
			label += " (" + decision + ")"
		}
		rows = append(rows, table.Row{label, l.Innings(), l.H, l.R, l.ER, l.BB, l.SO, l.HR, l.BF})
	}
	return columns(rows)
}

// notesText breaks lines between notes, so that a label stays with its names.
func notesText(notes []Note) string {
	var lines []string
	for _, note := range notes {
		item := sentence(note.Label + ": " + note.Text)
		if last := len(lines) - 1; last >= 0 && text.StringWidth(lines[last]+item) < notesWidth {
			lines[last] += " " + item
		} else {
			lines = append(lines, item)
		}
	}
	return strings.Join(lines, "\n")
}

// columns sets names to the left and figures to the right, without rules.
func columns(rows []table.Row) string {
	w := table.NewWriter()
	w.AppendRows(rows)
	w.Style().Options = table.OptionsNoBordersAndSeparators
	w.Style().Box.PaddingLeft, w.Style().Box.PaddingRight = "", "  "
	w.SuppressTrailingSpaces()
	var figures []table.ColumnConfig
	for number := 2; number <= len(rows[0]); number++ {
		figures = append(figures, table.ColumnConfig{Number: number, Align: text.AlignRight})
	}
	w.SetColumnConfigs(figures)
	return w.Render()
}

// printable keeps a name from a card file from driving the terminal.
func printable(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, name)
}
