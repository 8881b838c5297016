package office

import (
	"errors"
	"slices"
)

// Person is someone who acts in a league. The zero Person is a stranger, who may do nothing.
type Person struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// The two who need no appointment. Each may do whatever the commissioner may.
var (
	Host      = Person{"host", "the host"}     // whoever runs the server
	Secretary = Person{"office", "the office"} // the program, doing what the rules call for
)

// Presides reports whether someone has the commissioner's powers.
func (l *League) Presides(p Person) bool {
	return p.ID != "" && (p.ID == l.Commissioner.ID || p.ID == Host.ID || p.ID == Secretary.ID)
}

// Manages reports whether someone is the manager of a team, which need not exist.
func (l *League) Manages(p Person, id TeamID) bool {
	t, err := l.Team(id)
	return err == nil && p.ID != "" && t.Manager.ID == p.ID
}

// TeamsOf lists the teams that someone manages.
func (l *League) TeamsOf(p Person) []*Team {
	return slices.DeleteFunc(slices.Clone(l.Teams), func(t *Team) bool { return !l.Manages(p, t.ID) })
}

// Shows reports whether someone may read an entry.
func (l *League) Shows(p Person, e *Entry) bool {
	return !e.Minute.Private || p.ID == Host.ID || slices.ContainsFunc(e.Minute.Teams, func(id TeamID) bool { return l.Manages(p, id) })
}

// Appoint gives a team a manager, or with nobody, hands it to the computer.
type Appoint struct {
	byCommissioner
	Team    TeamID `json:"team"`
	Manager Person `json:"manager,omitzero"`
}

var _ = newKind("appoint", &Appoint{}, "Give a team a manager, or with none, hand it to the computer.")

func (a *Appoint) check(h *hearing) error {
	t, err := h.Team(a.Team)
	if err != nil {
		return err
	}
	if a.Manager.ID == "" {
		h.minute("The computer takes over %s.", t)
		return nil
	}
	err = checkName("a manager's name", &a.Manager.Name)
	h.minute("%s are now managed by %s.", t, a.Manager.Name)
	return err
}

func (a *Appoint) apply(l *League, _ *Entry) {
	t, year := l.team(a.Team), l.Year()
	founding := len(l.Years) == 1 && t.Joined == 0 && t.Manager.ID == "" && year.Period <= Season
	if a.Manager.ID == "" {
		t.ManagerSince = 0
	} else if !founding && a.Manager.ID != t.Manager.ID {
		t.ManagerSince = year.Coming()
	}
	t.Manager = a.Manager
}

// NameCommissioner hands the league to another commissioner.
type NameCommissioner struct {
	byCommissioner
	Commissioner Person `json:"commissioner"`
}

var _ = newKind("name_commissioner", &NameCommissioner{}, "Hand the league to another commissioner.")

func (a *NameCommissioner) check(h *hearing) error {
	if a.Commissioner.ID == "" {
		return errors.New("say who is to be the commissioner")
	}
	err := checkName("the commissioner's name", &a.Commissioner.Name)
	h.minute("The commissioner is now %s.", a.Commissioner.Name)
	return err
}

func (a *NameCommissioner) apply(l *League, _ *Entry) { l.Commissioner = a.Commissioner }
