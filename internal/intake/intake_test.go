package intake_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"groundrules/internal/card"
	"groundrules/internal/intake"
	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
	"groundrules/internal/report"
	"groundrules/internal/sheet"
)

// mover is a league of four teams, A to D, whose files call its players A0, A1 and so on.
type mover struct {
	*officetest.League
	names   *strings.Replacer
	players map[string]*office.Player
}

const shortSeason = "name: Short\nextends: rubl\nversion: 1\nclauses:\n  - {id: S-1, title: Short, text: Short., office: {define: {season_length: 12}}}\n"

func newMover(t *testing.T) mover {
	m := mover{League: officetest.New(t, shortSeason, 4), players: map[string]*office.Player{}}
	var names []string
	for i, team := range m.Teams {
		letter := string(rune('A' + i))
		names = append(names, "<"+letter+">", string(team.ID))
		for n, p := range team.Roster {
			m.players[fmt.Sprint(letter, n)], names = p, append(names, fmt.Sprint("<", letter, n, ">"), p.Name)
		}
	}
	m.names = strings.NewReplacer(names...)
	return m
}

// inSeason has the first six days played, by the home teams' 3 to 2.
func inSeason(t *testing.T) mover {
	m := newMover(t)
	m.Must(&office.OpenSeason{})
	m.enter(m.scores(0, 12))
	return m
}

func (m mover) scores(from, to int) string {
	file := "Away,Home,Away runs,Home runs\n"
	for _, f := range m.Year().Fixtures[from:to] {
		file += fmt.Sprintf("%s,%s,2,3\n", f.Teams[0].ID, f.Teams[1].ID)
	}
	return file
}

func (m mover) upload(files ...string) intake.Upload {
	u := intake.Upload{By: office.Host, At: m.Now}
	for i, text := range files {
		u.Files = append(u.Files, intake.File{Name: fmt.Sprint(i+1, ".csv"), Data: []byte(m.names.Replace(text))})
	}
	return u
}

func (m mover) enter(files ...string) {
	m.T.Helper()
	if _, err := intake.Enter(m.League.League, m.upload(files...), m.Dice); err != nil {
		m.T.Fatal(err)
	}
}

func (m mover) is(what string, got, want any) {
	m.T.Helper()
	if fmt.Sprint(got) != m.names.Replace(fmt.Sprint(want)) {
		m.T.Errorf("%s: got %v, want %v", what, got, m.names.Replace(fmt.Sprint(want)))
	}
}

func TestTooManyFilesAreRefused(t *testing.T) {
	m := newMover(t)
	_, err := intake.Try(m.League.League, m.upload(make([]string, intake.MaxFiles+1)...))
	m.is("the refusal", fmt.Sprint(err), "give from 1 to 20 files")
}

func TestReadingStopsAtSoManyFaults(t *testing.T) {
	m := newMover(t)
	p, err := intake.Enter(m.League.League, m.upload("Team,Player,Squad\n"+strings.Repeat("<A>,<A0>,bench\n", 600)), m.Dice)
	m.is("the faults", len(p.Faults), 501)
	m.is("whether it says so", strings.HasSuffix(fmt.Sprint(err), "reading stopped after 500 faults"), true)
}

