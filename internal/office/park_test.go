package office_test

import (
	"testing"

	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

// briefSeasons is a shipped rulebook with a season of six games and no playoffs.
func briefSeasons(t *testing.T, base string) *officetest.League {
	t.Helper()
	return officetest.New(t, houseRule(base, "schedule: {games: 6, phases: [{name: spring, games: 6}]}, playoffs: {qualify: none}"), 4)
}

func parkOf(t *office.Team, numbers ...int) *office.SetPark {
	return &office.SetPark{Team: t.ID, Homers: (*[2]int)(numbers[:2]), Singles: (*[2]int)(numbers[2:])}
}

func TestClauseParks(t *testing.T) {
	l := briefSeasons(t, "rubl")
	a, b, c := l.Teams[0], l.Teams[1], l.Teams[2]
	founder := l.Hire(a)
	for _, team := range l.Teams {
		neutral := parkOf(team, 10, 10, 10, 10)
		neutral.Name = "The Yard"
		l.Force(neutral)
	}
	l.PlayUntil(func(*office.League) bool { return a.GamesPlayed() > 0 })
	l.Refuses("RUBL-44", parkOf(a, 11, 10, 10, 10))
	l.PlayTo(office.Winter)
	newcomer := l.Hire(b)
	t.Run("RUBL-43", func(t *testing.T) {
		for _, numbers := range [][]int{{15, 4, 10, 10}, {10, 10, 4, 15}, {0, 5, 10, 10}, {10, 10, 20, 15}} {
			l.Refuses("RUBL-43", parkOf(b, numbers...))
		}
		if _, err := l.Check(office.Entry{At: l.Now, By: newcomer, Act: parkOf(b, 15, 5, 1, 11)}); err != nil {
			t.Error(err)
		}
	})
	t.Run("RUBL-44", func(t *testing.T) {
		l.Refuses("RUBL-44", parkOf(a, 3, 19, 19, 10))
		change := parkOf(a, 6, 10, 14, 10)
		change.Weather = new(false)
		if mustAs(l, founder, change); a.Park.Homers != [2]int{6, 10} || a.Park.Singles != [2]int{14, 10} || !a.Park.Roofed {
			t.Errorf("the park is %+v", a.Park)
		}
		l.Refuses("RUBL-44", &office.SetPark{Team: a.ID, Weather: new(true)})
		l.PlayTo(office.Preseason)
		l.Refuses("RUBL-44", parkOf(a, 7, 10, 14, 10))
	})
	t.Run("RUBL-45", func(t *testing.T) {
		mustAs(l, newcomer, parkOf(b, 3, 13, 19, 10))
		l.PlayUntil(func(l *office.League) bool { return l.LiveDraft() != nil })
		l.Refuses("RUBL-44", parkOf(c, 11, 10, 10, 10))
		l.PlayTo(office.Winter)
		l.Refuses("RUBL-44", parkOf(b, 8, 13, 19, 10))
		if mustAs(l, newcomer, parkOf(b, 7, 13, 19, 10)); a.Park.Homers != [2]int{6, 10} {
			t.Errorf("a new year left the founder's park as %+v", a.Park)
		}
		sameCouncil(l)
	})
}

func TestClauseParkMoves(t *testing.T) {
	t.Run("CBML-55", func(t *testing.T) {
		l := briefSeasons(t, "cbml")
		l.PlayTo(office.Winter)
		first, last, free := l.DraftOrder()[0], l.DraftOrder()[3], l.FreeParks()
		home := first.Club
		claim := func(team *office.Team, clubs ...string) *office.ClaimPark {
			return &office.ClaimPark{Team: team.ID, Clubs: clubs}
		}
		if l.As(office.Host, claim(last, home)) == nil {
			t.Error("a park that is taken was asked for")
		}
		l.Must(claim(last, free[0].ID, free[1].ID))
		l.Must(claim(first, free[0].ID))
		sameCouncil(l)
		l.PlayTo(office.Season)
		if first.Club != free[0].ID || last.Club != free[1].ID || l.RookieClub(first) != home {
			t.Fatalf("first in the draft got %s with rookies from %s, and last %s", first.Club, l.RookieClub(first), last.Club)
		}
		for _, f := range first.Fixtures {
			if day, _ := l.Prepare(f, l.Now); f.Teams[1] == first && (day.Setup.Park != first.Park || day.Setup.ParkClub != first.Club) {
				t.Errorf("its home game is set up in %s", day.Setup.Park.Name)
			}
		}
		l.Refuses("CBML-55", claim(l.DraftOrder()[1], free[2].ID))
		l.PlayTo(office.Winter)
		l.Refuses("CBML-55", claim(first, free[2].ID))
		if l.RookieClub(first) != first.Club {
			t.Errorf("in its second year its rookies come from %s", l.RookieClub(first))
		}
		mustAs(l, l.Hire(first), claim(first, free[2].ID))
		l.Must(&office.Enfranchise{Franchise: office.Franchise{ID: "NEW", Name: "Newcomers", Club: free[3].ID}})
		l.Hire(l.Teams[4])
		l.Refuses("CBML-55", claim(l.Teams[4], free[4].ID))
	})
}

func TestWithNoClauseOnlyTheCommissionerChangesAPark(t *testing.T) {
	l := officetest.New(t, "advanced", 2)
	team := l.Teams[0]
	manager := l.Hire(team)
	for _, act := range []office.Act{parkOf(team, 1, 2, 3, 4), &office.ClaimPark{Team: team.ID, Clubs: []string{l.FreeParks()[0].ID}}} {
		if l.As(manager, act) == nil {
			t.Errorf("a manager's %T was taken", act)
		}
	}
	if l.Must(parkOf(team, 1, 2, 3, 4)); l.As(office.Host, parkOf(team, 1, 2, 3, 21)) == nil {
		t.Error("21 was taken on a d20")
	}
}
