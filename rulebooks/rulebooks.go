// Package rulebooks embeds the rule files that ship with the program.
package rulebooks

import "embed"

// Files holds NAME.yaml for each shipped rulebook.
//
//go:embed *.yaml
var Files embed.FS

// RealSeasons is the rule file that a replayed season borrows its year's playoffs from.
//
//go:embed seasons/real-seasons.yaml
var RealSeasons []byte
