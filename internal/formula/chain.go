package formula

import (
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
)

// path checks a name with any dots in it.
func (c *checker) path(node ast.Node) *Expr {
	return c.chained(node,
		func() *Expr { return c.resolve(dotted(node), c.place(leftmost(node))) }, c.member)
}

// ownedPath is path for a collection.
func (c *checker) ownedPath(node ast.Node, v *variable) *Expr {
	return c.chained(node,
		func() *Expr { return c.collection(dotted(node), c.place(leftmost(node)), v) },
		func(link *variable, rest string, at place) *Expr {
			return c.apart(Player, func() *Expr {
				c.scope = []*variable{link}
				e := c.collection(link.name+"."+rest, at, v)
				if e.Op == Within {
					return e.Args[0]
				}
				return e
			})
		})
}

// chained reads a name as it stands, or else as a step from a team, a player or a game, as in k.first_team.number.
func (c *checker) chained(node ast.Node, whole func() *Expr, step func(link *variable, rest string, at place) *Expr) *Expr {
	failed := c.err != nil
	e := whole()
	member, isMember := node.(*ast.MemberNode)
	if failed || c.err == nil || !isMember || c.names.Links == nil {
		return e
	}
	property, isName := member.Property.(*ast.StringNode)
	owner := dotted(member.Node)
	if !isName || owner != Player && c.names.Links[owner] != nil && !strings.Contains(owner, ".") { // game.wins is a slip, and no step
		return e
	}
	asItStands := c.err
	c.err = nil
	link := c.check(member.Node)
	of := c.names.Linked(link)
	if v, _ := c.variable(owner); c.err != nil || of == nil || v != nil {
		if c.err == nil || owner != "" {
			c.err = asItStands
		}
		return e
	}
	at := c.place(property)
	at.offset -= len(of.Self) + 1
	if e = step(&variable{name: of.Self, of: of}, property.Value, at); c.err != nil && slices.Contains(c.names.Subjects, owner) {
		c.err = asItStands
	}
	return &Expr{Op: Via, Type: e.Type, Name: of.Self, Args: []*Expr{link, e}}
}

// Linked is the sort of record that a formula's value stands for, or nil.
func (n *Names) Linked(e *Expr) *Record {
	switch {
	case e.Type.Identity:
		return n.Links[e.Type.Name]
	case e.Op == Within, e.Op == Via:
		return n.Linked(e.Args[len(e.Args)-1])
	case e.Op == Query && e.Type == e.Args[1].Type && (e.Name == "first" || e.Name == "last"):
		return n.Linked(e.Args[1])
	case e.Op == Fact && e.Subject == "":
		return n.Links[e.Name]
	}
	return nil
}
