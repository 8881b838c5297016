package cli

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"groundrules/internal/card"
	"groundrules/internal/cardlist"
	"groundrules/internal/sheet"
)

type cardsExportCmd struct {
	Set    string        `arg:"" optional:"" name:"file" help:"A card set. The default is the invented league."`
	Cards  string        `placeholder:"FILE" help:"The same, as other commands take it."`
	System *card.System  `enum:"3d6,d20" placeholder:"3d6|d20" help:"The invented league's dice. The default is 3d6."`
	Format *sheet.Format `enum:"csv,tsv,xlsx" placeholder:"csv|tsv|xlsx" help:"The default is the output's extension, or else csv."`
	Output string        `short:"o" placeholder:"FILE" help:"The list to write. Without it, CSV is printed."`
}

func (cmd *cardsExportCmd) Run(c *console) error {
	format := sheet.CSV
	switch extension := sheet.Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(cmd.Output), "."))); {
	case cmd.Format != nil:
		format = *cmd.Format
	case extension == sheet.TSV || extension == sheet.XLSX:
		format = extension
	}
	if cmd.Output == "" && format != sheet.CSV {
		return fmt.Errorf("a list as %s goes to a file: add -o cards.%[1]s", format)
	}
	set, err := loadCards(cmp.Or(cmd.Set, cmd.Cards), cmd.System)
	if err = cmp.Or(err, spare(cmd.Output, cmd.Set, cmd.Cards)); err != nil {
		return err
	}
	list, err := cardlist.Export(set, format)
	if err != nil {
		return err
	}
	return destination{cmd.Output}.write(c, func(w io.Writer) error {
		_, err := w.Write(list)
		return err
	})
}
