package intake

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"groundrules/internal/office"
	"groundrules/internal/sheet"
)

var (
	trades = &Topic{
		Name: "Trades",
		About: "A row for each player or pick that moved. Two teams' rows of one date are one trade, unless Trade numbers them apart. " +
			"Status is done, year end for a player who has yet to move, or pending for a trade that awaits your approval.",
		columns: []sheet.Column{
			needed("Date", "day"), needed("From", "from team", "old team"), needed("To", "to team", "new team"), optional(playerColumn.Name, playerColumn.Also...),
			optional("Pick year", "year"), optional("Pick round", "round"), optional("Pick of", "original team"), optional("Status"),
			optional("Trade", "trade number", "deal"), optional("Draft"), optional("Late"), realDateColumn, idColumn,
		},
	}
	picks = &Topic{
		Name:    "Picks",
		About:   "Fill in Held by for a pick that is no longer with its first team, or write lost. A pick that is among the trades needs no row.",
		columns: []sheet.Column{needed("Year"), needed("Round", "rd"), needed("Team", "original team", "pick of"), needed("Held by", "owner", "holder", "owned by"), optional("Draft")},
		known: func(l *office.League) (rows []cells) {
			for _, year := range l.PickYears() {
				for _, p := range l.Picks(year) {
					row := cells{"Year": strconv.Itoa(p.Year), "Round": strconv.Itoa(p.Round), "Team": string(p.Team), "Draft": p.Draft}
					if holder := l.PickOwner(p); holder == nil {
						row["Held by"] = "lost"
					} else if holder.ID != p.Team {
						row["Held by"] = string(holder.ID)
					}
					if p.Extra == 0 {
						rows = append(rows, row)
					}
				}
			}
			return rows
		},
	}
)

// trade is the rows of one, at the place of the first.
type trade struct {
	Place
	label   string
	teams   [2]*office.Team
	players []*office.Player
	act     office.PastTrade
}

// readTrades gives them by date, with those that are pending last.
func (c *clerk) readTrades() (all []*trade) {
	c.each(trades, func(r row) error {
		const yearEnd, pending = 1, 2
		from, fromErr := c.team(r, "From")
		to, toErr := c.team(r, "To")
		status, statusErr := r.word("Status", "done,completed,complete,made,", "year end,end of year,end of the year,eoy", "pending,agreed")
		late, lateErr := r.yes("Late")
		if err := errors.Join(fromErr, toErr, statusErr, lateErr); err != nil {
			return err
		}
		when, whenErr := c.bygone(r, "Date", from)
		p, pick, err := c.readTraded(r, from, to)
		if err = errors.Join(whenErr, err); err != nil {
			return err
		}
		i := slices.IndexFunc(all, func(t *trade) bool {
			same := t.teams == [2]*office.Team{from, to} || t.teams == [2]*office.Team{to, from}
			return same && t.label == r.Get("Trade") && (t.label != "" || t.act.Date == when.Date)
		})
		if i < 0 {
			act := office.PastTrade{Bygone: when, From: from.ID, To: to.ID}
			i, all = len(all), append(all, &trade{Place: r.place(), label: r.Get("Trade"), teams: [2]*office.Team{from, to}, act: act})
		}
		t := all[i]
		if t.act.Pending = t.act.Pending || status == pending; r.Get("Late") != "" {
			t.act.Late = &late
		}
		given := &t.act.Gives
		if from != t.teams[0] {
			given = &t.act.Gets
		}
		if pick != nil {
			given.Picks = append(given.Picks, *pick)
		}
		if p != nil && status == yearEnd {
			given.YearEnd, t.players = append(given.YearEnd, p.ID), append(t.players, p)
		} else if p != nil {
			given.Players, t.players = append(given.Players, p.ID), append(t.players, p)
		}
		return nil
	})
	slices.SortStableFunc(all, func(a, b *trade) int { return cmp.Compare(a.order(), b.order()) })
	return all
}

func (t *trade) order() string { return strconv.FormatBool(t.act.Pending) + t.act.Date }

// readTraded reads a row's player, its pick or both.
func (c *clerk) readTraded(r row, from, to *office.Team) (p *office.Player, pick *office.Pick, err error) {
	if r.Get("Pick year")+r.Get("Pick round")+r.Get("Pick of") != "" {
		first := r.With("Pick of", cmp.Or(r.Get("Pick of"), string(from.ID)))
		read, pickErr := c.readPick(row{Row: first}, "Pick year", "Pick round", "Pick of")
		if pick, err = &read, pickErr; r.Get("Player")+r.Get("ID") == "" {
			return nil, pick, err
		}
	}
	p, playerErr := c.player(r, to, from)
	return p, pick, errors.Join(playerErr, err)
}

func (c *clerk) readPick(r row, year, round, team string) (p office.Pick, err error) {
	var yearErr, roundErr error
	p.Year, yearErr = r.given(year)
	p.Round, roundErr = r.given(round)
	t, err := c.team(r, team)
	if p.Draft = r.Get("Draft"); err == nil {
		p.Team = t.ID
	}
	return p, errors.Join(yearErr, roundErr, err)
}

// enterTrade passes over one that an earlier upload had, and notes whom any other moves.
func (c *clerk) enterTrade(t *trade, traded map[*office.Player]*trade) {
	if slices.ContainsFunc(c.tradesBefore, t.repeats) {
		return
	}
	err := c.enter(&t.act)
	if c.fault(t.Place, err); err == nil {
		for _, p := range t.players {
			traded[p] = t
		}
	}
}

func (t *trade) repeats(old *office.PastTrade) bool {
	same := func(a, b office.Bundle) bool {
		return slices.Equal(a.Players, b.Players) && slices.Equal(a.YearEnd, b.YearEnd) &&
			slices.EqualFunc(a.Picks, b.Picks, func(a, b office.Pick) bool { return a.Year == b.Year && a.Round == b.Round && a.Team == b.Team })
	}
	a := &t.act
	return old.Date == a.Date && old.From == a.From && old.To == a.To && same(old.Gives, a.Gives) && same(old.Gets, a.Gets)
}

func (c *clerk) enterPicks() {
	seen := map[office.Pick]int{}
	c.each(picks, func(r row) error {
		if r.Get("Held by") == "" {
			return nil
		}
		pick, err := c.readPick(r, "Year", "Round", "Team")
		var holder *office.Team
		if _, notLost := r.word("Held by", "lost,forfeited,none,nobody"); notLost != nil {
			var holderErr error
			holder, holderErr = c.team(r, "Held by")
			err = errors.Join(err, holderErr)
		}
		if err != nil {
			return err
		}
		act := &office.AssignPick{Pick: pick}
		if holder != nil {
			act.To = holder.ID
		}
		err = c.check(act) // which names its draft
		if line := seen[act.Pick]; line > 0 {
			return fmt.Errorf("%s is at line %d too", act.Pick, line)
		}
		switch seen[act.Pick] = r.Line; {
		case c.League.PickOwner(act.Pick) == holder && (err == nil || holder == nil):
			return nil
		case err != nil:
			return err
		}
		return c.enter(act)
	})
}
