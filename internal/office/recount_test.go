package office_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/game"
	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

func TestRestIsCheckedOnBothSidesOfAGamePlayedOutOfOrder(t *testing.T) {
	s := daily(t, "cbml", 12)
	p := s.pitcher(0, "S(7)")
	s.enter(s.game(0), started(p, 21))
	s.enter(s.game(9), started(p, 21))
	start := func(day int) string { return inShort(s.Availability(p, s.game(day)).Start) }
	s.is("too soon after the earlier game", start(4), "tired ADV-19")
	s.is("between the two", s.Availability(p, s.game(5)).Start.Reason, fmt.Sprintf("past 20 outs, %s would not be rested for %s, in which he has already pitched", p, s.game(9)))
	s.is("seven innings, with three days before the later game", s.enter(s.game(5), started(p, 21)), "dispute ADV-19")
	s.Must(&office.Correct{Fixture: s.game(5).ID, Result: s.win(s.game(5), started(p, 20))})
	s.is("an out fewer", flagsOf(s.game(5)), "")
	s.is("the later game", flagsOf(s.game(9)), "")
}

func TestTheTableHoldsAPitcherToTheRestThatALaterGameNeeds(t *testing.T) {
	s := daily(t, "cbml", 6)
	p := s.pitcher(0, "S(7)")
	s.enter(s.game(3), started(p, 21))
	live, man := s.atTheTable(p)
	left, _ := live.View().Entrant(man).Room(game.Starting)
	s.is("the outs that two days' rest allow", left, 14)
}

func TestAnInjuryNeverFallsOnAGameAlreadyPlayed(t *testing.T) {
	for _, clock := range []office.Clock{office.InDays, office.InGameDays, office.InGames} {
		s := daily(t, houseRules("advanced", "set: {injury.clock: "+string(clock)+"}"), 8)
		p := s.hitter(0, 500)
		s.enter(s.game(1), batted(p, 4))
		s.enter(s.game(2), batted(p, 4))
		s.legal(hurtFor(2, batted(p, 1)))
		s.is("the games played before, in "+string(clock), flagsOf(s.game(1))+flagsOf(s.game(2)), "")
		s.is("the game that he is back for", s.Injury(p, nil).Back, s.game(5))
		for range 2 {
			s.is("a game still to play", s.toBat(p), "barred")
			s.legal()
		}
		s.legal(batted(p, 4))
	}
}

