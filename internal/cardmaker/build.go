// Package cardmaker turns a season's statistics into cards for either game, and invents a league that needs none.
package cardmaker

import (
	"fmt"

	"groundrules/internal/card"
	"groundrules/internal/season"
)

// Trim corrects a 3d6 set for what arithmetic can't foresee and play can measure. The zero Trim corrects nothing.
type Trim struct {
	// Everybody's rates rise by these shares of themselves.
	Strikeouts, Walks, Singles, Doubles, Homers float64
	// Advancement is how far hits and outs move the runners, from -1 to 1. It changes no batting line.
	Advancement float64
	// Meetings, if there are any, are what each player's card is calibrated against.
	Meetings []Meeting
}

func (t Trim) factors() rates {
	return unchanged.plus(1, rates{strikeout: t.Strikeouts, walk: t.Walks, single: t.Singles, double: t.Doubles, homer: t.Homers})
}

// Build makes a season's card set by arithmetic alone. The same season always gives the same cards.
func Build(s *season.Season, system card.System) (*card.Set, error) { return build(s, system, Trim{}) }

// BuildTrimmed is Build for a 3d6 set that has been tried in play.
func BuildTrimmed(s *season.Season, trim Trim) (*card.Set, error) {
	return build(s, card.ThreeD6, trim)
}

func build(s *season.Season, system card.System, trim Trim) (*card.Set, error) {
	l, err := newLeague(s)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.Name, err)
	}
	set := &card.Set{
		Name: s.Name, System: system, Year: s.Year, Credit: s.Credit,
		Real: l.realTotals(), Errors: l.errors(), Games: s.Games, AutomaticRunner: s.AutomaticRunner, Schedule: s.Schedule,
	}
	for _, p := range l.players {
		set.Cards = append(set.Cards, p.card)
	}
	for _, c := range l.clubs {
		set.Clubs = append(set.Clubs, c.Club)
	}
	switch system {
	case card.ThreeD6:
		l.makeThreeD6(set, trim)
	case card.D20:
		l.makeD20(set)
	}
	if err := set.Link(); err != nil {
		return nil, fmt.Errorf("%s: %w", s.Name, err)
	}
	return set, nil
}

func (l *league) makeThreeD6(set *card.Set, trim Trim) {
	for _, p := range l.players {
		p.asPlayed.batting, p.asPlayed.pitching = p.batting, p.pitching
	}
	l.rateParks()
	l.rateRanges()
	l.rateErrors()
	l.rateArms()
	l.rateBatters()
	l.rateSteals()
	l.ratePitchers()
	l.makeFaces(set, trim)
}

func (l *league) makeD20(set *card.Set) {
	l.makeCharts(set)
	l.rateD20Hitters()
	l.rateD20Pitchers()
	l.awardIcons()
}
