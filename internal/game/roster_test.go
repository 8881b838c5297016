package game_test

import (
	"testing"

	"groundrules/internal/baseball"
	"groundrules/internal/game"
	"groundrules/internal/systems"
)

func TestEachTeamsCopyOfACardTiresAndIsHurtAlone(t *testing.T) {
	tb := playBall(t, twins(must(systems.Load("advanced"))))
	tb.bat("HOMERUN", "HOMERUN", "HOMERUN", "HOMERUN", "HOMERUN", "strikeout plus injury")
	tb.roll(20)
	s := tb.state()
	if tb.View().Card(home(starter)) != tb.View().Card(away(starter)) {
		t.Fatal("the teams should hold the same cards")
	}
	if !s.Tired.Has(home(starter)) || s.Tired.Has(away(starter)) || !s.Hurt.Has(away(5)) || s.Hurt.Has(home(5)) {
		t.Errorf("tired: %b; hurt: %b", s.Tired, s.Hurt)
	}
}

func TestASeasonsCountersComeInAndGoOut(t *testing.T) {
	setup := twins(must(house("advanced", `
  counters: {passes: {of: team, per: season}, homers: {per: season}},
  hooks: [{at: intentional_walk, count: passes}, {at: after_play, when: play == 'home_run', count: homers}],
  limits: [{at: intentional_walk, count: passes, max: 10, then: forbid}]`)))
	setup.Teams[baseball.Home].Counters[0], setup.Teams[baseball.Away].Roster[0].Counters[1] = 9, 59
	tb := playBall(t, setup)
	walkHim := game.Move{Kind: game.IntentionalWalk}
	tb.bat("HOMERUN")
	tb.defend(walkHim)
	wantError(t, tb.Answer(game.Answer{Move: walkHim}), "(H-1)")
	tb.retireSide()
	tb.defend(walkHim)
	s := tb.state()
	if got := [3]int16{s.TeamCounters(baseball.Home)[0], s.TeamCounters(baseball.Away)[0], s.Counters(away(0))[1]}; got != [3]int16{10, 1, 60} {
		t.Errorf("the counters stand at %v", got)
	}
}

// bothWays starts the home pitcher as his own DH.
func bothWays(t *testing.T) table {
	setup := twins(must(systems.Load("advanced")))
	tb, lineup := sitDown(t, setup), lineupOf(baseball.Home)
	tb.answer(game.SetLineup, game.Answer{Lineup: lineupOf(baseball.Away)})
	lineup.Order[0], lineup.Order[dh] = baseball.Spot{Player: home(starter), Position: baseball.DesignatedHitter}, lineup.Order[0]
	wantError(t, tb.Answer(game.Answer{Lineup: lineup}), "may not also be in the order")
	setup.Teams[baseball.Home].Roster[starter].Card.Hits = true
	tb.answer(game.SetLineup, game.Answer{Lineup: lineup})
	return tb
}

func TestATwoWayStarterStaysInAsTheDHWhenHeIsRelieved(t *testing.T) {
	tb := bothWays(t)
	tb.bat("WALK")
	tb.defend(game.Move{Kind: game.Relieve, Player: home(reliever)})
	tb.bat("strikeout")
	wantError(t, tb.Answer(game.Answer{Move: game.Move{Kind: game.Relieve, Player: home(starter)}}), "already pitched")
	tb.bat("strikeout", "strikeout")
	if l := tb.state().Lineups[baseball.Home]; tb.state().Batter() != home(starter) || !l.HasDH() || l.SlotOf(home(reliever)) != baseball.NoSlot {
		t.Errorf("the lineup is %+v", l)
	}
}

func TestATwoWayStarterPitchesOnWhenHeIsHitFor(t *testing.T) {
	tb := bothWays(t)
	tb.retireSide()
	tb.attack(game.Move{Kind: game.PinchHit, Player: home(spare)})
	tb.retireSide()
	tb.bat("strikeout")
	if s := tb.state(); s.Pitcher() != home(starter) || s.Fielder(baseball.DesignatedHitter) != home(spare) {
		t.Errorf("the lineup is %+v", s.Lineups[baseball.Home])
	}
}

// lastArm is a game with no DH, in which only the home starter can pitch, and he has just gone to left field.
func lastArm(t *testing.T) table {
	setup := twins(must(systems.Load("advanced")))
	for i := range setup.Teams[baseball.Home].Roster {
		if i != starter {
			setup.Teams[baseball.Home].Roster[i].CannotPitch = "he has a sore arm"
		}
	}
	tb, lineup := sitDown(t, setup), lineupOf(baseball.Home)
	lineup.Order[dh] = baseball.Spot{Player: home(starter), Position: baseball.Pitcher}
	tb.answer(game.SetLineup, game.Answer{Lineup: lineupOf(baseball.Away)})
	tb.answer(game.SetLineup, game.Answer{Lineup: lineup})
	tb.bat("strikeout")
	wantError(t, tb.Answer(game.Answer{Move: game.Move{Kind: game.Relieve, Player: home(0)}}), "sore arm")
	tb.defend(game.Move{Kind: game.TakeField, Player: home(starter), Position: baseball.LeftFielder})
	return tb
}

func TestAnEmptyMoundIsFilledEvenWhenNobodyIsFitToPitch(t *testing.T) {
	tb := lastArm(t)
	wantError(t, tb.Answer(game.Answer{Move: game.Move{Kind: game.Relieve, Player: home(reliever)}}), "sore arm")
	need, _ := tb.View().Need(baseball.Home)
	tb.defend(tb.View().WayOn(baseball.Home, need))
	tb.bat("strikeout")
	if tb.state().Pitcher() != home(5) {
		t.Errorf("player %d is pitching, not the man who lost his place in left", tb.state().Pitcher())
	}
}

func TestALineupIsRefusedWithItsReason(t *testing.T) {
	setup := twins(must(systems.Load("d20")))
	setup.Teams[baseball.Away].Roster[spare].CannotBat = "he is out for a week"
	v := sitDown(t, setup).View()
	for want, spoil := range map[string]func(*game.Lineup){
		"has no pitcher":            func(l *game.Lineup) { l.Pitcher = home(starter) },
		"batter 3 needs a player":   func(l *game.Lineup) { l.Order[2].Player = away(40) },
		"in the order twice":        func(l *game.Lineup) { l.Order[2].Player = away(0) },
		"two men are at c":          func(l *game.Lineup) { l.Order[2].Position = baseball.Catcher },
		"the starting pitcher bats": func(l *game.Lineup) { l.Order[dh].Position = baseball.Pitcher },
		"bat only for the pitcher":  func(l *game.Lineup) { l.Order[0].Position = baseball.Pitcher },
		"out for a week":            func(l *game.Lineup) { l.Order[dh].Player = away(spare) },
		"is not a starter (D20-08)": func(l *game.Lineup) { l.Pitcher = away(reliever) },
		"does not play c (D20-07)":  func(l *game.Lineup) { l.Order[0].Player = away(reliever) },
	} {
		lineup := lineupOf(baseball.Away)
		spoil(&lineup)
		if refusal := v.LineupRefusal(baseball.Away, lineup); refusal == nil {
			t.Errorf("no refusal says %q", want)
		} else {
			wantError(t, refusal, want)
		}
	}
}
