package schedule

import (
	"maps"
	"math/rand/v2"
	"slices"

	"groundrules/internal/one"
)

// Critic finds fault with a season for some teams. It gives, for each of them, the places in the list of the visits at
// fault, once for each fault.
type Critic func(visits []Visit, teams []int) map[int][]int

// Mend rearranges a season for as long as a critic finds fault with it, up to so many tries. It has series change dates
// with each other, so who hosts whom, and how often in each phase, stay as they were. It gives the faults that are left.
func Mend(visits []Visit, teams, tries int, seed uint64, criticise Critic) (left int) {
	random := rand.New(rand.NewPCG(seed, 2))
	faults := criticise(visits, random.Perm(teams))
	for misses := 0; tries > 0 && misses < 200*len(visits); misses++ {
		maps.DeleteFunc(faults, func(_ int, found []int) bool { return len(found) == 0 })
		if len(faults) == 0 {
			break
		}
		team := slices.Sorted(maps.Keys(faults))[random.IntN(len(faults))]
		own := visitsOf(visits, team)
		near := slices.Index(own, faults[team][random.IntN(len(faults[team]))]) - random.IntN(3) // a fault may lie in what led up to it
		x, y := own[max(near, 0)], own[random.IntN(len(own))]
		chain, moved := chainOf(visits, x, y)
		if chain == nil {
			continue
		}
		first, second := visits[x].Days, visits[y].Days
		exchange := func() {
			for _, i := range chain {
				visits[i].Days = [][]int{first, second}[one.If(visits[i].Days[0] == first[0])]
			}
		}
		exchange()
		after, gain := criticise(visits, moved), 0
		for _, t := range moved {
			gain += len(faults[t]) - len(after[t])
		}
		if tries--; gain < 0 {
			exchange()
			continue
		}
		for _, t := range moved {
			faults[t] = after[t]
		}
	}
	for _, found := range faults {
		left += len(found)
	}
	return left
}

// visitsOf lists the places of a team's visits, by date.
func visitsOf(visits []Visit, team int) (own []int) {
	for i, v := range visits {
		if v.Home == team || v.Away == team {
			own = append(own, i)
		}
	}
	slices.SortFunc(own, func(a, b int) int { return visits[a].Days[0] - visits[b].Days[0] })
	return own
}

// chainOf lists the visits that must all change dates for two of one team's to, and their teams. It is nil if they can't.
func chainOf(visits []Visit, x, y int) (chain, teams []int) {
	first, second := visits[x].Days, visits[y].Days
	if x == y || len(first) != len(second) || visits[x].Phase != visits[y].Phase {
		return nil, nil
	}
	overlaps := func(a, b []int) bool { return a[0] <= b[len(b)-1] && b[0] <= a[len(a)-1] }
	teams = []int{visits[x].Home}
	for next := 0; next < len(teams); next++ {
		for i, v := range visits {
			if v.Home != teams[next] && v.Away != teams[next] || !overlaps(v.Days, first) && !overlaps(v.Days, second) || slices.Contains(chain, i) {
				continue
			} else if !slices.Equal(v.Days, first) && !slices.Equal(v.Days, second) {
				return nil, nil
			}
			if chain = append(chain, i); !slices.Contains(teams, v.Home+v.Away-teams[next]) {
				teams = append(teams, v.Home+v.Away-teams[next])
			}
		}
	}
	return chain, teams
}
