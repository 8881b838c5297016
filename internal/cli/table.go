package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/manager"
)

// table is a game with people at it. Each turn it puts the open question to them. An answer that is refused or backed
// out of changes nothing, so the question simply comes round again.
type table struct {
	*announcer
	input    *bufio.Scanner
	echo     bool // input isn't a terminal's, so show it as one would
	computer *manager.Manager
	dice     dice.Source
	// draft is the lineup being edited, if one is.
	draft *game.Lineup
	// drawn is the scoreboard last shown.
	drawn string
}

// The ways to leave before the last out. Neither is a failure.
var (
	errQuit    = errors.New("you quit")
	errNoInput = errors.New("the input ended")
)

const help = `Enter   does the usual thing, which the prompt names
1 2 3   pick from the menu; a tactic's name works too, such as bunt
b       the box score so far
c       the batter's and the pitcher's cards
l       the lineups
w       a hint: each choice, with your chance of winning
h       the computer manages and rolls for the rest of this half-inning
g       the computer finishes the game
q       quit
A clause's ID, as it appears in brackets, shows that rule.`

func (t *table) play() error {
	for {
		err := t.live.Run()
		t.catchUp()
		if err != nil || t.live.Over() {
			return err
		}
		if err := t.put(t.live.Question()); err != nil {
			return err
		}
	}
}

func (t *table) put(q game.Question) error {
	switch q.Kind {
	case game.SetLineup:
		return t.editLineup(q.Side)
	case game.Defend, game.Attack:
		if board := t.scoreboard(); board != t.drawn {
			t.say("", board)
			t.drawn = board
		}
		return t.offer(t.tactics(q))
	case game.Choose:
		return t.offer(t.choices(q))
	case game.RollDice:
		return t.askDice(q)
	default:
		return fmt.Errorf("the cards leave this unknown: %s", t.view.Prompt(q).Text)
	}
}

// answer answers the open question, and explains a refusal.
func (t *table) answer(a game.Answer) error {
	err := t.live.Answer(a)
	if refusal, refused := errors.AsType[*game.Refusal](err); refused {
		t.refuse(refusal)
		return nil
	}
	t.catchUp()
	return err
}

func (t *table) refuse(r *game.Refusal) { t.say(hang("Not allowed: ", r.Error())) }

// read asks for a line.
func (t *table) read(prompt string) (string, error) {
	fmt.Fprint(t.out, hang("", prompt+" >"), " ")
	if !t.input.Scan() {
		t.say("")
		if errors.Is(t.input.Err(), bufio.ErrTooLong) {
			return "", errors.New("a line of input is too long to be an answer")
		}
		return "", cmp.Or(t.input.Err(), errNoInput)
	}
	typed := strings.TrimSpace(t.input.Text())
	if t.echo {
		t.say(typed)
	}
	return typed, nil
}

// offer shows a menu, and asks until it has an answer to act on.
func (t *table) offer(m menu) error {
	t.say(append([]string{""}, m.lines()...)...)
	usual := cmp.Or(m.usual, &item{label: "go back", do: func() error { return nil }})
	for {
		typed, err := t.read("Enter: " + usual.label + " (? for help)")
		if err != nil {
			return err
		}
		picked, found := *usual, true
		if typed != "" {
			picked, found = m.find(typed)
		}
		switch do := t.key(typed); {
		case !found && do != nil:
			return do()
		case !found:
			t.say("That is not on the menu. Type one of its numbers, press Enter, or ? for help.")
		case picked.barred != nil:
			t.refuse(picked.barred)
		default:
			return picked.do()
		}
	}
}

// key is what a word does at any prompt, or nil.
func (t *table) key(typed string) func() error {
	switch strings.ToLower(typed) {
	case "b", "box":
		return t.showing(t.underWay(t.boxScore))
	case "c", "cards":
		return t.showing(t.underWay(t.matchup))
	case "l", "lineups":
		return t.showing(t.underWay(func() string { return t.lineups(&t.view.State().State) }))
	case "w", "hint":
		return t.showing(t.hint)
	case "?", "help":
		return t.showing(func() string { return help })
	case "h", "half":
		from := *t.view.State()
		return t.handingOver(func(s *game.State) bool { return s.Inning != from.Inning || s.Batting != from.Batting })
	case "g", "game":
		return t.handingOver(func(s *game.State) bool { return s.Over })
	case "q", "quit":
		return func() error { return errQuit }
	}
	for _, c := range t.view.Setup().Rules.Book.Clauses {
		if strings.EqualFold(c.ID, typed) {
			return t.showing(func() string { return hang(c.ID+"  ", c.Title+". "+c.Text+" "+c.Reading) })
		}
	}
	return nil
}

func (t *table) showing(page func() string) func() error {
	return func() error {
		t.say("", strings.TrimRight(page(), "\n"))
		return nil
	}
}

func (t *table) hint() string {
	var lines []string
	for _, h := range t.computer.Hints(t.view, t.live.Question()) {
		lines = append(lines, hang(fmt.Sprintf("%5.1f%%  ", 100*h.Win), strings.TrimSuffix(h.Choice+". "+h.Why, ". ")))
	}
	if lines == nil {
		return "There is nothing to decide just now."
	}
	return "Your chance of winning, by what you choose:\n" + strings.Join(lines, "\n")
}

// underWay guards a page that has nothing on it until the lineups are in.
func (t *table) underWay(page func() string) func() string {
	if t.view.State().Inning == 0 {
		return func() string { return "The game has not begun." }
	}
	return page
}

// handingOver has the computer take every seat, and the dice, until something is so.
func (t *table) handingOver(until func(*game.State) bool) func() error {
	return func() error {
		seats, source := t.live.Computer, t.live.Dice
		t.live.Computer, t.live.Dice, t.detailed, t.draft = [2]game.Manager{t.computer, t.computer}, t.dice, false, nil
		defer func() { t.live.Computer, t.live.Dice, t.detailed = seats, source, true }()
		for {
			done, err := t.live.Step()
			t.catchUp()
			if !done || t.live.Over() || until(t.view.State()) {
				return err
			}
		}
	}
}

// choices is the menu for a decision while the ball is live.
func (t *table) choices(q game.Question) menu {
	prompt := t.view.Prompt(q)
	m := menu{title: t.team(q.Side) + ": " + prompt.Text}
	for _, e := range prompt.Entries {
		m.items = append(m.items, t.entry(e))
	}
	m.usual = &item{label: m.items[0].label, do: m.items[0].do}
	return m
}

func (t *table) entry(e game.Entry) item {
	return item{label: e.Label, word: e.Word, odds: t.odds(e.Odds), barred: e.Barred, do: func() error { return t.answer(e.Answer) }}
}

// seat gives people the sides that they asked for, and the dice if they want them.
func (t *table) seat(sides string, realDice bool) {
	t.detailed = true
	if realDice {
		t.live.Dice = nil
	}
	for side := baseball.Away; side <= baseball.Home; side++ {
		if sides == "both" || sides == side.String() {
			t.live.Computer[side] = nil
			t.say(hang("", "You manage the "+t.team(side)+"."))
		}
	}
	t.say("", help)
}
