package report_test

import (
	"testing"

	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
	"groundrules/internal/report"
)

const shortSeason = `
name: Short
extends: advanced
clauses:
  - {id: S-1, office: {schedule: {games: 18}}}
`

func ask(t *testing.T, l *officetest.League, a report.Ask) []report.TableData {
	t.Helper()
	tables, err := a.Of(l.League, l.Now, office.Host)
	if err != nil {
		t.Fatal(err)
	}
	return report.Data(tables)
}

func total(table report.TableData, key string) (sum float64) {
	for _, row := range table.Rows {
		sum += row[key].(float64)
	}
	return sum
}

func TestStatisticsAddUpEveryWay(t *testing.T) {
	l := officetest.New(t, shortSeason, 4)
	l.PlayTo(office.Winter)
	runs := 0
	for _, team := range l.Teams {
		runs += l.Year().Record(team).Runs
	}
	batting := ask(t, l, report.Ask{Report: "batting"})[0]
	for name, got := range map[string]float64{
		"batters":  total(batting, "r"),
		"pitchers": total(ask(t, l, report.Ask{Report: "pitching"})[0], "r"),
		"teams":    total(ask(t, l, report.Ask{Report: "team-statistics"})[0], "r"),
	} {
		if got != float64(runs) || runs == 0 {
			t.Errorf("the %s have %v runs, and the standings %d", name, got, runs)
		}
	}
	regular := batting.Rows[0]
	his := report.Ask{Report: "splits", Player: regular["player_id"].(string)}
	splits := ask(t, l, his)[0]
	if splits.Rows = splits.Rows[:2]; total(splits, "h") != regular["h"] {
		t.Errorf("he has %v hits, but %v at home and away", regular["h"], total(splits, "h"))
	}
	his.Report = "career"
	if career := ask(t, l, his)[0]; total(career, "pa") != regular["pa"] {
		t.Errorf("he has %v plate appearances, but %v in his career", regular["pa"], total(career, "pa"))
	}
	homers := ask(t, l, report.Ask{Report: "leaders"})[1].Rows[0]["hr"].(float64)
	for _, row := range batting.Rows {
		if row["hr"].(float64) > homers {
			t.Errorf("%v has more home runs than the leader's %v", row["player"], homers)
		}
	}
	if history := ask(t, l, report.Ask{Report: "history"}); history[0].Rows[0]["champion"] != l.Year().Champion.Name || total(history[1], "w") != 36 {
		t.Errorf("the history is %v", history)
	}
}

func TestKeptTotalsMatchARecountAfterAVoid(t *testing.T) {
	l := officetest.New(t, shortSeason, 4)
	l.PlayUntil(func(l *office.League) bool { return l.Teams[0].GamesPlayed() == 5 })
	atBats := func(name string) float64 { return total(ask(t, l, report.Ask{Report: name})[0], "ab") }
	before := atBats("batting")
	l.Force(&office.Void{Fixture: l.Teams[0].Fixtures[1].ID})
	if kept, recounted := atBats("batting"), atBats("team-statistics"); kept != recounted || kept >= before {
		t.Errorf("of %v at-bats, the players keep %v and the teams %v", before, kept, recounted)
	}
}

func TestEveryReportIsWholeInEveryPeriod(t *testing.T) {
	l := officetest.New(t, shortSeason, 3, 3)
	for _, period := range []office.Period{office.Preseason, office.Season, office.Playoffs, office.Winter, office.Preseason} {
		l.PlayTo(period)
		for _, r := range report.All() {
			for _, q := range []report.Query{{}, {Team: l.Teams[0]}, {Player: l.Players[0]}, {Year: l.Years[0], Team: l.Teams[1], Player: l.Players[40]}} {
				q.League, q.Now = l.League, l.Now
				tables, _ := r.Run(q) // only a missing team or player fails
				for _, table := range tables {
					checkWhole(t, r.Name, table)
				}
			}
		}
	}
}

func checkWhole(t *testing.T, name string, table report.Table) {
	t.Helper()
	keys := map[string]bool{}
	for _, c := range table.Columns {
		if keys[c.Key] || c.Key == "" {
			t.Fatalf("%s: the key %q is empty or used twice", name, c.Key)
		}
		keys[c.Key] = true
	}
	if len(table.Rows) == 0 && table.Empty == "" {
		t.Fatalf("%s: %q is empty, and doesn't say what to do", name, table.Title)
	}
	for _, row := range table.Rows {
		if len(row) != len(table.Columns) {
			t.Fatalf("%s: a row has %d cells under %d columns", name, len(row), len(table.Columns))
		}
	}
}
