package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"groundrules/internal/app"
	"groundrules/internal/dice"
	"groundrules/internal/formula"
	"groundrules/internal/gm"
	"groundrules/internal/office"
	"groundrules/internal/prose"
)

// leagueCmd works on the database itself, as the host. A server that is running notices.
type leagueCmd struct {
	List     leagueListCmd     `cmd:"" help:"List the leagues."`
	Create   leagueCreateCmd   `cmd:"" help:"Start a league, and print its ID."`
	Play     leaguePlayCmd     `cmd:"" help:"Have the computer run every team up to a point."`
	Show     leagueShowCmd     `cmd:"" help:"Show how a league stands, or one of its reports."`
	Reports  leagueReportsCmd  `cmd:"" help:"List the reports."`
	Do       leagueDoCmd       `cmd:"" help:"Enter an act: a move, a trade, a pick, a result, a ruling."`
	Acts     leagueActsCmd     `cmd:"" help:"List the kinds of act, or show one's keys."`
	Rosters  leagueRostersCmd  `cmd:"" help:"Import rosters from CSV or xlsx."`
	Schedule leagueScheduleCmd `cmd:"" help:"Open the season with a schedule from CSV or xlsx."`
	Template leagueTemplateCmd `cmd:"" help:"Write the workbook to fill in, for moving a league in."`
	Sheets   leagueSheetsCmd   `cmd:"" help:"Import rosters, results, statistics, trades and more from spreadsheets, all or nothing."`
	Invite   leagueInviteCmd   `cmd:"" help:"Make a link that gives someone a team, or the commissioner's chair."`
	Export   leagueExportCmd   `cmd:"" help:"Write a whole league as one file."`
	Import   leagueImportCmd   `cmd:"" help:"Add a league from its file, and print its ID."`
	Delete   leagueDeleteCmd   `cmd:"" help:"Delete a league for good."`
	Token    leagueTokenCmd    `cmd:"" help:"Make a token with which a script is the host at the API."`
}

// atLeague is the argument and the flag that find a league.
type atLeague struct {
	League string `arg:"" help:"The league's ID or name."`
	database
}

// in opens the database for work on the league, once League is its ID.
func (at *atLeague) in(work func(context.Context, *app.App) error) error {
	return at.useExisting(func(ctx context.Context, a *app.App) error {
		leagues, err := a.Leagues(ctx)
		if err != nil {
			return err
		}
		var ids, named []string
		for _, l := range leagues {
			if ids = append(ids, l.ID); l.ID == at.League {
				return work(ctx, a)
			} else if strings.EqualFold(l.Name, at.League) || strings.EqualFold(l.ID, at.League) {
				named = append(named, l.ID)
			}
		}
		switch {
		case ids == nil:
			return fmt.Errorf("%s has no leagues yet; start one with groundrules league create", at.DB)
		case named == nil:
			return fmt.Errorf("%s has no league %q%s", at.DB, at.League, formula.Advice(at.League, ids))
		case len(named) > 1:
			return fmt.Errorf("several leagues are called %q; give one of their IDs: %s", at.League, strings.Join(named, ", "))
		}
		at.League = named[0]
		return work(ctx, a)
	})
}

// writing is in, for work that writes a file, which must not be the database.
func (at *atLeague) writing(output string, work func(context.Context, *app.App) error) error {
	return at.in(func(ctx context.Context, a *app.App) error {
		if err := spare(output, at.DB); err != nil {
			return err
		}
		return work(ctx, a)
	})
}

type leagueListCmd struct {
	database
	JSON bool `help:"Print JSON."`
}

func (cmd *leagueListCmd) Run(c *console) error {
	return cmd.useExisting(func(ctx context.Context, a *app.App) error {
		leagues, err := a.Leagues(ctx)
		summaries, rows := []app.LeagueSummary{}, [][]string{{"ID", "Name", "Rules", "Teams", "Now"}}
		for _, l := range leagues {
			summaries = append(summaries, app.SummaryOf(l))
			rows = append(rows, []string{l.ID, l.Name, l.Rules, strconv.Itoa(l.Teams), standing(app.SummaryOf(l))})
		}
		switch {
		case err != nil:
			return err
		case cmd.JSON:
			return writeJSON(c.out, summaries)
		case len(leagues) == 0:
			c.remark("There are no leagues yet. Start one with groundrules league create NAME.")
			return nil
		}
		return c.print(grid(rows))
	})
}

func standing(l app.LeagueSummary) string {
	if l.Games == 0 {
		return fmt.Sprintf("%d %s", l.Year, l.Period)
	}
	return fmt.Sprintf("%d %s, %d of %s played", l.Year, l.Period, l.Played, prose.Count(l.Games, "game"))
}

type leagueCreateCmd struct {
	Name string `arg:"" help:"The league's name."`
	material
	Teams   int    `placeholder:"N" help:"How many of the card set's clubs to take. The default is as many as suit the rulebook."`
	Year    int    `placeholder:"Y" help:"The year of its first season. The default is this one."`
	Rosters string `enum:"real,empty" default:"real" help:"The clubs' real rosters, or empty ones to draft or import."`
	database
}

