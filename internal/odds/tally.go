package odds

import "groundrules/internal/baseball"

// Tally counts what plays have led to, from each number of outs and set of runners.
type Tally struct {
	// counts is by the outs and bases before, and then the outs made, the bases after and the runs.
	counts [3][8][4][8][5]int32
	Plays  int
	// These are sums over half-innings, for fitting the runs in one to the lead that it began with.
	halves, leads, leadsSquared, runs, runsByLead float64
}

// telling is as much of a lead as says anything about the teams.
func telling(lead int) float64 { return float64(min(max(lead, -2), 2)) }

// Add counts a game of so many innings, up to the first half-inning that a winning run could cut short.
func (t *Tally) Add(events []baseball.Event, innings int) {
	var (
		s    baseball.State
		lead float64
	)
	for i := range events {
		outs, bases, score := s.Outs, s.Bases(), s.Score[s.Batting]
		s.Apply(&events[i])
		switch kind := events[i].Kind; {
		case int(s.Inning) > innings || int(s.Inning) == innings && s.Batting == baseball.Home:
			return
		case kind == baseball.HalfInning:
			lead = telling(s.Lead(s.Batting))
			t.halves, t.leads, t.leadsSquared = t.halves+1, t.leads+lead, t.leadsSquared+lead*lead
		case kind == baseball.Played && outs < 3:
			runs := s.Score[s.Batting] - score
			t.counts[outs][bases][min(s.Outs, 3)-outs][s.Bases()][runs]++
			t.Plays, t.runs, t.runsByLead = t.Plays+1, t.runs+float64(runs), t.runsByLead+float64(runs)*lead
		}
	}
}

// form is the share by which a side scores more for each run that it leads by. The side ahead tends to be the better
// one, facing the worse pitchers, so leads are safer than innings drawn from a hat would make them.
func (t *Tally) form() float64 {
	const most = 0.15
	spread := t.halves*t.leadsSquared - t.leads*t.leads
	if spread <= 0 || t.runs == 0 {
		return 0
	}
	slope := (t.halves*t.runsByLead - t.leads*t.runs) / spread
	return min(max(slope*t.halves/t.runs, 0), most)
}

// Model is that of a league in which plays go as they have been counted.
func (t *Tally) Model() *Model {
	var chain [3][8][]move
	for outs := range chain {
		for bases := range baseball.Loaded + 1 {
			chain[outs][bases] = t.movesFrom(outs, bases)
		}
	}
	return newModel(solve(&chain), t.form())
}

// movesFrom mixes one usual play in with those counted, for a situation that has never come up.
func (t *Tally) movesFrom(outs int, bases baseball.Bases) []move {
	moves, total := usualMovesFrom(bases), 1.0
	for i := range moves {
		if outs+moves[i].outs >= 3 {
			moves[i].runs = 0 // no run beats these third outs
		}
	}
	for made, byBases := range &t.counts[outs][bases] {
		for after, byRuns := range byBases {
			for runs, count := range byRuns {
				if count > 0 {
					moves, total = append(moves, move{float64(count), made, runs, baseball.Bases(after)}), total+float64(count)
				}
			}
		}
	}
	for i := range moves {
		moves[i].chance /= total
	}
	return moves
}
