package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"groundrules/internal/app"
	"groundrules/internal/intake"
	"groundrules/internal/office"
	"groundrules/internal/sheet"
)

type leagueTemplateCmd struct {
	atLeague
	Sheet  string `arg:"" optional:"" help:"One sheet, such as rosters, to write as CSV."`
	Output string `short:"o" placeholder:"FILE" help:"The file to write. The default for the workbook is the league's ID, with -sheets.xlsx."`
}

func (cmd *leagueTemplateCmd) Run(c *console) error {
	return cmd.writing(cmd.Output, func(ctx context.Context, a *app.App) error {
		return a.InLeague(ctx, cmd.League, func(o *app.Office) error {
			if cmd.Sheet != "" {
				topic, err := intake.TopicNamed(cmd.Sheet)
				if err != nil {
					return err
				}
				return destination{cmd.Output}.write(c, func(w io.Writer) error { return sheet.Write(w, sheet.CSV, topic.Template(o.League)) })
			}
			path := cmp.Or(cmd.Output, cmd.League+"-sheets.xlsx")
			if !strings.EqualFold(filepath.Ext(path), ".xlsx") {
				return errors.New("the workbook's name must end in .xlsx; for CSV, name one sheet")
			}
			if err := writeFile(path, func(w io.Writer) error { return intake.WriteWorkbook(w, o.League) }); err != nil {
				return err
			}
			return c.print(path)
		})
	})
}

type leagueSheetsCmd struct {
	atLeague
	Files    []string `arg:"" type:"existingfile" help:"The workbook, or CSV files."`
	Why      string   `placeholder:"TEXT" help:"A reason for overruling, which everyone sees."`
	Overrule bool     `help:"Set aside any rule that objects. Needs --why."`
	DryRun   bool     `help:"Only say what would happen."`
}

func (cmd *leagueSheetsCmd) Run(c *console) error {
	u := intake.Upload{By: office.Host, Overrule: cmd.Overrule, Why: strings.TrimSpace(cmd.Why)}
	for _, path := range cmd.Files {
		f, err := os.Open(path)
		if err != nil {
			return err
		}
		data, err := readSome(f)
		if err = errors.Join(err, f.Close()); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		u.Files = append(u.Files, intake.File{Name: filepath.Base(path), Data: data})
	}
	var lines []string
	err := cmd.in(func(ctx context.Context, a *app.App) error {
		return a.InLeague(ctx, cmd.League, func(o *app.Office) (err error) {
			u.At = o.Now
			lines, err = cmd.bringIn(c, o, u)
			return err
		})
	})
	if err != nil {
		return offerOverrule(err)
	}
	return c.print(strings.Join(lines, "\n"))
}

func (cmd *leagueSheetsCmd) bringIn(c *console, o *app.Office, u intake.Upload) (lines []string, err error) {
	l := o.League
	if cmd.DryRun {
		if l, err = l.Copy(); err != nil {
			return nil, err
		}
	}
	first := len(l.Ledger)
	p, err := intake.Enter(l, u, o.Desk.Dice)
	if err != nil {
		return nil, err
	}
	for _, source := range p.Unread {
		c.remark("%s was not read, since it has no template's name or headings.", source)
	}
	for _, b := range p.Warnings {
		c.remark("%s", hang("Warning: ", b.String()))
	}
	if cmd.DryRun {
		c.remark("Nothing was entered. This is what would happen:")
	}
	for _, e := range l.Ledger[first:] {
		lines = append(lines, minute(e))
	}
	if !cmd.DryRun || p.Entries == 0 {
		lines = append(lines, p.Summary())
	}
	return lines, nil
}

// importing is the arguments of a command that makes an act of a spreadsheet.
type importing struct {
	atLeague
	File *os.File `arg:"" help:"CSV or xlsx."`
	ordering
}

func (cmd *importing) run(c *console, read func(*app.Office, []byte) (office.Act, error)) error {
	data, err := readSome(cmd.File)
	if err != nil {
		return fmt.Errorf("%s: %w", cmd.File.Name(), err)
	}
	return cmd.enter(c, &cmd.atLeague, func(o *app.Office) (office.Act, error) {
		act, err := read(o, data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", cmd.File.Name(), err)
		}
		return act, nil
	})
}

type (
	leagueRostersCmd  struct{ importing }
	leagueScheduleCmd struct{ importing }
)

func (cmd *leagueRostersCmd) Run(c *console) error {
	return cmd.run(c, func(o *app.Office, data []byte) (office.Act, error) { return intake.ReadRosters(o.League, data) })
}

func (cmd *leagueScheduleCmd) Run(c *console) error {
	return cmd.run(c, func(o *app.Office, data []byte) (office.Act, error) { return o.League.ReadSchedule(data) })
}
