package card

import (
	"cmp"
	"fmt"
	"strings"
)

// View is the part of a card that is in play: one face and, in the 3d6 game, one side of it.
type View struct {
	Card     *Card
	System   System
	Pitching bool
	// Against is the opponent's hand, Left or Right.
	Against Hand
	// Column (1 to 6, as the die reads) and Row (2 to 12) mark a 3d6 cell, if it is on this face. Zero marks none.
	Column, Row int
	// Swing marks a line of a d20 chart. Zero marks none.
	Swing int
}

// Draw draws the view ViewWidth columns wide, with the results in their short forms.
func (v View) Draw() string {
	b := &box{width: ViewWidth}
	hand := "bats " + HandNames[v.Card.Bats]
	if v.Pitching {
		hand = "throws " + HandNames[v.Card.Throws]
	}
	b.rule(v.Card.Name, hand)
	for _, line := range v.ratings() {
		b.flow("", []string{line})
	}
	switch {
	case v.face() == nil:
		b.rule("", "")
		b.flow("", []string{v.noFace()})
	case v.System == D20:
		b.rule("", "")
		v.drawChart(b)
	default:
		b.rule(v.side(), "")
		v.drawColumns(b, shortPhrases)
	}
	return b.String()
}

// ratings are lines of those that matter at the plate or on the mound.
func (v View) ratings() []string {
	r := &v.Card.Ratings
	switch {
	case v.System == D20 && v.Pitching:
		return []string{"control " + plain(r[Control]) + "  IP " + plain(r[Innings])}
	case v.System == D20:
		return []string{"on-base " + plain(r[OnBase]) + "  speed " + FormatSpeed(r)}
	case v.Pitching:
		return []string{
			"endurance " + FormatEndurance(r),
			fmt.Sprintf("hold %s  wp %s  bk %s", signed(r[Hold]), plain(r[WildPitchRating]), plain(r[BalkRating])),
		}
	}
	return []string{
		fmt.Sprintf("power %s  bunt %s  h&r %s  run %s", formatPower(r[WeakVsLeft+Rating(v.Against)]),
			FormatGrade(r[Bunting]), FormatGrade(r[HitAndRun]), plain(r[Running])),
		"steal " + formatStealing(r),
	}
}

func (v View) face() *Face {
	if v.Pitching {
		return v.Card.Pitching
	}
	return v.Card.Batting
}

func (v View) noFace() string {
	if v.System == D20 && !v.Pitching && !v.Card.Hits {
		return "A pitcher has no batting chart."
	}
	return "Read the printed card."
}

func (v View) side() string {
	opponents := "pitchers"
	if v.Pitching {
		opponents = "batters"
	}
	return "vs " + [...]string{Left: "left", Right: "right"}[v.Against] + "-handed " + opponents
}

// drawWhole draws all of a face in full words, and returns the marks on it.
func (v View) drawWhole(b *box) (marks Marks) {
	title := battingKey
	if v.Pitching {
		title = pitchingKey
	}
	switch {
	case v.face() == nil:
		b.rule(title, "")
		b.flow("", []string{v.noFace()})
	case v.System == D20:
		b.rule(title, "")
		v.drawChart(b)
	default:
		for _, v.Against = range []Hand{Left, Right} {
			b.rule(v.side(), "")
			marks |= v.drawColumns(b, Cell.phrases)
		}
	}
	return marks
}

// drawColumns draws one side of a 3d6 face, and returns the marks on it.
func (v View) drawColumns(b *box, phrases func(Cell) []string) (marks Marks) {
	width, first := (b.width-5)/3-1, 1
	if v.Pitching {
		first = 4
	}
	b.row(fmt.Sprintf("   %-*d %-*d %d", width, first, width, first+1, first+2))
	for row := range rowCount {
		var cells [3][]string
		for column := range cells {
			cell := v.face().Against[v.Against][column][row]
			marks |= cell.Marks
			cells[column] = cellLines(cell, phrases, width)
		}
		for i := range max(len(cells[0]), len(cells[1]), len(cells[2])) {
			line := "  "
			if i == 0 {
				line = fmt.Sprintf("%2d", row+2)
			}
			for column, lines := range cells {
				line += gutter(i == 0 && v.Row == row+2 && v.Column == first+column) + pad(lineAt(lines, i), width)
			}
			b.row(line)
		}
	}
	return marks
}

func cellLines(cell Cell, phrases func(Cell) []string, width int) []string {
	if cell.Result.Outcome == Nothing {
		return []string{"?"}
	}
	var lines []string
	for _, phrase := range phrases(cell) {
		lines = append(lines, wrap([]string{phrase}, "", width)...)
	}
	return lines
}

func lineAt(lines []string, i int) string {
	if i < len(lines) {
		return lines[i]
	}
	return ""
}

func gutter(marked bool) string {
	if marked {
		return pointer
	}
	return " "
}

// shortWords fit a cell into a narrow column. ParseResult reads them all.
var shortWords = strings.NewReplacer(
	"strikeout", "K", "WALK", "BB", "SINGLE", "SI", "DOUBLE", "DO", "TRIPLE", "TR", "HOMERUN", "HR",
	"popout", "po", "foulout", "fo", "lineout", "lo", "fly", "fb", plusInjury, "+injury",
)

// shortPhrases leave out a split's second range, which is whatever the first leaves.
func shortPhrases(cell Cell) []string {
	phrases := cell.phrases()
	if cell.Split > 0 {
		phrases[1] = "/" + cell.Otherwise.String()
	}
	for i := range phrases {
		phrases[i] = shortWords.Replace(phrases[i])
	}
	return phrases
}

// chartMeanings spell out chartWords.
var chartMeanings = map[Outcome]string{
	Popout: "pop-up", Strikeout: "strikeout", Grounder: "ground ball", Fly: "fly ball", Walk: "walk",
	Single: "single", SinglePlus: "single plus", Double: "double", Triple: "triple", HomeRun: "home run",
}

func (v View) drawChart(b *box) {
	swing := min(max(v.Swing, 1), ChartFaces)
	for _, band := range v.face().Chart.Bands() {
		marked := v.Swing != 0 && swing >= band.Swings.From && swing <= band.Swings.To
		b.row(fmt.Sprintf(" %s %-6s %-4s %s", gutter(marked), band.Swings, cmp.Or(chartWords[band.Outcome], "?"),
			chartMeanings[band.Outcome]))
	}
}
