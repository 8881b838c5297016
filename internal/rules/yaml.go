package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

// The limits on one file.
const (
	maxBytes     = 1 << 20
	maxDepth     = 40
	maxKeys      = 1000    // in one map
	maxTokens    = 100_000 // ten times the longest shipped rulebook's
	maxNodes     = 200_000 // with aliases written out
	bytesPerNode = 20      // long text counts as several nodes
)

// readYAML reads a file's one document. It gives nil for a file with none.
func readYAML(name, text string) (*Node, error) {
	p := &page{name: name}
	for line := range strings.SplitSeq(text, "\n") {
		p.lines = append(p.lines, []rune(line))
		if err := p.checkCharacters(line); err != nil {
			return nil, err
		}
	}
	tokens := lexer.Tokenize(text)
	if err := p.checkTokens(tokens); err != nil {
		return nil, err
	}
	parsed, err := p.parse(tokens)
	if err != nil {
		return nil, err
	}
	c := converter{page: p, anchors: map[string]*Node{}}
	var root *Node
	for _, document := range parsed.Docs {
		if document.Body == nil || document.Body.Type() == ast.DirectiveType {
			continue
		}
		if root != nil {
			return nil, p.at(document.Body.GetToken()).Errorf("a rule file holds one YAML document; remove the --- above this")
		}
		root = c.convert(document.Body)
	}
	return root, c.err()
}

// checkCharacters looks over the line that was last added.
func (p *page) checkCharacters(line string) error {
	for i, r := range p.lines[len(p.lines)-1] {
		switch {
		case r == utf8.RuneError && !utf8.ValidString(line):
			return &Error{p.name, len(p.lines), i + 1, "this is not UTF-8 text; save the file as UTF-8"}
		case unprintable(r):
			return &Error{p.name, len(p.lines), i + 1, fmt.Sprintf("remove the control character %U", r)}
		}
	}
	return nil
}

// at is an empty node at a token's place.
func (p *page) at(t *token.Token) *Node {
	n := &Node{page: p, line: 1, column: 1, size: 1}
	if t != nil && t.Position != nil {
		n.line, n.column = min(max(t.Position.Line, 1), len(p.lines)), max(t.Position.Column, 1)
	}
	return n
}

// checkTokens refuses tags, and the depths and lengths over which the parser would take minutes.
func (p *page) checkTokens(tokens token.Tokens) error {
	var open indents
	brackets := 0
	for i, t := range tokens {
		keys := 0
		switch {
		case i == maxTokens:
			return p.at(t).Errorf("a rule file may have at most %d keys, values and marks; move some clauses to a file that this one extends", maxTokens)
		case t.Type == token.TagType, t.Type == token.InvalidType && strings.HasPrefix(strings.TrimSpace(t.Origin), "!"):
			return p.at(t).align("!").Errorf(`YAML reads a leading ! as a tag; put the whole formula in double quotes, as in "!held"`)
		case t.Type == token.SequenceStartType || t.Type == token.MappingStartType:
			brackets++
		case t.Type == token.SequenceEndType || t.Type == token.MappingEndType:
			brackets = max(brackets-1, 0)
		case brackets > 0:
		case t.Type == token.SequenceEntryType:
			open.enter(t.Position.Column)
		case t.Type == token.MappingKeyType || t.NextType() == token.MappingValueType:
			level := open.enter(t.Position.Column)
			level.keys++
			keys = level.keys
		}
		if len(open)+brackets > maxDepth {
			return p.at(t).Errorf("this is nested more than %d deep", maxDepth)
		}
		if keys > maxKeys {
			return p.at(t).Errorf("a map may have at most %d keys", maxKeys)
		}
	}
	return nil
}

// indents are the block maps and lists that are open, outermost first.
type indents []indent

type indent struct{ column, keys int }

func (open *indents) enter(column int) *indent {
	*open = slices.DeleteFunc(*open, func(level indent) bool { return level.column > column })
	if len(*open) == 0 || (*open)[len(*open)-1].column < column {
		*open = append(*open, indent{column: column})
	}
	return &(*open)[len(*open)-1]
}

func (p *page) parse(tokens token.Tokens) (*ast.File, error) {
	parsed, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if err == nil {
		return parsed, nil
	}
	var syntax yaml.Error
	if !errors.As(err, &syntax) {
		return nil, p.at(nil).Errorf("this is not YAML: %v", err)
	}
	at := p.at(syntax.GetToken())
	line := string(p.lines[at.line-1])
	if margin := strings.TrimLeft(line, " "); strings.HasPrefix(margin, "\t") {
		return nil, &Error{p.name, at.line, len(line) - len(margin) + 1, "YAML cannot be indented with tabs; use spaces"}
	}
	if strings.HasPrefix(line, "```") {
		return nil, at.Errorf("remove the lines of ``` that were copied with the rules")
	}
	return nil, at.Errorf("this is not YAML (%s); check the indentation and the brackets, and put double quotes "+
		"around any formula or text that holds : , [ or { or starts with a quote", syntax.GetMessage())
}
