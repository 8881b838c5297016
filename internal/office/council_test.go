package office_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

// houseRule is a rulebook that adds one clause's office section, written in flow style, to a base.
func houseRule(base, section string) string {
	return fmt.Sprintf("name: House\nextends: %s\nclauses:\n  - {id: H-1, title: House rule, office: {%s}}\n", base, section)
}

func hireAll(l *officetest.League) (managers []office.Person) {
	for _, t := range l.Teams {
		managers = append(managers, l.Hire(t))
	}
	return managers
}

func mustAs(l *officetest.League, p office.Person, act office.Act) {
	l.T.Helper()
	if err := l.As(p, act); err != nil {
		l.T.Fatalf("%T: %v", act, err)
	}
}

// poll has the first so many vote yes and the rest no, for as long as the motion is open.
func poll(l *officetest.League, m *office.Motion, yes int) *office.CloseVote {
	l.T.Helper()
	for i, p := range m.Voters {
		if choice := map[bool]office.Choice{true: office.Yes, false: office.No}[i < yes]; m.Outcome == nil {
			mustAs(l, p, &office.Ballot{Motion: m.No, Choice: choice})
		}
	}
	if m.Outcome == nil {
		l.T.Fatalf("vote %d is open when all have answered", m.No)
	}
	return m.Outcome
}

func moved(l *officetest.League, by office.Person, m *office.Motion) *office.Motion {
	l.T.Helper()
	mustAs(l, by, m)
	return m
}

func noonOn(month time.Month, day int) time.Time {
	return time.Date(2027, month, day, 12, 0, 0, 0, time.UTC)
}

// sameCouncil fails the test unless the ledger, reopened, gives the same votes, parks, counters and debts.
func sameCouncil(l *officetest.League) {
	l.T.Helper()
	describe := func(of *office.League) string {
		state := []any{of.Committee(), of.Charter.Game.Book.Name, of.Zone().String(), len(of.Year().Misses), len(of.Declarations)}
		for _, m := range of.Motions {
			state = append(state, m, m.Ballots, m.Outcome, m.Dropped)
		}
		for _, t := range of.Teams {
			state = append(state, t.Park, t.Club, of.RookieClub(t), of.StandInFor(t), t.Claim)
			for _, c := range of.Charter.Counters() {
				state = append(state, of.Counted(c, of.Year(), t, t.Roster[0]))
			}
		}
		for _, d := range of.Debts(l.Now, office.Host) {
			state = append(state, d.Who, d.What, d.Due.Unix())
		}
		text, err := json.Marshal(state)
		return fmt.Sprint(string(text), err)
	}
	again := l.Reopen()
	if extra := again.Tick(l.Now, l.Dice); len(extra) > 0 {
		l.T.Errorf("reopened, the office also entered: %s", extra[0].Minute.Text)
	}
	if got, want := describe(again), describe(l.League); got != want {
		l.T.Errorf("reopened as\n%s\nwant\n%s", got, want)
	}
}

func TestClauseVotes(t *testing.T) {
	t.Run("RUBL-46", func(t *testing.T) {
		l := officetest.New(t, "rubl", 4)
		managers := hireAll(l)
		l.PlayUntil(func(l *office.League) bool { return l.Teams[0].GamesPlayed() > 0 })
		game := l.Teams[0].Fixtures[0]
		dispute := func() *office.Motion {
			return moved(l, managers[0], &office.Motion{Vote: "dispute", Question: "Replay it?", IfPassed: office.Carry(&office.Void{Fixture: game.ID})})
		}
		if poll(l, dispute(), 2).Passed || game.Result == nil {
			t.Error("a tie passed")
		}
		if !poll(l, dispute(), 3).Passed || game.Result != nil {
			t.Error("3 of 4 did not void the game")
		}
		sameCouncil(l)
	})
	t.Run("CBML-58", func(t *testing.T) {
		l := officetest.New(t, "cbml", 5, 4, 4)
		managers, founding := hireAll(l), l.Charter
		change, shorter := houseRule("cbml", "set: {parks.adjustable: true}"), houseRule("cbml", "schedule: {games: 90}")
		l.Refuses("CBML-58", &office.Amend{Rules: change})
		for _, c := range []struct {
			rules string
			yes   int
			pass  bool
		}{{change, 8, false}, {shorter, 12, false}, {change, 9, true}, {shorter, 12, false}, {shorter, 13, true}} {
			before := l.Charter
			m := moved(l, managers[3], &office.Motion{IfPassed: office.Carry(&office.Amend{Rules: c.rules})})
			if got := poll(l, m, c.yes).Passed; got != c.pass || (l.Charter != before) != c.pass {
				t.Errorf("%d of 13 for a %s vote: passed is %v", c.yes, m.Vote, got)
			}
		}
		if l.Amendments[0].Before != founding {
			t.Error("the first amendment forgot what it amended")
		}
		sameCouncil(l)
	})
}

