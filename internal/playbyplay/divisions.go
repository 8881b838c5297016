package playbyplay

import (
	"slices"
	"strings"
)

// alignments are the major leagues' divisions, which event files don't give. Each lists the clubs that were new to a
// division that year, by Retrosheet's IDs.
var alignments = []struct {
	year            int
	division, clubs string
}{
	{1969, "E", "BAL BOS CLE DET NYA WS2 CHN MON NYN PHI PIT SLN"},
	{1969, "W", "CAL CHA KCA MIN OAK SE1 ATL CIN HOU LAN SDN SFN"},
	{1970, "W", "MIL"},
	{1972, "E", "MIL"},
	{1972, "W", "TEX"},
	{1977, "E", "TOR"},
	{1977, "W", "SEA"},
	{1993, "E", "FLO"},
	{1993, "W", "COL"},
	{1994, "E", "ATL"},
	{1994, "C", "CHA CLE KCA MIL MIN CHN CIN HOU PIT SLN"},
	{1997, "W", "ANA"},
	{1998, "E", "TBA"},
	{1998, "C", "DET"},
	{1998, "W", "ARI"},
	{2005, "E", "WAS"},
	{2012, "E", "MIA"},
	{2013, "W", "HOU"},
	{2025, "W", "ATH"},
}

func division(club string, year int) string {
	for _, a := range slices.Backward(alignments) {
		if a.year <= year && slices.Contains(strings.Fields(a.clubs), club) {
			return a.division
		}
	}
	return ""
}
