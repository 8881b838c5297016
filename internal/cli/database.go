package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/adrg/xdg"

	"groundrules/internal/app"
)

// database is the flag of a command that works on what is stored.
type database struct {
	DB string `placeholder:"FILE" help:"The database. The default is in your data folder."`
}

// useExisting is use for work that a new database couldn't give, so that a mistyped --db doesn't make one.
func (d *database) useExisting(work func(context.Context, *app.App) error) error {
	if err := d.exists(); err != nil {
		return err
	}
	return d.use(work)
}

// exists refuses a file that was named and is not there.
func (d *database) exists() error {
	if _, err := os.Stat(d.DB); d.DB != "" && errors.Is(err, os.ErrNotExist) {
		return fmt.Errorf("there is no database %s", d.DB)
	}
	return nil
}

// use finds the database, and opens it for some work.
func (d *database) use(work func(context.Context, *app.App) error) error {
	return d.locate(func(ctx context.Context) error { return d.open(ctx, work) })
}

func (d *database) open(ctx context.Context, work func(context.Context, *app.App) error) error {
	a, err := app.Open(ctx, d.DB, time.Now)
	if err != nil {
		return err
	}
	return errors.Join(work(ctx, a), a.Close())
}

// locate settles which file the database is, for some work whose context Ctrl-C ends.
func (d *database) locate(work func(context.Context) error) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends it at once
	if d.DB == "" {
		if d.DB, err = xdg.DataFile(filepath.Join("groundrules", "groundrules.db")); err != nil {
			return fmt.Errorf("there is no data folder to keep games in, so name a file with --db: %w", err)
		}
	}
	return work(ctx)
}
