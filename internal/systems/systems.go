// Package systems puts the two dice systems together with the shipped rulebooks, and loads rules ready for play.
package systems

import (
	"groundrules/internal/card"
	"groundrules/internal/d20"
	"groundrules/internal/game"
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
}

// Load reads a shipped rulebook by its name, or a rule file by its path.
func Load(ref string) (*game.Rules, error) {
	book, err := Library.Load(ref)
	if err != nil {
		return nil, err
	}
	return Compile(book)
}

// Compile hands a rulebook its dice system.
func Compile(book *rules.Book) (*game.Rules, error) {
	if book.System == card.D20 {
		return game.Compile(book, d20.System)
	}
	return game.Compile(book, threed6.System)
}
