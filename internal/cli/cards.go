package cli

import (
	"fmt"
	"strings"

	"groundrules/internal/card"
	"groundrules/internal/prose"
)

type cardsCmd struct {
	Build    cardsBuildCmd    `cmd:"" help:"Make a card set from a real season."`
	Import   cardsImportCmd   `cmd:"" help:"Make a card set from lists kept in a spreadsheet."`
	Export   cardsExportCmd   `cmd:"" help:"Write a card set as a list for a spreadsheet."`
	Show     cardsShowCmd     `cmd:"" help:"Draw a card, or list a club's players or the clubs."`
	Print    cardsPrintCmd    `cmd:"" help:"Make a PDF of cards to cut out, a rulebook's quick reference, or a scoresheet."`
	Accuracy cardsAccuracyCmd `cmd:"" help:"Replay a season, and set each player beside his real line."`
}

type cardsShowCmd struct {
	Name   []string     `arg:"" optional:"" help:"A player or a club, by ID or by words of the name."`
	Cards  string       `placeholder:"FILE" help:"A card set. The default is the invented league."`
	System *card.System `enum:"3d6,d20" placeholder:"3d6|d20" help:"The invented league's dice. The default is 3d6."`
}

func (cmd *cardsShowCmd) Run(c *console) error {
	set, err := loadCards(cmd.Cards, cmd.System)
	if err != nil {
		return err
	}
	shown, err := lookUp(set, strings.Join(cmd.Name, " "))
	if err != nil {
		return err
	}
	return c.print(shown, credit(set))
}

func lookUp(set *card.Set, name string) (string, error) {
	if name == "" {
		return clubList(set), nil
	}
	club, player, err := set.ClubOrCard(name)
	switch {
	case err != nil:
		return "", err
	case club != nil:
		return roster(club, set.System), nil
	}
	return card.Draw(player, set.System), nil
}

func clubList(set *card.Set) string {
	rows := [][]string{{"ID", "Club", "League", "W-L", "Park"}}
	for _, club := range set.Clubs {
		rows = append(rows, []string{club.ID, club.Name, club.League + " " + club.Division, fmt.Sprintf("%d-%d", club.Wins, club.Losses), club.Park.Name})
	}
	return fmt.Sprintf("%s: %s\n\n%s", set.Name, prose.Count(len(set.Cards), string(set.System)+" card"), grid(rows))
}

func roster(club *card.Club, system card.System) string {
	hitters, pitchers := [][]string{hitterHeads(system)}, [][]string{pitcherHeads(system)}
	for _, member := range club.Roster {
		if member.Card.Hits {
			hitters = append(hitters, hitterCells(member.Card, system))
		}
		if member.Card.Pitches() {
			pitchers = append(pitchers, pitcherCells(member.Card, system))
		}
	}
	return fmt.Sprintf("%s (%s), %d-%d, at %s\n\n%s\n\n%s", club.Name, club.ID, club.Wins, club.Losses, club.Park.Name, grid(hitters), grid(pitchers))
}
