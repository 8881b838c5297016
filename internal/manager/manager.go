// Package manager is the computer manager.
package manager

import (
	"cmp"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// Manager manages any team under any rulebook. It remembers nothing, so games may share one.
type Manager struct{}

// New makes a manager for a set's season, or for a modern one if the set is nil.
func New(*card.Set) *Manager { return &Manager{} }

// Activate appends to into[:0] the indexes of the men on a club's whole roster to bring to today's game.
func (m *Manager) Activate(team *game.Team, size int, into []int) []int {
	into = into[:0]
	for i := range team.Roster {
		if e := &team.Roster[i]; e.CannotBat == "" || e.CannotPitch == "" {
			into = append(into, i)
		}
	}
	left := func(i int) int {
		e := &team.Roster[i]
		return e.Share.PA + e.Share.Outs*3 - e.Season.PlateAppearances - e.Season.OutsRecorded*3
	}
	slices.SortFunc(into, func(a, b int) int { return cmp.Compare(left(b), left(a)) })
	return into[:min(size, len(into))]
}

// Lineup picks the starters.
func (m *Manager) Lineup(v game.View, side baseball.Side) game.Lineup {
	var l game.Lineup
	var used baseball.Players
	pick := func(at baseball.Position) baseball.Player {
		best, most := baseball.Nobody, -1<<30
		for i := range v.Setup().Teams[side].Roster {
			p := baseball.PlayerAt(side, i)
			e := v.Entrant(p)
			worth := e.Share.Games[at] - e.Season.Games/2
			if at == baseball.Pitcher {
				worth = e.Share.Starts - e.Season.Starts - 100*e.Rest.Owed
			}
			if used.Has(p) || (at == baseball.Pitcher && e.CannotPitch != "") || (at != baseball.Pitcher && e.CannotBat != "") {
				continue
			}
			if e.Card.Plays(at) && (e.Card.Hits || at == baseball.Pitcher) {
				worth += 1000
			}
			if v.MayStart(p, at) {
				worth += 10000
			}
			if worth > most {
				best, most = p, worth
			}
		}
		used.Put(best, true)
		return best
	}
	l.Pitcher = pick(baseball.Pitcher)
	for slot, at := range [...]baseball.Position{2, 6, 4, 8, 5, 9, 7, 3} {
		l.Order[7-slot] = baseball.Spot{Player: pick(at), Position: at}
	}
	l.Order[8] = baseball.Spot{Player: l.Pitcher, Position: baseball.Pitcher}
	if v.DH() {
		l.Order[8] = baseball.Spot{Player: pick(baseball.DesignatedHitter), Position: baseball.DesignatedHitter}
	}
	return l
}

// Defend makes the defence's next move.
func (m *Manager) Defend(v game.View) game.Move {
	s := v.State()
	side := s.Fielding()
	need, pressing := v.Need(side)
	if !pressing && (!s.Tired.Has(s.Pitcher()) || s.Scorer.Pitching(s.Pitcher()).BF == 0) {
		return game.Move{Kind: game.Ready}
	}
	if !pressing {
		need = game.Move{Kind: game.Relieve, Position: baseball.NoPosition}
	}
	for need.Player = range v.Bench().Of(side) {
		c := v.Card(need.Player)
		if (need.Kind == game.Relieve && c.Role.Relieves() || need.Kind != game.Relieve && c.Plays(need.Position)) && v.Allows(side, need) {
			return need
		}
	}
	if pressing {
		return v.WayOn(side, need)
	}
	return game.Move{Kind: game.Ready}
}

// Attack makes the offence's next move.
func (m *Manager) Attack(v game.View) game.Move {
	side := v.State().Batting
	if need, pressing := v.Need(side); pressing {
		return v.WayOn(side, need)
	}
	return game.Move{Kind: game.Swing}
}

// Choose picks among the options of a live ball.
func (m *Manager) Choose(v game.View, side baseball.Side) int {
	if o := v.Options(); side == v.State().Batting && len(o) > 1 && o[1].Foreseen && o[1].Odds.Safe >= 14 {
		return 1
	}
	return 0
}
