// Package cardmaker turns a season's statistics into cards for either game, and invents a league that needs none.
package cardmaker

import (
	"fmt"

	"groundrules/internal/card"
	"groundrules/internal/season"
)

// Build makes a season's card set. The same season always gives the same cards.
func Build(s *season.Season, system card.System) (*card.Set, error) {
	l, err := newLeague(s)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.Name, err)
	}
	set := &card.Set{
		Name: s.Name, System: system, Year: s.Year, Credit: s.Credit,
		Real: l.realTotals(), Errors: l.errors(), Games: s.Games, AutomaticRunner: s.AutomaticRunner,
	}
	for _, p := range l.players {
		set.Cards = append(set.Cards, p.card)
	}
	for _, c := range l.clubs {
		set.Clubs = append(set.Clubs, c.Club)
	}
	switch system {
	case card.ThreeD6:
		l.makeThreeD6(set)
	case card.D20:
		l.makeD20(set)
	}
	if err := set.Link(); err != nil {
		return nil, fmt.Errorf("%s: %w", s.Name, err)
	}
	return set, nil
}

func (l *league) makeThreeD6(set *card.Set) {
	l.rateParks()
	l.rateRanges()
	l.rateErrors()
	l.rateArms()
	l.rateBatters()
	l.rateSteals()
	l.ratePitchers()
	l.makeFaces(set)
}

func (l *league) makeD20(set *card.Set) {
	l.makeCharts(set)
	l.rateD20Hitters()
	l.rateD20Pitchers()
	l.awardIcons()
}
