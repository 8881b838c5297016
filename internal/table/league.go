package table

import (
	"fmt"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/manager"
)

// LeagueGame is what a league brings to one of its games, as the league stood when the managers sat down.
type LeagueGame struct {
	League string `json:"league"` // its ID
	Name   string `json:"name"`
	Game   int    `json:"game"`
	// Series is set in place of League for a game of a series between two friends.
	Series string `json:"series,omitempty"`
	// Starter is the person who began it, and Held the sides that he took.
	Starter string `json:"starter"`
	Held    Hands  `json:"held"`
	// OwnCards says that the league plays with printed cards, for which ours stand in.
	OwnCards bool `json:"own_cards,omitempty"`

	Teams           [2]LeagueTeam `json:"teams"`
	Park            card.Park     `json:"park"`
	ParkClub        string        `json:"park_club,omitempty"`
	Playoffs        bool          `json:"playoffs,omitempty"`
	TimeOfYear      string        `json:"time_of_year"`
	Night           bool          `json:"night,omitempty"`
	AutomaticRunner bool          `json:"automatic_runner,omitempty"`
}

// LeagueTeam is a game.Team as it is stored, with what its manager left for the computer.
type LeagueTeam struct {
	Roster      []Entrant      `json:"roster"`
	GamesPlayed int            `json:"games_played"`
	Games       int            `json:"games"`
	Counters    map[string]int `json:"counters,omitempty"`
	Plan        *manager.Plan  `json:"plan,omitempty"`
}

// Entrant is a game.Entrant as it is stored.
type Entrant struct {
	Player string `json:"player"` // the league's ID for him
	Card   string `json:"card"`
	// Recast is set where the league plays him otherwise than his card reads.
	Recast      *Recast          `json:"recast,omitempty"`
	Share       card.Share       `json:"share"`
	CannotBat   string           `json:"cannot_bat,omitempty"`
	CannotPitch string           `json:"cannot_pitch,omitempty"`
	Rest        game.Rest        `json:"rest"`
	Season      game.Usage       `json:"season,omitzero"`
	Series      game.Usage       `json:"series,omitzero"`
	Counters    map[string]int   `json:"counters,omitempty"`
	Allowances  []game.Allowance `json:"allowances,omitempty"`
}

// Recast is a card's role, and those of its ratings that differ from the set's.
type Recast struct {
	Role    string           `json:"role"`
	Ratings map[string]int16 `json:"ratings,omitempty"`
	// Positions are nil unless they differ too.
	Positions []string `json:"positions,omitzero"`
}

// Freeze is the plan of a game that starts from a league's setup. players are the league's IDs for each side's roster.
func (b Box) Freeze(setup *game.Setup, players [2][]string, plans [2]*manager.Plan) (Plan, error) {
	g := &LeagueGame{
		Park: setup.Park, ParkClub: setup.ParkClub, Playoffs: setup.Phase == game.Playoffs, TimeOfYear: game.TimeOfYearNames[setup.TimeOfYear],
		Night: setup.Night, AutomaticRunner: setup.AutomaticRunner,
	}
	plan := Plan{DH: setup.DH, League: g}
	for side, team := range setup.Teams {
		plan.Teams[side] = TeamPlan{ID: team.ID, Name: team.Name}
		g.Teams[side] = LeagueTeam{GamesPlayed: team.GamesPlayed, Games: team.Games, Counters: b.saveCounters(team.Counters), Plan: plans[side]}
		for i, e := range team.Roster {
			printed, err := b.card(e.Card.ID)
			if err != nil {
				return plan, err
			}
			g.Teams[side].Roster = append(g.Teams[side].Roster, Entrant{
				Player: players[side][i], Card: e.Card.ID, Recast: recastOf(printed, e.Card), Share: e.Share,
				CannotBat: e.CannotBat, CannotPitch: e.CannotPitch, Rest: e.Rest, Season: e.Season, Series: e.Series,
				Counters: b.saveCounters(e.Counters), Allowances: slices.Clone(e.Allowances),
			})
		}
	}
	return plan, nil
}

