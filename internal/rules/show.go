package rules

import (
	"fmt"
	"io"
	"strings"

	"groundrules/internal/prose"

	"github.com/jedib0t/go-pretty/v6/text"
)

// Section is a clause as its league's members read it.
type Section struct {
	*Clause
	Note    string   // where it comes from, and what it replaces
	Account []string // what it sets that is still in force
}

// Sections are a book's own and borrowed clauses, and with all, those that it inherits too.
func (b *Book) Sections(all bool) []Section {
	accounts := map[*Clause][]string{}
	for _, p := range b.parts() {
		label := strings.TrimSpace(p.kind + " " + p.name)
		if p.tree != nil {
			label = p.name
		}
		accounts[p.clause] = append(accounts[p.clause], layOut("", label+":", p.written)...)
	}
	var sections []Section
	for _, c := range b.Clauses {
		if all || c.Borrowed || c.From == b.Ref {
			sections = append(sections, Section{c, b.note(c), accounts[c]})
		}
	}
	return sections
}

func (b *Book) note(c *Clause) string {
	var notes []string
	switch {
	case c.Borrowed:
		notes = append(notes, "Borrowed from "+c.From+".")
	case c.From != b.Ref:
		notes = append(notes, "Inherited from "+c.From+".")
	}
	if len(c.Replaces) > 0 {
		notes = append(notes, "Replaces "+strings.Join(c.Replaces, ", ")+".")
	}
	if c.Restates {
		notes = append(notes, "The base rules already do this.")
	}
	return strings.Join(notes, " ")
}

// Basis says what game the book is for.
func (b *Book) Basis() string {
	if b.Extends == "" {
		return fmt.Sprintf("The base rules of the %s game.", b.System)
	}
	return fmt.Sprintf("A %s game, played as %s except as follows.", b.System, b.Extends)
}

func (s Section) heading() string {
	if s.Title == s.ID {
		return s.ID
	}
	return s.ID + ": " + s.Title
}

func (s Section) reading() string {
	if s.Reading == "" {
		return ""
	}
	return "Reading: " + s.Reading
}

// WriteText writes a rulebook for a terminal: its own and borrowed clauses, and with all, those that it inherits too.
func WriteText(w io.Writer, book *Book, all bool) error {
	var out strings.Builder
	writeWrapped(&out, "", book.Name, book.Basis(), book.About)
	for _, s := range book.Sections(all) {
		fmt.Fprintf(&out, "\n%s\n", s.heading())
		writeWrapped(&out, "  ", s.Text, s.reading(), s.Note)
		for _, line := range s.Account {
			fmt.Fprintf(&out, "    %s\n", line)
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func writeWrapped(out *strings.Builder, indent string, passages ...string) {
	for _, passage := range passages {
		for paragraph := range strings.Lines(passage) {
			for line := range strings.SplitSeq(text.WrapSoft(prose.OneLine(paragraph), pageWidth-len(indent)), "\n") {
				fmt.Fprintln(out, strings.TrimRight(indent+line, " "))
			}
		}
	}
}

// literally keeps text from being read as Markdown or HTML.
var literally = strings.NewReplacer(
	`\`, `\\`, "*", `\*`, "_", `\_`, "`", "\\`", "[", `\[`, "<", `\<`, "&", `\&`, "#", `\#`, "|", `\|`, "~", `\~`,
).Replace

// WriteMarkdown writes what WriteText does, as a page for a league's members.
func WriteMarkdown(w io.Writer, book *Book, all bool) error {
	var out strings.Builder
	fmt.Fprintf(&out, "# %s\n", literally(book.Name))
	writeParagraphs(&out, book.Basis(), book.About)
	for _, s := range book.Sections(all) {
		fmt.Fprintf(&out, "\n## %s\n", literally(s.heading()))
		writeParagraphs(&out, s.Text, s.reading(), s.Note)
		if len(s.Account) > 0 {
			// No line of an account starts with a backquote, so none can end the block.
			fmt.Fprintf(&out, "\n```yaml\n%s\n```\n", strings.Join(s.Account, "\n"))
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func writeParagraphs(out *strings.Builder, paragraphs ...string) {
	for _, paragraph := range paragraphs {
		if paragraph != "" {
			fmt.Fprintf(out, "\n%s\n", literally(paragraph))
		}
	}
}