func TestEveryBadRowIsNamedAndNothingIsEntered(t *testing.T) {
	m := inSeason(t)
	before := len(m.Ledger)
	p, err := intake.Enter(m.League.League, m.upload(
		"Team,Player,Squad\nZZZ,<A0>\n<C>,<C0>x\n,<C1>,bench\n,<C2>\n<D>,<C2>\n",
		"Away,Home,Away runs,Home runs\n<A>,<B>,3,\n<A>,<A>,1,2\n<A>,<B>,1.5,2\n",
		"Player,AB,H\n<A0>,10,11\n<A1>,10,3\n<A1>,10,3\n",
		"Player,IP\n<A20>,4.5\n",
		"Date,Pitcher,IP\ngame 9,<A20>,1\n",
		"Player,Out for\n<A0>,3 weeks\n<A1>,0\n",
		"Player,Sent down\n<A0>,game 3\n",
		"Date,From,To,Player\nMay 45,<A>,<B>,<A0>\ngame 2,<A>,<A>,<A1>\n",
		"Year,Round,Team,Held by\n2028,99,<A>,<B>\n2028,1,<A>,<B>\n2028,1,<A>,<C>\n",
		"Year,Team,W,L,Finish\n2026,<A>,9,3,champion\n2026,<B>,9,3,champion\n2027,<A>,1,1\n",
		"Fruit,Price\napple,3\n",
	), m.Dice)
	want := []string{
		"11.csv: its headings", "1.csv, line 2: the league has no team", "1.csv, line 3: the league has no player", "1.csv, line 4: Squad must be active or minors",
		"1.csv, line 6: <C2> is already listed", "2.csv, line 2: Home runs is empty", "2.csv, line 3: the schedule has no more", "2.csv, line 4: Away runs must be",
		"3.csv, line 2: H can't be more than AB", "3.csv, line 4: <A1> already has a row", "4.csv, line 2: innings are", "5.csv, line 2: " + m.Teams[0].Name + " have played 6",
		"6.csv, line 2: its unit must be", "6.csv, line 3: the length", "7.csv, line 2: <A0> is on the active squad", `8.csv, line 2: "May 45" is not a date`,
		"8.csv, line 3: a trade needs two", "9.csv, line 2: picks in the", "9.csv, line 4: <A>'s round 1", "10.csv, line 3: 2026 has two champions", "10.csv, line 4: an earlier year",
	}
	if len(p.Faults) != len(want) || len(m.Ledger) != before {
		t.Fatalf("the ledger grew by %d, with the faults:\n%v", len(m.Ledger)-before, err)
	}
	for i, line := range strings.Split(err.Error(), "\n") {
		if !strings.HasPrefix(line, m.names.Replace(want[i])) {
			t.Errorf("%q is not %q", line, want[i])
		}
	}
}

func TestNamesAreMatchedAsPeopleWriteThem(t *testing.T) {
	m := newMover(t)
	for key, name := range map[string]string{"B0": "Ronald Acuña Jr.", "B1": "J. D. de la Cruz", "B2": "Seán O'Day"} {
		m.players[key].Name = name
	}
	for key, spellings := range map[string][]string{
		"B0": {"RONALD ACUNA JR", "Acuña Jr., Ronald", "Acuna, Ronald Jr.", "Ronald Acuna", "Ronald Acuña, Jr.", "R. Acuna", "Acuña"},
		"B1": {"de la Cruz, J. D.", "j. d. de la cruz*"},
		"B2": {"O’Day, Sean", "oday sean", "O'DAY", "O'Day, S.", string(m.players["B2"].ID)},
	} {
		for _, name := range spellings {
			act, err := intake.ReadRosters(m.League.League, fmt.Appendf(nil, "Our league\n\nTeam;Player;Level\n%s;\n;%s;AAA\n", strings.ToLower(m.Teams[0].Name), name))
			if err != nil || !slices.Equal(act.Rosters[0].Minors, []office.PlayerID{m.players[key].ID}) {
				t.Errorf("%s gives %v, %v", name, act, err)
			}
		}
	}
}

func TestANamesakeIsAskedAboutOnce(t *testing.T) {
	founding := officetest.Founding(t, shortSeason, 4)
	l := officetest.Found(t, founding)
	set := *l.Year().Cards
	set.Cards = slices.Clone(set.Cards)
	twin := *set.Cards[len(set.Cards)-1]
	twin.Name, set.Cards[len(set.Cards)-1] = set.Cards[0].Name, &twin
	founding.Cards = "twins"
	l.Shelf.Sets = map[string]*card.Set{"twins": &set}
	league := must(office.Open(l.Shelf, nil))
	must(league.Do(office.Entry{At: l.Now, By: office.Host, Act: founding}, l.Dice))

	u := intake.Upload{By: office.Host, At: l.Now, Files: []intake.File{
		{Name: "rosters.csv", Data: fmt.Appendf(nil, "Team,Player\n%s,%s\n", league.Teams[0].ID, twin.Name)},
		{Name: "injuries.csv", Data: fmt.Appendf(nil, "Player,Out for\n%s,3 games\n", twin.Name)},
	}}
	p, err := intake.Enter(league, u, l.Dice)
	if len(p.Doubts) != 1 || len(p.Faults) > 0 || !strings.Contains(err.Error(), twin.ID) {
		t.Fatalf("with no answer: %v", err)
	}
	u.Answers = map[string]office.PlayerID{p.Doubts[0].Key(): office.PlayerID(twin.ID)}
	must(intake.Enter(league, u, l.Dice))
	if meant := league.Teams[0].Roster[0]; meant.Card != &twin || league.Injury(meant, nil).Left != 3 {
		t.Errorf("the team has %s, who is out for %d", meant.ID, league.Injury(meant, nil).Left)
	}
}

