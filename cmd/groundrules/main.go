// Groundrules is tabletop dice baseball by a league's own rules.
package main

import "groundrules/internal/cli"

//go:generate go run . rules reference -o ../../docs/rule-reference.md
//go:generate go run . rules schema -o ../../docs/rulebook.schema.json

func main() { cli.Main() }
