package league

import (
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
)

// Gameday is a fixture made ready to play. It can be used again and again.
type Gameday struct {
	Fixture
	Setup game.Setup
	// Active gives, for each place on a side's roster in the Setup, that man's Copy.
	Active [2][]int
}

// Selector picks the players that a club brings to a game, as indexes into its whole roster, appended to into.
type Selector interface {
	Activate(team *game.Team, size int, into []int) []int
}

// Prepare sets a fixture up as the season stands, in the home club's park and by its league's custom on the DH.
func (s *Season) Prepare(day *Gameday, f Fixture, selector Selector) {
	home, setup := s.set.Clubs[f.Clubs[baseball.Home]], &day.Setup
	day.Fixture = f
	*setup = game.Setup{
		Rules: s.rules, Teams: setup.Teams, Park: home.Park, DH: home.DH, AutomaticRunner: s.set.AutomaticRunner,
		Phase: game.RegularSeason, TimeOfYear: f.TimeOfYear, Night: f.Night,
	}
	for side, club := range f.Clubs {
		whole, roster := s.Team(club, f.Day), setup.Teams[side].Roster[:0]
		day.Active[side] = selector.Activate(whole, s.rules.ActiveRoster(), day.Active[side][:0])
		roster = slices.Grow(roster, len(day.Active[side]))[:len(day.Active[side])]
		for place, member := range day.Active[side] {
			roster[place] = whole.Roster[member]
		}
		setup.Teams[side] = *whole
		setup.Teams[side].Roster = roster
	}
}

func (d *Gameday) copyOf(p baseball.Player) int { return d.Active[p.Side()][p.Index()] }
