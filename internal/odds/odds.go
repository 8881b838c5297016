// Package odds gives the runs to expect and the chance of winning from any situation, knowing the league but not the teams.
package odds

import (
	"sync"

	"groundrules/internal/baseball"
)

const (
	// safeLead is a lead that is as good as any larger one.
	safeLead = 20
	// mostHalves is as many half-innings as a model looks ahead. A longer game is taken to have this much left.
	mostHalves = 60
)

// Model knows what a half-inning can bring, and what the score after it is worth. It never changes.
type Model struct {
	rallies rallies
	halves  [mostHalves]Half // by how many follow
	// extra is the top of an extra inning, by the base on which the home side will be given a runner.
	extra [baseball.Plate]Half
}

// Half is the batting side's chance of winning from each situation in one half-inning.
type Half [2*safeLead + 1][4][8]float32

// Win takes the batting side's lead.
func (h *Half) Win(lead int, outs uint8, bases baseball.Bases) float32 {
	return h[safeLead+min(max(lead, -safeLead), safeLead)][min(outs, 3)][bases&baseball.Loaded]
}

// Usual is the model of a major league of recent years.
var Usual = sync.OnceValue(new(Tally).Model)

func newModel(r rallies, form float64) *Model {
	m := &Model{rallies: r}
	m.halves[0].fill(&r, func(lead int) float32 { return float32(1+min(max(lead, -1), 1)) / 2 }) // extra innings favour nobody
	for n := 1; n < mostHalves; n++ {
		m.halves[n].fill(&r, func(lead int) float32 { return 1 - m.halves[n-1].toCome(&r[0][0], -lead, form) })
	}
	m.extra[baseball.AtBat] = m.halves[1]
	for base := baseball.First; base <= baseball.Third; base++ {
		m.extra[base].fill(&r, func(lead int) float32 {
			return 1 - m.halves[0].toCome(&r[0][baseball.Bases(0).With(base)], -lead, form)
		})
	}
	return m
}

// toCome is the chance for a side that has yet to start this half-inning, and is likelier to score by its form.
func (h *Half) toCome(r *rally, lead int, form float64) float32 {
	quiet, gain := float64(h.Win(lead, 3, 0)), 0.0
	for runs, chance := range r {
		gain += chance * (float64(h.Win(lead+runs, 3, 0)) - quiet)
	}
	return float32(min(quiet+gain*(1+form*telling(lead)), 1))
}

// fill takes what each lead is worth once the half-inning is over.
func (h *Half) fill(r *rallies, ended func(lead int) float32) {
	var after [len(h) + mostRuns]float64
	for i := range after {
		after[i] = float64(ended(i - safeLead))
	}
	for lead := range h {
		for outs := range r {
			for bases := range r[outs] {
				chance := 0.0
				for runs, likelihood := range &r[outs][bases] {
					chance += likelihood * after[lead+runs]
				}
				h[lead][outs][bases] = float32(min(max(chance, 0), 1))
			}
		}
	}
}

// Runs is how many to expect in the rest of a half-inning.
func (m *Model) Runs(outs uint8, bases baseball.Bases) (mean float64) {
	for runs, chance := range &m.rallies[min(outs, 3)][bases] {
		mean += float64(runs) * chance
	}
	return mean
}

// Half is the one being played, in a game of so many innings whose extra ones start with a runner on a base, or AtBat.
func (m *Model) Half(s *baseball.State, innings int, runner baseball.Base) *Half {
	left := 2 * min(max(innings-max(int(s.Inning), 1), 0), mostHalves/2-1)
	switch {
	case s.Batting == baseball.Home:
		return &m.halves[left]
	case int(s.Inning) > innings:
		return &m.extra[runner]
	}
	return &m.halves[left+1]
}

// Win is the home side's chance: 0 or 1 once the game is decided, and a half for a tie.
func (m *Model) Win(s *baseball.State, innings int, runner baseball.Base) float64 {
	if s.Over {
		return float64(m.halves[0].Win(s.Lead(baseball.Home), 3, 0))
	}
	chance := float64(m.Half(s, innings, runner).Win(s.Lead(s.Batting), s.Outs, s.Bases()))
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
func (m *Model) Chart(events []baseball.Event, innings int) []Point {
	var (
		points []Point
		s      baseball.State
		runner baseball.Base
	)
	for i := range events {
		s.Apply(&events[i])
		switch kind := events[i].Kind; {
		case kind == baseball.RunnerPlaced:
			runner = events[i].Base
		case kind == baseball.Played || kind == baseball.HalfInning && len(points) == 0:
			points = append(points, Point{i, int(s.Inning), s.Batting, m.Win(&s, innings, runner)})
		case kind == baseball.Final && len(points) > 0:
			points[len(points)-1].Home = m.Win(&s, innings, runner)
		}
	}
	return points
}
