package conformance_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
	"groundrules/internal/rules"
	"groundrules/internal/scoring"
)

// referee is a door that checks the game at each question, and keeps the answers.
type referee struct {
	*testing.T
	*match
	pilot  game.Autopilot
	game   game.Game
	record []game.Exchange
}

func (r *referee) Answer(v game.View, q game.Question) game.Answer {
	if q.Kind == game.Defend || q.Kind == game.Attack {
		r.checkWayOn(v, q)
	}
	if r.oneIn(40) {
		r.checkLooking(v, q)
	}
	a := r.pilot.Answer(v, q)
	r.record = append(r.record, game.Exchange{Question: q, Answer: a})
	return a
}

func (r *referee) checkWayOn(v game.View, q game.Question) {
	m := game.Move{Kind: game.Swing}
	if q.Kind == game.Defend {
		m.Kind = game.Ready
	}
	if need, pressing := v.Need(q.Side); pressing {
		m = v.WayOn(q.Side, need)
	}
	if refusal := v.Refusal(q.Side, m); refusal != nil {
		r.Fatalf("there is no way on: %q is refused: %v", v.Label(m), refusal)
	}
}

func (r *referee) checkLooking(v game.View, q game.Question) {
	g := &r.game
	state, focus, pitch, ball, events := g.State, g.Focus, g.Pitch, g.Ball, len(g.Events())
	for _, e := range v.Prompt(q).Entries {
		if q.Kind != game.Choose && v.Allows(q.Side, e.Answer.Move) != (e.Barred == nil) {
			r.Errorf("the prompt and Allows disagree about %q", e.Label)
		}
	}
	lookAround(v, r.luck)
	if g.State != state || g.Focus != focus || g.Pitch != pitch || g.Ball != ball || len(g.Events()) != events {
		r.Fatalf("looking at %+v changed the game", q)
	}
}

// lookAround asks a view everything, sensible or not.
func lookAround(v game.View, l luck) {
	for range 20 {
		m, side := anyMove(l), baseball.Side(l.IntN(2))
		p := m.Player % baseball.PlayerCount
		_, _, _, _ = v.Odds(m), v.Label(m), v.Refusal(side, m), v.WayOn(side, m)
		_, _, _, _ = v.Cold(p), v.WouldTire(p), v.TwoWay(p), v.StartRefusal(p, baseball.Position(l.IntN(11)))
		_, _, _ = v.Innings(), v.DH(), v.WarmUps()
		v.Need(side)
	}
}

// anyMove runs a little past the end of every range.
func anyMove(l luck) game.Move {
	m := game.Move{
		Kind: game.MoveKind(l.IntN(int(game.Modify) + 3)), Player: baseball.Player(l.IntN(baseball.PlayerCount + 5)),
		Position: baseball.Position(l.IntN(15)), Base: baseball.Base(l.IntN(6)), Subject: uint8(l.IntN(5)), Amount: int8(l.IntN(60) - 30),
	}
	if l.oneIn(4) {
		m.Partner = baseball.Player(l.IntN(baseball.PlayerCount + 5))
	}
	return m
}

// audit reads a finished game's events as an umpire would.
func audit(setup *game.Setup, events []baseball.Event) error {
	var s baseball.State
	for i := range events {
		e := &events[i]
		var err error
		switch e.Kind {
		case baseball.Played:
			err = errors.Join(checkLineups(&s), checkPlay(&s, &e.Play))
		case baseball.Started, baseball.Substituted:
			err = checkEntry(setup, &s, e)
		case baseball.HalfInning:
			err = must(s.Inning == 0 || s.Outs == 3, "the sides change before the third out")
		default:
		}
		if err != nil {
			return fmt.Errorf("event %d, %+v, with %d out and %s: %w", i, *e, s.Outs, baseball.BasesNames[s.Bases()], err)
		}
		s.Apply(e)
	}
	return errors.Join(must(s.Over && (s.Lead(baseball.Home) != 0 || sets(setup, "game.tied")), "the game has no winner"), scoring.Balance(events))
}

// sets reports whether some clause gives a setting a value.
func sets(setup *game.Setup, name string) bool {
	book := setup.Rules.Book
	i := slices.IndexFunc(book.Vocabulary.Settings, func(s rules.Setting) bool { return s.Name == name })
	return slices.ContainsFunc(book.Settings[i], func(t rules.Term) bool { return t.Clause != nil })
}

func must(holds bool, otherwise string) error {
	if holds {
		return nil
	}
	return errors.New(otherwise)
}

func checkEntry(setup *game.Setup, s *baseball.State, e *baseball.Event) error {
	p := e.Player
	if s.Played.Has(p) {
		return must(s.Lineups[p.Side()].Has(p) || sets(setup, "lineup.may_return"), "he has come back into the game")
	}
	entrant := &setup.Teams[p.Side()].Roster[p.Index()]
	if e.Position == baseball.Pitcher {
		return must(entrant.CannotPitch == "", "he cannot pitch today")
	}
	return must(entrant.CannotBat == "", "he cannot play today")
}

func checkLineups(s *baseball.State) error {
	var fielders, batters, order baseball.Players
	defence := &s.Lineups[s.Fielding()]
	for i := range 9 {
		fielders.Put(defence.Fielders[i+1], defence.Fielders[i+1] != baseball.Nobody)
		order.Put(defence.Order[i].Player, true)
		batters.Put(s.Lineups[s.Batting].Order[i].Player, true)
	}
	if defence.HasDH() {
		order.Put(s.Pitcher(), true)
		order.Put(defence.Fielders[baseball.DesignatedHitter], defence.Fielders[baseball.DesignatedHitter] == s.Pitcher())
	}
	for _, runner := range s.On {
		if runner != baseball.Nobody && (!batters.Has(runner) || runner == s.Batter()) {
			return errors.New("a runner is at bat, or is not in the order")
		}
	}
	return errors.Join(
		must(fielders.Count(s.Fielding()) == 9, "there are not nine men in the field"),
		must(batters.Count(s.Batting) == 9, "there are not nine men in the order"),
		must(fielders == order, "the men in the field are not those in the order"),
	)
}

func checkPlay(s *baseball.State, p *baseball.Play) error {
	if s.Over || s.Outs >= 3 || int(s.Outs)+p.Outs() > 3 {
		return errors.New("play goes on after the last out")
	}
	behind := baseball.AtBat
	for from := baseball.AtBat; from <= baseball.Third; from++ {
		a := p.Runners[from]
		at := max(a.To, from)
		switch present := s.On[from] != baseball.Nobody || (from == baseball.AtBat && p.Type.EndsAtBat()); {
		case !present && a != (baseball.Advance{}):
			return fmt.Errorf("there is nobody at %s to move", from)
		case !present:
		case a.Out && !a.Relay.Putout().Fields():
			return fmt.Errorf("nobody has the putout on the man from %s", from)
		case a.Out:
		case at <= behind && at != baseball.Plate, a.To != baseball.AtBat && a.To < from:
			return fmt.Errorf("the man from %s is passed, shares a base or goes back", from)
		case int(a.Gift) > int(at-from):
			return fmt.Errorf("the man from %s is given more bases than he takes", from)
		default:
			behind = at
		}
	}
	return nil
}
