package intake_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"groundrules/internal/dice"
	"groundrules/internal/intake"
	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
	"groundrules/internal/report"
	"groundrules/internal/sheet"
)

// twins are a league that is run here from opening day, and one that takes over its season from spreadsheets.
type twins struct {
	t            *testing.T
	here, joiner *officetest.League
}

func TestALeagueThatJoinsAtGame60EndsAsItsTwinDoes(t *testing.T) {
	founding := officetest.Founding(t, "rubl", 4, 4)
	founding.RealRosters = false
	w := twins{t, officetest.New(t, "rubl", 4, 4), officetest.Found(t, founding)}
	here, teams := w.here, w.here.Teams

	w.playTo(20)
	early, year := regular(here, teams[0]), here.Year().Number
	w.trade(&office.Offer{
		From: teams[0].ID, To: teams[1].ID,
		Gives: office.Bundle{Players: []office.PlayerID{early.ID}, Picks: []office.Pick{{Year: year + 1, Round: 1, Team: teams[0].ID}}},
		Gets:  office.Bundle{Players: []office.PlayerID{regular(here, teams[1]).ID}},
	})
	w.playTo(45)
	w.trade(&office.Offer{From: teams[1].ID, To: teams[2].ID, Gives: office.Bundle{Players: []office.PlayerID{early.ID}}, Gets: office.Bundle{Players: []office.PlayerID{regular(here, teams[2]).ID}}})
	// One waits for the end of the year, and RUBL-61 holds the other until the All-Star break.
	w.trade(&office.Offer{
		From: teams[3].ID, To: teams[4].ID,
		Gives: office.Bundle{YearEnd: []office.PlayerID{regular(here, teams[3]).ID}}, Gets: office.Bundle{Players: []office.PlayerID{regular(here, teams[4]).ID}},
	})
	here.Must(&office.AssignPick{Pick: office.Pick{Round: 2, Team: teams[5].ID}, To: teams[6].ID})
	w.playTo(60)

	upload := intake.Upload{Files: []intake.File{{Name: "league.xlsx", Data: w.workbook()}}, By: office.Host, At: w.joiner.Now}
	if _, err := intake.Enter(w.joiner.League, upload, w.joiner.Dice); err != nil {
		t.Fatal(err)
	}
	if again, err := intake.Try(w.joiner.League, upload); err != nil || again.Err() != nil || again.Entries > 0 {
		t.Errorf("the same workbook again gives %v, %v and %d entries", err, again.Err(), again.Entries)
	}
	w.joiner.League = w.joiner.Reopen()
	w.same("who can play in June", availability, "is hurt", "has not had his rest", "RUBL-49")
	w.same("the trades", func(l *office.League) []string { return promisesAndReturns(l, w.here.Now) }, "RUBL-64", "is promised")
	w.sameReports(report.Standings, report.Usage)

	joined := len(here.Ledger)
	w.playTo(135)
	best := here.Rank("", here.Year(), teams).Teams()
	w.trade(&office.Offer{From: best[0].ID, To: best[1].ID, Gives: office.Bundle{Players: []office.PlayerID{regular(here, best[0]).ID}}, Gets: office.Bundle{Players: []office.PlayerID{regular(here, best[1]).ID}}})
	here.PlayTo(office.Playoffs)
	w.follow(joined)
	w.sameReports(report.Standings, report.Usage)
	w.same("the tiebreaks", tiebreaks, "head-to-head")
	w.same("who can play in October", availability, "RUBL-60", "RUBL-67")

	playoffs := len(here.Ledger)
	here.PlayTo(office.Winter)
	w.follow(playoffs)
	w.sameReports(report.History)
	w.same("the flags", flags)
	w.same("the totals", totals)
	w.same("the draft", draft, "held by")
}

func TestEveryShippedLeagueCanMoveByItsOwnWorkbook(t *testing.T) {
	for _, rulebook := range []string{"cbml", "japes", "sharkitect", "defence-and-injuries"} {
		founding := officetest.Founding(t, rulebook, 4)
		founding.RealRosters = false
		w := twins{t, officetest.New(t, rulebook, 4), officetest.Found(t, founding)}
		w.playTo(8)
		var book bytes.Buffer
		must(0, intake.WriteWorkbook(&book, w.here.League))
		upload := intake.Upload{Files: []intake.File{{Name: "league.xlsx", Data: book.Bytes()}}, By: office.Host, At: w.joiner.Now, Overrule: true, Why: "We are four teams."}
		if _, err := intake.Enter(w.joiner.League, upload, w.joiner.Dice); err != nil {
			t.Fatalf("%s: %v", rulebook, err)
		}
		w.sameReports(report.Standings)
		w.here = w.joiner
		w.playTo(10)
	}
}

