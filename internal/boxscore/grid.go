// Package boxscore is a game's box score as a grid of cells to type in: which columns a rulebook needs, how a result is
// written on the grid, and how what people type is read back. Whether it balances is the office's to say.
package boxscore

import (
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/office"
	"groundrules/internal/rules"
)

// Cells is the text in a grid's cells, by their names. Several grids can share one.
type Cells map[string]string

// Grid is one game's.
type Grid struct {
	Fixture *office.Fixture
	Sides   [2]Side
}

// Side is one team's half of a Grid.
type Side struct {
	Team *office.Team
	Men  []Man
	// Totals has one row, about the team.
	Totals, Batting, Pitching Block

	teamCounters []string
}

// Man is someone who may be named, as the grid spells him.
type Man struct {
	*office.Player
	Label string
}

// Block is rows under headings.
type Block struct {
	Columns []Column
	Rows    int

	prefix string
}

// Starters is how many of a batting block's rows are the starting lineup. Substitutes follow.
const Starters = baseball.NoSlot

// Cell is the name of one.
func (b Block) Cell(row int, c Column) string { return fmt.Sprintf("%s%d.%s", b.prefix, row, c.Key) }

// Blocks are the side's three, in the order that they are filled in.
func (s *Side) Blocks() []Block { return []Block{s.Batting, s.Pitching, s.Totals} }

// New lays a game's grid out, with what its rulebook needs and no more.
func New(l *office.League, f *office.Fixture) *Grid {
	const batters, pitchers, spare = Starters + 8, 9, 2
	g := &Grid{Fixture: f}
	for side, t := range f.Teams {
		s := &g.Sides[side]
		*s = layout(l.CharterFor(f))
		s.Team, s.Batting.Rows, s.Pitching.Rows, s.Totals.Rows = t, batters, pitchers, 1
		s.Batting.prefix, s.Pitching.prefix, s.Totals.prefix = fmt.Sprintf("%d.%d.b", f.ID, side), fmt.Sprintf("%d.%d.p", f.ID, side), fmt.Sprintf("%d.%d.t", f.ID, side)
		men := slices.Clone(t.Roster)
		if f.Result != nil {
			lines := f.Result.Sheets[side].Lines
			s.Batting.Rows, s.Pitching.Rows = max(batters, Starters+len(lines)), max(pitchers, len(armsIn(lines))+spare)
			for _, line := range lines {
				if p, err := l.Player(line.Player); err == nil && !slices.Contains(men, p) {
					men = append(men, p)
				}
			}
		}
		s.Men = label(men)
	}
	return g
}

func layout(charter *office.Charter) (s Side) {
	book := charter.Game.Book
	asks := func(word string) bool {
		return charter.Reads(func(fact string) bool { return strings.Contains(fact, word) })
	}
	tableAsks := func(facts ...string) bool {
		return book.Reads(func(fact string) bool { return slices.Contains(facts, fact) })
	}
	either := []Column{errorsColumn}
	if asks("fielding_") {
		either = append(either, fieldingColumns...)
	}
	s.Totals.Columns = []Column{scoreColumn, runsColumn, leftColumn}
	for _, c := range book.Counters {
		switch {
		case c.Per <= rules.PerGame:
		case c.OfTeam:
			s.Totals.Columns, s.teamCounters = append(s.Totals.Columns, counterColumn(c)), append(s.teamCounters, c.Name)
		default:
			either = append(either, counterColumn(c))
		}
	}
	bats, arms := slices.Concat([]Column{slotColumn, batterColumn, positionColumn}, battingColumns, either), slices.Concat([]Column{pitcherColumn}, pitchingColumns, either)
	for at := baseball.Catcher; at <= baseball.RightFielder; at++ {
		if charter.CountsOutsAt(at) {
			bats = append(bats, fieldOutsColumn(at))
		}
	}
	if asks("batters_faced") || tableAsks("batters_faced", "season_batters_faced", "series_batters_faced") {
		arms = append(arms, facedColumn)
	}
	if asks("tired") || tableAsks("pitched_tired", "last_tired") {
		arms = append(arms, tiredColumn)
	}
	if asks("last_play_outs") || slices.ContainsFunc(book.Limits, endsOutingsByOuts) {
		arms = append(arms, lastPlayColumn)
	}
	if book.Sets("injury.chart") {
		bats, arms = append(bats, hurtBatterColumn), append(arms, hurtArmColumn)
	}
	s.Batting.Columns, s.Pitching.Columns = bats, arms
	return s
}

func endsOutingsByOuts(l rules.Limit) bool {
	return l.Then == rules.MustLeave && l.If.Reads(func(fact string) bool { return strings.HasSuffix(fact, "outs_recorded") })
}

