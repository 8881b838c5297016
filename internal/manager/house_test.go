package manager_test

import (
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/cardmaker"
	"groundrules/internal/game"
	"groundrules/internal/manager"
	"groundrules/internal/systems"
)

func TestItPlaysLegallyUnderEveryShippedRulebook(t *testing.T) {
	for _, name := range systems.Library.Names() {
		t.Run(name, func(t *testing.T) {
			if calls := callsPerGame(t, must(systems.Load(name)), 300); calls[game.Relieve] < 2 || calls[game.Relieve] > 4.5 {
				t.Errorf("%.2f relievers a game", calls[game.Relieve])
			}
		})
	}
}

func TestCardsWithNoRealSeasonAreManagedFromTheirFaces(t *testing.T) {
	for _, name := range []string{"super-advanced", "d20"} {
		r := must(systems.Load(name))
		set := *cardmaker.Invented(r.Book.System)
		set.Clubs = nil
		for _, club := range cardmaker.Invented(r.Book.System).Clubs {
			bare := *club
			bare.Roster = nil
			for _, member := range club.Roster {
				c := *member.Card
				c.Real = card.Totals{}
				bare.Roster = append(bare.Roster, card.Copy{Card: &c})
			}
			set.Clubs = append(set.Clubs, &bare)
		}
		const games = 150
		var outs, steals float64
		playSeason(t, r, &set, manager.New(nil), games, func(g *game.Game) {
			outs += float64(g.Scorer.Pitching(g.Scorer.Pitchers(baseball.Home)[0]).Outs) / games
			for p := range g.Played.Of(baseball.Home) {
				steals += float64(g.Scorer.Batting(p).SB) / games
			}
		})
		if outs < 13 || outs > 20 || steals < 0.2 || steals > 1.3 {
			t.Errorf("%s: starters get %.1f outs, and a team steals %.2f bases", name, outs, steals)
		}
	}
}

func TestRelieversAreWarmedInTimeAndNotForNothing(t *testing.T) {
	r := houseRules("super-advanced", `    set:
      bullpen.warm_ups: true
      bullpen.batters_needed.anyone: 2
`)
	var reliefs, cold float64
	calls := callsPerGame(t, r, 300, func(g *game.Game) {
		for side := baseball.Away; side <= baseball.Home; side++ {
			for _, p := range g.Scorer.Pitchers(side)[1:] {
				if reliefs++; g.Warmth[p] < 2 {
					cold++
				}
			}
		}
	})
	if cold > 0.05*reliefs || calls[game.Relieve] < 2.5 || calls[game.WarmUp] > 1.6*calls[game.Relieve] {
		t.Errorf("%.0f of %.0f came in cold; %.2f warm-ups for %.2f relievers a game", cold, reliefs, calls[game.WarmUp], calls[game.Relieve])
	}
}

func TestARuleThatUndoesAHoldCannotTrapIt(t *testing.T) {
	r := houseRules("super-advanced", `    limits:
      - {at: hold, if: held, then: forbid, reason: A hold never lasts}
`)
	if calls := callsPerGame(t, r, 20); calls[game.Hold] == 0 {
		t.Error("the rule was never met")
	}
}

func TestItGetsThroughAGameInWhichEverythingIsForbidden(t *testing.T) {
	r := houseRules("super-advanced", `    limits:
      - at: [start, bunt, squeeze, hit_and_run, lead, steal, pinch_hit, pinch_run, intentional_walk, infield_in, hold, relieve, take_field]
        if: true
        then: forbid
        reason: Not here
`)
	if calls := callsPerGame(t, r, 100); calls[game.Lead]+calls[game.Bunt] > 0 || calls[game.Relieve] > 0.1 {
		t.Errorf("it made forbidden moves: %v", calls)
	}
}

func TestAnOfferedTacticIsCalledOnlyIfItHelps(t *testing.T) {
	for result, want := range map[string]bool{"double": true, "strikeout": false} {
		tb := sitDown(t, houseRules("super-advanced", `    counters:
      guessing: {per: batter}
    hooks:
      - {at: offence, offer: guess, text: guess the pitch, count: guessing}
      - {at: result, when: guessing > 0, chance: 2, then: {result: `+result+`}}
`), 0)
		if _, called := find(tb.moves(), game.Call); called != want {
			t.Errorf("when one roll in ten becomes a %s, called is %t", result, called)
		}
	}
}

func TestAOnceAGameStrikeoutIsKeptForARealThreat(t *testing.T) {
	for result, want := range map[string]string{"walk": "keep", "homerun": "use"} {
		tb := sitDown(t, houseRules("d20", `    counters:
      spent: {per: game}
    hooks:
      - {at: result, result: `+result+`}
      - at: result
        when: pitcher.spent == 0
        ask: defence
        text: Make it a strikeout?
        then: {keep: nothing, use: {count: pitcher.spent, result: strikeout}}
`), 0)
		tb.swing()
		if got := tb.View().Options()[tb.manager.Choose(tb.View(), baseball.Home)].Word; got != want {
			t.Errorf("against a leadoff %s: %s, want %s", result, got, want)
		}
	}
}

func TestRationedStealsAreSpentWhereTheOddsAreGood(t *testing.T) {
	r := houseRules("d20", `    limits:
      - {at: steal, max: 3, per: game, then: forbid, reason: Three a game}
`)
	for speed, want := range map[int16]bool{12: false, 26: true} {
		tb := sitDown(t, r, 0)
		tb.play(1, baseball.Single)
		c := tb.View().Card(tb.state().On[first])
		c.Ratings[card.Speed], c.Real.Batting.SB = speed, 0
		if _, goes := find(tb.moves(), game.Steal); goes != want {
			t.Errorf("at speed %d, goes is %t", speed, goes)
		}
	}
}

func TestItUsesWhatEachLeagueGivesIt(t *testing.T) {
	for _, c := range []struct {
		rulebook string
		moves    []game.MoveKind
		least    float64
	}{
		{"japes", []game.MoveKind{game.Steal, game.Bunt, game.IntentionalWalk}, 1.5},
		{"cbml", []game.MoveKind{game.WarmUp}, 3},
		{"sharkitect", []game.MoveKind{game.Call}, 0.1},
	} {
		calls, made := callsPerGame(t, must(systems.Load(c.rulebook)), 300), 0.0
		for _, kind := range c.moves {
			made += calls[kind]
		}
		if made < c.least {
			t.Errorf("%s: %.2f a game, want at least %.2f", c.rulebook, made, c.least)
		}
	}
}
