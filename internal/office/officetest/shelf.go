package officetest

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/office"
	"groundrules/internal/rules"
	"groundrules/internal/systems"
)

// Shelf takes a shipped rulebook's name or a rule file's text as a ref for rules. For cards it takes a key of Sets, or
// a dice system for its invented league, with "+2" for two years on.
type Shelf struct{ Sets map[string]*card.Set }

var charters sync.Map

// Rules loads a rulebook, once for all tests.
func (s *Shelf) Rules(ref string) (*office.Charter, error) {
	if charter, found := charters.Load(ref); found {
		return charter.(*office.Charter), nil
	}
	book, err := load(ref)
	if err != nil {
		return nil, err
	}
	charter, err := systems.Charter(book)
	if err == nil {
		charters.Store(ref, charter)
	}
	return charter, err
}

func load(ref string) (*rules.Book, error) {
	if strings.Contains(ref, ":") {
		return systems.Library.LoadSources([]rules.Source{{Ref: "test.yaml", Text: []byte(ref)}})
	}
	return systems.Library.Load(ref)
}

// Cards finds a card set.
func (s *Shelf) Cards(ref string) (*card.Set, error) {
	if set := s.Sets[ref]; set != nil {
		return set, nil
	}
	system, after, _ := strings.Cut(ref, "+")
	years, err := strconv.Atoi(cmp.Or(after, "0"))
	if err != nil || !slices.Contains([]card.System{card.ThreeD6, card.D20}, card.System(system)) {
		return nil, fmt.Errorf("there is no card set %.40q", ref)
	}
	return cardmaker.InventedAfter(card.System(system), years), nil
}

// NextCards is the ref of a league's cards for next year.
func (s *Shelf) NextCards(l *office.League) string {
	return fmt.Sprintf("%s+%d", l.Year().Cards.System, len(l.Years))
}
