package game_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/manager"
	"groundrules/internal/rules"
	"groundrules/internal/systems"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// house is a shipped rulebook with one clause more, H-1, whose parts are written as in a YAML flow map.
func house(base, parts string) (*game.Rules, error) {
	text := "version: 1\nname: House\nextends: " + base + "\nclauses: [{id: H-1, title: House rule, text: A rule., " + parts + "}]"
	book, err := systems.Library.LoadSources([]rules.Source{{Ref: "house.yaml", Text: []byte(text)}})
	if err != nil {
		return nil, err
	}
	return systems.Compile(book)
}

// Each roster is eight fielders from catcher to right, the DH, the starter, a spare hitter and a reliever.
const dh, starter, spare, reliever = 8, 9, 10, 11

func away(index int) baseball.Player { return baseball.PlayerAt(baseball.Away, index) }
func home(index int) baseball.Player { return baseball.PlayerAt(baseball.Home, index) }

// twins is a game between two teams that hold the very same cards, which a test may write on.
func twins(r *game.Rules) *game.Setup {
	cards := cardmaker.Invented(r.Book.System).Cards
	var club card.Club
	sign := func(suits func(*card.Card) bool) {
		c := *cards[slices.IndexFunc(cards, suits)]
		club.Roster = append(club.Roster, card.Copy{Card: &c})
	}
	for at := baseball.Catcher; at <= baseball.DesignatedHitter; at++ {
		sign(func(c *card.Card) bool { return c.Hits && c.Plays(at) })
	}
	for _, role := range []card.Role{card.Starter, card.Hitter, card.Reliever} {
		sign(func(c *card.Card) bool { return c.Role == role })
	}
	return &game.Setup{Rules: r, Park: card.NeutralPark, DH: true, Teams: [2]game.Team{game.TeamOf(&club), game.TeamOf(&club)}}
}

func lineupOf(side baseball.Side) game.Lineup {
	l := game.Lineup{Pitcher: baseball.PlayerAt(side, starter)}
	for slot := range l.Order {
		l.Order[slot] = baseball.Spot{Player: baseball.PlayerAt(side, slot), Position: baseball.Catcher + baseball.Position(slot)}
	}
	return l
}

func autopilot() *game.Autopilot {
	m := manager.New(nil)
	return &game.Autopilot{Dice: dice.NewSeeded(1, 1), Managers: [2]game.Manager{m, m}}
}

// table is a live game between people who roll their own dice and read their own cards.
type table struct {
	*game.Live
	t *testing.T
}

func sitDown(t *testing.T, setup *game.Setup) table {
	tb := table{must(game.NewLive(setup)), t}
	tb.OwnCards = true
	if err := tb.Run(); err != nil {
		t.Fatal(err)
	}
	return tb
}

func playBall(t *testing.T, setup *game.Setup) table {
	tb := sitDown(t, setup)
	tb.answer(game.SetLineup, game.Answer{Lineup: lineupOf(baseball.Away)})
	tb.answer(game.SetLineup, game.Answer{Lineup: lineupOf(baseball.Home)})
	return tb
}

func (tb table) state() *game.State { return tb.View().State() }

func (tb table) expect(kind game.QuestionKind) {
	tb.t.Helper()
	if q := tb.Question(); q.Kind != kind {
		tb.t.Fatalf("the game asks %+v (%s), not a question of kind %d", q, tb.View().Prompt(q).Text, kind)
	}
}

func (tb table) answer(kind game.QuestionKind, a game.Answer) {
	tb.t.Helper()
	tb.expect(kind)
	if err := errors.Join(tb.Answer(a), tb.Run()); err != nil {
		tb.t.Fatal(err)
	}
}

func (tb table) defend(m game.Move) {
	tb.t.Helper()
	tb.answer(game.Defend, game.Answer{Move: m})
}

func (tb table) attack(m game.Move) {
	tb.t.Helper()
	tb.defend(game.Move{Kind: game.Ready})
	tb.answer(game.Attack, game.Answer{Move: m})
}

func (tb table) bat(readings ...string) {
	tb.t.Helper()
	for _, reading := range readings {
		tb.attack(game.Move{Kind: game.Swing})
		tb.answer(game.ReadCard, game.Answer{Cell: must(card.ParseCell(reading))})
	}
}

func (tb table) roll(total int) {
	tb.t.Helper()
	tb.expect(game.RollDice)
	tb.answer(game.RollDice, game.Answer{Throw: must(tb.Question().Dice.Totalling(total))})
}

func (tb table) retireSide() {
	tb.t.Helper()
	tb.bat("strikeout", "strikeout", "strikeout")
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("the error is %v; it should say %q", err, words)
	}
}