func (b Box) leagueSetup(plan Plan) (*game.Setup, error) {
	g := plan.League
	var missed string
	setup := &game.Setup{
		Rules: b.Rules, Park: g.Park, ParkClub: g.ParkClub, DH: plan.DH, AutomaticRunner: g.AutomaticRunner, Phase: game.RegularSeason,
		TimeOfYear: named[game.TimeOfYear](game.TimeOfYearNames, g.TimeOfYear, &missed), Night: g.Night,
	}
	if g.Playoffs {
		setup.Phase = game.Playoffs
	}
	for side, saved := range g.Teams {
		team := game.Team{
			ID: plan.Teams[side].ID, Name: plan.Teams[side].Name, GamesPlayed: saved.GamesPlayed, Games: saved.Games,
			Counters: b.loadCounters(saved.Counters),
		}
		for _, e := range saved.Roster {
			printed, err := b.card(e.Card)
			if err != nil {
				return nil, err
			}
			team.Roster = append(team.Roster, game.Entrant{
				Copy:      card.Copy{Card: e.Recast.of(printed, &missed), Share: e.Share},
				CannotBat: e.CannotBat, CannotPitch: e.CannotPitch, Rest: e.Rest, Season: e.Season, Series: e.Series,
				Counters: b.loadCounters(e.Counters), Allowances: e.Allowances,
			})
		}
		setup.Teams[side] = team
	}
	return setup, unknown(missed)
}

func (b Box) card(id string) (*card.Card, error) {
	if c := b.Cards.WithID(id); c != nil {
		return c, nil
	}
	return nil, fmt.Errorf("%s has no card %q", b.Cards.Name, id)
}

func (b Box) saveCounters(counters game.Counters) map[string]int {
	saved := map[string]int{}
	for i, c := range b.Rules.Book.Counters {
		if counters[i] != 0 {
			saved[c.Name] = int(counters[i])
		}
	}
	return saved
}

func (b Box) loadCounters(saved map[string]int) (counters game.Counters) {
	for i, c := range b.Rules.Book.Counters {
		counters[i] = int16(saved[c.Name])
	}
	return counters
}

func recastOf(printed, played *card.Card) *Recast {
	if printed == played {
		return nil
	}
	r := &Recast{Role: card.RoleNames[played.Role], Ratings: map[string]int16{}}
	if !slices.Equal(played.Positions, printed.Positions) {
		r.Positions = card.PositionNames(played.Positions)
	}
	for rating, value := range played.Ratings {
		if value != printed.Ratings[rating] {
			r.Ratings[card.Rating(rating).Name()] = value
		}
	}
	return r
}

func (r *Recast) of(printed *card.Card, missed *string) *card.Card {
	if r == nil {
		return printed
	}
	played := *printed
	played.Role = named[card.Role](card.RoleNames, r.Role, missed)
	if r.Positions != nil {
		played.RateAt(r.Positions)
	}
	for name, value := range r.Ratings {
		if rating, known := card.RatingNamed(name); known {
			played.Ratings[rating] = value
		} else {
			*missed = name
		}
	}
	return &played
}

// guess is the answer for an unknown rating when nobody is there to ask: in a league, what our own card says.
func (t *Table) guess(p baseball.Player, r card.Rating) int16 {
	if ours := t.box.Cards.WithID(t.View().Card(p).ID); t.plan.League != nil && ours != nil && ours.Ratings[r] != card.Unknown {
		return ours.Ratings[r]
	}
	return t.View().Typical(r)
}

// computer is the box's manager, following whatever plans the teams have left.
func (t *Table) computer() *manager.Manager {
	if g := t.plan.League; g != nil {
		return t.box.Computer.Hurried().Following([2]*manager.Plan{g.Teams[baseball.Away].Plan, g.Teams[baseball.Home].Plan})
	}
	return t.box.Computer.Hurried().Playing(t.plan.Style)
}

// Ruled is a finished game for a league to report, with the scorer's rulings in its events and in its lines.
func (t *Table) Ruled() (*game.Game, error) {
	box, events, err := t.Book()
	if err != nil {
		return nil, err
	}
	g := new(game.Game)
	if err := g.Start(t.setup, &game.Autopilot{}); err != nil {
		return nil, err
	}
	for _, e := range events {
		g.Record(e)
	}
	g.Scorer = box.Scorer
	return g, nil
}
