package office

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"groundrules/internal/formula"
)

var (
	moveMoment    = newMoment("move", "A team changes a squad that isn't open. `arriving` go up and `leaving` go down.", Forbid, Warn)
	promoteMoment = newMoment("promote", "A player is called up, with the squad as the whole move would leave it.", Forbid, Warn)
	demoteMoment  = newMoment("demote", "A player is sent down, likewise.", Forbid, Warn)

	injuryMove = newSetting("move.injury", formula.Flag, "true", "Whether a hurt player who is sent down goes as an injury move, which lets one player replace him and himself return as `recovered`.")
	freeMove   = newSetting("move.free", formula.Flag, "replacing || recovered", "Whether a call-up is free: it counts toward no budget.")
)

// Shift is one player's part in a move, as the office judged it.
type Shift struct {
	Player    PlayerID `json:"player"`
	Up        bool     `json:"up,omitempty"`
	Hurt      bool     `json:"hurt,omitempty"` // he goes down as an injury move
	Replaces  PlayerID `json:"replaces,omitempty"`
	Free      bool     `json:"free,omitempty"`
	MidSeries bool     `json:"mid_series,omitempty"`
}

type pastShift struct {
	Shift
	team  *Team
	squad string
	entry *Entry
}

// Move calls players up to a squad and sends others down, all at once.
type Move struct {
	Team  TeamID     `json:"team"`
	Squad string     `json:"squad,omitempty"` // that of its next game unless given
	Up    []PlayerID `json:"up,omitempty"`
	Down  []PlayerID `json:"down,omitempty"`

	// The office fills these in. Stood is the squad beforehand, if the team had never named it.
	Stood  []PlayerID `json:"stood,omitempty" rule:"-"`
	Shifts []Shift    `json:"shifts,omitempty"`
}

var _ = newKind("move", &Move{}, "Call players up to a squad and send others down, all at once.")

func (a *Move) allows(l *League, p Person) bool { return l.Runs(p, a.Team) }

func (a *Move) check(h *hearing) error {
	s, err := h.atSquad(&a.Team, &a.Squad)
	if err != nil {
		return err
	}
	up, err := h.identifyOwn(s.team, a.Up)
	if err != nil {
		return err
	}
	down, err := h.identifyOwn(s.team, a.Down)
	if err != nil {
		return err
	}
	list := s.listOf(s.squad())
	switch stayUp, stayDown := without(up, without(up, list...)...), without(down, list...); {
	case len(up)+len(down) == 0:
		return errors.New("say who is to go up or down")
	case len(stayUp) > 0:
		return fmt.Errorf("%s is on the %s squad already", stayUp[0], a.Squad)
	case len(stayDown) > 0:
		return fmt.Errorf("%s is not on the %s squad", stayDown[0], a.Squad)
	}
	if a.Stood = nil; s.team.squads[a.Squad] == nil {
		a.Stood = IDs(list)
	}
	a.Shifts, err = h.checkSquad(s, list, append(without(list, down...), up...))
	h.minute("%s %s%s.", s.team, h.deeds("call up", up, "send down", down), forSquad(a.Squad))
	return err
}

func forSquad(name string) string {
	if name == RegularSquad {
		return ""
	}
	return ", on their " + name + " squad"
}

func (a *Move) apply(l *League, e *Entry) {
	t := l.team(a.Team)
	if t.squads[a.Squad] == nil {
		t.name(a.Squad, l.playersCalled(a.Stood), e)
	}
	list := t.squads[a.Squad]
	list.players = append(without(list.players, l.playersCalled(a.Down)...), l.playersCalled(a.Up)...)
	if a.Shifts == nil {
		list.named = e
	}
	l.recordShifts(t, a.Squad, a.Shifts, e)
}

// NameSquad gives the whole of a squad. Unless the squad is open, the differences are judged as a move.
type NameSquad struct {
	Team    TeamID     `json:"team"`
	Squad   string     `json:"squad,omitempty"` // that of its next game unless given
	Players []PlayerID `json:"players"`

	Shifts []Shift `json:"shifts,omitempty"` // the office fills these in
}

