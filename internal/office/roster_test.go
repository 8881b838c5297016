package office_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

// dealing is a league whose games are all forfeits, so that nobody is hurt or moved unless the test says so.
type dealing struct {
	*officetest.League
	a, b *office.Team
}

// newDealing opens a season, with the first two teams to hand.
func newDealing(t *testing.T, rulebook string, divisions ...int) dealing {
	t.Helper()
	l := officetest.New(t, rulebook, divisions...)
	l.PlayTo(office.Season)
	return dealing{l, l.Teams[0], l.Teams[1]}
}

// concede gives a game to the team that is first in the league's list.
func (d dealing) concede(f *office.Fixture) {
	d.T.Helper()
	loser := d.Teams[max(slices.Index(d.Teams, f.Teams[0]), slices.Index(d.Teams, f.Teams[1]))]
	d.Force(&office.ForfeitGame{Fixture: f.ID, Team: loser.ID})
}

func (d dealing) until(reached func() bool) {
	d.T.Helper()
	for !reached() {
		d.concede(d.Year().Next())
	}
}

func (d dealing) games(t *office.Team, n int) {
	d.T.Helper()
	for range n {
		d.concede(t.Next())
	}
}

func (d dealing) finishSeries(t *office.Team) {
	d.T.Helper()
	for series := t.Next().Series; t.Next() != nil && t.Next().Series == series; {
		d.concede(t.Next())
	}
}

func isHitter(p *office.Player) bool  { return p.Card != nil && !p.Card.Pitches() }
func isPitcher(p *office.Player) bool { return p.Card != nil && !p.Card.Hits }

func playersWho(players []*office.Player, test func(*office.Player) bool) []*office.Player {
	return slices.DeleteFunc(slices.Clone(players), func(p *office.Player) bool { return !test(p) })
}

// ups and downs are the players of a kind on and off a team's squad for its next game.
func (d dealing) ups(t *office.Team, kind func(*office.Player) bool) []*office.Player {
	return playersWho(d.Active(t, t.Next()), kind)
}

func (d dealing) downs(t *office.Team, kind func(*office.Player) bool) []*office.Player {
	active := d.Active(t, t.Next())
	return playersWho(t.Roster, func(p *office.Player) bool { return kind(p) && !slices.Contains(active, p) })
}

func playerIDs(players ...*office.Player) []office.PlayerID { return office.IDs(players) }

func swapOf(up, down *office.Player) *office.Move {
	return &office.Move{Team: up.Team.ID, Up: playerIDs(up), Down: playerIDs(down)}
}

func (d dealing) hurt(p *office.Player, games int) {
	d.T.Helper()
	d.Must(&office.Injure{Layoff: office.Layoff{Player: p.ID, Length: games, Clock: office.InGames}})
}

func (d dealing) fails(act office.Act, words string) {
	d.T.Helper()
	if err := d.As(office.Host, act); err == nil || !strings.Contains(err.Error(), words) {
		d.T.Fatalf("%T gave %v, not %q", act, err, words)
	}
}

// stopped is the reason that a clause gives for keeping a game from starting, or empty.
func (d dealing) stopped(f *office.Fixture, clause string) string {
	_, err := d.Prepare(f, d.Now)
	if refusal, refused := errors.AsType[*office.Refusal](err); refused {
		for _, b := range refusal.Breaches {
			if b.Clause == clause {
				return b.Reason
			}
		}
	}
	return ""
}

// holdsAfterReopening fails unless rosters, squads, promises and trades come out the same from the stored ledger.
func (d dealing) holdsAfterReopening() {
	d.T.Helper()
	describe := func(l *office.League) (lines []string) {
		for _, t := range l.Teams {
			for _, p := range t.Roster {
				lines = append(lines, strings.Join([]string{string(t.ID), string(p.ID), p.Owner().Name, p.Stint().How.String()}, " "))
			}
			for _, q := range l.Squads() {
				for _, p := range l.Depth(t, q, d.Now).Active {
					lines = append(lines, q.Name+" "+string(p.ID))
				}
			}
		}
		for _, t := range l.Trades {
			lines = append(lines, string(t.State))
		}
		return lines
	}
	if !slices.Equal(describe(d.League.League), describe(d.Reopen())) {
		d.T.Error("the league is different when it is reopened")
	}
}

