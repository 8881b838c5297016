package lahman

import "testing"

func TestAParkIsRoofedFromTheYearThatItsRoofWentOn(t *testing.T) {
	for _, c := range []struct {
		park string
		year int
		want bool
	}{
		{"Astrodome", 1965, true}, {"Stade Olympique", 1986, false}, {"Stade Olympique", 1987, true}, {"loanDepot park", 2025, true},
		{"Globe Life Park in Arlington", 2019, false}, {"Globe Life Field", 2020, true}, {"Fenway Park", 2025, false},
	} {
		if got := roofed(c.park, c.year); got != c.want {
			t.Errorf("%s is roofed in %d: %v", c.park, c.year, got)
		}
	}
}
