package lahman

import "strings"

// roofs gives the first year that a park had a roof, fixed or sliding, by a word of each name that it has had.
// The database says nothing of them.
var roofs = map[string]int{
	"dome": 1965, "olympique": 1987, "rogers centre": 1989, "tropicana": 1998, "bank one": 1998, "chase field": 1998,
	"safeco": 1999, "t-mobile": 1999, "enron": 2000, "minute maid": 2000, "daikin": 2000, "miller park": 2001,
	"american family": 2001, "marlins park": 2012, "loandepot": 2012, "globe life field": 2020,
}

func roofed(park string, year int) bool {
	for name, since := range roofs {
		if year >= since && strings.Contains(strings.ToLower(park), name) {
			return true
		}
	}
	return false
}
