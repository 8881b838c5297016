package office_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"
	"time"

	"groundrules/internal/card"
	"groundrules/internal/office"
)

// restAfter checks the rest that relief of so many outs costs a pitcher who is fresh.
func restAfter(t *testing.T, rulebook string, pitcher func(staff) *office.Player, costs map[int]int) {
	t.Helper()
	s := daily(t, rulebook, 2)
	p := pitcher(s)
	for outs, want := range costs {
		f := s.legal(relieved(p, outs))
		s.is(fmt.Sprint("the rest after ", outs, " outs"), s.owed(p), want)
		s.Must(&office.Void{Fixture: f.ID})
	}
}

func rated(endurance string) func(staff) *office.Player {
	return func(s staff) *office.Player { return s.pitcher(0, endurance) }
}

func d20Reliever(s staff) *office.Player {
	p := s.active(func(p *office.Player) bool { return p.Card.Role == card.Reliever })[0]
	s.Edit(p, func(c *card.Card) { c.Ratings[card.Innings] = 3 })
	return p
}

func TestClauseRest(t *testing.T) {
	t.Run("RUBL-57", func(t *testing.T) {
		s := newStaff(t, "rubl", 0, 1, 4, 5, 6, 9, 10, 11)
		p, swingman := s.pitcher(0, "R(3)"), s.pitcher(1, "S(5) R(3)")
		s.legal(relieved(p, 8))
		s.is("after 8 outs", s.toRelieve(p), "free")
		s.legal(relieved(p, 9))
		s.is("after 9 outs and two days off", s.toRelieve(p), "barred RUBL-57")
		s.legal()
		s.is("after a game off", s.toRelieve(p), "free")
		s.relieves(swingman, "1 x")
		s.is("a start on 3 days", []any{s.toStart(swingman), s.mayStart(swingman), s.toRelieve(swingman)}, []any{"barred RUBL-57", false, "free"})
		s.legal()
		s.is("a start on 4", []any{s.toStart(swingman), s.mayStart(swingman)}, []any{"free", true})
	})
	t.Run("CBML-32", func(t *testing.T) {
		s := inSeriesOfOne(t, "cbml", 8) // a day off follows the fourth
		p, hurt := s.pitcher(0, "S(7)"), s.hitter(0, 500)
		s.legal()
		s.legal(started(p, 21), hurtFor(3, batted(hurt, 1)))
		s.is("the games that three days cost", s.missed(hurt), []int{2, 3})
		s.relieves(p, "x x")
		s.is("one day short", []any{s.owed(p), s.toStart(p), s.freshFor(p, true)}, []any{1, "tired ADV-19", 0})
		s.legal()
		s.is("after four days, one of them a day off", []any{s.toStart(p), s.freshFor(p, true)}, []any{"free", 21})
	})
	t.Run("CBML-34", func(t *testing.T) {
		for outings, want := range map[string]int{"3 3": 3, "4 3": 0, "3 4": 0, "1 1 1": 0} {
			s := daily(t, "cbml", 5)
			p := s.pitcher(0, "R(3)")
			s.relieves(p, outings)
			s.is("his fresh outs after "+outings, s.freshFor(p, false), want)
			s.is("the word on him after "+outings, s.toRelieve(p), map[bool]string{true: "tired CBML-34", false: "free"}[want == 0])
		}
		s := inSeriesOfOne(t, "cbml", 6)
		p := s.pitcher(0, "R(3)")
		s.relieves(p, "x x 4 3")
		s.is("more than an inning after a day off", s.freshFor(p, false) > 3, true)
	})
	t.Run("CBML-35", func(t *testing.T) {
		restAfter(t, "cbml", rated("R(4)"), map[int]int{8: 0, 9: 1, 11: 1, 12: 2, 17: 2, 18: 3})
		restAfter(t, "cbml", rated("R(1)"), map[int]int{3: 0, 4: 1})
	})
	t.Run("CBML-36", func(t *testing.T) {
		s := daily(t, "cbml", 9)
		eager, patient := s.pitcher(0, "R(4)"), s.pitcher(1, "R(4)")
		s.legal(relieved(eager, 12), relieved(patient, 12))
		s.legal(whileTired(relieved(eager, 1)))
		s.is("owing 2 and used the next day", s.owed(eager), 3)
		s.legal(whileTired(relieved(patient, 1)))
		s.is("rested for one and then used", s.owed(patient), 2)
		s.relieves(patient, "x x 1")
		s.is("used once he is rested", s.owed(patient), 0)
	})
	t.Run("JAPES-24", func(t *testing.T) {
		s := daily(t, "japes", 12)
		starters := s.active(func(p *office.Player) bool { return p.Card.Role.Starts() })
		slices.SortFunc(starters, func(a, b *office.Player) int {
			return cmp.Or(cmp.Compare(b.Card.Ratings[card.Points], a.Card.Ratings[card.Points]), cmp.Compare(a.Card.Surname, b.Card.Surname))
		})
		for _, turn := range append(starters, starters[0]) {
			for _, p := range starters {
				s.is(fmt.Sprint(p, " in ", s.next()), []any{s.toStart(p) == "free", s.mayStart(p)}, []any{p == turn, p == turn})
			}
			s.legal(started(turn, 15))
		}
		for _, p := range starters[1:] {
			s.Must(&office.Injure{Layoff: office.Layoff{Player: p.ID, Length: 9}})
		}
		for range 3 {
			s.is("a second start in four games", s.toStart(starters[0]), "barred JAPES-24")
			s.play()
		}
		s.is("after three games off", s.toStart(starters[0]), "free")
	})
	t.Run("JAPES-25", func(t *testing.T) {
		s := newStaff(t, "japes", 0, 1, 5, 6, 7)
		p := d20Reliever(s)
		s.relieves(p, "1 1")
		s.is("a third game, after days off", []any{s.toRelieve(p), s.Availability(p, nil).Relieve.Back}, []any{"barred JAPES-25", s.game(3)})
		s.is("one that is typed in", s.play(relieved(p, 1)), "dispute JAPES-25")
		s.relieves(p, "x 1")
	})
	t.Run("JAPES-26", func(t *testing.T) {
		restAfter(t, "japes", d20Reliever, map[int]int{3: 0, 4: 1, 6: 1, 7: 2, 9: 2, 10: 3, 12: 3, 13: 4})
		for _, example := range []string{"3 3 x", "6 x 6 x", "3 6 x", "9 x x", "6 x", "3 9 x x"} {
			s := daily(t, "japes", 6)
			p := d20Reliever(s)
			s.relieves(p, example)
			s.is("after "+example, s.toRelieve(p), "free")
		}
		s := daily(t, "japes", 8)
		p := d20Reliever(s)
		s.is("a rested man's fresh outs", s.freshFor(p, false), 9)
		s.relieves(p, "6")
		s.is("after two innings", []any{s.Availability(p, nil).Relieve.Tired, s.freshFor(p, false)}, []any{true, 0})
		s.legal(whileTired(relieved(p, 3)))
		s.is("the rest after pitching tired", s.owed(p), 1)
		s.legal()
		starter := s.active(func(p *office.Player) bool { return s.toStart(p) == "free" && p.Card.Role == card.Starter })[0]
		s.legal(started(starter, 27))
		s.is("a starter's rest, which the table would make 4", s.owed(starter), 3)
	})
	t.Run("SHK-16", func(t *testing.T) {
		restAfter(t, "sharkitect", rated("R(4)"), map[int]int{5: 0, 6: 1, 8: 1, 9: 2, 14: 2, 15: 3, 20: 3, 21: 4})
		s := daily(t, "sharkitect", 6)
		p := s.pitcher(0, "R(2)")
		s.relieves(p, "1 1")
		s.is("after two games running", s.toRelieve(p), "free")
		s.relieves(p, "1")
		s.is("after three", []any{s.owed(p), s.Availability(p, nil).Relieve.Tired}, []any{1, true})
		s.relieves(p, "x 1")
	})
	t.Run("SHK-17", func(t *testing.T) {
		fresh := func(endurance string, rest int) int {
			s := newStaff(t, "sharkitect", 0, rest+1)
			p := s.pitcher(0, endurance)
			s.legal(started(p, 21))
			return s.freshFor(p, true)
		}
		if got := []int{fresh("S(6)", 2), fresh("S(6)", 3), fresh("S(6)", 4), fresh("S(6*)", 2), fresh("S(6*)", 3)}; !slices.Equal(got, []int{0, 18, 21, 0, 21}) {
			t.Errorf("the fresh outs on 2, 3 and 4 days, and starred on 2 and 3, are %v", got)
		}
	})
}

