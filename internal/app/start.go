package app

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	mathrand "math/rand/v2"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/manager"
	"groundrules/internal/prose"
	"groundrules/internal/store"
	"groundrules/internal/systems"
	"groundrules/internal/table"
)

// NewGame is a game that somebody wants to start. The zero value is the visitors' seat against the computer, under the
// default rules, between two clubs of the invented league drawn at random.
type NewGame struct {
	Rules, Cards string
	Teams        [2]Team
	// VisitorsCards, if given, is the set that the visiting club is from, such as another year's.
	VisitorsCards string
	// DH is the home club's custom unless it is set. The rules decide whether to follow it.
	DH      *bool
	Park    table.ParkPlan
	Seating Seating
	// Side is the starter's.
	Side baseball.Side
	Mode table.Mode
	// ToWin has the computer play to win, and not true to the real season.
	ToWin bool
	// AcceptLineups hands in the offered lineup for the starter's sides, as far as they are asked first.
	AcceptLineups bool
	// ByHost says that the host is signed in. An Online game needs it, and without it new games are rationed.
	ByHost bool
}

// Team is one of the set's clubs or, with Names, a roster as typed. Name renames it.
type Team struct {
	Club, Name string
	Names      string
}

// Seating is who manages the two sides.
type Seating uint8

// The seatings.
const (
	AgainstComputer Seating = iota
	OneScreen
	Online
)

// Started is a new game, and the starter's seat at it.
type Started struct{ ID, Token string }

// StartGame sets a game up, freezes its rules and cards, and plays up to its first question.
func (a *App) StartGame(ctx context.Context, n NewGame) (Started, error) {
	switch {
	case n.Seating > Online || n.Side > baseball.Home:
		return Started{}, refuse("there is no such seat")
	case n.Seating == Online && !n.ByHost:
		return Started{}, ErrHostOnly
	case !n.ByHost && !a.guestStarts.AllowN(a.now(), 1):
		return Started{}, busy("guests may start %d games, and then one every %s", guestStartsAtOnce, guestStartEvery)
	}
	record := store.Game{ID: strings.ToLower(rand.Text())}
	box, err := a.equip(ctx, &n, &record)
	if err != nil {
		return Started{}, err
	}
	token := rand.Text()
	seats := n.seats(token)
	t, change, err := n.sitDown(box, seats[0].Hands)
	if err != nil {
		return Started{}, refuse("%v", err)
	}
	record.Plan, record.Change = t.Plan(), change
	return Started{record.ID, token}, a.store.AddGame(ctx, record, a.summary(t), seats)
}

// equip finds a new game's rules and cards, and puts their snapshots in its record.
func (a *App) equip(ctx context.Context, n *NewGame, record *store.Game) (box table.Box, err error) {
	if n.Rules == "" {
		n.Rules = systems.Default
		if d, _, err := a.deckNamed(ctx, n.Cards); err == nil {
			n.Rules = UsualRules(d.set.System)
		}
	}
	e, err := a.edition(ctx, n.Rules)
	if err != nil {
		return box, refuseMissing(err, "rulebook", n.Rules)
	}
	if box.Rules, err = a.playable(e); err != nil {
		return box, err
	}
	d, cards, err := a.deckNamed(ctx, cmp.Or(n.Cards, InventedRef(e.info.System)))
	if err != nil {
		return box, refuseMissing(err, "card set", n.Cards)
	}
	if n.VisitorsCards != "" && n.VisitorsCards != n.Cards {
		if d, cards, err = a.bringVisitors(ctx, n, d.set); err != nil {
			return box, err
		}
	}
	box.Cards, box.Computer, record.Rules, record.Cards = d.set, d.computer, e.freeze(), cards
	return box, nil
}

func refuseMissing(err error, what, ref string) error {
	if errors.Is(err, ErrNotFound) {
		return refuse("there is no %s called %.60q", what, ref)
	}
	return err
}

