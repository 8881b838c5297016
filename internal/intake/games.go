package intake

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"groundrules/internal/baseball"
	"groundrules/internal/office"
	"groundrules/internal/sheet"
)

var runsColumns = [2]string{"Away runs", "Home runs"}

var games = &Topic{
	Name:  "Games",
	About: "The whole schedule, with the runs of each game that has been played. Forfeit names a team that forfeited. Time is day or night.",
	columns: []sheet.Column{
		optional("date", office.ScheduleColumns[0].Also...), office.ScheduleColumns[1], office.ScheduleColumns[2],
		optional(runsColumns[0], "away score", "visitor runs", "visitor score", "road runs"), optional(runsColumns[1], "home score", "host runs"),
		optional("Forfeit", "forfeited by"), office.ScheduleColumns[3], office.ScheduleColumns[4],
	},
	known: func(l *office.League) (rows []cells) {
		for _, f := range l.Year().Fixtures {
			row := cells{"date": f.Date.Format(time.DateOnly), "away": string(f.Teams[baseball.Away].ID), "home": string(f.Teams[baseball.Home].ID)}
			if f.Result != nil {
				row[runsColumns[0]], row[runsColumns[1]] = strconv.Itoa(f.Result.Sheets[0].Runs), strconv.Itoa(f.Result.Sheets[1].Runs)
			}
			rows = append(rows, row)
		}
		return rows
	},
}

func (r row) played() bool { return r.Get(runsColumns[0])+r.Get(runsColumns[1])+r.Get("Forfeit") != "" }

// openSeason takes the schedule from the table that has games still to be played, unless the league has one.
func (c *clerk) openSeason() {
	if c.rows[games] == nil || c.League.Year().Period != office.Preseason {
		return
	}
	var schedule []sheet.Row
	var sound []row
	source := c.scheduleSource()
	if source == "" {
		c.fault(c.whole(games), errors.New("the league has no schedule yet; list the games still to be played too, with no runs, or open the season first"))
		return
	}
	c.each(games, func(r row) error {
		if r.source != source {
			sound = append(sound, r)
			return nil
		}
		day, err := c.date(r.Get("date"))
		if err = errors.Join(err, c.League.CheckScheduleRow(r.Row)); err != nil {
			_, scoreErr := c.readScore(r)
			return errors.Join(err, scoreErr)
		}
		line := r.Row
		if n, err := strconv.Atoi(r.Get("date")); err != nil || n > maxDay {
			line = r.With("date", day.Format(time.DateOnly))
		}
		schedule, sound = append(schedule, line), append(sound, r)
		return nil
	})
	if c.rows[games] = sound; schedule == nil {
		return
	}
	act, err := c.League.ScheduleOf(schedule)
	if err == nil {
		err = c.enter(act)
	}
	c.fault(Place{Source: source}, err)
}

// scheduleSource is the table with the most games that are still to be played, if any has one.
func (c *clerk) scheduleSource() (source string) {
	toPlay := map[string]int{}
	for _, r := range c.rows[games] {
		if !r.played() {
			if toPlay[r.source]++; toPlay[r.source] > toPlay[source] {
				source = r.source
			}
		}
	}
	return source
}

// inSeason reports whether a topic's rows can be entered, and says why not unless that is known already.
func (c *clerk) inSeason(t *Topic) bool {
	switch period := c.League.Year().Period; {
	case period == office.Season:
		return true
	case c.rows[t] == nil || period == office.Preseason && !c.Sound() && slices.ContainsFunc(c.Read, func(r Reading) bool { return r.Topic == games && r.Rows > 0 }):
	case period == office.Preseason:
		c.fault(c.whole(t), errors.New("this needs the season's games; add a Games sheet, or open the season first"))
	default:
		c.fault(c.whole(t), errors.New("the regular season is over"))
	}
	return false
}

// score is a game that was played elsewhere.
type score struct {
	Place
	runs      [2]int
	forfeiter *office.Team
}

func (c *clerk) readScore(r row) (score, error) {
	s := score{Place: r.place()}
	var errs [3]error
	read := r.given
	if r.Get("Forfeit") != "" {
		read = r.number
		s.forfeiter, errs[2] = c.team(r, "Forfeit")
	}
	for side, column := range runsColumns {
		if r.played() {
			s.runs[side], errs[side] = read(column)
		}
	}
	return s, errors.Join(errs[:]...)
}

// result is a row of the games. Its day is zero if it has no date.
type result struct {
	score
	teams  [2]*office.Team
	day    time.Time
	played bool
}

