package tabletop

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/table"
	"groundrules/internal/web/ui"
)

// reserve is a man who could be brought in, with the moves that would do it.
type reserve struct {
	player  baseball.Player
	pitcher bool
	moves   []game.Entry
}

// bars are the reasons against his moves, each once.
func (r reserve) bars() []*game.Refusal {
	var bars []*game.Refusal
	for _, e := range r.moves {
		if e.Barred != nil && !slices.ContainsFunc(bars, func(b *game.Refusal) bool { return *b == *e.Barred }) {
			bars = append(bars, e.Barred)
		}
	}
	return bars
}

// benchSide is the side whose bench is on show: the one asked for, or else the one that this visitor most likely wants.
func (s *scene) benchSide() baseball.Side {
	if ours := s.ourSides(); len(ours) == 1 {
		return s.sideShown(ours[0])
	}
	return s.sideShown(s.state.Fielding())
}

// reserves are a side's bullpen and bench, each man with the moves that he is rated for. A form offers the rest.
func (s *scene) reserves(side baseball.Side) (bullpen, bench []reserve) {
	prompt, _ := s.Tactics(s.hands, side)
	for p := range s.view.Bench().Of(side) {
		c := s.view.Card(p)
		arm, bat := reserve{player: p, pitcher: true}, reserve{player: p}
		for _, e := range prompt.Entries {
			switch m := e.Answer.Move; {
			case m.Player != p:
			case m.Kind == game.Relieve || m.Kind == game.WarmUp || m.Kind == game.SitDown:
				arm.moves = append(arm.moves, e)
			case c.Plays(m.Position):
				bat.moves = append(bat.moves, e)
			}
		}
		if c.Pitches() {
			bullpen = append(bullpen, arm)
		}
		if c.Hits {
			bench = append(bench, bat)
		}
	}
	slices.SortStableFunc(bullpen, func(a, b reserve) int { return cmp.Compare(s.view.Card(b.player).Role, s.view.Card(a.player).Role) })
	return bullpen, bench
}

// candidates are the men who could meet a need, the likely ones first.
func (s *scene) candidates(side baseball.Side, need game.Move) []reserve {
	var likely, others []reserve
	prompt, _ := s.Tactics(s.hands, side)
	for _, e := range prompt.Entries {
		m := e.Answer.Move
		if need.Player = m.Player; m != need {
			continue
		}
		c, r := s.view.Card(m.Player), reserve{m.Player, m.Kind == game.Relieve, []game.Entry{e}}
		if e.Barred == nil && (r.pitcher && c.Pitches() || !r.pitcher && c.Hits && c.Plays(m.Position)) {
			likely = append(likely, r)
		} else {
			others = append(others, r)
		}
	}
	return append(likely, others...)
}

// errand is a move in the few words that it needs beside the man's name.
func (s *scene) errand(m game.Move) string {
	switch m.Kind {
	case game.PinchHit:
		return "Bat for " + s.view.Name(s.state.Batter())
	case game.PinchRun:
		return "Run for " + s.view.Name(s.state.On[m.Base])
	case game.Relieve:
		return "Bring in to pitch"
	case game.TakeField:
		return "Play " + m.Position.Station()
	default:
		return label(spaced(m.Kind.String()))
	}
}

// errands are all the things that a side could send any of its men to do now.
func (s *scene) errands(side baseball.Side) []key {
	var keys []key
	prompt, _ := s.Tactics(s.hands, side)
	for _, e := range prompt.Entries {
		m := e.Answer.Move
		if m.Player == baseball.Nobody {
			continue
		}
		m.Player = baseball.Nobody
		if k := (key{s.errand(m), s.moveAct(side, m)}); !slices.Contains(keys, k) {
			keys = append(keys, k)
		}
	}
	return keys
}

