package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"groundrules/internal/card"
	"groundrules/internal/cardlist"
	"groundrules/internal/prose"
	"groundrules/internal/sheet"
)

type cardsImportCmd struct {
	Files   []string     `arg:"" name:"file" help:"Lists of cards, as CSV, TSV or xlsx. Several make one set."`
	System  *card.System `enum:"3d6,d20" placeholder:"3d6|d20" help:"The dice that the cards are for. The default is what the headings suggest."`
	Column  []string     `sep:"none" placeholder:"HEADING=AS" help:"Read a column as another, such as Cost=points. AS may also be field, field:NAME or ignore."`
	Name    string       `help:"The set's name. The default is the first file's."`
	Deal    int          `placeholder:"N" help:"Deal the cards into N clubs, whatever their teams."`
	SkipBad bool         `help:"Leave out the rows that can't be read. Without it, any such row stops the import."`
	Output  string       `required:"" short:"o" placeholder:"FILE" help:"The card set to write."`
	JSON    bool         `help:"Print the count and the rejected rows as JSON."`
}

// importReport is what --json prints.
type importReport struct {
	Imported int               `json:"imported"`
	Hitters  int               `json:"hitters"`
	Pitchers int               `json:"pitchers"`
	Clubs    int               `json:"clubs"`
	Rejected []cardlist.Remark `json:"rejected"`
	Warnings []cardlist.Remark `json:"warnings"`
	Notes    []string          `json:"notes"`
}

func (cmd *cardsImportCmd) Run(c *console) error {
	list, err := cmd.read()
	if err != nil && len(list.Rejected) == 0 {
		return err
	}
	if err == nil && len(list.Rejected) > 0 && !cmd.SkipBad {
		err = fmt.Errorf("nothing was written, because of %s; mend the list, or add --skip-bad to import the other %s",
			prose.Count(len(list.Rejected), "bad row"), prose.Count(len(list.Set.Cards), "card"))
	}
	if err == nil {
		err = writeFile(cmd.Output, func(w io.Writer) error { return card.Write(w, list.Set) })
	}
	for _, warning := range list.Warnings {
		c.remark("Warning: %s", warning)
	}
	for _, note := range list.Notes {
		c.remark("%s", hang("", note))
	}
	for _, row := range list.Rejected {
		c.remark("Rejected: %s", row)
	}
	report := importReport{
		Rejected: append([]cardlist.Remark{}, list.Rejected...), Warnings: append([]cardlist.Remark{}, list.Warnings...),
		Notes: append([]string{}, list.Notes...),
	}
	if err == nil {
		report.Imported, report.Clubs = len(list.Set.Cards), len(list.Set.Clubs)
		report.Hitters, report.Pitchers = list.Count()
	}
	switch {
	case cmd.JSON:
		return errors.Join(err, writeJSON(c.out, report))
	case err != nil:
		return err
	}
	return c.print(fmt.Sprintf("Wrote %s (%s and %s) and %s to %s.", prose.Count(report.Imported, string(list.System)+" card"),
		prose.Count(report.Hitters, "hitter"), prose.Count(report.Pitchers, "pitcher"), prose.Count(report.Clubs, "club"), cmd.Output))
}

// read always gives a result, as cardlist.Import does.
func (cmd *cardsImportCmd) read() (*cardlist.Result, error) {
	none := &cardlist.Result{}
	options := cardlist.Options{System: *cmp.Or(cmd.System, new(card.System)), Name: cmd.Name, Deal: cmd.Deal, Mapping: map[string]string{}}
	for _, pair := range cmd.Column {
		at := strings.LastIndex(pair, "=")
		if at < 0 {
			return none, fmt.Errorf("--column %q must be a heading and what to read it as, like Cost=points", pair)
		}
		options.Mapping[pair[:at]] = strings.TrimSpace(pair[at+1:])
	}
	var files []cardlist.File
	for _, path := range cmd.Files {
		data, err := readList(path)
		if err = cmp.Or(err, spare(cmd.Output, path)); err != nil {
			return none, err
		}
		files = append(files, cardlist.File{Name: path, Data: data})
	}
	list, err := cardlist.Import(files, options)
	for _, pair := range cmd.Column {
		if heading := pair[:strings.LastIndex(pair, "=")]; list.Headings != nil && !list.Has(heading) {
			return none, fmt.Errorf("--column: the list has no heading %q\n%s", heading, headings(list))
		}
	}
	if errors.Is(err, cardlist.ErrHeader) {
		err = fmt.Errorf("%w\n%s\nSay what a heading means with --column HEADING=AS", err, headings(list))
	}
	return list, err
}

// readList reads one byte more than a list may have, which is enough to have it refused.
func readList(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return io.ReadAll(io.LimitReader(file, sheet.MaxBytes+1))
}

func headings(list *cardlist.Result) string {
	var texts []string
	for _, h := range list.Headings {
		texts = append(texts, fmt.Sprintf("%.30s", h.Text))
	}
	return hang("Its headings are: ", strings.Join(texts[:min(len(texts), 40)], ", "))
}