var _ = newKind("name_squad", &NameSquad{}, "Name the whole of a squad. Unless it is open, the differences are judged as a move.")

func (a *NameSquad) allows(l *League, p Person) bool { return l.Runs(p, a.Team) }

func (a *NameSquad) check(h *hearing) error {
	s, err := h.atSquad(&a.Team, &a.Squad)
	if err != nil {
		return err
	}
	named, err := h.identifyOwn(s.team, a.Players)
	if err != nil {
		return err
	}
	if len(named) == 0 {
		return errors.New("say who is to be on the squad")
	}
	list := s.listOf(s.squad())
	if a.Shifts, err = h.checkSquad(s, list, named); len(a.Shifts) == 0 {
		h.minute("%s name %d to their %s squad.", s.team, len(named), a.Squad)
	} else {
		h.minute("%s %s%s.", s.team, h.deeds("call up", without(named, list...), "send down", without(list, named...)), forSquad(a.Squad))
	}
	return err
}

func (a *NameSquad) apply(l *League, e *Entry) {
	t := l.team(a.Team)
	t.name(a.Squad, l.playersCalled(a.Players), e)
	l.recordShifts(t, a.Squad, a.Shifts, e)
}

// FixSquad holds a team to a squad that it has not named in time.
type FixSquad struct {
	byOffice
	Team    TeamID     `json:"team"`
	Squad   string     `json:"squad"`
	Players []PlayerID `json:"players"`
}

var _ = newKind("fix_squad", &FixSquad{}, "Hold a team to a squad that it has not named in time.")

var _ = newDuty(tradeDuty, func(l *League, now time.Time) Act {
	if period := l.Year().Period; period != Season && period != Playoffs {
		return nil
	}
	for _, q := range l.Squads() {
		if q.due == nil {
			continue
		}
		for _, t := range l.Year().Teams {
			if s := l.scene(now, t); t.squads[q.Name] == nil && q.due.passed(&s) {
				return &FixSquad{Team: t.ID, Squad: q.Name}
			}
		}
	}
	return nil
})

func (a *FixSquad) check(h *hearing) error {
	t, err := h.Team(a.Team)
	if err != nil {
		return err
	}
	q, err := h.Squad(t, a.Squad)
	if err != nil {
		return err
	}
	a.Players = IDs(h.scene(t).at(q).listOf(q))
	h.minute("%s have named no %s squad, and are given one of %d.", t, q.Name, len(a.Players))
	return nil
}

func (a *FixSquad) apply(l *League, e *Entry) {
	l.team(a.Team).name(a.Squad, l.playersCalled(a.Players), e)
}

func (t *Team) name(squad string, players []*Player, e *Entry) {
	if t.squads == nil {
		t.squads = map[string]*squadList{}
	}
	if t.squads[squad] == nil {
		t.squads[squad] = &squadList{first: e}
	}
	t.squads[squad].players, t.squads[squad].named = players, e
}

func (l *League) recordShifts(t *Team, squad string, shifts []Shift, e *Entry) {
	for _, shift := range shifts {
		past := &pastShift{shift, t, squad, e}
		t.moves, l.shifts = append(t.moves, past), append(l.shifts, past)
		mover := l.player(past.Player)
		mover.pastShifts = append(mover.pastShifts, past)
	}
}

// atSquad sets the scene for changing a squad, and writes the team's and the squad's own names over whatever named them.
func (h *hearing) atSquad(team *TeamID, squad *string) (scene, error) {
	t, err := h.Team(*team)
	if err != nil {
		return scene{}, err
	}
	q, err := h.Squad(t, *squad)
	switch {
	case err != nil:
		return scene{}, err
	case q.Everyone:
		return scene{}, fmt.Errorf("the %s squad is the whole roster, so it takes no moves", q.Name)
	case h.Year().Period == Winter:
		return scene{}, errors.New("the year's games are over; squads are named again in the new year")
	}
	*team, *squad = t.ID, q.Name
	s := h.scene(t).at(q)
	if s.fixture == nil && h.SquadFor(t, nil) != q && s.gamesWith(q, 1) > 0 {
		return scene{}, fmt.Errorf("%s have no games left with their %s squad", t, q.Name)
	}
	return s, nil
}

