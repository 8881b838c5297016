package report

import (
	"slices"

	"groundrules/internal/card"
)

// Parks lists where the teams play.
var Parks = newReport("parks", "Parks", "Each team's park, and the real parks that are free.", Nothing, parks)

func parks(q Query) []Table {
	l := q.League
	numbers := []string{"Park", "homers_left:HR left", "homers_right:HR right", "singles_left:1B left", "singles_right:1B right", "Weather", "Field"}
	held := newTable("Parks", "", slices.Concat([]string{"Team"}, numbers, []string{"Seasons"})...)
	held.Note = "Each number is a range on a d20, by the batter's hand. 10 is neutral."
	for _, t := range l.Teams {
		if q.Team == nil || q.Team == t {
			held.add(slices.Concat([]Cell{team(t)}, parkCells(t.Park), []Cell{count(l.ParkSeasons(t))})...)
		}
	}
	free := newTable("Free parks", "Every park of the card set is taken.", slices.Concat([]string{"Club"}, numbers)...)
	for _, club := range l.FreeParks() {
		free.add(slices.Concat([]Cell{text(club.Name)}, parkCells(club.Park))...)
	}
	return []Table{held, free}
}

func parkCells(p card.Park) []Cell {
	return []Cell{
		text(p.Name), count(p.Homers[0]), count(p.Homers[1]), count(p.Singles[0]), count(p.Singles[1]),
		text(either(p.Roofed, "no", "yes")), text(either(p.Turf, "turf", "grass")),
	}
}
