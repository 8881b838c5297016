package lab

import (
	"context"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
	"groundrules/internal/league"
	"groundrules/internal/sim"
)

// season is one season's totals, with what no box score keeps.
type season struct {
	*sim.Result
	bunts, extraBases, outsOnBases int64
	tiredOuts, gamesMissed         int64
	inPlay                         []int64 // the games in which each of the book's clauses was
}

func playSeason(ctx context.Context, replay *sim.Replay, lookout *game.Lookout, number int) (s *season, err error) {
	s = &season{inPlay: make([]int64, len(lookout.Rules.Book.Clauses))}
	s.Result, err = replay.Season(ctx, number, func(day *league.Gameday, g *game.Game) {
		lookout.Count(g, s.inPlay)
		s.readEvents(g.Events())
		for _, club := range day.Clubs {
			s.countHurt(replay.Team(club))
		}
	})
	return s, err
}

func (s *season) readEvents(events []baseball.Event) {
	var state baseball.State
	var tired baseball.Players
	for i := range events {
		e := &events[i]
		switch e.Kind {
		case baseball.Tired, baseball.Recovered:
			tired.Put(e.Player, e.Kind == baseball.Tired)
		case baseball.Played:
			s.readPlay(&e.Play)
			if tired.Has(state.Pitcher()) {
				s.tiredOuts += int64(e.Play.Outs())
			}
		default:
		}
		state.Apply(e)
	}
}

// readPlay takes an extra base to be one more than the batter's hit was worth, or any on a caught fly.
func (s *season) readPlay(p *baseball.Play) {
	if p.Bunt {
		s.bunts++
		return
	}
	given := p.Type.HitBases()
	if given == 0 && p.Type != baseball.Flyout {
		return
	}
	for from := baseball.First; from <= baseball.Third; from++ {
		switch runner := &p.Runners[from]; {
		case int(runner.To)-int(from)-int(runner.Gift) <= given:
		case runner.Out:
			s.outsOnBases++
		default:
			s.extraBases++
		}
	}
}

func (s *season) countHurt(team *game.Team) {
	for i := range team.Roster {
		if e := &team.Roster[i]; e.Card.Hits && e.CannotBat != "" || e.Card.Pitches() && e.CannotPitch != "" {
			s.gamesMissed++
		}
	}
}

func (s *season) teamGames() int64 { return 2 * int64(s.Games) }