func (w twins) playTo(games int) {
	w.here.PlayUntil(func(l *office.League) bool {
		return !slices.ContainsFunc(l.Teams, func(t *office.Team) bool { return t.GamesPlayed() < games })
	})
}

// regular is a hitter whom his team is free to trade, and has not got by trade.
func regular(l *officetest.League, t *office.Team) *office.Player {
	active := l.Active(t, t.Next())
	return active[slices.IndexFunc(active, func(p *office.Player) bool {
		return !p.Card.Pitches() && p.Promise == nil && p.Stint().Trade == nil && p.Card.Real.Batting.AB > 300
	})]
}

func (w twins) trade(offer *office.Offer) {
	w.here.Must(&office.Accept{Offer: w.here.Must(offer).No})
}

// follow enters in the joiner what people did in its twin: results, moves and trades. Its office must do the rest itself.
func (w twins) follow(from int) {
	offer := 0
	for _, e := range w.here.Ledger[from:] {
		switch act := e.Act.(type) {
		case *office.Accept:
			w.joiner.Must(&office.Accept{Offer: offer})
		case *office.Report, *office.Move, *office.NameSquad, *office.Offer, *office.Waive, *office.ForfeitGame:
			own := must(office.ReadAct(e.Kind(), must(json.Marshal(act))))
			if r, isResult := own.(*office.Report); isResult {
				r.Plays = &office.Plays{} // as for a game played here
			}
			// Any toss that comes of it is thrown with the twin's dice.
			entries, err := w.joiner.Do(office.Entry{At: e.At, By: e.By, Why: e.Why, Overrule: e.Overrule, Act: own}, w.tosses(e))
			if err != nil {
				w.t.Fatalf("the joiner refuses %q: %v", e.Minute.Text, err)
			}
			offer = entries[0].No
		}
	}
}

func (w twins) tosses(after *office.Entry) dice.Source {
	d := &officetest.Dice{}
	for _, e := range w.here.Ledger[after.No:] {
		if _, isResult := e.Act.(*office.Report); isResult {
			break
		} else if toss, is := e.Act.(*office.Toss); is {
			for _, throws := range toss.Throws {
				d.Totals = append(d.Totals, throws[len(throws)-1])
			}
		}
	}
	return d
}

// same compares the twins, and sees that what is compared has each of some phrases in it.
func (w twins) same(what string, of func(*office.League) []string, phrases ...string) {
	w.t.Helper()
	want, got := of(w.here.League), of(w.joiner.League)
	if len(want) != len(got) {
		w.t.Fatalf("%s: the twin has %d lines, and the joiner %d", what, len(want), len(got))
	}
	for i := range want {
		if want[i] != got[i] {
			w.t.Errorf("%s:\n  the twin has   %s\n  the joiner has %s", what, want[i], got[i])
		}
	}
	for _, phrase := range phrases {
		if !strings.Contains(strings.Join(want, "\n"), phrase) {
			w.t.Errorf("%s: nothing has %q, so that is not put to the test", what, phrase)
		}
	}
}

func (w twins) sameReports(reports ...*report.Report) {
	w.t.Helper()
	for _, r := range reports {
		w.same(r.Title, func(l *office.League) (lines []string) {
			for _, table := range must(report.Ask{Report: r.Name}.Of(l, w.here.Now, office.Host)) {
				for _, record := range table.Records() {
					lines = append(lines, fmt.Sprint(record))
				}
			}
			if r == report.Usage { // which follows the order of the rosters
				slices.Sort(lines)
			}
			return lines
		})
	}
}

