package office

import (
	"slices"

	"groundrules/internal/game"
)

// Pencilled is the starts that are only guessed at, between the last game played and one to come, in their order.
type Pencilled []LikelyStart

// LikelyStart is one of them.
type LikelyStart struct {
	Pitcher *Player
	Game    *Fixture
}

// latest is the place of a man's last start, or -1.
func (starts Pencilled) latest(p *Player) int {
	for i, start := range slices.Backward(starts) {
		if start.Pitcher == p {
			return i
		}
	}
	return -1
}

// count has a team's players come to a game as if they had made these starts.
func (starts Pencilled) count(roster []game.Entrant, players []*Player, f *Fixture) {
	for i, p := range players {
		if last := starts.latest(p); last >= 0 {
			roster[i].Rest = game.Rest{Idle: max(f.DayFor(p.Team)-starts[last].Game.DayFor(p.Team)-1, 0), LastStarted: true}
			roster[i].Season.Starts++
		}
	}
}
