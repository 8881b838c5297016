package office_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/manager"
	"groundrules/internal/office"
	"groundrules/internal/scoring"
)

// staff is a league in which a test dictates what one team's players do, and asks who can play next.
type staff struct {
	race
	team *office.Team
}

// newStaff has A visit B on some days of the schedule.
func newStaff(t *testing.T, rulebook string, days ...int) staff {
	t.Helper()
	r := newRace(t, rulebook, 2)
	act := &office.OpenSeason{}
	for _, day := range days {
		act.Games = append(act.Games, office.Booking{Teams: [2]office.TeamID{r.Teams[0].ID, r.Teams[1].ID}, Day: day})
	}
	r.Force(act)
	return staff{r, r.Teams[0]}
}

// daily is a season with no day off.
func daily(t *testing.T, rulebook string, games int) staff {
	t.Helper()
	days := make([]int, games)
	for i := range days {
		days[i] = i
	}
	return newStaff(t, rulebook, days...)
}

// inSeriesOfOne is a season for a rulebook that gives each team its days off by series.
func inSeriesOfOne(t *testing.T, rulebook string, games int) staff {
	t.Helper()
	r := newRace(t, rulebook, 2)
	r.open(strings.Repeat("AB BA ", games/2))
	return staff{r, r.Teams[0]}
}

// inThePlayoffs is the team with home field in the first playoff game, after a season that the teams finish in order.
func inThePlayoffs(t *testing.T, rulebook string, divisions ...int) staff {
	t.Helper()
	r := newRace(t, rulebook, divisions...)
	r.ladder("ABCDEFGH"[:len(r.Teams)])
	return staff{r, r.Year().Next().Series.Teams[0]}
}

func (s staff) game(i int) *office.Fixture { return s.team.Fixtures[i] }

func (s staff) next() *office.Fixture { return s.team.Next() }

func (s staff) active(is func(*office.Player) bool) []*office.Player {
	return playersWho(s.Active(s.team, s.next()), is)
}

// hitter is the team's nth, with so many at-bats on his card.
func (s staff) hitter(n, atBats int) *office.Player {
	p := s.active(isHitter)[n]
	s.Edit(p, func(c *card.Card) { c.Real.Batting.AB = atBats })
	return p
}

// pitcher is the team's nth, made a right-hander with 200 innings and an endurance such as "S(6*)" or "S(5) R(3)".
func (s staff) pitcher(n int, endurance string) *office.Player {
	p := s.active(isPitcher)[n]
	s.Edit(p, func(c *card.Card) {
		if err := card.ParseEndurance(endurance, &c.Ratings); err != nil {
			s.T.Fatal(err)
		}
		c.Throws, c.Real.Pitching.Outs, c.Role = card.Right, 600, card.Swingman
		if c.Ratings[card.StarterPOW] == 0 {
			c.Role = card.Reliever
		} else if c.Ratings[card.ReliefPOW] == 0 {
			c.Role = card.Starter
		}
	})
	return p
}

func (s staff) withOuts(p *office.Player, outs int) *office.Player {
	s.Edit(p, func(c *card.Card) { c.Real.Pitching.Outs = outs })
	return p
}

func batted(p *office.Player, atBats int) office.Line {
	return office.Line{Player: p.ID, Position: baseball.PinchHitter, Batting: scoring.Batting{PA: int16(atBats), AB: int16(atBats)}}
}

func relieved(p *office.Player, outs int) office.Line {
	return office.Line{Player: p.ID, Position: baseball.Pitcher, Pitching: scoring.Pitching{G: 1, Outs: int16(outs), BF: int16(outs)}}
}

func started(p *office.Player, outs int) office.Line {
	line := relieved(p, outs)
	line.Started, line.Pitching.GS = true, 1
	return line
}

func whileTired(line office.Line) office.Line {
	line.Tired = true
	return line
}

func hurtFor(length int, line office.Line) office.Line {
	line.Injury = office.Injury{Batting: length, Pitching: length}
	return line
}

// win is a result of 1-0 that lists only the players who matter to the test.
func (s staff) win(f *office.Fixture, lines ...office.Line) (r office.Result) {
	r.Sheets[f.Side(s.team)] = office.Sheet{Runs: 1, Lines: lines}
	return r
}

// enter types in a win, and gives what it is flagged for.
func (s staff) enter(f *office.Fixture, lines ...office.Line) string {
	s.T.Helper()
	s.Must(&office.Report{Fixture: f.ID, Result: s.win(f, lines...)})
	return flagsOf(f)
}

func (s staff) play(lines ...office.Line) string {
	s.T.Helper()
	return s.enter(s.next(), lines...)
}

// legal plays the next game, which must break no rule.
func (s staff) legal(lines ...office.Line) *office.Fixture {
	s.T.Helper()
	f := s.next()
	if s.enter(f, lines...) != "" {
		s.T.Errorf("%s is flagged: %v", f, f.Flags())
	}
	return f
}

// lose gives away the next games, which keeps a playoff series going.
func (s staff) lose(games int) {
	s.T.Helper()
	for range games {
		s.give(s.next(), s.next().Opponent(s.team))
	}
}

