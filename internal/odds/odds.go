// Package odds gives the chance of winning from any situation, for two average teams at modern scoring rates.
package odds

import (
	"sync"

	"groundrules/internal/baseball"
)

const (
	// safeLead is a lead that is as good as any larger one.
	safeLead = 30
	// mostInnings is as far ahead as the model looks. A longer game is taken to have this much left.
	mostInnings = 30
)

// model knows what a half-inning can bring, and what the score after it is worth.
type model struct {
	rallies [4][8]rally // by outs, up to three, and bases
	// wins is the chance for the side that has just batted, by the half-innings left and its lead plus safeLead.
	wins [2 * (mostInnings + 1)][2*safeLead + 1]float64
}

var average = sync.OnceValue(newModel)

func newModel() *model {
	m := &model{rallies: rallies()}
	m.wins[0][safeLead] = 0.5 // extra innings favour nobody
	for lead := 1; lead <= safeLead; lead++ {
		m.wins[0][safeLead+lead] = 1
	}
	for halves := 1; halves < len(m.wins); halves++ {
		for lead := -safeLead; lead <= safeLead; lead++ {
			m.wins[halves][safeLead+lead] = 1 - m.batting(&m.rallies[0][0], halves-1, -lead)
		}
	}
	return m
}

// batting is the chance for the side at bat, with so many half-innings to follow this one.
func (m *model) batting(r *rally, halves, lead int) float64 {
	if halves == 0 && lead > 0 {
		return 1
	}
	chance := 0.0
	for runs, likelihood := range r {
		chance += likelihood * m.wins[halves][safeLead+max(min(lead+runs, safeLead), -safeLead)]
	}
	return min(max(chance, 0), 1)
}

// Win is the home side's chance of winning a game of so many innings: 0 or 1 once it is decided, and a half for a tie.
func Win(s *baseball.State, innings int) float64 {
	m, halves, outs := average(), 0, 3
	if !s.Over {
		halves, outs = 2*min(max(innings-max(int(s.Inning), 1), 0), mostInnings), min(int(s.Outs), 3)
		if s.Batting == baseball.Away {
			halves++
		}
	}
	chance := m.batting(&m.rallies[outs][s.Bases()], halves, s.Lead(s.Batting))
	if s.Batting == baseball.Away {
		return 1 - chance
	}
	return chance
}

// Point is the home side's chance just after an event.
type Point struct {
	Event   int
	Inning  int
	Batting baseball.Side
	Home    float64
}

// Chart has a point for the first pitch and one after each play. A finished game's last point is its result.
func Chart(events []baseball.Event, innings int) []Point {
	var (
		points []Point
		s      baseball.State
	)
	for i := range events {
		s.Apply(&events[i])
		switch kind := events[i].Kind; {
		case kind == baseball.Played || kind == baseball.HalfInning && len(points) == 0:
			points = append(points, Point{i, int(s.Inning), s.Batting, Win(&s, innings)})
		case kind == baseball.Final && len(points) > 0:
			points[len(points)-1].Home = Win(&s, innings)
		}
	}
	return points
}
