package audit

import (
	"slices"
	"time"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
)

func rubl(a auditor) {
	a.schedule("RUBL-37", 162)
	a.expect("RUBL-54", len(a.held[a.team]) <= 40, "players held", len(a.held[a.team]))
	for _, p := range a.picks[a.team] {
		if c := a.cards[p.player]; p.draft == "annual" {
			a.expect("RUBL-51", c.Real.Batting.AB >= 130 || enoughInnings(c), p.player+" was drafted, with at-bats", c.Real.Batting.AB)
		} else {
			a.expect("RUBL-54", slices.Contains(a.cut, p.player), p.player+" was taken in the supplemental draft, with cuts", 0)
		}
	}
	rublMinors(a, a.injuries("RUBL-58", func(hurt *outing) clock {
		if hurt.playoffs {
			return days
		}
		return games // for a starter too, by RUBL-59, when games are played in order
	}))
	for s := range a.stints() {
		rublUsage(a, s)
	}
	for t := range a.turns(games, func(t turn) int { return when(!t.started && t.outs > 8, 1) }) {
		a.forbid("RUBL-57", t.stint, t.owed > 0, "didn't sit out after long relief")
	}
	for t := range a.turns(days, turn.afterAStart) {
		a.unrested("ADV-19", t)
		a.forbid("RUBL-57", t.stint, t.started && t.card.Role == card.Swingman && t.idle < 4, "started without four days' rest")
		a.forbid("RUBL-68", t.stint, t.playoffs && t.last.started && t.owed > 0, "hadn't rested from his start")
	}
}

func rublMinors(a auditor, ward infirmary) {
	september := func(o *outing) bool { return !o.playoffs && o.date.Month() >= time.September }
	for _, o := range a.games {
		a.expect("RUBL-47", len(o.roster) <= 26 || (september(o) && len(o.roster) <= 40), o.name+", active", len(o.roster))
		covered := func(players []string) bool { return a.fields(ward.fit(players, o), baseball.Catcher) }
		a.expect("RUBL-48", covered(o.roster) || o.waived && !covered(a.held[a.team]), o.name+", a position empty in game", o.number+1)
	}
	for s := range a.shuffles(ward, 1) {
		if september(s.outing) || s.ups == nil || !a.fields(ward.fit(s.before.roster, s.outing), baseball.Catcher) {
			continue
		}
		a.expect("RUBL-49", s.number >= 10 || s.byChoice() == 0, s.name+", early call-ups", s.byChoice())
		for _, up := range s.ups {
			// Whoever is left out when September's forty end has not been sent down.
			if up.since == nil || september(a.games[up.since.number-1]) {
				continue
			}
			served := s.day - a.games[up.since.number-1].day - 1
			a.expect("RUBL-49", served >= 10 || s.playoffs && !s.midway, s.name+", "+up.player+"'s days down", served)
			if up.since.playoffs && up.midway {
				a.expect("RUBL-50", a.seriesBetween(up.since, s.outing) >= 1, s.name+", "+up.player+"'s series down", 0)
			}
		}
	}
}

func enoughInnings(c *card.Card) bool {
	return c.Real.Pitching.Outs >= 150 || (c.Role == card.Reliever && c.Throws == card.Left && c.Real.Pitching.Outs >= 120)
}

func rublUsage(a auditor, s stint) {
	withFifth := func(actual, from int) int {
		if actual >= from {
			return actual + actual/5
		}
		return actual
	}
	c := s.card
	if !s.playoffs {
		a.forbid("RUBL-55", s, c.Hits && s.atBats > 0 && s.sum(inSeason, atBats) > withFifth(c.Real.Batting.AB, 130), "passed his at-bats")
		a.forbid("RUBL-55", s, c.Role != card.Hitter && s.outs > 0 && s.sum(inSeason, outs) > withFifth(c.Real.Pitching.Outs, 150), "passed his innings")
		return
	}
	a.forbid("RUBL-67", s, s.pitched && c.Role != card.Hitter && !enoughInnings(c), "hasn't the innings for the playoffs")
	relieved := false
	sinceRelief := s.sum(func(part stint) bool {
		relieved = relieved || (s.sameSeries(part) && part.pitched && !part.started)
		return relieved
	}, outs)
	a.forbid("RUBL-68", s, s.outs > 0 && c.Role >= card.Swingman && sinceRelief > 27, "passed nine innings in a series")
	if s.started && c.Ratings[card.StarterPOW] == 4 {
		a.forbid("RUBL-69", s, c.Role == card.Swingman || s.sum(s.sameSeries, starts) > 2, "started with POW 4")
	}
}
