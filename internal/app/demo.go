package app

import (
	"context"

	"groundrules/internal/gm"
	"groundrules/internal/office"
	"groundrules/internal/systems"
)

const demoTeams = 10

// CreateDemo founds a small league, plays half its season, and hands the host its first team.
func (a *App) CreateDemo(ctx context.Context) (id string, err error) {
	n := NewLeague{Name: "Demo League", Rules: systems.Default, RealRosters: true}
	if n.Teams, err = a.SuggestTeams(ctx, n.Rules, "", demoTeams); err != nil {
		return "", err
	}
	if id, err = a.CreateLeague(ctx, n); err != nil {
		return "", err
	}
	order := Autoplay{By: office.Host}
	err = a.InLeague(ctx, id, func(o *Office) (err error) {
		order.Reached, err = gm.Until(o.League, "halfway")
		return err
	})
	if err == nil {
		err = a.PlayLeague(ctx, id, order)
	}
	if err == nil {
		_, err = a.Enter(ctx, id, office.Entry{By: office.Host, Act: &office.Appoint{Team: n.Teams[0].ID, Manager: office.Host}})
	}
	return id, err
}
