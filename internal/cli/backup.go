package cli

import (
	"context"
	"fmt"
	"time"

	"groundrules/internal/app"
)

type backupCmd struct {
	File string `arg:"" help:"Where to write it. A file of that name is replaced."`
	database
}

func (cmd *backupCmd) Run(c *console) error {
	return cmd.locate(func(ctx context.Context) error {
		if err := app.Backup(ctx, cmd.DB, cmd.File); err != nil {
			return err
		}
		return c.print(fmt.Sprintf("Backed %s up to %s.", cmd.DB, cmd.File))
	})
}

type restoreCmd struct {
	File string `arg:"" help:"A backup."`
	database
}

func (cmd *restoreCmd) Run(c *console) error {
	return cmd.locate(func(ctx context.Context) error {
		kept, err := app.Restore(ctx, cmd.DB, cmd.File, time.Now)
		if err != nil {
			return fmt.Errorf("%s: %w", cmd.File, err)
		}
		news := fmt.Sprintf("Restored %s from %s.", cmd.DB, cmd.File)
		if kept != "" {
			news += "\nWhat it held before is kept in " + kept + "."
		}
		return c.print(news)
	})
}
