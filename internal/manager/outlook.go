package manager

import (
	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

// usualRunsPerWin puts wins on the scale of runs, as they trade over a whole season. Whatever is weighed for a side
// that plays to win is on this scale, so a run in a rout is worth next to nothing, and a winning run about five.
const usualRunsPerWin = 10

// onward is how each result leaves the inning, by outs and bases: in one of two ways, taken to be as likely.
var onward = func() (all [3][8][resultCount][2]game.Prospect) {
	moves := [resultCount][2][4]int{
		strikeout: {{retired}, {retired}}, walk: {{1}, {1}},
		single: {{1, 1, 1, 1}, {1, 2, 2, 1}}, double: {{2, 2, 2, 1}, {2, 3, 2, 1}},
		triple: {{3, 3, 2, 1}, {3, 3, 2, 1}}, homer: {{4, 3, 2, 1}, {4, 3, 2, 1}},
		groundBall: {{retired, 1, 1, 1}, {retired, retired, 0, 0}}, flyBall: {{retired}, {retired, 0, 0, 1}},
	}
	for outs := range all {
		for bases := range baseball.Loaded + 1 {
			for result, ways := range moves {
				for way := range ways {
					turn := turnAtBat{moves: ways[way]}
					outsAfter, after, runs := turn.from(outs, bases)
					all[outs][bases][result][way] = game.Prospect{Bases: after, Outs: uint8(outsAfter), Runs: uint8(runs)}
				}
			}
		}
	}
	return all
}()

func (d *dugout) now() game.Prospect { return game.Prospect{Bases: d.Bases(), Outs: min(d.Outs, 2)} }

// perRun is what one more run is worth, with the inning standing so.
func (s stakes) perRun(p game.Prospect) float32 {
	lead := s.lead + int(p.Runs)
	return usualRunsPerWin * (s.half.Win(lead+1, p.Outs, p.Bases) - s.half.Win(lead-1, p.Outs, p.Bases)) / 2
}

// leverage is what a run of edge is worth to the next man to bat, with the inning standing so. It averages about 1.
func (s stakes) leverage(p game.Prospect) float32 {
	const runsInReaching, inExtraInnings = 0.83, 2
	switch {
	case p.Outs >= 3 && s.halves >= 2:
		return s.perRun(p)
	case p.Outs >= 3:
		return inExtraInnings * one(s.lead+int(p.Runs) == 0)
	}
	lead, next := s.lead+int(p.Runs), &onward[p.Outs][p.Bases&baseball.Loaded]
	win := func(p *game.Prospect) float32 { return s.half.Win(lead+int(p.Runs), p.Outs, p.Bases) }
	reaches := 0.3*win(&next[walk][0]) + 0.25*win(&next[single][0]) + 0.35*win(&next[double][0]) + 0.1*win(&next[homer][0])
	return (reaches - win(&next[strikeout][0])) * (usualRunsPerWin / runsInReaching)
}

// outlook is the stakes, knowing who bats next.
type outlook struct {
	stakes
	edge float32
}

func (d *dugout) outlookWith(batter baseball.Player) outlook {
	return outlook{d.stakes(), d.edge(batter, d.Pitcher())}
}

func (o *outlook) of(p game.Prospect) float32 {
	return usualRunsPerWin*o.half.Win(o.lead+int(p.Runs), p.Outs, p.Bases) + o.edge*o.leverage(p)
}

// due is the man who is so many turns from the plate for a side.
func (d *dugout) due(side baseball.Side, turns uint8) baseball.Player {
	l := &d.Lineups[side]
	return l.Order[(l.Up+turns)%9].Player
}

// swing is the worth of letting the batter hit, given the outlook with the man on deck. The average match-up is worth
// what the situation is, so the rough moves in onward count only for how this one differs.
func (d *dugout) swing(o *outlook) float32 {
	now, c := d.now(), d.matchUp(d.Batter(), d.Pitcher())
	total := o.worth(now)
	for result, ways := range &onward[now.Outs][now.Bases] {
		for _, p := range ways {
			total += (c[result]*o.of(p) - d.study.usual[result]*o.worth(p)) / 2
		}
	}
	return total
}
