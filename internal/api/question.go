package api

import (
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
	"groundrules/internal/table"
)

// Question is what the game is waiting on.
type Question struct {
	Kind   string          `json:"kind" enum:"roll,defend,attack,choose,lineup,read_card,read_chart,rating"`
	Asked  string          `json:"asked" enum:"away,home"`
	Yours  bool            `json:"yours"`
	Text   string          `json:"text,omitempty"`
	Dice   string          `json:"dice,omitempty" doc:"For a roll."`
	Player baseball.Player `json:"player,omitempty" doc:"For a rating."`
	Rating string          `json:"rating,omitempty"`

	Answers []Answer      `json:"answers,omitempty" doc:"Only when the question is yours."`
	Usual   *table.Action `json:"usual,omitempty" doc:"A legal answer that moves the game on; for a lineup, the one offered. A rating or a scorebook's play has none."`
}

// Answer is one thing that could be done.
type Answer struct {
	Label  string       `json:"label"`
	Action table.Action `json:"action" doc:"Post it as it is."`
	Odds   *table.Odds  `json:"odds,omitempty"`
	Barred *Refusal     `json:"barred,omitempty" doc:"Set when it would be refused."`
}

// dugout writes out the actions open to one side.
type dugout struct {
	*table.Table
	side baseball.Side
}

func (d dugout) action(do table.Verb, text string) table.Action {
	return table.Action{Do: do, Number: d.Number(), Side: d.side.String(), Text: text}
}

func (d dugout) move(m game.Move) table.Action {
	a := d.action(table.MakeMove, "")
	a.Move = new(table.MoveOf(d.Box().Rules, m))
	return a
}

func questionOf(t *table.Table, who table.Hands) *Question {
	q, asked, isOpen := t.Open()
	if !isOpen {
		return nil
	}
	prompt := t.View().Prompt(q)
	question := &Question{Kind: table.QuestionNames[q.Kind], Asked: asked.String(), Yours: who[asked], Text: prompt.Text}
	switch q.Kind {
	case game.RollDice:
		question.Dice = q.Dice.String()
	case game.GiveRating:
		question.Player, question.Rating = q.Player, q.Rating.Name()
	default:
	}
	if question.Yours {
		d := dugout{t, asked}
		question.Answers = d.answers(q, prompt)
		question.Usual = d.usual(q, question.Answers)
	}
	return question
}

func (d dugout) answers(q game.Question, prompt game.Prompt) []Answer {
	var answers []Answer
	switch q.Kind {
	case game.Defend, game.Attack:
		return d.tactics(prompt)
	case game.Choose:
		for _, e := range prompt.Entries {
			answers = append(answers, Answer{Label: e.Label, Action: d.action(table.MakeChoice, e.Word), Odds: table.OddsOf(e.Odds)})
		}
	case game.GiveRating:
		for _, key := range table.PadFor(q.Rating).Keys {
			answers = append(answers, Answer{Label: key, Action: d.action(table.GiveRating, key)})
		}
	case game.SetLineup:
		offer := d.action(table.SetLineup, "")
		offer.Lineup = table.LineupOf(d.Offer(q.Side))
		return []Answer{{Label: "hand in the offered lineup", Action: offer}}
	case game.RollDice:
		return []Answer{{Label: "roll the server's dice", Action: d.action(table.RollDice, "")}}
	case game.ReadCard:
		return []Answer{{Label: "read the server's card", Action: d.action(table.ReadCard, "")}}
	case game.ReadChart:
		return []Answer{{Label: "read the server's chart", Action: d.action(table.ReadChart, "")}}
	}
	return answers
}

func (d dugout) tactics(prompt game.Prompt) []Answer {
	var answers []Answer
	for _, e := range prompt.Entries {
		if d.Mode().Takes(e.Answer.Move.Kind) {
			answers = append(answers, Answer{e.Label, d.move(e.Answer.Move), table.OddsOf(e.Odds), refusalOf(e.Barred)})
		}
	}
	return answers
}

func (d dugout) usual(q game.Question, answers []Answer) *table.Action {
	legal := slices.IndexFunc(answers, func(a Answer) bool { return a.Barred == nil })
	if d.BetweenPitches() && (legal != 0 || d.Mode().Cards == table.Scorebook) {
		if need, must := d.View().Need(d.side); must {
			return new(d.move(d.View().WayOn(d.side, need)))
		}
	}
	if legal < 0 || q.Kind == game.GiveRating || (q.Kind == game.Attack && d.Mode().Cards == table.Scorebook) {
		return nil
	}
	return &answers[legal].Action
}

func outOfTurn(t *table.Table, who table.Hands) []Answer {
	_, asked, _ := t.Open()
	prompt, _ := t.Tactics(who, asked.Other())
	return dugout{t, asked.Other()}.tactics(prompt)
}
