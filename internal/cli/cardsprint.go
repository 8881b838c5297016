package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"groundrules/internal/card"
	"groundrules/internal/press"
	"groundrules/internal/prose"
)

type cardsPrintCmd struct {
	Names []string `arg:"" optional:"" name:"name" sep:"none" help:"Clubs and players, each by ID or by words of the name. The default is the whole set."`
	material
	System     *card.System `enum:"3d6,d20" placeholder:"3d6|d20" help:"The invented league's dice. The default is the rulebook's."`
	Reference  bool         `xor:"kind" help:"Print the rulebook's charts and house rules, and no cards."`
	Scoresheet bool         `xor:"kind" help:"Print a scoresheet: blank, or with the rosters of two clubs, the visitors first."`
	Large      bool         `xor:"kind" help:"Print cards 3.5 inches wide, four to a page."`
	Paper      press.Paper  `default:"letter" placeholder:"letter|a4" help:"The paper. The default is letter."`
	Output     string       `required:"" short:"o" placeholder:"FILE" help:"The PDF to write."`
}

func (cmd *cardsPrintCmd) Run(c *console) error {
	if cmd.Rules == "" && cmd.Cards == "" && cmd.System != nil && *cmd.System == card.D20 {
		cmd.Rules = string(card.D20)
	}
	r, set, err := cmd.load()
	if err = cmp.Or(err, spare(cmd.Output, cmd.Cards, cmd.Rules)); err != nil {
		return err
	}
	if cmd.System != nil && *cmd.System != set.System {
		return fmt.Errorf("%s holds %s cards, not %s", set.Name, set.System, *cmd.System)
	}
	if cmd.Reference {
		if len(cmd.Names) > 0 {
			return fmt.Errorf("a quick reference takes no names; choose its rulebook with --rules %s", cmd.Names[0])
		}
		return cmd.write(c, "a quick reference to "+r.Book.Name, func(w io.Writer) error { return press.Reference(w, r.Book, cmd.Paper) })
	}
	if cmd.Scoresheet {
		matchup, err := matchupOf(set, cmd.Names)
		if err != nil {
			return err
		}
		return cmd.write(c, "a scoresheet", func(w io.Writer) error { return press.Scoresheet(w, matchup, cmd.Paper) })
	}
	deck, err := deckOf(set, cmd.Names)
	if err != nil {
		return err
	}
	deck.Large = cmd.Large
	return cmd.write(c, prose.Count(deck.Len(), "card"), func(w io.Writer) error { return press.Cards(w, deck, cmd.Paper) })
}

func (cmd *cardsPrintCmd) write(c *console, what string, write func(io.Writer) error) error {
	if err := writeFile(cmd.Output, write); err != nil {
		return err
	}
	return c.print(fmt.Sprintf("Wrote %s to %s. Print it on %s paper, at actual size.", what, cmd.Output, cmd.Paper))
}

func matchupOf(set *card.Set, names []string) (press.Matchup, error) {
	if len(names) == 0 {
		return press.Matchup{}, nil
	}
	if len(names) != 2 {
		return press.Matchup{}, errors.New("a scoresheet takes two clubs, the visitors first, or none for a blank one")
	}
	away, noAway := set.Club(names[0])
	home, noHome := set.Club(names[1])
	return press.Matchup{Away: away, Home: home, Credit: set.Credit}, errors.Join(noAway, noHome)
}

func deckOf(set *card.Set, names []string) (press.Deck, error) {
	if len(names) == 0 {
		return press.WholeSet(set), nil
	}
	deck := press.Deck{Set: set}
	for _, name := range names {
		club, player, err := set.ClubOrCard(name)
		switch {
		case club != nil && !slices.Contains(deck.Clubs, club):
			deck.Clubs = append(deck.Clubs, club)
		case player != nil && !slices.Contains(deck.Players, player):
			deck.Players = append(deck.Players, player)
		case err != nil:
			// The words may be one name without its quotes, as "cards show" takes it.
			if len(names) > 1 {
				if whole, err := deckOf(set, []string{strings.Join(names, " ")}); err == nil {
					return whole, nil
				}
			}
			return deck, err
		}
	}
	return deck, nil
}
