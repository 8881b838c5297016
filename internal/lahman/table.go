package lahman

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxTableBytes = 64 << 20 // the largest real table is under 9 MB
	maxLineBytes  = 64 << 10
	maxTitleLines = 50
	maxCount      = 99_999
)

// thousands is a count with a separator in it, such as 1,080.
var thousands = regexp.MustCompile(`^([1-9]\d?)[,. ](\d{3})$`)

// table names one of the database's files, and the columns that it must have. The first finds the header.
type table struct{ name, columns string }

// row is the current line of a table. It keeps its first fault, so that a line can be read without a check on each cell.
type row struct {
	columns map[string]int
	cells   []string
	fault   error
}

// scan calls visit for each row of a table that isn't blank.
func (d *database) scan(t table, visit func(*row)) error {
	name, ok := d.tables[strings.ToLower(t.name)]
	if !ok {
		return fmt.Errorf("%s: there is no %s; this should be the Lahman database's comma-delimited version", d.path, t.name)
	}
	file, err := d.files.Open(name)
	if err != nil {
		return fmt.Errorf("%s: %w", d.path, err)
	}
	defer func() { _ = file.Close() }()
	if err := scanFile(file, strings.Fields(t.columns), visit); err != nil {
		return fmt.Errorf("%s: %s: %w", d.path, name, err)
	}
	return nil
}

func scanFile(file fs.File, required []string, visit func(*row)) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if info.Size() > maxTableBytes {
		return fmt.Errorf("it is larger than the limit of %d MB", maxTableBytes>>20)
	}
	text, err := readLines(file)
	if err != nil {
		return err
	}
	h, err := findHeader(text, required[0])
	if err != nil {
		return err
	}
	width := 0
	for _, column := range required {
		i, ok := h.columns[strings.ToLower(column)]
		if !ok {
			return fmt.Errorf("line %d: the header has no %s column", h.line, column)
		}
		width = max(width, i+1)
	}
	return h.scanRows(text, width, visit)
}

// readLines gives a table as UTF-8, with each line ended by a line feed. It stops at the first that is too long.
func readLines(file io.Reader) (*bytes.Buffer, error) {
	lines := bufio.NewScanner(transform.NewReader(file, textunicode.BOMOverride(textunicode.UTF8.NewDecoder())))
	lines.Buffer(nil, maxLineBytes)
	lines.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		if i := bytes.IndexAny(data, "\r\n"); i >= 0 && i+1 < len(data) && data[i] == '\r' && data[i+1] != '\n' {
			return i + 1, data[:i], nil
		}
		return bufio.ScanLines(data, atEOF)
	})
	var text bytes.Buffer
	for lines.Scan() {
		text.Write(lines.Bytes())
		text.WriteByte('\n')
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return nil, fmt.Errorf("it has a line longer than the limit of %d KB", maxLineBytes>>10)
	}
	return &text, lines.Err()
}

type header struct {
	line, width int
	separator   rune
	columns     map[string]int // by lower-case name
}

// findHeader reads up to the first line that names the key column, which also gives away the separator.
func findHeader(text *bytes.Buffer, key string) (header, error) {
	for line := 1; line <= maxTitleLines; line++ {
		content, err := text.ReadString('\n')
		for _, separator := range ",;\t|" {
			names := strings.Split(strings.ToLower(content), string(separator))
			h := header{line, len(names), separator, map[string]int{}}
			for i, name := range names {
				// R writes X2B and X3B, since its names can't start with a digit.
				h.columns[strings.TrimPrefix(strings.Trim(name, "\" \t\r\n"), "x")] = i
			}
			if _, ok := h.columns[strings.ToLower(key)]; ok {
				return h, nil
			}
		}
		if err != nil {
			break
		}
	}
	return header{}, fmt.Errorf("no header with a %s column in the first %d lines", key, maxTitleLines)
}

func (h header) scanRows(text io.Reader, needed int, visit func(*row)) error {
	records := csv.NewReader(text)
	records.Comma, records.FieldsPerRecord, records.ReuseRecord = h.separator, -1, true
	r := row{columns: h.columns}
	for {
		var err error
		var syntax *csv.ParseError
		switch r.cells, err = records.Read(); {
		case errors.Is(err, io.EOF):
			return nil
		case errors.As(err, &syntax):
			return fmt.Errorf("line %d: %w", h.line+syntax.StartLine, syntax.Err)
		case err != nil:
			return err
		case blank(r.cells):
		case len(r.cells) < needed || !blank(r.cells[min(h.width, len(r.cells)):]):
			r.fail("the row has %d cells and the header has %d", len(r.cells), h.width)
		default:
			visit(&r)
		}
		if r.fault != nil {
			line, _ := records.FieldPos(0)
			return fmt.Errorf("line %d: %w", h.line+line, r.fault)
		}
	}
}

func blank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}

func (r *row) fail(format string, args ...any) {
	if r.fault == nil {
		r.fault = fmt.Errorf(format, args...)
	}
}

// text is a cell, or "" if the column is absent or R has written NA for an empty one.
func (r *row) text(column string) string {
	i, ok := r.columns[strings.ToLower(column)]
	if !ok || i >= len(r.cells) || r.cells[i] == "NA" {
		return ""
	}
	if strings.ContainsRune(r.cells[i], unicode.ReplacementChar) {
		r.fail("%s is not UTF-8 text: open the file in a spreadsheet, and save it as CSV UTF-8", column)
	}
	return strings.Join(strings.FieldsFunc(r.cells[i], func(c rune) bool { return unicode.IsSpace(c) || unicode.IsControl(c) }), " ")
}

// code is a club's or a league's ID.
func (r *row) code(column string) string { return strings.ToUpper(r.text(column)) }

// count is a whole number, or 0 for an empty cell.
func (r *row) count(column string) int {
	text := r.text(column)
	if text == "" {
		return 0
	}
	digits := text
	if parts := thousands.FindStringSubmatch(text); parts != nil {
		if digits = parts[1] + parts[2]; parts[2] == "000" {
			r.fail("%s is %q, which could be %s or %s: write it with no separator", column, text, parts[1], digits)
		}
	}
	n, err := strconv.ParseFloat(digits, 64)
	if err != nil || n < 0 || n > maxCount || n != math.Trunc(n) {
		r.fail("%s is %.20q, which is not a whole number from 0 to %d", column, text, maxCount)
		return 0
	}
	return int(n)
}

// needed is a count that may not be left empty.
func (r *row) needed(column string) int {
	if r.text(column) == "" {
		r.fail("%s is empty", column)
	}
	return r.count(column)
}
