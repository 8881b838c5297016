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

// Selector picks the players that a club brings to its next few games, as indexes into its whole roster, appended to into.
type Selector interface {
	Activate(team *game.Team, size int, into []int) []int
}

// longestStand is the most games that a club plays with one active roster. It picks anew after a series or an injury too.
const longestStand = 4

// Prepare sets a fixture up as the season stands, in the home club's park and by its league's custom on the DH.
func (s *Season) Prepare(day *Gameday, f Fixture, selector Selector) {
	home, setup := s.set.Clubs[f.Clubs[baseball.Home]], &day.Setup
	day.Fixture = f
	*setup = game.Setup{
		Rules: s.rules, Teams: setup.Teams, Park: home.Park, DH: home.DH, AutomaticRunner: s.set.AutomaticRunner,
		Phase: game.RegularSeason, TimeOfYear: f.TimeOfYear, Night: f.Night,
	}
	for side, club := range f.Clubs {
		c, whole, roster := &s.clubs[club], s.Team(club, f.Day), setup.Teams[side].Roster[:0]
		if c.stand <= 0 {
			c.active, c.stand = selector.Activate(whole, s.rules.ActiveRoster(), c.active[:0]), longestStand
		}
		day.Active[side] = append(day.Active[side][:0], c.active...)
		roster = slices.Grow(roster, len(day.Active[side]))[:len(day.Active[side])]
		for place, member := range day.Active[side] {
			roster[place] = whole.Roster[member]
		}
		setup.Teams[side] = *whole
		setup.Teams[side].Roster = roster
	}
}

func (d *Gameday) copyOf(p baseball.Player) int { return d.Active[p.Side()][p.Index()] }
