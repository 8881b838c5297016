package rules

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"groundrules/internal/prose"
)

type nodeKind uint8

const (
	nullNode nodeKind = iota
	scalarNode
	listNode
	mapNode
)

// Node is a YAML value that knows where it was written. It never changes once read, and a nil Node is an absent one.
type Node struct {
	kind    nodeKind
	text    string
	items   []*Node
	entries []Entry

	page         *page
	line, column int
	block        bool // its text starts on the line below, after | or >
	size, depth  int  // with aliases written out
}

// Entry is one key of a map, with its value.
type Entry struct {
	Key            string
	KeyNode, Value *Node
}

// page is a file's text, for finding places in it.
type page struct {
	name  string
	lines [][]rune
}

// IsMap reports whether the node is a map.
func (n *Node) IsMap() bool { return n != nil && n.kind == mapNode }

// IsList reports whether the node is a list.
func (n *Node) IsList() bool { return n != nil && n.kind == listNode }

func (n *Node) isScalar() bool { return n != nil && n.kind == scalarNode }

func (n *Node) isEmpty() bool { return n == nil || n.kind == nullNode }

// Entries are a map's, in the order written.
func (n *Node) Entries() []Entry {
	if n == nil {
		return nil
	}
	return n.entries
}

// Items are a list's. A scalar or a map counts as a list of one, and an empty value as a list of none.
func (n *Node) Items() []*Node {
	switch {
	case n.isEmpty():
		return nil
	case n.IsList():
		return n.items
	}
	return []*Node{n}
}

// Text is a scalar as written, without its quotes. It is empty for any other node.
func (n *Node) Text() string {
	if n == nil {
		return ""
	}
	return n.text
}

// Int reads a whole number.
func (n *Node) Int() (int, error) {
	value, err := strconv.Atoi(n.text)
	if err != nil {
		return 0, n.Errorf("a whole number is needed here, not %s", n.describe())
	}
	return value, nil
}

// Errorf is an *Error at the node's place.
func (n *Node) Errorf(format string, args ...any) error {
	return &Error{File: n.page.name, Line: n.line, Column: n.column, Cause: fmt.Sprintf(format, args...)}
}

// errorWithin is an error at one character of a scalar. Quotes, escapes and folded lines make the text differ from
// the file, so it follows the text through the file, letter by letter.
func (n *Node) errorWithin(offset int, cause string) *Error {
	err := &Error{File: n.page.name, Line: n.line, Column: n.column, Cause: cause}
	text := []rune(n.text)
	sought := []rune(strings.Join(strings.Fields(string(text[:min(offset+1, len(text))])), ""))
	line, column := n.line-1, n.column-1
	if n.block {
		line, column = line+1, 0
	}
	for ; len(sought) > 0 && line < len(n.page.lines); line, column = line+1, 0 {
		for ; column < len(n.page.lines[line]); column++ {
			if n.page.lines[line][column] != sought[0] {
				continue
			}
			if sought = sought[1:]; len(sought) == 0 {
				err.Line, err.Column = line+1, column+1
				return err
			}
		}
	}
	return err
}

// place is file:line, for a message that points to a second spot.
func (n *Node) place() string { return fmt.Sprintf("%s:%d", n.page.name, n.line) }

// describe names the node in a message.
func (n *Node) describe() string {
	switch n.kind {
	case nullNode:
		return "an empty value"
	case listNode:
		return "a list"
	case mapNode:
		return "a map"
	default:
		return fmt.Sprintf("%.60q", n.text)
	}
}

var needsNoQuotes = regexp.MustCompile(`^-?[\w(][\w .()*+?/<>=&|-]*$`)

// String writes the node as one line of YAML.
func (n *Node) String() string {
	var parts []string
	switch {
	case n.isEmpty():
		return "null"
	case n.IsList():
		for _, item := range n.items {
			parts = append(parts, item.String())
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case n.IsMap():
		for _, entry := range n.entries {
			parts = append(parts, entry.KeyNode.String()+": "+entry.Value.String())
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	text := prose.OneLine(n.text)
	if needsNoQuotes.MatchString(text) {
		return text
	}
	return strconv.Quote(text)
}

// unprintable reports whether a character could command a terminal.
func unprintable(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }
