// Package schedule draws up a season: who visits whom, in which phase, and on which days. It is pure, and the same plan
// always gives the same season.
package schedule

import (
	"math/rand/v2"
	"slices"

	"groundrules/internal/one"
)

// Plan is what a season should be like. Teams are numbered from 0.
type Plan struct {
	// Pairs says how often two teams meet. It is square, and but for Extra and Hosts, symmetrical.
	Pairs [][]Pair
	// Games is how many each team plays. With 0, it is whatever its fixed pairs add up to.
	Games int
	// Lengths are the games that a series may have, with the usual number first.
	Lengths []int
	// Phases are the stretches of the season. There is at least one.
	Phases []Phase
	// Days is how long the season should last. It runs over if it must.
	Days int
	// Dark marks the days of each week, from day 0, on which nobody plays.
	Dark [7]bool
	// OffAfter gives a team a day off after every so many series, and MostRunning before a series that would have it
	// play on more days running than that. Doubleheader ends a series of at least so many games with one. 0 is never.
	OffAfter, MostRunning, Doubleheader int
	Seed                                uint64
}

// Pair is how often two teams meet: exactly Games if Fixed, and otherwise in proportion to Weight, as games are left over.
type Pair struct {
	Fixed  bool
	Games  int
	Weight int
	NotIn  []int // the phases in which they should not meet
	Extra  int   // games that the first hosts, on top of these and of the plan's Games
	Length int   // of their series, in place of the plan's Lengths, unless 0
	Hosts  *int  // how many of the Games the first hosts, if not half
}

// Phase is a stretch of the season.
type Phase struct {
	Games int // each team's. Phases with none share what is left, and the last takes whatever remains
	Opens int // its first day, unless the one before runs over
	Break int // days off after it
}

// Visit is a series.
type Visit struct {
	Away, Home, Phase int
	Days              []int // of each game, from 0
}

// Draw makes the season that comes nearest to a plan, in the order of first days. If the fixed pairs can't give every
// team its Games, they are only taken as weights, and fits is false. Each team has half its games at home, as nearly as
// the pairs allow. Where an odd number of teams must each play an odd number, one is a game off.
func Draw(p Plan) (visits []Visit, fits bool) {
	d := &draw{Plan: p, teams: len(p.Pairs), rand: rand.New(rand.NewPCG(p.Seed, 1))}
	d.longest = slices.Max(p.Lengths)
	for _, pair := range slices.Concat(p.Pairs...) {
		d.longest = max(d.longest, pair.Length)
	}
	hosted, fits := d.pairOff()
	for host, row := range p.Pairs {
		for visitor, pair := range row {
			hosted[host][visitor] += pair.Extra
		}
	}
	return d.date(d.divide(hosted)), fits
}

type draw struct {
	Plan
	teams   int
	rand    *rand.Rand
	chops   []chop // by games
	longest int    // series
}

// grid counts games, by host and visitor.
type grid [][]int

func newGrid(teams int) grid {
	g := make(grid, teams)
	for i := range g {
		g[i] = make([]int, teams)
	}
	return g
}

func (g grid) games(team int) (home, away int) {
	for other := range g {
		home, away = home+g[team][other], away+g[other][team]
	}
	return home, away
}

// chop is the best way to make series of some games: the first one's length, and how awkward they are in all.
type chop struct{ first, awkward int }

// What a series adds to a chop's awkwardness.
const unusual, unlisted = 1, 12

func (d *draw) chop(host, visitor, games int) chop {
	if length := d.Pairs[host][visitor].Length; length > 0 {
		return chop{min(length, games), unlisted * one.If(games%length != 0)}
	}
	for n := len(d.chops); n <= games; n++ {
		var best chop
		for length := 1; length <= min(n, d.longest); length++ {
			awkward := d.chops[n-length].awkward
			if at := slices.Index(d.Lengths, length); at < 0 {
				awkward += unlisted + d.longest - length
			} else {
				awkward += at * unusual
			}
			if length == 1 || awkward <= best.awkward {
				best = chop{length, awkward}
			}
		}
		d.chops = append(d.chops, best)
	}
	return d.chops[games]
}

// accepts takes a change for the better, and now and then one for the worse, so that a search doesn't stick.
func (d *draw) accepts(worse, heat float64) bool {
	return worse <= 0 || worse < heat*d.rand.ExpFloat64()
}

// opponent picks one of those that a row of a grid has games with, or -1.
func (d *draw) opponent(games func(other int) int) int {
	start := d.rand.IntN(d.teams)
	for i := range d.teams {
		if other := (start + i) % d.teams; games(other) > 0 {
			return other
		}
	}
	return -1
}
