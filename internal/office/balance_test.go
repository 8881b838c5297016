package office_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

// playedGames has the computer play a league's first games.
func playedGames(t *testing.T, rulebook string, games int) (*officetest.League, []*office.Fixture) {
	t.Helper()
	l := officetest.New(t, rulebook, 4)
	l.PlayTo(office.Season)
	var played []*office.Fixture
	for range games {
		played = append(played, l.Year().Next())
		if err := l.Desk.Play(l.Year().Next()); err != nil {
			t.Fatal(err)
		}
	}
	return l, played
}

func TestEveryPlayedGameBalances(t *testing.T) {
	const oddRules = `version: 1
name: Odd lengths
extends: advanced
clauses:
  - {id: X-1, title: Short, text: Seven innings with a runner in extras and a mercy rule.,
     set: {game.innings: 7, extra_innings.runner: true, game.called: "inning >= 5 && abs(defence_lead) >= 6"}}
`
	for _, rulebook := range []string{"super-advanced", "d20", oddRules} {
		l, played := playedGames(t, rulebook, 100)
		for _, f := range played {
			if faults := l.Imbalances(f, f.Result); faults != nil {
				t.Errorf("%.20s, %s: %v", rulebook, f, faults)
			}
		}
	}
}

func TestASentResultIsProvisionalUnlessItBalances(t *testing.T) {
	l, played := playedGames(t, "advanced", 1)
	f := played[0]
	text, err := json.Marshal(f.Result)
	if err != nil {
		t.Fatal(err)
	}
	starter := func(r *office.Result) *office.Line {
		lines := r.Sheets[0].Lines
		return &lines[slices.IndexFunc(lines, func(l office.Line) bool { return l.Pitching.GS > 0 })]
	}
	for want, spoil := range map[string]func(*office.Result){
		"":                    func(r *office.Result) { r.Imbalances = []string{"a claim that is not the sender's to make"} },
		"Hits:":               func(r *office.Result) { starter(r).Pitching.H++ },
		"Walks:":              func(r *office.Result) { starter(r).Pitching.BB++ },
		"Strikeouts:":         func(r *office.Result) { starter(r).Pitching.SO++ },
		"Runs:":               func(r *office.Result) { starter(r).Pitching.R++ },
		"more earned runs":    func(r *office.Result) { starter(r).Pitching.ER = 40 },
		"not a finished game": func(r *office.Result) { starter(r).Pitching.Outs += 4 },
		"left on base and":    func(r *office.Result) { r.Sheets[0].Left += 9 },
		"innings add up to":   func(r *office.Result) { r.Sheets[1].Innings[0]++ },
		"than at-bats":        func(r *office.Result) { r.Sheets[1].Lines[0].Batting.SO = 9 },
		"needs the W": func(r *office.Result) {
			for _, sheet := range r.Sheets {
				for i := range sheet.Lines {
					sheet.Lines[i].Pitching.W = 0
				}
			}
		},
	} {
		l.Must(&office.Void{Fixture: f.ID})
		report := &office.Report{Fixture: f.ID}
		if err := json.Unmarshal(text, &report.Result); err != nil {
			t.Fatal(err)
		}
		spoil(&report.Result)
		l.Must(report)
		if got := strings.Join(f.Result.Imbalances, " "); !strings.Contains(got, want) || (want == "") == f.Result.Provisional() {
			t.Errorf("want %q among the reasons, got %q", want, got)
		}
		if f.Result.Source != office.Typed {
			t.Errorf("a result with no plays passed for one from the %s", f.Result.Source)
		}
	}
}