func TestSheetsCanComeOneAtATime(t *testing.T) {
	m := inSeason(t)
	a := m.Teams[0]
	active := m.Active(a, a.Next())
	arm := active[slices.IndexFunc(active, func(p *office.Player) bool { return p.Card.Role.Starts() })]
	farmed := a.Roster[slices.IndexFunc(a.Roster, func(p *office.Player) bool { return !slices.Contains(active, p) })]
	m.enter("Pitcher,G,GS,IP\n" + arm.Name + ",2,2,14 1/3\n")
	m.enter("Date,Pitcher,IP,Started\ngame 6," + arm.Name + ",7.1,yes\n")
	m.enter("Player,AB,H,BB\n" + arm.Name + ",4,1,1\nTeam totals,4,1,1\n")
	m.enter("Player,Sent down\n" + farmed.Name + ",game 6\n")
	m.enter("Date,From,To,Player,Pick year,Pick round,Status\n2026-12-05,<B>,<A>,<A0>,2027,1,\ngame 7,<A>,<B>,<A1>,,,pending\n")
	m.enter("Year,Round,Team,Owner\n2028,1,<A>,<B>\n2028,2,<A>,lost\n")
	m.League.League = m.Reopen()
	a, b, arm, farmed := m.Teams[0], m.Teams[1], must(m.Player(arm.ID)), must(m.Player(farmed.ID))

	total := m.Year().TotalsOf(arm)[0]
	m.is("his totals", []any{total.Games, total.Pitching.GS, total.Pitching.Outs, total.Batting.PA}, "[2 2 43 5]")
	m.is("his last outing", m.Availability(arm, nil).Rest.LastOuts, 22)
	days := a.Next().DayFor(a) - a.Fixtures[5].DayFor(a)
	m.is("the stay", strings.Contains(fmt.Sprint(m.CallUpBars(m.Squads()[0], farmed, m.Now)), fmt.Sprint("served ", days, " of")), days < 10)
	m.is("the squad", slices.Sorted(slices.Values(office.IDs(m.Active(a, a.Next())))), slices.Sorted(slices.Values(office.IDs(active))))
	m.is("last winter's trade", []any{m.Trades[0].Period, m.Trades[0].State, must(m.Player(m.players["A0"].ID)).Team.ID}, "[winter completed <A>]")
	m.is("the picks", []int{len(m.PicksOf(a, 2028)), len(m.PicksOf(b, 2028))}, "[8 11]")
	m.Must(&office.Ratify{Offer: m.Trades[1].Offered.No})
	m.is("the pending trade", must(m.Player(m.players["A1"].ID)).Team.ID, "<B>")
}

func TestEarlierSeasonsAreHistory(t *testing.T) {
	l := officetest.New(t, "name: H\nextends: advanced\nversion: 1\nclauses:\n  - {id: H-1, title: H, text: H., office: {limits: [{at: season_opens, then: warn, "+
		`if: "team.last_year_finalist && team.last_year_wins == 90 && team.last_year_place == 1 && team.titles == 1", reason: "{team} again"}]}}`+"\n", 2)
	file := fmt.Appendf(nil, "Year,Team,W,L,Finish\n2025,%s,80,82,Champion\n2026,%[1]s,90,72,Runner-up\n2026,%s,72,90,champion\n", l.Teams[0].ID, l.Teams[1].ID)
	must(intake.Enter(l.League, intake.Upload{By: office.Host, At: l.Now, Files: []intake.File{{Name: "x", Data: file}}}, l.Dice))
	if warnings := l.Must(&office.OpenSeason{}).Warnings; len(warnings) != 1 || warnings[0].Reason != l.Teams[0].Name+" again" {
		t.Errorf("the rules saw %v", warnings)
	}
	history := must(report.Ask{Report: report.History.Name}.Of(l.League, l.Now, office.Host))
	if all := history[1].Records()[0]; len(history[0].Rows) != 2 || fmt.Sprint(all["w"], all["playoffs"], all["titles"]) != "170 2 1" {
		t.Errorf("the history is %v", history)
	}
}

