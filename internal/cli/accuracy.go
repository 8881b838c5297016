package cli

import (
	"cmp"
	"context"
	"io"
	"os"
	"os/signal"

	"groundrules/internal/accuracy"
	"groundrules/internal/sim"
	"groundrules/internal/web"
)

type cardsAccuracyCmd struct {
	material
	Seasons int    `default:"100" placeholder:"N" help:"Replay the season this many times. The default is ${default}."`
	Seed    uint64 `default:"1" placeholder:"N" help:"The same seed gives the same dice. The default is ${default}."`
	Workers int    `placeholder:"N" help:"Play this many seasons at once. The default is one for each core."`
	JSON    bool   `help:"Print the report as JSON."`
	HTML    string `placeholder:"FILE" help:"Also write it as a web page, with plots."`
}

func (cmd *cardsAccuracyCmd) Run(c *console) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	r, set, err := cmd.load()
	if err = cmp.Or(err, spare(cmd.HTML, cmd.Cards, cmd.Rules)); err != nil {
		return err
	}
	show, wipe := c.progressBar()
	report, err := accuracy.Measure(ctx, sim.Options{Rules: r, Set: set, Seasons: cmd.Seasons, Seed: cmd.Seed, Workers: cmd.Workers, Progress: show})
	wipe()
	if err != nil {
		return err
	}
	if cmd.HTML != "" {
		if err := writeFile(cmd.HTML, func(w io.Writer) error { return web.WriteAccuracy(ctx, w, report) }); err != nil {
			return err
		}
	}
	if cmd.JSON {
		return writeJSON(c.out, report)
	}
	return c.print(report.Text())
}