func houseRules(base, office string) string {
	return "extends: " + base + "\nclauses:\n  - id: H-1\n    title: House rule\n    office:\n      " + strings.ReplaceAll(strings.TrimSpace(office), "\n", "\n      ") + "\n"
}

// legalPick is a roster that the computer finds for a team from nothing.
func legalPick(t *testing.T, l *officetest.League, team *office.Team) []*office.Player {
	t.Helper()
	roster, legal := l.Desk.FillRoster(team, nil)
	if !legal {
		t.Fatalf("no legal roster: %v", l.Shortfalls(team, roster, l.Now))
	}
	return roster
}

func pointsOf(players []*office.Player) (points int) {
	for _, p := range players {
		points += int(p.Card.Ratings[card.Points])
	}
	return points
}

func TestClauseRosters(t *testing.T) {
	t.Run("JAPES-22", func(t *testing.T) {
		d := newDealing(t, "japes", 2)
		if n, points := len(d.a.Roster), pointsOf(d.a.Roster); n != 20 || points > 5000 {
			t.Fatalf("the computer opened with %d cards and %d points", n, points)
		}
		free, out := d.Signable(d.a, d.Now), playersWho(d.a.Roster, isHitter)[0]
		in, spare := playersWho(free, isHitter)[0], 5000-pointsOf(d.a.Roster)+pointsOf([]*office.Player{out})
		sign := func(p *office.Player) *office.Sign {
			return &office.Sign{Team: d.a.ID, Players: playerIDs(p), Release: playerIDs(out)}
		}
		d.Edit(in, func(c *card.Card) { c.Ratings[card.Points] = int16(spare + 10) })
		if why := d.Refuses("JAPES-22", sign(in)); !strings.Contains(why, "not 5010") {
			t.Error(why)
		}
		starter := playersWho(free, func(p *office.Player) bool { return p.Card.Role == card.Starter })[0]
		d.Edit(starter, func(c *card.Card) { c.Ratings[card.Points] = 10 })
		if why := d.Refuses("JAPES-22", sign(starter)); !strings.Contains(why, "4 starters, not 5") {
			t.Error(why)
		}
		d.Edit(in, func(c *card.Card) { c.Ratings[card.Points] = int16(spare) })
		d.Must(sign(in))
		if e := d.Must(&office.Release{Team: d.a.ID, Players: playerIDs(playersWho(d.a.Roster, isPitcher)[0])}); len(e.Warnings) == 0 || d.stopped(d.a.Next(), "JAPES-22") == "" {
			t.Error("a team of 19 was not warned, or may play")
		}

		fantasy := officetest.New(t, houseRules("japes", "define: {fantasy: true}"), 2)
		stars := legalPick(t, fantasy, fantasy.Teams[0])
		if fantasy.Must(office.Remake(fantasy.Teams[0], stars)); pointsOf(stars) <= 5000 {
			t.Errorf("a fantasy team costs only %d", pointsOf(stars))
		}
	})
	t.Run("JAPES-23", func(t *testing.T) {
		l := officetest.New(t, houseRules("japes", "define: {advanced_roster: true}"), 2)
		for _, team := range l.Teams {
			l.Must(office.Remake(team, legalPick(t, l, team)))
		}
		team := l.Teams[0]
		starters := playersWho(team.Roster, func(p *office.Player) bool { return p.Card.Role.Starts() })
		if len(team.Roster) != 25 || len(starters) != 5 || pointsOf(team.Roster) > 6000 || pointsOf(team.Roster) <= 5000 {
			t.Fatalf("%d cards, %d starters, %d points", len(team.Roster), len(starters), pointsOf(team.Roster))
		}
		if _, err := l.Check(office.Entry{At: l.Now, By: office.Host, Act: &office.OpenSeason{}}); err != nil {
			t.Fatal(err)
		}
		for _, p := range playersWho(team.Roster, func(p *office.Player) bool { return p.Card.Plays(baseball.Catcher) })[1:] {
			l.Edit(p, func(c *card.Card) { c.Positions = []baseball.Position{baseball.FirstBaseman} })
		}
		if why := l.Refuses("JAPES-23", &office.OpenSeason{}); !strings.HasSuffix(why, "no backup at c") {
			t.Error(why)
		}
	})
}

