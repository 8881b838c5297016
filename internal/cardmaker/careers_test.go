package cardmaker

import (
	"reflect"
	"testing"

	"groundrules/internal/card"
)

func TestTheInventedLeagueKeepsMostOfItsPeopleFromYearToYear(t *testing.T) {
	names, lastSeen, returned := map[string]string{}, map[string]int{}, 0
	for year := range 4 {
		set, stayed := InventedAfter(card.D20, year), 0
		for _, c := range set.Cards {
			name, known := names[c.Person]
			if known && name != c.Name {
				t.Fatalf("%s was %s, and is %s in year %d", c.Person, name, c.Name, year+1)
			}
			if known && lastSeen[c.Person] == year-1 {
				stayed++
			} else if known {
				returned++
			}
			names[c.Person], lastSeen[c.Person] = c.Name, year
		}
		if share := 100 * stayed / len(set.Cards); year > 0 && (share < 80 || share > 92) {
			t.Errorf("%d%% stayed for year %d", share, year+1)
		}
	}
	if returned == 0 {
		t.Error("nobody came back after a year away")
	}
	if !reflect.DeepEqual(inventSeason(inventedSeed, 2), inventSeason(inventedSeed, 2)) {
		t.Error("the same year came out differently")
	}
}
