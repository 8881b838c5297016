// Package sheet reads and writes the tables that people keep in spreadsheets, as CSV with any usual separator or as xlsx.
package sheet

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"groundrules/internal/prose"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// The limits on a file.
const (
	MaxBytes     = 4 << 20
	MaxRows      = 20_000
	maxLineBytes = 256 << 10
	maxTitleRows = 50
)

// Column is one that a table is read for. Headings match in any letter case, and with any spacing or punctuation.
type Column struct {
	Name     string
	Also     []string // other headings that mean the same
	Optional bool
}

// Row is one line under the header.
type Row struct {
	Line  int // from 1, as the spreadsheet numbers it
	cells map[string]string
}

// Get is the cell under a Column's Name, with its spaces tidied. It is empty if the table has no such column.
func (r Row) Get(name string) string { return r.cells[name] }

// With is the row with one cell changed.
func (r Row) With(name, text string) Row {
	r.cells = maps.Clone(r.cells)
	r.cells[name] = text
	return r
}

// record is a line of the file.
type record struct {
	line  int
	cells []string
}

// Read finds the header, under any titles, and gives the rows after it that aren't blank.
func Read(data []byte, columns ...Column) ([]Row, error) {
	readings, err := read(data)
	if err != nil {
		return nil, err
	}
	table, err := Page{readings: readings}.Table(columns...)
	return table.Rows, err
}

// Page is one table's worth of a file: a worksheet, or all of a text file.
type Page struct {
	Worksheet string
	readings  []reading
}

// Pages splits a file into those that aren't blank, for a reader of several tables.
func Pages(data []byte) ([]Page, error) {
	readings, err := read(data)
	var pages []Page
	for i, r := range readings {
		switch {
		case len(r.records) == 0 && r.err == nil:
		case r.worksheet == "":
			return []Page{{readings: readings}}, err
		default:
			pages = append(pages, Page{r.worksheet, readings[i : i+1]})
		}
	}
	return pages, err
}

// Table is the rows under a header.
type Table struct {
	Rows   []Row
	header header
}

// Has reports whether the header has a Column, by its Name.
func (t Table) Has(name string) bool { return t.header.places[name] != nil }

// Table reads a page as Read does a file.
func (p Page) Table(columns ...Column) (Table, error) {
	var nearest header
	for _, reading := range p.readings {
		h := findHeader(reading.records, columns)
		if h.lacks(columns) == nil {
			rows, err := h.rows(reading.records, columns)
			if err = cmp.Or(reading.err, err); err != nil {
				rows = nil
			}
			return Table{rows, h}, err
		}
		if len(h.places) > len(nearest.places) {
			nearest = h
		}
	}
	missing := strings.Join(nearest.lacks(columns), ", ")
	if nearest.places == nil {
		return Table{}, fmt.Errorf("the file has no header row; it needs the columns: %s", missing)
	}
	return Table{}, fmt.Errorf("line %d: the header lacks the columns: %s", nearest.line, missing)
}

// reading is one way to take a file: a worksheet of a workbook, or text split at one separator.
type reading struct {
	worksheet string
	records   []record
	err       error // that ended it early
}

func read(data []byte) ([]reading, error) {
	if err := Fits(data); err != nil {
		return nil, err
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return readWorkbook(data)
	}
	decoded, _, err := transform.Bytes(textunicode.BOMOverride(transform.Nop), data)
	if err != nil || !utf8.Valid(decoded) || bytes.ContainsRune(decoded, 0) {
		return nil, errors.New("the file is neither xlsx nor UTF-8 text; save it as xlsx or as CSV UTF-8")
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded))
	for line := range strings.Lines(text) {
		if len(line) > maxLineBytes {
			return nil, fmt.Errorf("the file has a line longer than the limit of %d KB", maxLineBytes>>10)
		}
	}
	var readings []reading
	for _, separator := range ",;\t|" {
		readings = append(readings, readText(text, separator))
	}
	return readings, nil
}

func readText(text string, separator rune) reading {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	var r reading
	for r.err == nil {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if r.err = err; err == nil {
			line, _ := reader.FieldPos(0)
			r.add(line, cells)
		}
	}
	return r
}

var errRows = fmt.Errorf("the file has more than the limit of %d rows", MaxRows)

func (r *reading) add(line int, cells []string) {
	for i, cell := range cells {
		if cell != "" {
			cells[i] = norm.NFC.String(prose.OneLine(cell))
		}
	}
	switch {
	case blank(cells):
	case len(r.records) == MaxRows:
		r.err = errRows
	default:
		r.records = append(r.records, record{line, cells})
	}
}

func blank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" })
}
