package audit

import (
	"slices"

	"groundrules/internal/card"
)

func cbml(a auditor) {
	a.schedule("CBML-30", 96)
	if held := len(a.held[a.team]); len(a.picks) > 0 {
		a.expect("CBML-44", held-len(a.picks[a.team]) <= 25, "players kept", held-len(a.picks[a.team]))
		a.expect("CBML-47", held == 35, "players after the draft", held)
	}
	cbmlMinors(a, a.injuries("CBML-32", always(days)))
	for s := range a.stints() {
		a.forbid("CBML-33", s, s.started && !s.playoffs && s.sum(inSeason, starts) > 28, "made a 29th start")
		cbmlUsage(a, s)
	}
	needs := func(t turn) int {
		return max(t.afterAStart(), t.afterLongRelief(), when(t.outs > 3*t.pow(), 1), when(!t.started, ladder(t.outs, 9, 12, 18)))
	}
	for t := range a.turns(days, needs) {
		a.unrested("CBML-35", t)
		spent := t.inARow >= 3 || t.inARow == 2 && max(t.last.outs, t.prior.outs) > 3
		a.forbid("CBML-34", t.stint, spent && t.enteredFresh || t.inARow == 2 && t.freshUntil >= 3, "was fresh on a third day")
	}
	for t := range a.turns(days, func(t turn) int { return max(needs(t), when(t.owed > 0 && !t.started, t.owed+1)) }) {
		a.unrested("CBML-36", t)
	}
}

func cbmlMinors(a auditor, ward infirmary) {
	const fall = 78
	for _, o := range a.games {
		a.expect("CBML-31", len(o.roster) <= 25 || (o.number >= fall && !o.playoffs), o.name+", active", len(o.roster))
	}
	for s := range a.shuffles(ward, 2) {
		switch {
		case s.playoffs && !s.before.playoffs:
			named := a.playoff[a.team]
			hurt := slices.DeleteFunc(except(named, s.roster), func(player string) bool { return !ward(player, s.outing).hurt() })
			a.expect("CBML-52", len(except(s.roster, named)) <= len(hurt), s.name+", players not named", len(except(s.roster, named)))
		case s.playoffs:
			a.expect("CBML-52", s.byChoice() == 0 && (s.ups == nil || !s.midway), s.name+", call-ups", len(s.ups))
		case s.number < fall:
			a.expect("CBML-39", !s.midway || s.byChoice() == 0, s.name+", call-ups in a series", s.byChoice())
			a.expect("CBML-40", s.byChoice() <= 1, s.name+", call-ups", s.byChoice())
			cbmlStays(a, s)
		}
	}
}

func cbmlStays(a auditor, s shuffle) {
	for _, up := range s.ups {
		if up.since == nil || up.recovered {
			continue
		}
		c, served := a.cards[up.player], a.seriesBetween(up.since, s.outing)
		alike := func(hurt string) bool {
			return a.cards[hurt].Hits && c.Hits || a.cards[hurt].Role != card.Hitter && c.Role != card.Hitter
		}
		a.expect("CBML-40", served >= 2 || slices.ContainsFunc(s.vacated, alike), s.name+", "+up.player+"'s series down", served)
	}
}

func cbmlUsage(a auditor, s stint) {
	share, counts := 1.1*96/162, inSeason
	if s.playoffs {
		share, counts = map[int]float64{5: 0.075, 7: 0.1}[s.bestOf], s.sameSeries
	}
	allowed := func(actual int) int { return int(float64(actual)*share + 0.500001) }
	overBatting := s.card.Hits && s.atBats > 0 && s.sum(counts, atBats) > allowed(s.card.Real.Batting.AB)
	overPitching := s.card.Role != card.Hitter && s.outs > 0 && s.sum(counts, outs)-allowed(s.card.Real.Pitching.Outs) >= s.lastPlayOuts
	if s.playoffs {
		a.forbid("CBML-54", s, overBatting || overPitching, "passed his playoff limit")
	} else if a.checked["CBML-38"] = true; overBatting || overPitching {
		a.note("CBML-38", s.flags[flag{s.player, "CBML-38"}] && s.forfeited, "%s: %s passed his limit, with no forfeit", s.name, s.player)
	}
}
