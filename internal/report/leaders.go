package report

import (
	"cmp"
	"math"
	"slices"

	"groundrules/internal/office"
)

// The best in each category.
var (
	Leaders = newReport("leaders", "Leaders", "The year's ten best in each category.", Nothing, func(q Query) []Table {
		return leaders(q, q.Year)
	})
	CareerLeaders = newReport("career-leaders", "Career leaders", "The ten best in each category, over all the league's years.", Nothing, func(q Query) []Table {
		return leaders(q, q.League.Years...)
	})
)

const leadersShown = 10

// category is something to lead the league in.
type category struct {
	title   string
	stat    stat
	minimum *minimum // for a rate
	fewest  bool
}

// minimum is the playing time that a rate needs, for the games that the player's team has played.
type minimum struct {
	note  string
	isMet func(t *totals, games float64) bool
}

var (
	battedEnough = &minimum{"With 3.1 plate appearances for each team game.", func(t *totals, games float64) bool {
		return float64(t.batting.PA) >= math.Round(3.1*games)
	}}
	pitchedEnough = &minimum{"With an inning for each team game.", func(t *totals, games float64) bool {
		return float64(t.pitching.Outs) >= 3*games
	}}
)

var categories = []category{
	{"Batting average", batting.stat("AVG"), battedEnough, false},
	{"Home runs", batting.stat("HR"), nil, false},
	{"Runs batted in", batting.stat("RBI"), nil, false},
	{"Runs", batting.stat("R"), nil, false},
	{"Hits", batting.stat("H"), nil, false},
	{"Stolen bases", batting.stat("SB"), nil, false},
	{"On-base plus slugging", batting.stat("OPS"), battedEnough, false},
	{"Earned run average", pitching.stat("ERA"), pitchedEnough, true},
	{"Wins", pitching.stat("W"), nil, false},
	{"Strikeouts", pitching.stat("SO"), nil, false},
	{"Saves", pitching.stat("SV"), nil, false},
	{"Walks and hits an inning", pitching.stat("WHIP"), pitchedEnough, true},
}

func leaders(q Query, years ...*office.Year) []Table {
	played := map[*office.Team]float64{}
	for _, y := range years {
		for _, f := range gamesOf(y, false) {
			played[f.Teams[0]]++
			played[f.Teams[1]]++
		}
	}
	if len(played) == 0 {
		return []Table{newTable("Leaders", noGamesYet, "Player")}
	}
	all := byPlayer(q.League, years, false, q.Team)
	var tables []Table
	for _, c := range categories {
		tables = append(tables, c.table(all, played))
	}
	return tables
}

func (c category) table(all []playerTotals, played map[*office.Team]float64) Table {
	type contender struct {
		playerTotals
		mark Cell
	}
	var field []contender
	for _, p := range all {
		mark := c.stat.of(p.totals)
		if c.admits(p.totals, mark, played) {
			field = append(field, contender{p, mark})
		}
	}
	slices.SortStableFunc(field, func(a, b contender) int {
		if c.fewest {
			a, b = b, a
		}
		return cmp.Compare(b.mark.Value, a.mark.Value)
	})
	t := newTable(c.title, "Nobody yet.", "place:#", "Player", "Team", c.stat.heading)
	if c.minimum != nil {
		t.Note = c.minimum.note
	}
	place := 0
	for i, p := range field[:min(len(field), leadersShown)] {
		if i == 0 || p.mark.Value != field[i-1].mark.Value {
			place = i + 1
		}
		t.add(count(place), player(p.player), p.playedFor(), p.mark)
	}
	return t
}

func (c category) admits(t *totals, mark Cell, played map[*office.Team]float64) bool {
	if c.minimum == nil {
		return mark.Value > 0
	}
	return mark.Datum() != nil && c.minimum.isMet(t, played[t.teams[len(t.teams)-1]])
}
