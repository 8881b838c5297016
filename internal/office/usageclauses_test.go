package office_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/office"
	"groundrules/internal/report"
)

// splitting gives a player more cards among the free agents, and their IDs.
func (s staff) splitting(p *office.Player, changes ...func(*card.Card)) (ids []string) {
	free := playersWho(s.Players, func(o *office.Player) bool { return o.Team == nil && o.Card != nil && isHitter(o) == isHitter(p) })
	for i, change := range changes {
		s.Edit(free[i], change)
		free[i].Person, ids = p.Person, append(ids, free[i].Card.ID)
	}
	return ids
}

func withAtBats(n int) func(*card.Card) { return func(c *card.Card) { c.Real.Batting.AB = n } }

func TestClauseUsage(t *testing.T) {
	t.Run("RUBL-55", func(t *testing.T) {
		s := daily(t, "rubl", 40)
		fifty, fewer := s.withOuts(s.pitcher(0, "R(3)"), 150), s.withOuts(s.pitcher(1, "R(3)"), 147)
		s.is("what 50 innings allow", s.usage(fifty, "innings"), []int{0, 180})
		s.is("what 49 allow", s.usage(fewer, "innings"), []int{0, 147})
		s.is("what 50.1 allow", s.usage(s.withOuts(s.pitcher(2, "R(3)"), 151), "innings"), []int{0, 181})
		regular, reserve := s.hitter(0, 130), s.hitter(1, 129)
		for range 21 {
			s.legal(relieved(fifty, 7), relieved(fewer, 7), batted(regular, 6), batted(reserve, 6))
		}
		s.is("at-bats", [][]int{s.usage(regular, "at_bats"), s.usage(reserve, "at_bats")}, [][]int{{126, 156}, {126, 129}})
		s.is("the two pitchers", []string{s.toRelieve(fifty), s.toRelieve(fewer)}, []string{"free", "warned RUBL-55"})
		s.legal(relieved(fifty, 1), batted(regular, 4), batted(reserve, 3))
		s.is("a 148th out", s.play(relieved(fewer, 1)), "dispute RUBL-55")
		s.is("a 130th at-bat", s.play(batted(reserve, 1)), "dispute RUBL-55")
	})
	t.Run("RUBL-56", func(t *testing.T) {
		s := daily(t, "rubl", 3)
		p, late, eligible := s.hitter(0, 259), s.hitter(1, 400), s.hitter(2, 200)
		s.Must(&office.SplitCards{Player: eligible.ID, Cards: s.splitting(eligible, withAtBats(130))})
		cards := s.splitting(p, withAtBats(130), withAtBats(129))
		s.Must(&office.SplitCards{Player: p.ID, Cards: cards})
		s.legal(batted(p, 4), batted(late, 4))
		s.is("the first card", s.usage(p, "at_bats"), []int{4, 156})
		s.Refuses("RUBL-56", &office.SplitCards{Player: late.ID, Cards: s.splitting(late, withAtBats(200))})
		s.Must(&office.ChangeCard{Player: p.ID, Card: cards[1]})
		s.legal(batted(p, 3))
		s.is("the second card", s.usage(p, "at_bats"), []int{3, 129})
		s.Refuses("RUBL-56", &office.ChangeCard{Player: p.ID, Card: cards[0]})
		s.legal()
		s.is("129 at-bats in the playoffs", s.toBat(p), "barred RUBL-56")
		s.is("130 at-bats in the playoffs", s.toBat(eligible), "free")
	})
	t.Run("RUBL-62", func(t *testing.T) {
		d := newDealing(t, shortRUBL, 2)
		s, ours, theirs := staff{race{d.League}, d.a}, d.Hire(d.a), d.Hire(d.b)
		star, prospect := d.ups(d.a, isHitter)[0], d.downs(d.b, isHitter)[0]
		d.agree(&office.Offer{From: d.a.ID, To: d.b.ID, Gives: office.Bundle{YearEnd: playerIDs(star)}, Gets: office.Bundle{Players: playerIDs(prospect)}})
		d.Force(&office.Deliver{Player: prospect.ID})
		d.Force(swapOf(prospect, star))
		s.is("before the break", s.toBat(prospect), "warned RUBL-62")
		for range 4 {
			s.is("a game with him", s.play(batted(prospect, 1)), "dispute RUBL-62")
		}
		mustAs(s.League, theirs, &office.Settle{Fixture: s.game(3).ID, Team: d.b.ID, Outcome: office.Replay})
		s.is("in dispute after one manager's word", s.game(3).Disputed(), true)
		mustAs(s.League, ours, &office.Settle{Fixture: s.game(3).ID, Team: d.a.ID, Outcome: office.Replay})
		s.is("the game to play next", s.next(), s.game(3))
		s.is("the game that he is back for", s.Suspension(prospect, nil).Back, s.game(10))
		for s.next().Phase == "first half" {
			s.legal()
		}
		for left := 3; left > 0; left-- {
			s.is("what three games cost", []any{s.Suspension(prospect, nil).Left, s.toBat(prospect)}, []any{left, "barred RUBL-62"})
			s.legal()
		}
		s.is("after them", s.toBat(prospect), "free")

		f := s.next()
		s.Must(&office.Waive{Fixture: f.ID}) // the September squad has not been named since the trade
		s.is("another breach, in the second half", s.play(batted(prospect, 1), batted(s.hitter(1, 2), 3)), "dispute RUBL-55")
		mustAs(s.League, theirs, &office.Settle{Fixture: f.ID, Team: d.b.ID, Outcome: office.Replay})
		s.is("replayed on one manager's word", f.Result == nil, true)
	})
	t.Run("RUBL-66", func(t *testing.T) {
		s := daily(t, "rubl", 5)
		other := s.Teams[1]
		ours, theirs, p := s.Hire(s.team), s.Hire(other), s.pitcher(0, "R(3)")
		word := func(by office.Person, team *office.Team, outcome office.Outcome) {
			mustAs(s.League, by, &office.Settle{Fixture: s.game(1).ID, Team: team.ID, Outcome: outcome})
		}
		s.legal(relieved(p, 9))
		s.is("pitching unrested", s.play(relieved(p, 3)), "dispute RUBL-57")
		word(ours, s.team, office.Replay)
		s.is("in dispute after the offender's word", s.game(1).Disputed(), true)
		word(theirs, other, office.Replay)
		s.is("pitching unrested again", s.play(relieved(p, 3)), "dispute RUBL-57")
		word(theirs, other, office.Replay)
		s.is("the totals without it", []int{s.Year().Record(s.team).Wins, s.usage(p, "innings")[0]}, []int{1, 9})
		s.is("its history", []any{len(s.game(1).Voided), s.game(1).Voided[1].Result.Sheets[0].Lines[0].Pitching.Outs}, []any{2, 3})
		s.play(relieved(p, 3))
		word(ours, s.team, office.Stand)
		word(theirs, other, office.Stand)
		s.is("once both let it stand", []any{s.game(1).Disputed(), s.Year().Record(s.team).Wins, s.usage(p, "innings")[0]}, []any{false, 2, 12})
	})
	t.Run("CBML-33", func(t *testing.T) {
		s := daily(t, "cbml", 58)
		p := s.pitcher(0, "S(6) R(3)")
		for range 28 {
			s.is("his start", s.toStart(p), "free")
			s.legal(started(p, 3))
			s.legal()
		}
		s.is("a 29th start", []any{s.toStart(p), s.mayStart(p), s.toRelieve(p)}, []any{"barred CBML-33", false, "free"})
		s.is("one that is typed in", s.play(started(p, 3)), "dispute CBML-33")
	})
	t.Run("CBML-37", func(t *testing.T) {
		s := daily(t, "cbml", 3)
		p := s.hitter(0, 500)
		s.is("what 500 at-bats allow", s.usage(p, "at_bats"), []int{0, 326})
		s.is("what 100 allow", s.usage(s.hitter(1, 100), "at_bats"), []int{0, 65})
		s.is("what 200 innings allow", s.usage(s.pitcher(0, "S(6)"), "innings"), []int{0, 391})
		s.legal(batted(p, 325))
		s.is("with one left", s.toBat(p), "free")
		s.legal(batted(p, 1))
		s.is("with none left", s.toBat(p), "warned CBML-37")
	})
	t.Run("CBML-38", func(t *testing.T) {
		s := daily(t, "cbml", 6)
		p, lucky, unlucky := s.hitter(0, 6), s.withOuts(s.pitcher(0, "R(3)"), 6), s.withOuts(s.pitcher(1, "R(3)"), 6)
		s.is("the winner at the limit", s.legal(batted(p, 4)).Winner(), s.team)
		s.is("a game over it", s.play(batted(p, 1)), "forfeit CBML-38")
		s.is("its winner, score and at-bats", []any{s.game(1).Winner(), s.game(1).Result.Sheets[0].Runs, s.usage(p, "at_bats")}, []any{s.Teams[1], 1, []int{5, 4}})
		s.is("the next game over it", s.play(batted(p, 1)), "forfeit CBML-38")
		doublePlay := relieved(lucky, 5)
		doublePlay.LastPlayOuts = 2
		s.legal(doublePlay)
		s.is("a fifth out with no double play", s.play(relieved(unlucky, 5)), "forfeit CBML-38")
		record := s.Year().Record(s.team)
		s.is("the record", []int{record.Wins, record.Losses}, []int{2, 3})
	})
}

