package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"time"

	"groundrules/internal/prose"
	"groundrules/internal/retrosheet"
	"groundrules/internal/sim"
)

type simCmd struct {
	equipment
	styling
	Games   int  `placeholder:"N" help:"Play this many games, in schedule order."`
	Seasons int  `placeholder:"N" help:"Play this many whole seasons."`
	Workers int  `placeholder:"N" help:"Play this many seasons at once. The default is one for each core."`
	JSON    bool `help:"Print every total as JSON."`

	Retrosheet string `placeholder:"DIR" help:"Also write the games to a folder, as Retrosheet event, roster and team files."`
}

func (cmd *simCmd) Run(c *console) error {
	if cmd.Games == 0 && cmd.Seasons == 0 {
		return errors.New("say how much to play: --games N or --seasons N, where N is at least 1")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	r, set, err := cmd.load()
	if err != nil {
		return err
	}
	o := sim.Options{Rules: r, Set: set, Games: cmd.Games, Seasons: cmd.Seasons, Seed: cmd.seed(), Workers: cmd.Workers, Style: cmd.Style}
	if err := o.Check(); err != nil {
		return err
	}
	var export retrosheet.Export
	if cmd.Retrosheet != "" {
		if err := o.ExportTo(&export); err != nil {
			return err
		}
	}
	cmd.tellSeed(c, o.Seed)
	began := time.Now()
	result, err := simulate(ctx, c, o)
	if err != nil {
		return err
	}
	took := time.Since(began).Seconds()
	c.remark("Played %s in %.2f s, %.0f a second.", prose.Count(result.Games, "game"), took, float64(result.Games)/took)
	if cmd.Retrosheet != "" {
		if err := writeFolder(cmd.Retrosheet, export.Files()); err != nil {
			return err
		}
	}
	if cmd.JSON {
		return writeJSON(c.out, result)
	}
	return c.print(result.Text())
}

func simulate(ctx context.Context, c *console, o sim.Options) (*sim.Result, error) {
	show, wipe := c.progressBar()
	defer wipe()
	o.Progress = show
	return sim.Run(ctx, o)
}