func availability(l *office.League) (lines []string) {
	for _, p := range l.Players {
		if p.Team == nil || p.Team.Next() == nil {
			continue
		}
		a := l.Availability(p, nil)
		line := fmt.Sprint(p.ID, " ", p.Team.ID, " minors ", a.Minors, " owes ", a.Rest.Owed)
		for _, v := range []office.Verdict{a.Bat, a.Start, a.Relieve} {
			if strings.Contains(v.Reason, "is hurt") {
				v.Clause = "" // which chart hurt him is in no sheet
			}
			line += fmt.Sprint("; ", v.Barred, v.Tired, " ", v.Reason, " ", v.Clause, " ", v.Back)
		}
		if a.Minors {
			line += fmt.Sprint(l.CallUpBars(l.SquadFor(p.Team, p.Team.Next()), p, l.Ledger[0].At))
		}
		lines = append(lines, line)
	}
	return lines
}

// promisesAndReturns asks of each traded player whether each team could have him.
func promisesAndReturns(l *office.League, now time.Time) (lines []string) {
	for _, p := range l.Players {
		if p.Promise != nil {
			lines = append(lines, fmt.Sprint(p, " is promised to ", p.Promise.To, p.Promise.YearEnd))
		}
		for _, t := range l.Teams {
			if p.Stint().Trade != nil && t != p.Team {
				offer := &office.Offer{From: p.Team.ID, To: t.ID, Gives: office.Bundle{Players: []office.PlayerID{p.ID}}}
				_, err := l.Check(office.Entry{At: now, By: office.Host, Act: offer})
				lines = append(lines, fmt.Sprint(p, t, err))
			}
		}
	}
	return lines
}

// tiebreaks gives the seeds, and then levels every team's record, so that only tiebreaks order each two and them all.
func tiebreaks(season *office.League) []string {
	l, lines := must(season.Copy()), []string{fmt.Sprint(season.Year().Seeds)}
	groups := [][]*office.Team{l.Teams}
	for i, t := range l.Teams {
		r := l.Year().Record(t)
		level := &office.AdjustRecord{Team: t.ID, Wins: 200 - r.Wins, Losses: 200 - r.Losses}
		must(0, l.Replay([]*office.Entry{{No: len(l.Ledger) + 1, At: l.Ledger[len(l.Ledger)-1].At, Act: level}}))
		for _, other := range l.Teams[:i] {
			groups = append(groups, []*office.Team{t, other})
		}
	}
	for _, teams := range groups {
		for _, p := range l.Rank("", l.Year(), teams).Places {
			lines = append(lines, fmt.Sprint(p.Team, " ", p.By))
		}
	}
	return lines
}

func flags(l *office.League) (lines []string) {
	for _, f := range l.Year().Fixtures {
		if f.Date.Month() > time.June {
			lines = append(lines, fmt.Sprint(f, f.Winner(), f.Flags()))
		}
	}
	return lines
}

func totals(l *office.League) (lines []string) {
	for _, p := range l.Players {
		var own []string
		for _, t := range l.Year().TotalsOf(p) {
			b, arm := t.Batting, t.Pitching
			own = append(own, fmt.Sprint(p.ID, t.Team.ID, t.Playoffs, t.Games, b.PA, b.AB, b.H, b.HR, arm.G, arm.GS, arm.W, arm.Outs, arm.ER))
		}
		slices.Sort(own)
		lines = append(lines, strings.Join(own, "; "))
	}
	return lines
}

func draft(l *office.League) (lines []string) {
	d := l.Draft(l.NextDraftYear(), l.Picks(l.NextDraftYear())[0].Draft)
	for _, place := range d.Order {
		lines = append(lines, fmt.Sprint(place))
	}
	for _, pick := range l.Picks(d.Year) {
		if lines = append(lines, pick.String()); l.PickOwner(pick).ID != pick.Team && d.Order != nil {
			lines = append(lines, "held by "+l.PickOwner(pick).Name)
		}
	}
	return lines
}

