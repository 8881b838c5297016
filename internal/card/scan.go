package card

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The first line of a set file is its signature and version.
const (
	signature = "groundrules cards"
	// FormatVersion is the latest.
	FormatVersion = 2
	// plainVersion is written when there is no schedule, so that older programs can read the set.
	plainVersion = 1
	maxFileSize  = 64 << 20
	// maxEntries is the most that one card or club may say.
	maxEntries = 2 * maxRoster
)

// The keys that begin a block.
const (
	clubKey            = "club"
	cardKey            = "card"
	pitchersBattingKey = "pitchers-batting"
	hittersPitchingKey = "hitters-pitching"
	gameKey            = "game"
	transferKey        = "transfer"
)

var blockKeys = []string{clubKey, cardKey, pitchersBattingKey, hittersPitchingKey, gameKey, transferKey}

// entry is one "key value" of a file, with any numbered rows below it.
type entry struct {
	line       int
	key, value string
	rows       []entry
}

// block is a club, a card or a shared face with all its entries. The set's own heading has no key.
type block struct {
	entry
	entries []entry
}

// lineError is a fault at a line of a set file.
type lineError struct {
	line  int
	cause error
}

func (e *lineError) Error() string { return fmt.Sprintf("%d: %v", e.line, e.cause) }

func (e entry) errorf(format string, args ...any) error {
	return &lineError{e.line, fmt.Errorf(format, args...)}
}

// blame places an error, if there is one, at this entry.
func (e entry) blame(err error) error {
	if err == nil {
		return nil
	}
	return e.errorf("%s: %w", e.key, err)
}

// take removes a key's entries from the block and returns them.
func (b *block) take(key string) []entry {
	var taken []entry
	b.entries = slices.DeleteFunc(b.entries, func(e entry) bool {
		if e.key == key {
			taken = append(taken, e)
		}
		return e.key == key
	})
	return taken
}

// scanner groups a file's lines into blocks, and hands over each when it is whole.
type scanner struct {
	block block
	done  func(*block) error
}

func scan(r io.Reader, done func(*block) error) error {
	limited := &io.LimitedReader{R: r, N: maxFileSize + 1}
	lines := bufio.NewScanner(transform.NewReader(limited, unicode.BOMOverride(transform.Nop)))
	lines.Split(splitLines)
	s, n := scanner{done: done}, 1
	for ; lines.Scan() && limited.N > 0; n++ {
		if err := s.read(n, strings.TrimSpace(lines.Text())); err != nil {
			return err
		}
	}
	switch err := lines.Err(); {
	case limited.N == 0:
		return fmt.Errorf("the file is larger than %d MB", maxFileSize>>20)
	case errors.Is(err, bufio.ErrTooLong):
		return &lineError{n, fmt.Errorf("the line is longer than %d KB", bufio.MaxScanTokenSize>>10)}
	case err != nil:
		return err
	case s.block.line == 0:
		return errors.New("the file is empty")
	}
	return done(&s.block)
}

// splitLines is bufio.ScanLines for lines that may also end in a lone CR.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 && end+1 < len(data) && data[end] == '\r' && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}

func (s *scanner) read(n int, line string) error {
	switch {
	case line == "" || line[0] == '#':
		return nil
	case s.block.line == 0:
		s.block.line = n
		return checkSignature(entry{line: n, value: line})
	case line[0] >= '0' && line[0] <= '9':
		row, cells, _ := strings.Cut(line, "|")
		return s.addRow(entry{line: n, key: strings.TrimSpace(row), value: cells})
	}
	for part := range strings.SplitSeq(line, "|") {
		key, value := cutWord(part)
		key = strings.ReplaceAll(strings.TrimSuffix(compact(key), ":"), "_", "-")
		if err := s.add(entry{line: n, key: key, value: value}); err != nil {
			return err
		}
	}
	return nil
}

func checkSignature(e entry) error {
	digits, found := strings.CutPrefix(spaced(e.value), signature)
	version, err := parseInt(digits)
	switch {
	case !found || err != nil || version < 1:
		return e.errorf("this is not a card set, which begins \"%s %d\"", signature, plainVersion)
	case version > FormatVersion:
		return e.errorf("the set is in format %d, and this program reads up to %d: get a newer Groundrules", version, FormatVersion)
	}
	return nil
}

func (s *scanner) add(e entry) error {
	switch {
	case e.key == "" && e.value == "":
	case slices.Contains(blockKeys, e.key):
		finished := s.block
		s.block = block{entry: e}
		return s.done(&finished)
	case len(s.block.entries) == maxEntries:
		return e.errorf("one card or club can't have more than %d entries", maxEntries)
	default:
		s.block.entries = append(s.block.entries, e)
	}
	return nil
}

func (s *scanner) addRow(row entry) error {
	if n := len(s.block.entries); n > 0 {
		table := &s.block.entries[n-1]
		if len(table.rows) == rowCount {
			return row.errorf("a side has only the rows 2 to 12: is a line such as \"batting vs R\" missing?")
		}
		if table.key == battingKey || table.key == pitchingKey {
			table.rows = append(table.rows, row)
			return nil
		}
	}
	return row.errorf("a row of results must follow a line such as \"batting vs L\"")
}
