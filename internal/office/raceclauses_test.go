package office_test

import (
	"slices"
	"testing"

	"groundrules/internal/office"
)

func TestClauseSchedules(t *testing.T) {
	t.Run("RUBL-37", func(t *testing.T) {
		r := newRace(t, "rubl", 4, 4)
		r.Force(&office.OpenSeason{})
		y := r.Year()
		for _, club := range r.Teams {
			r.is("the length of the season", len(club.Fixtures), 162)
			r.is("home games", countGames(club.Fixtures, func(f *office.Fixture) bool { return f.Teams[1] == club }), 81)
			r.is("the halves", []string{club.Fixtures[80].Phase, club.Fixtures[81].Phase}, []string{"first half", "second half"})
		}
		half := slices.IndexFunc(y.Fixtures, func(f *office.Fixture) bool { return f.Phase == "second half" })
		r.is("the break", y.Fixtures[half].Day-y.Fixtures[half-1].Day-1, 3)
		last := y.Fixtures[len(y.Fixtures)-1]
		r.is("the last day", last.Date.Format("January 2"), "September 30")
		for _, f := range last.Series.Fixtures {
			if err := r.Desk.Play(f); err != nil {
				t.Fatal(err)
			}
		}
		r.is("games played out of order", last.Teams[0].GamesPlayed(), len(last.Series.Fixtures))
		r.is("the next game", y.Next().ID, 1)
		r.survives()
	})
}

func TestClauseUnevenDivisions(t *testing.T) {
	r := newRace(t, "cbml", 5, 4, 4)
	opened := r.Force(&office.OpenSeason{})
	t.Run("CBML-30", func(t *testing.T) {
		r.T = t
		r.is("the number of games", len(r.Year().Fixtures), 624)
		for _, host := range r.Teams {
			for _, visitor := range r.Teams {
				want := 3
				if host == visitor {
					want = 0
				} else if host.Division == visitor.Division {
					want = map[string]int{"A": 6, "B": 7, "C": 7}[host.Division]
				}
				r.is(r.letters(visitor, host), countGames(host.Fixtures, func(f *office.Fixture) bool { return f.Teams == [2]*office.Team{visitor, host} }), want)
			}
		}
		warned := func(b office.Breach) bool { return b.Clause == "CBML-30" }
		r.is("a warning for 13 teams", slices.ContainsFunc(opened.Warnings, warned), false)
		small := newRace(t, "cbml", 3, 2)
		r.is("a warning for 5 teams", slices.ContainsFunc(small.Force(&office.OpenSeason{}).Warnings, warned), true)
		r.is("their season", len(small.Teams[4].Fixtures), 96)
	})
	t.Run("CBML-31", func(t *testing.T) {
		r.T = t
		for _, club := range r.Teams {
			day, series := 0, 0
			for i, f := range club.Fixtures {
				season := []string{"spring", "summer", "fall"}[min(i/30, 1)+min(i/78, 1)]
				ends := f.Number == len(f.Series.Fixtures)
				r.is("the phase", []any{f.Phase, f.TimeOfYear == 0, f.Night, f.DayFor(club)}, []any{season, season == "summer", !ends, day})
				if day++; ends {
					if series++; series%4 == 0 {
						day++
					}
				}
			}
			r.is("the length of the season", len(club.Fixtures), 96)
			r.is("those active in the summer", len(r.Active(club, club.Fixtures[77])), 25)
			r.is("those active in the fall", len(r.Active(club, club.Fixtures[78])), len(club.Roster))
		}
		r.survives()
	})
}

func TestClauseRankings(t *testing.T) {
	t.Run("RUBL-40", func(t *testing.T) {
		r := newRace(t, "rubl", 3, 1).season("BA AC DB AD BC CD DC")
		r.is("the order", r.order("")[:25], "B (head-to-head record) A")

		r = newRace(t, "rubl", 3, 1).season("AB BA BC CA AD DB DC DC")
		r.is("the order", r.order(""), "D B (division record) A C")

		r = newRace(t, "rubl", 2)
		r.Dice.Totals = []int{9, 9, 4, 17}
		r.season("AB BA")
		r.is("the order", r.order(""), "B (d20 roll) A")
		r.minuted("9 then 17 to 9 then 4")
		r.survives()
	})
	t.Run("CBML-51", func(t *testing.T) {
		tied := func(games string) string {
			r := newRace(t, "cbml", 5, 1)
			r.open(games + " EA")
			for _, f := range r.Year().Fixtures[:len(r.Year().Fixtures)-1] {
				r.give(f, f.Teams[0])
			}
			order := r.Rank("", r.Year(), r.Teams[1:4])
			if order.Due != nil {
				r.Dice.Totals = []int{1, 1, 2, 1, 2}
				if _, err := r.Do(office.Entry{At: r.Now, By: office.Secretary, Act: order.Due}, r.Dice); err != nil {
					t.Fatal(err)
				}
				order = r.Rank("", r.Year(), r.Teams[1:4])
			}
			return r.letters(order.Teams()...) + ": " + order.Places[0].By + ", " + order.Places[1].By
		}
		for games, want := range map[string]string{
			"DB DC CB BF BF FD FD FC CF": "DCB: wins among the tied, wins among the tied",
			"BC CD DB CA FC DA AD AB BF": "CDB: division record, division record",
			"BC CD DB":                   "DCB: coin toss, coin toss",
		} {
			if got := tied(games); got != want {
				t.Errorf("%s gives %s, want %s", games, got, want)
			}
		}
	})
}

