package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"

	"groundrules/internal/card"
	"groundrules/internal/lahman"
	"groundrules/internal/playbyplay"
	"groundrules/internal/prose"
	"groundrules/internal/rehearsal"
	"groundrules/internal/retrosheet"
	"groundrules/internal/season"
)

// downloads is the flags of a command that may get seasons from Retrosheet.
type downloads struct {
	RetrosheetURL string `env:"GROUNDRULES_RETROSHEET_URL" default:"${retrosheet_url}" placeholder:"URL" help:"Where each season's YYYYeve.zip is downloaded from. The default is ${retrosheet_url}."`
	Cache         string `env:"GROUNDRULES_CACHE" placeholder:"DIR" help:"Where downloads are kept. The default is in your cache folder."`
}

func (d downloads) library() playbyplay.Library {
	return playbyplay.Library{Address: d.RetrosheetURL, Cache: d.Cache}
}

type cardsBuildCmd struct {
	Year       int         `required:"" placeholder:"Y" help:"The season."`
	Lahman     string      `placeholder:"PATH" help:"The Lahman database's CSV files: the zip as downloaded, or a folder."`
	Retrosheet string      `xor:"plays" placeholder:"PATH" help:"The season's Retrosheet event files: the zip as downloaded, or a folder."`
	Download   bool        `xor:"plays" help:"Get the season's zip from Retrosheet, and keep it for next time."`
	Leagues    []string    `placeholder:"ID" help:"Only these leagues, such as AL,NL."`
	System     card.System `enum:"3d6,d20" default:"3d6" help:"The dice that the cards are for: 3d6 or d20."`
	Output     string      `required:"" short:"o" placeholder:"FILE" help:"The card set to write."`
	downloads
}

func (cmd *cardsBuildCmd) Run(c *console) error {
	if err := spare(cmd.Output, cmd.Lahman, cmd.Retrosheet); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	played, err := cmd.season(ctx, c)
	if err != nil {
		return err
	}
	if cmd.System == card.ThreeD6 {
		c.remark("Rehearsing %d: the cards play some seasons, and are trimmed to match the real one.", cmd.Year)
	}
	set, err := rehearsal.Build(ctx, played, cmd.System)
	if err != nil {
		return err
	}
	if err := writeFile(cmd.Output, func(w io.Writer) error { return card.Write(w, set) }); err != nil {
		return err
	}
	wrote := fmt.Sprintf("Wrote %s for %s to %s.", prose.Count(len(set.Cards), string(set.System)+" card"), prose.Count(len(set.Clubs), "club"), cmd.Output)
	if games := len(set.Schedule.Games); games > 0 {
		wrote += fmt.Sprintf(" The set has the real schedule of %s.", prose.Count(games, "game"))
	} else if cmd.hasPlays() {
		c.remark("The set has no real schedule: some of these clubs' games are missing, or were against clubs that it leaves out.")
	}
	return c.print(wrote, credit(set))
}

func (cmd *cardsBuildCmd) hasPlays() bool { return cmd.Download || cmd.Retrosheet != "" }

func (cmd *cardsBuildCmd) season(ctx context.Context, c *console) (played *season.Season, err error) {
	switch {
	case cmd.Lahman == "" && !cmd.hasPlays():
		return nil, errors.New("say where the season comes from: --download, --retrosheet PATH or --lahman PATH")
	case cmd.Lahman != "":
		if played, err = lahman.Read(cmd.Lahman, cmd.Year, cmd.Leagues); err != nil || !cmd.hasPlays() {
			return played, err
		}
	}
	games, name, err := cmd.games(ctx, c)
	if err != nil {
		return nil, err
	}
	if played, err = playbyplay.Combine(played, games, cmd.Year, cmd.Leagues); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return played, nil
}

func (cmd *cardsBuildCmd) games(ctx context.Context, c *console) (games []*retrosheet.Game, name string, err error) {
	if !cmd.Download {
		games, err = retrosheet.Read(cmd.Retrosheet)
		return games, cmd.Retrosheet, err
	}
	library := cmd.library()
	games, err = library.Games(ctx, cmd.Year, func(address string) { c.remark("Downloading %s", address) })
	return games, library.Path(cmd.Year), err
}
