package report

import (
	"cmp"
	"fmt"
	"strings"

	"groundrules/internal/office"
)

// The reports on what is to be played.
var (
	Schedule = newReport("schedule", "Schedule", "The year's games, with their results. In the preseason it is the schedule that the rules would draw.", Nothing, schedule)
	Playoffs = newReport("playoffs", "Playoffs", "The seeds and every series. Until the season is settled, the seeds are as it stands.", Nothing, playoffs)
)

// schedule has the headings that an imported one needs.
func schedule(q Query) []Table {
	t, y := newTable("Schedule", "There are no games.", "Date", "Away", "Home", "Time", "Phase", "Game", "Result"), q.Year
	if y.Period == office.Preseason {
		proposed, _, err := q.League.PreviewSeason(&office.OpenSeason{}, q.Now)
		if t.Title = "Proposed schedule"; err != nil {
			t.Empty = fmt.Sprintf("No schedule can be drawn: %v.", err)
			return []Table{t}
		}
		y = proposed
	}
	fixtures := y.Fixtures
	if q.Team != nil {
		fixtures = y.FixturesOf(q.Team)
	}
	for _, f := range fixtures {
		when, number, result := "day", count(f.ID), fixture(Score(f)+StandInMark(f), f)
		if f.Night {
			when = "night"
		}
		if y != q.Year {
			number, result = Cell{}, Cell{}
		}
		t.add(date(f.Date), team(f.Teams[0]), team(f.Teams[1]), text(when), text(Stretch(f)), number, result)
	}
	return []Table{t}
}

// StandInMark follows the score of a game that a league with its own cards had played on ours. For any other it is empty.
func StandInMark(f *office.Fixture) string {
	if f.OnStandIns() {
		return " (stand-in cards)"
	}
	return ""
}

// Score is a game's result in short, with the winner first.
func Score(f *office.Fixture) string {
	if f.Result == nil {
		return "To play"
	}
	winner := f.Winner()
	side := f.Side(winner)
	runs, against := f.Result.Sheets[side].Runs, f.Result.Sheets[side.Other()].Runs
	switch {
	case winner == nil:
		return fmt.Sprintf("Tied %d–%d", runs, against)
	case runs <= against:
		return fmt.Sprint(winner.ID, " by forfeit")
	}
	return fmt.Sprintf("%s %d–%d", winner.ID, runs, against)
}

// Stretch names a game's phase or round.
func Stretch(f *office.Fixture) string {
	switch f.Stage {
	case office.Tiebreak:
		return "tiebreak"
	case office.Playoff:
		if f.InConsolation() {
			return "Consolation"
		}
		return cmp.Or(f.Series.Name, f.Year.Rounds[f.Series.Round-1].Name)
	default:
		return f.Phase
	}
}

// SeriesScore says how a playoff or tiebreak series stands.
func SeriesScore(s *office.Series) string {
	ahead, behind := s.Teams[0], s.Teams[1]
	turned := s.Wins(behind) > s.Wins(ahead)
	if s.OwnTerms() && s.Winner() != nil {
		turned = s.Winner() == behind
	}
	if turned {
		ahead, behind = behind, ahead
	}
	switch score := fmt.Sprintf("%d–%d%s", s.Wins(ahead), s.Wins(behind), s.RunsNote(ahead)); {
	case s.Winner() == ahead:
		return fmt.Sprintf("%s won %s", ahead.ID, score)
	case s.Winner() != nil:
		return fmt.Sprintf("%s went on; it stands %s to %s", behind.ID, score, ahead.ID)
	case s.Wins(ahead) == 0:
		return strings.ToUpper(s.Length()[:1]) + s.Length()[1:]
	case s.Wins(ahead) == s.Wins(behind):
		return "Level at " + score
	default:
		return fmt.Sprintf("%s lead %s", ahead.ID, score)
	}
}

func playoffs(q Query) []Table {
	y := q.Year
	seeds := newTable("Seeds", "There are no seeds. They come from the regular season, if the rulebook has playoffs.", "Team", "Seed", "W", "L", "Berth")
	if y.Period == office.Season {
		seeds.Title = "Seeds, if the season ended now"
	}
	if y.Period != office.Preseason {
		for _, seed := range q.League.Picture(y) {
			club, _ := q.League.Team(seed.Team) // the office has checked it
			r := y.Record(club)
			seeds.add(team(club), count(seed.Number), count(r.Wins), count(r.Losses), text(strings.TrimSpace(seed.Group.String()+" "+seed.Berth)))
		}
	}
	series := newTable("Series", "The playoffs have not begun.", "Round", "home_field:With home field", "Opponent", "Best of", "Score", "Winner")
	add := func(round string, all []*office.Series) {
		for _, s := range all {
			if q.Team == nil || s.Teams[0] == q.Team || s.Teams[1] == q.Team {
				series.add(text(cmp.Or(s.Name, round)), team(s.Teams[0]), team(s.Teams[1]), count(s.BestOf), text(SeriesScore(s)), team(s.Winner()))
			}
		}
	}
	for _, d := range y.Deciders {
		add("Tiebreak", d.Series)
	}
	for _, round := range y.Rounds {
		add(round.Name, round.Series)
	}
	if y.Consolation != nil {
		add("Consolation", y.Consolation.Series)
	}
	for _, doubt := range q.League.Doubts(y) {
		series.Note += doubt + ". "
	}
	return append([]Table{seeds, series}, Pools(q.League, y)...)
}

// Pools has a table for each round robin of a year's playoffs, so far.
func Pools(l *office.League, y *office.Year) (tables []Table) {
	for _, round := range y.Rounds {
		for i, teams := range l.PoolTables(y, round) {
			table := newTable(round.Pools[i].Name, "It has no teams.", "Team", "W", "L", "runs_for:Runs", "runs_against:Allowed")
			table.Note = fmt.Sprintf("The top %d of %d go on.", min(round.Pools[i].Leave, len(teams)), len(teams))
			for _, t := range teams {
				r := y.RoundRecord(t, round.Number)
				table.add(team(t), count(r.Wins), count(r.Losses), count(r.Runs), count(r.RunsAllowed))
			}
			tables = append(tables, table)
		}
	}
	return tables
}