func (c *clerk) readScores() {
	c.scores = map[*office.Fixture]score{}
	if !c.inSeason(games) {
		return
	}
	tables := map[string][]result{}
	c.each(games, func(r row) error {
		var errs [4]error
		game := result{played: r.played()}
		if r.Get("date") != "" {
			game.day, errs[0] = c.date(r.Get("date"))
		}
		game.teams[baseball.Away], errs[1] = c.team(r, "away")
		game.teams[baseball.Home], errs[2] = c.team(r, "home")
		game.score, errs[3] = c.readScore(r)
		err := errors.Join(errs[:]...)
		if err == nil {
			tables[r.source] = append(tables[r.source], game)
		}
		return err
	})
	for _, source := range slices.Sorted(maps.Keys(tables)) {
		c.place(tables[source])
	}
}

// place takes each row of a table for the teams' earliest game in that park, on its date if it has one, that no earlier
// row took. A row with no date passes over games that have scores, unless the table goes back to opening day.
func (c *clerk) place(table []result) {
	taken, whole := map[*office.Fixture]bool{}, c.restates(table)
	for _, r := range table {
		home := r.teams[baseball.Home]
		i := slices.IndexFunc(home.Fixtures, func(f *office.Fixture) bool {
			open := f.Result == nil && c.scores[f].Line == 0
			return f.Teams == r.teams && !taken[f] && (f.Date.Equal(r.day) || r.day.IsZero() && (open || whole))
		})
		switch {
		case i >= 0:
			taken[home.Fixtures[i]] = true
			c.fault(r.Place, c.keepScore(home.Fixtures[i], r))
		case r.day.IsZero():
			c.fault(r.Place, fmt.Errorf("the schedule has no more games of %s at %s", r.teams[baseball.Away], home))
		default:
			c.fault(r.Place, fmt.Errorf("the schedule has no game, or no other, of %s at %s on %s", r.teams[baseball.Away], home, r.day.Format("January 2")))
		}
	}
}

// restates reports whether a table has most of the scores that the league has already.
func (c *clerk) restates(table []result) bool {
	lead := 0
	for _, f := range c.League.Year().Fixtures {
		switch {
		case f.Result == nil:
		case slices.ContainsFunc(table, func(r result) bool { return r.played && r.teams == f.Teams && r.agrees(f) }):
			lead++
		default:
			lead--
		}
	}
	return lead > 0
}

func (c *clerk) keepScore(f *office.Fixture, r result) error {
	switch {
	case !r.played:
	case f.Result == nil && c.scores[f].Line > 0:
		return fmt.Errorf("%s has a score at %s too", f, c.scores[f].Place)
	case f.Result == nil:
		c.scores[f] = r.score
	case !r.agrees(f) || r.forfeiter != nil && r.forfeiter != f.Forfeiter():
		return fmt.Errorf("%s already has another result, %d to %d; change it on the game's page", f, f.Result.Sheets[0].Runs, f.Result.Sheets[1].Runs)
	}
	return nil
}

func (s score) agrees(f *office.Fixture) bool {
	return s.runs == [2]int{f.Result.Sheets[0].Runs, f.Result.Sheets[1].Runs}
}

// replay enters the games and the trades in the order of their days, so that the rules see each trade as things then stood.
func (c *clerk) replay(deals []*trade, before berths) {
	traded := map[*office.Player]*trade{}
	tradeUntil := func(day string) {
		for ; len(deals) > 0 && !deals[0].act.Pending && deals[0].act.Date <= day; deals = deals[1:] {
			c.enterTrade(deals[0], traded)
		}
	}
	for _, f := range slices.Clone(c.League.Year().Fixtures) {
		if s, scored := c.scores[f]; scored {
			tradeUntil(f.Date.Format(time.DateOnly))
			c.fault(s.Place, c.enterScore(f, s))
		}
	}
	if tradeUntil("9999"); len(traded) > 0 {
		c.restore(before, traded)
	}
	for _, pending := range deals {
		c.enterTrade(pending, traded)
	}
}

func (c *clerk) enterScore(f *office.Fixture, s score) error {
	err := c.enter(&office.OpeningBalances{Scores: []office.Score{{Fixture: f.ID, Runs: s.runs}}})
	if err != nil || s.forfeiter == nil {
		return err
	}
	return c.enterFor(&office.ForfeitGame{Fixture: f.ID, Team: s.forfeiter.ID}, "It was forfeited before the league came here.")
}
