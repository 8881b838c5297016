package office_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
	"groundrules/internal/report"
)

// teamCount reads the rulebook's counter of a name.
func teamCount(l *officetest.League, name string, t *office.Team) int {
	for _, c := range l.Charter.Counters() {
		if c.Name == name {
			return l.Counted(c, l.Year(), t, nil)
		}
	}
	l.T.Fatalf("there is no counter %s", name)
	return 0
}

func playGames(l *officetest.League, t *office.Team, games int) {
	l.T.Helper()
	l.PlayUntil(func(*office.League) bool { return t.GamesPlayed() >= games })
}

func TestClauseDeadlines(t *testing.T) {
	t.Run("RUBL-38", func(t *testing.T) {
		l := officetest.New(t, "rubl", 2)
		team := l.Teams[0]
		manager := l.Hire(team)
		l.PlayTo(office.Season)
		l.PassTo(noonOn(time.May, 1))
		series := team.Next().Series
		mustAs(l, manager, &office.SeriesPlayed{Game: team.Next().ID})
		for day := 7; day <= 8; day++ {
			l.PassTo(noonOn(time.May, 1+day))
			if debts := l.Debts(l.Now, manager); len(debts) != 1 || debts[0].Overdue(l.Now) != (day == 8) || len(l.Year().Misses) != day-7 {
				t.Fatalf("on day %d the debts are %+v, with %d missed", day, debts, len(l.Year().Misses))
			}
		}
		if text := report.DigestText(report.Query{League: l.League, Now: l.Now}); !strings.Contains(text, "(May 8, 1 day overdue)") || !strings.Contains(text, manager.Name) {
			t.Errorf("the digest reads:\n%s", text)
		}
		sameCouncil(l)
		playGames(l, team, len(series.Fixtures)*2+1)
		if l.PassTo(noonOn(time.June, 1)); len(l.Debts(l.Now, manager)) > 0 || len(l.Year().Misses) != 1 {
			t.Errorf("with every sheet in, he owes %+v", l.Debts(l.Now, manager))
		}
	})
}

func TestClausePace(t *testing.T) {
	t.Run("CBML-56", func(t *testing.T) {
		for played, cuts := range map[int]int{46: 0, 41: 2, 30: 3} {
			l := officetest.New(t, "cbml", 2)
			team := l.Teams[0]
			manager := l.Hire(team)
			playGames(l, team, played)
			if l.PassTo(noonOn(time.August, 1)); teamCount(l, "extra_cuts", team) != 0 {
				t.Error("penalised on August 1 itself")
			}
			if l.PassTo(noonOn(time.August, 2)); teamCount(l, "extra_cuts", team) != cuts || teamCount(l, "extra_cuts", l.Teams[1]) != 0 {
				t.Errorf("%d games cost %d cuts, want %d, and none for the computer", played, teamCount(l, "extra_cuts", team), cuts)
			}
			if late := (&office.StandIn{Team: team.ID, Late: true}); played > 39 {
				l.Refuses("CBML-56", late)
			} else if l.Must(late); !l.ComputerRuns(team) || l.As(manager, &office.StandDown{Team: team.ID}) == nil {
				t.Error("the computer should stand in until the commissioner says")
			}
			sameCouncil(l)
		}
	})
	t.Run("CBML-57", func(t *testing.T) {
		l := officetest.New(t, "cbml", 2)
		team := l.Teams[0]
		l.Hire(team)
		playGames(l, team, 42)
		for _, f := range team.Fixtures[42:] {
			if !l.Claimed(f.Series) {
				l.Must(&office.SeriesPlayed{Game: f.ID})
			}
		}
		if l.PassTo(noonOn(time.September, 2)); teamCount(l, "extra_cuts", team) != 2 {
			t.Fatalf("every game played and 42 sheets in cost %d cuts", teamCount(l, "extra_cuts", team))
		}
		playGames(l, team, 96)
		l.PassTo(noonOn(time.December, 2))
		l.PlayTo(office.Preseason)
		if late, prompt := l.Keepers(team, "cuts").Limit, l.Keepers(l.Teams[1], "cuts").Limit; late != prompt-2 {
			t.Errorf("it keeps %d, and a prompt team %d", late, prompt)
		}
	})
}

