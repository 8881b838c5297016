// Package rulebooks embeds the rule files that ship with the program.
package rulebooks

import "embed"

// Files holds NAME.yaml for each shipped rulebook.
//
//go:embed *.yaml
var Files embed.FS
