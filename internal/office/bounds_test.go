package office_test

import (
	"fmt"
	"strings"
	"testing"

	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

func TestAnActPastALimitIsRefused(t *testing.T) {
	l := officetest.New(t, "d20", 2)
	a, b := l.Teams[0], l.Teams[1]
	manager := l.Hire(a)
	l.Hire(b)
	renamed := func(name string) office.Act {
		team := a.Franchise()
		team.Name = name
		return &office.Enfranchise{Franchise: team}
	}
	refuses := func(by office.Person, act office.Act, want string) {
		t.Helper()
		if err := l.As(by, act); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%T gave %v, want %q", act, err, want)
		}
	}
	refuses(office.Host, renamed(strings.Repeat("é", office.MaxName+1)), "at most 60 characters")
	refuses(office.Host, renamed("Pilots\x1b[2J"), "can't be shown")
	if l.Must(renamed("Pilots\u202e")); a.Name != "Pilots" {
		t.Errorf("the name is %q", a.Name)
	}
	refuses(office.Host, &office.Announce{Text: strings.Repeat("é", office.MaxText+1)}, "at most 2000 characters")
	refuses(office.Host, &office.SetQueue{Team: a.ID, Players: make([]office.PlayerID, 201)}, "at most 200 players")
	refuses(office.Host, &office.OpenSeason{Games: make([]office.Booking, 401)}, "at most 400 games")
	refuses(manager, &office.Offer{From: a.ID, To: b.ID, Gives: office.Bundle{Players: make([]office.PlayerID, 31)}}, "at most 30 players")

	repeats := func(times int, act func() office.Act, want string) {
		t.Helper()
		for range times {
			if err := l.As(manager, act()); err != nil {
				t.Fatal(err)
			}
		}
		refuses(manager, act(), want)
	}
	repeats(50, func() office.Act {
		return &office.Offer{From: a.ID, To: b.ID, Gives: office.Bundle{Players: office.IDs(a.Roster[:1])}}
	}, "50 offers out")
	repeats(10, func() office.Act { return &office.Motion{Question: "Shall we?"} }, "10 votes open")

	crowd := officetest.Founding(t, "d20", 2)
	crowd.Teams = make([]office.Franchise, office.MaxTeams+1)
	l.League, _ = office.Open(l.Shelf, nil)
	refuses(office.Host, crowd, "from 2 to 64 teams")
}

func TestATeamHoldsOnlySoManyPlayers(t *testing.T) {
	l := officetest.New(t, "d20", 2)
	sign := &office.Sign{Team: l.Teams[0].ID}
	for _, p := range l.Players {
		if p.Team == nil && len(sign.Players) < office.MaxHeld {
			sign.Players = append(sign.Players, p.ID)
		}
	}
	if err := l.As(office.Host, sign); err == nil || !strings.Contains(err.Error(), "can hold at most 200 players") {
		t.Errorf("got %v", err)
	}
}

func TestHooksThatGoOnTooLongAreStoppedAndNamed(t *testing.T) {
	for limit, hook := range map[string]string{
		"entries": `each: players, then: {each: free_agents, say: Hello}`,
		"steps":   `each: free_agents, then: {each: free_agents, who: "false", say: Hello}`,
	} {
		l := officetest.New(t, "extends: d20\nclauses: [{id: H-1, office: {hooks: [{at: season_opens, "+hook+"}]}}]", 2)
		l.Must(&office.OpenSeason{})
		if said := fmt.Sprint(l.Snags); !strings.Contains(said, "H-1: its hooks were stopped") || len(l.Ledger) > 20_100 {
			t.Errorf("past the limit on %s there are %d entries, and it said %s", limit, len(l.Ledger), said)
		}
	}
}
