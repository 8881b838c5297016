// Package cli is the command line: it reads flags and keys, calls the packages that do the work, and prints.
package cli

import (
	"context"
	"errors"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"groundrules/internal/gm"
	"groundrules/internal/playbyplay"
	"groundrules/internal/systems"
)

type commands struct {
	Serve   serveCmd   `cmd:"" help:"Open the game table in your browser. This is the default."`
	Play    playCmd    `cmd:"" help:"Play a game against the computer, or watch one."`
	Sim     simCmd     `cmd:"" help:"Play many games or seasons, and add them up."`
	Compare compareCmd `cmd:"" help:"Play the same teams under two rulebooks, and see what changes."`
	Rules   rulesCmd   `cmd:"" help:"Read, check, test and compare rulebooks."`
	Cards   cardsCmd   `cmd:"" help:"Build a season's cards, and look at them."`
	League  leagueCmd  `cmd:"" help:"Start a league, run it, and read its reports."`
	Score   scoreCmd   `cmd:"" help:"Score real games from Retrosheet event files."`
	Dice    diceCmd    `cmd:"" help:"Check a game's sealed dice."`

	Backup  backupCmd  `cmd:"" help:"Copy every league, game, rulebook and card set to one file. The server may be running."`
	Restore restoreCmd `cmd:"" help:"Check a backup and put it in the database's place. What was there is kept."`
	SignIn  signInCmd  `cmd:"" help:"Print a link that signs you in as the host of the running server."`
	Version versionCmd `cmd:"" help:"Say which Groundrules this is, and which formats it reads."`
}

// interrupted is the exit status that shells give a command stopped by Ctrl-C.
const interrupted = 130

// Main runs the command that the process was given, and exits if it fails.
func Main() {
	c := newConsole(os.Stdin, os.Stdout, os.Stderr)
	parser := kong.Must(new(commands),
		kong.Name("groundrules"),
		kong.Description("Tabletop dice baseball by a league's own rules."),
		kong.Writers(c.out, c.err),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Vars{"retrosheet_url": playbyplay.Address},
		kong.Vars{"default_rules": systems.Default, "rulebook": "A shipped rulebook's name, or a rule file's path.", "points": gm.Points},
	)
	command, err := parser.Parse(withCommand(os.Args[1:]))
	if err == nil {
		err = command.Run(c)
	}
	switch {
	case errors.Is(err, context.Canceled):
		c.remark("Stopped.")
		os.Exit(interrupted)
	case err != nil:
		c.remark("groundrules: %v", err)
		c.holdWindow()
		os.Exit(1)
	}
}

// withCommand supplies the command that arguments without one stand for.
func withCommand(args []string) []string {
	switch {
	case len(args) > 0 && args[0] == "--version":
		return append([]string{"version"}, args[1:]...)
	case len(args) == 0, strings.HasPrefix(args[0], "--") && args[0] != "--help":
		return append([]string{"serve"}, args...)
	}
	return args
}
