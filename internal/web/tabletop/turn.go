package tabletop

import (
	"hash/crc32"
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/table"
)

// turn is what the table wants from this visitor.
type turn struct {
	kind turnKind
	// prompt says it in words, where the controls don't.
	prompt string
	// main is the one big button, if there is one.
	main key
	// need is the substitution that side must make.
	need game.Move
	side baseball.Side
}

type turnKind uint8

const (
	waiting turnKind = iota
	finished
	watching
	settingLineup
	substituting
	pitching
	choosing
	// The rest are answered on a pad.
	rolling
	readingCard
	readingChart
	rating
	scorekeeping
)

// key is a button. Its act is the fields that it posts.
type key struct{ label, act string }

func (s *scene) turn() turn {
	switch {
	case s.Over():
		return turn{kind: finished}
	case s.Paused() && s.seated():
		return turn{kind: watching, main: key{"Next play", act(table.Next)}}
	case !s.ourTurn():
		return turn{kind: waiting, prompt: s.waitingFor()}
	case s.BetweenPitches():
		return s.beforePitch()
	}
	kind := map[game.QuestionKind]turnKind{
		game.SetLineup: settingLineup, game.Choose: choosing, game.RollDice: rolling,
		game.ReadCard: readingCard, game.ReadChart: readingChart, game.GiveRating: rating,
	}[s.question.Kind]
	if kind == rating {
		return turn{kind: kind, prompt: "What is " + s.view.Name(s.question.Player) + "'s " + table.PadFor(s.question.Rating).Title + "?"}
	}
	return turn{kind: kind, prompt: s.view.Prompt(s.question).Text}
}

func (s *scene) beforePitch() turn {
	batting := s.state.Batting
	bats := s.hands[batting] && !s.ComputerRuns(batting)
	if t, pressing := s.forced(s.asked); pressing {
		return t
	}
	if t, pressing := s.forced(batting); pressing && bats {
		return t
	}
	pitch := turn{kind: pitching, main: key{"Pitch", s.moveAct(batting.Other(), game.Move{Kind: game.Ready})}}
	switch mode := s.Mode(); {
	case !bats && !s.ComputerRuns(batting): // the other manager rolls
		return pitch
	case mode.Cards == table.Scorebook:
		return turn{kind: scorekeeping}
	case mode.Cards == table.OwnCards:
		return turn{kind: readingCard}
	case mode.RealDice && s.system == card.D20:
		return turn{kind: rolling, prompt: "The pitch to " + s.view.Name(s.state.Batter())}
	case mode.RealDice:
		return turn{kind: rolling}
	case bats:
		return turn{kind: pitching, main: key{"Swing away", s.moveAct(batting, game.Move{Kind: game.Swing})}}
	}
	return pitch
}

// forced is the turn of a side that must substitute before the next pitch. Its main button is what the computer would do.
func (s *scene) forced(side baseball.Side) (turn, bool) {
	need, pressing := s.view.Need(side)
	if !pressing {
		return turn{}, false
	}
	suggest := s.Box().Computer.Defend
	if side == s.state.Batting {
		suggest = s.Box().Computer.Attack
	}
	m := suggest(s.view)
	if m.Kind != need.Kind || m.Partner != baseball.Nobody {
		m = s.view.WayOn(side, need)
	}
	prompt, _ := s.Tactics(s.hands, side)
	return turn{kind: substituting, prompt: prompt.Text, main: key{label(s.view.Label(m)), s.moveAct(side, m)}, need: need, side: side}, true
}

var waitingTo = map[game.QuestionKind]string{
	game.RollDice: "roll", game.Defend: "get set in the field", game.Attack: "bat", game.Choose: "decide",
	game.SetLineup: "hand in a lineup", game.ReadCard: "read the card", game.ReadChart: "read the chart", game.GiveRating: "give a rating",
}

func (s *scene) waitingFor() string {
	switch {
	case !s.open:
		return "The computer has both sides"
	case s.invitation != "":
		return "Waiting for a manager to take the other seat"
	}
	return "Waiting for " + s.team(s.asked) + " to " + waitingTo[s.question.Kind]
}

// layout names the arrangement of the board that gives this turn its room.
func (t turn) layout(s *scene) string {
	var classes []string
	for class, applies := range map[string]bool{"padded": t.kind >= rolling, "unseen": !s.ReadsOurCards(), "lineup": t.kind == settingLineup} {
		if applies {
			classes = append(classes, class)
		}
	}
	slices.Sort(classes)
	return strings.Join(classes, " ")
}

// tactic is a move that needs nobody from the bench.
type tactic struct {
	game.Entry
	side baseball.Side
}

// tactics are the offence's and then the defence's, for whichever this visitor may make now. Barred ones come last.
func (s *scene) tactics() []tactic {
	var open, barred []tactic
	for _, side := range []baseball.Side{s.state.Batting, s.state.Fielding()} {
		prompt, _ := s.Tactics(s.hands, side)
		for _, e := range prompt.Entries {
			switch m := e.Answer.Move; {
			case m.Kind == game.Swing || m.Kind == game.Ready || m.Player != baseball.Nobody:
			case s.Mode().Cards == table.Scorebook && (m.Kind < game.PinchHit || m.Kind == game.IntentionalWalk): // keys on its pad
			case e.Barred != nil:
				barred = append(barred, tactic{e, side})
			default:
				open = append(open, tactic{e, side})
			}
		}
	}
	return append(open, barred...)
}

// mayCallTime reports whether this visitor is in the field against a person who could otherwise roll at any moment.
func (s *scene) mayCallTime() bool {
	side := s.state.Fielding()
	return s.underWay() && s.online() && s.hands[side] && !s.ourTurn() && !s.ComputerRuns(side) && !s.Seat(side).Time
}

func (s *scene) choiceKey(e game.Entry) key {
	return key{label(e.Label), act(table.MakeChoice, "text", e.Word)}
}

func fingerprint(text string) uint32 { return crc32.ChecksumIEEE([]byte(text)) }
