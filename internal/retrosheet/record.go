package retrosheet

import (
	"encoding/csv"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// record is the fields of one line.
type record []string

// records yields a file's records with their line numbers. Each line stands alone, since real comments leave quotes open.
func records(data []byte) iter.Seq2[int, record] {
	return func(yield func(int, record) bool) {
		text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data) // it replaces what it can't decode
		number := 0
		for line := range strings.Lines(string(text)) {
			number++
			const padding = " \t\r\n,\x1a" // DOS ended a file with the last
			if line = strings.TrimRight(line, padding); line != "" && !yield(number, split(line)) {
				return
			}
		}
	}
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
