package web

import (
	"maps"
	"slices"
)

// StartAtHome is Start on a machine with these addresses on its home network.
var StartAtHome = start

// Patterns lists the site's own routes.
func Patterns() (open, host []string) {
	s := new(Server)
	return slices.Sorted(maps.Keys(s.openPages())), slices.Sorted(maps.Keys(s.hostPages()))
}

// SeriesPatterns lists the routes of one series.
func SeriesPatterns() []string { return slices.Sorted(maps.Keys(seriesPages())) }