func TestClausePlayoffs(t *testing.T) {
	t.Run("RUBL-41", func(t *testing.T) {
		for order, want := range map[string]string{"BADC": "BA", "BADCFE": "AD | BA", "BADCFEHG": "BC AD | BA"} {
			r := newRace(t, "rubl", len(order)).ladder(order).favourites()
			r.is("the bracket", r.bracket(), want)
			r.is("the champion", r.letters(r.Year().Champion), "B")
		}
		r := newRace(t, "rubl", 8).ladder("ABCDEFGH")
		r.wins("ADADAD D BBBB")
		r.is("a series of seven", r.calendar('A'), "2An 3An 5Dn 6Dn 7Dn 9An 10An")
		r.is("the bracket after an upset", r.bracket(), "AD BC | BD")
		r.survives()
	})
	t.Run("RUBL-42", func(t *testing.T) {
		final := func(games string, rolls ...int) race {
			r := newRace(t, "rubl", 2, 2).season(games)
			r.wins("AAAA CCC")
			r.Dice.Totals = rolls
			r.wins("C")
			return r
		}
		r := final("AB AB CD CD AC CD BA AD CD CB CB")
		r.is("the bracket by record", r.bracket(), "AB CD | CA")
		r = final("AB AB AB CD CD CA DC")
		r.is("the bracket by head-to-head", r.bracket(), "AB CD | CA")
		r = final("AB CD", 3, 12)
		r.is("the bracket by the die", r.bracket(), "AB CD | CA")
		r.minuted(`"world_series": 12 to 3`)
		r.is("the name of the last round", r.Year().Rounds[1].Name, "World Series")
		r.survives()
	})

	// A, F and J win their divisions, J with a worse record than any of the wild cards.
	r := newRace(t, "cbml", 5, 4, 4).ladder("ABFCGJDHKEILM")
	t.Run("CBML-48", func(t *testing.T) {
		r.T = t
		r.is("the bracket", r.bracket(), "JG BC")
		r.wins("JGJGG CCC")
		r.is("a series of five", r.calendar('J'), "2Gn 3Gn 5Jn 6Jd 7Jd")
		r.is("a sweep, and the days off after it", r.calendar('C'), "2Cn 3Cn 5Bn 9An")
		r.is("a bye", r.calendar('A'), "9An")
	})
	t.Run("CBML-49", func(t *testing.T) {
		r.T = t
		r.wins("ACACAC C GGGG")
		r.is("the bracket", r.bracket(), "JG BC | AC FG | CG")
		r.is("the second round", r.calendar('A'), "9An 10An 12Cn 13Cd 14Cd 16An 17An")
		r.is("being in the final", r.Year().InFinal(), true)
		r.wins("CGCGCG G")
		r.is("the World Series", r.calendar('C')[len("2Cn 3Cn 5Bn 9An 10An 12Cn 13Cd 14Cd 16An 17An "):], "20Cd 21Cd 23Gn 24Gn 25Gn 27Cd 28Cd")
		r.is("the finish", r.letters(r.Rank("finish", r.Year(), r.Teams).Teams()...), "GCAFBJDHKEILM")
		r.is("the period", r.Year().Period, office.Winter)
		r.survives()
	})
	t.Run("CBML-50", func(t *testing.T) {
		// Each team has so many wins and losses against M, which makes up the numbers.
		finishing := func(wins string, coins ...int) race {
			games := ""
			for i, won := range wins {
				for game := range 9 {
					games += map[bool]string{true: string(rune('A'+i)) + "M ", false: "M" + string(rune('A'+i)) + " "}[game < int(won-'0')]
				}
			}
			r := newRace(t, "cbml", 5, 4, 4)
			r.Dice.Totals = coins
			r.open(games)
			r.Must(&office.AdjustRecord{Team: r.club('M').ID, Wins: -400})
			for _, f := range slices.Clone(r.Year().Fixtures) {
				r.give(f, f.Teams[0])
			}
			return r
		}
		r := finishing("996118411711", 1, 2)
		game := r.Year().Next()
		r.is("the game for a division", r.calendar('A'), "1Bn")
		r.is("the period and the roster", []any{r.Year().Period, len(r.Active(r.club('A'), game))}, []any{office.Season, len(r.club('A').Roster)})
		r.wins("B")
		r.is("the bracket", r.bracket(), "JG AC")
		r.is("the playoffs' first day", r.calendar('A'), "1Bn 2Cn")
		r.is("the order", r.order("")[:19], "B (tiebreak game) A")
		r.survives()

		r = finishing("965118411811", 2, 1)
		r.is("the game for a bye", r.calendar('F'), "1Fn")
		r.wins("J")
		r.is("the bracket", r.bracket(), "FG BC")

		r = finishing("965448411711", 2, 1, 1, 2, 1)
		r.wins("G G")
		r.is("three for the last place, which push the playoffs back", r.calendar('G'), "1En 2Dn 3Gn")

		r = finishing("966118411711")
		r.is("the bracket, with no game for seed 4", len(r.Year().Rounds), 1)
		low := r.Year().Rounds[0].Series[1].Teams[1]
		r.Must(&office.CallTiebreak{Teams: []office.TeamID{r.club('B').ID, r.club('C').ID}})
		r.give(r.Year().Next(), low)
		r.is("seed 4, after the commissioner's game", r.Year().Finish(low).Seed, 4)
		r.survives()
	})
}
