package report

import (
	"slices"
	"strconv"

	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/office"
)

const notPlayedYet = "His statistics appear here once he has played."

// One player's statistics.
var (
	Career  = newReport("career", "Career", "A player's statistics, year by year.", APlayer, career)
	GameLog = newReport("game-log", "Game log", "A player's year, game by game.", APlayer, gameLog)
	Splits  = newReport("splits", "Splits", "A player's year at home and away, by day and night, by month, by starter and by opponent.", APlayer, splits)
)

// eachCraft makes a table for each of batting and pitching that some games hold, or one empty table.
func eachCraft(games *totals, title string, table func(craft) Table) []Table {
	var tables []Table
	for _, c := range []craft{batting, pitching} {
		if c.work(games) > 0 {
			tables = append(tables, table(c))
		}
	}
	if tables == nil {
		return []Table{newTable(title, notPlayedYet, "Year")}
	}
	return tables
}

func career(q Query) []Table {
	var tables []Table
	for _, stage := range stages {
		var years []*totals
		var numbers []string
		all := &totals{}
		for _, y := range q.League.Years {
			year := &totals{}
			for _, part := range y.TotalsOf(q.Player) {
				if part.Playoffs == stage.playoffs {
					year.merge(&part)
					all.merge(&part)
				}
			}
			if year.teams != nil {
				years, numbers = append(years, year), append(numbers, strconv.Itoa(y.Number))
			}
		}
		if years == nil && stage.playoffs {
			break
		}
		tables = append(tables, eachCraft(all, "Career", func(c craft) Table {
			t := c.table(c.name+stage.suffix, "", "Year", "Team")
			for i, year := range years {
				t.add(c.row(year, text(numbers[i]), year.playedFor())...)
			}
			if len(years) > 1 {
				t.add(c.row(all, text("Career"), Cell{})...)
			}
			return t
		})...)
	}
	return tables
}

func gameLog(q Query) []Table {
	games := showingsOf(q.Player, q.Year.Fixtures)
	return eachCraft(sum(games), "Game log", func(c craft) Table {
		c = c.without("G", "AVG", "OBP", "SLG", "OPS", "ERA", "WHIP")
		t := c.table(c.name+", game by game", "", "Date", "Team", "Opponent", "Game")
		for _, s := range games {
			if line := sum([]showing{s}); c.work(line) > 0 || (c.name == batting.name && s.Pitching.G == 0) {
				t.add(c.row(line, date(s.fixture.Date), teamID(s.team()), s.opponent(), s.outcome())...)
			}
		}
		return t
	})
}

func (s showing) opponent() Cell {
	c := teamID(s.fixture.Opponent(s.team()))
	if s.side == baseball.Away {
		c.Text = "at " + c.Text
	}
	return c
}

func (s showing) outcome() Cell {
	letter, sheets := "L", &s.fixture.Result.Sheets
	switch s.fixture.Winner() {
	case s.team():
		letter = "W"
	case nil:
		letter = "T"
	}
	return fixture(letter+" "+strconv.Itoa(sheets[s.side].Runs)+"–"+strconv.Itoa(sheets[s.side.Other()].Runs)+StandInMark(s.fixture), s.fixture)
}

// splitters each name the part of a split that a game falls in, or give "" to leave it out.
var splitters = []func(Query, showing) string{
	func(_ Query, s showing) string { return [2]string{"Away", "Home"}[s.side] },
	func(_ Query, s showing) string { return map[bool]string{false: "Day", true: "Night"}[s.fixture.Night] },
	func(_ Query, s showing) string {
		return map[bool]string{false: "Off the bench or in relief", true: "Starting"}[s.Started]
	},
	func(q Query, s showing) string {
		if starter := s.opposingStarter(q); starter != nil && s.Pitching.G == 0 {
			return map[card.Hand]string{card.Left: "Left-handed starter", card.Right: "Right-handed starter"}[starter.Throws]
		}
		return ""
	},
	func(_ Query, s showing) string { return s.fixture.Date.Month().String() },
	func(_ Query, s showing) string { return "Against " + s.fixture.Opponent(s.team()).Name },
}

// opposingStarter is a card of the other side's starter, or nil.
func (s showing) opposingStarter(q Query) *card.Card {
	for _, line := range s.fixture.Result.Sheets[s.side.Other()].Lines {
		if line.Pitching.GS == 0 {
			continue
		}
		if p, err := q.League.Player(line.Player); err == nil {
			return cardIn(q.Year, p)
		}
	}
	return nil
}

func cardIn(y *office.Year, p *office.Player) *card.Card {
	if p.Card != nil {
		return p.Card
	}
	if i := slices.IndexFunc(y.Cards.Cards, func(c *card.Card) bool { return c.Person == p.Person }); i >= 0 && p.Person != "" {
		return y.Cards.Cards[i]
	}
	return nil
}

func splits(q Query) []Table {
	games := showingsOf(q.Player, gamesOf(q.Year, false))
	var names []string
	parts := map[string]*totals{}
	for _, splitter := range splitters {
		for _, s := range games {
			name := splitter(q, s)
			if parts[name] == nil {
				names, parts[name] = append(names, name), &totals{}
			}
			parts[name].add(s)
		}
	}
	return eachCraft(sum(games), "Splits", func(c craft) Table {
		t := c.table(c.name+" splits", "", "Split")
		for _, name := range names {
			if name != "" && c.work(parts[name]) > 0 {
				t.add(c.row(parts[name], text(name))...)
			}
		}
		return t
	})
}
