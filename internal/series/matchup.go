package series

import (
	"fmt"
	"strings"

	"groundrules/internal/card"
)

// Matchup makes one set, of two clubs, from two teams that are each a set of its own. Their cards may have the same IDs.
// Both use the same shared cards, and the first team's era.
func Matchup(teams [2]*card.Set, dh bool) (*card.Set, error) {
	first := teams[0]
	set := blank(first, "The series")
	if len(teams[1].PitchersBatting) > len(set.PitchersBatting) {
		set.PitchersBatting = teams[1].PitchersBatting
	}
	if teams[1].Credit != first.Credit {
		set.Credit = strings.TrimSpace(first.Credit + "\n" + teams[1].Credit)
	}
	for i, team := range teams {
		club := &card.Club{ID: string(rune('A' + i)), Name: team.Name, DH: dh, Park: card.NeutralPark}
		for n, printed := range team.Cards {
			c := printed.Unlinked()
			c.ID = fmt.Sprint(club.ID, n+1)
			set.Cards, club.Roster = append(set.Cards, c), append(club.Roster, card.Copy{Card: c})
		}
		set.Clubs = append(set.Clubs, club)
	}
	return set, set.Link()
}

// blank is a set like another, with no cards or clubs.
func blank(like *card.Set, name string) *card.Set {
	return &card.Set{
		Name: name, System: like.System, Year: like.Year, Credit: like.Credit, Real: like.Real, Errors: like.Errors, Games: like.Games,
		PitchersBatting: like.PitchersBatting, HittersPitching: like.HittersPitching,
	}
}
