package table

import (
	"slices"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/rules"
)

// Exchange is a question, by its kind and subject, with its answer.
type Exchange struct {
	Kind    string          `json:"kind"`
	Home    bool            `json:"home,omitempty"`
	About   string          `json:"about,omitempty"`
	Subject string          `json:"subject,omitempty"` // the table, the clause or the rating
	Player  baseball.Player `json:"player,omitempty"`
	Dice    string          `json:"dice,omitempty"`

	Faces   []int           `json:"faces,omitempty"`
	Assumed bool            `json:"assumed,omitempty"`
	Move    *Move           `json:"move,omitempty"`
	Choice  uint8           `json:"choice,omitempty"`
	Lineup  *Lineup         `json:"lineup,omitempty"`
	Cell    string          `json:"cell,omitempty"`
	Where   *Where          `json:"where,omitempty"`
	Roll    bool            `json:"roll,omitempty"`
	Value   int16           `json:"value,omitempty"`
	Entered *Play           `json:"entered,omitempty"`
	Hurt    baseball.Player `json:"hurt,omitempty"`
	Why     string          `json:"why,omitempty"` // the computer's reason
}

// Where is the place on the cards that a roll landed.
type Where struct {
	PitchersCard bool  `json:"pitchers_card,omitempty"`
	Column       uint8 `json:"column,omitempty"`
	Row          uint8 `json:"row,omitempty"`
}

func (t *Table) saveExchanges(exchanges []game.Exchange) []Exchange {
	var saved []Exchange
	for _, e := range exchanges {
		exchange := t.saveExchange(e.Question, e.Answer)
		exchange.Why = e.Why
		saved = append(saved, exchange)
	}
	return saved
}

func (t *Table) saveExchange(q game.Question, a game.Answer) Exchange {
	e := Exchange{Kind: QuestionNames[q.Kind], Home: q.Side == baseball.Home, Player: q.Player, Choice: a.Choice, Roll: a.Roll, Value: a.Value}
	switch q.Kind {
	case game.RollDice, game.Choose, game.ReadChart:
		e.About, e.Subject = topicNames[q.Topic.Kind], t.box.Rules.TopicName(q.Topic)
	case game.GiveRating:
		e.Subject = q.Rating.Name()
	default:
	}
	switch {
	case q.Kind == game.RollDice:
		e.Dice, e.Faces, e.Assumed = q.Dice.String(), a.Throw.Faces(), a.Assumed
	case q.Kind == game.SetLineup:
		e.Lineup = LineupOf(a.Lineup)
	case a.Entered != nil:
		e.Entered, e.Hurt, e.Where = savePlay(&a.Entered.Play), a.Entered.Hurt, &Where{Row: a.Entered.Row}
	case q.Kind == game.Defend || q.Kind == game.Attack:
		e.Move = new(MoveOf(t.box.Rules, a.Move))
	case a.Cell != card.Cell{}:
		e.Cell, e.Where = a.Cell.String(), (*Where)(&a.Where)
	}
	return e
}

// loadExchanges stops at the first answer that can no longer be read. The game then asks again from there.
func (t *Table) loadExchanges(saved []Exchange) []game.Exchange {
	var exchanges []game.Exchange
	for _, e := range saved {
		var missed string
		exchange := game.Exchange{Question: t.loadQuestion(e, &missed), Why: e.Why}
		var err error
		if exchange.Answer, err = t.loadAnswer(e, &missed); err != nil || missed != "" {
			break
		}
		exchanges = append(exchanges, exchange)
	}
	return exchanges
}

func (t *Table) loadQuestion(e Exchange, missed *string) game.Question {
	q := game.Question{Kind: named[game.QuestionKind](QuestionNames, e.Kind, missed), Player: e.Player}
	q.Dice, _ = loadThrow(e.Dice, e.Faces)
	if e.Home {
		q.Side = baseball.Home
	}
	q.Topic.Kind = named[game.TopicKind](topicNames, e.About, missed)
	switch settings := t.box.Rules.Book.Vocabulary.Settings; {
	case e.Subject == "":
	case q.Kind == game.GiveRating:
		q.Rating, _ = card.RatingNamed(e.Subject)
	case q.Topic.Kind == game.ForTable:
		q.Topic.ID = uint16(slices.IndexFunc(settings, func(s rules.Setting) bool { return s.Name == e.Subject }))
	case t.clause(e.Subject) != nil:
		q.Topic.ID = t.clause(e.Subject).Number
	}
	return q
}

func (t *Table) loadAnswer(e Exchange, missed *string) (a game.Answer, err error) {
	a = game.Answer{Assumed: e.Assumed, Choice: e.Choice, Roll: e.Roll, Value: e.Value}
	_, a.Throw = loadThrow(e.Dice, e.Faces)
	if e.Where != nil {
		a.Where = game.Where(*e.Where)
	}
	switch {
	case e.Entered != nil:
		a = game.Answer{Entered: &game.Entered{Play: e.Entered.load(missed), Hurt: e.Hurt, Row: a.Where.Row}}
	case e.Move != nil:
		a.Move, err = e.Move.parse(t.box.Rules)
	case e.Lineup != nil:
		a.Lineup, err = e.Lineup.parse()
	case e.Cell != "":
		a.Cell, err = card.ParseCell(e.Cell)
	}
	return a, err
}
