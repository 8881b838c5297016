package gm

import (
	"slices"

	"groundrules/internal/office"
)

// Cut declares a team's cuts.
func (d *Desk) Cut(t *office.Team, cuts string) error {
	return d.insist(&office.DeclareCuts{Team: t.ID, Cuts: cuts, Cut: office.IDs(d.Cuts(t, cuts))})
}

// Cuts is whom the computer would cut from a team. It pays for no extras.
func (d *Desk) Cuts(t *office.Team, cuts string) []*office.Player {
	l := d.League
	k := l.Keepers(t, cuts)
	kept := slices.DeleteFunc(d.worthKeeping(t, k, cuts), func(p *office.Player) bool { _, barred := k.MustGo[p]; return barred })
	drop := func(among []*office.Player) bool {
		among = slices.DeleteFunc(slices.Clone(among), func(p *office.Player) bool { _, bound := k.MustStay[p]; return bound || !slices.Contains(kept, p) })
		least, _ := d.leastMissed(kept, among)
		kept = except(kept, []*office.Player{least})
		return least != nil
	}
	for range len(k.Counted) - len(except(k.Counted, kept)) - k.Limit {
		drop(k.Counted)
	}
	if k.Limit == office.Unlimited && l.Follows(office.ADraft, cuts) {
		const depth = 6 // beyond the squad, where nothing but the draft's own size would make room for it
		for range len(kept) - l.Charter.Game.ActiveRoster() - depth {
			drop(kept)
		}
	}
	first := except(t.Roster, kept)
	for !d.Allowed(&office.DeclareCuts{Team: t.ID, Cuts: cuts, Cut: office.IDs(except(t.Roster, kept))}) {
		costly := slices.DeleteFunc(slices.Clone(kept), func(p *office.Player) bool { return k.Costs[p] == 0 })
		if !drop(costly) && !drop(kept) {
			return first
		}
	}
	return except(t.Roster, kept)
}

// worthKeeping is the team's roster, less any that a legal one would have no room for, such as under a cap.
func (d *Desk) worthKeeping(t *office.Team, k office.Keepers, cuts string) []*office.Player {
	l := d.League
	if k.Exposes || len(t.Roster) > k.Limit || !l.Follows(office.ADraft, cuts) || l.RosterStrain(t, t.Roster, d.Now()) == 0 {
		return slices.Clone(t.Roster)
	}
	legal, _ := d.rosterSearch(t, l.FreeAgents()).climb(t.Roster, searchSteps)
	return slices.DeleteFunc(slices.Clone(t.Roster), func(p *office.Player) bool {
		_, bound := k.MustStay[p]
		return !bound && !slices.Contains(legal, p)
	})
}