func TestClauseCommittee(t *testing.T) {
	t.Run("CBML-59", func(t *testing.T) {
		l := officetest.New(t, "cbml", 3, 3)
		m, absent := hireAll(l), l.Teams[5]
		l.Must(&office.NameCommissioner{Commissioner: m[0]})
		l.Refuses("CBML-59", &office.SeatCommittee{Members: []office.Person{m[1], m[2], m[3]}})
		l.Must(&office.SeatCommittee{Members: []office.Person{m[1], m[2]}})
		if err := l.As(m[3], &office.StandIn{Team: absent.ID, Person: m[3]}); !errors.Is(err, office.ErrNotYours) {
			t.Errorf("another manager named a stand-in: %v", err)
		}
		mustAs(l, m[1], &office.StandIn{Team: absent.ID, Person: m[4]})
		if !l.Runs(m[4], absent.ID) || l.Manages(m[4], absent.ID) || l.Runs(m[1], absent.ID) {
			t.Error("the stand-in should run the team, and not manage it")
		}
		if dispute := moved(l, m[5], &office.Motion{Vote: "dispute", Question: "Was he safe?"}); !slices.Equal(dispute.Voters, m[:3]) || !poll(l, dispute, 2).Passed {
			t.Errorf("a dispute went to %v", dispute.Voters)
		}
		sameCouncil(l)
		dissolve := func() *office.Motion { return &office.Motion{IfPassed: office.Carry(&office.DissolveCommittee{})} }
		l.Refuses("CBML-59", &office.DissolveCommittee{})
		l.Refuses("CBML-59", &office.SeatCommittee{Members: []office.Person{m[3], m[4]}})
		if l.As(m[3], dissolve()) == nil {
			t.Error("a manager moved to dissolve it")
		}
		if poll(l, moved(l, m[0], dissolve()), 3); l.Committee() == nil {
			t.Error("half dissolved it")
		}
		if poll(l, moved(l, m[0], dissolve()), 4); l.Committee() != nil || l.As(m[1], &office.StandDown{Team: absent.ID}) == nil {
			t.Error("two thirds did not dissolve it")
		}
	})
}

func TestAVoteNeverWaitsForTheComputer(t *testing.T) {
	l := officetest.New(t, "advanced", 4)
	if m := moved(l, office.Host, &office.Motion{Question: "Anyone?"}); m.Outcome == nil || !m.Outcome.Passed {
		t.Errorf("with no managers it came to %v", m.Outcome)
	}
	a, _ := l.Hire(l.Teams[0]), l.Hire(l.Teams[1])
	m := moved(l, a, &office.Motion{Question: "Pizza?"})
	mustAs(l, a, &office.Ballot{Motion: m.No, Choice: "Yes"})
	if m.Outcome != nil {
		t.Fatal("it closed with a manager still to vote")
	}
	if l.Must(&office.Appoint{Team: l.Teams[1].ID}); m.Outcome == nil || !m.Outcome.Passed {
		t.Errorf("with the other manager gone it came to %v", m.Outcome)
	}
}

func TestAVoteClosesOnTimeByItsOwnThreshold(t *testing.T) {
	for _, c := range []struct {
		procedure string
		yes, no   int
		passes    bool
	}{
		{"needs: majority", 1, 0, true}, {"needs: majority", 0, 0, false}, {"needs: majority, of: all", 3, 0, false},
		{"needs: two-thirds", 2, 1, true}, {"needs: three quarters", 2, 1, false}, {"quorum: 3", 2, 0, false},
		{"passes: vote.no < 3", 0, 2, true}, {"passes: vote.no < 3", 1, 3, false}, {"needs: vote.voters / 3", 2, 1, true},
	} {
		l := officetest.New(t, houseRule("advanced", "votes: {poll: {days: 2, "+c.procedure+"}}"), 6)
		managers := hireAll(l)
		m := moved(l, managers[0], &office.Motion{Vote: "poll", Question: "Well?"})
		for i, p := range managers[:c.yes+c.no] {
			_ = l.As(p, &office.Ballot{Motion: m.No, Choice: map[bool]office.Choice{true: office.Yes, false: office.No}[i < c.yes]}) // it may be decided
		}
		if l.PassTo(noonOn(time.February, 4)); m.Outcome == nil || m.Outcome.Passed != c.passes {
			t.Errorf("%s, %d to %d: %v", c.procedure, c.yes, c.no, m.Outcome)
		}
	}
}

