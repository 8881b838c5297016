package game

import (
	"groundrules/internal/baseball"
	"groundrules/internal/rules"
)

// bans are a moment's limits that forbid, under each position at which they can hold.
type bans [16][]*limit

func (r *Rules) learnBans() {
	model := new(Game)
	for i := range r.moments {
		m := &r.moments[i]
		for at := range m.bans {
			model.Focus.Position = baseball.Position(at)
			for _, l := range m.limits {
				if l.Then == rules.Forbid && !model.positionRulesOut(l) {
					m.bans[at] = append(m.bans[at], l)
				}
			}
		}
	}
}

func (g *Game) positionRulesOut(l *limit) bool {
	for i, test := range firstFew(l.holds) {
		if fact := loneFact(test.Expr); fact != nil && fact.Name == "position" && l.holds[i:i+1].Failing(g) == 0 {
			return true
		}
	}
	return false
}

// bansAt is those for the position in focus.
func (g *Game) bansAt(m Moment) []*limit { return g.rules.moments[m].bans[g.Focus.Position%16] }

// forbiddenBy finds the first limit or allowance that forbids a move at a moment, for a side's player in focus.
func (g *Game) forbiddenBy(side baseball.Side, m Moment) *limit {
	for _, l := range g.bansAt(m) {
		if (!l.facing || !g.blind(side)) && g.reaches(side, l) {
			return l
		}
	}
	if g.allowances {
		return g.overdrawn(m)
	}
	return nil
}
