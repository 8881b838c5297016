package office

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"groundrules/internal/card"
	"groundrules/internal/formula"
)

var (
	parksMovable = newSetting("parks.movable", formula.Flag, "false", "Whether a manager may ask to move to a real club's park that no team has.")
	claimsDue    = newSetting("parks.claims_due", formula.Flag, "true", "When requests for parks are settled. Until it holds they wait, unless the commissioner settles them.")
	claimOrder   = newSetting("parks.claim_order", formula.Number, "0", "Whose request is settled first: the team for which this is lowest, and then whoever asked first.")
	rookieYears  = newSetting("parks.rookie_years", formula.Number, "0", "For how many years after a move `team.rookie_club` stays the old park's club.")
	atMovePark   = newMoment("move_park", "A team asks for another park, and again as it moves. Hooks run when it moves.", Forbid, Warn)
)

// FreeParks lists the card set's clubs in whose park no team plays.
func (l *League) FreeParks() []*card.Club {
	return slices.DeleteFunc(slices.Clone(l.Year().Cards.Clubs), func(c *card.Club) bool {
		return slices.ContainsFunc(l.Teams, func(t *Team) bool { return t.Club == c.ID })
	})
}

// ParksMovable reports whether the rulebook lets a team's manager ask for another park.
func (l *League) ParksMovable(t *Team) bool { return l.present(t).holds(parksMovable) }

// moveScene stages a team's move to a club's park, which must be free.
func (h *hearing) moveScene(t *Team, id string) (scene, *card.Club, error) {
	club := clubOf(h.Year().Cards, id)
	switch {
	case club == nil:
		return scene{}, nil, fmt.Errorf("%s has no club %.20q", h.Year().Cards.Name, id)
	case !slices.Contains(h.FreeParks(), club):
		return scene{}, nil, fmt.Errorf("%s is taken", club.Park.Name)
	}
	return h.scene(t).with(parkChange{t.Park, club.Park, id}), club, nil
}

// ClaimPark asks for another park, in place of any earlier request.
type ClaimPark struct {
	Team TeamID `json:"team"`
	// Clubs are whose parks it would like, best first. With none, it takes its request back.
	Clubs []string `json:"clubs,omitempty"`

	entry *Entry
}

var _ = newKind("claim_park", &ClaimPark{}, "Ask to move to the first of some free parks that is still free when the team's turn comes.")

func (a *ClaimPark) allows(l *League, p Person) bool { return l.Manages(p, a.Team) }

func (a *ClaimPark) check(h *hearing) error {
	t, err := h.Team(a.Team)
	if err != nil {
		return err
	}
	if a.Team = t.ID; len(a.Clubs) == 0 {
		h.minute("%s stay in %s.", t, t.Park.Name)
		return nil
	}
	var names []string
	for i, id := range a.Clubs {
		s, club, err := h.moveScene(t, id)
		if err != nil {
			return err
		}
		if slices.Contains(a.Clubs[:i], id) {
			return fmt.Errorf("%s is listed twice", club.Park.Name)
		}
		h.test(atMovePark, s)
		names = append(names, club.Park.Name)
	}
	if !h.scene(t).holds(parksMovable) {
		h.object(h.Charter.clauseOf(parksMovable), "Under these rules only the commissioner moves a team")
	}
	h.minute("%s ask for another park: %s.", t, listed(names))
	return nil
}

func (a *ClaimPark) apply(l *League, e *Entry) {
	t := l.team(a.Team)
	if a.entry, t.Claim = e, a; len(a.Clubs) == 0 {
		t.Claim = nil
	}
}

// SettleParks gives each team that has asked, in turn, the best of its choices that is still free.
type SettleParks struct{ byCommissioner }

var _ = newKind("settle_parks", &SettleParks{}, "Settle the requests for parks, in the rulebook's order.")

var _ = newDuty(tradeDuty, func(l *League, now time.Time) Act {
	if slices.ContainsFunc(l.Teams, func(t *Team) bool { return t.Claim != nil }) && l.scene(now, nil).holds(claimsDue) {
		return &SettleParks{}
	}
	return nil
})

