package clubhouse

import (
	"errors"
	"slices"
	"strings"

	"groundrules/internal/office"
)

var _ = newAction("/games/{game}/computer", members, letComputerPlay)

// awaited are the teams, other than the visitor's, whose managers have yet to agree that the computer may play a game.
func (v *visit) awaited(f *office.Fixture) []*office.Team {
	return slices.DeleteFunc(slices.Clone(f.Teams[:]), func(t *office.Team) bool { return v.runs(t) || v.League.LeftToComputer(t, f) })
}

// consenting are the teams whose managers have agreed.
func (v *visit) consenting(f *office.Fixture) []*office.Team {
	return slices.DeleteFunc(slices.Clone(f.Teams[:]), func(t *office.Team) bool { return v.League.ComputerRuns(t) || !v.League.LeftToComputer(t, f) })
}

// consent gives or withdraws the word of the visitor's teams.
func (v *visit) consent(f *office.Fixture, series, withdraw bool) error {
	for _, t := range f.Teams {
		if v.runs(t) && (!withdraw || slices.Contains(v.consenting(f), t)) {
			if err := v.do(&office.Consent{Fixture: f.ID, Team: t.ID, Series: series, Withdraw: withdraw}); err != nil {
				return err
			}
		}
	}
	return nil
}

// letComputerPlay plays as much as both sides have agreed to, and asks for the rest.
func letComputerPlay(v *visit) error {
	f, err := v.ownGame()
	if err != nil {
		return err
	}
	if !slices.Contains(gamesLeftIn(f.Series), f) {
		return errors.New("that game is not waiting to be played")
	}
	series := v.Form.Get("what") == "series"
	if v.Form.Get("what") == "withdraw" {
		return v.consent(f, false, true)
	}
	var scores []string
	for games := []*office.Fixture{f}; len(games) > 0 && (series || scores == nil); games = gamesLeftIn(f.Series) {
		if awaited := v.awaited(games[0]); len(awaited) > 0 {
			v.news = "The computer will play once " + awaited[0].Name + " agree too."
			err = v.consent(games[0], series, false)
			break
		}
		if err := v.Desk.Play(games[0]); err != nil {
			return err
		}
		scores = append(scores, finalScore(games[0]))
	}
	if scores != nil {
		v.news = strings.TrimSpace("The computer has played: " + strings.Join(scores, "; ") + ". " + v.news)
	}
	return err
}
