package cardmaker

import (
	"fmt"
	"slices"

	"groundrules/internal/card"
	"groundrules/internal/season"
)

// What a winter does to a player.
const (
	losesHisPlace = 0.14
	comesBack     = 0.25 // for a place that has fallen open, if anyone who once held it is away
	changesClub   = 0.06
	formKept      = 0.7
)

const (
	firstYear = "The invented league"
	laterYear = firstYear + ", year %d"
)

// InventedYears says how many years on a set of the invented league is, and whether it is one at all.
func InventedYears(set *card.Set) (years int, invented bool) {
	const lastYear = 200
	year := 1
	_, err := fmt.Sscanf(set.Name, laterYear, &year)
	return year - 1, set.Year == 0 && (err == nil || set.Name == firstYear) && year >= 1 && year <= lastYear
}

// career is an invented player from year to year.
type career struct {
	who                  season.Player
	talent, power, speed float64
}

// nextSeason plays the same clubs a year on.
func (v *inventor) nextSeason(last *season.Season, number int) *season.Season {
	s := &season.Season{Name: fmt.Sprintf(laterYear, number), Games: last.Games, Clubs: slices.Clone(last.Clubs)}
	v.winter()
	for i, club := range s.Clubs {
		roster := make([]season.Player, len(v.careers[i]))
		for place, c := range v.careers[i] {
			roster[place] = c.who
			roster[place].Stints = []season.Stint{{Club: club.ID}}
			if place < len(hitterSlots) {
				v.bat(&roster[place].Stints[0], hitterSlot{hitterSlots[place].starts, c.talent, c.power, c.speed})
				continue
			}
			slot := pitcherSlots[place-len(hitterSlots)]
			slot.talent = c.talent
			if hasTwoWayPlayer(i) && place == len(hitterSlots)+twoWaySlot {
				slot.talent = v.careers[i][0].talent
				v.pitch(&roster[0].Stints[0], slot)
				slot = spareArm
			}
			v.pitch(&roster[place].Stints[0], slot)
		}
		s.Players = append(s.Players, roster...)
	}
	awardWins(s)
	return s
}

// winter ages everyone, replaces some and moves some. A player keeps his slot, so that every club stays whole.
func (v *inventor) winter() {
	if v.away == nil {
		v.away = make([][]*career, len(v.careers[0]))
	}
	for place := range v.away {
		var gone []*career
		for i, club := range v.careers {
			if v.random.Float64() < losesHisPlace {
				gone, club[place] = append(gone, club[place]), v.replacement(inventedClubs[i].id, place)
			}
			c, usual := club[place], usualTalent(place)
			c.talent = usual + formKept*(c.talent-usual) + 0.6*v.normal()
		}
		for _, club := range v.careers {
			if other := pick(v.random, v.careers); v.random.Float64() < changesClub && place > 0 { // a two-way player is in the first
				club[place], other[place] = other[place], club[place]
			}
		}
		v.away[place] = append(v.away[place], gone...)
	}
}

func usualTalent(place int) float64 {
	if place < len(hitterSlots) {
		return hitterSlots[place].talent
	}
	return pitcherSlots[place-len(hitterSlots)].talent
}

// replacement is a rookie, or someone who has been away.
func (v *inventor) replacement(club string, place int) *career {
	if away := v.away[place]; len(away) > 0 && v.random.Float64() < comesBack {
		v.away[place] = away[:len(away)-1]
		return away[len(away)-1]
	}
	v.debuts++
	number, talent := len(v.away)+v.debuts, usualTalent(place)+0.9*v.normal()
	if place >= len(hitterSlots) {
		return &career{who: v.person(club, number, 0), talent: talent}
	}
	slot := hitterSlots[place]
	who := v.hitter(club, number, &slot)
	return &career{who, talent, slot.power, slot.speed}
}
