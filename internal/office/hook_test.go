package office_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

func entriesOfKind(l *officetest.League, kind string) []*office.Entry {
	return slices.DeleteFunc(slices.Clone(l.Ledger), func(e *office.Entry) bool { return e.Kind() != kind || e.Struck })
}

func TestVoidingAGameTakesBackWhatItsHooksDid(t *testing.T) {
	l := officetest.New(t, houseRule("advanced", `counters: {purse: {of: team}}, hooks: {at: after_game, when: team.won, then: [
    {count: purse, add: 5},
    {when: purse == 5, wins: 2, lose_pick: 1, say: "{team} have {purse}", then: {each: other, then: {each: roster, most: real_home_runs, suspend: 3}}}]}`), 2)
	playGames(l, l.Teams[0], 1)
	game := l.Year().Fixtures[0]
	winner := game.Winner()
	slugger := slices.MaxFunc(game.Opponent(winner).Roster, func(a, b *office.Player) int { return a.Card.Real.Batting.HR - b.Card.Real.Batting.HR })
	state := func() [5]int {
		return [5]int{
			teamCount(l, "purse", winner), l.Year().Record(winner).Wins, l.Suspension(slugger, nil).Left, len(entriesOfKind(l, "announce")),
			len(l.PicksOf(game.Opponent(winner), l.NextDraftYear())) - len(l.PicksOf(winner, l.NextDraftYear())),
		}
	}
	if got := state(); got != [5]int{5, 3, 3, 1, 1} {
		t.Errorf("purse, wins, suspension, announcements and picks lost are %v; snags %v", got, l.Snags)
	}
	if l.Must(&office.Void{Fixture: game.ID}); state() != [5]int{} {
		t.Errorf("voided, they are %v", state())
	}
	sameCouncil(l)
}

func TestCountersLastAsLongAsTheyShould(t *testing.T) {
	l := officetest.New(t, houseRule("advanced", `schedule: {games: 12}, playoffs: {qualify: none},
    counters: {in_series: {of: team, per: series}, longest: {of: team}, in_season: {of: team}, in_all: {of: team, per: ever}, carried: {of: team}},
    hooks: [
      {at: after_game, then: [{count: in_series}, {count: in_season}, {count: team.in_all}, {count: longest, to: "max(longest, in_series)"}]},
      {at: season_opens, count: carried, to: 100 * team.in_season_last_year + in_all_last_year}]`), 2)
	team := l.Teams[0]
	l.PlayTo(office.Winter)
	l.Must(&office.Count{Counter: "in_all", Team: team.ID, Add: 8})
	l.PlayTo(office.Season)
	playGames(l, team, 5)
	if got := [3]int{teamCount(l, "in_season", team), teamCount(l, "in_all", team), teamCount(l, "carried", team)}; got != [3]int{5, 25, 1220} {
		t.Errorf("the season's, all time's and last year's come to %v", got)
	}
	if got, want := teamCount(l, "longest", team), len(team.Fixtures[0].Series.Fixtures); got != want {
		t.Errorf("a series' count reached %d, want %d", got, want)
	}
	sameCouncil(l)
}

func TestAHooksRollIsRecordedAndPicksItsBranch(t *testing.T) {
	l := officetest.New(t, houseRule("advanced", `counters: {luck: {of: team}}, actions: {spin: {then:
    {roll: 2d6, plus: luck, then: {2-6: nothing, 7-9: {count: luck}}, else: {chance: 10, count: luck, add: 10, else: {count: luck, to: 0}}}}}`), 2)
	team := l.Teams[0]
	for _, c := range []struct {
		totals []int
		luck   int
	}{{[]int{6}, 0}, {[]int{7}, 1}, {[]int{6}, 2}, {[]int{8, 10}, 12}, {[]int{2, 11}, 0}} {
		l.Dice.Totals = c.totals
		if l.Must(&office.Declare{Action: "spin", Team: team.ID}); teamCount(l, "luck", team) != c.luck || len(l.Dice.Totals) > 0 {
			t.Errorf("after %v luck is %d, want %d", c.totals, teamCount(l, "luck", team), c.luck)
		}
	}
	if rolls := entriesOfKind(l, "hook_roll"); len(rolls) != 7 || !strings.Contains(rolls[1].Minute.Text, "7 on 2d6") || !strings.Contains(rolls[1].Why, "H-1") {
		t.Errorf("%d rolls were recorded", len(rolls))
	}
	sameCouncil(l)
}

