package sim

import (
	"slices"

	"groundrules/internal/league"
)

// bySeries numbers a schedule's games in the order that they are quickest to play: a series at a time, while its
// players are still in the processor's cache. Each club's games keep their order, so no result changes.
func bySeries(schedule []league.Fixture) []int {
	var series [][]int
	latest := map[int]int{} // each club's series, from 1
	for number, f := range schedule {
		away, home := f.Clubs[0], f.Clubs[1]
		if latest[away] == 0 || latest[away] != latest[home] {
			series = append(series, nil)
			latest[away], latest[home] = len(series), len(series)
		}
		series[latest[away]-1] = append(series[latest[away]-1], number)
	}
	return slices.Concat(series...)
}
