package league

import (
	"groundrules/internal/baseball"
	"groundrules/internal/card"
	"groundrules/internal/game"
	"groundrules/internal/rules"
)

// Season is what the games so far add up to: each club's record, and its players' usage, rest and health.
// It changes only by Apply, so applying a corrected list of summaries corrects everything.
type Season struct {
	set     *card.Set
	rules   *game.Rules
	clubs   []club
	records []Record
	reasons map[string]string // why a hurt man can't play, by clause, so that each is written once
	absent  []Absence         // on opening day
}

// Absence is time that a man has yet to miss, on the rules' InjuryClock.
type Absence struct{ Club, Copy, Left int }

// NewSeason is a season on opening day.
func NewSeason(r *game.Rules, set *card.Set, schedule []Fixture) *Season {
	s := &Season{
		set: set, rules: r, clubs: make([]club, len(set.Clubs)), records: make([]Record, len(set.Clubs)),
		reasons: map[string]string{"": "he is hurt"},
	}
	for i, c := range set.Clubs {
		s.clubs[i] = club{Team: game.TeamOf(c), dates: make([]dates, len(c.Roster))}
	}
	for _, f := range schedule {
		for _, i := range f.Clubs {
			s.clubs[i].Games++
		}
	}
	return s
}

// Restart goes back to opening day.
func (s *Season) Restart() {
	clear(s.records)
	for i := range s.clubs {
		s.clubs[i].restart()
	}
	for _, a := range s.absent {
		out := layoff{a.Left, s.reasons[""]}
		s.clubs[a.Club].dates[a.Copy] = dates{batting: out, pitching: out}
	}
}

// OpenWithout has every Restart begin with some men hurt.
func (s *Season) OpenWithout(absent []Absence) { s.absent = absent }

// Records are the clubs' records, in the set's order. They are the season's own: read them and don't change them.
func (s *Season) Records() []Record { return s.records }

// Apply adds a game to the season. A club's games must come in the order of their days.
func (s *Season) Apply(summary *Summary) {
	for side := baseball.Away; side <= baseball.Home; side++ {
		c, sheet := &s.clubs[summary.Clubs[side]], &summary.Sheets[side]
		s.records[summary.Clubs[side]].addGame(sheet.Runs, summary.Sheets[side.Other()].Runs)
		for i := range sheet.Appearances {
			c.appear(&sheet.Appearances[i])
		}
		for i := range sheet.Outings {
			c.pitch(&sheet.Outings[i], c.now(s.rules.RestClock(), summary.Day))
		}
		for _, injury := range sheet.Injuries {
			d, now, why := &c.dates[injury.Copy], c.now(s.rules.InjuryClock(), summary.Day), s.reason(injury.Clause)
			d.batting.extend(now, injury.Batting, why)
			d.pitching.extend(now, injury.Pitching, why)
			if injury.Batting > 0 || injury.Pitching > 0 {
				c.stand = 0
			}
		}
		for _, count := range sheet.Counts {
			c.counters(count.Copy)[count.Counter] += count.Change
		}
		c.GamesPlayed++
		c.stand--
		if summary.EndsSeries {
			c.endSeries(s.rules.Book.Counters)
		}
	}
}

func (s *Season) reason(clause string) string {
	if s.reasons[clause] == "" {
		s.reasons[clause] = s.reasons[""] + " (" + clause + ")"
	}
	return s.reasons[clause]
}

// Team is a club's whole roster as it stands for its next game, if that is on the given day. It is the season's own,
// and holds until the club is next asked for or plays.
func (s *Season) Team(club, day int) *game.Team {
	c := &s.clubs[club]
	c.reckon(c.now(s.rules.RestClock(), day), c.now(s.rules.InjuryClock(), day))
	return &c.Team
}

// club is a team's totals, and the dates from which its rest and injuries are reckoned.
type club struct {
	game.Team
	dates []dates // by Copy
	// active is the men last picked, and stand how many more games they are picked for.
	active []int
	stand  int
}

// now reads a clock at the club's next game.
func (c *club) now(clock game.Clock, day int) int {
	if clock == game.GamesPlayed {
		return c.GamesPlayed
	}
	return day
}

func (c *club) restart() {
	c.GamesPlayed, c.Counters, c.stand = 0, game.Counters{}, 0
	clear(c.dates)
	for i := range c.Roster {
		c.Roster[i] = game.Entrant{Copy: c.Roster[i].Copy, Rest: game.Rest{Idle: game.Fresh}}
	}
}

func (c *club) appear(a *Appearance) {
	e := &c.Roster[a.Copy]
	for _, u := range [...]*game.Usage{&e.Season, &e.Series} {
		u.Games++
		u.PlateAppearances += int(a.Batting.PA)
		u.AtBats += int(a.Batting.AB)
	}
}

func (c *club) pitch(o *Outing, now int) {
	e := &c.Roster[o.Copy]
	c.dates[o.Copy].pitch(now, o.RestDue)
	e.Rest.PriorOuts, e.Rest.LastOuts = e.Rest.LastOuts, int(o.Pitching.Outs)
	e.Rest.LastStarted, e.Rest.LastTired = o.Pitching.GS > 0, o.Tired
	for _, u := range [...]*game.Usage{&e.Season, &e.Series} {
		u.Outings++
		u.Starts += int(o.Pitching.GS)
		u.OutsRecorded += int(o.Pitching.Outs)
		u.BattersFaced += int(o.Pitching.BF)
	}
}

func (c *club) counters(member int) *game.Counters {
	if member == WholeTeam {
		return &c.Counters
	}
	return &c.Roster[member].Counters
}

func (c *club) endSeries(counters []rules.Counter) {
	c.stand = 0
	for i := range c.Roster {
		c.Roster[i].Series = game.Usage{}
	}
	for i, counter := range counters {
		for member := WholeTeam; member < len(c.Roster) && counter.Per == rules.PerSeries; member++ {
			c.counters(member)[i] = 0
		}
	}
}
