package gm

import (
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/manager"
	"groundrules/internal/office"
)

// managers are the computer's managers for a game, by Side.
func (d *Desk) managers(day *office.Gameday) [2]game.Manager {
	m := d.scout(day.Fixture.Year).Following(Plans(day))
	return [2]game.Manager{m, m}
}

// scout is the computer manager who knows a year's cards.
func (d *Desk) scout(y *office.Year) *manager.Manager {
	if d.scouted != y.Cards {
		d.scouted, d.manager = y.Cards, manager.New(y.Cards)
	}
	return d.manager
}

// Plans are the two teams' plans, for the men whom they bring to a game. A team that has left none has nil.
func Plans(day *office.Gameday) (plans [2]*manager.Plan) {
	for side, t := range day.Fixture.Teams {
		if plan := planOfTheDay(t, day.Fixture, day.Plans[side]); !plan.Empty() {
			plans[side] = planFor(plan, day.Players[side])
		}
	}
	return plans
}

func planFor(plan *office.Plan, roster []*office.Player) *manager.Plan {
	placeOf := func(id office.PlayerID) int {
		return slices.IndexFunc(roster, func(p *office.Player) bool { return p.ID == id })
	}
	present := func(ids []office.PlayerID) (places []int) {
		for _, id := range ids {
			if place := placeOf(id); place != manager.Anyone {
				places = append(places, place)
			}
		}
		return places
	}
	today := &manager.Plan{
		Rotation: present(plan.Rotation), Closers: present(plan.Closers), Setup: present(plan.Setup), Long: present(plan.Long),
		Unused: present(plan.Unused), Stealing: plan.Stealing, Bunting: plan.Bunting, Hook: plan.Hook, ToWin: plan.ToWin,
	}
	for hand, order := range [...][]office.Batter{card.Left: plan.VsLeft, card.Right: plan.VsRight} {
		for _, b := range order {
			at, _ := baseball.ParsePosition(b.Position)
			today.Lineups[hand] = append(today.Lineups[hand], manager.Batter{Man: placeOf(b.Player), Position: at})
		}
	}
	return today
}
