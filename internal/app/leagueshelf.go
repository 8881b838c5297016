package app

import (
	"fmt"
	"maps"
	"slices"

	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/office"
	"groundrules/internal/rules"
	"groundrules/internal/store"
)

// leagueShelf is a league's own snapshots of rules and cards. A ref is a snapshot's hash.
type leagueShelf struct {
	office   *Office
	new      map[string]store.Snapshot // shelved in this turn
	charters map[string]*office.Charter
	sets     map[string]*card.Set
}

func newLeagueShelf(o *Office) *leagueShelf {
	return &leagueShelf{o, map[string]store.Snapshot{}, map[string]*office.Charter{}, map[string]*card.Set{}}
}

func (s *leagueShelf) keepNew() { clear(s.new) }

func (s *leagueShelf) forgetNew() {
	for ref := range s.new {
		delete(s.charters, ref)
		delete(s.sets, ref)
	}
	clear(s.new)
}

// snapshot finds one of this league's, and no other's.
func (s *leagueShelf) snapshot(ref, what string) (store.Snapshot, error) {
	if snapshot, isNew := s.new[ref]; isNew {
		return snapshot, nil
	}
	o := s.office
	refs, err := o.app.store.Shelved(o.ctx, o.ID)
	if err != nil {
		return store.Snapshot{}, err
	}
	if !slices.Contains(refs, ref) {
		return store.Snapshot{}, refuse("the league has no %s %.70q on its shelf", what, ref)
	}
	body, err := o.app.store.Snapshot(o.ctx, ref)
	return store.Snapshot{Hash: ref, Body: body}, err
}

func (s *leagueShelf) Rules(ref string) (*office.Charter, error) {
	if charter := s.charters[ref]; charter != nil {
		return charter, nil
	}
	snapshot, err := s.snapshot(ref, "rulebook")
	if err != nil {
		return nil, err
	}
	table, err := s.office.app.rules.get(ref, func() (*game.Rules, error) { return thawRules(snapshot.Body) })
	if err != nil {
		return nil, fmt.Errorf("its rulebook: %w", err)
	}
	s.charters[ref], err = office.Compile(table)
	return s.charters[ref], err
}

func (s *leagueShelf) Cards(ref string) (*card.Set, error) {
	if set := s.sets[ref]; set != nil {
		return set, nil
	}
	snapshot, err := s.snapshot(ref, "card set")
	if err != nil {
		return nil, err
	}
	d, err := s.office.app.deck(s.office.ctx, snapshot)
	s.sets[ref] = d.set
	return d.set, err
}

func (s *leagueShelf) put(snapshot store.Snapshot) (ref string, err error) {
	refs, err := s.office.app.store.Shelved(s.office.ctx, s.office.ID)
	switch {
	case err != nil || slices.Contains(refs, snapshot.Hash):
	case len(slices.AppendSeq(refs, maps.Keys(s.new))) >= mostShelved:
		err = refuse("a league may have %d rulebooks and card sets", mostShelved)
	default:
		s.new[snapshot.Hash] = snapshot
	}
	return snapshot.Hash, err
}

// Shelf is what the league's refs name.
func (o *Office) Shelf() office.Shelf { return o.shelf }

// ShelveRules gives the league a copy of one of the server's rulebooks as it now reads, and returns the ref for an act to name.
func (o *Office) ShelveRules(rulebook string) (ref string, err error) {
	r, err := o.app.Rules(o.ctx, rulebook)
	if err != nil {
		return "", refuseMissing(err, "rulebook", rulebook)
	}
	return o.shelf.put(freezeRules(r.Book.Sources))
}

// ShelveRuleFiles is ShelveRules for a rule file's text, followed by any that it draws on and that are not shipped.
func (o *Office) ShelveRuleFiles(sources []rules.Source) (ref string, err error) {
	if len(sources) == 0 || len(sources[0].Text) > longestRulebook {
		return "", refuse("give a rulebook of up to %d MB", longestRulebook>>20)
	}
	r, err := compile(sources)
	if err != nil {
		return "", refuse("%v", &mistakes(sources[0].Ref, err)[0])
	}
	return o.shelf.put(freezeRules(r.Book.Sources))
}

// ShelveCards gives the league a copy of one of the server's card sets, and returns the ref for an act to name.
func (o *Office) ShelveCards(cardSet string) (ref string, err error) {
	snapshot, err := o.app.snapshotOfCards(o.ctx, cardSet)
	if err != nil {
		return "", refuseMissing(err, "card set", cardSet)
	}
	return o.shelf.put(snapshot)
}

// ShelveSet is ShelveCards for a set that the server doesn't have.
func (o *Office) ShelveSet(set *card.Set) (ref string, err error) {
	snapshot, err := freezeCards(set)
	if err != nil {
		return "", refuse("these cards cannot be kept: %v", err)
	}
	return o.shelf.put(snapshot)
}

func (s *leagueShelf) refOf(charter *office.Charter) string {
	for ref, c := range s.charters {
		if c == charter {
			return ref
		}
	}
	return ""
}
