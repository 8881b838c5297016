package schedule

import (
	"slices"

	"groundrules/internal/one"
)

// PhaseGames is how many of a team's games fall in each phase.
func PhaseGames(phases []Phase, games int) []int {
	spare, open := games, 0
	for _, p := range phases {
		spare, open = spare-p.Games, open+one.If(p.Games == 0)
	}
	each := make([]int, len(phases))
	for i, p := range phases {
		each[i] = p.Games
		if p.Games == 0 {
			each[i] = (max(spare, 0) + open - 1) / open
			spare, open = spare-each[i], open-1
		}
		each[i] = min(each[i], games)
		games -= each[i]
	}
	each[len(each)-1] += games
	return each
}

// division is a season's games, being shared among its phases.
type division struct {
	*draw
	phases []grid
	over   [][]int // by phase and team: the games that it has too many
	tilt   [][]int // likewise: its home games less its road games
	amiss  int     // all of those, too many or too few
}

// divide gives every team its number of games in each phase, in whole series where it can.
func (d *draw) divide(hosted grid) []grid {
	v := &division{draw: d}
	for range d.Phases {
		v.phases = append(v.phases, newGrid(d.teams))
		v.over, v.tilt = append(v.over, make([]int, d.teams)), append(v.tilt, make([]int, d.teams))
	}
	wanted := make([]int, len(d.Phases))
	for t := range d.teams {
		home, away := hosted.games(t)
		for p, games := range PhaseGames(d.Phases, home+away) {
			v.over[p][t], v.amiss, wanted[p] = -games, v.amiss+games, wanted[p]+games
		}
	}
	v.deal(hosted, wanted)
	unavoidable := 0
	for _, games := range wanted {
		unavoidable += games % 2
	}
	// A game amiss weighs little at first, so that series stay whole if they can, and at last outweighs everything.
	for weight := 1.0; weight < 10*unlisted; weight *= 1.25 {
		for i := 0; i < shiftsPerTeam*d.teams && v.amiss > unavoidable; i++ {
			v.shift(weight)
		}
	}
	return v.phases
}

const shiftsPerTeam = 1500

// deal puts each series in the phase that its teams have most room in, and where they have met least.
func (v *division) deal(hosted grid, wanted []int) {
	for _, s := range v.series(hosted, 0) {
		best, most := 0, 0.0
		for p, g := range v.phases {
			room := -v.over[p][s.Home] - v.over[p][s.Away] - 2*g[s.Home][s.Away] - g[s.Away][s.Home]
			room += (v.tilt[p][s.Away] - v.tilt[p][s.Home]) / 2
			room -= barred * v.bars(p, s.Home, s.Away)
			if share := float64(room) / float64(wanted[p]+1); p == 0 || share > most {
				best, most = p, share
			}
		}
		v.add(best, s.Home, s.Away, len(s.Days))
	}
}

func (v *division) bars(phase, a, b int) int {
	return one.If(slices.Contains(v.Pairs[a][b].NotIn, phase))
}

func (v *division) add(phase, host, visitor, games int) {
	v.phases[phase][host][visitor] += games
	v.tilt[phase][host] += games
	v.tilt[phase][visitor] -= games
	for _, t := range [2]int{host, visitor} {
		over := &v.over[phase][t]
		v.amiss -= max(*over, -*over)
		*over += games
		v.amiss += max(*over, -*over)
	}
}

// shift tries moving some of one pair's games to another phase.
func (v *division) shift(weight float64) {
	from, to := v.rand.IntN(len(v.phases)), v.rand.IntN(len(v.phases))
	host := v.opponent(func(t int) int { return one.If(v.over[from][t] > 0 || v.over[to][t] < 0) })
	if host < 0 || v.rand.IntN(4) == 0 {
		host = v.rand.IntN(v.teams)
	}
	g := v.phases[from]
	visitor := v.opponent(func(t int) int { return g[host][t] + g[t][host] })
	if from == to || visitor < 0 {
		return
	}
	if g[host][visitor] == 0 || (g[visitor][host] > 0 && v.rand.IntN(2) == 0) {
		host, visitor = visitor, host
	}
	move := func(games int) float64 {
		v.add(from, host, visitor, -games)
		v.add(to, host, visitor, games)
		cost := weight * float64(v.amiss)
		for _, p := range [2]int{from, to} {
			a, b := v.tilt[p][host], v.tilt[p][visitor]
			cost += float64(v.chop(host, visitor, v.phases[p][host][visitor]).awkward) + float64(a*a+b*b)/30
			cost += float64(barred * v.bars(p, host, visitor) * v.phases[p][host][visitor])
		}
		return cost
	}
	games, before := min(1+v.rand.IntN(v.longest), g[host][visitor]), move(0)
	if !v.accepts(move(games)-before, min(weight*0.7, unlisted)) {
		move(-games)
	}
}

// series chops a grid's games into visits with no days yet, in no order.
func (d *draw) series(g grid, phase int) []Visit {
	var visits []Visit
	for host, row := range g {
		for visitor, games := range row {
			for games > 0 {
				length := d.chop(host, visitor, games).first
				visits, games = append(visits, Visit{visitor, host, phase, make([]int, length)}), games-length
			}
		}
	}
	d.rand.Shuffle(len(visits), func(i, j int) { visits[i], visits[j] = visits[j], visits[i] })
	return visits
}
