package odds

import "groundrules/internal/baseball"

// mostRuns stands for that many in a half-inning or more.
const mostRuns = 20

// rally is the chance of each number of runs in the rest of a half-inning.
type rally [mostRuns + 1]float64

const out = -1

// outcomes is every way that a plate appearance goes, in rounded major-league rates of recent years, with the bases
// that the batter and the men on first, second and third take. A man who is forced goes anyway.
var outcomes = []struct {
	chance float64
	moves  [4]int
}{
	{0.096, [4]int{1, 0, 0, 0}}, // walks and hit batters
	{0.058, [4]int{1, 1, 1, 1}}, // singles, and errors
	{0.045, [4]int{1, 1, 2, 1}},
	{0.047, [4]int{1, 2, 2, 1}},
	{0.026, [4]int{2, 2, 2, 1}}, // doubles
	{0.018, [4]int{2, 3, 2, 1}},
	{0.004, [4]int{3, 3, 2, 1}},
	{0.031, [4]int{4, 3, 2, 1}},
	{0.390, [4]int{out, 0, 0, 0}}, // strikeouts, pop-ups and short flies
	{0.070, [4]int{out, 0, 0, 1}}, // deep flies
	{0.125, [4]int{out, 1, 1, 1}},
	{0.090, [4]int{out, out, 1, 1}}, // double-play balls
}

// A move is one step of the Markov chain. Its outs are those made on the play.
type move struct {
	chance     float64
	outs, runs int
	bases      baseball.Bases
}

func usualMovesFrom(bases baseball.Bases) []move {
	moves := make([]move, len(outcomes))
	for i, o := range outcomes {
		m, behind := move{chance: o.chance}, 0
		for from, taken := range o.moves {
			switch {
			case from > 0 && !bases.Has(baseball.Base(from)):
			case taken == out:
				m.outs++
			case max(from+taken, behind+1) >= int(baseball.Plate):
				m.runs++
			default:
				behind = max(from+taken, behind+1)
				m.bases = m.bases.With(baseball.Base(behind))
			}
		}
		moves[i] = m
	}
	return moves
}

// rallies are by outs, up to three, and bases.
type rallies [4][8]rally

// solve follows the chain, by outs and bases, for longer than any half-inning goes between outs.
func solve(chain *[3][8][]move) (all rallies) {
	const longest = 2 * mostRuns
	for bases := range all[3] {
		all[3][bases][0] = 1
	}
	for outs := 2; outs >= 0; outs-- {
		for range longest {
			for bases, moves := range chain[outs] {
				var next rally
				for _, m := range moves {
					for runs, chance := range &all[min(outs+m.outs, 3)][m.bases] {
						next[min(m.runs+runs, mostRuns)] += m.chance * chance
					}
				}
				all[outs][bases] = next
			}
		}
		for bases := range all[outs] {
			all[outs][bases].close()
		}
	}
	return all
}

// close gives the longest rally whatever chance is left.
func (r *rally) close() {
	left := 1.0
	for _, chance := range r[:mostRuns] {
		left -= chance
	}
	r[mostRuns] = max(left, 0)
}
