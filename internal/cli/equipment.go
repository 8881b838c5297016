package cli

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"groundrules/internal/app"
	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/game"
	"groundrules/internal/manager"
	"groundrules/internal/systems"
)

// equipment is the flags for what games are played with: rules, cards and dice.
type equipment struct {
	material
	seeding
}

type material struct {
	Rules string `placeholder:"R" help:"${rulebook} The default is ${default_rules}, or d20 for d20 cards."`
	Cards string `placeholder:"FILE" help:"A card set. The default is the invented league."`
}

type styling struct {
	Style manager.Style `enum:"real,win" default:"real" help:"How the computer manages: real is true to the real season, and win plays to win."`
}

type seeding struct {
	Seed *uint64 `placeholder:"N" help:"The same seed gives the same dice. The default is a new one."`
}

func (e *material) load() (*game.Rules, *card.Set, error) {
	if e.Cards == "" {
		r, err := systems.Load(cmp.Or(e.Rules, systems.Default))
		if err != nil {
			return nil, nil, err
		}
		return r, cardmaker.Invented(r.Book.System), nil
	}
	set, err := card.Load(e.Cards)
	if err != nil {
		return nil, nil, err
	}
	r, err := systems.Load(cmp.Or(e.Rules, app.UsualRules(set.System)))
	if err != nil {
		return nil, nil, err
	}
	if r.Book.System != set.System {
		return nil, nil, fmt.Errorf("the rulebook %s is played with %s cards, and %s holds %s cards", r.Book.Ref, r.Book.System, e.Cards, set.System)
	}
	return r, set, nil
}

// loadCards reads a card set, or with no path gives the invented league.
func loadCards(path string, system *card.System) (*card.Set, error) {
	if path == "" {
		return cardmaker.Invented(*cmp.Or(system, new(card.ThreeD6))), nil
	}
	set, err := card.Load(path)
	if err == nil && system != nil && *system != set.System {
		return nil, fmt.Errorf("%s holds %s cards, not %s", path, set.System, *system)
	}
	return set, err
}

// seed is the one given, or a new one, short enough to type again.
func (e *seeding) seed() uint64 {
	if e.Seed != nil {
		return *e.Seed
	}
	return rand.Uint64N(1e9)
}

// tellSeed says how to get the same dice again, unless the user chose them.
func (e *seeding) tellSeed(c *console, seed uint64) {
	if e.Seed == nil {
		c.remark("Playing with --seed %d.", seed)
	}
}

// credit is the notice that goes wherever a set's cards are shown.
func credit(set *card.Set) string { return hang("", set.Credit) }