func (s *scene) stats(r reserve) []ui.Stat {
	c := s.view.Card(r.player)
	if r.pitcher {
		return append([]ui.Stat{{Name: "Throws", Value: card.HandNames[c.Throws]}}, ui.PitchingStats(c, s.system)...)
	}
	return append([]ui.Stat{{Name: "Bats", Value: card.HandNames[c.Bats]}}, ui.BattingStats(c, s.system)...)
}

func (s *scene) season(r reserve) string {
	c := s.view.Card(r.player)
	if r.pitcher {
		return ui.RealPitching(c)
	}
	return joined(ui.RealBatting(c), s.gloves(r.player))
}

// gloves says nothing for a bare name, who may play anywhere.
func (s *scene) gloves(p baseball.Player) string {
	if s.bareNames(p.Side()) {
		return ""
	}
	return ui.Gloves(s.view.Card(p), s.system)
}

func joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// readiness is how rested a man is and, in the bullpen, how warm.
func (s *scene) readiness(r reserve) string {
	rest := cmp.Or(weariness(s.view.Entrant(r.player).Rest), "Rested")
	switch {
	case s.unavailable(r) != "":
		return "Can’t play"
	case !r.pitcher:
		return ""
	case s.state.Inning == 0:
		return rest
	case s.view.WouldTire(r.player):
		rest = "Would be tired"
	}
	switch cold := s.view.Cold(r.player); {
	case !s.view.WarmUps():
		return rest
	case cold == 0:
		return rest + ", warm"
	case s.state.Warming.Has(r.player):
		return fmt.Sprintf("%s, warming: %d to go", rest, cold)
	default:
		return fmt.Sprintf("%s, cold by %d", rest, cold)
	}
}

// weariness is what a pitcher brings from his last outings, and is empty if he is rested.
func weariness(rest game.Rest) string {
	switch {
	case rest.Owed > 0:
		return fmt.Sprint("Owed ", rest.Owed, " of rest")
	case rest.GamesInARow > 1 && rest.Idle == 0:
		return fmt.Sprint("Pitched ", rest.GamesInARow, " in a row")
	case rest.Idle == 0:
		return "Just pitched"
	}
	return ""
}

// whereabouts is a man's name with his position, if he is in the game.
func (s *scene) whereabouts(p baseball.Player) string {
	if at := s.state.Lineups[p.Side()].PositionOf(p); at != baseball.NoPosition {
		return s.view.Card(p).Name + " (" + at.String() + ")"
	}
	return s.view.Card(p).Name
}

// modifiable are the rolls that a side could add to, if the rules know of such a thing.
func (s *scene) modifiable(side baseball.Side) []string {
	var rolls []string
	for roll, name := range game.RollKindNames {
		if why := s.view.Refusal(side, game.Move{Kind: game.Modify, Subject: uint8(roll), Amount: 1}); why == nil || why.Clause != nil {
			rolls = append(rolls, name)
		}
	}
	return rolls
}

// toldRatings are those that have been read off a side's printed cards, and so may have been misread.
func (s *scene) toldRatings(side baseball.Side) []key {
	var keys []key
	for _, told := range s.Told() {
		r, _ := card.RatingNamed(told.Rating) // the table took the name from it
		label := s.view.Name(told.Player) + "'s " + table.PadFor(r).Title
		if told.Player.Side() == side && !slices.ContainsFunc(keys, func(k key) bool { return k.label == label }) {
			keys = append(keys, key{label, act(table.GiveRating, "player", told.Player, "rating", told.Rating)})
		}
	}
	return keys
}

// thoseFirst puts the pitchers, or the others, at the head of a list. A two-way player is a pitcher, so that he never heads both.
func (s *scene) thoseFirst(players []baseball.Player, pitchers bool) []baseball.Player {
	var first, rest []baseball.Player
	for _, p := range players {
		if s.view.Card(p).Pitches() == pitchers {
			first = append(first, p)
		} else {
			rest = append(rest, p)
		}
	}
	return append(first, rest...)
}
