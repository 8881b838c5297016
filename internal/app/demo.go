package app

import (
	"context"

	"groundrules/internal/gm"
	"groundrules/internal/office"
)

const demoTeams = 10

// CreateDemo founds a small league, plays half its season, and hands the host its first team.
func (a *App) CreateDemo(ctx context.Context) (id string, err error) {
	if id, err = a.CreateLeague(ctx, NewLeague{Name: "Demo League", Size: demoTeams, RealRosters: true}); err != nil {
		return "", err
	}
	order, takeOver := Autoplay{By: office.Host}, &office.Appoint{Manager: office.Host}
	err = a.InLeague(ctx, id, func(o *Office) (err error) {
		takeOver.Team = o.League.Teams[0].ID
		order.Reached, err = gm.Until(o.League, "halfway")
		return err
	})
	if err == nil {
		err = a.PlayLeague(ctx, id, order)
	}
	if err == nil {
		_, err = a.Enter(ctx, id, office.Entry{By: office.Host, Act: takeOver})
	}
	return id, err
}
