package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/formula"
	"groundrules/internal/game"
	"groundrules/internal/rules"
	"groundrules/internal/scorebook"
)

// prePitchChart is rolled with the batter's dice at a real table, and is quiet nine times in ten.
const prePitchChart = "pre_pitch.chart"

// play gives the game a person's answer, and plays on.
func (t *Table) play(who Hands, side baseball.Side, a Action) error {
	q, asked, isOpen := t.Open()
	if a.Do == MakeMove && a.Move != nil {
		return t.move(who, side, *a.Move)
	}
	if a.Do == EnterHurt {
		return t.injure(who, a)
	}
	if !isOpen || !who[asked] {
		return ErrNotYours
	}
	if a.Do == GiveRating && q.Kind == game.GiveRating {
		return t.learn(q.Player, q.Rating, a.Text)
	}
	t.mark(len(t.live.Pending))
	switch {
	case a.Do == MakeChoice && q.Kind == game.Choose:
		return t.choose(q, a.Text)
	case a.Do == SetLineup && q.Kind == game.SetLineup:
		return t.setLineup(q.Side, a.Lineup)
	case a.Do == ReadChart && q.Kind == game.ReadChart:
		return t.readChart(q, a.Text)
	case a.Do == EnterPlay && t.head.Mode.Cards == Scorebook && t.BetweenPitches():
		return t.enterPlay(who, a.Text)
	case a.Do == RollDice || a.Do == PrePitch:
		return t.roll(who, a)
	case a.Do == ReadCard:
		return t.readCard(who, a)
	}
	return t.notNow(a.Do)
}

func (t *Table) notNow(do Verb) error {
	if q, _, isOpen := t.Open(); isOpen && !t.BetweenPitches() {
		return refuse("%q does not answer the question: %s", do, t.View().Prompt(q).Text)
	}
	return refuse("%q cannot be done now", do)
}

func (t *Table) answer(a game.Answer) error {
	if q := t.live.Question(); q.Kind == game.Defend && a.Entered == nil && (a.Move.Kind == game.Ready || a.Move.Kind == game.IntentionalWalk) {
		t.head.Seats[q.Side].Time = false
	}
	if err := t.live.Answer(a); err != nil {
		return err
	}
	t.collect()
	return t.run()
}

func (t *Table) move(who Hands, side baseball.Side, wire Move) error {
	m, err := wire.parse(t.box.Rules)
	switch {
	case err != nil:
		return err
	case !t.BetweenPitches():
		return t.notNow(MakeMove)
	case !t.mayMove(who, side):
		return ErrNotYours
	case !t.head.Mode.Takes(m.Kind):
		return refuse("in a scorebook, enter the finished play")
	case side == t.View().State().Batting:
		t.mark(len(t.live.Pending))
		err = t.ready(who)
	default:
		t.mark(0)
		err = t.reopen()
	}
	if err != nil {
		return err
	}
	return t.answer(game.Answer{Move: m})
}

// reopen takes back the defence's word that it is ready, so that it can move out of turn.
func (t *Table) reopen() error {
	t.live.Pending = nil
	_, err := t.live.Step()
	return err
}

// ready says so for the defence, if it is being asked and is in the same hands.
func (t *Table) ready(who Hands) error {
	if q := t.live.Question(); q.Kind == game.Defend && who[q.Side] {
		return t.answer(game.Answer{Move: game.Move{Kind: game.Ready}})
	}
	return nil
}

// windUp makes the routine answers that lead to the batter's dice or card, and reports whether it got that far.
// It doesn't if the computer calls for something else, or a rating is needed first.
func (t *Table) windUp(who Hands, pastPrePitch bool) (bool, error) {
	steps := len(t.steps)
	mine := func(kind game.QuestionKind) bool {
		q, asked, isOpen := t.Open()
		return isOpen && q.Kind == kind && who[asked] && len(t.steps) == steps
	}
	if err := t.ready(who); err != nil {
		return false, err
	}
	if mine(game.Attack) {
		if err := t.answer(game.Answer{Move: game.Move{Kind: game.Swing}}); err != nil {
			return false, err
		}
	}
	if pastPrePitch && mine(game.RollDice) && t.AtPrePitch() {
		quiet, _ := t.live.Question().Dice.Totalling(t.live.Question().Dice.Max())
		if err := t.answer(game.Answer{Throw: quiet, Assumed: true}); err != nil {
			return false, err
		}
	}
	return (mine(game.RollDice) || mine(game.ReadCard)) && !t.otherTacticCalled(), nil
}

// otherTacticCalled reports whether the computer has just put a play on, which the person had not seen when he rolled.
func (t *Table) otherTacticCalled() bool {
	return slices.ContainsFunc(t.live.Pending[min(t.lastMark().Answers, len(t.live.Pending)):], func(e game.Exchange) bool {
		return e.Question.Kind == game.Attack && e.Answer.Move.Kind != game.Swing
	})
}

// AtPrePitch reports whether the open question is the first roll before the pitch, which dice or a reading can skip.
func (t *Table) AtPrePitch() bool {
	q, _, isOpen := t.Open()
	asksPrePitch := func(q game.Question) bool { return t.box.Rules.TopicName(q.Topic) == prePitchChart }
	return isOpen && asksPrePitch(q) && !slices.ContainsFunc(t.live.Pending, func(e game.Exchange) bool { return asksPrePitch(e.Question) })
}

