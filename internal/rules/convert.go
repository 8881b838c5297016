package rules

import (
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

// converter turns the parser's tree into Nodes. An alias shares its anchor's Node.
type converter struct {
	mistakes
	page    *page
	anchors map[string]*Node
}

func (c *converter) convert(from ast.Node) *Node {
	if from == nil || c.full() {
		return c.page.at(nil)
	}
	n := c.page.at(from.GetToken())
	switch from := from.(type) {
	case *ast.NullNode:
	case *ast.AnchorNode:
		n = c.convert(from.Value)
		c.anchors[from.Name.GetToken().Value] = n
	case *ast.AliasNode:
		name := from.Value.GetToken().Value
		if c.anchors[name] != nil {
			return c.anchors[name]
		}
		c.fail(n, "no anchor &%s comes before this alias; if it is text, put it in double quotes", name)
	case *ast.SequenceNode:
		n.kind = listNode
		for _, value := range from.Values {
			n.items = append(n.items, c.convert(value))
		}
	case *ast.MappingNode:
		c.fillMap(n, from)
	case *ast.LiteralNode:
		n.kind, n.text, n.block = scalarNode, from.Value.Value, true
	case ast.ScalarNode:
		c.fillScalar(n, from.GetToken())
	default:
		c.fail(n, "rule files use only YAML's maps, lists and plain values")
	}
	return c.measure(n)
}

func (c *converter) fillScalar(n *Node, t *token.Token) {
	n.kind, n.text = scalarNode, t.Value
	if strings.ContainsFunc(n.text, unprintable) {
		c.fail(n, "this text holds a control character; remove its \\ escape")
	}
	if t.Type != token.SingleQuoteType && t.Type != token.DoubleQuoteType {
		n.align(n.text)
	}
}

// align moves a new node to where its text starts. The lexer's column slips around spaces, tabs and bad tags.
func (n *Node) align(written string) *Node {
	const farthest = 80
	line, text := n.page.lines[n.line-1], []rune(written)
	for slip := range farthest {
		for _, start := range [...]int{n.column - 1 - slip, n.column - 1 + slip} {
			if start >= 0 && start+len(text) <= len(line) && slices.Equal(line[start:start+len(text)], text) {
				n.column = start + 1
				return n
			}
		}
	}
	return n
}

func (c *converter) fillMap(n *Node, from *ast.MappingNode) {
	n.kind = mapNode
	seen := map[string]*Node{}
	var merged []*Node
	for i, pair := range from.Values {
		key, value := c.convert(pair.Key), c.convert(pair.Value)
		if i == 0 && !from.IsFlowStyle {
			n.line, n.column = key.line, key.column
		}
		switch {
		case pair.Key.IsMergeKey():
			merged = append(merged, value.Items()...)
		case !key.isScalar():
			c.fail(key, "a key must be a word or a number, not %s", key.describe())
		case pair.GetToken().Type != token.MappingValueType:
			c.fail(key, "%s has no value: put a space after a colon, and double quotes around anything that holds a comma", key.describe())
		case seen[key.text] != nil:
			c.fail(key, "%s is given twice, first on line %d; keep one", key.describe(), seen[key.text].line)
		default:
			seen[key.text] = key
			n.entries = append(n.entries, Entry{key.text, key, value})
		}
	}
	c.merge(n, merged, seen)
}

// merge adds the entries of the maps after <<, where the map lacks them.
func (c *converter) merge(n *Node, others []*Node, seen map[string]*Node) {
	for _, other := range others {
		if !other.IsMap() {
			c.fail(n, "<< takes a map, not %s", other.describe())
		}
		if n.size += len(other.entries); n.size > maxNodes {
			return
		}
		for _, entry := range other.entries {
			if seen[entry.Key] == nil {
				seen[entry.Key] = entry.KeyNode
				n.entries = append(n.entries, entry)
			}
		}
	}
}

// measure holds a new node to the limits, which aliases could otherwise get around.
func (c *converter) measure(n *Node) *Node {
	if n.depth > 0 {
		return n
	}
	n.size, n.depth = n.size+len(n.text)/bytesPerNode, 1
	holds := func(child *Node) { n.size, n.depth = n.size+child.size, max(n.depth, child.depth+1) }
	for _, item := range n.items {
		holds(item)
	}
	for _, entry := range n.entries {
		holds(entry.KeyNode)
		holds(entry.Value)
	}
	switch {
	case n.size > maxNodes:
		c.stop(n.Errorf("this holds over %d values once its aliases are written out", maxNodes))
	case n.depth > maxDepth+1:
		c.stop(n.Errorf("this is nested more than %d deep", maxDepth))
	}
	return n
}
