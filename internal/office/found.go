package office

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"groundrules/internal/card"
)

// The years in which a league can begin.
const (
	FirstYear = 1871
	LastYear  = 2999
)

// Found starts a league.
type Found struct {
	byOffice
	Version      int    `json:"version"`
	Name         string `json:"name"`
	Commissioner Person `json:"commissioner"`
	// Rules and Cards are refs on the Shelf.
	Rules string `json:"rules"`
	Cards string `json:"cards"`
	// Year is the calendar year of its first season.
	Year  int         `json:"year"`
	Teams []Franchise `json:"teams"`
	// RealRosters gives each team its Club's players. Otherwise everyone starts as a free agent.
	RealRosters bool `json:"real_rosters,omitempty"`
	// OwnCards is for people who play with printed cards. The set gives them names and real statistics.
	OwnCards bool `json:"own_cards,omitempty"`

	charter *Charter
	set     *card.Set
}

// Franchise is a team as it enters the league.
type Franchise struct {
	ID         TeamID `json:"id"`
	Name       string `json:"name"`
	Conference string `json:"conference,omitempty"`
	Division   string `json:"division,omitempty"`
	Club       string `json:"club,omitempty"`
}

var _ = newKind("found", &Found{}, "Start a league.")

var teamIDPattern = regexp.MustCompile(`^[A-Z0-9]{2,5}$`)

func (a *Found) fetch(shelf Shelf) (err error) {
	if a.Version > Version {
		return fmt.Errorf("this league is of version %d, and this program reads up to %d; get a newer Groundrules", a.Version, Version)
	}
	if a.charter, err = shelf.Rules(a.Rules); err == nil {
		a.set, err = shelf.Cards(a.Cards)
	}
	return err
}

func (a *Found) check(h *hearing) error {
	a.Version, a.Commissioner = Version, cmp.Or(a.Commissioner, Host)
	switch book := a.charter.Game.Book; {
	case book.System != a.set.System:
		return fmt.Errorf("%s is for %s cards, and %s is a %s set", book.Name, book.System, a.set.Name, a.set.System)
	case len(a.Teams) < 2 || len(a.Teams) > MaxTeams:
		return fmt.Errorf("a league has from 2 to %d teams, not %d", MaxTeams, len(a.Teams))
	case a.Year < FirstYear || a.Year > LastYear:
		return fmt.Errorf("the year of the first season must be from %d to %d", FirstYear, LastYear)
	}
	for i := range a.Teams {
		if err := a.Teams[i].check(a.set, a.Teams[:i]); err != nil {
			return err
		}
		if a.RealRosters && a.Teams[i].Club == "" {
			return fmt.Errorf("%s needs a club of the card set to take its roster from", a.Teams[i].Name)
		}
	}
	err := checkName("the league's name", &a.Name)
	h.minute("%s is founded with %d teams, under %s.", a.Name, len(a.Teams), a.charter.Game.Book.Name)
	return err
}

func (f *Franchise) check(set *card.Set, others []Franchise) error {
	f.ID = TeamID(strings.ToUpper(strings.TrimSpace(string(f.ID))))
	if !teamIDPattern.MatchString(string(f.ID)) {
		return fmt.Errorf("a team's ID is 2 to 5 letters or digits, not %.20q", f.ID)
	}
	if f.Club != "" && clubOf(set, f.Club) == nil {
		return fmt.Errorf("%s has no club %.20q", set.Name, f.Club)
	}
	for _, other := range others {
		if other.ID == f.ID {
			return fmt.Errorf("two teams have the ID %s", f.ID)
		}
		if f.Club != "" && other.Club == f.Club {
			return fmt.Errorf("%s and %s both have the club %s", other.ID, f.ID, f.Club)
		}
	}
	for _, group := range []*string{&f.Conference, &f.Division} {
		if *group = strings.TrimSpace(*group); *group == "" {
			continue
		}
		if err := checkName("a conference's or a division's name", group); err != nil {
			return err
		}
	}
	return checkName("a team's name", &f.Name)
}

func clubOf(set *card.Set, id string) *card.Club {
	if i := slices.IndexFunc(set.Clubs, func(c *card.Club) bool { return c.ID == id }); i >= 0 {
		return set.Clubs[i]
	}
	return nil
}

func (a *Found) apply(l *League, e *Entry) {
	l.Name, l.Commissioner, l.Charter, l.OwnCards = a.Name, a.Commissioner, a.charter, a.OwnCards
	l.Years = []*Year{{Number: a.Year, Cards: a.set, CardsRef: a.Cards}}
	byClub := map[string]*Team{}
	for _, f := range a.Teams {
		byClub[f.Club] = l.admit(f)
	}
	for _, c := range a.set.Cards {
		l.enrol(c)
	}
	l.readClubs()
	for _, p := range l.Players {
		if t := byClub[p.Club]; a.RealRosters && t != nil {
			l.transfer(p, t, e)
		}
	}
}

func (l *League) admit(f Franchise) *Team {
	t := &Team{ID: f.ID, Name: f.Name, Conference: f.Conference, Division: f.Division, Club: f.Club, Park: card.NeutralPark}
	if club := clubOf(l.Year().Cards, f.Club); club != nil {
		t.Park = club.Park
	}
	l.Teams = append(l.Teams, t)
	return t
}

// Franchise is the team as it would enter a league now.
func (t *Team) Franchise() Franchise {
	return Franchise{t.ID, t.Name, t.Conference, t.Division, t.Club}
}

// Enfranchise adds a team between seasons, or renames or realigns one that has the ID.
type Enfranchise struct {
	byCommissioner
	Franchise
}

var _ = newKind("enfranchise", &Enfranchise{}, "Add a team between seasons, or rename or realign the one with this ID.")

func (a *Enfranchise) check(h *hearing) error {
	old, _ := h.Team(a.ID)
	var others []Franchise
	for _, t := range h.Teams {
		if t != old {
			others = append(others, t.Franchise())
		}
	}
	if old != nil {
		a.Club = "" // a park is changed by its own rules
	}
	if err := a.Franchise.check(h.Year().Cards, others); err != nil {
		return err
	}
	realigns := old == nil || old.Conference != a.Conference || old.Division != a.Division
	switch period := h.Year().Period; {
	case realigns && (period == Season || period == Playoffs):
		return errors.New("teams can be added or realigned only between seasons")
	case len(others) == MaxTeams:
		return fmt.Errorf("a league has at most %d teams", MaxTeams)
	case old == nil:
		h.minute("%s join the league.", a.Name)
	default:
		h.minute("%s are now %s.", old, strings.TrimRight(a.Name+", "+strings.TrimSpace(a.Conference+" "+a.Division), ", "))
	}
	return nil
}

func (a *Enfranchise) apply(l *League, _ *Entry) {
	if t, err := l.Team(a.ID); err == nil {
		t.Name, t.Conference, t.Division = a.Name, a.Conference, a.Division
		return
	}
	l.admit(a.Franchise).Joined = l.Year().Coming()
}
