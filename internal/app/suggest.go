package app

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"groundrules/internal/card"
	"groundrules/internal/office"
)

// usualDivision is the size of a division, where neither the rulebook nor the cards say.
const usualDivision = 5

// SuggestTeams proposes some teams for a rulebook and a card set, or with a count of 0, as many as suit them.
func (a *App) SuggestTeams(ctx context.Context, rulebook, cardSet string, count int) ([]office.Franchise, error) {
	found, err := a.blankOffice(ctx).founding(NewLeague{Rules: rulebook, Cards: cardSet, Size: count})
	if err != nil {
		return nil, err
	}
	return found.Teams, nil
}

// suggestTeams keeps to the rulebook's divisions if it has that many teams, and else to the cards' if it has every club.
func suggestTeams(divisions []int, set *card.Set, count int) ([]office.Franchise, error) {
	if count < 0 || count == 1 || count > office.MaxTeams {
		return nil, refuse("a league has from 2 to %d teams, not %d", office.MaxTeams, count)
	}
	ruled := 0
	for _, size := range divisions {
		ruled += size
	}
	teams := make([]office.Franchise, min(max(cmp.Or(count, ruled, len(set.Clubs)), 2), office.MaxTeams))
	for i := range teams {
		teams[i].ID, teams[i].Name = office.TeamID(fmt.Sprint("T", i+1)), fmt.Sprint("Team ", i+1)
		if i < len(set.Clubs) {
			club := set.Clubs[i]
			teams[i] = office.Franchise{ID: office.TeamID(club.ID), Name: club.Name, Conference: club.League, Division: club.Division, Club: club.ID}
		}
	}
	if len(teams) == ruled {
		align(teams, divisions)
	} else if len(teams) != len(set.Clubs) {
		align(teams, evenDivisions(len(teams)))
	}
	return teams, nil
}

func evenDivisions(teams int) []int {
	sizes := make([]int, max((teams+usualDivision/2)/usualDivision, 1))
	for i := range teams {
		sizes[i%len(sizes)]++
	}
	return sizes
}

var divisionNames = [][]string{1: {""}, {"East", "West"}, {"East", "Central", "West"}, {"East", "North", "South", "West"}}

func align(teams []office.Franchise, sizes []int) {
	var names []string
	for i, size := range sizes {
		name := fmt.Sprint("Division ", i+1)
		if len(sizes) < len(divisionNames) {
			name = divisionNames[len(sizes)][i]
		}
		names = append(names, slices.Repeat([]string{name}, size)...)
	}
	for i := range teams {
		teams[i].Conference, teams[i].Division = "", names[i]
	}
}
