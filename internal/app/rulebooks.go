package app

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"

	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/rules"
	"groundrules/internal/scenario"
	"groundrules/internal/store"
	"groundrules/internal/systems"
)

// RulebookInfo is a rulebook's line in a list.
type RulebookInfo struct {
	Ref     string      `json:"ref"`
	Name    string      `json:"name"`
	About   string      `json:"about,omitempty"`
	Extends string      `json:"extends,omitempty"`
	System  card.System `json:"system,omitempty"`
	Shipped bool        `json:"shipped"`
	Broken  bool        `json:"broken,omitempty" doc:"It has mistakes, and cannot start a game."`
	Updated time.Time   `json:"updated,omitzero"`
}

// Rulebooks lists the shipped rulebooks, and then the stored ones.
func (a *App) Rulebooks(ctx context.Context) (infos []RulebookInfo, err error) {
	err = a.atShelf(ctx, func(s *shelf) error {
		refs := systems.Library.Names()
		for _, b := range s.stored {
			refs = append(refs, b.Ref)
		}
		for _, ref := range refs {
			e, err := s.edition(ref)
			if err != nil {
				return err
			}
			infos = append(infos, e.info)
		}
		return nil
	})
	return infos, err
}

func (a *App) edition(ctx context.Context, ref string) (e *edition, err error) {
	err = a.atShelf(ctx, func(s *shelf) error {
		e, err = s.edition(ref)
		return err
	})
	return e, err
}

// Rules is a rulebook ready for play. One with mistakes is refused.
func (a *App) Rules(ctx context.Context, ref string) (*game.Rules, error) {
	e, err := a.edition(ctx, ref)
	if err != nil {
		return nil, err
	}
	return a.playable(e)
}

func (a *App) playable(e *edition) (*game.Rules, error) {
	if e.fault != nil {
		return nil, refuse("%s cannot be played until it is mended: %v", e.info.Name, &mistakes(e.info.Ref, e.fault)[0])
	}
	return a.rules.get(e.hash, func() (*game.Rules, error) { return compile(e.sources) })
}

// RulebookText is a rulebook's own file.
func (a *App) RulebookText(ctx context.Context, ref string) (string, error) {
	var text []byte
	err := a.atShelf(ctx, func(s *shelf) (err error) {
		text, err = s.text(ref)
		return err
	})
	return string(text), err
}

// Saved is how a rulebook stands.
type Saved struct {
	Ref string
	// Errors keep it from being played. The File of one is Ref, or that of a rulebook that it draws on.
	Errors []rules.Error
	// Doubts are all in its own file, and don't keep it from being played. It has none while it has Errors.
	Doubts []rules.Error
	// Clauses are its own, when it has no Errors.
	Clauses []Tested
}

// Tested is a clause, and how each of its examples fared.
type Tested struct {
	Clause   *rules.Clause
	Verdicts []scenario.Verdict
}

// SaveRulebook stores a rulebook, a new one if ref is empty, and checks it. Its text is kept whatever mistakes it has.
func (a *App) SaveRulebook(ctx context.Context, ref, text string) (Saved, error) {
	if len(text) > longestRulebook {
		return Saved{}, refuse("a rulebook may be up to %d MB long", longestRulebook>>20)
	}
	err := a.atShelf(ctx, func(s *shelf) error {
		switch {
		case ref != "":
			if err := s.checkStored(ref); err != nil {
				return err
			}
		case len(s.stored) >= mostRulebooks:
			return refuse("a server keeps up to %d rulebooks: delete one first", mostRulebooks)
		default:
			ref = newRef(titleOf([]byte(text)))
		}
		s.editions = nil
		return a.store.PutRulebook(ctx, store.Rulebook{Ref: ref, Text: []byte(text), Updated: a.now()})
	})
	if err != nil {
		return Saved{}, err
	}
	return a.CheckRulebook(ctx, ref)
}

// CheckRulebook finds a rulebook's mistakes or, if it has none, runs its examples.
func (a *App) CheckRulebook(ctx context.Context, ref string) (Saved, error) {
	saved := Saved{Ref: ref}
	e, err := a.edition(ctx, ref)
	if err != nil {
		return saved, err
	}
	if saved.Errors = mistakes(ref, e.fault); len(saved.Errors) > 0 {
		return saved, nil
	}
	r, err := a.playable(e)
	if err != nil {
		return saved, err
	}
	saved.Doubts = r.Book.Doubts
	for _, clause := range scenario.Own(r.Book) {
		if err := ctx.Err(); err != nil {
			return saved, err
		}
		saved.Clauses = append(saved.Clauses, Tested{clause, scenario.Test(r, clause)})
	}
	return saved, nil
}

// DeleteRulebook removes a stored rulebook that no other draws on. Games begun under it go on as they were.
func (a *App) DeleteRulebook(ctx context.Context, ref string) error {
	return a.atShelf(ctx, func(s *shelf) error {
		if err := s.checkStored(ref); err != nil {
			return err
		}
		for _, other := range s.stored {
			e, err := s.edition(other.Ref)
			if err != nil {
				return err
			}
			if other.Ref != ref && slices.ContainsFunc(e.sources, func(source rules.Source) bool { return source.Ref == ref }) {
				return refuse("%s draws on this rulebook: change or delete that one first", e.info.Name)
			}
		}
		s.editions = nil
		return a.store.DeleteRulebook(ctx, ref)
	})
}

func (s *shelf) checkStored(ref string) error {
	_, err := s.text(ref)
	if err == nil && s.find(ref) < 0 {
		return refuse("a shipped rulebook cannot be changed: make a copy of it")
	}
	return err
}

// mistakes takes a loading error apart. What has no place of its own is put at the top of the file.
func mistakes(ref string, err error) []rules.Error {
	if err == nil {
		return nil
	}
	var joined interface{ Unwrap() []error }
	if errors.As(err, &joined) {
		var all []rules.Error
		for _, err := range joined.Unwrap() {
			all = append(all, mistakes(ref, err)...)
		}
		return all
	}
	if placed, isPlaced := errors.AsType[*rules.Error](err); isPlaced {
		return []rules.Error{*placed}
	}
	return []rules.Error{{File: ref, Line: 1, Column: 1, Cause: err.Error()}}
}

var (
	titleLine = regexp.MustCompile(`(?m)^name:[ "']*([^\pC"#]{1,60})`)
	refWord   = regexp.MustCompile(`[a-z0-9]{1,12}`)
)

// titleOf is a name for a rule file that may not even parse.
func titleOf(text []byte) string {
	var title string
	if match := titleLine.FindSubmatch(text); match != nil {
		title = strings.TrimRight(string(match[1]), " '")
	}
	return cmp.Or(title, "Untitled")
}

// newRef makes a ref that is easy to type after "extends:", and that no later release will ship.
func newRef(title string) string {
	return strings.Join(append(refWord.FindAllString(strings.ToLower(title), 3), "x"+strings.ToLower(rand.Text()[:5])), "-")
}

// UsualRules is the rulebook for a dice system when none is named.
func UsualRules(system card.System) string {
	if system == card.D20 {
		return string(card.D20)
	}
	return systems.Default
}
