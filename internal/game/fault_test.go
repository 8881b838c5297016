package game_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"groundrules/internal/game"
	"groundrules/internal/systems"
)

func TestARulebookThatCouldNotBeWorkedOutIsRefusedByName(t *testing.T) {
	often := func(fact string) string { return strings.Repeat(fact+" + ", 99) + fact }
	var offers string
	for i := range 65 {
		offers += fmt.Sprintf("{at: defence, offer: glare_%d, then: {say: Hm}}, ", i)
	}
	for _, c := range []struct{ base, parts, want string }{
		{"advanced", `set: {game.innings: "last_inning ? 9 : 7"}`, "game.innings depends on itself, through last_inning (H-1)"},
		{"advanced", `set: {bunt.grade.pride: "grade == 'A' ? 1 : 0"}`, "bunt.grade depends on itself, through grade (H-1)"},
		{"advanced", `set: {out_of_position.range: ss.arm, out_of_position.arm: range}`, "depends on itself"},
		{"advanced", `set: {bullpen.batters_needed.queue: bench(cold > 0)}`, "depends on itself, through cold (H-1)"},
		{"d20", `set: {out_of_position.fielding: fielding - 1}`, "depends on itself, through fielding (H-1)"},
		{
			"advanced", "set: {out_of_position.range: " + often("e") + ", out_of_position.e: " + often("arm") + ", out_of_position.arm: " + often("cold") + "}",
			"out_of_position.range takes too long to work out",
		},
		{"advanced", "limits: [" + strings.Repeat("{at: steal, then: warn}, ", 65) + "]", "warn of 64 limits"},
		{"advanced", "hooks: [" + offers + "]", "may offer 64 tactics"},
		{"advanced", `limits: [{at: leave, max: 3, then: forbid}]`, "leave is not one; add count"},
		{"advanced", `set: {game.innings: 0}`, "game.innings must be from 1 to 30, not 0 (H-1)"},
		{"d20", `set: {game.innings: 31}`, "game.innings must be from 1 to 30, not 31 (H-1)"},
		{"advanced", `set: {roster.active: 20 + inning}`, "roster.active cannot change from play to play"},
	} {
		_, err := house(c.base, c.parts)
		wantError(t, err, c.want)
	}
}

func TestAComputedLengthOfGameIsKeptWithinBounds(t *testing.T) {
	for length, want := range map[string]int{"outs - 5": 1, "outs + 7": 7, "outs + 99": 30} {
		tb := playBall(t, twins(must(house("advanced", "set: {game.innings: "+length+"}"))))
		if got := tb.View().Innings(); got != want {
			t.Errorf("%s gives %d innings, not %d", length, got, want)
		}
	}
}

func TestEveryFactSaysWhichSettingsItRestsOn(t *testing.T) {
	for _, name := range []string{"advanced", "d20"} {
		if undeclared := game.UndeclaredRests(playBall(t, twins(must(systems.Load(name)))).View()); undeclared != nil {
			t.Errorf("%s: %q", name, undeclared)
		}
	}
}

func TestARuleThatNeverLetsPlayEndIsANamedError(t *testing.T) {
	const endless, circular, offer = "a rule keeps it from ending (H-1)", "keeps leading back to itself (H-1)", "{at: defence, offer: glare, then: {say: Hm}}"
	for _, c := range []struct{ base, parts, want string }{
		{"advanced", `hooks: [{at: result, result: walk}]`, endless},
		{"advanced", `hooks: [{at: result, result: strikeout}]`, endless},
		{"d20", `hooks: [{at: result, result: no_pitch}]`, endless},
		{"d20", `hooks: [{at: result, result: no_pitch}, ` + offer + `]`, endless},
		{"advanced", `hooks: [{at: result, result: reroll}]`, circular},
		{"d20", `hooks: [{at: result, result: reroll}, ` + offer + `]`, circular},
		{"advanced", `set: {grounder.chart: gbA}`, circular},
		{"advanced", `set: {fielding.range: gbX}`, circular},
		{"advanced", `set: {power.weak: n-hr}, hooks: [{at: result, when: weak, result: n-hr}, {at: result, when: "!weak", result: reroll}]`, circular},
	} {
		t.Run(c.parts, func(t *testing.T) {
			t.Parallel()
			setup := twins(must(house(c.base, c.parts)))
			var g game.Game
			wantError(t, errors.Join(g.Start(setup, autopilot()), g.Play()), c.want)

			live, pilot := must(game.NewLive(setup)), autopilot()
			live.Dice, live.Computer = pilot.Dice, pilot.Managers
			wantError(t, live.Run(), c.want)
		})
	}
}

func TestOnlySoManyRatingsAreChangedAtOnce(t *testing.T) {
	var changes string
	for _, rating := range strings.Fields("running bunting hit_and_run steal_first steal_second range e arm") {
		changes += "{adjust: batter." + rating + ", add: 1}, "
	}
	var g game.Game
	setup := twins(must(house("advanced", "hooks: [{at: result, then: ["+changes+"]}]")))
	wantError(t, errors.Join(g.Start(setup, autopilot()), g.Play()), "more than 128 ratings are changed at once (H-1)")
}

func TestImaginingAFaultOrABadAnswerBetweenStepsHarmsNothing(t *testing.T) {
	for _, hooks := range []string{"[]", "[{at: result, result: reroll}, {at: defence, offer: glare, then: {say: Hm}}]"} {
		tb := playBall(t, twins(must(house("advanced", "hooks: "+hooks))))
		before := *tb.state()
		for _, kind := range []game.MoveKind{game.Ready, game.Bunt} {
			if after := tb.View().Imagine(game.Answer{Move: game.Move{Kind: kind}}, 1, autopilot().Managers[0]); after.Batters != 0 {
				t.Errorf("%d batters were imagined after %s", after.Batters, kind)
			}
		}
		if *tb.state() != before {
			t.Error("imagining changed the game")
		}
	}
}

func TestATeamThatCannotTakeTheFieldIsRefused(t *testing.T) {
	setup := twins(must(systems.Load("advanced")))
	setup.Teams[0].Roster = setup.Teams[0].Roster[:9]
	_, err := game.NewLive(setup)
	wantError(t, err, "cannot field a team")

	setup.Teams[0].Roster = make([]game.Entrant, 64)
	_, err = game.NewLive(setup)
	wantError(t, err, "a team may bring 63")
}
