package conformance_test

import (
	"errors"
	"fmt"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/dice"
	"groundrules/internal/game"
)

// forcing is a one-inning game whose first result is whatever the rule says.
const forcing = `extends: %s
clauses:
- id: X-1
  title: The fix is in
  text: The first result is known beforehand.
  counters: {fixed: {of: team, per: game}}
  set: {game.innings: 1}
  hooks:
  - {at: result, when: batter.fixed + pitcher.fixed == 0, result: %q, count: batter.fixed}
`

func TestEveryOutcomeInEverySituationIsALegalPlay(t *testing.T) {
	for _, base := range []string{"super-advanced", "d20"} {
		for _, outcome := range card.OutcomeNames {
			t.Run(base+"/"+outcome, func(t *testing.T) {
				t.Parallel()
				r, err := load(fmt.Sprintf(forcing, base, outcome))
				if err != nil {
					t.Fatal(err)
				}
				for situation := range 2 * 3 * 8 {
					half, outs, bases := situation/24, situation/8%3, baseball.Bases(situation%8)
					if err := playFrom(r, uint64(situation), 3*half+outs, bases); err != nil {
						t.Errorf("half %d, %d out, %s: %v", half+1, outs, baseball.BasesNames[bases], err)
					}
				}
			})
		}
	}
}

// playFrom plays a game out with managers who call for nothing, but choose at random while the ball is live.
func playFrom(r *game.Rules, seed uint64, outs int, bases baseball.Bases) error {
	club := cardmaker.Invented(r.Book.System).Clubs[0]
	setup := &game.Setup{Rules: r, Park: club.Park, Teams: [2]game.Team{game.TeamOf(club), game.TeamOf(club)}}
	live, err := game.NewLive(setup, reach(outs, bases)...)
	if err != nil {
		return err
	}
	live.Dice = dice.NewSeeded(seed, 0)
	for side := baseball.Away; side <= baseball.Home; side++ {
		g := newGambler(r, seed, side)
		g.patience, live.Computer[side] = 1<<30, g
	}
	return errors.Join(live.Run(), audit(setup, live.Events()))
}

// reach is the events of a game that has had so many outs, and has these men on.
func reach(outs int, bases baseball.Bases) []baseball.Event {
	var s baseball.State
	var events []baseball.Event
	add := func(e baseball.Event) {
		events = append(events, e)
		s.Apply(&e)
	}
	add(baseball.Event{Kind: baseball.WeatherSet})
	for i := range 18 {
		slot := i % 9
		add(baseball.Event{Kind: baseball.Started, Player: baseball.PlayerAt(baseball.Side(i/9), slot), Slot: uint8(slot), Position: baseball.Position(slot + 1)})
	}
	add(baseball.Event{Kind: baseball.HalfInning})
	for range outs {
		d := s.Draft()
		d.Catch(baseball.Strikeout, baseball.Catcher)
		if add(baseball.Event{Kind: baseball.Played, Play: d.Done()}); s.Outs == 3 {
			add(baseball.Event{Kind: baseball.HalfInning})
		}
	}
	for b := baseball.Third; b >= baseball.First; b-- {
		if bases.Has(b) {
			add(baseball.Event{Kind: baseball.Played, Play: baseball.Play{Type: baseball.HitByPitch, Runners: [4]baseball.Advance{{To: b}}}})
		}
	}
	return events
}
