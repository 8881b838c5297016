package league_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/league"
	"groundrules/internal/manager"
	"groundrules/internal/scoring"
	"groundrules/internal/systems"
)

// houseRules is the usual rulebook with one more clause, whose ID is T-1.
func houseRules(t *testing.T, clause string) *game.Rules {
	t.Helper()
	path := filepath.Join(t.TempDir(), "house.yaml")
	text := "name: House\nextends: super-advanced\nclauses:\n  - {id: T-1, title: Test, text: Test., " + clause + "}\n"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	r, err := systems.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

type season struct {
	*league.Season
	rules *game.Rules
	set   *card.Set
}

// twins is a season between two clubs that hold the very same cards.
func twins(t *testing.T, clause string) season {
	t.Helper()
	set := *cardmaker.Invented(card.ThreeD6)
	twin := *set.Clubs[0]
	twin.ID, twin.DH, twin.Park.Name = "TWN", false, "Twin Park"
	set.Clubs = []*card.Club{set.Clubs[0], &twin}
	schedule, err := league.Schedule(&set)
	if err != nil {
		t.Fatal(err)
	}
	r := houseRules(t, clause)
	return season{league.NewSeason(r, &set, schedule), r, &set}
}

// on is a game in which the first club, as the visitor, did what its sheet says.
func on(day int, sheet league.Sheet) *league.Summary {
	return &league.Summary{Fixture: league.Fixture{Day: day, Clubs: [2]int{0, 1}}, Sheets: [2]league.Sheet{sheet}}
}

// outing is the work of the player whose Copy is 5.
func outing(outs int16, restDue int) league.Sheet {
	return league.Sheet{Outings: []league.Outing{{Copy: 5, Pitching: scoring.Pitching{G: 1, Outs: outs}, RestDue: restDue}}}
}

func TestADayOffHealsOnlyWhenInjuriesCountDays(t *testing.T) {
	for clock, want := range map[string][]int{"days": {2}, "games": {2, 3}} {
		s := twins(t, "set: {injury.clock: "+clock+"}")
		s.Apply(on(0, league.Sheet{Injuries: []league.Injury{{Copy: 3, Batting: 2, Pitching: 2}}}))
		var missed []int
		for day := 2; day < 6; day++ {
			if s.Team(0, day).Roster[3].CannotBat != "" {
				missed = append(missed, day)
			}
			s.Apply(on(day, league.Sheet{}))
		}
		if !slices.Equal(missed, want) {
			t.Errorf("counting %s, he missed days %v, want %v", clock, missed, want)
		}
	}
}

func TestADayOffIsRestOnlyWhenRestCountsDays(t *testing.T) {
	for clock, want := range map[string]game.Rest{
		"days":  {Owed: 1, Idle: 2, LastOuts: 18},
		"games": {Owed: 2, Idle: 1, LastOuts: 18},
	} {
		s := twins(t, "set: {rest.clock: "+clock+"}")
		s.Apply(on(0, outing(18, 3)))
		s.Apply(on(1, league.Sheet{}))
		if got := s.Team(0, 3).Roster[5].Rest; got != want {
			t.Errorf("counting %s: got %+v, want %+v", clock, got, want)
		}
	}
}

func TestRestRemembersARunOfOutingsUntilItIsBroken(t *testing.T) {
	s := twins(t, "set: {rest.clock: days}")
	start := outing(15, 4)
	start.Outings[0].Pitching.GS, start.Outings[0].Tired = 1, true
	for _, step := range []struct {
		game *league.Summary
		want game.Rest
	}{
		{on(0, league.Sheet{}), game.Rest{Idle: game.Fresh}},
		{on(1, start), game.Rest{Owed: 4, GamesInARow: 1, LastOuts: 15, LastStarted: true, LastTired: true}},
		{on(2, outing(1, 1)), game.Rest{Owed: 3, GamesInARow: 2, LastOuts: 1, PriorOuts: 15}},
		{on(3, league.Sheet{}), game.Rest{Owed: 2, Idle: 1, LastOuts: 1, PriorOuts: 15}},
		{on(7, outing(3, 0)), game.Rest{GamesInARow: 1, LastOuts: 3, PriorOuts: 1}},
	} {
		s.Apply(step.game)
		if got := s.Team(0, step.game.Day+1).Roster[5].Rest; got != step.want {
			t.Errorf("after day %d: got %+v, want %+v", step.game.Day, got, step.want)
		}
	}
}

func TestOneInjuryCanHaveTwoReturnDates(t *testing.T) {
	s := twins(t, "set: {injury.clock: days}")
	s.Apply(on(0, league.Sheet{Injuries: []league.Injury{{Copy: 3, Batting: 3, Pitching: 15, Clause: "T-1"}}}))
	const why = "he is hurt (T-1)"
	for day, want := range map[int][2]string{3: {why, why}, 4: {"", why}, 15: {"", why}, 16: {"", ""}} {
		if e := s.Team(0, day).Roster[3]; [2]string{e.CannotBat, e.CannotPitch} != want {
			t.Errorf("day %d: got %q and %q, want %q", day, e.CannotBat, e.CannotPitch, want)
		}
	}
}

func TestTwoClubsCopiesOfACardTireAndGetHurtApart(t *testing.T) {
	s := twins(t, "set: {rest.clock: days}")
	sheet := outing(27, 4)
	sheet.Injuries = []league.Injury{{Copy: 5, Batting: 9, Pitching: 9}}
	s.Apply(on(0, sheet))
	used, twin := s.Team(0, 1).Roster[5], s.Team(1, 1).Roster[5]
	if used.Card != twin.Card || used.CannotPitch == "" || used.Rest.Owed != 4 || used.Season.OutsRecorded != 27 {
		t.Errorf("the copy that pitched is %+v", used)
	}
	if !reflect.DeepEqual(twin, game.Entrant{Copy: twin.Copy, Rest: game.Rest{Idle: game.Fresh}}) {
		t.Errorf("the other copy is %+v", twin)
	}
}

func TestTheLeastHurtPlayWhenTooFewAreFit(t *testing.T) {
	s := twins(t, "set: {injury.clock: days}")
	roster := s.Team(0, 0).Roster
	var sheet league.Sheet
	for i := range roster {
		sheet.Injuries = append(sheet.Injuries, league.Injury{Copy: i, Batting: 100 - i, Pitching: 10 + i})
	}
	s.Apply(on(0, sheet))
	firstPitcher := slices.IndexFunc(roster, func(e game.Entrant) bool { return e.Card.Pitches() })
	for i, e := range s.Team(0, 1).Roster {
		if (e.CannotBat == "") != (i >= len(roster)-10) || (e.CannotPitch == "") != (i == firstPitcher) {
			t.Errorf("player %d of %d: %q, %q", i, len(roster), e.CannotBat, e.CannotPitch)
		}
	}
	play(t, s, league.Fixture{Day: 1, Clubs: [2]int{1, 0}})
}

// play has the computer play a fixture, and applies it.
func play(t *testing.T, s season, f league.Fixture) (*league.Gameday, *game.Game, *league.Summary) {
	t.Helper()
	day, g, summary, m := new(league.Gameday), new(game.Game), new(league.Summary), manager.New(s.set)
	s.Prepare(day, f, m)
	if err := g.Start(&day.Setup, &game.Autopilot{Dice: dice.NewSeeded(1, uint64(f.Day)), Managers: [2]game.Manager{m, m}}); err != nil {
		t.Fatal(err)
	}
	if err := g.Play(); err != nil {
		t.Fatal(err)
	}
	summary.Read(day, g)
	s.Apply(summary)
	return day, g, summary
}

func TestAGameIsPlayedByTheHomeClubsCustom(t *testing.T) {
	s := twins(t, "set: {roster.active: 22}")
	for home, club := range s.set.Clubs {
		day, g, _ := play(t, s, league.Fixture{Day: home, Clubs: [2]int{1 - home, home}, Night: true})
		setup, team := g.Setup(), &day.Setup.Teams[baseball.Home]
		if setup.DH != club.DH || setup.Park != club.Park || !setup.Night || setup.Phase != game.RegularSeason {
			t.Errorf("%s: DH %v, %s, night %v, phase %d", club.ID, setup.DH, setup.Park.Name, setup.Night, setup.Phase)
		}
		if len(team.Roster) != 22 || team.GamesPlayed != home || team.Games != 162 {
			t.Errorf("%s brought %d men after %d games of %d", club.ID, len(team.Roster), team.GamesPlayed, team.Games)
		}
	}
}

func TestAPlayedGameIsChargedToEachClubsOwnCopies(t *testing.T) {
	s := twins(t, "set: {rest.needed.long: '20 + outs_recorded'}")
	day, g, _ := play(t, s, league.Fixture{Clubs: [2]int{0, 1}})
	for club, active := range day.Active {
		side, team := baseball.Side(club), s.Team(club, 1)
		for place, member := range active {
			p, e := baseball.PlayerAt(side, place), team.Roster[member]
			b, line := g.Scorer.Batting(p), g.Scorer.Pitching(p)
			want := game.Usage{
				PlateAppearances: int(b.PA), AtBats: int(b.AB),
				Outings: int(line.G), Starts: int(line.GS), OutsRecorded: int(line.Outs), BattersFaced: int(line.BF),
			}
			if g.Played.Has(p) {
				want.Games = 1
			}
			if e.Season != want || e.Series != want || e.Rest.Owed != want.Outings*20+want.OutsRecorded || e.Rest.LastTired != g.PitchedTired.Has(p) {
				t.Errorf("%s: got %+v and %+v, want %+v", e.Card.Name, e.Season, e.Rest, want)
			}
		}
		if r := s.Records()[club]; r.Runs != int64(g.Score[side]) || r.Wins+r.Losses != 1 || (r.Wins == 1) != (g.Lead(side) > 0) {
			t.Errorf("a score of %v gives the %s side %+v", g.Score, side, r)
		}
	}
}

func TestAnInjuryInAGameKeepsAManOutAndNamesItsClause(t *testing.T) {
	s := twins(t, `set: {injury.chart: 7, injury.most_games: "position == 'p' ? 7 : 2"},
    hooks: [{at: inning_end, when: "inning == 1", injure: pitcher}]`)
	day, g, summary := play(t, s, league.Fixture{Clubs: [2]int{0, 1}})
	starter := day.Active[baseball.Away][g.Scorer.Pitchers(baseball.Away)[0].Index()]
	if got, want := summary.Sheets[baseball.Away].Injuries, (league.Injury{Copy: starter, Batting: 2, Pitching: 7, Clause: "T-1"}); !slices.Contains(got, want) {
		t.Errorf("got %v, want %v among them", got, want)
	}
	if why := s.Team(0, 1).Roster[starter].CannotPitch; why != "he is hurt (T-1)" {
		t.Errorf("the next day he is told %q", why)
	}
}

func TestCountersAndUsageLastAsLongAsTheirScope(t *testing.T) {
	s := twins(t, `counters: {today: {of: team}, visit: {of: team, per: series}, year: {of: team, per: season},
      his_visit: {per: series}, his_year: {per: season}},
    hooks: [{at: start, count: today}, {at: start, count: visit}, {at: start, count: year},
      {at: start, count: his_visit}, {at: start, count: his_year}]`)
	first := len(s.rules.Book.Counters) - 5
	for day, want := range [][6]int{{0, 9, 9, 9, 9, 1}, {0, 0, 18, 0, 18, 0}, {0, 9, 27, 9, 27, 1}} {
		play(t, s, league.Fixture{Day: day, Clubs: [2]int{0, 1}, EndsSeries: day == 1})
		team := s.Team(0, day+1)
		got := [6]int{int(team.Counters[first]), int(team.Counters[first+1]), int(team.Counters[first+2])}
		for _, e := range team.Roster {
			got[3] += int(e.Counters[first+3])
			got[4] += int(e.Counters[first+4])
			got[5] += e.Series.Starts
		}
		if got != want {
			t.Errorf("after day %d: got %v, want %v", day, got, want)
		}
	}
}

// counted picks as the computer does, and counts how often it is asked.
type counted struct {
	*manager.Manager
	picks int
}

func (c *counted) Activate(team *game.Team, size int, into []int) []int {
	c.picks++
	return c.Manager.Activate(team, size, into)
}

func TestAnActiveRosterStandsUntilTheSeriesEndsOrAManIsHurt(t *testing.T) {
	s := twins(t, "set: {roster.active: 26}")
	hurt := league.Sheet{Injuries: []league.Injury{{Copy: 3, Batting: 2}}}
	for n, c := range []struct {
		picks      int // by both clubs, before the game
		sheet      league.Sheet
		endsSeries bool
	}{{picks: 2}, {endsSeries: true}, {picks: 2, sheet: hurt}, {picks: 1}, {}, {}, {picks: 1}, {picks: 1}} {
		selector, summary := &counted{Manager: manager.New(s.set)}, on(n, c.sheet)
		if s.Prepare(new(league.Gameday), summary.Fixture, selector); selector.picks != c.picks {
			t.Errorf("game %d: %d clubs picked anew, want %d", n+1, selector.picks, c.picks)
		}
		summary.EndsSeries = c.endsSeries
		s.Apply(summary)
	}
}
