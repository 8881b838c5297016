package playbyplay

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/retrosheet"
	"groundrules/internal/season"
)

// invented is three one-inning games between two clubs.
func invented() []*retrosheet.Game { return must(retrosheet.Read("testdata/1977")) }

func find(s *season.Season, id string) *season.Player {
	return &s.Players[slices.IndexFunc(s.Players, func(p season.Player) bool { return p.ID == id })]
}

func TestGamesAddUpToASeason(t *testing.T) {
	s := must(Season(slices.Concat(invented(), invented()), 1977, nil)) // a second copy counts for nothing
	plays := func(id string) season.Plays { return find(s, id).Stints[0].Plays }
	east, west, doubleheader := s.Clubs[0], s.Clubs[1], s.Schedule.Games[2]
	for _, c := range []struct {
		what      string
		got, want any
	}{
		{"the name and credit", s.Name + s.Credit, "1977 AL" + retrosheet.Notice},
		{"the first club", fmt.Sprintln(east.Name, east.Division, east.Wins, east.Losses, east.Park.Name), "Alder Bay Whalers E 2 1 Fenway Park\n"},
		{"the second club", fmt.Sprintln(west.Division, west.Wins, west.Losses, west.Park.Roofed), "W 1 2 true\n"},
		{"left-handers' home runs, at home and away", [2]int{west.Home[card.Left][season.HomeRun], west.Road[card.Left][season.HomeRun]}, [2]int{1, 1}},
		{"a batter against left-handers", plays("bos2").Batted[card.Left], season.Split{season.Single: 1, season.Double: 1, season.GroundOut: 1}},
		{"switch hitters against a left-hander", plays("sea9").Pitched[card.Right][season.Strikeout], 2},
		{"the runner who took third", plays("bos1").Running, season.Trials{Chances: 1, Above: 0.5}},
		{"the runner who stopped", plays("sea1").Running, season.Trials{Chances: 1, Above: -0.5}},
		{"the right fielder who stopped him", plays("bos3").Arm, season.Trials{Chances: 1, Above: 0.5}},
		{"the pitcher who lost no steal holds better", plays("bos9").Holding.Above > plays("sea9").Holding.Above, true},
		{"the catcher", find(s, "bos8").Stints[0].Catching, season.Catching{CS: 1}},
		{"the shortstop", find(s, "sea7").Stints[0].Fielding[baseball.Shortstop], season.Fielding{Games: 3, Outs: 9, Assists: 2}},
		{"the last game", fmt.Sprintln(doubleheader.Date.Day(), doubleheader.Number, doubleheader.Clubs, doubleheader.Lineups[1].Order[4]), "13 2 [BOS SEA] {mover lf}\n"},
		{"his second club", fmt.Sprint(find(s, "mover").Stints[1].Club, find(s, "mover").Stints[1].First), "SEA2"},
		{"the transfer", s.Schedule.Transfers[0], card.Transfer{Date: doubleheader.Date, Player: "mover", From: "BOS", To: "SEA"}},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %v, want %v", c.what, c.got, c.want)
		}
	}
}

func TestGamesThatMakeNoSeasonSayWhy(t *testing.T) {
	handless, exhibitions := invented(), invented()
	for i, g := range handless {
		exhibitions[i].Type = "allstar"
		for _, players := range g.Players {
			for j := range players {
				players[j].HandsKnown = false
			}
		}
	}
	refusal := func(_ *season.Season, err error) string { return fmt.Sprint(err) }
	for want, got := range map[string]string{
		"no games of 1978, only of 1977": refusal(Season(invented(), 1978, nil)),
		"that year's are AL":             refusal(Season(invented(), 1977, []string{"nl"})),
		"every club's event file":        refusal(Season(invented()[:1], 1977, nil)),
		"roster files":                   refusal(Season(handless, 1977, nil)),
		"from a regular season":          refusal(Season(exhibitions, 1977, nil)),
		"no games of the Strays":         refusal(Combine(&season.Season{Year: 1977, Clubs: []season.Club{{ID: "X", Name: "Strays"}}}, invented(), 1977, nil)),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheRecordBooksKeepTheirIDsAndGainThePlays(t *testing.T) {
	books := must(Season(invented(), 1977, nil))
	books.Credit, books.Schedule = "The books.", card.Schedule{}
	for i := range books.Players {
		p := &books.Players[i]
		p.ID = "book-" + p.ID
		for j := range p.Stints {
			p.Stints[j].Plays = season.Plays{}
		}
	}
	find(books, "book-bos2").RetroID = "" // he is found by name
	if err := Enrich(books, invented()); err != nil {
		t.Fatal(err)
	}
	if got := find(books, "book-bos2").Stints[0].Plays.Batted[card.Left].Rolled(); got != 3 {
		t.Errorf("a newcomer has %d plate appearances, want 3", got)
	}
	if s := books.Schedule; s.Games[0].Lineups[1].Pitcher != "book-bos9" || s.Transfers[0].Player != "book-mover" || books.Credit != "The books.\n"+retrosheet.Notice {
		t.Errorf("got %q and %+v", books.Credit, s)
	}
}

func TestASuspendedGameIsNoTransfer(t *testing.T) {
	p := player{Player: &retrosheet.Player{}, runs: []run{{club: "A", games: 50}, {club: "B", games: 1}, {club: "A", games: 9}, {club: "B", games: 30}}}
	if moves := p.transfers(map[string]bool{"A": true, "B": true}); len(moves) != 1 {
		t.Errorf("got %v, want one move", moves)
	}
}
