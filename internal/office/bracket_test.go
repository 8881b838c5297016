package office_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

const (
	pagePlayoff = `qualify: [{top: 4}], best_of: 1, rounds: [
      {series: [{name: Top, teams: [1, 2]}, {name: Bottom, teams: [3, 4]}]},
      {series: [{name: Semi, teams: [loser of Top, winner of Bottom]}]},
      {series: [{name: Bronze, teams: [loser of Semi, loser of Bottom], side: true}, {name: Cup, teams: [winner of Semi, winner of Top], home_field: first}]}]`
	twoPools = `qualify: [{top: 6}], rounds: [{round_robin: 1, pools: [East, West], leave: 2},
      {best_of: 1, series: [{name: One, teams: [1st of East, 2nd of West]}, {name: Two, teams: [1st of West, 2nd of East]}]}]`
)

func TestABracketWrittenOutSeriesBySeries(t *testing.T) {
	r := newRace(t, raceUnder("playoffs: {"+pagePlayoff+`}, drafts: {annual: {order: {teams: "team.last_series == 'Bronze' && team.won_last_series"}}}`), 4).ladder("ABCD")
	r.wins("B D")
	r.is("being out", []bool{r.Year().Finish(r.club('A')).Eliminated, r.Year().Finish(r.club('C')).Eliminated}, []bool{false, true})
	r.wins("D D")
	r.is("the bracket", r.bracket(), "AB CD | AD | DB AC")
	r.is("the year, with third place open", r.Year().Period, office.Playoffs)
	r.wins("A")
	r.is("the champion and the first pick", r.letters(r.Year().Champion, r.DraftOrder()[0]), "DA")
	r.survives()
}

func TestASeriesWithOneTeamIsABye(t *testing.T) {
	r := newRace(t, raceUnder("playoffs: {"+pagePlayoff+"}"), 3).ladder("ABC").favourites()
	r.is("the bracket", r.bracket(), "AB | BC | BA")
	r.survives()
}

func TestTheBestLoserGoesOn(t *testing.T) {
	r := newRace(t, raceUnder(`playoffs: {qualify: [{top: 6}], best_of: 1, rounds: [{pairs: [1 v 6, 2 v 5, 3 v 4]},
      {series: [{name: One, teams: [place 1, {who: team.in_playoffs && team.eliminated}]}, {name: Two, teams: [place 2, place 3]}]}]}`), 6).ladder("ABCDEF")
	r.wins("A E C")
	r.is("being out", r.Year().Finish(r.club('B')).Eliminated, false)
	r.wins("B C B")
	r.is("the bracket", r.bracket(), "AF BE CD | AB CE | BC")
	r.is("the champion", r.letters(r.Year().Champion), "B")
	r.survives()
}

func TestARelegationSeriesIsPlayedBesideTheFinal(t *testing.T) {
	r := newRace(t, raceUnder(`playoffs: {qualify: [{top: 2}], best_of: 1, rounds: {series: [{name: Cup, teams: [1, 2]},
      {name: Drop, side: true, teams: [{who: "team.division == 'A'", place: 3}, {who: "team.division == 'B'"}]}]}},
    hooks: {at: series_ends, when: "series_name == 'Drop'", wait: {until: period == 'winter'}, then: {when: team.won_last_series, do: {realign: {division: A}}, else: {do: {realign: {division: B}}}}}`), 3, 2).ladder("ABCDE")
	r.wins("D A")
	r.is("the divisions", r.club('C').Division+r.club('D').Division, "BA")
	r.survives()
}

func TestPoolsFeedAKnockout(t *testing.T) {
	r := newRace(t, raceUnder("playoffs: {"+twoPools+"}"), 6).ladder("ABCDEF")
	r.is("the pools", r.bracket(), "DE AE AD CF BF BC")
	r.wins("E E D  C B B")
	r.is("the knockout", strings.Split(r.bracket(), " | ")[1], "CE BD")
	r.is("being out", r.Year().Finish(r.club('A')).Eliminated, true)
	r.give(r.Year().Rounds[0].Series[2].Fixtures[0], r.club('A'))
	r.is("the knockout after a changed result", strings.Split(r.bracket(), " | ")[1], "CE AB")
	r.survives()
}

