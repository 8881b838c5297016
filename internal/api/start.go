package api

import (
	"context"

	"groundrules/internal/app"
	"groundrules/internal/baseball"
	"groundrules/internal/table"
)

func (s server) rulebooks(ctx context.Context, _ *struct{}) ([]app.RulebookInfo, error) {
	return s.app.Rulebooks(ctx)
}

func (s server) cardSets(ctx context.Context, _ *struct{}) ([]app.CardSetInfo, error) {
	return s.app.CardSets(ctx)
}

// Club is a team of a card set, with its real record.
type Club struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	League string `json:"league"`
	Wins   int    `json:"wins"`
	Losses int    `json:"losses"`
}

type atCardSet struct {
	Ref string `path:"ref"`
}

func (s server) clubs(ctx context.Context, in *atCardSet) ([]Club, error) {
	set, err := s.app.Cards(ctx, in.Ref)
	if err != nil {
		return nil, err
	}
	clubs := []Club{}
	for _, c := range set.Clubs {
		clubs = append(clubs, Club{c.ID, c.Name, c.League, c.Wins, c.Losses})
	}
	return clubs, nil
}

// NewGame is a game to start. All of it may be left out.
type NewGame struct {
	Rules         string         `json:"rules,omitempty" doc:"A rulebook's ref."`
	Cards         string         `json:"cards,omitempty" doc:"A card set's ref. The default is the invented league."`
	Away          NewTeam        `json:"away,omitempty"`
	Home          NewTeam        `json:"home,omitempty"`
	DH            *bool          `json:"dh,omitempty" doc:"The default is the home club's custom."`
	Park          table.ParkPlan `json:"park,omitempty"`
	Seating       string         `json:"seating,omitempty" enum:"computer,one_screen,online" default:"computer" doc:"Only the host may start an online game."`
	Side          string         `json:"side,omitempty" enum:"away,home" default:"away" doc:"Yours."`
	Mode          table.Mode     `json:"mode,omitempty"`
	Style         string         `json:"style,omitempty" enum:"real,win" default:"real" doc:"Whether the computer manages true to the real season, or plays to win."`
	AcceptLineups bool           `json:"accept_lineups,omitempty"`
}

// NewTeam is a club, or a roster of names.
type NewTeam struct {
	Club  string `json:"club,omitempty" doc:"The default is one drawn at random."`
	Name  string `json:"name,omitempty"`
	Names string `json:"names,omitempty" doc:"In place of a club: players whose cards you hold, one to a line."`
}

// Seat is a place at a game.
type Seat struct {
	Game       string `json:"game" doc:"The game's ID. Whoever knows it may watch."`
	Token      string `json:"token" doc:"Send it as a bearer token. It is never shown again."`
	Invitation string `json:"invitation,omitempty" doc:"For the other manager of an online game to join with."`
}

var seatings = map[string]app.Seating{"computer": app.AgainstComputer, "one_screen": app.OneScreen, "online": app.Online}

func (s server) start(ctx context.Context, in *struct{ Body NewGame }) (Seat, error) {
	n := in.Body
	wanted := app.NewGame{
		Rules: n.Rules, Cards: n.Cards, Teams: [2]app.Team{app.Team(n.Away), app.Team(n.Home)}, DH: n.DH, Park: n.Park,
		Seating: seatings[n.Seating], Mode: n.Mode, AcceptLineups: n.AcceptLineups, ByHost: callerOf(ctx).isHost,
		ToWin: n.Style == "win",
	}
	if n.Side == baseball.Home.String() {
		wanted.Side = baseball.Home
	}
	started, err := s.app.StartGame(ctx, wanted)
	if err != nil {
		return Seat{}, err
	}
	invitation, err := s.app.Invitation(ctx, started.ID, started.Token)
	return Seat{started.ID, started.Token, invitation}, err
}

// Acceptance takes up an invitation.
type Acceptance struct {
	Invitation string `json:"invitation"`
}

type joining struct {
	ID   string `path:"id"`
	Body Acceptance
}

func (s server) join(ctx context.Context, in *joining) (Seat, error) {
	token, err := s.app.Join(ctx, in.ID, in.Body.Invitation)
	return Seat{Game: in.ID, Token: token}, err
}
