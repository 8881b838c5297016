package boxscore

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/one"
)

// Faults are what can't be read, by the name of the cell. A box score that can be read may still not balance.
type Faults map[string]string

// Read makes a result of what was typed. In correcting one, whatever the grid doesn't ask about is kept.
func (g *Grid) Read(cells Cells) (*office.Result, Faults) {
	result, faults := &office.Result{Source: office.Typed}, Faults{}
	var readings [2]*reading
	for side := range g.Sides {
		r := &reading{Side: &g.Sides[side], cells: cells, faults: faults, sheet: &result.Sheets[side]}
		if old := g.Fixture.Result; old != nil {
			r.old = old.Sheets[side].Lines
		}
		r.pitchers()
		r.batters()
		r.finish()
		if old := g.Fixture.Result; old != nil {
			r.sheet.Bench = slices.DeleteFunc(slices.Clone(old.Sheets[side].Bench), func(l office.Line) bool {
				return slices.Contains(r.bats, l.Player) || slices.Contains(r.arms, l.Player)
			})
		}
		readings[side] = r
	}
	for side, r := range readings {
		r.shareOutBatters(&result.Sheets[1-side])
		r.totals(&result.Sheets[1-side])
	}
	for side, r := range readings {
		r.decideCompleteGame(&result.Sheets[1-side])
	}
	return result, faults
}

// Worked gives the figures that the teams' blank cells were taken for.
func (g *Grid) Worked(r *office.Result) Cells {
	cells := Cells{}
	for side, s := range g.Sides {
		cells[s.Totals.Cell(0, runsColumn)] = strconv.Itoa(r.Sheets[side].Runs)
		cells[s.Totals.Cell(0, leftColumn)] = strconv.Itoa(r.Sheets[side].Left)
	}
	return cells
}

// reading is one side's.
type reading struct {
	*Side
	cells  Cells
	faults Faults
	old    []office.Line
	sheet  *office.Sheet
	// arms and bats are the men with a row in each block, and guessed the pitchers whose batters faced were not typed.
	arms, bats, guessed []office.PlayerID
}

func (r *reading) fault(b Block, row int, c Column, err error) bool {
	if err != nil {
		r.faults[b.Cell(row, c)] = err.Error()
	}
	return err != nil
}

// line finds a man's, or begins it from what the old result had that the grid doesn't ask.
func (r *reading) line(id office.PlayerID) *office.Line {
	his := func(l office.Line) bool { return l.Player == id }
	if i := slices.IndexFunc(r.sheet.Lines, his); i >= 0 {
		return &r.sheet.Lines[i]
	}
	line := office.Line{Player: id}
	if i := slices.IndexFunc(r.old, his); i >= 0 {
		line = r.old[i]
		line.Slot, line.Started, line.Position, line.Counts = 0, false, baseball.NoPosition, maps.Clone(line.Counts)
	}
	r.sheet.Lines = append(r.sheet.Lines, line)
	return &r.sheet.Lines[len(r.sheet.Lines)-1]
}

// man reads a row's name. It gives nothing for an empty row, or after a fault.
func (r *reading) man(b Block, row int, c Column, listed *[]office.PlayerID) (id office.PlayerID) {
	text := b.text(r.cells, row, c)
	var err error
	switch {
	case text != "":
		id, err = r.find(text)
	case c.Title == batterColumn.Title && row < Starters && len(r.arms) > 0 && r.position(row) == baseball.Pitcher:
		id = r.arms[0]
	case b.hasFigures(r.cells, row):
		err = errors.New("say whose line this is")
	}
	if id != "" && slices.Contains(*listed, id) {
		err = fmt.Errorf("%s is listed twice", r.labelOf(id))
	}
	if r.fault(b, row, c, err) || id == "" {
		return ""
	}
	*listed = append(*listed, id)
	return id
}