func TestHooksCannotRunWithoutEnd(t *testing.T) {
	loops := "{count: n}"
	for range 8 {
		loops = "{each: teams, then: " + loops + "}"
	}
	for hooks, snagged := range map[string]bool{
		"[{at: count, count: n}, {at: count, count: n}]":          false,
		"{at: count, then: " + loops + "}":                        true,
		"[" + strings.Repeat("{at: count, count: n}, ", 12) + "]": true,
	} {
		l := officetest.New(t, houseRule("advanced", "counters: {n: {of: team}}, hooks: "+hooks), 6)
		if l.Must(&office.Count{Counter: "n", Team: l.Teams[0].ID, Add: 1}); len(l.Ledger) > 20_100 || (len(l.Snags) > 0) != snagged {
			t.Errorf("%.50s made %d entries, with snags %v", hooks, len(l.Ledger), l.Snags)
		}
	}
}

func TestALeagueCanInventAnAction(t *testing.T) {
	l := officetest.New(t, houseRule("advanced", `counters: {contract: {per: ever}, spent: {of: team}},
    actions: {extend: {of: player, amount: Years, max: 3, per_year: 2, if: contract == 0, reason: "{player} is signed",
      then: [{count: contract, to: action.amount}, {count: spent, add: 10 * action.amount}]}},
    limits: {at: declare, count: spent + 10 * action.amount, max: 40},
    hooks: {at: season_opens, when: team.computer, each: roster, at_random: true, take: 5, declare: extend, amount: 2}`), 2)
	team := l.Teams[0]
	manager := l.Hire(team)
	extend := func(p *office.Player, years int) *office.Declare {
		return &office.Declare{Action: "extend", Team: team.ID, Player: p.ID, Amount: years}
	}
	l.Refuses("H-1", extend(team.Roster[0], 4))
	mustAs(l, manager, extend(team.Roster[0], 3))
	if why := l.Refuses("H-1", extend(team.Roster[0], 1)); !strings.HasSuffix(why, "is signed") || l.As(manager, extend(l.Teams[1].Roster[0], 1)) == nil {
		t.Errorf("a second contract gave %q, or a rival's player was signed", why)
	}
	l.Refuses("H-1", extend(team.Roster[1], 2))
	second := l.Must(extend(team.Roster[1], 1))
	l.Must(&office.Pardon{Entry: second.No})
	if l.PlayTo(office.Season); teamCount(l, "spent", team) != 30 || teamCount(l, "spent", l.Teams[1]) != 40 || len(l.Declarations) != 3 {
		t.Errorf("they spent %d and %d on %d contracts", teamCount(l, "spent", team), teamCount(l, "spent", l.Teams[1]), len(l.Declarations))
	}
	sameCouncil(l)
}

func TestMistakesInHooksAreNamed(t *testing.T) {
	for section, want := range map[string]string{
		"hooks: {at: after_game}":                                   "needs then",
		"hooks: {at: after_game, count: fine}":                      "no office counter",
		"counters: {n: {}}, hooks: {at: after_game, count: team.n}": "not kept for team",
		"hooks: {at: after_game, say: Hi, add: 2}":                  "add goes only with count",
		"hooks: {at: after_game, roll: d6, then: {1-7: {say: Hi}}}": "cannot make 1-7",
		"hooks: {at: after_game, by: 1, say: Hi}":                   "under then",
		"hooks: {at: after_game, wait: {again: true}, say: Hi}":     "needs a length",
		"counters: {purse: {starts_at: purse_last_year + 1}}":       "can't read a counter",
		"hooks: {at: after_game, each: rooster, say: Hi}":           "roster",
		"hooks: {at: after_game, then: {sey: Hi}}":                  "say",
		"hooks: {at: after_game, then: suspend}":                    "must be a map",
		"hooks: {at: after_game, declare: tag}":                     "actions",
		"deadlines: {dues: {met: true}}":                            "needs due",
		"votes: {dispute: {carries: [vod]}}":                        "void",
		"votes: {dispute: {needs: most}}":                           "most",
		"real_dates: {zone: Mars/Olympus}":                          "no time zone",
	} {
		if _, err := (&officetest.Shelf{}).Rules(houseRule("advanced", section)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", section, err, want)
		}
	}
}

func TestTheManualsHooksAndDeadlinesRunForTwoYears(t *testing.T) {
	rulebook := "extends: advanced\nclauses:\n- {id: H-1, office: {schedule: {games: 30}}}\n"
	for _, page := range []string{"council", "hooks"} {
		text, err := os.ReadFile("../../docs/office/" + page + ".md")
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range strings.Split(string(text), "```yaml\n")[1:] {
			clauses, _, _ := strings.Cut(block, "```")
			rulebook += clauses
		}
	}
	l := officetest.New(t, rulebook, 4)
	l.PlayTo(office.Season)
	l.PassTo(noonOn(time.August, 1))
	l.PlayTo(office.Winter)
	l.PlayTo(office.Season)
	for _, kind := range []string{"miss", "lose_pick", "count", "declare", "injure"} {
		if len(entriesOfKind(l, kind)) == 0 || len(l.Snags) > 0 {
			t.Errorf("no %s was entered, or there are snags: %v", kind, l.Snags)
		}
	}
	sameCouncil(l)
}
