package game

import (
	"errors"
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/dice"
)

// Live is a game that waits for people. It runs the current step from its start with the answers so far, and stops at
// the first question left open, so all that it ever needs to go on is its Steps and its Pending answers.
type Live struct {
	// Dice throws for the table. With none, people are asked what they rolled.
	Dice dice.Source
	// Computer takes a side's seat. With none, a person is asked.
	Computer [2]Manager
	// OwnCards and OwnCharts have people read their own printed ones.
	OwnCards, OwnCharts bool

	// Steps is the game so far.
	Steps []Step
	// Pending is the answers given in the step that is not complete yet.
	Pending []Exchange

	game      Game
	committed State
	events    int
	replayed  int
	notes     []Note
	open      Question
	waiting   bool // for an answer to open
}

// Step is one move with all that followed from it, and the rolls and choices behind that.
type Step struct {
	Answers []Exchange
	Events  []baseball.Event
	Notes   []Note
}

// Exchange is a question with its answer.
type Exchange struct {
	Question Question
	Answer   Answer
	Why      string // the computer's reason, if it gave one
}

// errOpen unwinds a step that has reached a question for a person.
var errOpen = errors.New("a question is open")

// NewLive starts a game, or takes one up again from the events that it has had.
func NewLive(setup *Setup, past ...baseball.Event) (*Live, error) {
	l := new(Live)
	if err := l.game.Start(setup, (*liveDoor)(l)); err != nil {
		return nil, err
	}
	for _, e := range past {
		l.game.Record(e)
	}
	l.game.notes = &l.notes
	l.committed, l.events = l.game.State, len(past)
	return l, nil
}

// View is the game as it stands at the open question.
func (l *Live) View() View { return View{&l.game} }

// Over reports whether the last out has been made.
func (l *Live) Over() bool { return l.committed.Over }

// Events is everything that has happened in the complete steps.
func (l *Live) Events() []baseball.Event { return slices.Clip(l.game.events[:l.events]) }

// Question is what the game is waiting for, once Run has returned and the game is not over.
func (l *Live) Question() Question { return l.open }

// Notes is the commentary of the step that is not complete yet.
func (l *Live) Notes() []Note { return l.notes }

// Run plays on until a person is needed or the game is over.
func (l *Live) Run() error {
	for !l.Over() {
		if done, err := l.Step(); !done {
			return err
		}
	}
	return nil
}

// Step tries to complete one step, and reports whether it did. An answer that is refused is forgotten.
func (l *Live) Step() (bool, error) {
	if l.Over() {
		return false, nil
	}
	err := l.attempt()
	switch l.waiting = errors.Is(err, errOpen); {
	case l.waiting:
		return false, nil
	case refused(err):
		l.Pending = l.Pending[:l.replayed-1]
		return false, err
	case err != nil:
		return false, err
	}
	l.Steps = append(l.Steps, Step{l.Pending[:l.replayed], slices.Clone(l.game.events[l.events:]), l.notes})
	l.committed, l.events, l.Pending, l.notes = l.game.State, len(l.game.events), nil, nil
	return true, nil
}

func (l *Live) attempt() (err error) {
	g := &l.game
	defer g.catch(&err)
	g.restore(&l.committed)
	g.events, g.steps = g.events[:l.events], len(l.Steps)
	g.ownCards, g.ownCharts = l.OwnCards, l.OwnCharts
	l.replayed, l.notes = 0, nil
	g.step()
	return nil
}

// Answer answers the open question, and completes the step if nothing else is open. A refused answer changes nothing.
func (l *Live) Answer(a Answer) error {
	if l.Over() {
		return &Refusal{Reason: "the game is over"}
	}
	if !l.waiting {
		return &Refusal{Reason: "no question is open"}
	}
	if why := l.open.whyNot(a); why != "" {
		return &Refusal{Reason: why}
	}
	before := l.Pending
	l.Pending = append(slices.Clip(before), Exchange{Question: l.open, Answer: a})
	_, err := l.Step()
	if refused(err) {
		l.Pending = before
		if _, again := l.Step(); again != nil {
			return again
		}
	}
	return err
}

// liveDoor gives the answers so far, then those of the dice and the computer, and stops at a person.
type liveDoor Live

func (l *liveDoor) Answer(v View, q Question) Answer {
	if l.replayed < len(l.Pending) && l.Pending[l.replayed].Question != q {
		l.Pending = slices.Clip(l.Pending[:l.replayed])
		l.notes = append(l.notes, Note{Kind: Ruling, Text: "The play has changed since it was begun, so the rest is asked again"})
	}
	if l.replayed == len(l.Pending) {
		if !l.automatic(q) {
			l.open = q
			panic(failure{errOpen})
		}
		l.Pending = append(l.Pending, l.answerAlone(v, q))
	}
	e := &l.Pending[l.replayed]
	if l.replayed++; e.Why != "" {
		l.notes = append(l.notes, Note{Kind: Reasoned, Text: e.Why})
	}
	return e.Answer
}

func (l *liveDoor) answerAlone(v View, q Question) Exchange {
	pilot := Autopilot{Dice: l.Dice, Managers: l.Computer}
	e := Exchange{Question: q, Answer: pilot.Answer(v, q)}
	if m, explains := l.Computer[q.Side].(Explainer); explains && q.Kind != RollDice {
		e.Why = m.Explain(v, q, e.Answer)
	}
	return e
}

func (l *liveDoor) automatic(q Question) bool {
	switch q.Kind {
	case RollDice:
		return l.Dice != nil
	case ReadCard, ReadChart, GiveRating:
		return false
	default:
		return l.Computer[q.Side] != nil
	}
}
