package tabletop

import (
	"fmt"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// spot is a place on the drawing of the field, which is 560 wide and 296 high.
type spot struct{ x, y int }

func (p spot) transform() string { return fmt.Sprintf("translate(%d %d)", p.x, p.y) }

var (
	bags = [...]spot{baseball.First: {400, 180}, baseball.Second: {280, 116}, baseball.Third: {160, 180}}
	// nameTags are where a runner's name goes, clear of the fielders.
	nameTags = [...]spot{baseball.First: {452, 212}, baseball.Second: {280, 84}, baseball.Third: {108, 212}}

	playingBack = [...]spot{
		baseball.Pitcher: {280, 176}, baseball.Catcher: {280, 263},
		baseball.FirstBaseman: {444, 146}, baseball.SecondBaseman: {376, 84}, baseball.ThirdBaseman: {116, 146}, baseball.Shortstop: {184, 84},
		baseball.LeftFielder: {84, 48}, baseball.CenterFielder: {280, 18}, baseball.RightFielder: {476, 48},
	}
	playingIn = [...]spot{
		baseball.FirstBaseman: {358, 190}, baseball.SecondBaseman: {336, 126}, baseball.ThirdBaseman: {202, 190}, baseball.Shortstop: {224, 126},
		baseball.LeftFielder: {104, 70}, baseball.CenterFielder: {280, 38}, baseball.RightFielder: {456, 70},
	}
	holdingAtFirst = spot{420, 168}
)

func (s *scene) station(at baseball.Position) spot {
	corner := at == baseball.FirstBaseman || at == baseball.ThirdBaseman
	switch depth := s.state.Depth; {
	case at.Outfield() && s.state.OutfieldIn, at.Infield() && depth == baseball.InfieldIn, corner && depth == baseball.CornersIn:
		return playingIn[at]
	case at == baseball.FirstBaseman && s.state.Held.Has(baseball.First):
		return holdingAtFirst
	}
	return playingBack[at]
}

// nameOffset puts a name under its fielder or, at the corners, over him, where no runner stands.
func nameOffset(at baseball.Position) int {
	if at == baseball.FirstBaseman || at == baseball.ThirdBaseman {
		return -12
	}
	return 23
}

// longestTag is as many letters as fit between a man and his neighbours.
const longestTag = 13

// tag is a man's name as the field has room for it: a namesake's first name is an initial, and a long name is cut short.
func (s *scene) tag(p baseball.Player) string {
	name := []rune(s.view.Name(p))
	if surname := s.view.Card(p).Surname; len(name) > longestTag && string(name) != surname {
		name = []rune(string(name[0]) + ". " + surname)
	}
	if len(name) > longestTag {
		return string(name[:longestTag-1]) + "…"
	}
	return string(name)
}

// battersBox is -1 for a man who stands on the third-base side of the plate, and 1 for the other.
func (s *scene) battersBox() int {
	if s.view.Card(s.state.Batter()).Bats.Facing(s.view.Card(s.state.Pitcher()).Throws) == card.Left {
		return 1
	}
	return -1
}

func (s *scene) underWay() bool { return s.state.Inning > 0 && !s.Over() }

// orders are the defence's standing orders and any modifiers, where they are not the usual ones.
func (s *scene) orders() string {
	var parts []string
	if s.state.Depth != baseball.Back {
		parts = append(parts, [...]string{baseball.CornersIn: "Corners in", baseball.InfieldIn: "Infield in"}[s.state.Depth])
	}
	if s.state.OutfieldIn {
		parts = append(parts, "Outfield in")
	}
	for roll, amount := range s.state.Modifiers {
		if amount != 0 {
			parts = append(parts, fmt.Sprintf("%+d on the %s", amount, game.RollKindNames[roll]))
		}
	}
	return strings.Join(parts, " · ")
}

// runnersInWords is the drawing for those who can't see it.
func (s *scene) runnersInWords() string {
	var parts []string
	for base := baseball.First; base <= baseball.Third; base++ {
		if runner := s.state.On[base]; runner != baseball.Nobody {
			parts = append(parts, s.view.Name(runner)+map[bool]string{true: " held"}[s.state.Held.Has(base)]+" on "+base.String())
		}
	}
	if parts == nil {
		return "Bases empty"
	}
	return strings.Join(parts, ", ")
}
