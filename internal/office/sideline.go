package office

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// maxAbsence is longer than any season.
const maxAbsence = 999

var onInjury = newMoment("injury", "A player has been hurt for `injury_length`, in a game or by hand.")

// Layoff is time off that is entered by hand or by a hook. It starts with the player's next game.
type Layoff struct {
	byCommissioner
	Player PlayerID `json:"player"`
	Length int      `json:"length"`
	Clock  Clock    `json:"clock,omitempty"`
	Reason string   `json:"reason,omitempty"`
	Clause string   `json:"clause,omitempty"`
}

func (a *Layoff) check(h *hearing, usual func(scene) Clock) (scene, error) {
	p, err := h.identify(&a.Player)
	if err != nil {
		return scene{}, err
	}
	s := h.scene(p.Team).about(p)
	switch a.Clock = cmp.Or(a.Clock, usual(s)); {
	case a.Length < 1 || a.Length > maxAbsence:
		return s, fmt.Errorf("the length must be from 1 to %d", maxAbsence)
	case !a.Clock.valid():
		return s, fmt.Errorf("time off is counted in %s, not %.20q", listed(Clocks), a.Clock)
	}
	return s, errors.Join(checkText("the reason", a.Reason), checkText("the clause", a.Clause))
}

func (a *Layoff) enter(l *League, e *Entry, why cause, from Side) {
	p := l.player(a.Player)
	off := &absence{cause: why, from: from, length: a.Length, clock: a.Clock, clause: a.Clause, reason: a.Reason, year: l.Year(), order: e.No, day: -1}
	if played := l.Year().played[p.Team]; len(played) > 0 {
		off.day = played[len(played)-1].DayFor(p.Team)
		if next := p.Team.Next(); next != nil {
			off.day = min(off.day, next.DayFor(p.Team)-1)
		}
	}
	log := l.Year().openLog(p)
	log.absences = append(log.absences, off)
}

func (a *Layoff) undo(l *League, e *Entry) {
	log := must(l.YearNumbered(e.Year)).openLog(l.player(a.Player))
	log.absences = slices.DeleteFunc(log.absences, func(off *absence) bool { return off.order == e.No })
}

// Injure hurts a player.
type Injure struct {
	Layoff
	Only Side `json:"only,omitempty"`
}

var _ = newKind("injure", &Injure{}, "Hurt a player for a length of time, from his next game. The clock is the rulebook's unless given.")

func (a *Injure) check(h *hearing) error {
	s, err := a.Layoff.check(h, func(s scene) Clock { return s.clock(injuryClock, s.charter().Game.InjuryClock()) })
	if err != nil {
		return err
	}
	if a.Only != "" && a.Only != AtBat && a.Only != OnTheMound {
		return fmt.Errorf("an injury can be for %s only or %s only, not %.20q", AtBat, OnTheMound, a.Only)
	}
	h.happen(onInjury, s)
	h.minute("%s is hurt for %s.", s.player, a.Clock.Count(a.Length))
	h.involves(s.team)
	return nil
}

func (a *Injure) apply(l *League, e *Entry) { a.enter(l, e, hurt, a.Only) }

// Suspend keeps a player out.
type Suspend struct{ Layoff }

var _ = newKind("suspend", &Suspend{}, "Suspend a player for a length of time, from his next game. The clock is games unless given.")

func (a *Suspend) check(h *hearing) error {
	s, err := a.Layoff.check(h, func(scene) Clock { return InGames })
	if err == nil {
		h.minute("%s is suspended for %s.", s.player, a.Clock.Count(a.Length))
		h.involves(s.team)
	}
	return err
}

func (a *Suspend) apply(l *League, e *Entry) { a.enter(l, e, suspended, "") }

// OrderRest has a pitcher owe rest, as an outing would.
type OrderRest struct{ Layoff }

var _ = newKind("order_rest", &OrderRest{}, "Have a pitcher owe rest, as an outing would. The clock is the rulebook's unless given.")

func (a *OrderRest) check(h *hearing) error {
	s, err := a.Layoff.check(h, func(s scene) Clock { return s.clock(restClock, s.charter().Game.RestClock()) })
	if err == nil {
		h.minute("%s needs %s of rest.", s.player, a.Clock.Count(a.Length))
		h.involves(s.team)
	}
	return err
}

func (a *OrderRest) apply(l *League, e *Entry) { a.enter(l, e, resting, OnTheMound) }

// Heal ends a player's injuries.
type Heal struct {
	byCommissioner
	Player PlayerID `json:"player"`
}

var _ = newKind("heal", &Heal{}, "End a player's injuries.")

func (a *Heal) check(h *hearing) error {
	p, err := h.identify(&a.Player)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(h.Year().logOf(p).absences, func(off *absence) bool { return off.cause == hurt }) {
		return fmt.Errorf("%s has not been hurt", p)
	}
	h.minute("%s is fit again.", p)
	h.involves(p.Team)
	return nil
}

func (a *Heal) apply(l *League, e *Entry) {
	log := l.Year().openLog(l.player(a.Player))
	log.healed = append(log.healed, e.No)
}

func (a *Heal) undo(l *League, e *Entry) {
	log := must(l.YearNumbered(e.Year)).openLog(l.player(a.Player))
	log.healed = slices.DeleteFunc(log.healed, func(no int) bool { return no == e.No })
}

// Reinstate ends a player's suspensions.
type Reinstate struct {
	byCommissioner
	Player PlayerID `json:"player"`
}

var _ = newKind("reinstate", &Reinstate{}, "End a player's suspensions.")

func (a *Reinstate) check(h *hearing) error {
	p, err := h.identify(&a.Player)
	if err != nil {
		return err
	}
	if p.Team != nil && h.Suspension(p, nil).Left == 0 {
		return fmt.Errorf("%s is not suspended", p)
	}
	h.minute("%s is reinstated.", p)
	h.involves(p.Team)
	return nil
}

func (a *Reinstate) apply(l *League, e *Entry) {
	log := l.Year().openLog(l.player(a.Player))
	log.reinstated = append(log.reinstated, e.No)
}

func (a *Reinstate) undo(l *League, e *Entry) {
	log := must(l.YearNumbered(e.Year)).openLog(l.player(a.Player))
	log.reinstated = slices.DeleteFunc(log.reinstated, func(no int) bool { return no == e.No })
}

// involves notes teams that the minute doesn't name. Any may be nil.
func (h *hearing) involves(teams ...*Team) {
	for _, t := range teams {
		if t != nil {
			h.entry.Minute.Teams = appendNew(h.entry.Minute.Teams, t.ID)
		}
	}
}
