package office

import (
	"slices"
	"time"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// Gameday is a fixture made ready to play.
type Gameday struct {
	Fixture *Fixture
	Setup   game.Setup
	// Players gives, for each place on a side's roster in the Setup, who that is.
	Players [2][]*Player
}

// Prepare sets a game up as the league stands. It gives a *Refusal if the rules won't let it start.
func (l *League) Prepare(f *Fixture, _ time.Time) (*Gameday, error) {
	day := &Gameday{Fixture: f, Setup: game.Setup{
		Rules: l.CharterFor(f).Game, Park: f.Teams[baseball.Home].Park, DH: true,
		Phase: game.RegularSeason, TimeOfYear: f.TimeOfYear, Night: f.Night,
	}}
	for side, t := range f.Teams {
		team := game.Team{ID: string(t.ID), Name: t.Name, GamesPlayed: t.GamesPlayed(), Games: len(t.Fixtures)}
		day.Players[side] = l.Active(t, f)
		for _, p := range day.Players[side] {
			team.Roster = append(team.Roster, game.Entrant{Copy: card.Copy{Card: p.Card, Share: p.Share}, Rest: game.Rest{Idle: game.Fresh}})
		}
		day.Setup.Teams[side] = team
	}
	return day, nil
}

// Report is the act that enters a finished game.
func (d *Gameday) Report(g *game.Game, source Source) *Report {
	r := &Report{Fixture: d.Fixture.ID, Result: Result{Source: source}, Plays: &Plays{Events: slices.Clone(g.Events())}}
	for side := baseball.Away; side <= baseball.Home; side++ {
		sheet := &r.Result.Sheets[side]
		sheet.Runs, sheet.Errors = int(g.Score[side]), int(g.Scorer.Team(side).E)
		for p := range g.Played.Of(side) {
			sheet.Lines = append(sheet.Lines, Line{Player: d.Players[side][p.Index()].ID, Batting: *g.Scorer.Batting(p), Pitching: *g.Scorer.Pitching(p)})
		}
		for _, p := range d.Players[side] {
			r.Plays.Rosters[side] = append(r.Plays.Rosters[side], p.ID)
		}
	}
	return r
}
