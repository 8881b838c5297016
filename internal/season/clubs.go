package season

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const firstAutomaticRunner = 2020

// New begins a real season from its clubs, of which there must be at least one.
func New(year int, credit string, clubs []Club) *Season {
	s := &Season{Year: year, Credit: credit, AutomaticRunner: year >= firstAutomaticRunner, Clubs: clubs}
	slices.SortFunc(s.Clubs, func(a, b Club) int {
		return cmp.Or(cmp.Compare(a.League, b.League), cmp.Compare(a.Division, b.Division), cmp.Compare(a.ID, b.ID))
	})
	var leagues []string
	var decisions []int
	for _, club := range s.Clubs {
		leagues = append(leagues, club.League)
		decisions = append(decisions, club.Wins+club.Losses)
	}
	s.Name = strings.TrimSpace(fmt.Sprintf("%d %s", year, strings.Join(slices.Compact(leagues), " and ")))
	// Rain-outs shorten some clubs' seasons and tiebreakers lengthen a few, so the schedule is the upper quartile.
	slices.Sort(decisions)
	s.Games = decisions[(len(decisions)-1)*3/4]
	return s
}