func TestDatesAreReadAsPeopleWriteThem(t *testing.T) {
	for written, want := range map[string]string{
		"August 1": "2027-08-02 00:00", "aug. 1st": "2027-08-02 00:00", "the 1st of August": "2027-08-02 00:00", "1 Sept": "2027-09-02 00:00",
		"2027-08-01": "2027-08-02 00:00", "August 1, 2028": "2028-08-02 00:00", "January 15 of next year": "2028-01-16 00:00",
		"second Friday of March": "2027-03-13 00:00", "2nd Friday in March at 8 pm": "2027-03-12 20:00", "last Sunday of October at noon": "2027-10-31 12:00",
		"last Monday of May": "2027-06-01 00:00", "August 1 at 12:30 a.m.": "2027-08-01 00:30", "August 1 23:59": "2027-08-01 23:59",
		"2 weeks before August 1": "2027-07-19 00:00", "a week after the year begins": "2027-02-09 00:00",
		"8/1": "write it like", "February 30": "February has no day 30", "August 1 at 13 pm": "no clock", "": "not a date",
		"3 days before the season ends": "beforehand", "fifth Friday of March": "write it like",
	} {
		rulebook := houseRule("advanced", fmt.Sprintf(`real_dates: {zone: America/Chicago}, deadlines: {dues: {due: %q, met: "false"}}`, written))
		if _, err := (&officetest.Shelf{}).Rules(rulebook); err != nil {
			if want[0] == '2' || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: %v", written, err)
			}
			continue
		}
		l := officetest.New(t, rulebook, 2)
		if due, _ := l.DueDate(l.Charter.Deadlines()[0], l.Now); due.Format("2006-01-02 15:04") != want || due.Location().String() != "America/Chicago" {
			t.Errorf("%q runs out at %v, want %s", written, due, want)
		}
	}
}

const finesForLateness = `counters: {fines: {of: team}}, schedule: {games: 12}, deadlines: {start: {
  due: June 1, grace: 2, every: 7, times: 3, count: team.games_done, min: 1, then: {count: fines, add: 10 * deadline.round}}}`

func TestPenaltiesGrowAfterGraceAndCanBePardoned(t *testing.T) {
	l := officetest.New(t, houseRule("advanced", finesForLateness), 2)
	a, b := l.Teams[0], l.Teams[1]
	l.PlayTo(office.Season)
	l.Must(&office.Extend{Deadline: "start", Team: b.ID, Days: 10})
	for _, c := range [][3]int{{3, 0, 0}, {4, 10, 0}, {11, 30, 0}, {14, 30, 10}, {90, 60, 60}} {
		if l.PassTo(noonOn(time.June, c[0])); teamCount(l, "fines", a) != c[1] || teamCount(l, "fines", b) != c[2] {
			t.Errorf("on June %d the fines are %d and %d, want %v", c[0], teamCount(l, "fines", a), teamCount(l, "fines", b), c[1:])
		}
	}
	if l.Must(&office.Pardon{Entry: l.Year().Misses[0].Entry.No}); teamCount(l, "fines", a) != 50 {
		t.Errorf("pardoned, the fines are %d", teamCount(l, "fines", a))
	}
	sameCouncil(l)
}

func TestNobodyIsPenalisedForADateThatPassedBeforeTheSeasonOpened(t *testing.T) {
	for _, opens := range []time.Time{noonOn(time.July, 1), noonOn(time.July, 1).AddDate(40, 0, 0)} {
		l := officetest.New(t, houseRule("advanced", finesForLateness), 2)
		l.Now = opens
		l.PlayTo(office.Season)
		if l.PassTo(opens.AddDate(0, 3, 0)); len(l.Year().Misses) > 0 {
			t.Errorf("opened on %v: %s", opens, l.Year().Misses[0].Entry.Minute.Text)
		}
	}
}

func TestALimitCanFollowARealDate(t *testing.T) {
	l := officetest.New(t, houseRule("advanced", "limits: {at: release, after: July 31, before: second Friday of November}"), 2)
	for at, barred := range map[time.Time]bool{
		noonOn(time.July, 31): false, noonOn(time.August, 1): true, noonOn(time.November, 11): true, noonOn(time.November, 12): false,
	} {
		_, err := l.Check(office.Entry{At: at, By: office.Host, Act: &office.Release{Team: l.Teams[0].ID, Players: []office.PlayerID{l.Teams[0].Roster[0].ID}}})
		if (err != nil) != barred {
			t.Errorf("on %v: %v", at, err)
		}
	}
}

func TestTheDigestKeepsAnOfferPrivate(t *testing.T) {
	l := officetest.New(t, "advanced", 3)
	m, a, b := hireAll(l), l.Teams[0], l.Teams[1]
	mustAs(l, m[0], &office.Offer{From: a.ID, To: b.ID, Gives: office.Bundle{Players: []office.PlayerID{a.Roster[0].ID}}, Gets: office.Bundle{Players: []office.PlayerID{b.Roster[0].ID}}})
	mustAs(l, m[0], &office.Motion{Question: "Pizza?"})
	for viewer, want := range map[office.Person]bool{m[0]: true, m[1]: true, m[2]: false, {}: false} {
		debts := l.Debts(l.Now, viewer)
		if seen := slices.ContainsFunc(debts, func(d office.Debt) bool { return d.Kind == office.OwedAnswer }); seen != want || len(debts) < 3 {
			t.Errorf("%q sees %+v", viewer.Name, debts)
		}
	}
}
