package retrosheet

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// record is the fields of one line.
type record []string

// maxLineBytes is some hundred times the longest real line.
const maxLineBytes = 64 << 10

// scanRecords visits a file's records with their line numbers, up to the first error, which it gives a place.
// Each line stands alone, since real comments leave quotes open.
func scanRecords(name string, file io.Reader, visit func(line int, r record) error) error {
	const padding = " \t\r,\x1a" // DOS ended a file with the last
	lines := bufio.NewScanner(transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	lines.Buffer(nil, maxLineBytes)
	number := 1
	for ; lines.Scan(); number++ {
		if line := strings.TrimRight(lines.Text(), padding); line != "" {
			if err := visit(number, split(line)); err != nil {
				return fmt.Errorf("%s:%d: %w", name, number, err)
			}
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("%s:%d: the line is longer than the limit of %d KB", name, number, maxLineBytes>>10)
	case err != nil:
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func split(line string) record {
	if !strings.Contains(line, `"`) {
		return strings.Split(line, ",")
	}
	reader := csv.NewReader(strings.NewReader(line))
	reader.LazyQuotes, reader.TrimLeadingSpace = true, true
	fields, _ := reader.Read() // with lazy quotes, any one line can be read
	return fields
}

// field is blank past the end of the record.
func (r record) field(i int) string {
	if i >= len(r) {
		return ""
	}
	return strings.TrimSpace(r[i])
}

func (r record) number(i int, what string, least, most int) (int, error) {
	n, err := strconv.Atoi(r.field(i))
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("the %s is %.20q, and must be a number from %d to %d", what, r.field(i), least, most)
	}
	return n, nil
}
