package intake

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"groundrules/internal/office"
	"groundrules/internal/scoring"
	"groundrules/internal/sheet"
)

// figure is a column of statistics.
type figure struct {
	sheet.Column
	of func(*office.Balance) *int16
}

func batted(of func(*scoring.Batting) *int16, name string, also ...string) figure {
	return figure{optional(name, also...), func(b *office.Balance) *int16 { return of(&b.Batting) }}
}

func pitched(of func(*scoring.Pitching) *int16, name string, also ...string) figure {
	return figure{optional(name, also...), func(b *office.Balance) *int16 { return of(&b.Pitching) }}
}

var (
	plateAppearances = batted(func(b *scoring.Batting) *int16 { return &b.PA }, "PA", "plate appearances")
	atBats           = batted(func(b *scoring.Batting) *int16 { return &b.AB }, "AB", "at bats")
	steals           = batted(func(b *scoring.Batting) *int16 { return &b.SB }, "SB", "steals")
	battingFigures   = []figure{
		plateAppearances, atBats,
		batted(func(b *scoring.Batting) *int16 { return &b.R }, "R", "runs"),
		batted(func(b *scoring.Batting) *int16 { return &b.H }, "H", "hits"),
		batted(func(b *scoring.Batting) *int16 { return &b.Doubles }, "2B", "doubles"),
		batted(func(b *scoring.Batting) *int16 { return &b.Triples }, "3B", "triples"),
		batted(func(b *scoring.Batting) *int16 { return &b.HR }, "HR", "home runs"),
		batted(func(b *scoring.Batting) *int16 { return &b.RBI }, "RBI"),
		batted(func(b *scoring.Batting) *int16 { return &b.BB }, "BB", "walks"),
		batted(func(b *scoring.Batting) *int16 { return &b.SO }, "SO", "k", "strikeouts"),
		batted(func(b *scoring.Batting) *int16 { return &b.HBP }, "HBP"),
		steals,
		batted(func(b *scoring.Batting) *int16 { return &b.CS }, "CS"),
		batted(func(b *scoring.Batting) *int16 { return &b.SH }, "SH"),
		batted(func(b *scoring.Batting) *int16 { return &b.SF }, "SF"),
		batted(func(b *scoring.Batting) *int16 { return &b.GIDP }, "GIDP", "gdp"),
	}

	gamesPitched    = pitched(func(p *scoring.Pitching) *int16 { return &p.G }, "GP", "games pitched", "app", "outings")
	starts          = pitched(func(p *scoring.Pitching) *int16 { return &p.GS }, "GS", "starts")
	inningsPitched  = pitched(func(p *scoring.Pitching) *int16 { return &p.Outs }, "IP", "innings", "innings pitched")
	battersFaced    = pitched(func(p *scoring.Pitching) *int16 { return &p.BF }, "BF", "batters faced", "tbf", "bfp")
	hitsAllowed     = pitched(func(p *scoring.Pitching) *int16 { return &p.H }, "H", "hits")
	runsAllowed     = pitched(func(p *scoring.Pitching) *int16 { return &p.R }, "R", "runs")
	earnedRuns      = pitched(func(p *scoring.Pitching) *int16 { return &p.ER }, "ER")
	walksAllowed    = pitched(func(p *scoring.Pitching) *int16 { return &p.BB }, "BB", "walks")
	pitchingFigures = []figure{
		pitched(func(p *scoring.Pitching) *int16 { return &p.G }, "GP", "g", "games", "games pitched", "app", "outings"), starts,
		pitched(func(p *scoring.Pitching) *int16 { return &p.CG }, "CG"),
		pitched(func(p *scoring.Pitching) *int16 { return &p.W }, "W", "wins"),
		pitched(func(p *scoring.Pitching) *int16 { return &p.L }, "L", "losses"),
		pitched(func(p *scoring.Pitching) *int16 { return &p.SV }, "SV", "saves"),
		inningsPitched, battersFaced, hitsAllowed, runsAllowed, earnedRuns,
		pitched(func(p *scoring.Pitching) *int16 { return &p.HR }, "HR", "home runs"),
		walksAllowed,
		pitched(func(p *scoring.Pitching) *int16 { return &p.SO }, "SO", "k", "strikeouts"),
		pitched(func(p *scoring.Pitching) *int16 { return &p.HBP }, "HBP"),
	}

	timeFigures = []figure{plateAppearances, atBats, steals, gamesPitched, starts, inningsPitched, battersFaced}
	gamesColumn = optional("G", "games")
)

func columnsOf(figures []figure, first ...sheet.Column) []sheet.Column {
	for _, f := range figures {
		first = append(first, f.Column)
	}
	return append(first, idColumn)
}

var (
	batting = &Topic{
		Name:    "Batting",
		About:   "Each player's totals so far. Leave out any column that you don't keep. A traded player may have a row for each team.",
		columns: columnsOf(battingFigures, teamColumn, playerColumn, gamesColumn),
		signs:   []string{"PA", "AB", "SB"},
		known:   func(l *office.League) []cells { return knownTotals(l, battingFigures, false) },
	}
	pitching = &Topic{
		Name:    "Pitching",
		About:   "The same for pitchers, with their recent outings counted in. Innings are 45.2 or 45 2/3.",
		columns: columnsOf(pitchingFigures, teamColumn, playerColumn),
		signs:   []string{"IP", "BF"},
		known:   func(l *office.League) []cells { return knownTotals(l, pitchingFigures, true) },
	}
	// playingTime is one table for both, with only what counts toward limits. It has no template.
	playingTime = &Topic{
		Name:    "Playing time",
		columns: append(columnsOf(timeFigures[2:], teamColumn, playerColumn, gamesColumn, plateAppearances.Column, required(atBats.Column)), hitsAllowed.Column),
		signs:   []string{"IP", "GS", "GP", "BF"},
	}
)