// find takes a name, an ID, or the start of a name's words if only one man's begin so.
func (s *Side) find(text string) (office.PlayerID, error) {
	words := strings.Fields(card.Fold(strings.NewReplacer(",", " ", ".", " ").Replace(text)))
	var found []string
	var id office.PlayerID
	for _, man := range s.Men {
		if card.Fold(man.Label) == card.Fold(text) || string(man.ID) == text {
			return man.ID, nil
		}
		his := strings.Fields(card.Fold(man.Label))
		unmatched := func(word string) bool {
			return !slices.ContainsFunc(his, func(own string) bool { return strings.HasPrefix(own, word) })
		}
		if !slices.ContainsFunc(words, unmatched) {
			found, id = append(found, man.Label), man.ID
		}
	}
	switch len(found) {
	case 0:
		return "", fmt.Errorf("%s have nobody called %.40q", s.Team, text)
	case 1:
		return id, nil
	}
	return "", fmt.Errorf("%.40q could be %s", text, strings.Join(found[:min(len(found), 4)], " or "))
}

func (r *reading) pitchers() {
	b := r.Pitching
	for row := range b.Rows {
		id := r.man(b, row, pitcherColumn, &r.arms)
		if id == "" {
			continue
		}
		line := r.line(id)
		line.Position, line.Started = baseball.Pitcher, len(r.arms) == 1
		line.Pitching.G, line.Pitching.GS = 1, int16(one.If(line.Started))
		for _, c := range b.Columns {
			if text := b.text(r.cells, row, c); c.take != nil {
				r.fault(b, row, c, c.take(line, text))
			}
		}
		if !b.has(facedColumn) || b.text(r.cells, row, facedColumn) == "" {
			r.guessed = append(r.guessed, id)
		}
	}
}

// position takes the scorer's numbers too, and the first of several, as in "ph-lf".
func (r *reading) position(row int) baseball.Position {
	text, _, _ := strings.Cut(strings.ReplaceAll(r.Batting.text(r.cells, row, positionColumn), "/", "-"), "-")
	if n, err := strconv.Atoi(text); err == nil && n >= 1 && n <= int(baseball.RightFielder) {
		return baseball.Position(n)
	}
	at, _ := baseball.ParsePosition(text)
	return at
}

func (r *reading) batters() {
	b := r.Batting
	for row := range b.Rows {
		id := r.man(b, row, batterColumn, &r.bats)
		if id == "" {
			continue
		}
		line, pitched := r.line(id), slices.Contains(r.arms, id)
		r.place(line, row, pitched)
		for _, c := range b.Columns {
			if text := b.text(r.cells, row, c); c.take != nil && (text != "" || !pitched || !r.shares(c)) {
				r.fault(b, row, c, c.take(line, text))
			}
		}
	}
}

func (r *reading) place(line *office.Line, row int, pitched bool) {
	b, at := r.Batting, r.position(row)
	if at == baseball.NoPosition && (row < Starters || b.text(r.cells, row, positionColumn) != "") {
		r.fault(b, row, positionColumn, errors.New("give a position, such as ss, dh or ph"))
	}
	if at != baseball.NoPosition || !pitched {
		line.Position = cmp.Or(at, baseball.PinchHitter)
	}
	if row < Starters {
		line.Slot, line.Started = row+1, true
		return
	}
	slot, err := figure(b.text(r.cells, row, slotColumn))
	if line.Slot = slot; err != nil || slot > Starters {
		r.fault(b, row, slotColumn, errors.New("a place in the order is from 1 to 9"))
	}
}

// finish fills in what follows from the rest, and drops whatever was kept from an old result but no longer fits.
func (r *reading) finish() {
	var putouts, outs int16
	for i := range r.sheet.Lines {
		line := &r.sheet.Lines[i]
		var blank office.Line
		if !slices.Contains(r.bats, line.Player) {
			line.Batting, line.Injury.Batting = blank.Batting, line.Injury.Pitching
		}
		if !slices.Contains(r.arms, line.Player) {
			line.Pitching, line.Tired, line.LastPlayOuts, line.Injury.Pitching = blank.Pitching, false, 0, line.Injury.Batting
		}
		if hurt := &line.Injury; !r.playsBothWays(line.Player) && min(hurt.Batting, hurt.Pitching) == 0 {
			hurt.Batting, hurt.Pitching = max(hurt.Batting, hurt.Pitching), max(hurt.Batting, hurt.Pitching)
		}
		line.Batting.IBB, line.Pitching.IBB = min(line.Batting.IBB, line.Batting.BB), min(line.Pitching.IBB, line.Pitching.BB)
		line.LastPlayOuts = min(line.LastPlayOuts, int(line.Pitching.Outs))
		line.Pitching.CG = line.Pitching.GS * int16(one.If(len(r.arms) == 1))
		putouts, outs = putouts+line.Fielding.PO, outs+line.Pitching.Outs
		r.sheet.Errors += int(line.Fielding.E)
	}
	if putouts != outs && !r.Batting.has(fieldingColumns[0]) {
		for i := range r.sheet.Lines {
			r.sheet.Lines[i].Fielding.PO = 0
		}
	}
}

