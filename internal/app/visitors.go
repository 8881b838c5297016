package app

import (
	"cmp"
	"context"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/store"
)

// bringVisitors adds the visiting club, which is of another set, to the game's cards. It settles both clubs in the
// game, and names each with its year.
func (a *App) bringVisitors(ctx context.Context, n *NewGame, home *card.Set) (d deck, frozen store.Snapshot, err error) {
	away, err := a.Cards(ctx, n.VisitorsCards)
	if err != nil {
		return d, frozen, refuseMissing(err, "card set", n.VisitorsCards)
	}
	both := home
	for side, set := range [...]*card.Set{baseball.Away: away, baseball.Home: home} {
		team := &n.Teams[side]
		if team.typed() {
			continue
		}
		drawn, err := NewGame{Teams: [2]Team{*team}}.clubs(set)
		if err != nil {
			return d, frozen, refuse("%v", err)
		}
		team.Club, team.Name = drawn[0].ID, cmp.Or(team.Name, clubInYear(set, drawn[0]))
		if baseball.Side(side) == baseball.Away {
			if both, err = home.Hosting(away, drawn[0]); err != nil {
				return d, frozen, refuse("%v", err)
			}
			team.Club = both.Clubs[len(both.Clubs)-1].ID
		}
	}
	if frozen, err = freezeCards(both); err == nil {
		d, err = a.deck(ctx, frozen)
	}
	return d, frozen, err
}
