package gm

import (
	"cmp"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/office"
	"groundrules/internal/one"
)

// job is a position, or else one of the two kinds of pitching.
type job = baseball.Position

const (
	rotation = baseball.NoPosition
	bullpen  = baseball.Pitcher
	jobs     = baseball.DesignatedHitter + 1
)

// work is the plate appearances that a season has for each job, with some to spare for injuries, and hands is how
// many men it takes to be safe. They are in the cards' own terms, since usage limits shrink with a shorter season.
var (
	work  = [jobs]float64{rotation: 4500, bullpen: 2600, 2: 850, 800, 800, 800, 800, 800, 800, 800, 800}
	hands = [jobs]int{rotation: 7, bullpen: 8, 2: 3, 3, 3, 3, 3, 3, 3, 3, 16}
)

// In runs: a plate appearance that nobody is left to take, and a job with only one man too few.
const undone, shortHanded = 0.08, 12

// appraisal is what the computer makes of a player.
type appraisal struct {
	worth float64
	rate  [2]float64 // runs a plate appearance over a replacement, batting and pitching
	load  [2]float64
	jobs  []job
}

func (d *Desk) appraise(p *office.Player) *appraisal {
	board := d.draftBoard()
	if known := board.appraisals[p.Card]; known != nil {
		return known
	}
	a := &appraisal{worth: d.Worth(p)}
	if c := p.Card; c != nil {
		a.rate[0], a.rate[1] = d.rates(p)
		a.load[0], a.load[1] = workload(c)
		if c.Role.Starts() {
			a.jobs = append(a.jobs, rotation)
		}
		if c.Role.Relieves() {
			a.jobs = append(a.jobs, bullpen)
		}
		if c.Hits {
			a.jobs = append(append(a.jobs, c.Positions...), baseball.DesignatedHitter)
		}
	}
	board.appraisals[p.Card] = a
	return a
}

// depthChart is some players' appraisals, best first.
type depthChart []*appraisal

func (d *Desk) depthChart(players []*office.Player) depthChart {
	chart := make(depthChart, len(players))
	for i, p := range players {
		chart[i] = d.appraise(p)
	}
	slices.SortStableFunc(chart, byWorth)
	return chart
}

func byWorth(a, b *appraisal) int { return cmp.Compare(b.worth, a.worth) }

func (c depthChart) with(a *appraisal) depthChart {
	i, _ := slices.BinarySearchFunc(c, a, byWorth)
	return slices.Insert(slices.Clone(c), i, a)
}

func (c depthChart) without(a *appraisal) depthChart {
	i := slices.Index(c, a)
	return slices.Delete(slices.Clone(c), i, i+1)
}

// strength is the runs that a roster is worth over a season, once each man has taken what work is left for him.
func (c depthChart) strength() (runs float64) {
	const spare = 0.15 // of his worth, even with nothing to do
	left, men := work, [jobs]int{}
	for _, a := range c {
		load := a.load
		for _, j := range a.jobs {
			side := one.If(j <= bullpen)
			taken := min(load[side], left[j])
			load[side], left[j], men[j] = load[side]-taken, left[j]-taken, men[j]+1
			runs += taken * max(a.rate[side]+undone, undone/4)
		}
		runs += spare * a.worth
	}
	for j, wanted := range hands {
		short := float64(max(wanted-men[j], 0))
		runs -= shortHanded * short * (short + 1) / float64(min(wanted, 8))
	}
	return runs
}

// thin reports whether a roster that is larger than a squad has less than a season's batting or pitching in it.
func (c depthChart) thin() bool {
	const season, squad = 6200, 26 // plate appearances, players
	var plate, mound float64
	for _, a := range c {
		plate, mound = plate+a.load[0], mound+a.load[1]
	}
	return len(c) > squad && min(plate, mound) < season
}

// leastMissed is the one of some players whom a roster would miss least, and by how many runs.
func (d *Desk) leastMissed(roster, among []*office.Player) (least *office.Player, loss float64) {
	chart := d.depthChart(roster)
	whole := chart.strength()
	for _, p := range among {
		if lost := whole - chart.without(d.appraise(p)).strength(); least == nil || lost < loss {
			least, loss = p, lost
		}
	}
	return least, loss
}
