package d20_test

import (
	"errors"
	"maps"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/game"
	"groundrules/internal/systems"
)

// field is a game about to begin, in which every man has the same card.
func field(t *testing.T, c *card.Card) (*game.Setup, []baseball.Event) {
	r, err := systems.Load("d20")
	batting, battingErr := card.ParseChart("SO 1-2, GB 3-4, FB 5, BB 6-9, 1B 10-15, 1B+ 16, 2B 17-18, 3B 19, HR 20+")
	pitching, pitchingErr := card.ParseChart("PU 1-3, SO 4-8, GB 9-13, FB 14-16, BB 17, 1B 18-19, 2B 20-23, HR 24+")
	if err := errors.Join(err, battingErr, pitchingErr); err != nil {
		t.Fatal(err)
	}
	c.Batting, c.Pitching, c.Role, c.Ratings[card.Innings] = &card.Face{Chart: batting}, &card.Face{Chart: pitching}, card.Starter, 9
	setup, past := &game.Setup{Rules: r}, []baseball.Event{{Kind: baseball.WeatherSet}}
	for side := baseball.Away; side <= baseball.Home; side++ {
		for range 10 {
			setup.Teams[side].Roster = append(setup.Teams[side].Roster, game.Entrant{Copy: card.Copy{Card: c}})
		}
		for slot := range uint8(9) {
			past = append(past, baseball.Event{Kind: baseball.Started, Player: baseball.PlayerAt(side, int(slot)), Slot: slot, Position: baseball.Position(slot + 1)})
		}
	}
	return setup, append(past, baseball.Event{Kind: baseball.HalfInning})
}

// swing plays one batter, who must take exactly these rolls.
func swing(t *testing.T, setup *game.Setup, past []baseball.Event, rolls ...uint8) *game.Live {
	live, err := game.NewLive(setup, past...)
	if err != nil {
		t.Fatal(err)
	}
	answers := []game.Answer{{Move: game.Move{Kind: game.Ready}}, {Move: game.Move{Kind: game.Swing}}}
	for _, roll := range rolls {
		answers = append(answers, game.Answer{Throw: dice.Throw{roll}})
	}
	for _, a := range answers {
		if err := errors.Join(live.Run(), live.Answer(a)); err != nil {
			t.Fatal(err)
		}
	}
	if len(live.Steps) != 1 {
		t.Fatalf("the rolls %v leave the game asking %+v", rolls, live.Question())
	}
	return live
}

type tally = map[baseball.PlayType]int

// expected is the plays in 400 when so many pitches of 20 give the batter his own chart.
func expected(his int) tally {
	other := 20 - his
	want := tally{
		baseball.Popout: 3 * other, baseball.Strikeout: 2*his + 5*other, baseball.Groundout: 2*his + 5*other, baseball.Flyout: his + 3*other,
		baseball.Walk: 4*his + other, baseball.Single: 7*his + 2*other, baseball.Double: 2*his + other, baseball.Triple: his, baseball.HomeRun: his,
	}
	maps.DeleteFunc(want, func(_ baseball.PlayType, n int) bool { return n == 0 })
	return want
}

func firstPlay(live *game.Live) baseball.Play {
	for _, e := range live.Steps[0].Events {
		if e.Kind == baseball.Played {
			return e.Play
		}
	}
	return baseball.Play{Type: baseball.OtherAdvance}
}

func TestAllFourHundredThrowsGiveTheCardsArithmetic(t *testing.T) {
	for _, c := range []struct{ onBase, control, his int16 }{{11, 4, 7}, {5, 6, 0}, {7, 6, 1}, {22, 0, 20}} {
		setup, past := field(t, &card.Card{Hits: true, Ratings: card.Ratings{card.OnBase: c.onBase, card.Control: c.control}})
		got := tally{}
		for throw := range 400 {
			got[firstPlay(swing(t, setup, past, uint8(throw/20+1), uint8(throw%20+1))).Type]++
		}
		if want := expected(int(c.his)); !maps.Equal(got, want) {
			t.Errorf("On-Base %d against Control %d gives %v, not %v", c.onBase, c.control, got, want)
		}
	}
}

func TestAPitcherAtBatReadsTheOtherPitchersChartWithNoPitch(t *testing.T) {
	setup, past := field(t, &card.Card{Ratings: card.Ratings{card.OnBase: 20}})
	got := tally{}
	for roll := range uint8(20) {
		got[firstPlay(swing(t, setup, past, roll+1)).Type] += 20
	}
	if want := expected(0); !maps.Equal(got, want) {
		t.Errorf("the plays are %v, not %v", got, want)
	}
}

func TestTheForceAtSecondIsTheCoveringFieldersPutoutWhateverTheRelayDoes(t *testing.T) {
	// Nobody is rated, so the infield fields at -2 and the batter is safe to 15.
	setup, past := field(t, &card.Card{Ratings: card.Ratings{card.Speed: 13}})
	past = append(past, baseball.Event{Kind: baseball.Played, Play: baseball.Play{Type: baseball.Walk, Runners: [4]baseball.Advance{{To: baseball.First}}}})
	const toShort = 11
	for relay, want := range map[uint8]struct {
		play    baseball.PlayType
		toFirst string
	}{15: {baseball.FieldersChoice, ""}, 16: {baseball.Groundout, "4-3"}} {
		live := swing(t, setup, past, toShort, relay)
		play, second := firstPlay(live), live.View().State().Scorer.Fielding(baseball.PlayerAt(baseball.Home, 3))
		if play.Type != want.play || play.Runners[baseball.First].Relay.String() != "6-4" || play.Runners[baseball.AtBat].Relay.String() != want.toFirst || second.PO != 1 {
			t.Errorf("a relay of %d gives %+v, and the second baseman %+v", relay, play, *second)
		}
	}
}
