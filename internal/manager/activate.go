package manager

import (
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

// squad is the men picked so far.
type squad struct {
	picked []bool // by their place on the roster
	room   int
}

// take adds up to so many more from a depth chart.
func (s *squad) take(men []place, count int) {
	for i := 0; i < len(men) && count > 0; i++ {
		if s.add(int(men[i].index)) {
			count--
		}
	}
}

// takeStarter adds the man who is to start so many games from now.
func (s *squad) takeStarter(team *game.Team, starters []place, games int) {
	best, most := -1, float32(0)
	for _, man := range starters {
		if claim := man.claim - unfitToStart(&team.Roster[man.index], games); !s.picked[man.index] && (best < 0 || claim > most) {
			best, most = int(man.index), claim
		}
	}
	if best >= 0 {
		s.add(best)
	}
}

func (s *squad) add(index int) bool {
	if s.room <= 0 || s.picked[index] {
		return false
	}
	s.picked[index] = true
	s.room--
	return true
}

// Activate picks at most size men from a club's whole roster to bring to its next few games, so that over a season each gets
// about his real playing time. It returns their indexes in roster order, and reuses into's memory.
func (m *Manager) Activate(team *game.Team, size int, into []int) []int {
	r := m.rota(team)
	r.toWin = m.toWin
	var hitters, starters, relievers, others depthChart
	for i := range team.Roster {
		e := &team.Roster[i]
		if e.CannotBat == "" && e.Card.Hits {
			hitters.add(i, r.toBat(e, 0))
		}
		switch pitches := e.CannotPitch == "" && e.Card.Pitches(); {
		case pitches:
			r.rankPitcher(i, e, &starters, &relievers)
		case !e.Card.Hits && e.CannotBat == "":
			others.add(i, 0)
		}
	}

	size = min(size, baseball.MaxRoster)
	s := squad{slices.Grow(make([]bool, 0, 2*baseball.MaxRoster), len(team.Roster))[:len(team.Roster)], size}
	s.takeStarter(team, starters.ranked(), 0)
	if s.room == size {
		s.take(relievers.ranked(), 1)
	}
	r.takeLineup(&s, team, hitters.ranked())
	const usualSize = 26
	s.take(relievers.ranked(), int(4.5+1.3*m.era.reliefs)*size/usualSize)
	takeSpareCatcher(&s, team, hitters.ranked())
	for games := 1; games <= 3*size/usualSize; games++ {
		s.takeStarter(team, starters.ranked(), games)
	}
	for _, chart := range [...]*depthChart{&hitters, &relievers, &starters, &others} {
		s.take(chart.ranked(), s.room)
	}
	into = into[:0]
	for index, picked := range s.picked {
		if picked {
			into = append(into, index)
		}
	}
	return into
}

func (r rota) rankPitcher(index int, e *game.Entrant, starters, relievers *depthChart) {
	const closersEdge = 40
	if e.Card.Role.Starts() {
		starters.add(index, r.toStartRested(e))
	}
	if e.Card.Role.Relieves() {
		claim := r.toRelieve(e)
		if report := r.scout(e.Card, new(report)); report.closer && !r.toWin {
			claim += closersEdge * report.closes
		}
		relievers.add(index, claim)
	}
}

// takeLineup brings nine hitters who cover the field, apart from the starting pitcher.
func (r rota) takeLineup(s *squad, team *game.Team, hitters []place) {
	f := field{open: theEight | theDH}
	for _, where := range [...]func(*game.Entrant) positions{r.usual, rated} {
		f.fill(hitters, func(index int) positions {
			if s.picked[index] {
				return 0
			}
			return where(&team.Roster[index])
		})
	}
	for rank, man := range hitters {
		if f.has(rank) {
			s.add(int(man.index))
		}
	}
}

func takeSpareCatcher(s *squad, team *game.Team, hitters []place) {
	for _, man := range hitters {
		if at := team.Roster[man.index].Card.Positions; len(at) > 0 && at[0] == baseball.Catcher && s.add(int(man.index)) {
			return
		}
	}
}
