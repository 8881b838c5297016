package card

import (
	"testing"
)

func TestLinkLetsAPitcherBatAndAHitterPitch(t *testing.T) {
	_, set := fixture(t, ThreeD6)
	hitter, pitcher := set.Cards[0], set.Cards[1]
	hitter.Pitching, pitcher.Batting = nil, nil
	hitter.Ratings[Hold], hitter.Ratings[WildPitchRating], hitter.Ratings[CloserRating] = 0, 0, 0
	pitcher.Ratings = Ratings{StarterPOW: 6, firstRange: 3}
	if err := set.Link(); err != nil {
		t.Fatal(err)
	}
	want := Ratings{
		StarterPOW: 6, firstRange: 3,
		Running: 10, StealGrade: gradeE, WeakVsLeft: 1, WeakVsRight: 1, HitAndRun: gradeD, Bunting: gradeC, HittingCard: 1,
	}
	if pitcher.Ratings != want || pitcher.Batting != set.PitchersBatting[0] {
		t.Errorf("the pitcher is %+v", pitcher)
	}
	r := hitter.Ratings
	if hitter.Pitching != set.HittersPitching || r[Hold] != 9 || r[WildPitchRating] != 20 || r[CloserRating] != NoCloser {
		t.Errorf("the hitter is %+v", hitter)
	}
}

func TestAD20PitcherRunsTenAndHasNoBattingChart(t *testing.T) {
	_, set := fixture(t, D20)
	if c := set.Cards[8]; c.Batting != nil || c.Ratings[Speed] != 10 || c.Ratings[OnBase] != 0 {
		t.Errorf("the pitcher is %+v", c)
	}
}

func TestFindTakesAnIDOrANameAsPeopleTypeIt(t *testing.T) {
	_, set := fixture(t, D20)
	for text, want := range map[string]string{
		"p1": "p1", "H2": "h2", "jose pena": "p1", "PEÑA, José": "p1", "pena": "p1", " Jo  Ash ": "h8", "gus": "h5",
	} {
		if c, err := set.Find(text); err != nil || c.ID != want {
			t.Errorf("%q: got %v, %v; want %s", text, c, err, want)
		}
	}
	for text, cause := range map[string]string{
		"ash": "could be h1 (Al Ash), h8 (Jo Ash)", "Cy Ceder": "did you mean Cy Cedar?", "": "no card",
	} {
		_, err := set.Find(text)
		wantError(t, text, err, cause)
	}
}

func TestAClubIsFoundByIDOrName(t *testing.T) {
	_, set := fixture(t, D20)
	for _, text := range []string{"HAR", "har", "pilots", "Harbor Pilots"} {
		if club, err := set.Club(text); err != nil || club != set.Clubs[0] {
			t.Errorf("%q: got %v, %v", text, club, err)
		}
	}
	_, err := set.Club("XYZ")
	wantError(t, "XYZ", err, "the clubs are HAR")
}

func TestASurnameIsGuessedPastSuffixesAndYears(t *testing.T) {
	for _, name := range []string{"Al Ash", "Al Ash, Jr.", "Al Ash III '97", "Ash"} {
		if got := surname(name); got != "Ash" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}
