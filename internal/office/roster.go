package office

import "slices"

// What moves and trades leave behind, for each of these.
type (
	market      struct{}
	teamSquads  struct{}
	playerMoves struct{}
)

// supposition is rosters as an act would leave them.
type supposition struct{}

// transfer moves a player to a team, or with nil, lets him go. Every change of team goes through it.
func (l *League) transfer(p *Player, to *Team, _ *Entry) {
	if p.Team != nil {
		p.Team.Roster = slices.DeleteFunc(p.Team.Roster, func(other *Player) bool { return other == p })
	}
	if p.Team = to; to != nil {
		to.Roster = append(to.Roster, p)
	}
}

// Active lists the players that a team would bring to a game, fit or not. The rest are in the minors.
func (l *League) Active(t *Team, _ *Fixture) []*Player {
	return slices.DeleteFunc(slices.Clone(t.Roster), func(p *Player) bool { return p.Card == nil })
}

// checkJoining puts to the roster limits a team's taking on a player, by any means.
func (h *hearing) checkJoining(*Team, *Player) {}

// checkOpeningRoster objects if a team's roster won't do for opening day.
func (h *hearing) checkOpeningRoster(*Team) {}

var _ = newGroup("roster", "Everyone that the team holds.", func(_ *scene, t *Team) []*Player { return t.Roster })
