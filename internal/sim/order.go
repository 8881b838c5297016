package sim

import (
	"slices"

	"groundrules/internal/league"
)

// series is a run of games between two clubs.
type series struct {
	games []int
	// before is the series that each club comes from, or nil.
	before [2]*series
	listed bool
}

// bySeries numbers a schedule's games in the order that they are quickest to play, while their players are still in the
// processor's cache: a series at a time, and where it can be, straight after one that a club has just finished. Each
// club's games keep their order, so no result changes.
func bySeries(schedule []league.Fixture) []int {
	var all []*series
	latest := map[int]*series{} // by club
	for number, f := range schedule {
		away, home := f.Clubs[0], f.Clubs[1]
		if latest[away] == nil || latest[away] != latest[home] {
			s := &series{before: [2]*series{latest[away], latest[home]}}
			all, latest[away], latest[home] = append(all, s), s, s
		}
		latest[away].games = append(latest[away].games, number)
	}
	var order []int
	for _, s := range slices.Backward(all) {
		order = s.list(order)
	}
	return order
}

// list appends a series' games, after any that must come first.
func (s *series) list(order []int) []int {
	if s == nil || s.listed {
		return order
	}
	s.listed = true
	return append(s.before[1].list(s.before[0].list(order)), s.games...)
}