// checkSquad puts a change of squad to the rules. It gives no shifts for a squad that is open.
func (h *hearing) checkSquad(s scene, before, after []*Player) ([]Shift, error) {
	q, up, down := s.squad(), without(after, before...), without(before, after...)
	if i := slices.IndexFunc(up, func(p *Player) bool { return p.Card == nil }); i >= 0 {
		return nil, fmt.Errorf("%s has no card this year", up[i])
	}
	open := s.isOpen(q)
	s.supposed = &supposition{squad: q, prospects: []prospect{{s.team, s.team.Roster, after, up, down}}}
	if !open && len(up)+len(down) > 0 {
		s.judgeShifts(up, down)
		for _, p := range down {
			h.at(demoteMoment, s.about(p))
		}
		for _, p := range up {
			h.at(promoteMoment, s.about(p))
		}
		h.at(moveMoment, s)
	}
	h.checkIdle(s.team)
	h.at(squadMoment, s)
	h.warnOfShortfalls(s)
	if len(up) > 0 {
		h.objections = append(h.objections, s.oversize()...)
	}
	return s.supposed.shifts, nil
}

// checkIdle objects to a change of players while a team's game is under way.
func (h *hearing) checkIdle(t *Team) {
	if t.Live() != nil {
		h.object(nil, "%s are in the middle of a game; this must wait until it is over", t)
	}
}

// judgeShifts works out who goes down hurt, who replaces whom and which call-ups are free.
func (s scene) judgeShifts(up, down []*Player) {
	shifts, midSeries := &s.supposed.shifts, s.team.midSeries()
	var vacancies []*Player
	for _, p := range down {
		hurt := s.hurt(p) && s.about(p).holds(injuryMove)
		if *shifts = append(*shifts, Shift{Player: p.ID, Hurt: hurt, MidSeries: midSeries}); hurt {
			vacancies = append(vacancies, p)
		}
	}
	vacancies = append(vacancies, without(s.unreplaced(), up...)...)
	replaces := map[*Player]PlayerID{}
	// The closest matches pair off first. A man back from his own injury needs nobody's place.
	for _, matches := range []func(a, b *Player) bool{samePosition, sameKind, func(_, _ *Player) bool { return true }} {
		for _, p := range up {
			i := slices.IndexFunc(vacancies, func(hurt *Player) bool { return matches(p, hurt) })
			if i >= 0 && replaces[p] == "" && !s.recovered(p) {
				replaces[p] = vacancies[i].ID
				vacancies = slices.Delete(vacancies, i, i+1)
			}
		}
	}
	for _, p := range up {
		*shifts = append(*shifts, Shift{Player: p.ID, Up: true, Replaces: replaces[p], MidSeries: midSeries})
		(*shifts)[len(*shifts)-1].Free = s.about(p).holds(freeMove)
	}
}

// unreplaced lists those who went down hurt, are hurt still, and have had nobody called up in their place.
func (s *scene) unreplaced() []*Player {
	var waiting []*Player
	for _, past := range s.team.moves {
		if past.squad != s.squad().Name {
			continue
		}
		waiting = slices.DeleteFunc(waiting, func(p *Player) bool { return p.ID == past.Player || p.ID == past.Replaces })
		if past.Hurt {
			waiting = append(waiting, s.players[past.Player])
		}
	}
	return filter(waiting, func(p *Player) bool { return p.Team == s.team && s.hurt(p) })
}

func sameKind(a, b *Player) bool {
	return a.Card != nil && b.Card != nil && (a.Card.Hits && b.Card.Hits || a.Card.Pitches() && b.Card.Pitches())
}

func samePosition(a, b *Player) bool {
	return sameKind(a, b) && (slices.ContainsFunc(a.Card.Positions, b.Card.Plays) ||
		a.Card.Role.Starts() && b.Card.Role.Starts() || a.Card.Role.Relieves() && b.Card.Role.Relieves())
}
