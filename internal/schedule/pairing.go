package schedule

import (
	"slices"

	"groundrules/internal/one"
)

// pairOff decides how often each team hosts each other.
func (d *draw) pairOff() (hosted grid, fits bool) {
	hosted = d.hostFixed()
	if d.Games == 0 || d.fill(hosted, func(p Pair) int { return p.Weight * one.If(!p.Fixed) }) {
		return hosted, true
	}
	hosted = newGrid(d.teams)
	d.fill(hosted, func(p Pair) int {
		if p.Fixed {
			return max(p.Games, 1)
		}
		return max(p.Weight, 1)
	})
	return hosted, false
}

// hostFixed splits each fixed pair's games between its parks.
func (d *draw) hostFixed() grid {
	hosted, odd := newGrid(d.teams), map[int]grid{1: newGrid(d.teams)}
	sizes := []int{1}
	for a, row := range d.Pairs {
		for b, pair := range row {
			if a == b || !pair.Fixed {
				continue
			}
			if pair.Hosts != nil {
				hosted[a][b] = *pair.Hosts
				continue
			}
			extra := pair.Games % 2
			if pair.Length > 0 && pair.Games%pair.Length == 0 {
				extra = pair.Games % (2 * pair.Length)
			} else if d.chop(a, b, pair.Games/2).awkward >= unlisted && slices.Contains(d.Lengths, pair.Games) && extra == 1 {
				extra = pair.Games // one whole series, rather than two scraps
			}
			hosted[a][b] = (pair.Games - extra) / 2
			if extra > 0 {
				if odd[extra] == nil {
					odd[extra], sizes = newGrid(d.teams), append(sizes, extra)
				}
				odd[extra][a][b] = extra
			}
		}
	}
	for _, size := range sizes {
		d.shareOut(odd[size], hosted)
	}
	return hosted
}

// shareOut gives each pair's odd games a park. It walks from team to team, each hosting the next, so that all whom it
// passes through come out even. Walks start first from the teams that can't come out even.
func (d *draw) shareOut(odd, hosted grid) {
	walk := func(host int) {
		for {
			visitor := d.opponent(func(other int) int { return odd[host][other] })
			if visitor < 0 {
				return
			}
			hosted[host][visitor] += odd[host][visitor]
			odd[host][visitor], odd[visitor][host], host = 0, 0, visitor
		}
	}
	for _, team := range d.rand.Perm(d.teams) {
		left := 0
		for _, games := range odd[team] {
			left += one.If(games > 0)
		}
		if left%2 == 1 {
			walk(team)
		}
	}
	for team := range d.teams {
		walk(team)
	}
}

// wants gives the games that each team still needs at home and away, which come to the same in all.
func (d *draw) wants(hosted grid) (home, away []int, possible bool) {
	home, away = make([]int, d.teams), make([]int, d.teams)
	surplus := 0
	for t := range d.teams {
		atHome, onRoad := hosted.games(t)
		left := d.Games - atHome - onRoad
		if left < 0 {
			return nil, nil, false
		}
		home[t] = min(max(d.Games/2-atHome, 0), left)
		away[t] = left - home[t]
		surplus += home[t] - away[t]
	}
	more, fewer := home, away
	if surplus < 0 {
		more, fewer, surplus = away, home, -surplus
	}
	for order, i := d.rand.Perm(d.teams), 0; surplus > 0; i++ {
		if t := order[i%d.teams]; more[t] > 0 {
			more[t]--
			fewer[t] += one.If(surplus > 1)
			surplus -= 2
		}
	}
	return home, away, true
}

// barred is the cost of a game between teams that may not meet. It dwarfs all others.
const barred = 1e6

// fill adds the games that teams still need, among the pairs that have weight. It starts from any grid with the right
// totals, and has two hosts swap visitors for as long as that helps.
func (d *draw) fill(hosted grid, weight func(Pair) int) bool {
	home, away, possible := d.wants(hosted)
	if !possible {
		return false
	}
	added, total := newGrid(d.teams), 0
	for host, visitor := 0, 0; host < d.teams && visitor < d.teams; {
		games := min(home[host], away[visitor])
		added[host][visitor], total = games, total+games
		home[host], away[visitor] = home[host]-games, away[visitor]-games
		host, visitor = host+one.If(home[host] == 0), visitor+one.If(away[visitor] == 0)
	}
	d.mix(added, total, weight)
	for host, row := range added {
		for visitor, games := range row {
			if games > 0 && (host == visitor || weight(d.Pairs[host][visitor]) == 0) {
				return false
			}
			hosted[host][visitor] += games
		}
	}
	return true
}

const swapsPerGame = 120

func (d *draw) mix(g grid, total int, weight func(Pair) int) {
	due := d.shares(total, weight)
	cost := func(host, visitor int) float64 {
		games, both := float64(g[host][visitor]), float64(g[host][visitor]+g[visitor][host])
		if due[host][visitor] == 0 {
			return barred * games
		}
		return float64(d.chop(host, visitor, g[host][visitor]).awkward) + (2*games*games+both*both)/due[host][visitor]
	}
	swaps := swapsPerGame * total
	for i := range swaps {
		a, b := d.rand.IntN(d.teams), d.rand.IntN(d.teams)
		x, y := d.opponent(func(t int) int { return g[a][t] }), d.opponent(func(t int) int { return g[b][t] })
		if a == b || x == y || x < 0 || y < 0 {
			continue
		}
		swap := func(games int) float64 {
			g[a][x], g[b][y], g[a][y], g[b][x] = g[a][x]-games, g[b][y]-games, g[a][y]+games, g[b][x]+games
			return cost(a, x) + cost(b, y) + cost(a, y) + cost(b, x) + cost(x, a) + cost(y, b) + cost(y, a) + cost(x, b)
		}
		games, before := min(1+d.rand.IntN(d.longest), g[a][x], g[b][y]), swap(0)
		if !d.accepts(swap(games)-before, 4*float64(swaps-i)/float64(swaps)) {
			swap(-games)
		}
	}
}

// shares is how many of a total each host and visitor would have, by weight alone.
func (d *draw) shares(total int, weight func(Pair) int) [][]float64 {
	due, sum := make([][]float64, d.teams), 0.0
	for host, row := range d.Pairs {
		due[host] = make([]float64, d.teams)
		for visitor, pair := range row {
			due[host][visitor] = float64(weight(pair) * one.If(host != visitor))
			sum += due[host][visitor]
		}
	}
	for _, row := range due {
		for visitor := range row {
			row[visitor] *= float64(total) / max(sum, 1)
		}
	}
	return due
}
