package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"groundrules/internal/formula"
)

// builder checks a stack of clauses against its vocabulary, and fills in a Book.
type builder struct {
	mistakes
	*Book
	top  *file
	game *Book // set while building its Office
}

// author is a clause as one book has it.
type author struct {
	laid
	*Clause
	muted bool // by LoadWithout
}

// acts reports whether the clause's settings, limits and hooks count.
func (a *author) acts() bool { return !a.replaced && !a.muted }

func build(book *Book, s *stack, top *file, office *Vocabulary) error {
	b := &builder{Book: book, top: top}
	authors := b.enrol(s)
	b.across = office
	b.declare(authors)
	if len(b.found) > 0 {
		return b.err() // every formula that uses a bad name would only repeat the complaint
	}
	b.settle(authors)
	for _, a := range authors {
		if !a.acts() {
			continue
		}
		b.speakOf(a)
		for _, n := range a.limits {
			b.addLimit(n, a.Clause)
		}
		for _, n := range a.hooks {
			b.addHook(n, a.Clause)
		}
	}
	if len(b.found) > 0 {
		return b.err()
	}
	b.doubt(s, authors)
	if office == nil {
		return nil
	}
	return b.buildOffice(office, authors)
}

// enrol gives the book its own copy of each clause, and numbers those in force.
func (b *builder) enrol(s *stack) []*author {
	var authors []*author
	for _, l := range s.clauses {
		clause := l.clause
		clause.Borrowed = l.borrowed() && l.layer == b.top
		for _, n := range l.replaces {
			if old := s.find(n.text); old != nil && old.replaced {
				clause.Replaces = append(clause.Replaces, n.text)
			}
		}
		if !l.replaced {
			b.Clauses = append(b.Clauses, &clause)
			clause.Number = uint16(len(b.Clauses))
		}
		authors = append(authors, &author{l, &clause, clause.ID == b.without})
	}
	return authors
}

// speakOf says whose mistakes come next. A borrowed clause may be faultless at home, so its messages say who took it.
func (b *builder) speakOf(a *author) {
	b.context = ""
	if a != nil && a.borrowed() {
		b.context = fmt.Sprintf(" (in clause %s, which %s borrows for a %s game)", a.ID, a.layer.Ref, b.System)
	}
}

// claim is what one clause says that a name is.
type claim struct {
	Entry
	by *author // nil for a default
}

// clash refuses a claim that contradicts another clause of the same file.
func (b *builder) clash(old, next claim, verb string) {
	if old.by == nil || old.by.layer != next.by.layer || old.by.replaced || b.without != "" {
		return
	}
	if old.Key == next.Key && old.Value.String() == next.Value.String() {
		return
	}
	fix := "keep one"
	if old.by.borrowed() {
		fix = fmt.Sprintf("to overrule the borrowed clause, give a clause replaces: [%s]", old.by.ID)
	}
	b.fail(next.KeyNode, "%s and %s (%s) both %s %s, differently; %s", next.by.ID, old.by.ID, old.KeyNode.place(), verb, next.Key, fix)
}

// Formula checks a formula against the book's names. A nil want takes any type.
func (b *Book) Formula(n *Node, want *formula.Type) (*formula.Expr, error) {
	names := b.names
	return b.check(&names, n, want)
}

func (b *Book) check(names *formula.Names, n *Node, want *formula.Type) (*formula.Expr, error) {
	if !n.isScalar() {
		return nil, n.Errorf("a formula is needed here, not %s", n.describe())
	}
	e, err := names.Check(n.text, want)
	switch {
	case err == nil:
		return e, nil
	case want == formula.Flag && slices.Contains([]string{"yes", "no", "on", "off"}, strings.ToLower(n.text)):
		return nil, n.Errorf("write true or false, not %s", n.text)
	}
	return nil, b.locate(err, n, 0)
}

// locate finds the place of a mistake in a formula that starts at an offset in n's text.
func (b *Book) locate(err error, n *Node, start int) error {
	var mistake *formula.Error
	if !errors.As(err, &mistake) {
		return n.Errorf("%v", err)
	}
	if i := slices.IndexFunc(b.definitions, func(d definition) bool { return d.name == mistake.In }); i >= 0 {
		n, start = b.definitions[i].written, 0
	}
	return n.errorWithin(start+mistake.Offset, mistake.Cause)
}

// formula reads a formula. It gives nil after a mistake.
func (b *builder) formula(n *Node, want *formula.Type) *formula.Expr {
	if b.full() {
		return nil
	}
	if want != nil && n.isScalar() && want != formula.Text {
		if value, isWord := want.Value(n.text); isWord {
			return formula.Literal(want, value)
		}
	}
	e, err := b.check(&b.names, n, want)
	b.add(err)
	return e
}

// formulaOr reads an optional formula, or one that others are built on: it never gives nil.
func (b *builder) formulaOr(n *Node, want *formula.Type, otherwise int) *formula.Expr {
	if n != nil {
		if e := b.formula(n, want); e != nil {
			return e
		}
	}
	return formula.Literal(want, otherwise)
}

// sentence reads text with {subjects} and {formulas} in it. With no text, it is the clause's title.
func (b *builder) sentence(n *Node, clause *Clause) Sentence {
	if b.text(n) == "" {
		return Sentence{{Text: clause.Title}}
	}
	if len(n.text) > formula.MaxLength {
		b.fail(n, "a sentence may be at most %d characters long", formula.MaxLength)
		return nil
	}
	var sentence Sentence
	whole := strings.TrimRight(strings.NewReplacer("\n", " ", "\t", " ").Replace(n.text), " ")
	for rest := whole; rest != "" && !b.full(); {
		plain, braced, opened := strings.Cut(rest, "{")
		if plain != "" {
			sentence = append(sentence, Phrase{Text: plain})
		}
		if !opened {
			break
		}
		start := utf8.RuneCountInString(whole[:len(whole)-len(braced)])
		inner, after, closed := strings.Cut(braced, "}")
		if !closed {
			b.add(n.errorWithin(start-1, "this { is never closed"))
			break
		}
		sentence, rest = append(sentence, b.phrase(n, inner, start)), after
	}
	return sentence
}

func (b *builder) phrase(n *Node, source string, start int) Phrase {
	if subject := strings.TrimSpace(source); slices.Contains(b.names.Subjects, subject) {
		return Phrase{Subject: subject}
	}
	e, err := b.names.Check(source, nil)
	if err != nil {
		b.add(b.locate(err, n, start))
	} else if e.Type == formula.Text && b.Vocabulary.Articles == nil { // the office can look text up
		b.add(n.errorWithin(start, "text can be compared but not shown; show a player, a number or a fact's word"))
	}
	return Phrase{Value: e}
}
