package rules

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"groundrules/internal/prose"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Version is the newest rule-file format that this program reads.
const Version = 1

const maxClauses = 1000 // in one book

// file is a rule file as written. Nothing in it depends on a vocabulary, and it never changes, so loads can share it.
type file struct {
	Source
	root            *Node
	name, about     string
	system, extends *Node
	borrow          []*Node
	clauses         []*draft
}

// draft is a clause as written.
type draft struct {
	clause                        Clause
	file                          *file
	id                            *Node
	needs, replaces               []*Node
	define, counters, fields, set []Entry
	limits, hooks                 []*Node
	office                        *draft // its office section, which alone has articles
	articles                      []Entry
}

var (
	fileKeys   = []string{"name", "extends", "clauses", "version", "about", "system", "borrow"}
	clauseKeys = []string{
		"id", "title", "text", "reading", "restates", "needs", "replaces",
		"define", "counters", "fields", "set", "limits", "hooks", "examples", "office",
	}
)

// parseFile reads a rule file. Messages call it by name.
func parseFile(name string, source Source) (*file, error) {
	if len(source.Text) > maxBytes {
		return nil, &Error{name, 1, 1, "a rule file may be at most 1 MB"}
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), source.Text)
	if err != nil {
		return nil, &Error{name, 1, 1, fmt.Sprintf("the text cannot be read: %v", err)}
	}
	// Rules that were copied from a web page or a mail are indented with no-break spaces.
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(string(decoded))
	root, err := readYAML(name, text)
	if err != nil {
		return nil, err
	}
	if root.isEmpty() {
		return nil, &Error{name, 1, 1, "the file is empty; a rulebook needs at least a name and extends"}
	}
	if err := checkVersion(root); err != nil {
		return nil, err
	}
	var m mistakes
	f := &file{Source: Source{source.Ref, []byte(text)}, root: root}
	f.read(&m)
	return f, m.err()
}

// checkVersion comes first, since a newer file's keys would only look like mistakes.
func checkVersion(root *Node) error {
	for _, entry := range root.Entries() {
		if entry.Key != "version" {
			continue
		}
		version, err := entry.Value.Int()
		switch {
		case err != nil:
			return err
		case version > Version:
			return entry.Value.Errorf("this file is of version %d, and this program reads up to %d; get a newer Groundrules", version, Version)
		case version < 1:
			return entry.Value.Errorf("versions start at 1")
		}
	}
	return nil
}

func (f *file) read(m *mistakes) {
	top := m.form(f.root, "a rulebook", fileKeys)
	f.name = cmp.Or(prose.OneLine(m.text(top.values["name"])), strings.TrimSuffix(path.Base(f.Ref), path.Ext(f.Ref)))
	f.about = m.text(top.values["about"])
	f.system, f.extends, f.borrow = top.values["system"], top.values["extends"], m.words(top.values["borrow"])
	switch {
	case f.system != nil && f.extends != nil:
		m.fail(top.keys["system"], "a rulebook that extends another takes its system from it; remove system")
	case f.system == nil && f.extends == nil:
		m.lacks(top, "a rulebook needs extends, naming the rulebook that it builds on, or else system")
	case f.extends != nil && f.extends.Text() == "":
		m.fail(f.extends, "extends takes one rulebook's name or path, not %s; use borrow for clauses of others", f.extends.describe())
	}
	clauses := top.values["clauses"].Items()
	if len(clauses) > maxClauses {
		m.fail(clauses[maxClauses], "a rulebook may have at most %d clauses", maxClauses)
		return
	}
	for _, n := range clauses {
		f.clauses = append(f.clauses, f.readClause(m, n))
	}
}

func (f *file) readClause(m *mistakes, n *Node) *draft {
	c := m.form(n, "a clause", clauseKeys)
	v := c.values
	d := &draft{
		file: f, id: v["id"], needs: m.words(v["needs"]), replaces: m.words(v["replaces"]),
		define: m.entries(v["define"], "define"), counters: m.entries(v["counters"], "counters"),
		fields: m.entries(v["fields"], "fields"), set: m.entries(v["set"], "set"),
		limits: v["limits"].Items(), hooks: v["hooks"].Items(),
	}
	id := d.id.Text()
	switch {
	case id == "":
		m.lacks(c, "a clause needs an id, such as id: HOUSE-1")
	case strings.ContainsAny(id, "/\n\t"):
		m.fail(d.id, "an id cannot hold / or a line break; write it like HOUSE-1")
	}
	d.clause = Clause{
		ID: id, Title: cmp.Or(prose.OneLine(m.text(v["title"])), id), Text: m.text(v["text"]), Reading: m.text(v["reading"]),
		Restates: m.choiceOr(v["restates"], "true or false", []string{"false", "true"}, 0) == 1,
		From:     f.Ref, Examples: v["examples"].Items(),
	}
	d.readOffice(m, v["office"])
	return d
}
