package game_test

import (
	"slices"
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
)

// platoon bars both designated hitters against a left-hander, which both starters are.
func platoon(parts string) *game.Setup {
	setup := twins(must(house("advanced", "fields: {sits: 0}, "+parts)))
	roster := setup.Teams[0].Roster
	roster[dh].Card.Fields, roster[dh].Card.Bats = map[string]int{"sits": 1}, card.Left
	roster[starter].Card.Throws, roster[reliever].Card.Throws = card.Left, card.Right
	return setup
}

const sitsAgainstLeft = `limits: [{at: start, if: "sits > 0 && pitcher.throws == 'L'", then: forbid, reason: "{player} sits against {pitcher}"}]`

func benched(side baseball.Side) game.Lineup {
	l := lineupOf(side)
	l.Order[dh].Player = baseball.PlayerAt(side, spare)
	return l
}

func TestTheVisitorsAreAskedAgainWhenTheHostsStarterBarsOneOfThem(t *testing.T) {
	tb := sitDown(t, platoon(sitsAgainstLeft))
	tb.answer(game.SetLineup, game.Answer{Lineup: lineupOf(baseball.Away)})
	wantError(t, tb.Answer(game.Answer{Lineup: lineupOf(baseball.Home)}), "sits against "+tb.View().Name(away(starter)))
	tb.answer(game.SetLineup, game.Answer{Lineup: benched(baseball.Home)})
	if q := tb.Question(); q.Kind != game.SetLineup || q.Side != baseball.Away || !tb.said("the visitors must change their lineup") {
		t.Fatalf("the game asks %+v, after %q", q, tb.Notes())
	}
	wantError(t, tb.Answer(game.Answer{Lineup: lineupOf(baseball.Away)}), "sits against")
	switched := benched(baseball.Away)
	switched.Pitcher = away(reliever)
	wantError(t, tb.Answer(game.Answer{Lineup: switched}), "has been named to start")
	tb.answer(game.SetLineup, game.Answer{Lineup: benched(baseball.Away)})
	if s := tb.state(); s.Inning != 1 || s.Batter() != away(0) || s.Pitcher() != home(starter) || s.Played.Has(away(dh)) {
		t.Errorf("the game begins with %d against %d in inning %d", s.Batter(), s.Pitcher(), s.Inning)
	}
}

func TestAStarterWhoIsNotYetNamedIsNoLeftHander(t *testing.T) {
	tb, righty := sitDown(t, platoon(sitsAgainstLeft)), benched(baseball.Home)
	righty.Pitcher = home(reliever)
	tb.answer(game.SetLineup, game.Answer{Lineup: lineupOf(baseball.Away)})
	tb.answer(game.SetLineup, game.Answer{Lineup: righty})
	if tb.expect(game.Defend); !tb.state().Played.Has(away(dh)) {
		t.Error("the visitors' DH is not playing")
	}
}

func TestTheComputerAndHooksAtStartSeeTheOtherStarter(t *testing.T) {
	setup := platoon(`counters: {lefties: {of: team}}, limits: [{at: start, if: "sits > 0 && same_side", then: forbid}],
		hooks: [{at: start, when: "position == 'c' && pitcher.throws == 'L'", count: lefties}]`)
	g := new(game.Game)
	if err := g.Start(setup, autopilot()); err != nil {
		t.Fatal(err)
	}
	if err := g.Play(); err != nil {
		t.Fatal(err)
	}
	if slices.ContainsFunc(g.Events(), func(e baseball.Event) bool { return e.Kind == baseball.Started && e.Player.Index() == dh }) {
		t.Error("a barred man started")
	}
	if a, h := g.TeamCounters(baseball.Away), g.TeamCounters(baseball.Home); !slices.Contains(a[:], 1) || a != h {
		t.Errorf("the sides counted %v and %v left-handers", a, h)
	}
}
