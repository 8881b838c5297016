package office_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"groundrules/internal/office"
)

var fourInThrees = raceUnder("playoffs: {qualify: [{top: 4}], best_of: 3}")

func TestBracketsOfOtherShapes(t *testing.T) {
	for section, want := range map[string]string{
		"qualify: [{top: 5}], rounds: [{leave: 4}, {leave: 3}, {leave: 2}, {leave: 1}]": "DE | CD | BC | AB",
		"qualify: [{top: 4}], rounds: [{pairs: [1 v 3, 2 v 4]}]":                        "AC BD | AB",
		"qualify: [{top: 7}]":                                                                 "BG CF DE | AD BC | AB",
		"qualify: [{top: 3, if: team.division_place <= 1}]":                                   "AE",
		"qualify: [{top: 1, of: division}, {up_to: 4}]":                                       "AC EB | AE",
		"qualify: [{top: 2, of: division}], seeding: standings, rounds: [{within: division}]": "AB EF | AE",
		"qualify: none": "",
	} {
		r := newRace(t, raceUnder("playoffs: {best_of: 1, "+section+"}"), 4, 4).ladder("ABCDEFGH").favourites()
		r.is(section, r.bracket(), want)
		r.is("the champion", r.letters(r.Year().Champion), "A")
		r.survives()
	}
}

func TestReseedingPairsTheBestWithTheWorstLeft(t *testing.T) {
	for reseed, want := range map[string]string{"false": "CF DE | AD BF", "true": "CF DE | AF BD"} {
		r := newRace(t, raceUnder("playoffs: {qualify: [{top: 6}], best_of: 1, reseed: "+reseed+"}"), 6).ladder("ABCDEF")
		r.wins("F D")
		r.is("the bracket", r.bracket(), want)
	}
}

func TestAHeadStartCountsAsWins(t *testing.T) {
	r := newRace(t, raceUnder(`playoffs: {best_of: 7, hosts: HHHHHH, head_start: "team.wins > other.wins ? 1 : 0"}`), 2).ladder("AB")
	r.wins("AAA")
	r.is("the games", r.calendar('A'), "2An 3An 4An")
	r.is("the champion", r.letters(r.Year().Champion), "A")
}

func TestEachHalfsWinnerQualifies(t *testing.T) {
	r := newRace(t, raceUnder(`schedule: {phases: [{name: early}, {name: late, opens: April 4}]},
      rankings: {early: {by: [{by: record, phase: early}]}, late: {by: [{by: record, phase: late}]}},
      playoffs: {qualify: [{top: 1, ranking: early}, {top: 1, ranking: late}]}`), 3).season("CA BA CB AB BC BC AC BC AC")
	r.is("the bracket", r.bracket(), "CA")
}

func TestTiesRestartOrContinue(t *testing.T) {
	// Among all three, B and C are both 1-2. Between themselves, B has won.
	for ties, want := range map[string]string{"restart": "ABC", "continue": "ACB"} {
		r := newRace(t, raceUnder(`rankings: {mine: {ties: `+ties+`, by: [head_to_head, {fewest: team.division_size}]}}`), 2, 1).season("BC AB AB CA AC")
		r.is(ties, r.letters(r.Rank("mine", r.Year(), r.Teams).Teams()...), want)
	}
}

func TestAVoidedRegularGameReopensTheSeasonUntilAPlayoffGameIsPlayed(t *testing.T) {
	r := newRace(t, fourInThrees, 5).ladder("ABCDE")
	first, last := r.Year().Next(), r.Year().Fixtures[9] // D beat E
	r.Must(&office.Void{Fixture: last.ID})
	r.is("the year", []any{r.Year().Period, r.bracket(), r.Year().Next() == last, first.Cancelled}, []any{office.Season, "", true, true})
	r.wins("E")
	r.is("the bracket", r.bracket(), "AE BC")
	r.survives()

	r.wins("A")
	r.give(last, r.club('D'))
	r.is("the bracket", r.bracket(), "AE BC")
	r.is("the doubts", len(r.Doubts(r.Year())), 1)
	r.survives()
	r.Must(&office.Void{Fixture: r.Year().Rounds[0].Series[0].Fixtures[0].ID})
	r.is("the bracket once nothing stands in the way", r.bracket(), "AD BC")
	r.is("the doubts", r.Doubts(r.Year()), []string{})
	r.survives()
}

