package baseball

import (
	"slices"
	"testing"
)

type runners = [4]Advance

func safe(to Base) Advance { return Advance{To: to} }

func tagged(at Base, by ...Position) Advance {
	return Advance{To: at, Out: true, Relay: RelayOf(by...)}
}

func forceOut(at Base, by ...Position) Advance {
	return Advance{To: at, Out: true, Force: true, Relay: RelayOf(by...)}
}

// homeUp is the home side batting, with its last three hitters on whichever bases are occupied.
func homeUp(outs uint8, bases Bases, behind int16) State {
	s := State{Batting: Home, Inning: 9, Outs: outs, Score: [2]int16{3 + behind, 3}}
	startWithoutDH(&s, Home)
	for b := First; b <= Third; b++ {
		if bases.Has(b) {
			s.On[b] = PlayerAt(Home, 9-int(b))
		}
	}
	return s
}

const (
	onFirst Bases = 1 << iota
	onSecond
	onThird
)

type settling struct {
	name       string
	before     State
	play, want Play
}

func settleAll(t *testing.T, lastInning bool, cases []settling) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			if c.before.Settle(&c.play, lastInning); c.play != c.want {
				t.Errorf("settled as\n%+v; want\n%+v", c.play, c.want)
			}
		})
	}
}

func TestTheThirdOutEndsTheInning(t *testing.T) {
	atSecond, atFirst := forceOut(Second, 6, 4), forceOut(First, 4, 3)
	reverseForce := Play{Type: Groundout, Runners: runners{forceOut(First, 3), tagged(Second, 3, 6), {}, safe(Plate)}}
	stretched := Play{Type: Single, Runners: runners{tagged(Second, 8, 4), {}, safe(Plate)}}
	twoTags := Play{Type: FieldersChoice, Runners: runners{tagged(Second, 2, 6), {}, safe(Plate), tagged(Plate, 5, 2)}}
	settleAll(t, false, []settling{
		{"no run scores on an inning-ending double play", homeUp(1, onFirst|onThird, 0),
			Play{Type: Groundout, Runners: runners{atFirst, atSecond, {}, safe(Plate)}},
			Play{Type: Groundout, Runners: runners{atFirst, atSecond}}},
		{"a run counts ahead of a tag on the batter", homeUp(2, onSecond, 0), stretched, stretched},
		{"a run counts ahead of a reverse force", homeUp(1, onFirst|onThird, 0), reverseForce, reverseForce},
		{"of two tags the later is the third out", homeUp(1, onSecond|onThird, 0), twoTags, twoTags},
		{"no run scores when the batter is out after a tag", homeUp(1, onSecond|onThird, 0),
			Play{Type: Groundout, Runners: runners{forceOut(First, 6, 3), {}, tagged(Third, 6), safe(Plate)}},
			Play{Type: Groundout, Runners: runners{forceOut(First, 6, 3), {}, tagged(Third, 6)}}},
		{"there is no fourth out", homeUp(2, onFirst, 0),
			Play{Type: Groundout, Runners: runners{atFirst, atSecond}},
			Play{Type: FieldersChoice, Runners: runners{safe(First), atSecond}}},
		{"a catch comes before a runner is doubled off", homeUp(2, onFirst, 0),
			Play{Type: Lineout, Runners: runners{forceOut(First, 6), tagged(First, 6, 3)}},
			Play{Type: Lineout, Runners: runners{forceOut(First, 6)}}},
		{"nobody steals home on strike three", homeUp(2, onThird, 0),
			Play{Runners: runners{tagged(AtBat, 2), 3: {To: Plate, Stealing: true}}},
			Play{Runners: runners{tagged(AtBat, 2)}}},
		{"the men left on each have a base", homeUp(2, Loaded, 0),
			Play{Type: FieldersChoice, Runners: runners{3: forceOut(Plate, 1, 2)}},
			Play{Type: FieldersChoice, Runners: runners{safe(First), safe(Second), safe(Third), forceOut(Plate, 1, 2)}}},
		{"nobody scores behind the man who is tagged", homeUp(2, onFirst, 0),
			Play{Type: HomeRun, Oddity: InsideThePark, Runners: runners{safe(Plate), tagged(Plate, 8, 2)}},
			Play{Type: Triple, Runners: runners{safe(Third), tagged(Plate, 8, 2)}}},
	})
}

func TestTheWinningRunEndsTheGame(t *testing.T) {
	double := Play{Type: Double, Runners: runners{safe(Second), safe(Third), safe(Plate), safe(Plate)}}
	slam := Play{Type: HomeRun, Runners: runners{safe(Plate), safe(Plate), safe(Plate), safe(Plate)}}
	settleAll(t, true, []settling{
		{"a double with the winning run on third is a single", homeUp(0, Loaded, 0), double,
			Play{Type: Single, Runners: runners{safe(First), safe(Second), safe(Third), safe(Plate)}}},
		{"a double with the winning run on second stands", homeUp(0, Loaded, 1), double, double},
		{"a side that is already ahead plays on", homeUp(0, Loaded, -1), double, double},
		{"everyone scores on a ball hit out of the park", homeUp(0, Loaded, 0), slam, slam},
		{"a ball that stays in the park stops with the winning run", homeUp(0, onFirst, 0),
			Play{Type: HomeRun, Oddity: InsideThePark, Runners: runners{safe(Plate), safe(Plate)}},
			Play{Type: Triple, Runners: runners{safe(Third), safe(Plate)}}},
		{"a later tag never happened", homeUp(0, onSecond|onThird, 0),
			Play{Type: Flyout, Runners: runners{tagged(AtBat, 8), {}, tagged(Second, 8, 6), safe(Plate)}},
			Play{Type: Flyout, Runners: runners{tagged(AtBat, 8), 3: safe(Plate)}}},
		{"a later error never happened", homeUp(0, onThird, 0),
			Play{Type: Single, Errors: [3]Position{8}, Runners: runners{{To: Second, Gift: 1}, 3: safe(Plate)}},
			Play{Type: Single, Runners: runners{safe(First), 3: safe(Plate)}}},
		{"an inning-ending force saves the game", homeUp(2, onFirst|onThird, 0),
			Play{Type: FieldersChoice, Runners: runners{safe(First), forceOut(Second, 6, 4), {}, safe(Plate)}},
			Play{Type: FieldersChoice, Runners: runners{safe(First), forceOut(Second, 6, 4)}}},
	})
}

func TestOutsAreOrderedAsTheBallWent(t *testing.T) {
	play := Play{Type: Groundout, Runners: runners{forceOut(First, 4, 3), forceOut(Second, 5, 4), forceOut(Third, 5)}}
	if order := play.OutOrder(); !slices.Equal(order[:3], []Base{Second, First, AtBat}) {
		t.Errorf("5-4-3 retired %v", order)
	}
	play = Play{Type: Groundout, Runners: runners{forceOut(First, 3), tagged(Second, 3, 6)}}
	if order := play.OutOrder(); !slices.Equal(order[:2], []Base{AtBat, First}) {
		t.Errorf("3-6 retired %v", order)
	}
}
