package boxscore_test

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"groundrules/internal/baseball"
	"groundrules/internal/boxscore"
	"groundrules/internal/office"
	"groundrules/internal/office/officetest"
)

func inSeason(t *testing.T, rulebook string, games int) *officetest.League {
	l := officetest.New(t, rulebook, 4)
	l.PlayTo(office.Season)
	l.PlayUntil(func(l *office.League) bool { return l.Teams[0].GamesPlayed() >= games })
	return l
}

func byPlayer(s office.Sheet) map[office.PlayerID]office.Line {
	lines := map[office.PlayerID]office.Line{}
	for _, line := range s.Lines {
		lines[line.Player] = line
	}
	return lines
}

var rulebooks = []string{"advanced", "rubl", "cbml", "japes", "sharkitect", "defence-and-injuries"}

func TestAGridLeftAloneCorrectsNothing(t *testing.T) {
	for _, rulebook := range rulebooks {
		l := inSeason(t, rulebook, 10)
		for _, f := range l.Teams[0].Fixtures[:10] {
			grid, cells := boxscore.New(l.League, f), boxscore.Cells{}
			grid.Write(f.Result, cells)
			read, faults := grid.Read(cells)
			if len(faults) > 0 {
				t.Fatalf("%s, %s: %v", rulebook, f, faults)
			}
			for side, want := range f.Result.Sheets {
				got := read.Sheets[side]
				for id, line := range byPlayer(want) {
					if typed := byPlayer(got)[id]; !reflect.DeepEqual(typed, line) {
						t.Errorf("%s, %s: read\n%+v, want\n%+v", rulebook, f, typed, line)
					}
				}
				if got.Lines, want.Lines = nil, nil; !reflect.DeepEqual(got, want) {
					t.Errorf("%s, %s: read %+v, want %+v", rulebook, f, got, want)
				}
			}
		}
	}
}

func TestATypedGameCostsWhatThePlayedOneDid(t *testing.T) {
	for _, rulebook := range rulebooks {
		l := inSeason(t, rulebook, 0)
		for range 12 {
			f := l.Year().Next()
			if err := l.Desk.Play(f); err != nil {
				t.Fatal(err)
			}
			played, cells := f.Result, boxscore.Cells{}
			l.Must(&office.Void{Fixture: f.ID})
			grid := boxscore.New(l.League, f)
			grid.Write(played, cells)
			read, _ := grid.Read(cells)
			if l.Must(&office.Report{Fixture: f.ID, Result: *read}); f.Result.Provisional() || len(f.Result.Flags) > len(played.Flags) {
				t.Errorf("%s, %s: %v %v", rulebook, f, f.Result.Imbalances, f.Result.Flags)
			}
			for side, sheet := range played.Sheets {
				for id, want := range byPlayer(sheet) {
					got := byPlayer(f.Result.Sheets[side])[id]
					if got.RestDue != want.RestDue || got.Injury.Batting != want.Injury.Batting || !maps.Equal(got.Counts, want.Counts) {
						t.Errorf("%s, %s: typed\n%+v, played\n%+v", rulebook, f, got, want)
					}
				}
			}
		}
	}
}

func labels(b boxscore.Block) (all []string) {
	for _, c := range b.Columns {
		all = append(all, c.Label)
	}
	return all
}

func TestAGridAsksOnlyWhatItsRulebookNeeds(t *testing.T) {
	const house = `version: 1
name: House
extends: d20
clauses:
  - id: X-1
    title: Weary
    text: A man who pitched tired rests, and a team's pep talks are counted.
    counters: {pep_talks: {of: team, per: season}}
    set: {rest.needed.weary: "pitched_tired ? 2 : 0", injury.chart: 3}
`
	for rulebook, asked := range map[string]bool{"d20": false, house: true} {
		l := inSeason(t, rulebook, 0)
		side := boxscore.New(l.League, l.Year().Next()).Sides[baseball.Home]
		all := slices.Concat(labels(side.Pitching), labels(side.Totals))
		for _, label := range []string{"Tired", "Hurt", "pep talks"} {
			if slices.Contains(all, label) != asked {
				t.Errorf("%.20q asks %v", rulebook, all)
			}
		}
	}
}

func column(b boxscore.Block, label string) boxscore.Column {
	return b.Columns[slices.Index(labels(b), label)]
}