func (t *Table) roll(who Hands, a Action) error {
	if !t.head.Mode.RealDice || (t.head.Mode.Cards == Scorebook && t.BetweenPitches()) {
		return t.notNow(a.Do)
	}
	if t.BetweenPitches() || t.AtPrePitch() {
		// The batter's three dice pass over the roll before the pitch; a single die at that question is that roll.
		skip := a.Do == RollDice && (t.BetweenPitches() || len(a.Faces) > 1)
		if there, err := t.windUp(who, skip); !there {
			return err
		}
	}
	q := t.live.Question()
	if q.Kind != game.RollDice || (a.Do == PrePitch && !t.AtPrePitch()) {
		return t.notNow(a.Do)
	}
	throw, err := t.throwFor(q, a.Faces)
	if err != nil {
		return refuse("%v", err)
	}
	return t.answer(game.Answer{Throw: throw})
}

func (t *Table) throwFor(q game.Question, faces []int) (dice.Throw, error) {
	batters := q.Topic.Kind == game.ForSwing && q.Dice == dice.ThreeD6
	switch {
	case len(faces) == 0:
		return (*loggedDice)(t).Throw(q.Dice), nil
	case len(faces) == 2 && batters: // the white die, and the other two added up
		row, err := dice.TwoD6.Totalling(faces[1])
		if err != nil {
			return row, err
		}
		return q.Dice.Showing(faces[0], int(row[0]), int(row[1]))
	case len(faces) == 1 && !batters:
		return q.Dice.Totalling(faces[0])
	}
	return q.Dice.Showing(faces...)
}

func (t *Table) readCard(who Hands, a Action) error {
	answer := game.Answer{Roll: a.Text == "", Where: game.Where{PitchersCard: a.PitchersCard, Row: a.Row}}
	if !answer.Roll {
		cell, err := card.ParseCell(a.Text)
		if err != nil {
			return refuse("%v", err)
		}
		onlyPitchers := cell.Result.Outcome >= card.GrounderX && cell.Result.Outcome <= card.CatcherX || cell.Marks&card.Dot != 0
		answer.Cell, answer.Where.PitchersCard = cell, a.PitchersCard || onlyPitchers
	}
	if t.head.Mode.Cards == OwnCards && (t.BetweenPitches() || t.AtPrePitch()) {
		if there, err := t.windUp(who, true); !there {
			return err
		}
	}
	if t.live.Question().Kind != game.ReadCard {
		return t.notNow(a.Do)
	}
	return t.answer(answer)
}

// ChartType is what the printed chart in a ReadChart question gives: rules.Result, a number, or one of some words.
func (t *Table) ChartType(q game.Question) *formula.Type {
	return t.box.Rules.Book.Vocabulary.Settings[q.Topic.ID].Type
}

func (t *Table) readChart(q game.Question, text string) error {
	text = strings.TrimSpace(text)
	switch gives := t.ChartType(q); {
	case text == "":
		return t.answer(game.Answer{Roll: true})
	case gives == rules.Result:
		result, err := card.ParseResult(text)
		if err != nil {
			return refuse("%v", err)
		}
		return t.answer(game.Answer{Cell: card.Cell{Result: result}})
	case gives == formula.Number:
		n, err := strconv.ParseInt(text, 10, 16)
		if err != nil {
			return refuse("this chart gives a whole number, not %q", text)
		}
		return t.answer(game.Answer{Value: int16(n)})
	default:
		value, known := gives.Value(text)
		if !known {
			return refuse("this chart gives one of: %s", strings.Join(gives.Words, ", "))
		}
		return t.answer(game.Answer{Value: int16(value)})
	}
}

func (t *Table) choose(q game.Question, word string) error {
	var words []string
	for _, e := range t.View().Prompt(q).Entries {
		if e.Word == word {
			return t.answer(e.Answer)
		}
		words = append(words, e.Word)
	}
	return refuse("the choices are: %s", strings.Join(words, ", "))
}

// Offer is the lineup that the computer would hand in for a side that is being asked for one.
func (t *Table) Offer(side baseball.Side) game.Lineup { return t.computer().Lineup(t.View(), side) }

func (t *Table) setLineup(side baseball.Side, wire *Lineup) error {
	lineup, err := cmp.Or(wire, LineupOf(t.Offer(side))).parse()
	if err != nil {
		return err
	}
	return t.answer(game.Answer{Lineup: lineup})
}

func (t *Table) enterPlay(who Hands, text string) error {
	play, err := scorebook.Parse(text, &t.View().State().State)
	if err != nil {
		return refuse("%v", err)
	}
	if err := t.ready(who); err != nil {
		return err
	}
	if q, asked, _ := t.Open(); q.Kind != game.Attack || !who[asked] {
		return refuse("the side at bat enters the play")
	}
	return t.answer(game.Answer{Entered: &game.Entered{Play: play}})
}

// injure is for an injury that only the people at the table could see come up.
func (t *Table) injure(who Hands, a Action) error {
	switch {
	case t.head.Mode.Cards == OurCards || !t.BetweenPitches():
		return t.notNow(a.Do)
	case !who[a.Player.Side()] && !t.ComputerRuns(a.Player.Side()):
		return ErrNotYours
	}
	// Whoever is being asked carries it in: it is nobody's move, and the computer may have answered for the defence.
	t.mark(len(t.live.Pending))
	return t.answer(game.Answer{Entered: &game.Entered{Hurt: a.Player, Row: a.Row}})
}
