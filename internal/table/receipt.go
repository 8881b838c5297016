package table

import (
	"fmt"
	"slices"

	"groundrules/internal/dice"
)

// Throw is one throw of our dice, whether or not it was later undone.
type Throw struct {
	Seal   int    `json:"seal,omitempty"`
	Number int    `json:"number"`
	Dice   string `json:"dice"`
	Faces  []int  `json:"faces"`
}

// loggedDice throws the table's sealed dice, and keeps every throw.
type loggedDice Table

func (l *loggedDice) Throw(d dice.Dice) dice.Throw {
	t, last := (*Table)(l), len(l.head.Seals)-1
	throw := t.head.Seals[last].Throw(d)
	t.record(Entry{Throw: &Throw{Seal: last, Number: t.head.Seals[last].Thrown, Dice: d.String(), Faces: throw.Faces()}})
	return throw
}

const receiptVersion = 1

// Receipt lets anyone check a game's dice. A game has one seal, and another each time that its last out is undone.
type Receipt struct {
	Version int    `json:"version"`
	Seals   []Seal `json:"seals"`
}

// Seal is a secret seed and the throws that came from it.
type Seal struct {
	Hash   string  `json:"hash" doc:"The SHA-256 of the seed, shown before the first throw."`
	Seed   string  `json:"seed,omitempty" doc:"Shown once the game is over."`
	Throws []Throw `json:"throws"`
}

// Hash is the commitment to the dice now in use.
func (t *Table) Hash() string { return t.head.Seals[len(t.head.Seals)-1].Hash() }

// Receipt is the dice so far. The seed in use stays secret until the game is over.
func (t *Table) Receipt() Receipt {
	r := Receipt{Version: receiptVersion}
	for i, sealed := range t.head.Seals {
		seal := Seal{Hash: sealed.Hash(), Throws: slices.DeleteFunc(append([]Throw{}, t.throws...), func(throw Throw) bool { return throw.Seal != i })}
		if t.Over() || i < len(t.head.Seals)-1 {
			seal.Seed = sealed.Seed
		}
		r.Seals = append(r.Seals, seal)
	}
	return r
}

// Verify checks that each seed has its hash, and that each throw follows from it with none skipped. It counts the throws.
func (r Receipt) Verify() (throws int, err error) {
	if r.Version != receiptVersion || len(r.Seals) == 0 {
		return 0, fmt.Errorf("this is not a dice receipt of format %d", receiptVersion)
	}
	for _, seal := range r.Seals {
		if err := seal.verify(); err != nil {
			return 0, err
		}
		throws += len(seal.Throws)
	}
	return throws, nil
}

func (s Seal) verify() error {
	sealed := dice.Sealed{Seed: s.Seed}
	switch {
	case s.Seed == "":
		return fmt.Errorf("the seed for %.12s… is secret until the game is over", s.Hash)
	case sealed.Hash() != s.Hash:
		return fmt.Errorf("the seed does not have the hash %s", s.Hash)
	}
	for i, throw := range s.Throws {
		d, err := dice.Parse(throw.Dice)
		if err != nil {
			return fmt.Errorf("throw %d: %w", i+1, err)
		}
		if want := sealed.Nth(i+1, d).Faces(); throw.Number != i+1 || !slices.Equal(throw.Faces, want) {
			return fmt.Errorf("throw %d should be %v, and the receipt has throw %d as %v", i+1, want, throw.Number, throw.Faces)
		}
	}
	return nil
}
