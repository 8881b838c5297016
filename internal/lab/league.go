package lab

import (
	"fmt"
	"slices"

	"groundrules/internal/card"
	"groundrules/internal/league"
	"groundrules/internal/office"
)

// fewestPlayers is what a game asks of a side: nine to bat, and a pitcher.
const fewestPlayers = 10

// LeagueClubs are a league's teams as they stand, on this year's schedule if it has one. They share nothing that
// changes with the league.
func LeagueClubs(l *office.League) (Clubs, error) {
	y := l.Year()
	set, err := setOf(l)
	if err != nil {
		return Clubs{}, err
	}
	if y.Period == office.Preseason {
		return RealClubs(set)
	}
	return Clubs{set, scheduleOf(y, regularGames(y))}, nil
}

func setOf(l *office.League) (*card.Set, error) {
	y := l.Year()
	set := *y.Cards
	set.Clubs, set.Schedule = nil, card.Schedule{}
	for _, t := range l.TeamsIn(y) {
		club := &card.Club{ID: string(t.ID), Name: t.Name, League: t.Conference, Division: t.Division, DH: true, Park: t.Park}
		if i := slices.IndexFunc(y.Cards.Clubs, func(c *card.Club) bool { return c.ID == t.Club }); i >= 0 {
			club.DH = y.Cards.Clubs[i].DH
		}
		for _, p := range carded(t) {
			club.Roster = append(club.Roster, card.Copy{Card: p.Card, Share: p.Share})
		}
		if len(club.Roster) < fewestPlayers || !slices.ContainsFunc(club.Roster, func(c card.Copy) bool { return c.Card.Pitches() }) {
			return nil, fmt.Errorf("%s cannot play yet: a team needs %d players with cards, and one who pitches", t, fewestPlayers)
		}
		set.Clubs = append(set.Clubs, club)
	}
	return &set, nil
}

func carded(t *office.Team) []*office.Player {
	return slices.DeleteFunc(slices.Clone(t.Roster), func(p *office.Player) bool { return p.Card == nil })
}

func regularGames(y *office.Year) []*office.Fixture {
	return slices.DeleteFunc(slices.Clone(y.Fixtures), func(f *office.Fixture) bool { return f.Stage != office.Regular })
}

// scheduleOf counts days from the first of the games.
func scheduleOf(y *office.Year, games []*office.Fixture) (schedule []league.Fixture) {
	for _, f := range games {
		schedule = append(schedule, league.Fixture{
			Day: f.Day - games[0].Day, Clubs: [2]int{slices.Index(y.Teams, f.Teams[0]), slices.Index(y.Teams, f.Teams[1])},
			EndsSeries: f == f.Series.Fixtures[len(f.Series.Fixtures)-1], Night: f.Night, TimeOfYear: f.TimeOfYear,
		})
	}
	return schedule
}