func TestARoundRobinCanSettleTheTitle(t *testing.T) {
	r := newRace(t, raceUnder("playoffs: {qualify: [{top: 3}], rounds: {round_robin: 2}}"), 4).ladder("ABCD").favourites()
	r.is("home and away", r.bracket(), "BC AC AB CB CA BA")
	r.is("the champion of three that are level", r.letters(r.Year().Champion), "A")
	r.survives()
}

func (r race) score(runs map[byte]int) {
	r.T.Helper()
	report := &office.Report{Fixture: r.Year().Next().ID}
	for letter, n := range runs {
		report.Result.Sheets[r.Year().Next().Side(r.club(letter))].Runs = n
	}
	r.Must(report)
}

func TestASeriesIsWonOnItsOwnTerms(t *testing.T) {
	r := newRace(t, raceUnder(`playoffs: {best_of: 2, hosts: LH, won_when: series_game >= 2 && team.series_runs > other.series_runs}`), 2).ladder("AB")
	r.score(map[byte]int{'A': 1, 'B': 6})
	r.score(map[byte]int{'A': 4, 'B': 0})
	r.is("the champion on runs", r.letters(r.Year().Champion), "B")
	r.minuted("1 to 1 (runs 6–5)")
	r.survives()

	r = newRace(t, raceUnder(`playoffs: {best_of: 3, won_when: team.series_wins >= other.series_wins + 2,
      home_when: "series_game == 1 || last(g in team.games, g.lost)"}`), 2).ladder("AB")
	r.wins("ABBAAA")
	r.is("a series won by two, hosted by each loser", r.calendar('A'), "2An 3Bn 4An 5An 6Bn 7Bn")
	r.is("the champion", r.letters(r.Year().Champion), "A")
	r.survives()
}

func TestAnyBracketEndsWhateverIsChangedOnTheWay(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r := newRace(t, raceUnder("playoffs: {"+rapid.SampledFrom([]string{pagePlayoff, twoPools + ", best_of: 3"}).Draw(rt, "bracket")+"}"), rapid.IntRange(2, 6).Draw(rt, "teams"))
		r.T = failingRapid{t, rt}
		r.ladder("ABCDEF"[:len(r.Teams)])
		for changes := 0; r.Year().Next() != nil; {
			y := r.Year()
			played := slices.DeleteFunc(slices.Clone(y.Fixtures), func(f *office.Fixture) bool { return f.Result == nil || f.Stage == office.Regular })
			if move := rapid.IntRange(0, 5).Draw(rt, "move"); move < 4 || changes > 4 || len(played) == 0 {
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

func TestMistakesInABracketAreExplained(t *testing.T) {
	for round, want := range map[string]string{
		"series: [{name: A, teams: [1, winner of B]}]":                 "no earlier round has a series",
		"series: [{name: A, teams: [1, 2nd of East]}]":                 "no earlier round has a pool",
		"series: [{name: A, teams: [1, the best]}]":                    "winner of SERIES",
		"series: [{name: A, teams: [1]}]":                              "two teams",
		"series: [{teams: [1, 2]}]":                                    "a name of its own",
		"series: [{name: A, teams: [1, 2]}, {name: B, teams: [2, 3]}]": "already plays",
		"series: [{name: A, teams: [1, 2]}], leave: 2":                 "takes no leave",
		"pools: [East, West]":                                          "only with round_robin",
		"best_of: 2":                                                   "needs won_when",
	} {
		if _, err := (&officetest.Shelf{}).Rules(raceUnder("playoffs: {rounds: [{" + round + "}]}")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", round, err, want)
		}
	}
}

func TestDaysOffAreFormulas(t *testing.T) {
	r := newRace(t, raceUnder(`playoffs: {best_of: 5, hosts: HHHLL, rest: 3 * (team.wins - other.wins), off_when: series_game % 2 == 0}`), 2).ladder("AB")
	r.wins("ABABA")
	r.is("the games", r.calendar('A'), "4An 5An 7An 8Bn 10Bn")
}