func (s *Side) playsBothWays(id office.PlayerID) bool {
	return slices.ContainsFunc(s.Men, func(m Man) bool { return m.ID == id && m.Card != nil && m.Card.Hits && m.Card.Pitches() })
}

// shareOutBatters estimates the batters faced that were not typed, so that they come to the other side's turns at bat.
func (r *reading) shareOutBatters(them *office.Sheet) {
	var owed int16
	for i := range them.Lines {
		owed += them.Lines[i].Batting.PA
	}
	var longest *office.Line
	for _, id := range r.arms {
		line := r.line(id)
		if p := &line.Pitching; slices.Contains(r.guessed, id) {
			p.BF = cmp.Or(p.BF, p.Outs+p.H+p.BB+p.HBP)
			if longest == nil || p.BF > longest.Pitching.BF {
				longest = line
			}
		}
		owed -= line.Pitching.BF
	}
	if longest != nil {
		longest.Pitching.BF = max(longest.Pitching.BF+owed, 0)
	}
}

func (r *reading) totals(them *office.Sheet) {
	b, sheet := r.Totals, r.sheet
	var err error
	sheet.Innings, err = readLineScore(b.text(r.cells, 0, scoreColumn))
	r.fault(b, 0, scoreColumn, err)
	sheet.Runs = runsOf(sheet.Lines)
	if len(sheet.Innings) > 0 {
		sheet.Runs = 0
		for _, runs := range sheet.Innings {
			sheet.Runs += runs
		}
	}
	sheet.Runs = r.typedOr(runsColumn, sheet.Runs)
	sheet.Left = r.typedOr(leftColumn, leftOn(sheet, them))
	for i, name := range r.teamCounters {
		c := b.Columns[len(b.Columns)-len(r.teamCounters)+i]
		r.fault(b, 0, c, takeCount(&sheet.Counts, name, b.text(r.cells, 0, c)))
	}
}

// decideCompleteGame gives a team's only pitcher the decision that can be nobody else's, unless one was typed.
func (r *reading) decideCompleteGame(them *office.Sheet) {
	if len(r.arms) != 1 {
		return
	}
	switch arm := &r.line(r.arms[0]).Pitching; {
	case arm.W+arm.L > 0:
	case r.sheet.Runs > them.Runs:
		arm.W = 1
	case r.sheet.Runs < them.Runs:
		arm.L = 1
	}
}

func (r *reading) typedOr(c Column, otherwise int) int {
	text := r.Totals.text(r.cells, 0, c)
	if text == "" {
		return otherwise
	}
	n, err := figure(text)
	r.fault(r.Totals, 0, c, err)
	return n
}

func runsOf(lines []office.Line) (runs int) {
	for i := range lines {
		runs += int(lines[i].Batting.R)
	}
	return runs
}

// leftOn is how many men a side must have left on base.
func leftOn(us, them *office.Sheet) int {
	left := -us.Runs
	for i := range us.Lines {
		left += int(us.Lines[i].Batting.PA)
	}
	for i := range them.Lines {
		left -= int(them.Lines[i].Pitching.Outs)
	}
	return max(left, 0)
}

var (
	lineScore = regexp.MustCompile(`^(?:[\d ,|-]|\(\d\d\)){0,150}[xX]?$`)
	oneInning = regexp.MustCompile(`\(\d\d\)|\d`)
)

func readLineScore(text string) (innings []int, err error) {
	if !lineScore.MatchString(text) {
		return nil, errors.New("write the innings as 010 200 00x, with ten or more runs in brackets")
	}
	for _, inning := range oneInning.FindAllString(text, -1) {
		runs, _ := strconv.Atoi(strings.Trim(inning, "()")) // it has matched
		innings = append(innings, runs)
	}
	return innings, nil
}
