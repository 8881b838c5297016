package cardlist

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"groundrules/internal/card"
)

// The white die picks a column: 1 to 3 on the batter's card, and 4 to 6 on the pitcher's.
const (
	FirstBattingColumn  = 1
	FirstPitchingColumn = 4

	rowsInColumn = 11
)

// CellKey is the key of one 3d6 cell, by the opponent's hand, the white die and the row from 2 to 12.
func CellKey(against card.Hand, die, row int) string {
	return fmt.Sprintf("%s-%d", columnKey(against, die), row)
}

func columnKey(against card.Hand, die int) string {
	return fmt.Sprintf("v%s-%d", strings.ToLower(card.HandNames[against]), die)
}

var cellKey = regexp.MustCompile(`^v[lr]-\d`)

// IsCell reports whether a key is that of a 3d6 cell, or of a whole column of them.
func IsCell(key string) bool { return cellKey.MatchString(key) }

func cellColumns() []Column {
	var cells, wholes []Column
	for _, first := range []int{FirstBattingColumn, FirstPitchingColumn} {
		for against := range card.Switch {
			for die := first; die < first+3; die++ {
				column := func(key, place string) Column {
					hand := card.HandNames[against]
					also := strings.NewReplacer("H", hand, "P", place).Replace("H P,vs H P,vs Hhp P,P vH,P vs H,vH column P,vH col P,column P vs H")
					return Column{Key: key, Label: "v" + hand + " " + place, also: also}
				}
				wholes = append(wholes, column(columnKey(against, die), fmt.Sprint(die)))
				for row := 2; row <= 12; row++ {
					cells = append(cells, column(CellKey(against, die, row), fmt.Sprintf("%d-%d", die, row)))
				}
			}
		}
	}
	return append(wholes, cells...)
}

// faces reads a 3d6 card's results. A pitcher with nothing in columns 4 to 6 has his pitching in 1 to 3.
func (rd *rowReader) faces(pitches bool) (batting, pitching *card.Face, err error) {
	batting, battingErr := rd.face(FirstBattingColumn)
	pitching, pitchingErr := rd.face(FirstPitchingColumn)
	if pitches && pitching == nil {
		batting, pitching = nil, batting
	}
	return batting, pitching, cmp.Or(battingErr, pitchingErr)
}

// face is nil if the row has none of its cells.
func (rd *rowReader) face(first int) (*card.Face, error) {
	var face card.Face
	var fault error
	given := false
	for against := range card.Switch {
		for column := range 3 {
			die := first + column
			texts, err := splitColumn(rd.row[columnKey(against, die)])
			if err != nil {
				return nil, fmt.Errorf("v%s %d: %w", card.HandNames[against], die, err)
			}
			for i, text := range texts {
				key := CellKey(against, die, i+2)
				text = cmp.Or(rd.row[key], text)
				given = given || text != ""
				if face.Against[against][column][i], err = rd.cell(text); err != nil && fault == nil {
					fault = blame(key, fmt.Errorf("v%s %d-%d: %w", card.HandNames[against], die, i+2, err))
				}
			}
		}
	}
	if !given {
		return nil, nil
	}
	return &face, fault
}

var (
	errEmptyCell = errors.New("the cell is empty")
	// underscored is a result with its fielder's number, such as GB_6_A+ or S_8.
	underscored = regexp.MustCompile(`(\pL)_([1-9])(_|\b)`)
	// rowNumber begins a row of a column, as "5-" does in "5-HOMERUN 1-7 DOUBLE 8-20".
	rowNumber = regexp.MustCompile(`(?:^|[\s;|])(\d{1,2}) ?[-:.)] ?([^\d\s]|[123][bB])`)
)

func (rd *rowReader) cell(text string) (card.Cell, error) {
	if text == "" {
		return card.Cell{}, errEmptyCell
	}
	if cell, known := rd.cells[text]; known {
		return cell, nil
	}
	cell, err := card.ParseCell(underscored.ReplaceAllString(text, "$1($2)"))
	if err == nil {
		rd.cells[text] = cell
	}
	return cell, err
}

// splitColumn parts a whole column into its rows, by their numbers or else at semicolons or bars.
func splitColumn(text string) (rows [rowsInColumn]string, err error) {
	starts := rowNumber.FindAllStringSubmatchIndex(text, -1)
	if starts == nil && text != "" {
		parts := strings.FieldsFunc(text, func(r rune) bool { return r == ';' || r == '|' })
		if copy(rows[:], parts); len(parts) != len(rows) {
			err = fmt.Errorf("a column has 11 results, written like 2-WALK; 3-gb(ss)A, and this has %d", len(parts))
		}
		return rows, err
	}
	for i, start := range starts {
		end := len(text)
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		row := atoi(text[start[2]:start[3]])
		if row < 2 || row > 12 || rows[row-2] != "" {
			return rows, fmt.Errorf("a column has the rows 2 to 12 once each, so %d is out of place", row)
		}
		rows[row-2] = strings.Trim(text[start[4]:end], " ;|,")
	}
	return rows, nil
}

func (r Row) writeCells(face *card.Face, first int) {
	if face == nil {
		return
	}
	for against := range card.Switch {
		for column, cells := range face.Against[against] {
			for i, cell := range cells {
				r[CellKey(against, first+column, i+2)] = cell.String()
			}
		}
	}
}
