package rehearsal

import (
	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/sim"
)

// line is a league's batting in a club's game.
type line struct{ runs, strikeouts, walks, singles, doubles, triples, homers, turns float64 }

// lineOf counts as turns only the plate appearances that every era scored alike, which leaves out sacrifices.
func lineOf(b card.BattingTotals, clubGames int) line {
	each := func(count int) float64 { return float64(count) / float64(max(clubGames, 1)) }
	return line{
		runs: each(b.R), strikeouts: each(b.SO), walks: each(b.BB + b.HBP), singles: each(b.H - b.Doubles - b.Triples - b.HR),
		doubles: each(b.Doubles), triples: each(b.Triples), homers: each(b.HR), turns: each(b.AB + b.BB + b.HBP),
	}
}

// realLine counts games by their starters, which takes in the ties.
func realLine(set *card.Set) line { return lineOf(set.Real.Batting, set.Real.Pitching.GS) }

func playedLine(r *sim.Result) line {
	b := r.League
	return lineOf(card.BattingTotals{
		AB: int(b.AB), R: int(b.R), H: int(b.H), Doubles: int(b.Doubles), Triples: int(b.Triples), HR: int(b.HR),
		BB: int(b.BB), HBP: int(b.HBP), SO: int(b.SO),
	}, 2*r.Games)
}

// value is the runs in a turn that a line is worth above one of nothing but outs.
func (l line) value() float64 {
	return (0.62*l.walks + 0.77*l.singles + 1.07*l.doubles + 1.35*l.triples + 1.7*l.homers) / l.turns
}

const (
	// Runs rise runsPerValue times as fast as a line's value, and by the share advancementRuns for a unit of advancement.
	runsPerValue    = 1.9
	advancementRuns = 0.075
	// mostTrim keeps a count that is too rare to measure, or is wrong in the books, from deforming the cards.
	mostTrim = 0.15
)

// corrected moves a trim toward the one that would have made the played line the real one.
func corrected(t cardmaker.Trim, played, actual line, belief float64) cardmaker.Trim {
	short := func(got, want float64) float64 {
		if got == 0 || want == 0 { // nobody kept it
			return 0
		}
		return want/got - 1
	}
	correct := func(trim *float64, got, want float64) {
		*trim = within(mostTrim, *trim+belief*short(got/played.turns, want/actual.turns))
	}
	// Replayed games run a little long, since none is called early and fewer runners are lost. Home runs are quoted both
	// as a rate and as a count, so they are fitted halfway between the two.
	spare := actual.homers * (1 - actual.turns/played.turns) / 2
	actual.homers, actual.singles = actual.homers-spare, actual.singles+spare

	correct(&t.Strikeouts, played.strikeouts, actual.strikeouts)
	correct(&t.Walks, played.walks, actual.walks)
	correct(&t.Singles, played.singles, actual.singles)
	correct(&t.Doubles, played.doubles, actual.doubles)
	correct(&t.Homers, played.homers, actual.homers)

	// Advancement answers only for the runs that mending the batting line will not.
	runs := short(played.runs, actual.runs) - runsPerValue*short(played.value(), actual.value())
	t.Advancement = within(1, t.Advancement+belief*runs/advancementRuns)
	return t
}

func within(limit, x float64) float64 { return min(max(x, -limit), limit) }