// label spells each man by his name, with his ID if a teammate shares it.
func label(players []*office.Player) (men []Man) {
	for _, p := range players {
		man := Man{p, p.Name}
		if slices.ContainsFunc(players, func(other *office.Player) bool { return other != p && other.Name == p.Name }) {
			man.Label += " (" + string(p.ID) + ")"
		}
		men = append(men, man)
	}
	return men
}

func armsIn(lines []office.Line) []office.Line {
	return slices.DeleteFunc(slices.Clone(lines), func(l office.Line) bool { return l.Pitching.G == 0 })
}

// Touched reports whether any figure has been typed on the grid.
func (g *Grid) Touched(cells Cells) bool {
	for side := range g.Sides {
		for _, b := range g.Sides[side].Blocks() {
			for row := range b.Rows {
				if b.hasFigures(cells, row) {
					return true
				}
			}
		}
	}
	return false
}

func (b Block) hasFigures(cells Cells, row int) bool {
	return slices.ContainsFunc(b.Columns, func(c Column) bool { return c.Figure() && b.text(cells, row, c) != "" })
}

func (b Block) text(cells Cells, row int, c Column) string {
	return strings.TrimSpace(cells[b.Cell(row, c)])
}

func (b Block) has(c Column) bool {
	return slices.ContainsFunc(b.Columns, func(other Column) bool { return other.Title == c.Title })
}

// Write puts a result on the grid, or with no figures in it, a guess at who will play.
func (g *Grid) Write(r *office.Result, cells Cells) {
	for side := range g.Sides {
		s, sheet := &g.Sides[side], &r.Sheets[side]
		batted := s.writeBatters(sheet.Lines, cells)
		for row, line := range armsIn(sheet.Lines) {
			cells[s.Pitching.Cell(row, pitcherColumn)] = s.labelOf(line.Player)
			for _, c := range s.Pitching.Columns {
				// What both blocks ask, such as errors, is written once.
				if c.show != nil && (!batted[line.Player] || !s.shares(c)) {
					cells[s.Pitching.Cell(row, c)] = c.show(&line)
				}
			}
		}
		cells[s.Totals.Cell(0, scoreColumn)] = LineScore(sheet.Innings)
		if runs := runsOf(sheet.Lines); runs != sheet.Runs {
			cells[s.Totals.Cell(0, runsColumn)] = fmt.Sprint(sheet.Runs)
		}
		cells[s.Totals.Cell(0, leftColumn)] = ""
		if sheet.Left != leftOn(sheet, &r.Sheets[1-side]) {
			cells[s.Totals.Cell(0, leftColumn)] = fmt.Sprint(sheet.Left)
		}
		for _, c := range s.Totals.Columns[3:] {
			cells[s.Totals.Cell(0, c)] = c.show(&office.Line{Counts: sheet.Counts})
		}
	}
}

// shares reports whether a pitching column fills the same field as a batting one.
func (s *Side) shares(c Column) bool {
	return c.Title == errorsColumn.Title || strings.HasPrefix(c.Key, "count-") ||
		slices.ContainsFunc(fieldingColumns, func(other Column) bool { return other.Title == c.Title })
}

func (s *Side) writeBatters(lines []office.Line, cells Cells) (batted map[office.PlayerID]bool) {
	batted = map[office.PlayerID]bool{}
	next := Starters
	for _, line := range lines {
		row := line.Slot - 1
		if line.Pitching.G > 0 && line.Slot == 0 && line.Batting.PA+line.Batting.R == 0 {
			continue
		}
		if !line.Started || row < 0 || row >= Starters || cells[s.Batting.Cell(row, positionColumn)] != "" {
			row, next = next, next+1
			cells[s.Batting.Cell(row, slotColumn)] = blankIfNone(line.Slot)
		}
		batted[line.Player] = true
		if row >= Starters || line.Position != baseball.Pitcher || line.Pitching.GS == 0 {
			cells[s.Batting.Cell(row, batterColumn)] = s.labelOf(line.Player)
		}
		if line.Position != baseball.NoPosition {
			cells[s.Batting.Cell(row, positionColumn)] = line.Position.String()
		}
		for _, c := range s.Batting.Columns {
			if c.show != nil {
				cells[s.Batting.Cell(row, c)] = c.show(&line)
			}
		}
	}
	return batted
}

func (s *Side) labelOf(id office.PlayerID) string {
	if i := slices.IndexFunc(s.Men, func(m Man) bool { return m.ID == id }); i >= 0 {
		return s.Men[i].Label
	}
	return string(id)
}

// LineScore writes runs by innings as newspapers do, such as "010 2(11)0 00".
func LineScore(innings []int) string {
	var line strings.Builder
	for i, runs := range innings {
		if i > 0 && i%3 == 0 {
			line.WriteByte(' ')
		}
		if runs > 9 {
			fmt.Fprintf(&line, "(%d)", runs)
		} else {
			fmt.Fprint(&line, runs)
		}
	}
	return line.String()
}
