package sheet

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Grid is one way to take a file, for a reader that finds its own header.
type Grid struct {
	// Worksheet is its name in a workbook. Text has none, and gives a grid for each separator, of which one is right.
	Worksheet string
	Lines     []Line
	Err       error // that ended it early
}

// Line is a row that isn't blank, with its spaces tidied.
type Line struct {
	Number int // from 1, as the spreadsheet numbers it
	Cells  []string
}

// Grids reads every cell of a file.
func Grids(data []byte) ([]Grid, error) {
	readings, err := read(data)
	var grids []Grid
	for _, r := range readings {
		grid := Grid{Worksheet: r.worksheet, Err: r.err}
		for _, record := range r.records {
			for i, cell := range record.cells {
				if rest, marked := strings.CutPrefix(cell, "'"); marked && needsMark(rest) {
					record.cells[i] = rest
				}
			}
			grid.Lines = append(grid.Lines, Line{record.line, record.cells})
		}
		grids = append(grids, grid)
	}
	return grids, err
}

// needsMark reports whether text needs an apostrophe before it, to keep a spreadsheet from running it as a formula.
func needsMark(text string) bool { return text != "" && strings.ContainsRune("=+-@'", rune(text[0])) }

// Format is a kind of file, named as its extension is.
type Format string

// The formats that Write knows.
const (
	CSV  Format = "csv"
	TSV  Format = "tsv"
	XLSX Format = "xlsx"
)

// Write writes rows, the header first, as Grids gives them back.
func Write(w io.Writer, format Format, rows [][]string) error {
	switch format {
	case CSV:
		return writeText(w, ',', rows)
	case TSV:
		return writeText(w, '\t', rows)
	case XLSX:
		return WriteWorkbook(w, Worksheet{"Sheet1", rows})
	}
	return fmt.Errorf("%.20q is not csv, tsv or xlsx", format)
}

func writeText(w io.Writer, separator rune, rows [][]string) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil { // or Excel misreads accents
		return err
	}
	marked := make([][]string, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			if _, err := strconv.Atoi(cell); err != nil && needsMark(cell) {
				cell = "'" + cell
			}
			marked[i] = append(marked[i], cell)
		}
	}
	out := csv.NewWriter(w)
	out.Comma = separator
	return out.WriteAll(marked)
}

// Worksheet is a named table to write, the header first.
type Worksheet struct {
	Name string
	Rows [][]string
}

// WriteWorkbook writes an xlsx file of one table or more.
func WriteWorkbook(w io.Writer, sheets ...Worksheet) error {
	book := excelize.NewFile()
	err := book.SetSheetName(book.GetSheetName(0), sheets[0].Name)
	for _, s := range sheets {
		_, addErr := book.NewSheet(s.Name)
		err = errors.Join(err, addErr, writeWorksheet(book, s.Name, s.Rows))
	}
	if err == nil {
		err = book.Write(w)
	}
	return errors.Join(err, book.Close())
}

func writeWorksheet(book *excelize.File, name string, rows [][]string) error {
	const textFormat = 49 // so that 1-3, typed over a cell, doesn't become a date
	text, textErr := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	bold, boldErr := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	figure, figureErr := book.NewStyle(&excelize.Style{Alignment: &excelize.Alignment{Horizontal: "right"}})
	out, err := book.NewStreamWriter(name)
	if err = errors.Join(err, textErr, boldErr, figureErr); err != nil {
		return err
	}
	err = out.SetColStyle(1, len(rows[0]), text)
	for i := range rows[0] {
		width := 0
		for _, row := range rows {
			width = max(width, len(row[i]))
		}
		err = errors.Join(err, out.SetColWidth(i+1, i+1, float64(min(width, 30)+2)))
	}
	err = errors.Join(err, out.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
	for n, row := range rows {
		cells := make([]any, len(row))
		for i, cell := range row {
			switch number, _ := strconv.ParseInt(cell, 10, 32); {
			case cell == "": // most of a wide list, which would be too large to read back if they were written
			case n == 0:
				cells[i] = excelize.Cell{StyleID: bold, Value: cell}
			case strconv.FormatInt(number, 10) == cell:
				cells[i] = excelize.Cell{StyleID: figure, Value: number}
			case strings.HasPrefix(cell, "'"):
				cells[i] = "'" + cell
			default:
				cells[i] = cell
			}
		}
		err = errors.Join(err, out.SetRow("A"+strconv.Itoa(n+1), cells))
	}
	return errors.Join(err, out.Flush())
}
