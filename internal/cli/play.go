package cli

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/manager"
)

type playCmd struct {
	Away string `arg:"" optional:"" help:"The visitors, by ID or by words of the name. The default is two clubs drawn by the seed."`
	Home string `arg:"" optional:"" help:"The home club."`
	equipment
	styling
	Side     string `enum:"away,home,both" default:"home" help:"Whom you manage: away, home or both."`
	RealDice bool   `xor:"auto" help:"Roll your own dice, and type what they show."`
	Auto     bool   `xor:"auto" help:"Let the computer manage both clubs, and print the game."`
	Why      bool   `help:"With --auto, also print the reason for each of the computer's moves."`
}

func (cmd *playCmd) Run(c *console) error {
	r, set, err := cmd.load()
	if err != nil {
		return err
	}
	seed := cmd.seed()
	clubs, err := cmd.clubs(set, seed)
	if err != nil {
		return err
	}
	computer := manager.New(set).Playing(cmd.Style)
	live, err := game.NewLive(exhibition(r, set, clubs, computer))
	if err != nil {
		return err
	}
	cmd.tellSeed(c, seed)
	live.Dice, live.Computer = dice.NewSeeded(seed, 0), [2]game.Manager{computer, computer}
	a := newAnnouncer(c.out, live)
	a.reasons = cmd.Why
	a.welcome()
	t := &table{announcer: a, input: bufio.NewScanner(c.in), echo: !c.typed, computer: computer, dice: live.Dice}
	if !cmd.Auto {
		t.seat(cmd.Side, cmd.RealDice)
	}
	switch err := t.play(); {
	case errors.Is(err, errQuit) || errors.Is(err, errNoInput):
		return c.print(fmt.Sprintf("The game is left unfinished: %v.", err), credit(set))
	case err != nil:
		return err
	}
	return c.print("\n"+a.boxScore(), credit(set))
}

func (cmd *playCmd) clubs(set *card.Set, seed uint64) (clubs [2]*card.Club, err error) {
	switch {
	case len(set.Clubs) < 2:
		return clubs, fmt.Errorf("a game takes two clubs, and %s has %d", cmd.Cards, len(set.Clubs))
	case cmd.Away == "" && cmd.Home == "":
		drawn := rand.New(rand.NewPCG(seed, 0)).Perm(len(set.Clubs))
		return [2]*card.Club{set.Clubs[drawn[0]], set.Clubs[drawn[1]]}, nil
	case cmd.Home == "":
		return clubs, errors.New("name both clubs, the visitors first; `groundrules cards show` lists them")
	}
	for side, name := range [2]string{cmd.Away, cmd.Home} {
		if clubs[side], err = set.Club(name); err != nil {
			return clubs, err
		}
	}
	if clubs[baseball.Away] == clubs[baseball.Home] {
		return clubs, fmt.Errorf("%s cannot play itself", clubs[baseball.Home].Name)
	}
	return clubs, nil
}

// exhibition sets up a game outside any season, with everybody fresh.
func exhibition(r *game.Rules, set *card.Set, clubs [2]*card.Club, computer *manager.Manager) *game.Setup {
	home := clubs[baseball.Home]
	setup := &game.Setup{Rules: r, Park: home.Park, DH: home.DH, AutomaticRunner: set.AutomaticRunner}
	for side, club := range clubs {
		setup.Teams[side] = computer.Bring(club, r.ActiveRoster())
	}
	return setup
}
