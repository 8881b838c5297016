package card

import (
	"strconv"
	"strings"
)

// readFace reads a card's batting entries or its pitching entries. With none, there is no face.
func (rd *reader) readFace(entries []entry) (*Face, error) {
	if len(entries) == 0 {
		return nil, nil
	}
	if rd.set.System == D20 {
		return readChart(entries)
	}
	var face Face
	var seen [2]bool
	for _, e := range entries {
		word, against := strings.CutPrefix(compact(e.value), "vs")
		hand, err := ParseHand(strings.TrimPrefix(word, "."))
		if !against || err != nil || hand == Switch {
			return nil, e.errorf("write \"%s vs L\" or \"%[1]s vs R\", with the rows below it", e.key)
		}
		if seen[hand] {
			return nil, e.errorf("%s vs %s is given twice", e.key, HandNames[hand])
		}
		seen[hand] = true
		if err := rd.readColumns(e, &face.Against[hand]); err != nil {
			return nil, err
		}
	}
	if e := entries[0]; len(entries) == 1 {
		return nil, e.errorf("a card needs both \"%s vs L\" and \"%[1]s vs R\"", e.key)
	}
	return &face, nil
}

func readChart(entries []entry) (*Face, error) {
	e := entries[len(entries)-1]
	if len(entries) > 1 || e.rows != nil {
		return nil, e.errorf("a d20 card has one %s chart, on one line", e.key)
	}
	chart, err := ParseChart(e.value)
	return &Face{Chart: chart}, e.blame(err)
}

func (rd *reader) readColumns(table entry, into *Columns) error {
	for i, row := range table.rows {
		if row.key != strconv.Itoa(i+2) {
			return row.errorf("this should be row %d, written like \"%[1]d | WALK | gb(ss)A | fly(cf)B\"", i+2)
		}
		texts := strings.Split(strings.TrimSuffix(row.value, "|"), "|")
		if len(texts) != len(into) {
			return row.errorf("a row has 3 cells parted by |, and this has %d", len(texts))
		}
		for column, text := range texts {
			cell, err := rd.readCell(strings.TrimSpace(text))
			if err != nil {
				return row.errorf("cell %d: %w", column+1, err)
			}
			into[column][i] = cell
		}
	}
	if len(table.rows) < rowCount {
		return table.errorf("row %d is missing below this line", len(table.rows)+2)
	}
	return nil
}

func (rd *reader) readCell(text string) (Cell, error) {
	if cell, known := rd.cells[text]; known {
		return cell, nil
	}
	cell, err := ParseCell(text)
	if err != nil {
		return Cell{}, err
	}
	rd.cells[text] = cell
	return cell, cell.check()
}
