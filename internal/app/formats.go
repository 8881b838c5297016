package app

import (
	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/rules"
	"groundrules/internal/store"
	"groundrules/internal/table"
)

// Formats is a version of each thing that is stored.
type Formats struct {
	Database   int `json:"database"`
	RuleFile   int `json:"rule_file"`
	CardSet    int `json:"card_set"`
	Game       int `json:"game"`
	League     int `json:"league"`
	LeagueFile int `json:"league_file"`
}

// LatestFormats are the newest that this program reads.
func LatestFormats() Formats {
	return Formats{
		Database: store.LatestFormat(), RuleFile: rules.Version, CardSet: card.FormatVersion,
		Game: table.Version, League: office.Version, LeagueFile: leagueFileVersion,
	}
}
