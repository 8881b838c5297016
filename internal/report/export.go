package report

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Datum is the cell for a program: a float64, a string, or nil where there is nothing.
func (c Cell) Datum() any {
	switch {
	case c.Numeric && !math.IsNaN(c.Value) && !math.IsInf(c.Value, 0):
		return math.Round(c.Value*1e4) / 1e4
	case c.Numeric || c.Text == "":
		return nil
	}
	return cmp.Or(c.Order, c.Text)
}

func (t *Table) labels() []string {
	var labels []string
	for _, c := range t.Columns {
		labels = append(labels, c.Label)
	}
	return labels
}

// WriteCSV writes tables for a spreadsheet. Where there are several, a first column says which each row is from, and
// the header is repeated only where it changes.
func WriteCSV(w io.Writer, tables []Table) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil { // or Excel misreads accents
		return err
	}
	var records [][]string
	from := func(title string) []string { return slices.Repeat([]string{inert(title)}, min(len(tables)-1, 1)) }
	for i, t := range tables {
		if i == 0 || !slices.Equal(t.Columns, tables[i-1].Columns) {
			header := from("Table")
			for _, label := range t.labels() {
				header = append(header, inert(label))
			}
			records = append(records, header)
		}
		for _, row := range t.Rows {
			record := from(t.Title)
			for _, c := range row {
				record = append(record, c.csv())
			}
			records = append(records, record)
		}
	}
	return csv.NewWriter(w).WriteAll(records)
}

func (c Cell) csv() string {
	switch datum := c.Datum().(type) {
	case float64:
		return strconv.FormatFloat(datum, 'f', -1, 64)
	case string:
		return inert(datum)
	}
	return ""
}

// inert keeps a spreadsheet from running text as a formula.
func inert(text string) string {
	if rest := strings.TrimLeft(text, " \t\r\n"); rest != "" && strings.ContainsRune("=+-@", rune(rest[0])) {
		return "'" + text
	}
	return text
}

// WriteXLSX writes a workbook with a sheet for each table.
func WriteXLSX(w io.Writer, tables []Table) error {
	book := excelize.NewFile()
	bold, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	for i := 0; i < len(tables) && err == nil; i++ {
		name := sheetName(tables[i].Title, book.GetSheetList()[:i])
		if i == 0 {
			err = book.SetSheetName(book.GetSheetName(0), name)
		} else {
			_, err = book.NewSheet(name)
		}
		if err == nil {
			err = tables[i].writeSheet(book, name, bold)
		}
	}
	if err == nil {
		err = book.Write(w)
	}
	return errors.Join(err, book.Close())
}

// sheetName is a title as Excel allows it: short, without some marks, and unlike the others.
func sheetName(title string, taken []string) string {
	words := strings.FieldsFunc(title, func(r rune) bool { return strings.ContainsRune(`:\/?*[]' `, r) || r > math.MaxUint16 })
	stem := cmp.Or(fmt.Sprintf("%.26s", strings.Join(words, " ")), "Table")
	name := stem
	for n := 2; slices.ContainsFunc(taken, func(old string) bool { return strings.EqualFold(old, name) }); n++ {
		name = fmt.Sprintf("%s %d", stem, n)
	}
	return name
}

func (t *Table) writeSheet(book *excelize.File, name string, headerStyle int) error {
	sheet, err := book.NewStreamWriter(name)
	if err != nil {
		return err
	}
	rows := make([][]any, len(t.Rows)+1)
	for i, label := range t.labels() {
		rows[0] = append(rows[0], excelize.Cell{StyleID: headerStyle, Value: label})
		width := len(label)
		for n, row := range t.Rows {
			if i < len(row) {
				rows[n+1], width = append(rows[n+1], row[i].Datum()), max(width, len(row[i].Text), len(row[i].Order))
			}
		}
		err = errors.Join(err, sheet.SetColWidth(i+1, i+1, float64(min(width, 80)+3)))
	}
	err = errors.Join(err, sheet.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
	for n, row := range rows {
		err = errors.Join(err, sheet.SetRow("A"+strconv.Itoa(n+1), row))
	}
	return errors.Join(err, sheet.Flush())
}

// Records is the table for a program: each row by its columns' keys. A cell that names a team, a player or a game also
// gives its ID, under the key with "_id" added.
func (t *Table) Records() []map[string]any {
	records := make([]map[string]any, len(t.Rows))
	for n, row := range t.Rows {
		records[n] = map[string]any{}
		for i, c := range row {
			records[n][t.Columns[i].Key] = c.Datum()
			if c.Link.ID != "" && c.Link.To != ToClause {
				records[n][t.Columns[i].Key+"_id"] = c.Link.ID
			}
		}
	}
	return records
}