func TestPositionsAreCoveredByDifferentPlayers(t *testing.T) {
	team := func(cards ...string) (players []*office.Player) {
		for _, positions := range cards {
			c := &card.Card{}
			for word := range strings.FieldsSeq(positions) {
				at, _ := baseball.ParsePosition(word)
				c.Positions = append(c.Positions, at)
			}
			players = append(players, &office.Player{Card: c})
		}
		return players
	}
	rest := team("c", "c 1b 3b lf cf rf", "1b", "3b", "lf", "cf", "rf")
	for _, c := range []struct {
		middle          []string
		empty, unbacked int
	}{
		{[]string{"2b ss"}, 1, 2},
		{[]string{"2b ss", "2b"}, 0, 2},
		{[]string{"2b ss", "2b ss"}, 0, 2},
		{[]string{"2b ss", "ss", "2b"}, 0, 0},
		{[]string{"ss", "2b", "2b"}, 0, 1},
	} {
		players := append(team(c.middle...), rest...)
		if empty, unbacked := office.FieldOf(players).Empty(), office.WithoutBackup(players); len(empty) != c.empty || len(unbacked) != c.unbacked {
			t.Errorf("%q leave %v empty and %v with no backup", c.middle, empty, unbacked)
		}
	}
}

func TestTeamsMayHoldSeparateCopiesOfACard(t *testing.T) {
	d := newDealing(t, houseRules("d20", "set: {roster.copies: 2}"), 3)
	star := d.a.Roster[0]
	d.Must(&office.Sign{Team: d.b.ID, Players: playerIDs(star)})
	twin := d.b.Roster[len(d.b.Roster)-1]
	if twin == star || twin.Card != star.Card || star.Team != d.a {
		t.Fatalf("signing a copy gave %s, and left %s with %s", twin.ID, star.ID, star.Team)
	}
	if d.hurt(star, 5); d.Injury(twin, nil).Left != 0 {
		t.Error("a copy shares an injury")
	}
	d.Refuses("H-1", &office.Sign{Team: d.Teams[2].ID, Players: playerIDs(star)})
	d.fails(&office.Sign{Team: d.b.ID, Players: playerIDs(star)}, "twice")
	d.fails(&office.Offer{From: d.a.ID, To: d.b.ID, Gives: office.Bundle{Players: playerIDs(star)}}, "twice")
	d.holdsAfterReopening()

	single := newDealing(t, "d20", 2)
	single.fails(&office.Sign{Team: single.b.ID, Players: playerIDs(single.a.Roster[0])}, "is with")
}

func TestWaiversGoToTheWorstTeamWhoseClaimIsLegal(t *testing.T) {
	d := newDealing(t, houseRules("advanced", "set: {waivers.days: 2}"), 4)
	d.until(func() bool { return d.Year().Record(d.Teams[3]).Losses >= 12 })
	p, unwanted := d.a.Roster[0], d.a.Roster[1]
	d.Must(&office.Release{Team: d.a.ID, Players: playerIDs(p, unwanted)})
	d.Refuses("H-1", &office.Sign{Team: d.b.ID, Players: playerIDs(p)})
	d.fails(&office.Claim{Team: d.a.ID, Player: p.ID}, "can't claim")
	worst, cut, gone := d.Teams[3], d.Teams[2].Roster[0], d.Teams[3].Roster[0]
	claim := d.Must(&office.Claim{Team: d.b.ID, Player: p.ID})
	d.Must(&office.Claim{Team: d.Teams[2].ID, Player: p.ID, Release: playerIDs(cut)})
	d.Must(&office.Claim{Team: worst.ID, Player: p.ID, Release: playerIDs(gone)})
	d.Must(&office.Release{Team: worst.ID, Players: playerIDs(gone)})
	if d.Shows(d.Hire(worst), claim) {
		t.Error("a rival sees a claim")
	}
	if d.PassTo(d.Now.AddDate(0, 0, 1)); p.Team != nil {
		t.Fatal("waivers closed early")
	}
	if d.PassTo(d.Now.AddDate(0, 0, 1)); p.Team != d.Teams[2] || cut.Waiver == nil || unwanted.Waiver != nil {
		t.Fatalf("%s went to %s", p, p.Team)
	}
	d.Must(&office.Sign{Team: d.b.ID, Players: playerIDs(unwanted)})
	d.holdsAfterReopening()
}

