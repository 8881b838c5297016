package gm

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/manager"
	"groundrules/internal/office"
)

// SuggestPlan is the computer's own choices for a team that is fit and rested. It is empty for one that can't take the field.
func (d *Desk) SuggestPlan(t *office.Team) *office.Plan {
	l := d.League
	roster := l.Active(t, t.Next())
	team := game.Team{ID: string(t.ID), Name: t.Name}
	for _, p := range roster {
		team.Roster = append(team.Roster, game.Entrant{Copy: card.Copy{Card: p.Card, Share: p.Share}, Rest: game.Rest{Idle: game.Fresh}})
	}
	live, err := game.NewLive(&game.Setup{Rules: l.Charter.Game, Teams: [2]game.Team{team, team}, Park: t.Park, DH: true})
	if err != nil {
		return new(office.Plan)
	}
	own := d.scout(l.Year()).Suggest(live.View(), baseball.Home)
	ids := func(places ...int) (ids []office.PlayerID) {
		for _, place := range places {
			ids = append(ids, roster[place].ID)
		}
		return ids
	}
	order := func(hand card.Hand) (batters []office.Batter) {
		for _, b := range own.Lineups[hand] {
			batter := office.Batter{Position: b.Position.String()}
			if b.Man != manager.Anyone {
				batter.Player = roster[b.Man].ID
			}
			batters = append(batters, batter)
		}
		return batters
	}
	return &office.Plan{
		VsLeft: order(card.Left), VsRight: order(card.Right),
		Rotation: ids(own.Rotation...), Closers: ids(own.Closers...), Setup: ids(own.Setup...), Long: ids(own.Long...),
	}
}