func TestClauseLists(t *testing.T) {
	t.Run("CBML-41", func(t *testing.T) {
		s := daily(t, "cbml", 5)
		starter, hurt := s.pitcher(0, "S(6)"), s.hitter(0, 500)
		minor := dealing{League: s.League}.downs(s.team, isHitter)[0]
		shown := func(r *report.Report, p *office.Player) string {
			tables, err := r.Run(report.Query{League: s.League.League, Now: s.Now, Team: s.team}) // to a stranger
			if err != nil {
				t.Fatal(err)
			}
			var found []string
			for _, table := range tables {
				for _, row := range table.Rows {
					if slices.ContainsFunc(row, func(c report.Cell) bool { return c.Text == p.Name }) {
						for _, c := range row {
							found = append(found, c.Text)
						}
					}
				}
			}
			return strings.Join(found, "|")
		}
		lists := func() (has []bool) {
			for _, list := range [][2]string{
				{shown(report.Availability, starter), "|Tired|"}, {shown(report.Availability, starter), fmt.Sprintf("|%s|7.0|", starter.Name)},
				{shown(report.Availability, hurt), "|Out|"}, {shown(report.Injuries, hurt), "|Hurt|2 days|"},
				{shown(report.Usage, hurt), "|4|326|322|"}, {shown(report.Usage, starter), "|7.0|130.1|123.1|"},
			} {
				has = append(has, strings.Contains(list[0], list[1]))
			}
			return has
		}
		s.is("the minors", strings.Contains(shown(report.Availability, minor), "|Minors|"), true)
		f := s.legal(started(starter, 21), hurtFor(2, batted(hurt, 4)))
		s.is("the lists after a game", lists(), slices.Repeat([]bool{true}, 6))
		s.Must(&office.Void{Fixture: f.ID})
		s.is("the lists once it is void", lists(), make([]bool, 6))
	})
}

