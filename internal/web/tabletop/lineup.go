package tabletop

import (
	"cmp"
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/table"
	"groundrules/internal/web/ui"
)

// draft is the lineup that has just been refused, or else the computer's offer.
func (s *scene) draft() *table.Lineup {
	if posted := newForm(s.request.PostForm).lineup(); posted != nil && posted.Pitcher.Side() == s.question.Side {
		return posted
	}
	return table.LineupOf(s.Offer(s.question.Side))
}

// batterIn is whom a slot's menu shows. Nobody stands for the starting pitcher, so that changing him changes both.
func batterIn(spot table.Spot) baseball.Player {
	if spot.Position == baseball.Pitcher.String() {
		return baseball.Nobody
	}
	return spot.Player
}

func (s *scene) hitterInBrief(p baseball.Player) string {
	c := s.view.Card(p)
	var plays []string
	for _, at := range c.Positions {
		plays = append(plays, at.String())
	}
	if s.bareNames(p.Side()) {
		plays = nil
	}
	return joined(c.Name+" ("+card.HandNames[c.Bats]+")", strings.Join(plays, " "), ui.RealBatting(c), cmp.Or(s.view.Entrant(p).CannotBat, s.lineupCaution(p, game.InTheLineup)))
}

func (s *scene) starterInBrief(p baseball.Player) string {
	c := s.view.Card(p)
	barred := s.lineupCaution(p, game.Starting)
	if why := s.view.StartRefusal(p, baseball.Pitcher); why != nil {
		barred = "barred: " + why.Error()
	}
	return joined(c.Name+" ("+card.HandNames[c.Throws]+")", card.RoleNames[c.Role], ui.RealPitching(c), barred)
}

func (s *scene) lineupPositions() []string {
	positions := baseball.PositionNames[baseball.Pitcher : baseball.DesignatedHitter+1]
	if !s.view.DH() {
		return slices.Clip(positions[:len(positions)-1])
	}
	return positions
}
