package rules

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"groundrules/internal/formula"
)

const (
	extension = ".yaml"
	maxFiles  = 64 // read for one book
)

// Library loads rulebooks. It is safe for concurrent use.
type Library struct {
	Shipped      fs.FS // holds NAME.yaml at its root
	Vocabularies []*Vocabulary
	Office       *Vocabulary // for the office sections of every system
}

// Names lists the shipped rulebooks, in alphabetical order.
func (l Library) Names() []string {
	if l.Shipped == nil {
		return nil
	}
	names, _ := fs.Glob(l.Shipped, "*"+extension) // fails only for a bad pattern
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, extension)
	}
	slices.Sort(names)
	return names
}

// Load reads a rulebook, given a shipped one's name or a file's path.
func (l Library) Load(ref string) (*Book, error) {
	return l.loader(readDisk).load(filepath.ToSlash(ref))
}

// LoadWithout loads a book again, from its own Sources, as if one clause did nothing, to show that its examples depend
// on it. Names that only that clause declares are kept, since others may use them.
func (l Library) LoadWithout(book *Book, clauseID string) (*Book, error) {
	return l.loadSources(book.Sources, clauseID)
}

// LoadSources loads the first source as a rulebook. What it names is sought among the others, then among the shipped
// rulebooks, and never on the disk.
func (l Library) LoadSources(sources []Source) (*Book, error) { return l.loadSources(sources, "") }

func (l Library) loadSources(sources []Source, without string) (*Book, error) {
	if len(sources) == 0 {
		return nil, errors.New("there is no rule file to load")
	}
	ld := l.loader(func(string) ([]byte, error) { return nil, fs.ErrNotExist })
	ld.given, ld.without = sources, without
	for _, source := range sources[1:] {
		// A bare name was shipped when the sources were kept, even if it no longer is.
		if !strings.ContainsAny(source.Ref, "./") && !slices.Contains(ld.shippedNames, source.Ref) {
			ld.shippedNames = append(ld.shippedNames, source.Ref)
		}
	}
	return ld.load(sources[0].Ref)
}

// Hash identifies the text of a book's files, wherever they were kept and whatever their line endings.
func (b *Book) Hash() string {
	hash := sha256.New()
	for _, source := range b.Sources {
		fmt.Fprintf(hash, "%d:%s", len(source.Text), source.Text)
	}
	fmt.Fprint(hash, b.without)
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// loader is the state of one load.
type loader struct {
	Library
	shippedNames []string
	given        []Source
	readPath     func(path string) ([]byte, error)
	without      string

	files  []*file // in the order first read
	chain  []*file // those being laid, each named by the one before
	stacks map[*file]*stack
}

func (l Library) loader(readPath func(string) ([]byte, error)) *loader {
	return &loader{Library: l, shippedNames: l.Names(), readPath: readPath, stacks: map[*file]*stack{}}
}

func (ld *loader) load(ref string) (*Book, error) {
	top, err := ld.open(ref)
	if err != nil {
		return nil, err
	}
	s, err := ld.stack(top)
	if err != nil {
		return nil, err
	}
	if ld.without != "" && s.find(ld.without) == nil {
		return nil, fmt.Errorf("%s has no clause %q%s", ref, ld.without, formula.Advice(ld.without, s.ids()))
	}
	book := &Book{
		Ref: ref, Name: top.name, About: top.about, Extends: top.extends.Text(),
		System: s.vocabulary.System, Vocabulary: s.vocabulary, without: ld.without,
	}
	for _, f := range ld.files {
		book.Sources = append(book.Sources, f.Source)
	}
	if err := build(book, s, top, ld.Office); err != nil {
		return nil, err
	}
	return book, nil
}

// follow opens a rulebook that a file names at n.
func (ld *loader) follow(from *file, n *Node, name string) (*file, error) {
	f, err := ld.open(ld.resolve(from, name))
	var placed *Error
	if err != nil && !errors.As(err, &placed) {
		return nil, n.Errorf("%v", err)
	}
	return f, err
}

// resolve turns a name written in a file into a Ref. A shipped name wins, and a path is from the file's folder.
func (ld *loader) resolve(from *file, name string) string {
	name = strings.ReplaceAll(name, `\`, "/")
	if slices.Contains(ld.shippedNames, name) || filepath.IsAbs(name) {
		return name
	}
	ref := path.Join(path.Dir(from.Ref), name)
	if slices.Contains(ld.shippedNames, ref) {
		return "./" + ref
	}
	return ref
}

func (ld *loader) open(ref string) (*file, error) {
	if i := slices.IndexFunc(ld.files, func(f *file) bool { return ld.sameRef(f.Ref, ref) }); i >= 0 {
		return ld.files[i], nil
	}
	if len(ld.files) == maxFiles {
		return nil, fmt.Errorf("a rulebook may draw on at most %d files", maxFiles)
	}
	f, err := ld.read(ref)
	if err != nil {
		return nil, err
	}
	ld.files = append(ld.files, f)
	return f, nil
}

// sameRef reports whether two refs name one file, as "./a.yaml" and "a.yaml" do.
func (ld *loader) sameRef(a, b string) bool {
	return path.Clean(a) == path.Clean(b) && slices.Contains(ld.shippedNames, a) == slices.Contains(ld.shippedNames, b)
}

func (ld *loader) read(ref string) (*file, error) {
	given := slices.IndexFunc(ld.given, func(s Source) bool { return ld.sameRef(s.Ref, ref) })
	switch {
	case given >= 0:
		source := Source{ref, ld.given[given].Text}
		if f, found := shippedFiles.Load(keyOf(source)); found {
			return f.(*file), nil
		}
		return parseFile(ref, source)
	case slices.Contains(ld.shippedNames, ref):
		return ld.readShipped(ref)
	}
	text, err := ld.readPath(ref)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ld.missing(ref)
	}
	if err != nil {
		return nil, err
	}
	return parseFile(ref, Source{ref, text})
}

func (ld *loader) missing(ref string) error {
	guess := ""
	if nearest := formula.Nearest(strings.TrimSuffix(path.Base(ref), extension), ld.shippedNames); nearest != "" {
		guess = "; did you mean " + nearest + "?"
	}
	return fmt.Errorf("there is no rulebook or file %q (shipped: %s)%s", ref, cmp.Or(strings.Join(ld.shippedNames, ", "), "none"), guess)
}

// shippedFiles holds each shipped file once parsed. Its keys include the text, so libraries can share it.
var shippedFiles sync.Map

func keyOf(source Source) [2]string { return [2]string{source.Ref, string(source.Text)} }

func (ld *loader) readShipped(name string) (*file, error) {
	text, err := fs.ReadFile(ld.Shipped, name+extension)
	if err != nil {
		return nil, err
	}
	source := Source{name, text}
	if f, found := shippedFiles.Load(keyOf(source)); found {
		return f.(*file), nil
	}
	f, err := parseFile(name+extension, source)
	if err == nil {
		shippedFiles.Store(keyOf(source), f)
	}
	return f, err
}

// readDisk reads just enough of a file to know if it is too long. A pipe or a device might never end.
func readDisk(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%q is a folder or a device, not a rule file", path)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(f, maxBytes+1))
	return text, errors.Join(err, f.Close())
}
