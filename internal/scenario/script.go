package scenario

import (
	"regexp"
	"strconv"
	"strings"

	"groundrules/internal/rules"
)

// line is one of an example's answers, or a check to be made between two of them.
type line struct {
	node  *rules.Node
	words []string
	check bool
}

func (l line) String() string { return strings.Join(l.words, " ") }

// numbers reads dice, such as "4 3 5".
func numbers(words []string) ([]int, bool) {
	var faces []int
	for _, w := range words {
		n, err := strconv.Atoi(w)
		if err != nil {
			return nil, false
		}
		faces = append(faces, n)
	}
	return faces, len(faces) > 0
}

// script is what is left of an example's answers.
type script struct {
	// reading is what the card says the first time that one is read, whatever moves come before that.
	reading *line
	lines   []line
}

var repeated = regexp.MustCompile(`^x([1-9][0-9]?)$`)

func (s *script) add(node *rules.Node, isReading bool) error {
	if node == nil {
		return nil
	}
	for _, item := range node.Items() {
		l := line{node: item, words: strings.Fields(item.Text()), check: item.IsMap()}
		switch {
		case isReading && (node.IsList() || l.check):
			return node.Errorf("reading is one card result; put further ones in answers")
		case isReading && l.String() != "none":
			s.reading = &l
		case isReading:
		case l.check:
			s.lines = append(s.lines, l)
		case len(l.words) == 0:
			return item.Errorf("an answer is a roll, a move, a choice or a card result")
		default:
			s.repeat(l)
		}
	}
	return nil
}

// repeat adds a line, as many times as an ending such as "x3" says.
func (s *script) repeat(l line) {
	times := 1
	if match := repeated.FindStringSubmatch(l.words[len(l.words)-1]); match != nil && len(l.words) > 1 {
		times, _ = strconv.Atoi(match[1])
		l.words = l.words[:len(l.words)-1]
	}
	for range times {
		s.lines = append(s.lines, l)
	}
}

// peek is the next answer, if one comes before the next check.
func (s *script) peek() (line, bool) {
	if len(s.lines) == 0 || s.lines[0].check {
		return line{}, false
	}
	return s.lines[0], true
}

func (s *script) take() { s.lines = s.lines[1:] }
