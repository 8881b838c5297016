package audit

import (
	"slices"
	"strings"
	"testing"
	"time"

	"groundrules/internal/card"
)

func TestTheComputerRunsWholeYearsAndNoBreachGoesUnflagged(t *testing.T) {
	for _, league := range []struct {
		rulebook            string
		teams, years, games int
		rules               func(auditor)
	}{
		{"rubl", 16, 2, 1296, rubl},
		{"cbml", 13, 2, 624, cbml},
		{"japes", 8, 2, 648, japes},
		{"defence-and-injuries", 8, 1, 648, func(a auditor) { a.injuries("DEF-10", always(games)) }},
		{"sharkitect", 8, 1, 648, sharkitect},
	} {
		t.Run(league.rulebook, func(t *testing.T) {
			t.Parallel()
			years := play(t, league.rulebook, league.teams, league.years)
			for i, y := range years {
				if y.games != league.games || y.champion == "" {
					t.Errorf("year %d had %d games, and the champion %q", i+1, y.games, y.champion)
				}
				t.Logf("year %d: %d drafted; overruled: %v", i+1, len(y.drafted), y.overruled)
			}
			found := audit(years, league.rules)
			t.Logf("broken, and flagged: %v", found.flagged)
			if slices.Sort(found.unflagged); found.unflagged != nil {
				t.Errorf("%d unflagged:\n%s", len(found.unflagged), strings.Join(found.unflagged[:min(len(found.unflagged), 15)], "\n"))
			}
		})
	}
}

func TestTheAuditFindsWhatNobodyEnforced(t *testing.T) {
	t.Parallel()
	lawless := play(t, "super-advanced", 4, 1)
	found := strings.Join(audit(lawless, func(a auditor) { rubl(a); cbml(a); japes(a) }).unflagged, "\n")
	for _, clause := range []string{"RUBL-54", "RUBL-55", "RUBL-57", "CBML-30", "CBML-31", "CBML-33", "CBML-38", "JAPES-22", "JAPES-24"} {
		if !strings.Contains(found, clause) {
			t.Errorf("the audit found nothing against %s", clause)
		}
	}
}

func rubl(a auditor) {
	a.schedule("RUBL-37", 162)
	a.expect("RUBL-54", len(a.held[a.team]) <= 40, "players held", len(a.held[a.team]))
	for _, o := range a.games {
		september := !o.playoffs && o.date.Month() >= time.September
		a.expect("RUBL-47", len(o.roster) <= 26 || (september && len(o.roster) <= 40), o.name+", active", len(o.roster))
	}
	for _, player := range a.drafted {
		if c := a.cards[player]; slices.Contains(a.held[a.team], player) {
			a.expect("RUBL-51", c.Real.Batting.AB >= 130 || enoughInnings(c), player+" was drafted, with at-bats", c.Real.Batting.AB)
		}
	}
	a.injuries("RUBL-58", func(hurt stint) func(stint) int {
		if hurt.playoffs || hurt.started || hurt.card.Role == card.Starter {
			return days
		}
		return games
	})
	for s := range a.stints() {
		rublUsage(a, s)
		if last, found := s.lastPitched(1); found && s.pitched {
			a.forbid("RUBL-57", s, !last.started && last.outs > 8 && s.number == last.number+1, "didn't sit out after long relief")
			a.forbid("RUBL-57", s, s.started && s.card.Role == card.Swingman && s.day-last.day <= 4, "started without four days' rest")
		}
	}
}

func enoughInnings(c *card.Card) bool {
	return c.Real.Pitching.Outs >= 150 || (c.Role == card.Reliever && c.Throws == card.Left && c.Real.Pitching.Outs >= 120)
}

func rublUsage(a auditor, s stint) {
	withFifth := func(real, from int) int {
		if real >= from {
			return real + real/5
		}
		return real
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

func cbml(a auditor) {
	a.schedule("CBML-30", 96)
	for number, o := range a.games {
		a.expect("CBML-31", len(o.roster) <= 25 || (number >= 78 && !o.playoffs), o.name+", active", len(o.roster))
	}
	a.expect("CBML-47", a.drafted == nil || len(a.held[a.team]) == 35, "players after the draft", len(a.held[a.team]))
	a.injuries("CBML-32", always(days))
	for s := range a.stints() {
		a.forbid("CBML-33", s, s.started && !s.playoffs && s.sum(inSeason, starts) > 28, "made a 29th start")
		cbmlUsage(a, s)
		if last, found := s.lastPitched(1); found && s.enteredFresh {
			idle := s.day - last.day - 1
			a.forbid("CBML-35", s, !last.started && idle < ladder(last.outs, 9, 12, 18), "was fresh too soon after relief")
			a.forbid("CBML-32", s, last.started && idle < min(ladder(last.outs, 6, 9, 15, 21), 4-int(s.card.Ratings[card.ShortRest])), "was fresh too soon after a start")
			prior, _ := s.lastPitched(2)
			a.forbid("CBML-34", s, prior.work != nil && prior.day == s.day-2 && max(prior.outs, last.outs) > 3, "was fresh on a third day")
		}
	}
}

// ladder counts the rungs that some outs reach.
func ladder(outs int, rungs ...int) int {
	return len(slices.DeleteFunc(rungs, func(rung int) bool { return outs < rung }))
}

func cbmlUsage(a auditor, s stint) {
	share, counts := 1.1*96/162, inSeason
	if s.playoffs {
		share, counts = map[int]float64{5: 0.075, 7: 0.1}[s.bestOf], s.sameSeries
	}
	allowed := func(real int) int { return int(float64(real)*share + 0.500001) }
	overBatting := s.card.Hits && s.atBats > 0 && s.sum(counts, atBats) > allowed(s.card.Real.Batting.AB)
	overPitching := s.card.Role != card.Hitter && s.outs > 0 && s.sum(counts, outs)-allowed(s.card.Real.Pitching.Outs) >= s.lastPlayOuts
	if s.playoffs {
		a.forbid("CBML-54", s, overBatting || overPitching, "passed his playoff limit")
	} else if overBatting || overPitching {
		a.note("CBML-38", s.flags[s.player] && s.forfeited, "%s: %s passed his limit, with no forfeit", s.name, s.player)
	}
}

func japes(a auditor) {
	for _, o := range a.games {
		points, starters := 0, 0
		for _, player := range o.roster {
			c := a.cards[player]
			if points += int(c.Ratings[card.Points]); c.Role == card.Starter || c.Role == card.Swingman {
				starters++
			}
		}
		a.expect("JAPES-22", len(o.roster) == 20, o.name+", cards", len(o.roster))
		a.expect("JAPES-22", points <= 5000, o.name+", points", points)
		a.expect("JAPES-22", starters == 4, o.name+", starters", starters)
	}
	for s := range a.stints() {
		last, found := s.lastPitched(1)
		prior, _ := s.lastPitched(2)
		a.forbid("JAPES-24", s, found && s.started && last.started && s.number-last.number < 4, "started twice in four games")
		a.forbid("JAPES-25", s, s.pitched && s.card.Role != card.Hitter && prior.work != nil && prior.number == s.number-2, "pitched a third game running")
	}
}

func sharkitect(a auditor) {
	a.injuries("SHK-15", always(days))
	for s := range a.stints() {
		if last, found := s.lastPitched(1); found && s.enteredFresh {
			// After the longest outings a starter may go on three days, by SHK-17.
			a.forbid("SHK-16", s, s.day-last.day-1 < ladder(last.outs, 6, 9, 15), "was fresh too soon")
		}
	}
}
