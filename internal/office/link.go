package office

import (
	"slices"

	"groundrules/internal/formula"
)

// via asks a fact of the team, the player, the pick or the game that a formula comes to. With none, it is 0.
func (r *reading) via(e *formula.Expr) reckoner {
	follow, ask := r.link(e), r.compile(e.Args[1])
	return func(s *scene) int {
		if there := follow(s); there != nil {
			return ask(there)
		}
		return 0
	}
}

// link finds the scene of the record that a Via leads to, or nil.
func (r *reading) link(e *formula.Expr) func(*scene) *scene {
	value, origin := r.compile(e.Args[0]), r.origin(e.Args[0])
	return func(s *scene) *scene {
		from := origin(s)
		if from == nil {
			return nil
		}
		found, exists := from.linked(e.Name, value(s))
		if !exists {
			return nil
		}
		b := &binding{records: []record{found}, from: *from}
		b.at(0)
		return &b.current
	}
}

// origin is the scene that a link is read in, so that l.game is seen from that line's side.
func (r *reading) origin(link *formula.Expr) func(*scene) *scene {
	switch {
	case link.Op == formula.Via:
		return r.link(link)
	case link.Op == formula.Within && link.Value > 0:
		return func(s *scene) *scene { return s.variable(link.Value) }
	}
	return func(s *scene) *scene { return s }
}

// linked finds the record that a value stands for.
func (s *scene) linked(kind string, value int) (record, bool) {
	switch kind {
	case ownTeam:
		if i := slices.IndexFunc(s.Teams, func(t *Team) bool { return t.identity() == value }); i >= 0 {
			return s.listTeams(s.Teams[i:i+1], nil)[0], true
		}
	case formula.Player:
		if i := slices.IndexFunc(s.Players, func(p *Player) bool { return p.identity() == value }); i >= 0 {
			return s.playerRecord(s.Players[i]), true
		}
	case thePick:
		if p, known := s.picksKnown[value]; known {
			return s.recordOfPick(p), true
		}
	default:
		if f := s.gameNumbered(kind, value); f != nil && slices.Contains(f.Teams[:], s.team) {
			return s.gameRecord(f, s.team), true
		} else if f != nil {
			return s.gameRecord(f, nil), true
		}
	}
	return record{}, false
}

func (s *scene) recordOfPick(p Pick) record {
	for _, made := range slices.Backward(s.Draft(p.Year, p.Draft).Selections) {
		if made.Pick == p {
			return s.selectionRecord(made)
		}
	}
	return s.pickRecord(p, s.PickOwner(p))
}

// playerRecord is a player with his line in the game at hand, if he has one, and otherwise as he is now.
func (s *scene) playerRecord(p *Player) record {
	if s.fixture != nil && s.resultOf(s.fixture) != nil {
		for side, t := range s.fixture.Teams {
			if line := s.resultOf(s.fixture).Sheets[side].lineOf(p.ID); line != nil {
				r := s.gameRecord(s.fixture, t)
				r.player, r.line, r.games = p, line, 1
				return r
			}
		}
	}
	return record{team: p.Team, other: s.team, player: p}
}

// gameNumbered is a game, or the first of a series, or nil.
func (s *scene) gameNumbered(kind string, number int) *Fixture {
	if kind == theGame {
		f, _ := s.Fixture(FixtureID(number))
		return f
	}
	for _, y := range slices.Backward(s.Years) {
		if i := slices.IndexFunc(y.Fixtures, func(f *Fixture) bool { return f.Series.ID == number }); i >= 0 {
			return y.Fixtures[i].Series.Fixtures[0]
		}
	}
	return nil
}