func TestAManagerCannotVoteHimselfPowers(t *testing.T) {
	l := officetest.New(t, "rubl", 4)
	me, rival := l.Hire(l.Teams[0]), l.Hire(l.Teams[1])
	for _, m := range []*office.Motion{
		{IfPassed: office.Carry(&office.NameCommissioner{Commissioner: me})},
		{Vote: "dispute", IfPassed: office.Carry(&office.Appoint{Team: l.Teams[2].ID, Manager: me})},
		{IfPassed: office.Carry(&office.Miss{Deadline: "statistics", Team: "nobody"})},
		{Question: "Heads I win?", IfFailed: office.Carry(&office.NameCommissioner{Commissioner: me})},
		{Question: "?", IfPassed: &office.Rider{Kind: "void", Act: []byte(`[`)}},
		{Question: strings.Repeat("?", office.MaxText+1)}, {},
	} {
		if l.As(me, m) == nil {
			t.Errorf("accepted: %+v", m)
		}
	}
	m := moved(l, me, &office.Motion{Question: "Stuffed?", Voters: []office.Person{me}, No: 9})
	if len(m.Voters) != 2 || m.No != 1 || !errors.Is(l.As(me, &office.Ballot{Motion: 1, Choice: office.Yes, Voter: rival.ID}), office.ErrNotYours) {
		t.Errorf("he chose the voters, or voted for another: %+v", m)
	}
}

func TestAnyActCanBeHeldForAVote(t *testing.T) {
	l := officetest.New(t, houseRule("advanced", `limits: {at: entry, if: "entry.kind == 'release'", then: vote}`), 2)
	managers, star := hireAll(l), l.Teams[0].Roster[0]
	release := &office.Release{Team: star.Team.ID, Players: []office.PlayerID{star.ID}}
	l.Refuses("H-1", release)
	if l.As(managers[1], &office.Motion{IfPassed: office.Carry(release)}) == nil {
		t.Error("a rival moved to release him")
	}
	if poll(l, moved(l, managers[0], &office.Motion{IfPassed: office.Carry(release)}), 2); star.Team != nil {
		t.Error("the vote did not release him")
	}
}

func TestAnAmendmentNeverChangesThePast(t *testing.T) {
	l := officetest.New(t, houseRule("advanced", "schedule: {games: 12}"), 2)
	l.PlayTo(office.Season)
	games, old := l.Year().Fixtures, l.Charter
	if err := l.Desk.Play(games[8]); err != nil {
		t.Fatal(err)
	}
	amended := &office.Amend{Rules: houseRule("advanced", "schedule: {games: 14}"), FromGame: games[4].ID}
	l.Must(amended)
	for i, f := range games {
		if want := i >= 4 && i != 8; (l.CharterFor(f) != old) != want {
			t.Errorf("game %d: amended should be %v", i, want)
		}
	}
	if l.Charter != old || l.As(office.Host, &office.Amend{Rules: "advanced", FromGame: games[8].ID}) == nil || l.As(office.Host, &office.Amend{Rules: "d20"}) == nil {
		t.Error("it came early, or a senseless one was taken")
	}
	l.PlayUntil(func(*office.League) bool { return games[3].Result != nil })
	l.Must(&office.Amend{Rules: "super-advanced", NextYear: true})
	if l.PlayTo(office.Winter); l.Charter != amended.Charter {
		t.Errorf("in winter the rules are %s", l.Charter.Game.Book.Name)
	}
	if l.PlayTo(office.Preseason); l.Charter != l.Amendments[1].Charter || l.CharterFor(games[0]) != old || l.CharterFor(games[11]) != amended.Charter {
		t.Errorf("next year the rules are %s, or last year's changed", l.Charter.Game.Book.Name)
	}
	sameCouncil(l)
}
