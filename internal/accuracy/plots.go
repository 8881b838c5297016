package accuracy

import (
	"fmt"
	"math"
	"slices"

	"groundrules/internal/prose"
)

// Plot sets the regulars' real figures, across, against their replayed ones, up. Both axes have the same scale, from 0 to 1,
// so a perfect replay lies on the diagonal.
type Plot struct {
	Title  string
	Ticks  []Tick
	Points []Point
}

// Tick is a round figure on both axes.
type Tick struct {
	At    float64
	Label string
}

// Point is a player.
type Point struct {
	ID, Label    string
	Real, Replay float64
	OutOfReach   bool
}

// Plots are the batters' and then the pitchers'.
func (r *Report) Plots() []Plot {
	return append(batters.plots(r.Batters, ops, homers, walks, strikeouts, turns), pitchers.plots(r.Pitchers, hits, walks, strikeouts, earnedRuns)...)
}

func (j job) plots(players []Player, stats ...stat) (plots []Plot) {
	if players = regulars(players); len(players) == 0 {
		return nil
	}
	for _, s := range stats {
		low, high := math.Inf(1), 0.0
		for _, p := range players {
			low, high = min(low, p.Real[s.key], p.Replay[s.key]), max(high, p.Real[s.key], p.Replay[s.key])
		}
		step := roundStep(max(high-low, 4*math.Pow10(-s.decimals)))
		first := math.Floor(low / step)
		steps := math.Floor(high/step) + 1 - first
		place := func(x float64) float64 { return (x/step - first) / steps }
		plot := Plot{Title: prose.Capital(j.name) + "' " + s.name}
		for i := 0.0; i <= steps; i++ {
			plot.Ticks = append(plot.Ticks, Tick{i / steps, s.format((first + i) * step)})
		}
		for _, p := range players {
			actual, replay := p.Real[s.key], p.Replay[s.key]
			label := fmt.Sprintf("%s: really %s, replayed %s", p.Name, s.format(actual), s.format(replay))
			plot.Points = append(plot.Points, Point{p.ID, label, place(actual), place(replay), slices.Contains(p.OutOfReach, s.key)})
		}
		plots = append(plots, plot)
	}
	return plots
}

// roundStep is the least 1, 2 or 5 times a power of ten that crosses a span in four steps.
func roundStep(span float64) float64 {
	least := span / 4
	power := math.Pow10(int(math.Floor(math.Log10(least))))
	for _, times := range []float64{1, 2, 5} {
		if times*power >= least {
			return times * power
		}
	}
	return 10 * power
}
