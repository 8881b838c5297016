package office

import (
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/card"
)

// PlayerID names the league's copy of a player, and stays the same from year to year.
type PlayerID string

// Player is the league's copy of a player.
type Player struct {
	ID     PlayerID
	Person string // the card's, by which he is known in next year's set
	Name   string
	// Card is nil in a year when he has none.
	Card *card.Card
	// Club is the ID of the real club that he played most for that year, and Share is his playing time with all clubs.
	Club  string
	Share card.Share
	Team  *Team // nil for a free agent
	clubs realClubs
	known int // his identity, once a formula has asked

	// His own part of the league's records, since a rule may ask for it at each of thousands of squads that are weighed.
	pastShifts []*pastShift
	entries    []*Entry

	playerBooks
	playerMoves
	playerCareer
}

func (p *Player) String() string {
	if p == nil {
		return "the player"
	}
	return p.Name
}

// Player finds a player by his ID, or by his name if nobody shares it.
func (l *League) Player(id PlayerID) (*Player, error) {
	if p := l.players[id]; p != nil {
		return p, nil
	}
	name := strings.Join(strings.Fields(string(id)), " ")
	var found []*Player
	var ids []PlayerID
	for _, p := range l.Players {
		if strings.EqualFold(p.Name, name) || strings.EqualFold(string(p.ID), name) {
			found, ids = append(found, p), append(ids, p.ID)
		}
	}
	switch len(found) {
	case 0:
		return nil, fmt.Errorf("the league has no player %.60q", id)
	case 1:
		return found[0], nil
	}
	return nil, fmt.Errorf("%s could be any of %s; give one of those IDs", name, listed(ids))
}

// identify finds a player, and writes his ID over whatever named him.
func (l *League) identify(id *PlayerID) (*Player, error) {
	p, err := l.Player(*id)
	if err == nil {
		*id = p.ID
	}
	return p, err
}

// player is for an ID that has been checked.
func (l *League) player(id PlayerID) *Player { return must(l.Player(id)) }

// enrol adds a free agent to the league, with the card's ID unless that is taken.
func (l *League) enrol(c *card.Card) *Player {
	p := &Player{ID: PlayerID(c.ID), Person: c.Person, Name: c.Name, Card: c}
	for n := 2; l.players[p.ID] != nil; n++ {
		p.ID = PlayerID(fmt.Sprintf("%s~%d", c.ID, n))
	}
	l.players[p.ID], l.Players = p, append(l.Players, p)
	return p
}

// realClubs are those that a man played for in his card's year: how many, and the IDs of the first and the last.
type realClubs struct {
	count       int
	first, last string
}

// readClubs gives each player his real club and playing time from this year's set.
func (l *League) readClubs() {
	type history struct {
		club         string
		most         int
		began, ended int // the stints with his first club and his last
		clubs        realClubs
		share        card.Share
	}
	byCard := map[*card.Card]history{}
	for _, club := range l.Year().Cards.Clubs {
		for _, c := range club.Roster {
			h := byCard[c.Card]
			if time := c.Share.PA + c.Share.Outs; h.club == "" || time > h.most {
				h.club, h.most = club.ID, time
			}
			addShare(&h.share, c.Share)
			if h.clubs.count++; h.clubs.count == 1 || c.Share.Stint < h.began {
				h.clubs.first, h.began = club.ID, c.Share.Stint
			}
			if last := max(c.Share.Stint, c.Share.LastStint); last >= h.ended {
				h.clubs.last, h.ended = club.ID, last
			}
			byCard[c.Card] = h
		}
	}
	for _, p := range l.Players {
		p.Club, p.Share, p.clubs = byCard[p.Card].club, byCard[p.Card].share, byCard[p.Card].clubs
	}
}

func addShare(sum *card.Share, more card.Share) {
	sum.PA, sum.Starts, sum.Outs = sum.PA+more.PA, sum.Starts+more.Starts, sum.Outs+more.Outs
	for position, games := range more.Games {
		sum.Games[position] += games
	}
}

// FreeAgents lists the players with a card and no team.
func (l *League) FreeAgents() []*Player {
	return slices.DeleteFunc(slices.Clone(l.Players), func(p *Player) bool { return p.Team != nil || p.Card == nil })
}
