package threed6

import (
	"iter"
	"slices"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/rules"
	"groundrules/rulebooks"
)

// matchUp is the first batter of a game, with a card for each fielder that a test may write on.
type matchUp struct {
	setup  game.Setup
	past   []baseball.Event
	batter *card.Card
	// fielders is indexed by position.
	fielders [baseball.RightFielder + 1]*card.Card
}

func newMatchUp(t *testing.T, base, set string) *matchUp {
	library := rules.Library{Shipped: rulebooks.Files, Vocabularies: []*rules.Vocabulary{System.Vocabulary()}}
	text := "version: 1\nname: Test\nextends: " + base + "\nclauses: [{id: T-1, title: Test, text: A test., set: {" + set + "}}]"
	book, err := library.LoadSources([]rules.Source{{Ref: "test.yaml", Text: []byte(text)}})
	if err != nil {
		t.Fatal(err)
	}
	m := &matchUp{past: []baseball.Event{{Kind: baseball.WeatherSet}}}
	if m.setup.Rules, err = game.Compile(book, System); err != nil {
		t.Fatal(err)
	}
	m.setup.Park = card.NeutralPark
	for side := baseball.Away; side <= baseball.Home; side++ {
		for i := range 10 {
			at := baseball.Position(i%9 + 1)
			c := &card.Card{Role: card.Starter, Positions: []baseball.Position{at}, Batting: new(card.Face), Pitching: new(card.Face)}
			c.Ratings[card.StarterPOW], c.Ratings[card.Running] = 9, 10
			m.setup.Teams[side].Roster = append(m.setup.Teams[side].Roster, game.Entrant{Copy: card.Copy{Card: c}, Rest: game.Rest{Idle: game.Fresh}})
			if i < 9 {
				m.fielders[at] = c
				m.past = append(m.past, baseball.Event{Kind: baseball.Started, Player: baseball.PlayerAt(side, i), Slot: uint8(i), Position: at})
			}
		}
	}
	m.batter, m.past = m.setup.Teams[baseball.Away].Roster[0].Card, append(m.past, baseball.Event{Kind: baseball.HalfInning})
	return m
}

// odometer is a source that, run again and again, falls every way that a play's dice can.
type odometer struct {
	wheels []wheel
	next   int
	// given is the first throw, if that is not to vary.
	given dice.Throw
}

type wheel struct{ face, sides uint8 }

func (o *odometer) Throw(d dice.Dice) (throw dice.Throw) {
	if o.given != throw {
		throw, o.given = o.given, throw
		return throw
	}
	for i := range d.Count {
		if o.next == len(o.wheels) {
			o.wheels = append(o.wheels, wheel{1, d.Sides})
		}
		throw[i] = o.wheels[o.next].face
		o.next++
	}
	return throw
}

func (o *odometer) chance() float64 {
	chance := 1.0
	for _, w := range o.wheels {
		chance /= float64(w.sides)
	}
	return chance
}

func (o *odometer) turn() bool {
	for len(o.wheels) > 0 {
		if last := &o.wheels[len(o.wheels)-1]; last.face < last.sides {
			last.face++
			return true
		}
		o.wheels = o.wheels[:len(o.wheels)-1]
	}
	return false
}

// everyPlay yields each way that a swing can come out, with its chance.
func (m *matchUp) everyPlay(t *testing.T, first dice.Throw) iter.Seq2[baseball.Play, float64] {
	return func(yield func(baseball.Play, float64) bool) {
		var source odometer
		for more := true; more; more = source.turn() {
			source.next, source.given = 0, first
			live, err := game.NewLive(&m.setup, m.past...)
			if err != nil {
				t.Fatal(err)
			}
			live.Dice, live.Pending = &source, slices.Clone(swingAway)
			if _, err = live.Step(); err != nil {
				t.Fatal(err)
			}
			if !yield(live.View().State().LastPlay, source.chance()) {
				return
			}
		}
	}
}

var swingAway = []game.Exchange{
	{Question: game.Question{Kind: game.Defend, Side: baseball.Home}, Answer: game.Answer{Move: game.Move{Kind: game.Ready}}},
	{Question: game.Question{Kind: game.Attack, Side: baseball.Away}, Answer: game.Answer{Move: game.Move{Kind: game.Swing}}},
}