func TestNonsenseAboutRostersIsRefusedPlainly(t *testing.T) {
	d := newDealing(t, "advanced", 2)
	up, down, rival := d.ups(d.a, isHitter)[0], d.downs(d.a, isHitter)[0], d.b.Roster[0]
	for words, act := range map[string]office.Act{
		"no team":           &office.Move{Team: "ZZ"},
		"no squad":          &office.Move{Team: d.a.ID, Squad: "spring"},
		"say who":           &office.Move{Team: d.a.ID},
		"already":           &office.Move{Team: d.a.ID, Up: playerIDs(up)},
		"is not on":         &office.Move{Team: d.a.ID, Down: playerIDs(down)},
		"listed twice":      &office.NameSquad{Team: d.a.ID, Players: playerIDs(up, up)},
		"is not with":       &office.Release{Team: d.a.ID, Players: playerIDs(rival)},
		"no player":         &office.Sign{Team: d.a.ID, Players: []office.PlayerID{"nobody"}},
		"at most 200":       &office.Sign{Team: d.a.ID, Players: make([]office.PlayerID, 5000)},
		"not on waivers":    &office.Claim{Team: d.a.ID, Player: rival.ID},
		"different teams":   &office.Offer{From: d.a.ID, To: d.a.ID},
		"nothing in it":     &office.Offer{From: d.a.ID, To: d.b.ID},
		"not -1":            &office.Offer{From: d.a.ID, To: d.b.ID, Gives: office.Bundle{Picks: []office.Pick{{Team: d.a.ID, Round: -1}}}},
		"do not hold":       &office.Offer{From: d.a.ID, To: d.b.ID, Gives: office.Bundle{Picks: []office.Pick{{Team: d.b.ID, Round: 1}}}},
		"is listed twice":   &office.Offer{From: d.a.ID, To: d.b.ID, Gives: office.Bundle{Players: playerIDs(up), YearEnd: playerIDs(up)}},
		"is not an offer":   &office.Accept{Offer: -3},
		"not promised":      &office.Deliver{Player: up.ID},
		"listed for both":   &office.ImportRosters{Rosters: []office.Listing{{Team: d.a.ID, Players: playerIDs(up)}, {Team: d.b.ID, Players: playerIDs(up)}}},
		"not among their":   &office.ImportRosters{Rosters: []office.Listing{{Team: d.a.ID, Minors: playerIDs(up)}}},
		"give rosters for ": &office.ImportRosters{},
	} {
		d.fails(act, words)
	}
}

func TestASquadsFormulasMayMentionTheSquad(t *testing.T) {
	d := newDealing(t, houseRules("advanced", `squads: {odd: {when: "active(true) > 0 && squad_games >= 0 && squad != 'odd'", size: "squad_size - 1 + roster(in_minors) * 0"}}`), 2)
	if n := len(d.Active(d.a, d.a.Next())); n != 25 {
		t.Errorf("%d are active", n)
	}
}

func TestTheRosterManualsRulesRunASeason(t *testing.T) {
	page, err := os.ReadFile("../../docs/office/rosters.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, block := range strings.Split(string(page), "```yaml\n")[1:] {
		rules, _, _ := strings.Cut(block, "```")
		l := officetest.New(t, houseRules("d20", rules+"schedule: {games: 20}"), 2)
		if l.PlayTo(office.Winter); slices.ContainsFunc(l.Ledger, func(e *office.Entry) bool { return e.Overrule || e.Kind() == "waive" }) {
			t.Errorf("the computer broke these rules:\n%s", rules)
		}
	}
}
