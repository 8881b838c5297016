package office_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

func TestAScheduleReadsTheSameHoweverItWasTyped(t *testing.T) {
	r := newRace(t, "advanced", 2)
	names := strings.NewReplacer("$a", string(r.Teams[0].ID), "$b", string(r.Teams[1].ID), "$A", strings.ToUpper(r.Teams[0].Name), "$B", r.Teams[1].Name)
	want := names.Replace("2027-04-01 [{[$a $b] 0 false true  1} {[$a $b] 1 true false  1} {[$b $a] 13 false false  2}]")
	for _, file := range []string{
		"Date,Away,Home\n2027-04-01,$a,$b\n2027-04-02,$a,$b\n2027-04-14,$b,$a\n",
		"Our schedule\n\nHOME TEAM;Visitor;date;Time\n$A;$B;14/4/1998;1:05 pm\n\n$B;$A;1/4/1998;7:05\n$B;$A;2/4/1998;Day\n",
		"day\taway\thome\td/n\n1\t$a\t$b\tN\n2\t$a\t$b\tD\n14\t$b\t$a\t\n",
	} {
		act, err := r.ReadSchedule([]byte(names.Replace(file)))
		if err != nil {
			t.Fatal(err)
		}
		r.is(file, strings.ReplaceAll(fmt.Sprint(act.Opens, " ", act.Games), " [false false]", ""), want)
	}
	for file, cause := range map[string]string{
		"Date,Away,Home\nApril 1,$a,Nobody":                           `line 2: the league has no team "Nobody"`,
		"Date,Away,Home\nApril 1,$a,$a":                               "can't play themselves",
		"Date,Away,Home\n,$a,$b":                                      "line 2 has no date",
		"Date,Away,Home,Time\nApril 1,$a,$b,soon":                     "should be day, night or a time",
		"Date,Away,Home\nApril 1,$a,$b\nApril 1,$a,$b\nApril 1,$b,$a": "three games",
	} {
		if _, err := r.ReadSchedule([]byte(names.Replace(file))); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v, want %q", file, err, cause)
		}
	}
}

func TestGamesAreMovedAddedAndCalledOff(t *testing.T) {
	r := newRace(t, "advanced", 3)
	r.open("AB AB BC")
	for cause, act := range map[string]office.Act{
		"already play":    &office.MoveGame{Fixture: 1, Date: "2027-04-03"},
		"give a date":     &office.MoveGame{Fixture: 1, Date: "2027-03-03"},
		"no game 9":       &office.CancelGames{Fixtures: []office.FixtureID{1, 9}},
		"play themselves": &office.AddGame{Away: r.club('A').ID, Home: r.club('A').ID, Date: "2027-05-01"},
	} {
		if err := r.As(office.Host, act); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%+v gave %v, want %q", act, err, cause)
		}
	}
	r.Must(&office.MoveGame{Fixture: 1, Date: "2027-04-09", Swap: true})
	r.Must(&office.AddGame{Away: r.club('C').ID, Home: r.club('A').ID, Date: "2027-04-05"})
	r.Must(&office.CancelGames{Fixtures: []office.FixtureID{3}})
	var games []string
	for _, f := range r.Year().Fixtures {
		games = append(games, fmt.Sprint(r.letters(f.Teams[:]...), f.Date.Day(), "#", f.Number))
	}
	r.is("the schedule", games, "[AB2#1 CA5#1 BA9#2]")
	r.Must(&office.CancelGames{Fixtures: []office.FixtureID{1, 2, 4}})
	r.is("the period once nothing is left", r.Year().Period, office.Playoffs)
	r.survives()
}

func TestMistakesInTheRaceAreNamed(t *testing.T) {
	for section, cause := range map[string]string{
		"schedule: {opens: Smarch 3}":                      "a date such as April 1",
		"schedule: {phases: [{name: a}, {name: A}]}":       "a name of its own",
		"schedule: {phases: [early]}":                      "phase",
		"schedule: {opponents: {divison: 3}}":              "division",
		"rankings: {a: {by: [recrod]}}":                    "record",
		"rankings: {a: {by: [b]}, b: {by: [a]}}":           "circle",
		"rankings: {standings: {by: [finish]}}":            "circle",
		"rankings: {a: {by: [{most: 1, toss: d6}]}}":       "exactly one",
		"rankings: {a: {by: [{by: record, phase: late}]}}": "no phase",
		"playoffs: {best_of: 4}":                           "odd number",
		"playoffs: {hosts: home}":                          "2-3-2",
		"playoffs: {rounds: [{pairs: [1 v 2, 2 v 3]}]}":    "no other pair",
		"playoffs: {qualify: [{of: division}]}":            "top or up_to",
		"playoffs: {qualify: 4}":                           "berth",
	} {
		if _, err := (&officetest.Shelf{}).Rules(raceUnder(section)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gave %v, want %q", section, err, cause)
		}
	}
}

func TestASeasonOfAnotherLeague(t *testing.T) {
	r := newRace(t, raceUnder(`schedule: {games: 60, opponents: "team.number == 1 && other.number == 8 ? 12 : -1", dark: [monday], series: [3, 2],
      phases: [{name: early}, {name: late, games: 12, only: same_division}],
      calendar: own, off_when: team.game_number % 10 == 0, night: "game_weekday != 'sunday'"}`), 4, 4)
	r.is("the warnings", r.Must(&office.OpenSeason{}).Warnings, []office.Breach{})
	first := r.club('A')
	r.is("games with its rival", countGames(first.Fixtures, func(f *office.Fixture) bool { return f.Opponent(first) == r.club('H') }), 12)
	for i, f := range first.Fixtures {
		weekday := f.Date.Weekday()
		if weekday == time.Monday || f.Night == (weekday == time.Sunday) || f.DayFor(first) != i+i/10 || (i >= 48 && f.Opponent(first).Division != "A") {
			t.Errorf("game %d is %v, a %v, on its day %d", i+1, f, weekday, f.DayFor(first))
		}
	}
	r.survives()
}

func TestEachMilestoneComesOnceForATeam(t *testing.T) {
	moments, hooks := []string{"season_opens", "series_ends", "phase_ends", "season_ends", "round_starts", "eliminated", "year_ends"}, ""
	for _, m := range moments {
		hooks += fmt.Sprintf("{at: %s, say: '%[1]s {team}'}, ", m)
	}
	r := newRace(t, raceUnder("playoffs: {best_of: 1}, hooks: ["+hooks+"]"), 3).season("AB AB AC BC")
	r.favourites()
	for letter, want := range map[byte]string{'A': "[1 3 1 1 1 0 1]", 'B': "[1 3 1 1 1 1 1]", 'C': "[1 2 1 1 0 1 1]"} {
		times := make([]int, len(moments))
		for _, e := range r.Ledger {
			if i := slices.IndexFunc(moments, func(m string) bool { return strings.Contains(e.Minute.Text, m+" "+r.club(letter).Name) }); i >= 0 {
				times[i]++
			}
		}
		r.is(string(letter), times, want)
	}
}
