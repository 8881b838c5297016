package office_test

import (
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/office"
)

func TestNoRuleOfTheTableDrivesTheComputerPastAQuota(t *testing.T) {
	for name, wearOut := range map[string]func(staff){
		"the last catcher has one at-bat left": func(s staff) {
			catchers := s.active(func(p *office.Player) bool { return p.Card.Plays(baseball.Catcher) })
			s.Edit(catchers[0], withAtBats(1))
			for _, p := range catchers[1:] {
				s.Edit(p, withAtBats(0))
			}
		},
		"starters must stay five innings, and have one left": func(s staff) {
			for _, p := range s.active(func(p *office.Player) bool { return p.Card.Role.Starts() }) {
				s.withOuts(p, 0)
			}
			s.withOuts(s.pitcher(0, "S(7)"), 3)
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
			if err := s.Desk.Play(s.game(0)); err != nil {
				t.Fatal(err)
			}
			s.is("the flags", flagsOf(s.game(0)), "")
		})
	}
}
