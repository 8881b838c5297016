package intake

import (
	"errors"
	"fmt"
	"slices"

	"groundrules/internal/office"
	"groundrules/internal/sheet"
)

var rosters = &Topic{
	Name:    "Rosters",
	About:   "Everyone that each team holds today. Squad is active or minors. Each team that is listed gets a whole new roster.",
	columns: []sheet.Column{required(teamColumn), playerColumn, optional("Squad", "level", "status"), idColumn},
	known: func(l *office.League) (rows []cells) {
		names := newDirectory(l)
		for _, t := range l.Teams {
			if len(t.Roster) == 0 {
				rows = append(rows, cells{"Team": string(t.ID)})
			}
			active := l.Depth(t, l.Squads()[0], l.Ledger[len(l.Ledger)-1].At).Active
			for _, p := range t.Roster {
				row := names.cellsOf(p, t)
				if row["Squad"] = "minors"; slices.Contains(active, p) {
					row["Squad"] = "active"
				}
				rows = append(rows, row)
			}
		}
		return rows
	},
}

// ReadRosters reads one table of rosters as one act. Its error names every row that it can't make out.
func ReadRosters(l *office.League, data []byte) (*office.ImportRosters, error) {
	rows, err := sheet.Read(data, rosters.columns...)
	if err != nil {
		return nil, err
	}
	c := newClerk(l, Upload{})
	for _, r := range rows {
		c.rows[rosters] = append(c.rows[rosters], row{Row: r})
	}
	c.By = office.Host
	act := c.readRosters().act()
	if c.Sound() && act.Rosters == nil {
		return nil, errors.New("the file's player column is empty")
	}
	return act, c.Err()
}

// berth is a player's place with a team.
type berth struct {
	Place
	team   *office.Team
	player *office.Player
	minors bool
}

type berths []berth

func (all berths) act() *office.ImportRosters {
	a := &office.ImportRosters{}
	for _, b := range all {
		i := slices.IndexFunc(a.Rosters, func(r office.Listing) bool { return r.Team == b.team.ID })
		if i < 0 {
			i, a.Rosters = len(a.Rosters), append(a.Rosters, office.Listing{Team: b.team.ID})
		}
		r := &a.Rosters[i]
		if r.Players = append(r.Players, b.player.ID); b.minors {
			r.Minors = append(r.Minors, b.player.ID)
		}
	}
	return a
}

func (c *clerk) readRosters() (listed berths) {
	var team *office.Team
	var above row
	c.each(rosters, func(r row) (teamErr error) {
		// A team is often written once, at the top of its players.
		if r.Get("Team") != "" || above.source != r.source || above.Line == 0 {
			team, teamErr = c.team(r, "Team")
		}
		if above = r; r.Get("Player")+r.Get("ID") == "" {
			return teamErr
		}
		squad, squadErr := r.word("Squad", "active,majors,major,mlb,", "minors,minor,aaa,farm,reserve")
		people, err := c.candidates(r, team)
		if err = errors.Join(teamErr, err, squadErr); err != nil || team == nil {
			return err
		}
		p, err := c.choose(r, people)
		if err != nil {
			c.unlisted[r.place()] = true
			return err
		}
		b := berth{r.place(), team, p, squad == 1}
		if err = c.checkOnce(listed, b); err == nil {
			listed = append(listed, b)
		}
		return err
	})
	return listed
}

// checkOnce refuses a player who is listed already, unless the rules let two teams hold him.
func (c *clerk) checkOnce(listed berths, b berth) error {
	for _, earlier := range listed {
		if earlier.player != b.player {
			continue
		}
		err := c.check(berths{earlier, b}.act())
		if err != nil {
			return fmt.Errorf("%s is already listed for %s, at line %d", b.player, earlier.team, earlier.Line)
		}
	}
	return nil
}

// enterRosters gives every player's place as it is to be in the end, with a Line if the upload says so.
func (c *clerk) enterRosters() (all berths) {
	listed := c.readRosters()
	if listed != nil && !c.standsAs(listed) {
		c.fault(c.whole(rosters), c.enter(listed.act()))
		c.names = newDirectory(c.League) // which may have gained copies
	}
	for _, t := range c.League.Teams {
		depth := c.League.Depth(t, c.League.Squads()[0], c.At)
		for _, p := range t.Roster {
			b := berth{team: t, player: p, minors: depth.Named && !slices.Contains(depth.Active, p)}
			if i := slices.IndexFunc(listed, func(l berth) bool { return l.team == t && l.player.LatestCard() == p.LatestCard() }); i >= 0 {
				b.Place, b.minors = listed[i].Place, listed[i].minors
			}
			all = append(all, b)
		}
	}
	return all
}

// standsAs reports whether some teams have just these players, in just these places.
func (c *clerk) standsAs(wanted berths) bool {
	for _, r := range wanted.act().Rosters {
		t, _ := c.League.Team(r.Team) // the listing was made from it
		depth := c.League.Depth(t, c.League.Squads()[0], c.At)
		misplaced := func(p *office.Player) bool {
			// With nobody marked for the minors, any full squad will do.
			anySquad := r.Minors == nil && (len(depth.Active) >= depth.Size || p.Card == nil)
			return !slices.Contains(r.Players, p.ID) || !anySquad && slices.Contains(r.Minors, p.ID) == slices.Contains(depth.Active, p)
		}
		if len(t.Roster) != len(r.Players) || slices.ContainsFunc(t.Roster, misplaced) {
			return false
		}
	}
	return true
}

// restore puts players back in their places, since retracing a trade leaves them in the minors of whoever got them.
// One whom the upload's rosters leave out stays where his trade sent him.
func (c *clerk) restore(before berths, traded map[*office.Player]*trade) {
	var wanted berths
	listed, placed := map[*office.Team]bool{}, map[*office.Player]bool{}
	for _, b := range before {
		listed[b.team] = listed[b.team] || b.Line > 0
		t := traded[b.player]
		switch {
		case b.player.Team == b.team:
		case b.Line == 0:
			continue
		case t != nil && b.player.Promise != nil && b.player.Promise.YearEnd:
			c.fault(b.Place, fmt.Errorf("%s is traded for the end of the year (%s), so list him with %s", b.player, t.Place, b.player.Team))
		case t != nil && b.player.Promise == nil && slices.Contains(t.teams[:], b.team):
			c.fault(b.Place, fmt.Errorf("%s is listed with %s, who traded him to %s (%s)", b.player, b.team, b.player.Team, t.Place))
		}
		wanted, placed[b.player] = append(wanted, b), true
	}
	for _, t := range c.League.Teams {
		named := slices.ContainsFunc(wanted, func(b berth) bool { return b.team == t && b.minors })
		for _, p := range t.Roster {
			if !listed[t] && !placed[p] {
				wanted = append(wanted, berth{team: t, player: p, minors: named})
			}
		}
	}
	if !c.standsAs(wanted) {
		c.fault(c.whole(trades), c.enter(wanted.act()))
	}
}
