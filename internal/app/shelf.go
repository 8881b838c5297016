package app

import (
	"context"
	"io/fs"
	"slices"
	"sync"

	"groundrules/internal/game"
	"groundrules/internal/rules"
	"groundrules/internal/store"
	"groundrules/internal/systems"
)

// shelf is the rulebooks as they now read. Any of them may draw on another, so an edit clears it all.
type shelf struct {
	mu       sync.Mutex
	era      store.Era
	stored   []store.Rulebook
	editions map[string]*edition // nil until stored has been read
}

// edition is a rulebook with all that it draws on, or the reason that it can't be played.
type edition struct {
	info    RulebookInfo
	sources []rules.Source
	hash    string
	fault   error
}

// atShelf runs use with the shelf locked and read.
func (a *App) atShelf(ctx context.Context, use func(*shelf) error) (err error) {
	s := &a.shelf
	s.mu.Lock()
	defer s.mu.Unlock()
	era, err := a.store.Era(ctx)
	if err != nil {
		return err
	}
	if s.editions == nil || s.era != era {
		if s.stored, err = a.store.Rulebooks(ctx); err != nil {
			return err
		}
		s.era, s.editions = era, map[string]*edition{}
	}
	return use(s)
}

func (s *shelf) find(ref string) int {
	return slices.IndexFunc(s.stored, func(b store.Rulebook) bool { return b.Ref == ref })
}

func (s *shelf) text(ref string) ([]byte, error) {
	if i := s.find(ref); i >= 0 {
		return s.stored[i].Text, nil
	}
	if !slices.Contains(systems.Library.Names(), ref) {
		return nil, ErrNotFound
	}
	return fs.ReadFile(systems.Library.Shipped, ref+".yaml")
}

func (s *shelf) edition(ref string) (*edition, error) {
	if e := s.editions[ref]; e != nil {
		return e, nil
	}
	text, err := s.text(ref)
	if err != nil {
		return nil, err
	}
	e := &edition{info: RulebookInfo{Ref: ref, Name: titleOf(text), Shipped: true}}
	sources := []rules.Source{{Ref: ref, Text: text}}
	for _, b := range s.stored {
		if b.Ref == ref {
			e.info.Shipped, e.info.Updated = false, b.Updated
		} else {
			sources = append(sources, rules.Source{Ref: b.Ref, Text: b.Text})
		}
	}
	if r, err := compile(sources); err != nil {
		e.fault, e.info.Broken = err, true
	} else {
		e.info.Name, e.info.About, e.info.Extends, e.info.System = r.Book.Name, r.Book.About, r.Book.Extends, r.Book.System
		e.sources = r.Book.Sources
		e.hash = e.freeze().Hash
	}
	s.editions[ref] = e
	return e, nil
}

func compile(sources []rules.Source) (*game.Rules, error) {
	book, err := systems.Library.LoadSources(sources)
	if err != nil {
		return nil, err
	}
	return systems.Compile(book)
}
