package intake

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"groundrules/internal/office"
	"groundrules/internal/sheet"
)

var (
	outingFigures = []figure{{required(inningsPitched.Column), inningsPitched.of}, battersFaced, hitsAllowed, runsAllowed, earnedRuns, walksAllowed}

	outings = &Topic{
		Name:  "Recent pitching",
		About: "Each outing of the last week or so, from which rest is worked out. Started and Tired are yes or no.",
		columns: columnsOf(outingFigures, needed("Date", "day", "game date"), teamColumn, playerColumn,
			optional("Started", "gs", "start", "starter"), optional("Tired")),
	}
	injuries = &Topic{
		Name: "Injuries",
		About: "Who is out now. Out for is what is left, as 5, or as 5 games, days, game days or series. " +
			"Kind is injury, suspension or rest. Only is batting or pitching.",
		columns: []sheet.Column{
			teamColumn, playerColumn, needed("Out for", "left", "games left", "days left", "remaining"),
			optional("Kind"), optional("Only"), optional("Reason", "note"), idColumn,
		},
	}
	moves = &Topic{
		Name:  "Sent down",
		About: "A row for each stay in the minors, dated by the first game that it applied to. Leave Called up empty if he is still there. Hurt is yes for an injury move.",
		columns: []sheet.Column{
			teamColumn, playerColumn, needed("Sent down", "date sent down", "demoted", "optioned"), optional("Called up", "recalled"),
			optional("Hurt", "injury", "injured"), realDateColumn, idColumn,
		},
		known: func(l *office.League) (rows []cells) {
			for _, row := range rosters.known(l) {
				if row["Squad"] == "minors" {
					rows = append(rows, row)
				}
			}
			return rows
		},
	}
)

// enterOutings goes in the order of the games, since what one costs may depend on those before it.
func (c *clerk) enterOutings() {
	if !c.inSeason(outings) {
		return
	}
	type outing struct {
		Place
		game *office.Fixture
		act  *office.PastOuting
	}
	var all []outing
	c.each(outings, func(r row) error {
		var figures office.Balance
		p, t, whoErr := c.playerAndTeam(r)
		started, startErr := r.yes("Started")
		tired, tiredErr := r.yes("Tired")
		err := errors.Join(whoErr, startErr, tiredErr, r.readFigures(outingFigures, &figures))
		if r.Get("IP") == "" {
			err = errors.Join(err, errors.New("IP is empty"))
		}
		if err != nil {
			return err
		}
		f, err := c.gameOn(r.Get("Date"), t)
		if err != nil || slices.Contains(c.League.Year().GamesOf(p), f) { // he was in an earlier upload
			return err
		}
		if started {
			figures.Pitching.GS = 1
		}
		line := office.Line{Player: p.ID, Pitching: figures.Pitching, Tired: tired}
		all = append(all, outing{r.place(), f, &office.PastOuting{Fixture: f.ID, Team: t.ID, Line: line}})
		return nil
	})
	slices.SortStableFunc(all, func(a, b outing) int {
		return cmp.Or(a.game.Result.Entry.No-b.game.Result.Entry.No, int(b.act.Line.Pitching.GS-a.act.Line.Pitching.GS))
	})
	for _, o := range all {
		c.fault(o.Place, c.enter(o.act))
	}
}

// gameOn finds a game that a team has played.
func (c *clerk) gameOn(text string, t *office.Team) (*office.Fixture, error) {
	day, numbered, err := c.when(text, t)
	found := slices.DeleteFunc(slices.Clone(t.Fixtures), func(f *office.Fixture) bool {
		return f.Result == nil || !f.Date.Equal(day) || numbered != nil && f != numbered
	})
	switch {
	case err != nil:
		return nil, err
	case len(found) == 0:
		return nil, fmt.Errorf("%s have no game with a score on %s", t, day.Format("January 2"))
	case len(found) > 1:
		return nil, fmt.Errorf(`%s played twice on %s; in place of the date, write which of their games it was, as "game 54"`, t, day.Format("January 2"))
	}
	return found[0], nil
}

