package office

import (
	"fmt"
	"slices"
	"time"

	"groundrules/internal/rules"
)

var (
	joinMoment   = newMoment("join", "A player joins a team by any means, with the roster as it would stand. The most that a team may hold belongs here.", Forbid, Warn)
	rosterMoment = newMoment("roster", "A whole roster is judged: on opening day, and before each game. The least that a team must hold belongs here.", Forbid, Warn)
	squadMoment  = newMoment("squad", "A squad is judged: as it would stand when it is named or changed, and before each game.", Forbid, Warn)
)

// checkJoining puts to the roster limits a team's taking on a player, by any means.
func (h *hearing) checkJoining(t *Team, p *Player) {
	h.checkArrivals(h.scene(t).supposing(exchange(t, []*Player{p}, nil)))
}

// checkArrivals is checkJoining for everyone whom a supposition brings to the scene's team.
func (h *hearing) checkArrivals(s scene) {
	for _, p := range s.prospectOf(s.team).arriving {
		h.at(joinMoment, s.about(p))
	}
}

// warnOfShortfalls tells a team in mid-season that an act would leave it unable to play.
func (h *hearing) warnOfShortfalls(s scene) {
	if period := h.Year().Period; period != Season && period != Playoffs {
		return
	}
	for _, b := range s.breaches(rosterMoment) {
		b.Then = Warn
		h.entry.Warnings = appendNew(h.entry.Warnings, b)
	}
}

// checkOpeningRoster objects if a team's roster won't do for opening day, and gives it a squad if it has named none.
func (h *hearing) checkOpeningRoster(t *Team) {
	h.at(rosterMoment, h.scene(t))
	if t.squads[RegularSquad] == nil {
		h.follow(&FixSquad{Team: t.ID, Squad: RegularSquad})
	}
}

// Unready lists what the rules have against a team's roster and squad for a game, apart from what the commissioner has
// overruled this year. Each is a Forbid or a Warn.
func (l *League) Unready(t *Team, f *Fixture, now time.Time) []Breach {
	s := l.scene(now, t).in(f)
	squad := s.squad()
	s = s.fielding(squad, s.listOf(squad))
	found := slices.Concat(s.oversize(), s.breaches(rosterMoment), s.breaches(squadMoment))
	return slices.DeleteFunc(found, l.excused)
}

// excused reports whether the commissioner has set aside this very objection this year.
func (l *League) excused(b Breach) bool {
	for _, e := range slices.Backward(l.Ledger) {
		if e.Year != l.Year().Number {
			break
		}
		if slices.Contains(e.Overruled, b) {
			return true
		}
	}
	return false
}

// oversize objects if the squad in question has too many on it.
func (s scene) oversize() []Breach {
	squad := s.squad()
	if n, size := len(s.activeOf(s.team)), s.sizeOf(squad); n > size {
		return []Breach{{Forbid, fmt.Sprintf("%s would have %d on their %s squad, which may have %d", s.team, n, squad.Name, size), idOf(squad.clause)}}
	}
	return nil
}

// Shortfall is a limit that a roster breaks.
type Shortfall struct {
	Breach
	// By is how far the count is over or under, or 1 for a limit that counts nothing.
	By int
	// Bound is the number that was passed.
	Bound int
}

// Shortfalls lists the limits that a team would break with a roster, whether on joining or on opening day.
func (l *League) Shortfalls(t *Team, roster []*Player, now time.Time) []Shortfall {
	var found []Shortfall
	l.scene(now, t).weighRoster(roster, func(s *scene, broken *limit, by, bound int) {
		found = appendNew(found, Shortfall{Breach{broken.then, broken.reason(s), broken.clause.ID}, by, bound})
	})
	return found
}

// RosterStrain says how far a roster is from one that nothing forbids, in units of about one player. It is quicker
// than Shortfalls, for a search.
func (l *League) RosterStrain(t *Team, roster []*Player, now time.Time) (strain float64) {
	s := l.scene(now, t)
	s.weighed = true
	s.weighRoster(roster, addStrain(&strain))
	return strain
}

// SquadStrain is the same, for a list of a team's players as its squad for a game.
func (l *League) SquadStrain(t *Team, f *Fixture, list []*Player, now time.Time) (strain float64) {
	s := l.scene(now, t).in(f)
	s = s.fielding(s.squad(), list)
	s.weigh(rosterMoment, addStrain(&strain))
	s.weigh(squadMoment, addStrain(&strain))
	s.weigh(onGameStart, addStrain(&strain))
	return strain + float64(max(len(list)-s.sizeOf(s.squad()), 0))
}

type weighing func(s *scene, broken *limit, by, bound int)

func addStrain(sum *float64) weighing {
	const playersWorth = 40 // a large bound, such as a cap, counts a fortieth of itself as one player
	return func(_ *scene, broken *limit, by, bound int) {
		if broken.then == Forbid {
			*sum += float64(by) / max(float64(bound)/playersWorth, 1)
		}
	}
}

func (s scene) weighRoster(roster []*Player, note weighing) {
	newcomers := filter(roster, func(p *Player) bool { return p.Team != s.team })
	s = s.supposing(prospect{team: s.team, roster: roster, arriving: newcomers})
	// A limit counts once for a whole roster, however many newcomers pass it by the same amount.
	type finding struct {
		clause    *rules.Clause
		by, bound int
	}
	var noted []finding
	s.weigh(rosterMoment, func(s *scene, broken *limit, by, bound int) {
		noted = append(noted, finding{broken.clause, by, bound})
		note(s, broken, by, bound)
	})
	for _, s.player = range newcomers {
		s.mover = s.player
		s.weigh(joinMoment, func(s *scene, broken *limit, by, bound int) {
			if found := (finding{broken.clause, by, bound}); !slices.Contains(noted, found) {
				if note(s, broken, by, bound); bound != 0 {
					noted = append(noted, found)
				}
			}
		})
	}
}

func (s *scene) weigh(m moment, note weighing) {
	all := limits.in(s.charter())[m]
	for i := range all {
		if all[i].broken(s) {
			by, bound := all[i].overrun(s)
			note(s, &all[i], by, bound)
		}
	}
}