func asJSON(t testing.TB, v any) string {
	t.Helper()
	text, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestACorrectionFlagsLaterGamesAndAltersNone(t *testing.T) {
	s := daily(t, "cbml", 6)
	p, arm := s.hitter(0, 12), s.pitcher(0, "R(4)")
	first, second, third := s.legal(batted(p, 4), relieved(arm, 3)), s.legal(relieved(arm, 3)), s.legal(batted(p, 4))
	before := asJSON(t, []*office.Result{second.Result, third.Result})
	s.Must(&office.Correct{Fixture: first.ID, Result: s.win(first, batted(p, 5), relieved(arm, 12))})
	s.is("the later games", []string{flagsOf(second), flagsOf(third)}, []string{"dispute ADV-19", "dispute CBML-38"})
	s.is("their results", asJSON(t, []*office.Result{second.Result, third.Result}), before)
	s.is("the record and the at-bats", []any{s.Year().Record(s.team).Wins, s.usage(p, "at_bats")}, []any{3, []int{9, 8}})
	s.Must(&office.Void{Fixture: first.ID})
	s.is("the later games once it is void", flagsOf(second)+flagsOf(third), "")
	s.is("the record and the at-bats then", []any{s.Year().Record(s.team).Wins, s.usage(p, "at_bats")}, []any{2, []int{4, 8}})
}

func TestVoidingAGameLiftsAForfeitAndAnInjuryThatFollowedFromIt(t *testing.T) {
	s := daily(t, "cbml", 6)
	p, hurt := s.hitter(0, 6), s.hitter(1, 500)
	first := s.legal(batted(p, 4), hurtFor(3, batted(hurt, 1)))
	s.is("the next game", s.play(batted(p, 1), batted(hurt, 1)), "forfeit CBML-38, dispute")
	s.Must(&office.Void{Fixture: first.ID})
	s.is("its flags and winner, and the injury", []any{flagsOf(s.game(1)), s.game(1).Winner(), s.missed(hurt)}, []any{"", s.team, []int{}})
}

func TestRestThatPiledUpIsReckonedAgain(t *testing.T) {
	s := daily(t, "cbml", 9)
	p := s.active(func(p *office.Player) bool {
		return isPitcher(p) && !p.Card.Role.Starts() && p.Card.Real.Pitching.Outs > 60
	})[0]
	first := s.legal(relieved(p, 12))
	s.legal(whileTired(relieved(p, 1)))
	s.legal(whileTired(relieved(p, 1)))
	s.is("the rest after two early outings", s.owed(p), 4)
	for _, c := range [][2]int{{18, 5}, {1, 0}, {12, 4}} {
		s.Must(&office.Correct{Fixture: first.ID, Result: s.win(first, relieved(p, c[0]))})
		s.is(fmt.Sprint("the rest had the first been of ", c[0], " outs"), s.owed(p), c[1])
	}
	s.Must(&office.Void{Fixture: first.ID})
	s.is("the rest without the first", s.Availability(p, s.game(3)).Rest.Owed, 0)
	s.is("the books, reopened", booksOf(s.Reopen()), booksOf(s.League.League))
}

func TestAGameIsJudgedByTheSplitCardThatPlayedInIt(t *testing.T) {
	s := daily(t, "rubl", 4)
	p := s.hitter(0, 103)
	cards := s.splitting(p, withAtBats(100), withAtBats(3))
	s.Must(&office.SplitCards{Player: p.ID, Cards: cards})
	first := s.legal(batted(p, 4))
	s.Must(&office.ChangeCard{Player: p.ID, Card: cards[1]})
	s.Must(&office.Correct{Fixture: first.ID, Result: s.win(first, batted(p, 5))})
	s.is("its flags, and the second card", []any{flagsOf(first), s.usage(p, "at_bats")}, []any{"", []int{0, 3}})
}

// booksOf is all that follows from a league's games.
func booksOf(l *office.League) (text string) {
	for _, t := range l.Teams {
		text += fmt.Sprintln(l.Year().Record(t).Wins)
		for _, p := range t.Roster {
			a := l.Availability(p, nil)
			text += fmt.Sprintln(p, a.Rest, a.Bat.Reason, a.Start.Reason, a.Relieve.Reason, l.Injury(p, nil).Left)
		}
	}
	for _, f := range l.Year().Fixtures {
		text += fmt.Sprintln(f.Winner(), flagsOf(f))
	}
	return text
}

func TestTotalsEqualARecountAfterGamesAreShuffledVoidedAndCorrected(t *testing.T) {
	for _, rulebook := range []string{"cbml", "rubl"} {
		r := newRace(t, rulebook, 4)
		r.PlayTo(office.Season)
		games := r.Year().Fixtures[:60]
		for i := range games {
			if err := r.Desk.Play(games[i*7%len(games)]); err != nil {
				t.Fatal(err)
			}
		}
		for i := 0; i < len(games); i += 9 {
			var corrected office.Result
			if err := json.Unmarshal([]byte(asJSON(t, games[i].Result)), &corrected); err != nil {
				t.Fatal(err)
			}
			corrected.Sheets[0].Lines[0].Batting.AB += 2
			r.Must(&office.Correct{Fixture: games[i].ID, Result: corrected})
			r.Must(&office.Void{Fixture: games[i+1].ID})
		}
		wins, used := map[*office.Team]int{}, map[string]int{}
		for _, f := range slices.DeleteFunc(slices.Clone(games), func(f *office.Fixture) bool { return f.Result == nil }) {
			wins[f.Winner()]++
			for _, line := range slices.Concat(f.Result.Sheets[0].Lines, f.Result.Sheets[1].Lines) {
				used[string(line.Player)+" at_bats"] += int(line.Batting.AB)
				used[string(line.Player)+" innings"] += int(line.Pitching.Outs)
				used[string(line.Player)+" starts"] += int(line.Pitching.GS)
			}
		}
		for _, club := range r.Teams {
			r.is(fmt.Sprint("the wins of ", club), r.Year().Record(club).Wins, wins[club])
			for _, p := range playersWho(club.Roster, func(p *office.Player) bool { return p.Card != nil }) {
				r.is(fmt.Sprint("whether a quota covers ", p), len(r.AllUsage(p)) > 0, true)
				for _, u := range r.AllUsage(p) {
					r.is(fmt.Sprint("the ", u.Title, " of ", p), u.Used, used[string(p.ID)+" "+u.Quota])
				}
			}
		}
		r.is("the books, reopened", booksOf(r.Reopen()), booksOf(r.League.League))
	}
}

func TestOpeningBalancesCountTowardQuotas(t *testing.T) {
	s := daily(t, "cbml", 5)
	p, arm := s.hitter(0, 500), s.pitcher(0, "S(6)")
	balances := []office.Balance{{Player: p.ID}, {Player: arm.ID}}
	balances[0].Batting.AB, balances[1].Pitching.GS, balances[1].Pitching.Outs = 325, 28, 137
	s.Must(&office.OpeningBalances{Scores: []office.Score{{Fixture: s.game(0).ID, Runs: [2]int{3, 2}}}, Players: balances})
	s.is("the usage", [][]int{s.usage(p, "at_bats"), s.usage(arm, "innings"), s.usage(arm, "starts")}, [][]int{{325, 326}, {137, 391}, {28, 28}})
	s.is("the wins and the rest", []int{s.Year().Record(s.team).Wins, s.owed(arm)}, []int{1, 0})
	s.is("a game past the limit", s.play(batted(p, 2)), "forfeit CBML-38")
}

func TestTheUsageManualsRulesRunASeason(t *testing.T) {
	page, err := os.ReadFile("../../docs/office/usage.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, block := range strings.Split(string(page), "```yaml\n")[1:] {
		rules, _, _ := strings.Cut(block, "```")
		l := officetest.New(t, houseRules("advanced", rules+"schedule: {games: 20}"), 2)
		if l.PlayTo(office.Winter); len(l.Snags) > 0 {
			t.Errorf("these rules have snags, %v:\n%s", l.Snags, rules)
		}
	}
}
