package league

import (
	"slices"

	"groundrules/internal/card"
)

// series is a visit of one club to another.
type series struct{ away, home, games int }

// pairOff decides who plays whom. It stands a circuit's clubs in a ring and has each host the next, then does so again
// in another order. However many clubs there are, a ring gives them all the same games at home and away.
func pairOff(clubs []*card.Club, circuit []int, games int) []series {
	r := ring{clubs: clubs, order: slices.Clone(circuit), hosted: make([][]int, len(clubs))}
	for _, club := range circuit {
		r.hosted[club] = make([]int, len(clubs))
	}
	var all []series
	for i, length := range seriesLengths(games / 2) {
		r.arrange(length)
		odd := 0
		if i == 0 {
			odd = games % 2
		}
		all = append(all, r.play(length, odd)...)
	}
	return all
}

// seriesLengths splits a club's home games into series. The first is short enough to take one game more.
func seriesLengths(games int) []int {
	if games <= 3 {
		return []int{games}
	}
	usual := [...]int{2, 3, 3, 4, 3, 3, 3, 4, 3}
	var lengths []int
	for i := 0; games > 0; i++ {
		length := min(usual[i%len(usual)], games-2)
		if i > 0 && games <= 4 {
			length = games
		}
		lengths, games = append(lengths, length), games-length
	}
	return lengths
}

type ring struct {
	clubs  []*card.Club
	order  []int
	hosted [][]int // games so far, by home club and visitor
}

func (r *ring) at(place int) int { return r.order[place%len(r.order)] }

// play lists the ring's series, every second one first, since those share no club. They take the odd game, if any.
func (r *ring) play(length, odd int) []series {
	var all []series
	for first := range 2 {
		for place := first; place < len(r.order); place += 2 {
			s := series{home: r.at(place), away: r.at(place + 1), games: length}
			if first == 0 && place+1 < len(r.order) {
				s.games += odd
			}
			if s.games > 0 {
				r.hosted[s.home][s.away] += s.games
				all = append(all, s)
			}
		}
	}
	return all
}

// arrange brings together the clubs that are most due to meet, by turning stretches of the ring round while that helps.
func (r *ring) arrange(length int) {
	for improved := true; improved; {
		improved = false
		for range r.order {
			r.order = append(r.order[1:], r.order[0])
			improved = r.turnStretch(length) || improved
		}
	}
}

// turnStretch reverses the first stretch after the head of the ring that is better backwards, if there is one.
func (r *ring) turnStretch(length int) bool {
	cost := func(home, away int) int { return r.staleness(r.at(home), r.at(away), length) }
	within := 0
	for last := 2; last < len(r.order); last++ {
		within += cost(last, last-1) - cost(last-1, last)
		if within+cost(0, last)+cost(1, last+1) < cost(0, 1)+cost(last, last+1) {
			slices.Reverse(r.order[1 : last+1])
			return true
		}
	}
	return false
}

// staleness is how little a series is wanted. It grows as two clubs meet, above all in the same park, and at rates that
// have division rivals play about 14 games for every 6 within a league and 3 between leagues.
func (r *ring) staleness(home, away, length int) int {
	met := 3*r.hosted[home][away] + r.hosted[away][home] + 2*length
	switch a, b := r.clubs[home], r.clubs[away]; {
	case a.League != b.League:
		return 14 * met
	case a.Division != b.Division:
		return 7 * met
	default:
		return 3 * met
	}
}