func (cmd *leagueCreateCmd) Run(c *console) error {
	r, set, err := cmd.load()
	if err != nil {
		return err
	}
	return cmd.use(func(ctx context.Context, a *app.App) (err error) {
		n := app.NewLeague{Name: cmd.Name, RuleFiles: r.Book.Sources, Size: cmd.Teams, Year: cmd.Year, RealRosters: cmd.Rosters == "real"}
		if cmd.Cards != "" {
			if n.Cards, err = a.SaveCards(ctx, set); err != nil {
				return err
			}
		}
		id, err := a.CreateLeague(ctx, n)
		if err != nil {
			return err
		}
		return c.print(id)
	})
}

type leaguePlayCmd struct {
	atLeague
	Until []string `arg:"" optional:"" help:"Where to stop: ${points}. The default is winter."`
	seeding
}

func (cmd *leaguePlayCmd) Run(c *console) error {
	return cmd.in(func(ctx context.Context, a *app.App) error {
		order := app.Autoplay{By: office.Host}
		err := a.InLeague(ctx, cmd.League, func(o *app.Office) (err error) {
			order.Reached, err = gm.Until(o.League, cmp.Or(strings.Join(cmd.Until, " "), office.Winter.String()))
			if err == nil && order.Reached(o.League) {
				c.remark("The league has reached that point already.")
			}
			if cmd.Seed != nil {
				order.Dice = dice.NewSeeded(*cmd.Seed, uint64(len(o.League.Ledger)))
			}
			return err
		})
		if err != nil {
			return err
		}
		show, wipe := c.progressBar()
		order.Progress = func(l app.LeagueInfo) { show(l.Played, max(l.Games, 1)) }
		err = a.PlayLeague(ctx, cmd.League, order)
		if wipe(); err != nil {
			return err
		}
		summary, err := a.Summary(ctx, cmd.League)
		if err != nil {
			return err
		}
		return c.print(summary.Name + ": " + standing(summary) + ".")
	})
}

type leagueInviteCmd struct {
	atLeague
	Team         string `arg:"" optional:"" help:"The team's ID."`
	Commissioner bool   `help:"Invite a commissioner."`
}

func (cmd *leagueInviteCmd) Run(c *console) error {
	if (cmd.Team != "") == cmd.Commissioner {
		return errors.New("name a team, or give --commissioner")
	}
	return cmd.in(func(ctx context.Context, a *app.App) error {
		var code string
		err := a.InLeague(ctx, cmd.League, func(o *app.Office) (err error) {
			code, err = o.Invite(office.Host, app.Post{Team: office.TeamID(cmd.Team), Commissioner: cmd.Commissioner})
			return err
		})
		if err != nil {
			return err
		}
		c.remark("Put the server's address before this. It works once.")
		return c.print("/leagues/" + cmd.League + "/join/" + code)
	})
}

type leagueExportCmd struct {
	atLeague
	Output string `short:"o" placeholder:"FILE" help:"The file to write. The default is the league's ID, with .league."`
}

func (cmd *leagueExportCmd) Run(c *console) error {
	return cmd.writing(cmd.Output, func(ctx context.Context, a *app.App) error {
		path := cmp.Or(cmd.Output, cmd.League+app.LeagueFileExtension)
		if err := writeFile(path, func(w io.Writer) error { return a.ExportLeague(ctx, cmd.League, office.Host, w) }); err != nil {
			return err
		}
		c.remark("Wrote %s.", path)
		return nil
	})
}

type leagueImportCmd struct {
	File *os.File `arg:"" help:"A file that export wrote."`
	database
}

func (cmd *leagueImportCmd) Run(c *console) error {
	return cmd.use(func(ctx context.Context, a *app.App) error {
		id, err := a.ImportLeague(ctx, cmd.File)
		if err != nil {
			return fmt.Errorf("%s: %w", cmd.File.Name(), err)
		}
		return c.print(id)
	})
}

type leagueDeleteCmd struct {
	atLeague
	Yes bool `help:"Say that you mean it."`
}

func (cmd *leagueDeleteCmd) Run() error {
	return cmd.in(func(ctx context.Context, a *app.App) error {
		if !cmd.Yes {
			return fmt.Errorf("this deletes %s and all its history for good; export it first, then give --yes", cmd.League)
		}
		return a.DeleteLeague(ctx, cmd.League, office.Host)
	})
}

type leagueTokenCmd struct {
	database
	Revoke string `placeholder:"TOKEN" help:"End a token instead."`
}

func (cmd *leagueTokenCmd) Run(c *console) error {
	return cmd.use(func(ctx context.Context, a *app.App) error {
		if cmd.Revoke != "" {
			if !a.IsHost(ctx, cmd.Revoke) {
				return fmt.Errorf("%s has no such token, so nothing was revoked", cmd.DB)
			}
			return a.SignOut(ctx, cmd.Revoke)
		}
		token, err := a.HostToken(ctx)
		if err != nil {
			return err
		}
		return c.print(token)
	})
}
