package app

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"groundrules/internal/dice"
	"groundrules/internal/gm"
	"groundrules/internal/office"
	"groundrules/internal/store"
)

func (o *Office) save() error {
	entries := o.League.Ledger[o.stored.Length:]
	if len(entries) == 0 && len(o.shelf.new) == 0 && len(o.writes) == 0 {
		return nil
	}
	records := make([]store.Record, len(entries))
	err := inParallel(len(entries), func(i int) (err error) {
		records[i].Plays = packPlays(entries[i])
		records[i].Entry, err = entries[i].MarshalJSON()
		return err
	})
	if err != nil {
		return err
	}
	return o.add(records)
}

func (o *Office) add(records []store.Record) error {
	err := o.app.store.Add(o.ctx, store.Addition{
		To: o.stored, League: o.info(), Records: records, Shelved: slices.Collect(maps.Values(o.shelf.new)), Also: o.writes,
	})
	if err != nil {
		return err
	}
	o.stored.Length += len(records)
	o.shelf.keepNew()
	o.app.audience.tell(leagueTopic(o.ID), o.stored.Length)
	return nil
}

// refresh reads whatever is stored and not yet in memory. Another program may have added to the league, or replaced it.
func (o *Office) refresh() error {
	for {
		edition, err := o.app.store.Edition(o.ctx, o.ID)
		if err != nil || (o.League != nil && edition == o.stored) {
			return err
		}
		// Reading it all is slow, and more may have been added by the end.
		whole := o.League == nil || edition.Stamp != o.stored.Stamp || edition.Length < o.stored.Length
		if whole {
			o.League, o.stored, o.shelf = nil, store.Edition{}, newLeagueShelf(o)
		}
		if err := o.readTo(edition); err != nil || !whole {
			return err
		}
	}
}

func (o *Office) readTo(edition store.Edition) error {
	texts, err := o.app.store.Ledger(o.ctx, o.ID, o.stored.Length, edition.Length)
	if err != nil {
		return err
	}
	if o.stored.Length+len(texts) != edition.Length {
		return ErrOvertaken
	}
	if err := o.open(texts); err != nil {
		o.League = nil
		return fmt.Errorf("the league %s cannot be read: %w", o.ID, err)
	}
	o.stored = edition
	o.app.audience.tell(leagueTopic(o.ID), edition.Length)
	return nil
}

// open adds stored entries to the league in memory, or begins one with them.
func (o *Office) open(texts [][]byte) error {
	ledger := make([]*office.Entry, len(texts))
	err := inParallel(len(texts), func(i int) error {
		ledger[i] = &office.Entry{}
		if err := ledger[i].UnmarshalJSON(texts[i]); err != nil {
			return fmt.Errorf("entry %d of the ledger: %w", o.stored.Length+i+1, err)
		}
		if ledger[i].Act == nil {
			return errors.New("an entry of the ledger is empty")
		}
		return nil
	})
	if err != nil {
		return err
	}
	if o.League != nil {
		return o.League.Replay(ledger)
	}
	if o.League, err = office.Open(o.shelf, ledger); err != nil {
		return err
	}
	o.Desk = &gm.Desk{
		League: o.League, Dice: dice.NewSeeded(rand.Uint64(), rand.Uint64()), Now: func() time.Time { return o.Now },
		NextCards: o.NextCards,
	}
	return nil
}

// inParallel does n jobs on every core.
func inParallel(n int, do func(i int) error) error {
	var workers errgroup.Group
	cores := runtime.GOMAXPROCS(0)
	for first := range min(cores, n) {
		workers.Go(func() (err error) {
			for i := first; i < n && err == nil; i += cores {
				err = do(i)
			}
			return err
		})
	}
	return workers.Wait()
}
