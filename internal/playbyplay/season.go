// Package playbyplay adds up a year of Retrosheet's games into a season, with all that only the plays can tell.
package playbyplay

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/one"
	"groundrules/internal/retrosheet"
	"groundrules/internal/season"
)

// Season makes one year's regular season from its games. With no leagues named, it takes them all.
// Its errors describe the files, and read well after their name.
func Season(games []*retrosheet.Game, year int, leagues []string) (*season.Season, error) {
	b, err := addUp(games, year)
	if err != nil {
		return nil, err
	}
	played := map[string]bool{}
	for _, c := range b.clubs {
		played[c.League] = true
	}
	wanted := map[string]bool{}
	for _, league := range leagues {
		if league = strings.ToUpper(strings.TrimSpace(league)); !played[league] {
			return nil, fmt.Errorf("there is no league %q in %d; that year's are %s", league, year, strings.Join(slices.Sorted(maps.Keys(played)), ", "))
		}
		wanted[league] = true
	}
	return b.season(func(c *club) bool { return len(wanted) == 0 || wanted[c.League] })
}

// book is a season being added up.
type book struct {
	year    int
	games   []*retrosheet.Game // in order of play
	clubs   map[string]*club
	players map[string]*player
}

type club struct {
	season.Club
	city                  string
	games, hosted, withDH int
	parks                 map[string]int // home games in each
}

type player struct {
	*retrosheet.Player
	stints []*season.Stint
	// runs are his unbroken runs of games for one club.
	runs []run
}

func addUp(games []*retrosheet.Game, year int) (*book, error) {
	b := &book{year: year, clubs: map[string]*club{}, players: map[string]*player{}}
	if err := b.choose(games); err != nil {
		return nil, err
	}
	for _, g := range b.games {
		b.addResult(g)
		b.addFielding(g)
		b.addSplits(g)
	}
	unknown := 0
	for _, p := range b.players {
		unknown += one.If(!p.HandsKnown)
	}
	if 2*unknown > len(b.players) {
		return nil, errors.New("the roster files (.ROS) are missing, and only they say which hand a player uses: give the whole zip")
	}
	b.addParks()
	b.addTrials()
	return b, nil
}

// choose takes the year's regular season, which includes any tiebreakers, and each game only once.
func (b *book) choose(games []*retrosheet.Game) error {
	years, seen := map[string]bool{}, map[string]bool{}
	for _, g := range games {
		if !strings.EqualFold(g.Type, "regular") && !strings.EqualFold(g.Type, "playoff") {
			continue
		}
		years[strconv.Itoa(g.Date.Year())] = true
		if g.Date.Year() == b.year && !seen[g.ID] {
			b.games, seen[g.ID] = append(b.games, g), true
		}
	}
	switch {
	case len(years) == 0:
		return errors.New("none of the games is from a regular season")
	case len(b.games) == 0:
		return fmt.Errorf("there are no games of %d, only of %s", b.year, strings.Join(slices.Sorted(maps.Keys(years)), ", "))
	}
	slices.SortFunc(b.games, func(g, h *retrosheet.Game) int {
		return cmp.Or(g.Date.Compare(h.Date), cmp.Compare(g.Number, h.Number), cmp.Compare(g.ID, h.ID))
	})
	return nil
}

func (b *book) club(team retrosheet.Team) *club {
	if b.clubs[team.ID] == nil {
		league := strings.ToUpper(team.League)
		if len(league) == 1 {
			league += "L"
		}
		b.clubs[team.ID] = &club{city: cmp.Or(team.City, team.ID), parks: map[string]int{}, Club: season.Club{
			ID: team.ID, RetroID: team.ID, Name: team.Name(), League: league, Division: division(team.ID, b.year),
		}}
	}
	return b.clubs[team.ID]
}

func (b *book) player(g *retrosheet.Game, who baseball.Player) *player {
	person := g.Player(who)
	if b.players[person.ID] == nil {
		b.players[person.ID] = &player{Player: person}
	}
	return b.players[person.ID]
}

// stint is a man's record with the club that he played for in a game. What is credited to Nobody is thrown away.
func (b *book) stint(g *retrosheet.Game, who baseball.Player) *season.Stint {
	if who == baseball.Nobody {
		return &season.Stint{}
	}
	p, club := b.player(g, who), g.Teams[who.Side()].ID
	i := slices.IndexFunc(p.stints, func(s *season.Stint) bool { return s.Club == club })
	if i < 0 {
		i, p.stints = len(p.stints), append(p.stints, &season.Stint{Club: club})
	}
	return p.stints[i]
}

func (b *book) season(wanted func(*club) bool) (*season.Season, error) {
	var clubs []season.Club
	kept := map[string]bool{}
	for _, id := range slices.Sorted(maps.Keys(b.clubs)) {
		c := b.clubs[id]
		if !wanted(c) {
			continue
		}
		if fewer := min(c.hosted, c.games-c.hosted); 4*fewer < c.games {
			return nil, fmt.Errorf("%s has %d home games and %d on the road: cards need every club's event file, so give the whole zip",
				c.Name, c.hosted, c.games-c.hosted)
		}
		c.DH = 2*c.withDH > c.hosted
		clubs, kept[id] = append(clubs, c.Club), true
	}
	if len(clubs) == 0 {
		return nil, errors.New("none of the season's clubs has a game here")
	}
	s := season.New(b.year, retrosheet.Notice, clubs)
	for _, id := range slices.Sorted(maps.Keys(b.players)) {
		p := b.players[id]
		person := season.Player{ID: id, RetroID: id, Name: p.Name(), Surname: p.Last, Bats: p.Bats, Throws: p.Throws}
		moves := p.transfers(kept)
		for _, stint := range p.stints {
			for i, move := range moves {
				stint.Spell((i+1)*one.If(move.From == stint.Club) + (i+2)*one.If(move.To == stint.Club))
			}
			if kept[stint.Club] {
				person.Stints = append(person.Stints, *stint)
			}
		}
		if person.Stints != nil {
			s.Players = append(s.Players, person)
		}
	}
	s.Schedule = b.schedule(kept)
	return s, nil
}
