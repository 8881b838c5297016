package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"groundrules/internal/office"
)

// The reports on the race.
var (
	Standings = newReport("standings", "Standings", "Each division's order, with the tiebreak that decided each place.", Nothing, func(q Query) []Table {
		var tables []Table
		r := newRace(q)
		for _, teams := range q.League.Divisions(q.Year) {
			if q.Team == nil || slices.Contains(teams, q.Team) {
				tables = append(tables, r.table(cmp.Or(q.Year.DivisionOf(teams[0]).String(), "Standings"), teams))
			}
		}
		for _, own := range q.League.Tables(q.Year) {
			tables = append(tables, r.ranked(own, q.League.TeamsIn(q.Year)))
		}
		return tables
	})
	Overall = newReport("overall", "Overall standings", "Every team in one table.", Nothing, func(q Query) []Table {
		return []Table{newRace(q).table("The whole league", q.League.TeamsIn(q.Year))}
	})
	HeadToHead = newReport("head-to-head", "Head to head", "Each team's wins and losses against each other.", Nothing, headToHead)
)

// race is what the tables of one year's standings share.
type race struct {
	Query
	seeds []office.Seed
	ties  bool // some game has ended level
	begun bool
}

func newRace(q Query) race {
	r := race{Query: q}
	for _, f := range q.Year.Fixtures {
		r.begun, r.ties = r.begun || f.Result != nil, r.ties || (f.Result != nil && f.Winner() == nil)
	}
	if r.begun {
		r.seeds = q.League.Picture(q.Year)
	}
	return r
}

func (r race) table(title string, teams []*office.Team) Table {
	return r.ranked(office.Table{Title: title}, teams)
}

func (r race) ranked(by office.Table, teams []*office.Team) Table {
	y := r.Year
	counts := func(f *office.Fixture) bool { return by.Phase == "" || strings.EqualFold(f.Phase, by.Phase) }
	t := newTable(by.Title, "", "Team", "W", "L", "T", "Pct", "GB", "Home", "Road", "division:Div", "runs:R", "runs_allowed:RA", "Streak", "Left", "Playoffs", "Tiebreak", "Rule")
	places := r.League.Rank(by.Ranking, y, teams).Places
	var leader office.Record
	for i, place := range places {
		club, record := place.Team, y.Record(place.Team)
		if by.Phase != "" {
			record = y.RecordIn(club, counts)
		}
		if i == 0 {
			leader = record
		}
		split := func(picks func(*office.Fixture) bool) Cell {
			return wonLost(y.RecordIn(club, func(f *office.Fixture) bool { return counts(f) && picks(f) }))
		}
		why, rule := r.tiebreak(places, i)
		t.add(team(club), count(record.Wins), count(record.Losses), count(record.Ties), winningShare(record), gamesBehind(record.Behind(leader)),
			split(func(f *office.Fixture) bool { return f.Teams[1] == club }),
			split(func(f *office.Fixture) bool { return f.Teams[0] == club }),
			split(func(f *office.Fixture) bool { return y.DivisionOf(f.Opponent(club)) == y.DivisionOf(club) }),
			count(record.Runs), count(record.RunsAllowed), streak(y.Streak(club)), count(y.GamesLeft(club)), r.prospects(club), why, rule)
	}
	if y.Replay && by.Phase == "" {
		r.addRealRecords(&t, places)
	}
	if !r.ties {
		t.Columns = slices.Delete(t.Columns, 3, 4)
		for i := range t.Rows {
			t.Rows[i] = slices.Delete(t.Rows[i], 3, 4)
		}
	}
	return t
}

func (r race) tiebreak(places []office.Place, i int) (why, rule Cell) {
	switch p := places[i]; {
	case !p.Tiebreak || !r.begun:
		return Cell{}, Cell{}
	case p.Level:
		return text(fmt.Sprint("Level with ", places[i+1].Team.ID)).toned(Faint), Cell{}
	default:
		return text(fmt.Sprintf("Over %s: %s", places[i+1].Team.ID, p.By)), clause(p.Clause)
	}
}

// prospects is how a team stands for the playoffs, or how it fared.
func (r race) prospects(t *office.Team) Cell {
	finish := r.Year.Finish(t)
	seed := slices.IndexFunc(r.seeds, func(s office.Seed) bool { return s.Team == t.ID })
	switch {
	case finish.Champion:
		return text("Champion").toned(Good)
	case finish.Qualified && finish.Eliminated:
		return text("Lost: " + r.Year.Rounds[finish.Round-1].Name)
	case finish.Qualified:
		return text(fmt.Sprint("Seed ", finish.Seed)).toned(Good)
	case seed >= 0:
		return text(fmt.Sprintf("Seed %d so far", r.seeds[seed].Number))
	case r.begun && r.League.OutOfIt(r.Year, t):
		return text("Out").toned(Faint)
	}
	return Cell{}
}

func winningShare(r office.Record) Cell {
	if r.Wins+r.Losses == 0 {
		return figure("–", 0)
	}
	return decimal(r.Percentage(), 3)
}

func gamesBehind(games float64) Cell {
	if games == 0 {
		return figure("–", 0)
	}
	return figure(strconv.FormatFloat(games, 'f', 1, 64), games)
}

// wonLost has a long dash, which no spreadsheet takes for a date.
func wonLost(r office.Record) Cell { return text(fmt.Sprintf("%d–%d", r.Wins, r.Losses)) }

func streak(games int) Cell {
	switch {
	case games > 0:
		return figure(fmt.Sprint("W", games), float64(games))
	case games < 0:
		return figure(fmt.Sprint("L", -games), float64(games))
	}
	return Cell{}
}

func headToHead(q Query) []Table {
	teams := slices.Concat(q.League.Divisions(q.Year)...)
	t := newTable("Head to head", "", "Team")
	for _, other := range teams {
		t.Columns = append(t.Columns, Column{"v_" + string(other.ID), string(other.ID)})
	}
	for _, club := range teams {
		if q.Team != nil && club != q.Team {
			continue
		}
		row := []Cell{team(club)}
		for _, other := range teams {
			cell := Cell{}
			if r := q.Year.RecordIn(club, func(f *office.Fixture) bool { return f.Opponent(club) == other }); r != (office.Record{}) {
				cell = wonLost(r)
			}
			row = append(row, cell)
		}
		t.add(row...)
	}
	return []Table{t}
}
