package table

import (
	"errors"
	"fmt"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/manager"
)

// Version is that of everything that a table stores: its Plan, its Head and its Entries.
const Version = 2

// Box is what a game is played with. Any number of tables may share one.
type Box struct {
	Rules    *game.Rules
	Cards    *card.Set
	Computer *manager.Manager
}

// Plan is who is playing, and where. With the Box, it is all that a game starts from, and it never changes.
type Plan struct {
	Version int         `json:"version"`
	Teams   [2]TeamPlan `json:"teams"`
	DH      bool        `json:"dh"`
	Park    ParkPlan    `json:"park"`
	// Style is the computer's, outside a league.
	Style manager.Style `json:"style,omitempty"`
	// League is set for a league's game, and then has the rosters and the park.
	League *LeagueGame `json:"league,omitempty"`
}

// TeamPlan is a club of the card set with the cards that it brings, or a team known only by its Names.
type TeamPlan struct {
	ID    string   `json:"id"`
	Name  string   `json:"name"`
	Cards []string `json:"cards,omitempty"`
	Names []Name   `json:"names,omitempty"`
}

// ParkPlan holds the numbers of a park that people have on a card of their own, left-handed batters first.
// When they are all 0, the park is the home club's, or else neutral.
type ParkPlan struct {
	Singles [2]int `json:"singles"`
	Homers  [2]int `json:"homers"`
}

// Club is the team that one of the set's clubs brings to a game.
func (b Box) Club(club *card.Club) TeamPlan {
	plan := TeamPlan{ID: club.ID, Name: club.Name}
	for _, entrant := range b.Computer.Bring(club, b.Rules.ActiveRoster()).Roster {
		plan.Cards = append(plan.Cards, entrant.Card.ID)
	}
	return plan
}

func (b Box) setup(plan Plan) (*game.Setup, error) {
	if b.Cards.System != b.Rules.Book.System {
		return nil, fmt.Errorf("%s is played with %s cards, and %s are %s cards", b.Rules.Book.Name, b.Rules.Book.System, b.Cards.Name, b.Cards.System)
	}
	if plan.League != nil {
		return b.leagueSetup(plan)
	}
	setup := &game.Setup{Rules: b.Rules, Park: card.NeutralPark, DH: plan.DH, AutomaticRunner: b.Cards.AutomaticRunner}
	for side, team := range plan.Teams {
		roster, club, err := b.roster(team)
		if err != nil {
			return nil, err
		}
		setup.Teams[side] = game.Team{ID: team.ID, Name: team.Name, Roster: roster}
		if club != nil && baseball.Side(side) == baseball.Home {
			setup.Park = club.Park
		}
	}
	if plan.Park != (ParkPlan{}) {
		numbers := slices.Concat(plan.Park.Singles[:], plan.Park.Homers[:])
		if slices.Min(numbers) < 0 || slices.Max(numbers) > 20 {
			return nil, errors.New("a park's numbers are from 0 to 20")
		}
		setup.Park.Singles, setup.Park.Homers = plan.Park.Singles, plan.Park.Homers
	}
	return setup, nil
}

func (b Box) roster(team TeamPlan) ([]game.Entrant, *card.Club, error) {
	var roster []game.Entrant
	add := func(c card.Copy) { roster = append(roster, game.Entrant{Copy: c, Rest: game.Rest{Idle: game.Fresh}}) }
	if len(team.Names) > 0 {
		hitter, pitcher := ordinary(b.Cards)
		if hitter == nil || pitcher == nil {
			return nil, nil, fmt.Errorf("%s has no hitter and pitcher to stand in for names", b.Cards.Name)
		}
		for i, name := range team.Names {
			add(standIn(name, i, hitter, pitcher))
		}
		return roster, nil, nil
	}
	club, err := b.Cards.Club(team.ID)
	if err != nil {
		return nil, nil, err
	}
	for _, id := range team.Cards {
		i := slices.IndexFunc(club.Roster, func(c card.Copy) bool { return c.Card.ID == id })
		if i < 0 {
			return nil, nil, fmt.Errorf("%s has no card %q", club.Name, id)
		}
		add(club.Roster[i])
	}
	return roster, club, nil
}
