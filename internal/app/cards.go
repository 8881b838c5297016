package app

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"sync"

	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/manager"
	"groundrules/internal/store"
)

// CardSetInfo is a card set's line in a list.
type CardSetInfo struct {
	Ref     string      `json:"ref"`
	Name    string      `json:"name"`
	System  card.System `json:"system"`
	Year    int         `json:"year,omitempty"`
	Clubs   int         `json:"clubs"`
	Cards   int         `json:"cards"`
	Shipped bool        `json:"shipped"`
}

// InventedRef is the ref of the invented league's cards for a dice system.
func InventedRef(system card.System) string { return "invented-" + string(system) }

var inventedSystems = []card.System{card.ThreeD6, card.D20}

// invented freezes each invented league, by its ref, when it is first played with.
var invented = func() map[string]func() (store.Snapshot, error) {
	leagues := map[string]func() (store.Snapshot, error){}
	for _, system := range inventedSystems {
		leagues[InventedRef(system)] = sync.OnceValues(func() (store.Snapshot, error) { return freezeCards(cardmaker.Invented(system)) })
	}
	return leagues
}()

func freezeCards(set *card.Set) (store.Snapshot, error) {
	var text bytes.Buffer
	err := card.Write(&text, set)
	return store.Freeze(text.Bytes()), err
}

func describe(ref string, set *card.Set) store.CardSet {
	return store.CardSet{Ref: ref, Name: set.Name, System: set.System, Year: set.Year, Clubs: len(set.Clubs), Cards: len(set.Cards)}
}

// CardSets lists the invented leagues, and then the stored sets.
func (a *App) CardSets(ctx context.Context) ([]CardSetInfo, error) {
	var sets []store.CardSet
	for _, system := range inventedSystems {
		sets = append(sets, describe(InventedRef(system), cardmaker.Invented(system)))
	}
	stored, err := a.store.CardSets(ctx)
	var infos []CardSetInfo
	for _, s := range append(sets, stored...) {
		infos = append(infos, CardSetInfo{s.Ref, s.Name, s.System, s.Year, s.Clubs, s.Cards, invented[s.Ref] != nil})
	}
	return infos, err
}

// Cards is a card set. It is shared, and nobody may change it.
func (a *App) Cards(ctx context.Context, ref string) (*card.Set, error) {
	d, _, err := a.deckNamed(ctx, ref)
	return d.set, err
}

// SaveCards stores a set. One that is stored already keeps its ref.
func (a *App) SaveCards(ctx context.Context, set *card.Set) (ref string, err error) {
	frozen, err := a.freezeToKeep(ctx, set)
	if err != nil {
		return "", err
	}
	stored, err := a.store.CardSets(ctx)
	if err != nil {
		return "", err
	}
	if i := slices.IndexFunc(stored, func(s store.CardSet) bool { return s.Hash == frozen.Hash }); i >= 0 {
		return stored[i].Ref, nil
	}
	info := describe(newRef(set.Name), set)
	info.Hash, info.Added = frozen.Hash, a.now()
	return info.Ref, a.store.AddCardSet(ctx, info, frozen.Body)
}

func (a *App) freezeToKeep(ctx context.Context, set *card.Set) (store.Snapshot, error) {
	frozen, err := freezeCards(set)
	if err == nil {
		_, err = a.deck(ctx, frozen) // nothing is stored that can't be read back
	}
	if err != nil {
		return frozen, refuse("these cards cannot be kept: %v", err)
	}
	return frozen, nil
}

// ReplaceCards puts an edited copy in the place of a stored set. Games and leagues begun with it go on as they were.
func (a *App) ReplaceCards(ctx context.Context, ref string, old, edited *card.Set) error {
	if invented[ref] != nil {
		return refuse("the invented league cannot be changed")
	}
	now, was, err := a.deckNamed(ctx, ref)
	if err != nil {
		return err
	}
	frozen, err := a.freezeToKeep(ctx, edited)
	if err != nil {
		return err
	}
	info := describe(ref, edited)
	info.Hash, err = frozen.Hash, ErrNotFound
	if now.set == old {
		err = a.store.ReplaceCardSet(ctx, info, frozen.Body, was.Hash)
	}
	if errors.Is(err, ErrNotFound) {
		return refuse("these cards were changed meanwhile, so save again")
	}
	return err
}

// DeleteCards removes a stored set. Games begun with it go on as they were.
func (a *App) DeleteCards(ctx context.Context, ref string) error {
	if invented[ref] != nil {
		return refuse("the invented league cannot be deleted")
	}
	return a.store.DeleteCardSet(ctx, ref)
}

// deck is a card set, with the manager who has studied it.
type deck struct {
	set      *card.Set
	computer *manager.Manager
}

func (a *App) deckNamed(ctx context.Context, ref string) (deck, store.Snapshot, error) {
	frozen, err := a.snapshotOfCards(ctx, ref)
	if err != nil {
		return deck{}, frozen, err
	}
	d, err := a.deck(ctx, frozen)
	return d, frozen, err
}

func (a *App) snapshotOfCards(ctx context.Context, ref string) (store.Snapshot, error) {
	if freeze := invented[ref]; freeze != nil {
		return freeze()
	}
	stored, err := a.store.CardSets(ctx)
	if err != nil {
		return store.Snapshot{}, err
	}
	if i := slices.IndexFunc(stored, func(s store.CardSet) bool { return s.Ref == ref }); i >= 0 {
		return store.Snapshot{Hash: stored[i].Hash}, nil
	}
	return store.Snapshot{}, ErrNotFound
}

// deck always reads a set from its snapshot, so that a game has the very same cards after a restart.
func (a *App) deck(ctx context.Context, frozen store.Snapshot) (deck, error) {
	return a.decks.get(frozen.Hash, func() (d deck, err error) {
		if frozen.Body == nil {
			if frozen.Body, err = a.store.Snapshot(ctx, frozen.Hash); err != nil {
				return d, err
			}
		}
		if d.set, err = card.Read(bytes.NewReader(frozen.Body), "the card set"); err == nil {
			d.computer = manager.New(d.set)
		}
		return d, err
	})
}
