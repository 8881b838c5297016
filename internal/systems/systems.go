// Package systems puts the two dice systems together with the shipped rulebooks, and loads rules ready for play.
package systems

import (
	"groundrules/internal/card"
	"groundrules/internal/d20"
	"groundrules/internal/game"
	"groundrules/internal/office"
	"groundrules/internal/rules"
	"groundrules/internal/threed6"
	"groundrules/rulebooks"
)

// Default is the rulebook that is played when none is named.
const Default = "super-advanced"

// Library reads rule files for either system.
var Library = &rules.Library{
	Shipped:      rulebooks.Files,
	Vocabularies: []*rules.Vocabulary{threed6.System.Vocabulary(), d20.System.Vocabulary()},
	Office:       office.Vocabulary(),
}

// Load reads a shipped rulebook by its name, or a rule file by its path.
func Load(ref string) (*game.Rules, error) {
	book, err := Library.Load(ref)
	if err != nil {
		return nil, err
	}
	return Compile(book)
}

// Compile makes a rulebook ready for a game. It refuses one whose office sections are faulty too.
func Compile(book *rules.Book) (*game.Rules, error) {
	charter, err := Charter(book)
	if err != nil {
		return nil, err
	}
	return charter.Game, nil
}

// Charter hands a rulebook its dice system, and makes it ready for a league.
func Charter(book *rules.Book) (*office.Charter, error) {
	system := threed6.System
	if book.System == card.D20 {
		system = d20.System
	}
	table, err := game.Compile(book, system)
	if err != nil {
		return nil, err
	}
	return office.Compile(table)
}
