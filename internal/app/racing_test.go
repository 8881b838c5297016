package app

import (
	"slices"
	"sync"
	"testing"

	"groundrules/internal/office"
	"groundrules/internal/table"
)

// .ci/run also runs the tests whose names begin with TestRacing under the race detector.

const (
	racers = 4
	heats  = 5
	// The race detector is slow to read the larger 3d6 cards.
	quickRules = "d20"
)

// race has everybody go at once, half of them by a second program on the same file, and gives the one who won.
func (f *fixture) race(other *App, run func(a *App, racer int) error) (winner int) {
	f.t.Helper()
	errs, off := make([]error, racers), make(chan struct{})
	var field sync.WaitGroup
	for i := range errs {
		field.Go(func() {
			<-off
			errs[i] = run([]*App{f.App, other}[i%2], i)
		})
	}
	close(off)
	field.Wait()
	if winner = slices.Index(errs, nil); winner < 0 || slices.Contains(errs[winner+1:], nil) {
		f.t.Fatalf("the racers got %v, want exactly one winner", errs)
	}
	return winner
}

// managedLeague leaves the computer no team to act for.
func (f *fixture) managedLeague(n NewLeague) (id string, teams []office.TeamID) {
	id = must(f.CreateLeague(f.ctx, n))
	f.in(id, func(o *Office) {
		for _, t := range o.League.Teams {
			must(o.Enter(office.Entry{By: office.Host, Act: &office.Appoint{Team: t.ID, Manager: office.Person{ID: string(t.ID), Name: t.Name}}}))
			teams = append(teams, t.ID)
		}
	})
	return id, teams
}

func byHost(act office.Act) office.Entry { return office.Entry{By: office.Host, Act: act} }

func TestRacingAnswersToOneQuestionHaveOneWinner(t *testing.T) {
	f := setUp(t)
	g := f.start(NewGame{Rules: quickRules, Seating: OneScreen, AcceptLineups: true, Mode: table.Mode{Cards: table.Scorebook}})
	for range heats {
		number := f.see(g.ID).Number()
		f.race(f.open(), func(a *App, _ int) error {
			return a.Act(f.ctx, g.ID, g.Token, table.Action{Do: table.EnterPlay, Number: number, Text: "HR"})
		})
		f.restart()
		if game := f.see(g.ID); game.Number() != number+1 {
			t.Fatalf("the number went from %d to %d", number, game.Number())
		}
	}
	if score := f.see(g.ID).View().State().Score; int(score[0]) != heats {
		t.Errorf("%d home runs made it %v", heats, score)
	}
}

func TestRacingTradesForOnePlayerHaveOneWinner(t *testing.T) {
	f := setUp(t)
	id, teams := f.managedLeague(NewLeague{Name: "League", Rules: quickRules, Size: racers + 2, RealRosters: true})
	other := f.open()
	for heat := range heats {
		var star office.PlayerID
		var offers []int
		var returns []office.PlayerID
		f.in(id, func(o *Office) {
			star = o.League.Teams[racers].Roster[heat].ID
			for i, suitor := range o.League.Teams[:racers] {
				returns = append(returns, suitor.Roster[heat].ID)
				offer := &office.Offer{From: suitor.ID, To: teams[racers], Gives: office.Bundle{Players: returns[i : i+1]}, Gets: office.Bundle{Players: []office.PlayerID{star}}}
				offers = append(offers, must(o.Enter(byHost(offer)))[0].No)
			}
		})
		winner := f.race(other, func(a *App, i int) error {
			return errorOf(a.Enter(f.ctx, id, byHost(&office.Accept{Offer: offers[i]})))
		})
		f.in(id, func(o *Office) {
			with := func(p office.PlayerID) office.TeamID { return must(o.League.Player(p)).Team.ID }
			for i, p := range returns {
				if won := i == winner; (with(star) == teams[i]) != won || (with(p) == teams[racers]) != won {
					t.Errorf("%s won, and yet the player is with %s, and the one that %s offered with %s", teams[winner], with(star), teams[i], with(p))
				}
			}
		})
	}
}

func TestRacingPicksInOneSlotHaveOneWinner(t *testing.T) {
	f := setUp(t)
	id, _ := f.managedLeague(NewLeague{Name: "League", Rules: quickRules, Size: heats + 1}) // so that no team picks twice running
	must(f.Enter(f.ctx, id, byHost(&office.StartDraft{})))
	other := f.open()
	for heat := range heats {
		var team office.TeamID
		var wanted []office.PlayerID
		f.in(id, func(o *Office) {
			turn, _ := o.League.OnTheClock()
			team, wanted = turn.Owner.ID, office.IDs(o.League.Draftable(o.League.LiveDraft(), turn.Owner))
		})
		winner := f.race(other, func(a *App, i int) error {
			return errorOf(a.Enter(f.ctx, id, byHost(&office.MakePick{Team: team, Player: wanted[i]})))
		})
		f.in(id, func(o *Office) {
			if roster := office.IDs(must(o.League.Team(team)).Roster); !slices.Equal(roster, wanted[winner:winner+1]) || len(o.League.LiveDraft().Selections) != heat+1 {
				t.Errorf("%s won, and yet %s have %v", wanted[winner], team, roster)
			}
		})
	}
}
