package scenario

import (
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/rules"
)

// routineRolls come before most plays and rarely matter. They come up as high as they can, which is quiet in the shipped
// charts, unless the next answer names them, as in "pre_pitch 2".
var routineRolls = map[string]string{"pre_pitch.chart": "pre_pitch", "steal.lead.check": "pickoff"}

// table plays an example's script against a live game.
type table struct {
	live    *game.Live
	rules   *game.Rules
	script  script
	where   game.Where
	batting baseball.Side
	events  int // how many set the situation up
	runs    int // what the offence had then

	steps     int // how many have been heard
	heard     []string
	safeRange int
}

func (t *table) play(expect *rules.Node) error {
	for {
		if err := t.live.Run(); err != nil {
			return err
		}
		t.listen()
		q := t.live.Question()
		if t.live.Over() || q.Kind == game.Defend || q.Kind == game.SetLineup {
			if done, err := t.pause(expect, q); done || err != nil {
				return err
			}
		}
		a, from, err := t.answer(q)
		if err != nil {
			return err
		}
		if err := t.live.Answer(a); err != nil {
			if from == nil {
				return err
			}
			return from.Errorf("%q is refused: %v", from.Text(), err)
		}
	}
}

// pause makes the checks that are due between plays, and reports whether the example is over.
func (t *table) pause(expect *rules.Node, q game.Question) (bool, error) {
	for len(t.script.lines) > 0 && t.script.lines[0].check && (t.script.reading == nil || t.steps == 0) {
		if err := t.check(t.script.lines[0].node); err != nil {
			return true, err
		}
		t.script.take()
	}
	left, more := t.script.peek()
	if t.script.reading != nil {
		left, more = *t.script.reading, true
	}
	switch {
	case !more:
		return true, t.check(expect)
	case t.live.Over():
		return true, left.node.Errorf("%q was never used: the game is over", left)
	case q.Kind == game.SetLineup && left.words[0] != "lineup":
		return true, left.node.Errorf("%q was never used: the game is waiting for a lineup", left)
	}
	return false, nil
}

func (t *table) listen() {
	for _, step := range t.live.Steps[t.steps:] {
		for _, n := range step.Notes {
			t.heard = append(t.heard, n.String())
			if n.Kind == game.Reckoned && n.Odds.Safe+n.Odds.Out > 0 {
				t.safeRange = n.Odds.Safe
			}
		}
	}
	t.steps = len(t.live.Steps)
}

// answer finds the answer to a question, and the part of the example that gave it.
func (t *table) answer(q game.Question) (game.Answer, *rules.Node, error) {
	next, more := t.script.peek()
	switch q.Kind {
	case game.RollDice:
		throw, err := t.roll(q)
		return game.Answer{Throw: throw}, next.node, err
	case game.Choose:
		return t.choose(q), nil, nil
	case game.ReadCard:
		a, err := t.read()
		return a, nil, err
	case game.SetLineup:
		t.script.take()
		lineup, err := t.lineup(q.Side, next)
		return game.Answer{Lineup: lineup}, next.node, err
	default:
	}
	if more {
		side, m, isMove, err := t.move(next)
		if err != nil {
			return game.Answer{}, nil, err
		}
		if isMove && side == q.Side {
			t.script.take()
			return game.Answer{Move: m}, next.node, nil
		}
	}
	if q.Kind == game.Defend {
		return game.Answer{Move: game.Move{Kind: game.Ready}}, nil, nil
	}
	return game.Answer{Move: game.Move{Kind: game.Swing}}, nil, nil
}

func (t *table) roll(q game.Question) (dice.Throw, error) {
	next, more := t.script.peek()
	words := next.words
	if label, routine := routineRolls[t.rules.TopicName(q.Topic)]; routine {
		last := t.live.Pending[len(t.live.Pending)-1].Question
		switch {
		case more && words[0] == label:
			words = words[1:]
		case last.Topic != q.Topic || last.Kind != game.RollDice:
			return q.Dice.Totalling(q.Dice.Max())
		}
	}
	asked := fmt.Sprintf("the game asks for %s here (%s)", q.Dice, t.live.View().Prompt(q).Text)
	faces, isRoll := numbers(words)
	switch {
	case !more:
		return dice.Throw{}, fmt.Errorf("%s: add the roll to answers", asked)
	case !isRoll:
		return dice.Throw{}, next.node.Errorf("%s, but the next answer is %q", asked, next)
	}
	t.script.take()
	throw, err := q.Dice.Showing(faces...)
	if len(faces) == 1 && q.Topic.Kind != game.ForSwing {
		throw, err = q.Dice.Totalling(faces[0])
	}
	if err != nil {
		return throw, next.node.Errorf("%s: %v", asked, err)
	}
	return throw, nil
}

// choose takes the next answer if it is one of the choices, and otherwise the first choice.
func (t *table) choose(q game.Question) game.Answer {
	prompt := t.live.View().Prompt(q)
	var offered []string
	for _, e := range prompt.Entries {
		offered = append(offered, e.Word)
		if odds := e.Odds.String(); odds != "" {
			t.heard = append(t.heard, e.Label+". "+odds)
			t.safeRange = e.Odds.Safe
		}
	}
	t.heard = append(t.heard, prompt.Text+" "+strings.Join(offered, ", "))
	if next, more := t.script.peek(); more && slices.Contains(offered, next.String()) {
		t.script.take()
		return prompt.Entries[slices.Index(offered, next.String())].Answer
	}
	return prompt.Entries[0].Answer
}

func (t *table) read() (game.Answer, error) {
	if slices.ContainsFunc(t.live.Pending, thrownEarly) && !slices.ContainsFunc(t.live.Pending, cardRead) {
		return game.Answer{Roll: true}, nil
	}
	next, more := t.script.peek()
	if t.script.reading != nil {
		next, t.script.reading = *t.script.reading, nil
	} else if _, isRoll := numbers(next.words); isRoll {
		return game.Answer{Roll: true}, nil
	} else if more {
		t.script.take()
	} else {
		return game.Answer{}, fmt.Errorf("the game asks what the card reads: add a result or a roll to answers")
	}
	cell, err := card.ParseCell(next.String())
	if err != nil {
		return game.Answer{}, next.node.Errorf("the game asks what the card reads, so the answer before this one was the play's last: %v", err)
	}
	where := t.where
	where.PitchersCard = where.PitchersCard || where.Column > 3 || (cell.Result.Outcome >= card.GrounderX && cell.Result.Outcome <= card.CatcherX)
	return game.Answer{Cell: cell, Where: where}, nil
}

func thrownEarly(e game.Exchange) bool { return e.Question.Topic.Kind == game.ForSwing }
func cardRead(e game.Exchange) bool    { return e.Question.Kind == game.ReadCard }