func TestClauseInjuries(t *testing.T) {
	t.Run("RUBL-58", func(t *testing.T) {
		s := newStaff(t, "rubl", 0, 1, 4, 5)
		p := s.hitter(0, 500)
		s.legal(hurtFor(2, batted(p, 1)))
		s.legal()
		s.is("after a game and two days off", s.toBat(p), "barred")
		s.legal()
		s.legal(batted(p, 1))

		s.legal(hurtFor(2, batted(p, 1)))
		s.is("the second game of the playoffs", s.toBat(p), "barred")
		s.legal()
		s.is("the third, after a day off", s.toBat(p), "free")
	})
	t.Run("RUBL-59", func(t *testing.T) {
		r := newRace(t, "rubl", 2)
		opens := time.Date(2027, time.June, 27, 0, 0, 0, 0, time.UTC)
		act := &office.OpenSeason{Opens: opens.Format(time.DateOnly)}
		for _, day := range []int{0, 1, 5, 6, 8, 9, 10, 91, 92} { // July 2 is day 5, and September 26 is day 91
			half := map[bool]string{true: "first half", false: "second half"}[day < 5]
			act.Games = append(act.Games, office.Booking{Teams: [2]office.TeamID{r.Teams[0].ID, r.Teams[1].ID}, Day: day, Phase: half})
		}
		r.Force(act)
		s := staff{r, r.Teams[0]}
		p := s.pitcher(0, "S(6)")
		s.is("the dates", []string{s.game(2).Date.Format("Jan 2"), s.game(7).Date.Format("Jan 2")}, []string{"Jul 2", "Sep 26"})
		s.enter(s.game(7), hurtFor(4, started(p, 3)))
		s.is("the days that he misses", s.missed(p), []int{5, 6, 8, 92})
		s.is("a start on one", s.enter(s.game(4), started(p, 3)), "dispute")
		s.is("a start after them", s.enter(s.game(6), started(p, 3)), "")
	})
	t.Run("SHK-15", func(t *testing.T) {
		s := newStaff(t, "sharkitect", 0, 1, 3, 4)
		p := s.hitter(0, 500)
		s.legal(hurtFor(2, batted(p, 1)))
		s.is("the games that two days cost", s.missed(p), []int{1})
		s.is("playing hurt", s.play(batted(p, 1)), "dispute")
		s.legal(batted(p, 1))
	})
}
