package gm

import (
	"cmp"
	"math"
	"slices"

	"groundrules/internal/office"
)

var _ = newChore((*Desk).AnswerOffers)

// AnswerOffers accepts or declines the offers made to teams that have no manager.
func (d *Desk) AnswerOffers() error {
	for _, t := range d.League.Trades {
		if t.State != office.Offered || t.Teams[1].Manager.ID != "" {
			continue
		}
		var answer office.Act = &office.Accept{Offer: t.Offered.No}
		why := d.objection(t)
		if why == "" {
			why = d.hindrance(answer)
		}
		if why != "" {
			answer = &office.Decline{Offer: t.Offered.No}
		}
		if err := d.enter(office.Entry{Act: answer, Why: why}); err != nil {
			return err
		}
	}
	return nil
}

// hindrance is why an act can't be done, or empty.
func (d *Desk) hindrance(act office.Act) string {
	if _, err := d.League.Check(office.Entry{At: d.Now(), By: office.Secretary, Act: act}); err != nil {
		text := []rune(err.Error())
		return string(text[:min(len(text), office.MaxText)])
	}
	return ""
}

// firstRound is the worth of a pick in the next draft's first round.
const firstRound = 25

// objection is why the computer wouldn't take a trade, or empty.
func (d *Desk) objection(t *office.Trade) string {
	const margin = 1.1
	l, team := d.League, t.Teams[1]
	gets, gives := d.playersOf(t.Bundles[0].Players), d.playersOf(slices.Concat(t.Bundles[1].Players, t.Bundles[1].YearEnd))
	after := append(except(team.Roster, gives), gets...)
	was, would, size := staffOf(team.Roster), staffOf(after), l.Charter.Game.ActiveRoster()
	inSeason := l.Year().Period == office.Season || l.Year().Period == office.Playoffs
	promised, valued := l.TermsWorth(t, 0, d.Now())
	asked, alsoValued := l.TermsWorth(t, 1, d.Now())
	switch {
	case len(t.Deal()) > 1:
		return "We deal with one team at a time."
	case !valued || !alsoValued:
		return "We can't put a worth on those terms."
	case inSeason && l.RosterStrain(team, after, d.Now()) > l.RosterStrain(team, team.Roster, d.Now()):
		return "It would put our roster outside the rules."
	case inSeason && (was.playable() && !would.playable() || would.wants(size) > was.wants(size)+0.45):
		return "It would leave us short at a position."
	case d.bundleWorth(&t.Bundles[0], 0.5)+firstRound*float64(promised)/100 < margin*(d.bundleWorth(&t.Bundles[1], 1)+firstRound*float64(asked)/100):
		return "We would be giving more than we get."
	}
	return ""
}

// bundleWorth counts each lesser piece for less, so that many spare parts can't buy a star. Players who come only at the
// end of the year count for a share of their worth.
func (d *Desk) bundleWorth(b *office.Bundle, laterShare float64) (total float64) {
	var worths []float64
	for _, p := range d.playersOf(b.Players) {
		worths = append(worths, max(d.Worth(p), 1))
	}
	for _, p := range d.playersOf(b.YearEnd) {
		worths = append(worths, laterShare*max(d.Worth(p), 1))
	}
	for _, pick := range b.Picks {
		const eachRound, eachYear = 0.6, 0.8
		worths = append(worths, firstRound*math.Pow(eachRound, float64(pick.Round-1))*math.Pow(eachYear, float64(pick.Year-d.League.NextDraftYear())))
	}
	slices.SortFunc(worths, func(a, b float64) int { return cmp.Compare(b, a) })
	for i, worth := range worths {
		total += worth * math.Pow(0.7, float64(i))
	}
	return total
}

func (d *Desk) playersOf(ids []office.PlayerID) (players []*office.Player) {
	for _, id := range ids {
		if p, err := d.League.Player(id); err == nil {
			players = append(players, p)
		}
	}
	return players
}