// seats lists the starter's seat first.
func (n NewGame) seats(token string) []store.Seat {
	var own, other table.Hands
	own[n.Side], own[n.Side.Other()], other[n.Side.Other()] = true, n.Seating == OneScreen, true
	seats := []store.Seat{{Secret: token, Hands: own, Taken: true}}
	if n.Seating == Online {
		seats = append(seats, store.Seat{Secret: invitationFrom(token), Hands: other})
	}
	return seats
}

func (n NewGame) sitDown(box table.Box, starter table.Hands) (*table.Table, table.Change, error) {
	plan, err := n.plan(box)
	if err != nil {
		return nil, table.Change{}, err
	}
	var computer [2]bool
	computer[n.Side.Other()] = n.Seating == AgainstComputer
	t, change, err := table.New(box, plan, computer, n.Mode)
	for err == nil && n.AcceptLineups {
		if q, asked, isOpen := t.Open(); !isOpen || q.Kind != game.SetLineup || !starter[asked] {
			break
		}
		var next table.Change
		next, err = t.Act(starter, table.Action{Do: table.SetLineup, Number: t.Number()})
		change = table.Change{Entries: append(change.Entries, next.Entries...), Head: next.Head}
	}
	return t, change, err
}

func (n NewGame) plan(box table.Box) (table.Plan, error) {
	plan := table.Plan{Park: n.Park, DH: true}
	if n.ToWin {
		plan.Style = manager.ToWin
	}
	clubs, err := n.clubs(box.Cards)
	if err != nil {
		return plan, err
	}
	for side, team := range n.Teams {
		box := box
		if n.Seating == AgainstComputer && baseball.Side(side) != n.Side {
			box.Computer = box.Computer.Playing(plan.Style) // it picks its own men
		}
		if plan.Teams[side], err = team.plan(box, baseball.Side(side), clubs[side]); err != nil {
			return plan, err
		}
	}
	if n.DH != nil {
		plan.DH = *n.DH
	} else if home := clubs[baseball.Home]; home != nil {
		plan.DH = home.DH
	}
	return plan, nil
}

func (team Team) typed() bool { return strings.TrimSpace(team.Names) != "" }

// clubs finds the clubs that were named, and draws the rest. A typed team has none.
func (n NewGame) clubs(set *card.Set) (clubs [2]*card.Club, err error) {
	for side, team := range n.Teams {
		if team.Club != "" && !team.typed() {
			if clubs[side], err = set.Club(team.Club); err != nil {
				return clubs, err
			}
		}
	}
	if home := clubs[baseball.Home]; home != nil && home == clubs[baseball.Away] {
		return clubs, refuse("%s cannot play itself", home.Name)
	}
	for side, team := range n.Teams {
		if clubs[side] != nil || team.typed() {
			continue
		}
		free := slices.DeleteFunc(slices.Clone(set.Clubs), func(c *card.Club) bool { return slices.Contains(clubs[:], c) })
		if len(free) == 0 {
			return clubs, refuse("%s has too few clubs for a game", set.Name)
		}
		clubs[side] = free[mathrand.N(len(free))]
	}
	return clubs, nil
}

func (team Team) plan(box table.Box, side baseball.Side, club *card.Club) (plan table.TeamPlan, err error) {
	name := prose.OneLine(team.Name)
	if utf8.RuneCountInString(name) > longestTeamName || strings.ContainsFunc(name, unicode.IsControl) {
		return plan, refuse("a team's name is plain text of up to %d letters", longestTeamName)
	}
	if club != nil {
		plan = box.Club(club)
	} else {
		plan = table.TeamPlan{ID: strings.ToUpper(side.String()), Name: [...]string{"Visitors", "Home"}[side]}
		if plan.Names, err = table.ParseNames(team.Names); err != nil {
			return plan, refuse("the %s roster: %v", side, err)
		}
	}
	plan.Name = cmp.Or(name, plan.Name)
	return plan, nil
}