// Claimants lists the teams that have asked for a park, in the order that they would be served.
func (l *League) Claimants() []*Team {
	teams := slices.DeleteFunc(slices.Clone(l.Teams), func(t *Team) bool { return t.Claim == nil })
	slices.SortFunc(teams, func(a, b *Team) int {
		return cmp.Or(cmp.Compare(l.present(a).value(claimOrder), l.present(b).value(claimOrder)), a.Claim.entry.No-b.Claim.entry.No)
	})
	return teams
}

func (a *SettleParks) check(h *hearing) error {
	teams := h.Claimants()
	if len(teams) == 0 {
		return errors.New("nobody has asked for a park")
	}
	var free []string
	for _, club := range h.FreeParks() {
		free = append(free, club.ID)
	}
	for _, t := range teams {
		i := slices.IndexFunc(t.Claim.Clubs, func(id string) bool { return slices.Contains(free, id) })
		if i < 0 {
			h.follow(&Announce{Text: fmt.Sprintf("%s stay in %s, since their choices are taken.", t, t.Park.Name), Team: t.ID})
			continue
		}
		free = slices.DeleteFunc(free, func(id string) bool { return id == t.Claim.Clubs[i] })
		h.follow(&MovePark{Team: t.ID, Club: t.Claim.Clubs[i]})
	}
	h.minute("Requests for parks are settled.")
	return nil
}

func (*SettleParks) apply(l *League, _ *Entry) {
	for _, t := range l.Teams {
		t.Claim = nil
	}
}

// MovePark moves a team to a real club's park.
type MovePark struct {
	byCommissioner
	Team TeamID `json:"team"`
	Club string `json:"club"`
}

var _ = newKind("move_park", &MovePark{}, "Move a team to a real club's park that is free.")

func (a *MovePark) check(h *hearing) error {
	t, err := h.Team(a.Team)
	if err != nil {
		return err
	}
	s, club, err := h.moveScene(t, a.Club)
	if err != nil {
		return err
	}
	if h.happen(atMovePark, s); !h.settlingParks() { // a request was put to the limits when it was made
		h.test(atMovePark, s)
	}
	h.minute("%s move to %s.", t, DescribePark(club.Park))
	return nil
}

func (h *hearing) settlingParks() bool {
	cause, err := h.Entry(h.entry.Cause)
	return err == nil && cause.Kind() == "settle_parks"
}

func (a *MovePark) apply(l *League, _ *Entry) {
	t, y := l.team(a.Team), l.Year()
	t.FormerClub, t.Club, t.Park = t.Club, a.Club, clubOf(y.Cards, a.Club).Park
	t.movedFor, t.parkMoves, t.adjusted, t.Claim = y.Coming(), t.parkMoves+1, false, nil
}

// ParkSeasons is how many seasons a team has finished in its park.
func (l *League) ParkSeasons(t *Team) int {
	return l.Year().Coming() - max(t.movedFor, t.Joined, l.Years[0].Number)
}

// RookieClub is the real club whose rookies a team gets: its park's, or for a time after a move, its old park's.
func (l *League) RookieClub(t *Team) string {
	if t.FormerClub != "" && l.ParkSeasons(t) < l.present(t).with(askingRookieClub{}).value(rookieYears) {
		return t.FormerClub
	}
	return t.Club
}

// askingRookieClub is the detail that keeps a rule file from defining parks.rookie_years by itself.
type askingRookieClub struct{}

var _ = []declared{
	teamFact("club", formula.Text, "The ID of the real club whose park it plays in.", func(_ *scene, t *Team) int { return formula.TextValue(t.Club) }),
	teamFact("former_club", formula.Text, "The same, before its last move.", func(_ *scene, t *Team) int { return formula.TextValue(t.FormerClub) }),
	teamFact("park_seasons", formula.Number, "How many seasons it has finished in its park.", func(s *scene, t *Team) int { return s.ParkSeasons(t) }),
	teamFact("park_moves", formula.Number, "How often it has moved.", func(_ *scene, t *Team) int { return t.parkMoves }),
	teamFact("rookie_club", formula.Text, "Its park's club, or its former club for `parks.rookie_years` after a move.", func(s *scene, t *Team) int {
		if _, asking := s.detail.(askingRookieClub); asking {
			return formula.TextValue(t.Club)
		}
		return formula.TextValue(s.RookieClub(t))
	}),
}
