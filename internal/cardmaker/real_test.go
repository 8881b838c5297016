package cardmaker

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/lahman"
	"groundrules/internal/season"
)

func realSeason(t *testing.T, year int) *season.Season {
	t.Helper()
	folder := os.Getenv("GROUNDRULES_TESTDATA")
	if folder == "" {
		t.Skip("GROUNDRULES_TESTDATA is unset, so there is no Lahman database to read")
	}
	s, err := lahman.Read(filepath.Join(folder, "lahman-1871-2025.zip"), year, nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func built(t *testing.T, s *season.Season, system card.System) *card.Set {
	t.Helper()
	set, err := Build(s, system)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	t.Logf("%s: %.4f against %.4f", what, got, want)
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.4f, want %.4f within %.4f", what, got, want, within)
	}
}

// years are a sample, or all of them when GROUNDRULES_EVERY_YEAR is set.
func years() (all []int) {
	if os.Getenv("GROUNDRULES_EVERY_YEAR") == "" {
		return []int{1901, 1927, 1968, 1977, 1998, 2020, 2025}
	}
	for year := lahman.FirstYear; year <= 2025; year++ {
		all = append(all, year)
	}
	return all
}

func TestRealSeasonsMakeSoundCardsThatAddUpToTheirStatistics(t *testing.T) {
	for _, year := range years() {
		t.Run(fmt.Sprint(year), func(t *testing.T) {
			t.Parallel()
			s := realSeason(t, year)
			for _, system := range systems {
				t.Run(string(system), func(t *testing.T) { checkSet(t, s, built(t, s, system)) })
			}
		})
	}
}

func checkSet(t *testing.T, s *season.Season, set *card.Set) {
	checkClubs(t, set)
	checkRegulars(t, set)
	o := newReplay(set).league()
	got, want := replayed(set, o, set.Real.Batting), actual(set, set.Real.Batting)
	near(t, "AVG", got.avg, want.avg, 0.002)
	near(t, "OBP", got.obp, want.obp, 0.002)
	near(t, "SLG", got.slg, want.slg, 0.004)
	near(t, "SO", got.so, want.so, 0.003)
	near(t, "BB", got.bb, want.bb, 0.002)
	near(t, "HR", got.hr, want.hr, max(0.03*want.hr, 0.0003))
	if set.System == card.D20 {
		return
	}
	near(t, "2B", got.doubles, want.doubles, 0.03*want.doubles)
	near(t, "3B", got.triples, want.triples, 0.06*want.triples)

	l, err := newLeague(s)
	if err != nil {
		t.Fatal(err)
	}
	gidp := o.sum(card.GrounderA, card.GrounderAPlus) * doublePlaysTurned * l.forceChance() * l.total.rolled()
	near(t, "GIDP", gidp/l.total.gidp, 1, 0.03)
	near(t, "errors", errorsInReplay(set, l.total.stealAttempts())/float64(set.Errors), errorsRated, 0.04)
	wildPitches := averageRating(set, baseball.Pitcher, rating(card.WildPitchRating)) / 400 * l.pitchesWithRunnersOn()
	near(t, "wild pitches", wildPitches/float64(l.total.Pitching.WildPitches), 1, 0.03)
	near(t, "catchers' arms", averageRating(set, baseball.Catcher, rating(card.CatcherArm)), 0, 0.35)
	near(t, "holds", averageRating(set, baseball.Pitcher, rating(card.Hold)), 0, 0.2)
	near(t, "clutch chances", clutchGain(set), 0, 0.25)
	for _, c := range set.Cards {
		checkFaces(t, c)
	}
}

func checkClubs(t *testing.T, set *card.Set) {
	for _, club := range set.Clubs {
		var players []*player
		var starters, relievers int
		for _, member := range club.Roster {
			players = append(players, &player{card: member.Card})
			starters, relievers = starters+int(flag(member.Card.Role.Starts())), relievers+int(flag(member.Card.Role.Relieves()))
		}
		if !coversTheField(players) || starters < 3 || relievers < 1 {
			t.Errorf("%s can't field a team: it has %d starters and %d relievers", club.ID, starters, relievers)
		}
	}
}

func coversTheField(players []*player) bool {
	field := fielders{}
	for _, position := range fieldPositions {
		if !field.fill(position, players, map[*player]bool{}) {
			return false
		}
	}
	return true
}

// checkRegulars holds each regular hitter to his own line, in his own park.
func checkRegulars(t *testing.T, set *card.Set) {
	var obp, slg, regulars float64
	r := newReplay(set)
	for _, club := range set.Clubs {
		for _, member := range club.Roster {
			if b := member.Card.Real.Batting; member.Share.PA == b.PA && b.PA > 3*set.Games {
				got, want := replayed(set, r.batter(member.Card, club), b), actual(set, b)
				obp, slg, regulars = math.Hypot(obp, got.obp-want.obp), math.Hypot(slg, got.slg-want.slg), regulars+1
			}
		}
	}
	near(t, "a regular's miss in OBP", obp/math.Sqrt(regulars), 0, 0.01)
	near(t, "a regular's miss in SLG", slg/math.Sqrt(regulars), 0, 0.02)
}

func clutchGain(set *card.Set) (gain float64) {
	for _, c := range set.Cards {
		for _, column := range c.Batting.Against[card.Right] {
			for row, cell := range column {
				if cell.Marks&card.Clutch != 0 {
					sign := 1 - 2*float64(flag(cell.Result.Outcome.Hit()))
					gain += sign * float64(card.Chances(row+2)) * ratio(c.Real.Batting.PA, set.Real.Batting.PA)
				}
			}
		}
	}
	return gain
}

func TestTheRealCardsOf2025LookLikeTheirPlayers(t *testing.T) {
	set := built(t, realSeason(t, 2025), card.ThreeD6)
	cards := map[string]*card.Card{}
	for _, c := range set.Cards {
		cards[c.ID] = c
	}
	if c := cards["ohtansh01"]; !c.Hits || !c.Role.Starts() {
		t.Errorf("Ohtani hits: %v, and is a %s", c.Hits, card.RoleNames[c.Role])
	}
	if c := cards["hernaen02"]; c.Pitches() || c.Real.Pitching.G == 0 {
		t.Error("a utility man who mopped up should be a hitter")
	}
	if c := cards["skenepa01"]; c.Hits || c.Role != card.Starter || c.Ratings[card.ShortRest] != 0 {
		t.Error("Skenes should be a starter on full rest, with a shared hitting card")
	}
	if coors, _ := set.Club("COL"); coors.Park.Homers[0] < 15 || !coors.DH || !set.AutomaticRunner || set.Games != 162 {
		t.Errorf("Colorado is %+v, in a season of %d games", coors.Park, set.Games)
	}
	// Devers went from Boston to San Francisco in June.
	whole := cards["deverra01"]
	if s := set.Splits(whole); len(s) != 2 || s[0].Card.Real.Batting.AB+s[1].Card.Real.Batting.AB != whole.Real.Batting.AB {
		t.Errorf("Devers has %d split cards, or their at-bats don't add up", len(s))
	}
	checkRoundTrip(t, set)
}

func checkRoundTrip(t *testing.T, set *card.Set) {
	var first, second bytes.Buffer
	if err := card.Write(&first, set); err != nil {
		t.Fatal(err)
	}
	again, err := card.Read(bytes.NewReader(first.Bytes()), "set")
	if err != nil {
		t.Fatal(err)
	}
	if err := card.Write(&second, again); err != nil || !bytes.Equal(first.Bytes(), second.Bytes()) {
		t.Fatalf("the set changed on being saved and read: %v", err)
	}
	for i, c := range set.Cards {
		if c.Ratings != again.Cards[i].Ratings {
			t.Fatalf("%s's ratings changed from\n%v to\n%v", c.ID, c.Ratings, again.Cards[i].Ratings)
		}
	}
}