func TestCellsAreReadAsPeopleWriteThem(t *testing.T) {
	l := inSeason(t, "advanced", 0)
	series := l.Year().Next().Series.Fixtures
	likely := l.Desk.Likely(series)
	grid, start := boxscore.New(l.League, series[0]), boxscore.Cells{}
	grid.Write(&likely[0], start)
	if grid.Touched(start) {
		t.Errorf("a guess at the lineups has figures in it: %v", start)
	}
	side := grid.Sides[baseball.Away]
	with := func(b boxscore.Block, row int, label, text string) (office.Sheet, string) {
		cells, name := maps.Clone(start), b.Cell(row, column(b, label))
		cells[name] = text
		result, faults := grid.Read(cells)
		return result.Sheets[baseball.Away], strings.Join(slices.Collect(maps.Values(faults)), "; ")
	}
	for text, outs := range map[string]int16{"6.1": 19, " 6 ": 18, "6,2": 20, "6 1/3": 19, "6⅔": 20, ".1": 1, "2/3": 2, "5.33": 16, "5+": 15, "": 0} {
		if sheet, fault := with(side.Pitching, 0, "IP", text); fault != "" || sheet.Lines[0].Pitching.Outs != outs {
			t.Errorf("%q gave %d outs and %q", text, sheet.Lines[0].Pitching.Outs, fault)
		}
	}
	if sheet, _ := with(side.Totals, 0, "Runs by innings", "010 (11)00-02X"); !slices.Equal(sheet.Innings, []int{0, 1, 0, 11, 0, 0, 0, 2}) || sheet.Runs != 14 {
		t.Errorf("the line score gave %v", sheet.Innings)
	}
	reliever := side.Men[slices.IndexFunc(side.Men, func(m boxscore.Man) bool { return !m.Card.Hits && !m.Card.Role.Starts() })]
	first, last, _ := strings.Cut(reliever.Name, " ")
	for _, text := range []string{strings.ToUpper(reliever.Name), last + ", " + first, first[:1] + ". " + last, string(reliever.ID)} {
		if sheet, fault := with(side.Pitching, 1, "Pitcher", text); fault != "" || sheet.Lines[1].Player != reliever.ID {
			t.Errorf("%q gave %s and %q", text, sheet.Lines[1].Player, fault)
		}
	}
	for _, bad := range []struct {
		block             boxscore.Block
		row               int
		label, text, want string
	}{
		{side.Pitching, 0, "IP", "6.5", "not innings"}, {side.Pitching, 0, "Dec", "won", "a decision is"},
		{side.Batting, 0, "AB", "-1", "not a count"}, {side.Batting, 9, "AB", "1", "whose line"},
		{side.Batting, 0, "Batter", "Zzyzx", "nobody called"}, {side.Batting, 0, "Pos", "rover", "give a position"},
		{side.Batting, 9, "Batter", start[side.Batting.Cell(0, column(side.Batting, "Batter"))], "twice"},
	} {
		if _, fault := with(bad.block, bad.row, bad.label, bad.text); !strings.Contains(fault, bad.want) {
			t.Errorf("%q under %s gave %q", bad.text, bad.label, fault)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		b := rapid.SampledFrom(side.Blocks()).Draw(t, "block")
		sheet, _ := with(b, rapid.IntRange(0, b.Rows-1).Draw(t, "row"), rapid.SampledFrom(labels(b)).Draw(t, "column"), rapid.String().Draw(t, "text"))
		if len(sheet.Lines) < 9 {
			t.Fatalf("one cell lost other rows: %v", sheet.Lines)
		}
	})
}

func TestACompleteGameNeedsNoDecisionTyped(t *testing.T) {
	l := inSeason(t, "advanced", 0)
	f := l.Year().Next()
	grid, cells := boxscore.New(l.League, f), boxscore.Cells{}
	grid.Write(&l.Desk.Likely([]*office.Fixture{f})[0], cells)
	visitors := grid.Sides[baseball.Away].Batting
	cells[visitors.Cell(0, column(visitors, "R"))] = "1"
	result, _ := grid.Read(cells)
	winner, loser := result.Sheets[baseball.Away].Lines[0].Pitching, result.Sheets[baseball.Home].Lines[0].Pitching
	if winner.W != 1 || winner.L != 0 || loser.W != 0 || loser.L != 1 {
		t.Errorf("the winner has %+v, and the loser %+v", winner, loser)
	}
}

func TestAStrictRotationIsPrefilledInTurnASecondTimeRound(t *testing.T) {
	l := inSeason(t, "japes", 0)
	team := l.Teams[0]
	games := team.Fixtures[:8]
	var starters []office.PlayerID
	for i, guess := range l.Desk.Likely(games) {
		lines := guess.Sheets[games[i].Side(team)].Lines
		starters = append(starters, lines[slices.IndexFunc(lines, func(line office.Line) bool { return line.Pitching.GS > 0 })].Player)
	}
	if !slices.Equal(starters[:4], starters[4:]) {
		t.Errorf("the starters are %v", starters)
	}
}

func TestASeriesIsPrefilledWithStartersInTurn(t *testing.T) {
	for _, rulebook := range rulebooks {
		l := inSeason(t, rulebook, 0)
		series := l.Year().Next().Series.Fixtures
		starters := map[office.PlayerID]bool{}
		for _, guess := range l.Desk.Likely(series) {
			for _, line := range slices.Concat(guess.Sheets[0].Lines, guess.Sheets[1].Lines) {
				if line.Pitching.GS > 0 {
					starters[line.Player] = true
				}
			}
		}
		if len(starters) != 2*len(series) {
			t.Errorf("%s: %d starters for %d games", rulebook, len(starters), len(series))
		}
	}
}