func TestTheRulesObjectionsNeedAReason(t *testing.T) {
	m := newMover(t)
	u := m.upload("Day,Away,Home,Away runs,Home runs,Forfeit\n1,<A>,<B>,5,1,<A>\n1,<C>,<D>\n")
	if _, err := intake.Enter(m.League.League, u, m.Dice); !errors.As(err, new(*office.Refusal)) || len(m.Ledger) > 1 {
		t.Fatalf("a season of one game gives %v", err)
	}
	u.Overrule, u.Why = true, "We are in a hurry."
	must(intake.Enter(m.League.League, u, m.Dice))
	m.is("the winner", m.Year().Fixtures[0].Winner().ID, "<B>")
}

func TestATemplateAsItIsChangesNothing(t *testing.T) {
	m := inSeason(t)
	m.enter("Player,G,AB,IP\n<A20>,3,4,5.1\n", "Year,Team,W,L\n2026,<A>,9,3\n", "Year,Round,Team,Held by\n2028,2,<A>,lost\n")
	var book bytes.Buffer
	must(0, intake.WriteWorkbook(&book, m.League.League))
	u := m.upload()
	for _, topic := range intake.Topics {
		var file bytes.Buffer
		must(0, sheet.Write(&file, sheet.CSV, topic.Template(m.League.League)))
		u.Files = append(u.Files, intake.File{Name: "renamed.csv", Data: file.Bytes()})
	}
	for _, files := range [][]intake.File{u.Files, {{Name: "all.xlsx", Data: book.Bytes()}}} {
		u.Files = files
		p := must(intake.Try(m.League.League, u))
		if p.Err() != nil || p.Entries > 0 || p.Unread != nil || !slices.EqualFunc(p.Read, intake.Topics, func(r intake.Reading, t *intake.Topic) bool { return r.Topic == t }) {
			t.Errorf("%d entries come of %v, leaving %v: %v", p.Entries, p.Read, p.Unread, p.Err())
		}
	}
}

func TestInningsAreReadInEveryUsualForm(t *testing.T) {
	m := inSeason(t)
	for text, outs := range map[string]int{
		"45": 135, "45.0": 135, "45.1": 136, "45,2": 137, "45.20": 137, "45.3333333333": 136, "45.666666667": 137, "45.7": 137, "45 2/3": 137, "45-1/3": 136, "2/3": 2, "45⅓": 136,
	} {
		m.enter("Player;IP\n<A20>;" + text + "\n")
		m.is(text, m.Balances(m.players["A20"])[0].Pitching.Outs, outs)
	}
}

func TestScoresWithNoDatesAreNewUnlessTheyGoBackToOpeningDay(t *testing.T) {
	m := inSeason(t)
	home := m.Year().Fixtures[0].Teams[1]
	m.enter(m.scores(0, 14))
	m.is("the games after the whole list again", home.GamesPlayed(), 7)
	if _, err := intake.Enter(m.League.League, m.upload(strings.Replace(m.scores(0, 14), ",2,3", ",9,3", 1)), m.Dice); err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("a changed score gives %v", err)
	}
	m.enter(m.scores(14, 16))
	m.is("the games after two more", home.GamesPlayed(), 8)
}

func TestATradedPlayerKeepsThePlaceThatTheRostersGiveHim(t *testing.T) {
	m := inSeason(t)
	const trade = "Date,From,To,Player\ngame 2,<B>,<A>,<B0>\n"
	if _, err := intake.Enter(m.League.League, m.upload("Team,Player\n<B>,<B0>\n", trade), m.Dice); err == nil || !strings.Contains(err.Error(), "who traded him") {
		t.Errorf("rosters from before the trade give %v", err)
	}
	m.enter("Team,Player,Squad\n<A>,<A0>,active\n,<B0>,active\n", trade)
	m.is("the active and the held", []int{len(m.Active(m.Teams[0], nil)), len(m.Teams[0].Roster)}, "[2 2]")
}