func TestClausePlayoffUsage(t *testing.T) {
	t.Run("RUBL-67", func(t *testing.T) {
		s := daily(t, "rubl", 1)
		s.is("45 innings in the season", s.toRelieve(s.withOuts(s.pitcher(0, "R(2)"), 135)), "free")
		s.legal()
		for _, c := range []struct {
			endurance string
			throws    card.Hand
			outs      int
			want      string
		}{
			{"R(2)", card.Right, 150, "free"}, {"R(2)", card.Left, 120, "free"}, {"R(2)", card.Left, 119, "barred RUBL-67"},
			{"S(5) R(2)", card.Left, 135, "barred RUBL-67"}, {"R(2)", card.Right, 135, "barred RUBL-67"},
		} {
			p := s.withOuts(s.pitcher(0, c.endurance), c.outs)
			s.Edit(p, func(his *card.Card) { his.Throws = c.throws })
			s.is(fmt.Sprint(c), s.toRelieve(p), c.want)
		}
		s.is("a playoff game with the last", s.play(relieved(s.active(isPitcher)[0], 1)), "dispute RUBL-67")
	})
	t.Run("RUBL-68", func(t *testing.T) {
		s := inThePlayoffs(t, "rubl", 2)
		reliever, early, late := s.pitcher(0, "R(4)"), s.pitcher(1, "S(6) R(4)"), s.pitcher(2, "S(6) R(4)")
		s.legal(started(early, 18), relieved(late, 6), relieved(reliever, 8))
		s.is("the day after a start", s.toRelieve(early), "barred RUBL-68")
		s.legal(relieved(reliever, 8))
		s.lose(1)
		s.legal(relieved(early, 3), relieved(reliever, 8))
		s.is("an earlier start", s.usage(early, "playoff_relief"), []int{3, 27})
		s.lose(1)
		f := s.next()
		result := s.win(f, started(late, 21), relieved(reliever, 3))
		result.Sheets[f.Side(s.team).Other()].Runs = 2
		s.Must(&office.Report{Fixture: f.ID, Result: result})
		s.is("the ninth inning of each", flagsOf(f), "")
		s.is("a later start", s.usage(late, "playoff_relief"), []int{27, 27})
		s.is("a tenth inning", s.toRelieve(reliever), "barred RUBL-68")
	})
	t.Run("RUBL-69", func(t *testing.T) {
		s := inThePlayoffs(t, "rubl", 2)
		four, five, swingman := s.pitcher(0, "S(4)"), s.pitcher(1, "S(5)"), s.pitcher(2, "S(4) R(2)")
		s.is("the swingman", []any{s.toStart(swingman), s.mayStart(swingman), s.toRelieve(swingman)}, []any{"barred RUBL-69", false, "free"})
		for _, p := range []*office.Player{four, five, four} {
			s.legal(started(p, 3))
		}
		s.is("a third start", []any{s.toStart(four), s.mayStart(four)}, []any{"barred RUBL-69", false})
		s.Edit(four, func(c *card.Card) { c.Ratings[card.StarterPOW] = 5 })
		s.is("one with POW 5", []any{s.toStart(four), s.mayStart(four)}, []any{"free", true})
	})
	t.Run("CBML-53", func(t *testing.T) {
		s := daily(t, "cbml", 1)
		named, other := s.pitcher(0, "S(7) C(3)"), s.pitcher(1, "S(7)")
		s.Must(&office.Recast{Player: named.ID, As: "playoff_reliever"})
		s.Refuses("CBML-53", &office.Recast{Player: s.pitcher(2, "R(1)").ID, As: "playoff_reliever"})
		s.is("his start in the season", s.toStart(named), "free")
		s.legal()
		live, man := s.atTheTable(named)
		s.is("his playoff card", card.FormatEndurance(&live.View().Card(man).Ratings), "R(2) C(N)")
		s.is("his playoff start", []any{s.toStart(named), s.mayStart(named), s.toRelieve(named)}, []any{"barred CBML-53", false, "free"})
		s.is("another's", []any{s.toStart(other), s.mayStart(other)}, []any{"free", true})
		s.legal(relieved(named, 3))
		s.Refuses("CBML-53", &office.Recast{Player: named.ID})
	})
	t.Run("CBML-54", func(t *testing.T) {
		s := inThePlayoffs(t, "cbml", 2, 2, 2)
		p, arm := s.hitter(0, 400), s.withOuts(s.pitcher(0, "S(6)"), 500)
		s.is("a best of five", [][]int{s.usage(p, "playoff_at_bats"), s.usage(arm, "playoff_innings")}, [][]int{{0, 30}, {0, 38}})
		s.legal(batted(p, 29))
		s.is("a 30th at-bat", s.toBat(p), "free")
		s.legal(batted(p, 1))
		s.is("a 31st", s.toBat(p), "barred CBML-54")
		s.legal()
		for s.next() == nil {
			s.give(s.Year().Next(), s.Year().Next().Teams[baseball.Home])
		}
		s.is("a best of seven", [][]int{s.usage(p, "playoff_at_bats"), s.usage(arm, "playoff_innings")}, [][]int{{0, 40}, {0, 50}})
		s.is("a 41st", s.play(batted(p, 41)), "dispute CBML-54")
	})
}
