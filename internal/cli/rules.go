package cli

import (
	"encoding/json"
	"fmt"
	"io"

	"groundrules/internal/game"
	"groundrules/internal/prose"
	"groundrules/internal/rules"
	"groundrules/internal/scenario"
	"groundrules/internal/systems"
)

type rulesCmd struct {
	List      rulesListCmd      `cmd:"" help:"List the shipped rulebooks."`
	Show      rulesShowCmd      `cmd:"" help:"Print a rulebook's clauses."`
	Check     rulesCheckCmd     `cmd:"" help:"Look for mistakes in a rule file."`
	Test      rulesTestCmd      `cmd:"" help:"Play the examples in a rulebook's own clauses."`
	Diff      rulesDiffCmd      `cmd:"" help:"Show how two rulebooks differ in play."`
	Schema    rulesSchemaCmd    `cmd:"" help:"Print the JSON Schema of rule files, for editors."`
	Reference rulesReferenceCmd `cmd:"" help:"Print everything that a rule file can name."`
}

type rulebookArg struct {
	Rulebook string `arg:"" help:"${rulebook}"`
}

func (arg rulebookArg) loadAndWarn(c *console) (*game.Rules, error) {
	r, err := systems.Load(arg.Rulebook)
	if err != nil {
		return nil, err
	}
	for _, doubt := range r.Book.Doubts {
		c.remark("warning: %v", &doubt)
	}
	return r, nil
}

type rulesListCmd struct{}

func (rulesListCmd) Run(c *console) error {
	rows := [][]string{{"Rulebook", "Dice", "Extends", "Title"}}
	for _, name := range systems.Library.Names() {
		book, err := systems.Library.Load(name)
		if err != nil {
			return err
		}
		rows = append(rows, []string{name, string(book.System), book.Extends, book.Name})
	}
	return c.print(grid(rows))
}

type rulesShowCmd struct {
	rulebookArg
	Markdown bool `help:"Write Markdown, as a page for a league's members."`
	All      bool `help:"Include the clauses that it inherits."`
}

func (cmd *rulesShowCmd) Run(c *console) error {
	book, err := systems.Library.Load(cmd.Rulebook)
	if err != nil {
		return err
	}
	if cmd.Markdown {
		return rules.WriteMarkdown(c.out, book, cmd.All)
	}
	return rules.WriteText(c.out, book, cmd.All)
}

type rulesCheckCmd struct{ rulebookArg }

func (cmd *rulesCheckCmd) Run(c *console) error {
	r, err := cmd.loadAndWarn(c)
	if err != nil {
		return err
	}
	return c.print(fmt.Sprintf("%s has no mistakes: %s in force, %d its own.",
		cmd.Rulebook, prose.Count(len(r.Book.Clauses), "clause"), len(scenario.Own(r.Book))))
}

type rulesDiffCmd struct {
	First  string `arg:"" help:"${rulebook}"`
	Second string `arg:"" help:"The one to set beside it."`
}

func (cmd *rulesDiffCmd) Run(c *console) error {
	first, err := systems.Library.Load(cmd.First)
	if err != nil {
		return err
	}
	second, err := systems.Library.Load(cmd.Second)
	if err != nil {
		return err
	}
	return rules.Diff(first, second).WriteText(c.out)
}

type rulesSchemaCmd struct{ destination }

func (cmd *rulesSchemaCmd) Run(c *console) error {
	return cmd.write(c, func(w io.Writer) error { return writeJSON(w, systems.Library.Schema()) })
}

type rulesReferenceCmd struct{ destination }

func (cmd *rulesReferenceCmd) Run(c *console) error {
	return cmd.write(c, systems.Library.WriteReference)
}

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
