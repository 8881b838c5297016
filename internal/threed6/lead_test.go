package threed6

import (
	"fmt"
	"math/bits"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/dice"
	"groundrules/internal/game"
)

func totalsOf(list ...int) (set totals) {
	for _, total := range list {
		set |= 1 << total
	}
	return set
}

// always throws the same total, as often as it is asked.
type always int

func (total always) Throw(d dice.Dice) dice.Throw {
	throw, _ := d.Totalling(int(total))
	return throw
}

func TestLeadNumbersAreAddedAndTakenAway(t *testing.T) {
	printed, out := totalsOf(2, 3, 4, 5), totalsOf(6, 12)
	for extra, want := range map[int]totals{
		0: printed, 3: printed | totalsOf(10), 5: printed | totalsOf(8), 7: printed | totalsOf(8, 11), 99: everyTotal &^ out,
		-1: totalsOf(3, 4, 5), -5: totalsOf(3, 4), -7: totalsOf(2, 3), -99: 0,
	} {
		m := newMatchUp(t, "super-advanced", fmt.Sprintf("steal.lead.chances.test: %d, steal.lead.check: none", extra))
		m.batter.Ratings[card.LeadNumbers], m.batter.Ratings[card.OutNumbers] = int16(printed), int16(out)
		m.past = append(m.past, baseball.Event{Kind: baseball.Played, Play: baseball.Play{Type: baseball.Walk, Runners: [4]baseball.Advance{{To: baseball.First}}}})
		lead := game.Move{Kind: game.Lead, Base: baseball.First}

		var got totals
		for total := 2; total <= 12; total++ {
			live, err := game.NewLive(&m.setup, m.past...)
			if err != nil {
				t.Fatal(err)
			}
			if odds := live.View().Odds(lead); odds.Lead != want.chances() || odds.PickedOff != 6 {
				t.Fatalf("with %+d the odds are %+v", extra, odds)
			}
			live.Dice, live.Pending = always(total), []game.Exchange{swingAway[0], {Question: swingAway[1].Question, Answer: game.Answer{Move: lead}}}
			if err := live.Run(); err != nil {
				t.Fatal(err)
			}
			if live.Question().Kind == game.Choose { // he is running, and the catcher may throw
				got |= totalsOf(total)
			}
		}
		if got != want {
			t.Errorf("with %+d he goes on %013b, not %013b", extra, got, want)
		}
	}
}

func TestNoOtherTotalsComeNearerOrAreFewer(t *testing.T) {
	for from := totals(0); from <= everyTotal; from += 4 * 7 { // every seventh set
		for chances := 1; chances <= 36; chances += 2 {
			cost := func(set totals) int {
				return 100*max(set.chances()-chances, chances-set.chances()) + bits.OnesCount16(uint16(set))
			}
			got := from.nearest(chances)
			for other := from; other != 0; other = (other - 1) & from {
				if got&^from != 0 || cost(other) < cost(got) {
					t.Fatalf("for %d from %013b, %013b was picked over %013b", chances, from, got, other)
				}
			}
		}
	}
}
