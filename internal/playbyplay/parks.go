package playbyplay

import (
	"cmp"
	"maps"
	"slices"

	"groundrules/internal/card"
)

// addParks counts what was hit in each club's main park, and in the games that it played anywhere else.
func (b *book) addParks() {
	homes := map[*club]string{}
	for _, c := range b.clubs {
		for _, id := range slices.Sorted(maps.Keys(c.parks)) {
			if c.parks[id] > c.parks[homes[c]] {
				homes[c] = id
			}
		}
		since, roofed := roofs[homes[c]]
		c.Park = card.Park{Name: cmp.Or(parkNames[homes[c]], "the "+c.city+" ballpark"), Roofed: roofed && b.year >= since}
	}
	for _, g := range b.games {
		for _, team := range g.Teams {
			c := b.clubs[team.ID]
			splits := &c.Road
			if team.ID == g.Teams[g.Host()].ID && g.Park == homes[c] {
				splits = &c.Home
			}
			for p := range g.Plays() {
				if p.Type.EndsAtBat() {
					splits[p.Bats][outcomeOf(p)]++
				}
			}
		}
	}
}

// roofs gives the first year that a park had one, fixed or sliding.
var roofs = map[string]int{
	"HOU02": 1965, "SEA02": 1977, "MIN03": 1982, "MON02": 1987, "TOR02": 1989, "PHO01": 1998, "STP01": 1998, "SEA03": 1999,
	"HOU03": 2000, "MIL06": 2001, "MIA02": 2012, "ARL03": 2020,
}

// parkNames gives one name for each park, though many have had several. Event files have only the ID.
var parkNames = map[string]string{
	"ANA01": "Anaheim Stadium", "ARL01": "Arlington Stadium", "ARL02": "The Ballpark in Arlington", "ARL03": "Globe Life Field",
	"ATL01": "Atlanta-Fulton County Stadium", "ATL02": "Turner Field", "ATL03": "Truist Park", "BAL11": "Memorial Stadium",
	"BAL12": "Camden Yards", "BOS07": "Fenway Park", "BOS08": "Braves Field", "BUF05": "Sahlen Field", "CHI10": "Comiskey Park",
	"CHI11": "Wrigley Field", "CHI12": "New Comiskey Park", "CIN07": "Crosley Field", "CIN08": "Riverfront Stadium",
	"CIN09": "Great American Ball Park", "CLE06": "League Park", "CLE07": "Cleveland Stadium", "CLE08": "Progressive Field",
	"DEN01": "Mile High Stadium", "DEN02": "Coors Field", "DET04": "Tiger Stadium", "DET05": "Comerica Park",
	"HOU01": "Colt Stadium", "HOU02": "Astrodome", "HOU03": "Minute Maid Park", "KAN05": "Municipal Stadium",
	"KAN06": "Kauffman Stadium", "LOS01": "Los Angeles Coliseum", "LOS03": "Dodger Stadium", "MIA01": "Joe Robbie Stadium",
	"MIA02": "Marlins Park", "MIL05": "County Stadium", "MIL06": "Miller Park", "MIN02": "Metropolitan Stadium",
	"MIN03": "Metrodome", "MIN04": "Target Field", "MON01": "Jarry Park", "MON02": "Stade Olympique", "NYC14": "Polo Grounds",
	"NYC15": "Ebbets Field", "NYC16": "Yankee Stadium", "NYC17": "Shea Stadium", "NYC20": "Citi Field", "NYC21": "Yankee Stadium",
	"OAK01": "Oakland Coliseum", "PHI09": "Baker Bowl", "PHI11": "Shibe Park", "PHI12": "Veterans Stadium",
	"PHI13": "Citizens Bank Park", "PHO01": "Chase Field", "PIT06": "Forbes Field", "PIT07": "Three Rivers Stadium",
	"PIT08": "PNC Park", "SAC01": "Sutter Health Park", "SAN01": "San Diego Stadium", "SAN02": "Petco Park",
	"SEA01": "Sick's Stadium", "SEA02": "Kingdome", "SEA03": "T-Mobile Park", "SFO01": "Seals Stadium", "SFO02": "Candlestick Park",
	"SFO03": "Oracle Park", "STL07": "Sportsman's Park", "STL09": "Busch Stadium", "STL10": "Busch Stadium",
	"STP01": "Tropicana Field", "TAM02": "Steinbrenner Field", "TOR01": "Exhibition Stadium", "TOR02": "Rogers Centre",
	"WAS09": "Griffith Stadium", "WAS10": "RFK Stadium", "WAS11": "Nationals Park",
}
