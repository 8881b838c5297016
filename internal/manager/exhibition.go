package manager

import (
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// Bring is a club's team for a game outside any season, with everybody fresh.
func (m *Manager) Bring(club *card.Club, size int) game.Team {
	team := game.TeamOf(club)
	var active []game.Entrant
	for _, index := range m.Activate(&team, size, nil) {
		active = append(active, team.Roster[index])
	}
	team.Roster = active
	return team
}
