package office

import (
	"errors"
	"slices"
)

// teamConsent is what a team's manager has agreed to leave to the computer.
type teamConsent struct {
	leftGames  map[*Fixture]bool
	leftSeries map[*Series]bool
}

// LeftToComputer reports whether the computer may play a game for a team: it runs the team, or the manager has agreed.
func (l *League) LeftToComputer(t *Team, f *Fixture) bool {
	return l.ComputerRuns(t) || t.leftGames[f] || t.leftSeries[f.Series]
}

// Consent is a manager's word that the computer may play a game. It takes that of both, or the commissioner's order.
type Consent struct {
	Fixture FixtureID `json:"game"`
	Team    TeamID    `json:"team"`
	// Series is for all that is left of the game's series.
	Series   bool `json:"series,omitempty"`
	Withdraw bool `json:"withdraw,omitempty"`
}

var _ = newKind("consent", &Consent{}, "Agree that the computer may play a game, or the rest of its series, or withdraw that.")

func (a *Consent) allows(l *League, p Person) bool { return l.Runs(p, a.Team) }

func (a *Consent) check(h *hearing) error {
	f, err := h.Fixture(a.Fixture)
	if err != nil {
		return err
	}
	t, err := h.Team(a.Team)
	if err != nil {
		return err
	}
	switch a.Team = t.ID; {
	case !slices.Contains(f.Teams[:], t):
		return errors.New("that team is not in the game")
	case a.Withdraw:
		h.minute("%s no longer leave their games with %s to the computer.", t, f.Opponent(t))
	case a.Series:
		h.minute("%s agree to let the computer play the rest of their series with %s.", t, f.Opponent(t))
	default:
		h.minute("%s agree to let the computer play their game of %s with %s.", t, f.Date.Format("January 2"), f.Opponent(t))
	}
	return h.checkUnplayed(f)
}

func (a *Consent) apply(l *League, _ *Entry) {
	t, f := l.team(a.Team), l.fixture(a.Fixture)
	if t.leftGames == nil {
		t.teamConsent = teamConsent{map[*Fixture]bool{}, map[*Series]bool{}}
	}
	switch {
	case a.Withdraw:
		delete(t.leftSeries, f.Series)
		for _, other := range f.Series.Fixtures {
			delete(t.leftGames, other)
		}
	case a.Series:
		t.leftSeries[f.Series] = true
	default:
		t.leftGames[f] = true
	}
}