func TestAChangedSeriesIsReopenedUnlessALaterGameWasPlayed(t *testing.T) {
	r := newRace(t, fourInThrees, 4).ladder("ABCD")
	r.wins("ADA BB")
	decisive := r.Year().Rounds[0].Series[0].Fixtures[2]
	r.give(decisive, r.club('D'))
	r.is("the bracket", r.bracket(), "AD BC | BD")
	r.wins("B")
	r.give(decisive, r.club('A'))
	r.is("the bracket", r.bracket(), "AD BC | BD")
	r.is("the doubts", len(r.Doubts(r.Year())), 1)
	r.wins("B")
	r.is("the period", r.Year().Period, office.Winter)
	r.Must(&office.Void{Fixture: r.Year().Rounds[1].Series[0].Fixtures[1].ID})
	r.is("the year", []any{r.Year().Period, r.Year().Champion == nil}, []any{office.Playoffs, true})
	r.wins("DD")
	r.is("the champion", r.letters(r.Year().Champion), "D")
	r.survives()
}

func TestTheCommissionerSeedsByHandOnlyByOverruling(t *testing.T) {
	r := newRace(t, fourInThrees, 4).ladder("ABCD")
	seeds := func() *office.SeedPlayoffs {
		return &office.SeedPlayoffs{Seeds: []office.Seed{{Team: r.club('D').ID}, {Team: r.club('B').ID}}}
	}
	r.Refuses("R-1", seeds())
	r.Force(seeds())
	r.is("the bracket", r.bracket(), "DB")
	r.survives()
}

// Whatever is voided or reversed on the way, the year ends, and its ledger adds up the same again.
func TestTheYearEndsWhateverIsChangedOnTheWay(t *testing.T) {
	rulebook := raceUnder(`rankings: {standings: {by: [record, {play: [title, berth, bye]}, head_to_head]}},
      playoffs: {qualify: [{top: 1, of: division}, {top: 1}], best_of: 3}`)
	rapid.Check(t, func(rt *rapid.T) {
		r := newRace(t, rulebook, 3, 2)
		r.open("AB BC CA DE ED AD BE CD")
		r.T = failingRapid{t, rt}
		for changes := 0; r.Year().Next() != nil || changes == 0; {
			y := r.Year()
			played := slices.DeleteFunc(slices.Clone(y.Fixtures), func(f *office.Fixture) bool { return f.Result == nil })
			if move := rapid.IntRange(0, 5).Draw(rt, "move"); y.Next() != nil && (move < 4 || changes > 6 || len(played) < 7) {
				r.give(y.Next(), y.Next().Teams[move%2])
			} else if f := played[rapid.IntRange(0, len(played)-1).Draw(rt, "game")]; move == 4 {
				changes++
				r.Must(&office.Void{Fixture: f.ID})
			} else {
				changes++
				r.give(f, f.Opponent(f.Winner()))
			}
		}
		r.is("the period", r.Year().Period, office.Winter)
		r.survives()
	})
}

// failingRapid hands a helper's failures to a property test, so that it can shrink them.
type failingRapid struct {
	testing.TB
	rapid *rapid.T
}

func (f failingRapid) Errorf(format string, args ...any) { f.rapid.Fatalf(format, args...) }
func (f failingRapid) Fatalf(format string, args ...any) { f.rapid.Fatalf(format, args...) }

func TestALoserWithASecondChancePlaysOn(t *testing.T) {
	r := newRace(t, raceUnder("playoffs: {qualify: [{top: 4}], best_of: 1, rounds: [{pairs: [1 v 2, 3 v 4], second_chances: 1}, {}]}"), 4).ladder("ABCD")
	r.wins("B D")
	r.is("being eliminated", []bool{r.Year().Finish(r.club('A')).Eliminated, r.Year().Finish(r.club('C')).Eliminated}, []bool{false, true})
	r.is("the bracket", r.favourites().bracket(), "AB CD | AD | AB")
	r.survives()
}

func TestAPlayInIsOnlyForATeamThatIsClose(t *testing.T) {
	for within, want := range map[string]string{"0": "AB", "1": "BC | AB"} {
		r := newRace(t, raceUnder("playoffs: {qualify: [{top: 2}, {top: 1, if: team.behind_last_in <= "+within+"}], best_of: 1}"), 4)
		r.is("the bracket", r.ladder("ABCD").favourites().bracket(), want)
	}
}

func TestCriteriaOfOtherLeagues(t *testing.T) {
	r := newRace(t, raceUnder(`rankings: {late: {by: [{by: wins, last: 2}, record]}, tough: {by: [opponents_record]},
      met: {by: [{by: head_to_head_wins, if: tie.all_met}, {fewest: team.number}]},
      singly: {ties: one_at_a_time, by: [{most: 0}, head_to_head_wins, {most: team.number}]}}`), 4).season("AB AB AB CA CA DB BC")
	for name, want := range map[string]string{"late": "DCBA", "tough": "BCAD", "met": "ABCD", "singly": "ADBC"} {
		r.is(name, r.letters(r.Rank(name, r.Year(), r.Teams).Teams()...), want)
	}
}
