// Package office runs a league. A league is a ledger: every act is checked against the rulebook and appended, and
// standings, rosters and usage are what the entries add up to. It is pure: the clock and the dice are passed in, and
// storage is outside it.
package office

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"groundrules/internal/card"
	"groundrules/internal/dice"
)

// Shelf holds the rulebooks and card sets that a ledger names. What a ref names must never change.
type Shelf interface {
	Rules(ref string) (*Charter, error)
	Cards(ref string) (*card.Set, error)
}

// League is what a ledger adds up to. Read it freely, but change it only by Do and Tick. Reading may fill caches, so
// even readers must take turns.
type League struct {
	Name         string
	Commissioner Person
	Charter      *Charter
	// OwnCards says that its people play with printed cards, for which ours stand in.
	OwnCards bool
	Teams    []*Team
	Players  []*Player // everyone who has ever had a card
	Years    []*Year
	// Earlier are the years before it came here, of which only the standings are known.
	Earlier []*Year
	Ledger  []*Entry
	// Snags are why the office can't do something that it should, such as draw a bracket.
	Snags []error

	tallies
	market
	picks
	council
	search

	halts    []*Halt
	deferred []*Defer
	onHold   []*Hold
	// openDeals has the first trade of each deal among several teams that is neither made nor off.
	openDeals []*Trade

	shelf    Shelf
	players  map[PlayerID]*Player
	fixtures map[FixtureID]*Fixture
}

// Open adds a ledger up, without asking the rules. An empty one gives a league that is waiting for its Found.
func Open(shelf Shelf, ledger []*Entry) (*League, error) {
	l := &League{shelf: shelf, players: map[PlayerID]*Player{}, fixtures: map[FixtureID]*Fixture{}}
	if err := l.Replay(ledger); err != nil {
		return nil, err
	}
	return l, nil
}

// Copy is a league to try things on, which shares nothing that changes with this one.
func (l *League) Copy() (*League, error) {
	text, err := json.Marshal(l.Ledger)
	if err != nil {
		return nil, err
	}
	var ledger []*Entry
	if err := json.Unmarshal(text, &ledger); err != nil {
		return nil, err
	}
	return Open(l.shelf, ledger)
}

// Replay adds stored entries that follow on from the league's own. After an error the league must not be used.
func (l *League) Replay(entries []*Entry) (err error) {
	defer func() {
		// Applying trusts an act that was once checked, and a ledger from a file may have been edited since.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("entry %d of the ledger is damaged: %v", len(l.Ledger), cause)
		}
	}()
	for _, e := range entries {
		if next := len(l.Ledger) + 1; e.No != next {
			return fmt.Errorf("the ledger has entry %d where %d should be", e.No, next)
		}
		if err := l.fetch(e.Act); err != nil {
			return fmt.Errorf("entry %d of the ledger: %w", e.No, err)
		}
		l.append(e)
		l.swept = e.At
	}
	return nil
}

// Do checks an entry and appends it, and then whatever follows from it. It gives all that it appended, to be stored.
// The entry needs At, By and Act, and may have Why and Overrule. A refused entry changes nothing.
func (l *League) Do(e Entry, d dice.Source) ([]*Entry, error) {
	first := len(l.Ledger)
	h, err := l.hear(&Entry{At: e.At, By: e.By, Why: e.Why, Overrule: e.Overrule, Act: e.Act}, d)
	if err == nil && h.heldBack() {
		h, err = l.hear(&Entry{At: e.At, By: e.By, Why: e.Why, Act: &Hold{Rider: Carry(e.Act)}}, d)
	}
	if err != nil {
		return nil, err
	}
	h.conclude()
	l.attend(e.At, d)
	return l.Ledger[first:], nil
}

// Check says what Do would: its error, or else the entry as it would stand, with its warnings.
func (l *League) Check(e Entry) (*Entry, error) {
	h, err := l.hear(&e, dice.NewSeeded(0, 0))
	if err == nil && h.heldBack() {
		h.warnOfWait()
	}
	return &e, err
}

// Tick does what has fallen due by a time, and gives what it appended.
func (l *League) Tick(now time.Time, d dice.Source) []*Entry {
	first := len(l.Ledger)
	if first > 0 {
		l.attend(now, d)
	}
	return l.Ledger[first:]
}

func (l *League) enact(e *Entry, d dice.Source) error {
	h, err := l.hear(e, d)
	if err == nil {
		h.conclude()
	}
	return err
}

// conclude appends the act that was heard, and whatever follows from it.
func (h *hearing) conclude() {
	e := h.entry
	h.append(e)
	if h.admitted != nil {
		h.snag(h.enact(h.admitted, h.dice))
	}
	for _, act := range h.followers {
		h.snag(h.enact(&Entry{At: e.At, By: Secretary, Cause: e.No, Why: h.grounds, Act: act}, h.dice))
	}
	h.runHooks()
}

func (l *League) append(e *Entry) {
	l.Ledger = append(l.Ledger, e)
	e.Act.apply(l, e)
	for _, id := range e.Minute.Players {
		if p := l.players[id]; p != nil && (p.entries == nil || p.entries[len(p.entries)-1] != e) {
			p.entries = append(p.entries, e)
		}
	}
	if len(l.Years) > 0 {
		e.Year, e.period = l.Year().Number, l.Year().Period
		l.mark(e)
	}
}

func (l *League) fetch(act Act) error {
	if needy, ok := act.(fetcher); ok {
		return needy.fetch(l.shelf)
	}
	return nil
}

// strike takes back what an entry caused, latest first. The entries stay in the ledger, marked.
func (l *League) strike(e *Entry) {
	for i := len(l.Ledger) - 1; i >= e.No; i-- {
		if later := l.Ledger[i]; later.Cause == e.No && !later.Struck {
			l.strike(later)
		}
	}
	if act, ok := e.Act.(undoer); ok {
		act.undo(l, e)
		e.Struck = true
	}
}

// Entry finds an entry by its number.
func (l *League) Entry(no int) (*Entry, error) {
	if no < 1 || no > len(l.Ledger) {
		return nil, errors.New("the ledger has no such entry")
	}
	return l.Ledger[no-1], nil
}
