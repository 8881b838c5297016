package card

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"pgregory.net/rapid"

	"groundrules/internal/baseball"
)

// inventor makes up sets with every legal oddity, and no regard for good baseball.
type inventor struct {
	*rand.Rand
	system System
	text   func() string
}

func drawSet(t *rapid.T) *Set {
	awkward := rapid.StringOfN(rapid.RuneFrom([]rune(`ab Z9é王|#"'\=,.`)), 0, 60, -1)
	return inventor{
		Rand:   rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)),
		system: rapid.SampledFrom([]System{ThreeD6, D20}).Draw(t, "system"),
		text:   func() string { return awkward.Draw(t, "text") },
	}.set(rapid.IntRange(1, 12).Draw(t, "cards"))
}

func (in inventor) flip() bool { return in.IntN(2) == 0 }

func (in inventor) fill(counts ...[]count) {
	for _, list := range counts {
		for _, c := range list {
			*c.n = in.IntN(3) * in.IntN(300)
		}
	}
}

func (in inventor) set(cards int) *Set {
	s := &Set{
		Name: in.text(), System: in.system, Year: in.IntN(2030), Credit: in.text() + "\n" + in.text(),
		Errors: in.IntN(3000), Games: in.IntN(163), AutomaticRunner: in.flip(), HittersPitching: in.face(),
	}
	in.fill(s.Real.Batting.counts(), s.Real.Pitching.counts())
	for in.system == ThreeD6 && len(s.PitchersBatting) < maxHittingCard {
		s.PitchersBatting = append(s.PitchersBatting, in.face())
	}
	for i := range cards {
		s.Cards = append(s.Cards, in.card(i))
	}
	for first := 0; first+10 <= cards; first += 50 {
		s.Clubs = append(s.Clubs, in.club(first, s.Cards[first:min(first+50, cards)]))
	}
	return s
}

func (in inventor) id(n int) string {
	return strings.ReplaceAll(in.text(), " ", "") + "-" + strconv.Itoa(n)
}

func (in inventor) club(n int, cards []*Card) *Club {
	club := &Club{
		ID: in.id(n), Name: in.text(), League: in.text(), Division: in.text(), DH: in.flip(),
		Wins: in.IntN(100), Losses: in.IntN(100),
		Park: Park{
			Name: in.text(), Singles: [2]int{in.IntN(21), in.IntN(21)}, Homers: [2]int{in.IntN(21), in.IntN(21)},
			HighWall: [2]bool{in.flip(), in.flip()}, Roofed: in.flip(), Turf: in.flip(),
		},
	}
	for _, c := range cards {
		member := Copy{Card: c}
		in.fill(member.Share.counts())
		club.Roster = append(club.Roster, member)
	}
	return club
}

func (in inventor) card(n int) *Card {
	c := &Card{
		ID: in.id(n), Person: in.id(n), Name: in.text() + "x", Surname: in.text(),
		Bats: Hand(in.IntN(3)), Throws: Hand(in.IntN(2)),
	}
	if n%2 == 0 {
		c.Role, c.Pitching = Starter+Role(in.IntN(3)), in.face()
	}
	if !c.Pitches() || in.IntN(5) == 0 {
		c.Hits, c.Batting = true, in.face()
	}
	for _, p := range in.Perm(8)[:in.IntN(9)] {
		c.Positions = append(c.Positions, baseball.Catcher+baseball.Position(p))
	}
	if in.flip() {
		c.Fields = map[string]int{"salary": in.IntN(900) - 100, "years_left": in.IntN(2)}
	}
	in.fill(c.Real.Batting.counts(), c.Real.Pitching.counts())
	in.rate(&c.Ratings)
	return c
}

func (in inventor) rate(r *Ratings) {
	for rating, s := range scales {
		if s.system == in.system {
			r[rating] = s.low + int16(in.IntN(int(s.high-s.low)+1))
			if in.IntN(30) == 0 && Rating(rating) != HittingCard {
				r[rating] = Unknown
			}
		}
	}
	r[CatcherArm] = int16(in.IntN(10) - 4)
	if in.system == ThreeD6 {
		r[OutNumbers] &^= r[LeadNumbers]
		for p := baseball.Pitcher; p.Fields(); p++ {
			r[RangeAt(p)] = max(r[RangeAt(p)], 1)
		}
	}
}

func (in inventor) face() *Face {
	var f Face
	if in.system == D20 {
		outcomes := []Outcome{Popout, Strikeout, Grounder, Fly, Walk, Single, SinglePlus, Double, Triple, HomeRun}
		for i := range f.Chart {
			f.Chart[i] = outcomes[(i+in.IntN(3))/4]
		}
		return &f
	}
	for i := range 2 * 3 * rowCount {
		f.Against[i%2][i%3][i%rowCount] = in.cell()
	}
	return &f
}

func (in inventor) cell() Cell {
	for {
		c := Cell{Result: in.result()}
		if in.IntN(8) == 0 {
			c.Split, c.Otherwise = uint8(1+in.IntN(19)), in.result()
		}
		if in.IntN(8) == 0 {
			c.Marks = Marks(in.IntN(32))
		}
		if in.IntN(50) == 0 {
			c.Alternate = in.result()
		}
		if c.check() == nil {
			return c
		}
	}
}

func (in inventor) result() Result {
	r := Result{Outcome(1 + in.IntN(int(CatcherX))), baseball.Position(in.IntN(11))}
	if r.Outcome == CatcherX {
		r.Fielder = baseball.Catcher
	} else if r.Fielder > baseball.RightFielder {
		r.Fielder = Pull
	}
	return r
}
