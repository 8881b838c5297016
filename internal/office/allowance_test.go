package office_test

import (
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/manager"
	"groundrules/internal/office"
)

// playAsTheyStand has the computer play the next game with no roster moves first.
func (s staff) playAsTheyStand() {
	s.T.Helper()
	day, err := s.Prepare(s.next(), s.Now)
	if err != nil {
		s.T.Fatal(err)
	}
	var g game.Game
	computer := manager.New(s.Year().Cards)
	if err := g.Start(&day.Setup, &game.Autopilot{Dice: s.Dice, Managers: [2]game.Manager{computer, computer}}); err != nil {
		s.T.Fatal(err)
	}
	if err := g.Play(); err != nil {
		s.T.Fatal(err)
	}
	s.Must(day.Report(&g, office.ByComputer))
}

func TestNoRuleOfTheTableDrivesTheComputerPastAQuota(t *testing.T) {
	for name, wearOut := range map[string]func(staff){
		"the last catcher has one at-bat left": func(s staff) {
			catchers := s.active(func(p *office.Player) bool { return p.Card.Plays(baseball.Catcher) })
			s.Edit(catchers[0], withAtBats(1))
			for _, p := range catchers[1:] {
				s.Edit(p, func(c *card.Card) { c.Positions = []baseball.Position{baseball.FirstBaseman} })
			}
		},
		"starters must stay five innings, and have two left": func(s staff) {
			for i := range s.active(isPitcher) {
				s.withOuts(s.pitcher(i, "S(7) R(3)"), 6)
			}
		},
		"the relievers, who must come in before a starter does, have nothing left": func(s staff) {
			for i := range s.active(isPitcher) {
				if i < 5 {
					s.withOuts(s.pitcher(i, "S(7)"), 18)
				} else {
					s.withOuts(s.pitcher(i, "R(2)"), 0)
				}
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := daily(t, "rubl", 1)
			wearOut(s)
			s.playAsTheyStand()
			s.is("the flags", flagsOf(s.game(0)), "")
		})
	}
}
