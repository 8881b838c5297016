package gm_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

// contraryPlan is the computer's own, turned on its head.
func contraryPlan(l *officetest.League, team *office.Team) office.Plan {
	plan := *l.Desk.SuggestPlan(team)
	slices.Reverse(plan.VsRight)
	slices.Reverse(plan.Rotation)
	plan.VsLeft, plan.Unused, plan.Closers, plan.Long = nil, plan.Closers, plan.Long, nil
	plan.Stealing, plan.Bunting = -2, -2
	return plan
}

func sheetsOf(l *officetest.League, team *office.Team, games int) (sheets []office.Sheet) {
	l.PlayUntil(func(*office.League) bool { return team.GamesPlayed() >= games })
	for _, f := range team.Fixtures[:games] {
		sheets = append(sheets, f.Result.Sheets[f.Side(team)])
	}
	return sheets
}

func startersOf(sheet office.Sheet) (order [9]office.PlayerID, pitcher office.PlayerID) {
	for _, line := range sheet.Lines {
		if line.Started && line.Slot > 0 {
			order[line.Slot-1] = line.Player
		}
		if line.Pitching.GS > 0 {
			pitcher = line.Player
		}
	}
	return order, pitcher
}

func TestTheComputerFollowsAPlan(t *testing.T) {
	l := officetest.New(t, "advanced", 4)
	l.PlayTo(office.Season)
	team := l.Teams[0]
	plan := contraryPlan(l, team)
	l.Must(&office.SetPlan{Team: team.ID, Plan: plan})
	var saves, closersSaves, tactics, unused int
	for i, sheet := range sheetsOf(l, team, 60) {
		order, pitcher := startersOf(sheet)
		if i < 5 && pitcher != plan.Rotation[i] {
			t.Errorf("game %d was started by %s, not %s", i+1, pitcher, plan.Rotation[i])
		}
		for slot, b := range plan.VsRight {
			if i == 0 && order[slot] != b.Player {
				t.Errorf("%s batted in place %d, not %s", order[slot], slot+1, b.Player)
			}
		}
		for _, line := range sheet.Lines {
			saves, tactics = saves+int(line.Pitching.SV), tactics+int(line.Batting.SH)
			switch line.Player {
			case plan.Closers[0]:
				closersSaves += int(line.Pitching.SV)
			case plan.Unused[0]:
				unused++
			}
		}
	}
	if 2*closersSaves <= saves || unused > 1 || tactics > 0 {
		t.Errorf("the closer has %d of %d saves, the man not to be used %d outings, and the team %d bunts", closersSaves, saves, unused, tactics)
	}
	if reopened, _ := l.Reopen().Team(team.ID); !reflect.DeepEqual(*reopened.Plan(), plan) {
		t.Errorf("reopened, the plan is %+v", reopened.Plan())
	}
}

func TestBoldnessTells(t *testing.T) {
	totals := func(boldness int) (steals, startersOuts int) {
		l := officetest.New(t, "advanced", 4)
		l.PlayTo(office.Season)
		l.Must(&office.SetPlan{Team: l.Teams[0].ID, Plan: office.Plan{Stealing: boldness, Hook: boldness}})
		for _, sheet := range sheetsOf(l, l.Teams[0], 40) {
			for _, line := range sheet.Lines {
				steals, startersOuts = steals+int(line.Batting.SB), startersOuts+int(line.Pitching.Outs*line.Pitching.GS)
			}
		}
		return steals, startersOuts
	}
	fewSteals, longStarts := totals(-2)
	manySteals, shortStarts := totals(2)
	if manySteals < 3*fewSteals+10 || shortStarts+80 > longStarts {
		t.Errorf("steals went from %d to %d, and starters' outs from %d to %d", fewSteals, manySteals, longStarts, shortStarts)
	}
}

func TestAPlanGivesWayToTheRules(t *testing.T) {
	for _, rulebook := range []string{"rubl", "cbml", "japes", "sharkitect"} {
		l := officetest.New(t, rulebook, 4)
		l.PlayTo(office.Season)
		team := l.Teams[0]
		plan := contraryPlan(l, team)
		plan.Rotation = plan.Rotation[:2]
		l.Must(&office.SetPlan{Team: team.ID, Plan: plan})
		hurt := plan.VsRight[4].Player
		l.Must(&office.Suspend{Layoff: office.Layoff{Player: hurt, Length: 2, Reason: "a brawl"}})
		games := min(len(team.Fixtures), 40)
		if order, _ := startersOf(sheetsOf(l, team, games)[0]); slices.Contains(order[:], hurt) || order[3] != plan.VsRight[3].Player {
			t.Errorf("%s: without %s, the order was %v", rulebook, hurt, order)
		}
		for _, f := range team.Fixtures[:games] {
			for _, flag := range f.Flags() {
				if flag.Team == team.ID && flag.Then != office.Warn {
					t.Errorf("%s, %s: %s", rulebook, f, flag.Reason)
				}
			}
		}
	}
}

func TestAPlanIsCheckedAndPrivate(t *testing.T) {
	l := officetest.New(t, "advanced", 4)
	team := l.Teams[0]
	own, rival := l.Hire(team), l.Hire(l.Teams[1])
	sound := l.Desk.SuggestPlan(team)
	hitter, arm := sound.VsRight[0].Player, sound.Rotation[0]
	for want, plan := range map[string]office.Plan{
		"twice":            {VsLeft: []office.Batter{{Player: hitter, Position: "c"}, {Player: hitter, Position: "ss"}}},
		"two men are at c": {VsLeft: []office.Batter{{Position: "c"}, {Position: "C"}}},
		"needs a position": {VsRight: []office.Batter{{Player: hitter, Position: "ph"}}},
		"not a pitcher":    {Closers: []office.PlayerID{hitter}},
		"two places":       {Closers: []office.PlayerID{arm}, Rotation: []office.PlayerID{arm}},
		"is not with":      {Long: []office.PlayerID{l.Teams[1].Roster[0].ID}},
		"from -2 to 2":     {Hook: 3},
	} {
		if err := l.As(own, &office.SetPlan{Team: team.ID, Plan: plan}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	if l.As(rival, &office.SetPlan{Team: team.ID}) == nil {
		t.Error("a rival set the plan")
	}
	if e := l.Must(&office.SetPlan{Team: team.ID, Plan: *sound}); l.Shows(rival, e) || !l.Shows(own, e) {
		t.Error("the plan should be shown to its team alone")
	}
}

func TestAPlanToWinKeepsWithinTheLeaguesLimits(t *testing.T) {
	for _, rulebook := range []string{"rubl", "cbml", "japes"} {
		var sheets [2][]office.Sheet
		for i, plan := range []office.Plan{{}, {ToWin: true}} {
			l := officetest.New(t, rulebook, 4)
			l.PlayTo(office.Season)
			team := l.Teams[0]
			l.Must(&office.SetPlan{Team: team.ID, Plan: plan})
			sheets[i] = sheetsOf(l, team, len(team.Fixtures))
			for _, f := range team.Fixtures[:len(sheets[i])] {
				for _, flag := range f.Flags() {
					if flag.Team == team.ID && flag.Then != office.Warn {
						t.Errorf("%s, %+v, %s: %s", rulebook, plan, f, flag.Reason)
					}
				}
			}
		}
		if reflect.DeepEqual(sheets[0], sheets[1]) {
			t.Errorf("%s: the plan changed nothing", rulebook)
		}
	}
}