func knownTotals(l *office.League, figures []figure, pitchers bool) (rows []cells) {
	names := newDirectory(l)
	for _, t := range l.Teams {
		for _, p := range l.Players {
			balances := l.Balances(p)
			if p.Team != t && balances == nil {
				continue
			}
			row := names.cellsOf(p, t)
			i := slices.IndexFunc(balances, func(b office.Balance) bool {
				return b.Team == t.ID && slices.ContainsFunc(figures, func(f figure) bool { return *f.of(&b) > 0 })
			})
			if i >= 0 {
				row["G"] = strconv.Itoa(balances[i].Games)
				for _, f := range figures {
					row[f.Name] = strconv.Itoa(int(*f.of(&balances[i])))
				}
				row["IP"] = innings(int(balances[i].Pitching.Outs))
			}
			if i >= 0 || p.Team == t && p.Card != nil && (pitchers && p.Card.Pitches() || !pitchers && p.Card.Hits) {
				rows = append(rows, row)
			}
		}
	}
	return rows
}

func (r row) hasFigures(figures []figure) bool {
	return r.Get("G") != "" || slices.ContainsFunc(figures, func(f figure) bool { return r.Get(f.Name) != "" })
}

var sumLabel = regexp.MustCompile(`(?i)^(team |league |grand )?totals?:?$`)

// isSum reports whether the row adds up those above it.
func (r row) isSum() bool { return sumLabel.MatchString(cmp.Or(r.Get("Player"), r.Get("Team"))) }

func (r row) readFigures(figures []figure, into *office.Balance) error {
	var errs []error
	for _, f := range figures {
		read := r.number
		if f.Name == inningsPitched.Name {
			read = r.outs
		}
		n, err := read(f.Name)
		*f.of(into), errs = int16(n), append(errs, err)
	}
	return errors.Join(errs...)
}

// checkTotals finds figures that can't all be true, as when a column has slipped.
func (r row) checkTotals(b *office.Balance) error {
	bat, arm := &b.Batting, &b.Pitching
	for _, pair := range []struct {
		part, whole string
		exceeds     bool
	}{
		{"H", "AB", bat.H > bat.AB}, {"AB", "PA", bat.AB > bat.PA}, {"2B, 3B and HR", "H", bat.Doubles+bat.Triples+bat.HR > bat.H},
		{"GS", "GP", arm.GS > arm.G}, {"ER", "R", arm.ER > arm.R},
	} {
		if pair.exceeds && r.Get(pair.whole) != "" {
			return fmt.Errorf("%s can't be more than %s", pair.part, pair.whole)
		}
	}
	return nil
}

// enterStatistics keeps the batting of a player who is given only pitching, and the other way round.
func (c *clerk) enterStatistics() {
	balances := map[*office.Player][]office.Balance{}
	var first Place
	for _, table := range []struct {
		topic   *Topic
		figures []figure
	}{{playingTime, timeFigures}, {batting, battingFigures}, {pitching, pitchingFigures}} {
		c.rows[table.topic] = slices.DeleteFunc(c.rows[table.topic], func(r row) bool { return !r.hasFigures(table.figures) || r.isSum() })
		if len(c.rows[table.topic]) > 0 && c.inSeason(table.topic) {
			first = cmp.Or(first, c.whole(table.topic))
			c.readTotals(table.topic, table.figures, balances)
		}
	}
	act := &office.OpeningBalances{}
	for _, p := range c.League.Players {
		if !slices.Equal(balances[p], c.League.Balances(p)) {
			act.Players = append(act.Players, balances[p]...)
		}
	}
	if act.Players != nil {
		c.fault(first, c.enter(act))
	}
}

func (c *clerk) readTotals(topic *Topic, figures []figure, balances map[*office.Player][]office.Balance) {
	seen := map[*office.Player]map[*office.Team]int{}
	c.each(topic, func(r row) error {
		var read office.Balance
		p, t, whoErr := c.playerAndTeam(r)
		played, gamesErr := r.number("G")
		if err := errors.Join(whoErr, gamesErr, r.readFigures(figures, &read)); err != nil {
			return err
		}
		if line := seen[p][t]; line > 0 {
			return fmt.Errorf("%s already has a row for %s, at line %d", p, t, line)
		}
		if balances[p] == nil {
			balances[p] = slices.Clone(c.League.Balances(p))
		}
		if seen[p] == nil {
			seen[p] = map[*office.Team]int{}
			for i := range balances[p] {
				copyFigures(figures, &balances[p][i], &office.Balance{})
			}
		}
		seen[p][t] = r.Line
		i := slices.IndexFunc(balances[p], func(b office.Balance) bool { return b.Team == t.ID })
		if i < 0 {
			i, balances[p] = len(balances[p]), append(balances[p], office.Balance{Player: p.ID, Team: t.ID})
		}
		b := &balances[p][i]
		copyFigures(figures, b, &read)
		if bat := &b.Batting; topic != pitching && r.Get("PA") == "" {
			bat.PA = bat.AB + bat.BB + bat.HBP + bat.SH + bat.SF
		}
		b.Games = max(cmp.Or(played, b.Games), int(b.Pitching.G))
		return r.checkTotals(&read)
	})
}

func copyFigures(figures []figure, to, from *office.Balance) {
	for _, f := range figures {
		*f.of(to) = *f.of(from)
	}
}