// relieves has a pitcher work so many outs in each of the next games, with x for a game off.
func (s staff) relieves(p *office.Player, outings string) {
	s.T.Helper()
	for outing := range strings.FieldsSeq(outings) {
		if outs, err := strconv.Atoi(outing); err == nil {
			s.legal(relieved(p, outs))
		} else {
			s.legal()
		}
	}
}

// flagsOf is a game's open flags, such as "dispute RUBL-55".
func flagsOf(f *office.Fixture) string {
	var flags []string
	for _, flag := range f.Flags() {
		if flag.Closed == nil {
			flags = append(flags, strings.TrimSpace(string(flag.Then)+" "+flag.Clause))
		}
	}
	return strings.Join(slices.Compact(flags), ", ")
}

// inShort is a verdict, such as "free" or "barred RUBL-57".
func inShort(v office.Verdict) string {
	switch {
	case v.Reason == "":
		return "free"
	case v.Barred:
		return strings.TrimSpace("barred " + v.Clause)
	case v.Tired:
		return strings.TrimSpace("tired " + v.Clause)
	}
	return "warned " + v.Clause
}

func (s staff) toBat(p *office.Player) string     { return inShort(s.Availability(p, nil).Bat) }
func (s staff) toStart(p *office.Player) string   { return inShort(s.Availability(p, nil).Start) }
func (s staff) toRelieve(p *office.Player) string { return inShort(s.Availability(p, nil).Relieve) }
func (s staff) owed(p *office.Player) int         { return s.Availability(p, nil).Rest.Owed }

// missed lists the days of the games to come that a player is hurt for.
func (s staff) missed(p *office.Player) (days []int) {
	for _, f := range s.team.Fixtures {
		if f.Result == nil && s.Injury(p, f).Left > 0 {
			days = append(days, f.Day)
		}
	}
	return days
}

// usage is how a player stands against a quota, as used and allowed.
func (s staff) usage(p *office.Player, quota string) []int {
	for _, u := range s.AllUsage(p) {
		if u.Quota == quota {
			return []int{u.Used, u.Max}
		}
	}
	return nil
}

// atTheTable opens the next game as the office sets it up, and gives the player's place in it.
func (s staff) atTheTable(p *office.Player) (*game.Live, baseball.Player) {
	s.T.Helper()
	day, err := s.Prepare(s.next(), s.Now)
	if err != nil {
		s.T.Fatal(err)
	}
	live, err := game.NewLive(&day.Setup)
	if err != nil {
		s.T.Fatal(err)
	}
	side := s.next().Side(s.team)
	live.Dice = s.Dice
	return live, baseball.PlayerAt(side, slices.Index(day.Players[side], p))
}

// mayStart is whether the table would take a lineup with him on the mound.
func (s staff) mayStart(p *office.Player) bool {
	s.T.Helper()
	live, man := s.atTheTable(p)
	if err := live.Run(); err != nil {
		s.T.Fatal(err)
	}
	return live.View().MayStart(man, baseball.Pitcher)
}

// loyalist is a manager who starts one pitcher, or brings him in from the fifth inning, and leaves him in.
type loyalist struct {
	*manager.Manager
	man    baseball.Player
	starts bool
}

func (m loyalist) Lineup(v game.View, side baseball.Side) game.Lineup {
	lineup := m.Manager.Lineup(v, side)
	if m.starts {
		for i := range lineup.Order {
			if lineup.Order[i].Player == lineup.Pitcher {
				lineup.Order[i].Player = m.man
			}
		}
		lineup.Pitcher = m.man
	}
	return lineup
}

func (m loyalist) Defend(v game.View) game.Move {
	side, state := v.State().Fielding(), v.State()
	if need, needed := v.Need(side); needed {
		return v.WayOn(side, need)
	}
	move := game.Move{Kind: game.Relieve, Player: m.man}
	if state.Played.Has(m.man) || state.Inning < 5 {
		return game.Move{Kind: game.Ready}
	}
	if v.Cold(m.man) > 0 {
		move.Kind = game.WarmUp
	}
	if !v.Allows(side, move) {
		return game.Move{Kind: game.Ready}
	}
	return move
}

// freshFor plays the next game at the table with every batter striking out, and counts a pitcher's outs until he is
// tired, up to 21.
func (s staff) freshFor(p *office.Player, starts bool) (outs int) {
	s.T.Helper()
	live, man := s.atTheTable(p)
	computer := manager.New(s.Year().Cards)
	live.OwnCards, live.Computer = true, [2]game.Manager{computer, computer}
	live.Computer[man.Side()] = loyalist{computer, man, starts}
	for live.View().State().Inning < 20 {
		if err := live.Run(); err != nil {
			s.T.Fatal(err)
		}
		if state := live.View().State(); state.Fielder(baseball.Pitcher) == man {
			if state.Tired.Has(man) || outs == 21 {
				return outs
			}
			outs++
		}
		if err := live.Answer(game.Answer{Cell: card.Cell{Result: card.Result{Outcome: card.Strikeout}}}); err != nil {
			s.T.Fatal(err)
		}
	}
	s.T.Fatalf("%s got only %d outs", p, outs)
	return outs
}
