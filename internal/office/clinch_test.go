package office_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"groundrules/internal/office"
)

func TestATeamIsOutOnceItCannotCatchUp(t *testing.T) {
	r := newRace(t, raceUnder("playoffs: {qualify: [{top: 2}]}"), 3)
	r.open("AC BC AC BC AB CA")
	r.wins("A B")
	r.is("being out with 3 to play", r.OutOfIt(r.Year(), r.club('C')), false)
	r.wins("A B")
	r.is("being out with 1 to play", r.OutOfIt(r.Year(), r.club('C')), true)
}

func TestAWildCardIsClinchedBeforeTheDivisionIsSettled(t *testing.T) {
	r := newRace(t, raceUnder("playoffs: {qualify: [{top: 1, of: division}, {top: 1}]}"), 3, 2)
	r.open("AC BC AC BC AD BD AE BE DC EC DE AB")
	y, a := r.Year(), r.club('A')
	r.wins("A B")
	r.is("the berth after one win", r.RaceForBerth(y, a), office.Contending)
	r.wins("A B A B A B")
	r.is("the berth", r.RaceForBerth(y, a), office.Clinched)
	r.is("first place", r.RaceForFirst(y, a), office.Contending)
	r.is("first place for the winless", r.RaceForFirst(y, r.club('C')), office.RuledOut)
}

func TestWhatTheRecordsSettleComesTrue(t *testing.T) {
	for _, qualify := range []string{
		"[{top: 3}]", "[{top: 1, of: division}, {top: 1}]", "[{top: 1, of: division}, {up_to: 4}]",
		"[{top: 2}, {top: 1, of: division, lapses: true}]", "[{top: 1, ranking: fewest}, {top: 2}]",
	} {
		r := newRace(t, raceUnder("rankings: {fewest: {by: [{fewest: team.wins}]}}, playoffs: {qualify: "+qualify+"}"), 3, 2, 2)
		r.open("AB CD EF GA BC DE FG AC BD EG FA CE DF GB AD BE CF GD EA FB GC")
		y := r.Year()
		rapid.Check(t, func(rt *rapid.T) {
			var scores []office.Supposition
			for _, f := range y.Fixtures {
				homeRuns := 2 * rapid.IntRange(0, 1).Draw(rt, "home side wins")
				scores = append(scores, office.Supposition{Fixture: f, Runs: [2]int{1, homeRuns}})
			}
			ends, played := r.Suppose(scores, rapid.Permutation(y.Teams).Draw(rt, "lots")), scores[:rapid.IntRange(12, len(scores)).Draw(rt, "played")]
			for _, s := range played {
				s.Fixture.Result = &office.Result{}
				s.Fixture.Result.Sheets[0].Runs, s.Fixture.Result.Sheets[1].Runs = s.Runs[0], s.Runs[1]
				defer func() { s.Fixture.Result = nil }()
			}
			wrong := map[bool]office.Contention{true: office.RuledOut, false: office.Clinched}
			if i := slices.IndexFunc(y.Teams, func(team *office.Team) bool {
				return r.RaceForBerth(y, team) == wrong[ends[team].Qualifies] || r.RaceForFirst(y, team) == wrong[ends[team].First]
			}); i >= 0 {
				rt.Fatalf("under %s, %s end at %+v", qualify, r.letters(y.Teams[i]), ends[y.Teams[i]])
			}
		})
	}
}