// workbook is the twin's season so far, as its commissioner would have kept it: by names, and with no IDs but namesakes'.
func (w twins) workbook() []byte {
	l, tables := w.here.League, map[string][][]string{}
	add := func(name string, cells ...any) {
		var row []string
		for _, cell := range cells {
			row = append(row, fmt.Sprint(cell))
		}
		tables[name] = append(tables[name], row)
	}
	for _, name := range []string{"Rosters", "Picks"} {
		tables[name] = must(intake.TopicNamed(name)).Template(l)
	}
	add("Games", "Date", "Visitor", "Home", "Visitor score", "Home score")
	add("Recent pitching", "Date", "Team", "Pitcher", "Started", "IP", "BF", "H", "R", "ER", "BB", "Tired")
	for _, f := range l.Year().Fixtures {
		day := f.Date.Format("1/2/2006")
		if f.Result == nil {
			add("Games", day, f.Teams[0].Name, f.Teams[1].Name, "", "")
			continue
		}
		add("Games", day, f.Teams[0].Name, f.Teams[1].Name, f.Result.Sheets[0].Runs, f.Result.Sheets[1].Runs)
		for side, t := range f.Teams {
			for _, line := range f.Result.Sheets[side].Lines {
				if p := line.Pitching; p.G > 0 && slices.Contains(l.LatestGames(t, 7), f) {
					add("Recent pitching", day, t.ID, lastFirst(must(l.Player(line.Player))), p.GS, innings(int(p.Outs)), p.BF, p.H, p.R, p.ER, p.BB, line.Tired)
				}
			}
		}
	}
	w.addPlayers(add)
	w.addDeals(add)
	var sheets []sheet.Worksheet
	for name, rows := range tables {
		sheets = append(sheets, sheet.Worksheet{Name: name, Rows: rows})
	}
	var file bytes.Buffer
	must(0, sheet.WriteWorkbook(&file, sheets...))
	return file.Bytes()
}

func (w twins) addPlayers(add func(string, ...any)) {
	l := w.here.League
	add("Batting", "Team", "Player", "G", "PA", "AB", "H", "HR")
	add("Pitching", "Team", "Player", "G", "GS", "W", "IP", "BF", "R", "ER")
	add("Injuries", "Player", "Team", "Out for", "Only")
	for _, p := range l.Players {
		for _, t := range l.Year().TotalsOf(p) {
			b, arm := t.Batting, t.Pitching
			add("Batting", t.Team.ID, strings.ToUpper(p.Name), t.Games, b.PA, b.AB, b.H, b.HR)
			if arm.G > 0 {
				add("Pitching", t.Team.ID, lastFirst(p), arm.G, arm.GS, arm.W, innings(int(arm.Outs)), arm.BF, arm.R, arm.ER)
			}
		}
		if hurt := l.Injury(p, nil); p.Team != nil && hurt.Left > 0 {
			add("Injuries", p.Name, p.Team.ID, hurt.Clock.Count(hurt.Left), hurt.Only)
		}
	}
}

func (w twins) addDeals(add func(string, ...any)) {
	l := w.here.League
	// nextGame is the date of the first game that a team played after an entry.
	nextGame := func(t *office.Team, e *office.Entry) string {
		i := slices.IndexFunc(t.Fixtures, func(f *office.Fixture) bool { return f.Result == nil || f.Result.Entry.No > e.No })
		return t.Fixtures[i].Date.Format("January 2")
	}
	add("Trades", "Date", "From", "To", "Player", "Pick year", "Pick round", "Status")
	for _, t := range l.Trades {
		for side, b := range t.Bundles {
			from, to, day := t.Teams[side], t.Teams[1-side], nextGame(t.Teams[0], t.Accepted)
			for _, id := range b.Players {
				add("Trades", day, from.Name, to.Name, must(l.Player(id)).Name, "", "", "")
			}
			for _, id := range b.YearEnd {
				add("Trades", day, from.Name, to.Name, must(l.Player(id)).Name, "", "", "End of year")
			}
			for _, pick := range b.Picks {
				add("Trades", day, from.Name, to.Name, "", pick.Year, pick.Round, "")
			}
		}
	}
	last := map[office.PlayerID][]any{}
	for _, e := range l.Ledger {
		var shifts []office.Shift
		var team office.TeamID
		switch act := e.Act.(type) {
		case *office.Move:
			shifts, team = act.Shifts, act.Team
		case *office.NameSquad:
			shifts, team = act.Shifts, act.Team
		}
		for _, shift := range shifts {
			if p := must(l.Player(shift.Player)); shift.Up || p.Team.ID != team {
				delete(last, p.ID)
			} else {
				last[p.ID] = []any{p.Name, team, nextGame(p.Team, e), shift.Hurt}
			}
		}
	}
	add("Sent down", "Player", "Team", "Sent down", "Hurt")
	for _, row := range last {
		add("Sent down", row...)
	}
}

func lastFirst(p *office.Player) string {
	first, last, _ := strings.Cut(p.Name, " ")
	return last + ", " + first
}

func innings(outs int) string { return fmt.Sprintf("%d.%d", outs/3, outs%3) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