// ownPlayer finds a player who must be with the row's team today.
func (c *clerk) ownPlayer(r row) (*office.Player, error) {
	p, t, err := c.playerAndTeam(r)
	if err == nil && p.Team != t {
		return nil, fmt.Errorf("%s is not with %s", p, t)
	}
	return p, err
}

func (c *clerk) enterInjuries() {
	c.each(injuries, func(r row) error {
		length, unit, _ := strings.Cut(r.Get("Out for"), " ")
		n, lengthErr := row{Row: r.With("Out for", length)}.given("Out for")
		clock, clockErr := row{Row: r.With("its unit", unit)}.word("its unit", "", "days,day", "games,game", "game days,game day", "series")
		kind, kindErr := r.word("Kind", "injury,hurt,injured,", "suspension,suspended", "rest,resting")
		only, onlyErr := r.word("Only", "", "batting", "pitching")
		p, err := c.ownPlayer(r)
		if err = errors.Join(err, lengthErr, clockErr, kindErr, onlyErr); err != nil {
			return err
		}
		off := office.Layoff{Player: p.ID, Length: n, Clock: append([]office.Clock{""}, office.Clocks...)[clock], Reason: r.Get("Reason")}
		// Time off that he has already, as from an earlier upload, is not given again.
		switch {
		case kind == 0 && (n == 0 || c.League.Injury(p, nil).Length != n):
			return c.enter(&office.Injure{Layoff: off, Only: []office.Side{"", office.AtBat, office.OnTheMound}[only]})
		case kind == 1 && (n == 0 || c.League.Suspension(p, nil).Length != n):
			return c.enter(&office.Suspend{Layoff: off})
		case kind == 2:
			return c.enter(&office.OrderRest{Layoff: off})
		}
		return nil
	})
}

func (c *clerk) enterMoves() {
	c.rows[moves] = slices.DeleteFunc(c.rows[moves], func(r row) bool { return r.Get("Sent down")+r.Get("Called up") == "" })
	if len(c.rows[moves]) == 0 || !c.inSeason(moves) {
		return
	}
	type move struct {
		Place
		player *office.Player
		act    *office.PastMove
	}
	var all []move
	c.each(moves, func(r row) error {
		p, err := c.ownPlayer(r)
		hurt, hurtErr := r.yes("Hurt")
		if err = errors.Join(err, hurtErr); err != nil {
			return err
		}
		var stay []move
		for _, column := range []string{"Sent down", "Called up"} {
			if r.Get(column) == "" {
				continue
			}
			when, err := c.bygone(r, column, p.Team)
			if err != nil {
				return err
			}
			stay = append(stay, move{r.place(), p, &office.PastMove{Bygone: when, Player: p.ID, Up: column == "Called up", Hurt: hurt}})
		}
		if stay[0].act.Date > stay[len(stay)-1].act.Date {
			return errors.New("he is called up before he is sent down")
		}
		all = append(all, stay...)
		return nil
	})
	slices.SortStableFunc(all, func(a, b move) int { return cmp.Compare(a.act.Date, b.act.Date) })
	last, known := map[*office.Player]move{}, entered[*office.PastMove](c.League)
	for _, m := range all {
		if last[m.player] = m; !slices.ContainsFunc(known, func(old *office.PastMove) bool { return *old == *m.act }) {
			c.fault(m.Place, c.enter(m.act))
		}
	}
	for p, m := range last {
		if !m.act.Up && slices.Contains(c.League.Depth(p.Team, c.League.Squads()[0], c.At).Active, p) {
			c.fault(m.Place, fmt.Errorf("%s is on the active squad; mark him minors in the rosters, or say when he was called up", p))
		}
	}
}

// entered lists the ledger's acts of one kind.
func entered[A office.Act](l *office.League) (acts []A) {
	for _, e := range l.Ledger {
		if act, is := e.Act.(A); is {
			acts = append(acts, act)
		}
	}
	return acts
}
