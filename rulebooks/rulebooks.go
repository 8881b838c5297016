// Package rulebooks embeds the rule files that ship with the program.
package rulebooks

import (
	"embed"
	"io/fs"
	"strings"
	"testing/fstest"
)

//go:embed *.yaml parts/*
var embedded embed.FS

// Files holds NAME.yaml for each shipped rulebook, followed by the clauses of each parts/NAME.*.yaml.
var Files = func() fs.FS {
	files := fstest.MapFS{}
	names, _ := fs.Glob(embedded, "*.yaml")
	for _, name := range names {
		text, _ := embedded.ReadFile(name)
		parts, _ := fs.Glob(embedded, "parts/"+strings.TrimSuffix(name, "yaml")+"*.yaml")
		for _, part := range parts {
			more, _ := embedded.ReadFile(part)
			text = append(append(text, '\n'), more...)
		}
		files[name] = &fstest.MapFile{Data: text}
	}
	return files
}()
